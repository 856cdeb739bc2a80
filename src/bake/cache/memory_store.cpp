#include "bake/cache/memory_store.hpp"

namespace murk {

Ref<Bytes> MemoryStore::find(std::uint64_t key) {
    used_.insert(unused_.extract(key));
    Ref<Bytes>& held = used_[key];
    if (!held && behind_ != nullptr) held = behind_->find(key);
    return held;
}

void MemoryStore::keep(std::uint64_t key, Ref<Bytes> bytes) {
    if (behind_ != nullptr) behind_->keep(key, bytes);
    used_[key] = std::move(bytes);
}

void MemoryStore::forget_unused() {
    unused_ = std::exchange(used_, {});
}

}  // namespace murk
