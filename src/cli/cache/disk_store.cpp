#include "cli/cache/disk_store.hpp"

#include "core/disk_trail.hpp"
#include "core/format.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t usual_cache_bytes = std::uintmax_t{512} << 20;

/// The cache's own files are no part of what a game is made from.
std::optional<Bytes> read_unseen(const Path& file) {
    const DiskTrail unseen{DiskTrail::Reach::Private};
    std::optional<Bytes> bytes;
    Problems{}.attempt([&] { bytes = read_file(file); });
    return bytes;
}

/// Hashes the running program and its libraries, which do some of the baking. Is 0 if unknown.
std::uint64_t baker_identity() {
    static const std::uint64_t identity = program_identity();
    return identity;
}

Path usual_store_folder() {
    const Path cache = user_cache_folder();
    return cache.empty() || baker_identity() == 0 ? Path{} : cache / "baked";
}

}  // namespace

DiskStore::DiskStore() : DiskStore(usual_store_folder(), baker_identity(), usual_cache_bytes) {}

DiskStore::DiskStore(Path folder, std::uint64_t baker, std::uintmax_t most_bytes)
    : folder_(std::move(folder)), baker_(baker), most_bytes_(most_bytes) {}

Ref<Bytes> DiskStore::find(std::uint64_t key) {
    if (folder_.empty()) return nullptr;
    const Path file = file_of(key);
    std::optional<Bytes> bytes = read_unseen(file);
    if (!bytes || bytes->size() < sizeof(std::uint64_t)) return nullptr;
    const std::size_t size = bytes->size() - sizeof(std::uint64_t);
    const auto checksum = from_bytes<std::uint64_t>(ByteView{*bytes}.subspan(size));
    bytes->resize(size);
    if (hash_bytes(*bytes, name_of(key)) != checksum) return nullptr;
    std::error_code read_only;
    fs::last_write_time(file, fs::file_time_type::clock::now(), read_only);
    return share(std::move(*bytes));
}

void DiskStore::keep(std::uint64_t key, Ref<Bytes> bytes) {
    const std::uintmax_t size = bytes->size() + sizeof(std::uint64_t);
    if (folder_.empty() || size > most_bytes_ / 2) return;
    std::error_code failure;
    fs::create_directories(folder_, failure);
    if (failure) return;
    make_room(size);

    // The checksum stands in for a flush, which would cost more than most assets take to bake.
    const Path file = file_of(key);
    const Path draft = format_text("{}.{}.part", file.string(), process_id());
    std::ofstream stream{draft, std::ios::binary};
    stream << text_of(*bytes) << text_of(to_bytes(hash_bytes(*bytes, name_of(key))));
    stream.close();
    if (stream) fs::rename(draft, file, failure);
    if (!stream || failure) fs::remove(draft, failure);
}

std::uint64_t DiskStore::name_of(std::uint64_t key) const {
    return bake_key("entry", baker_, key);
}

Path DiskStore::file_of(std::uint64_t key) const {
    return folder_ / format_text("{:016x}.bake", name_of(key));
}

void DiskStore::make_room(std::uintmax_t size) {
    if (size > room_) {
        const DiskTrail unseen{DiskTrail::Reach::Private};
        std::error_code gone;  // another murk may be doing the same
        std::multimap<fs::file_time_type, Path, std::greater<>> newest_first;
        for (const Path& file : folder_contents(folder_)) {
            if (file.extension() == ".bake" || file.extension() == ".part")
                newest_first.emplace(fs::last_write_time(file, gone), file);
        }
        room_ = size + most_bytes_ / 16;
        std::uintmax_t total = room_;
        for (const auto& [time, file] : newest_first) {
            const std::uintmax_t own = fs::file_size(file, gone);
            if (!gone) total += own;
            if (total > most_bytes_) fs::remove(file, gone);
        }
    }
    room_ -= size;
}

}  // namespace murk
