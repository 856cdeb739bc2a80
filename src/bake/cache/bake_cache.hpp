// Results of baking, used again for as long as every file that went into them is unchanged.
#pragma once

#include "core/problem.hpp"
#include "core/serial.hpp"

namespace murk {

/// Keeps bytes for one build of the baker. It may forget, but never gives back anything else.
class BakeStore {
public:
    virtual ~BakeStore() = default;

    /// Null if there is none.
    virtual Ref<Bytes> find(std::uint64_t key) = 0;
    virtual void keep(std::uint64_t key, Ref<Bytes> bytes) = 0;
};

/// Hashes everything that a result depends on, other than what the work reads from the disk.
template <class... Parts>
std::uint64_t bake_key(const std::string& kind, const Parts&... parts) {
    Writer writer;
    writer.put(kind);
    (writer.put(parts), ...);
    return hash_bytes(writer.bytes);
}

}  // namespace murk
