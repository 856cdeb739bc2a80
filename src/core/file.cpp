#include "core/file.hpp"

#include <xxhash.h>

#include "core/choice.hpp"
#include "core/disk_trail.hpp"
#include "core/note_file.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Leaves the file at its start.
std::size_t checked_size(std::ifstream& file, const Path& path) {
    const std::streamoff size = file.seekg(0, std::ios::end).tellg();
    if (size < 0 || static_cast<std::uintmax_t>(size) > largest_file)
        refuse_at({path.string()}, "larger than 1 GiB; split it into smaller files");
    file.seekg(0);
    return static_cast<std::size_t>(size);
}

void read_next(std::ifstream& file, const Path& path, Bytes& bytes) {
    if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)))
        refuse_at({path.string()}, "could not be read to its end; check the disk");
}

Bytes read_whole(const Path& path) {
    std::ifstream file = open_file(path);
    Bytes bytes(checked_size(file, path));
    read_next(file, path, bytes);
    return bytes;
}

/// The same as `hash_bytes` of the whole.
std::uint64_t hash_in_blocks(const Path& path) {
    constexpr std::size_t block_size = 1 << 18;
    std::ifstream file = open_file(path);
    const std::unique_ptr<XXH64_state_t, decltype(&XXH64_freeState)> state{XXH64_createState(),
                                                                           XXH64_freeState};
    if (!state) throw std::bad_alloc{};
    XXH64_reset(state.get(), 0);
    Bytes block;
    for (std::size_t left = checked_size(file, path); left > 0; left -= block.size()) {
        block.resize(std::min(left, block_size));
        read_next(file, path, block);
        XXH64_update(state.get(), block.data(), block.size());
    }
    return XXH64_digest(state.get());
}

}  // namespace

std::ifstream open_file(const Path& path) {
    const Place place{path.string()};
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found)
        refuse_at(place, "no such file; check the name and the folder");
    if (std::filesystem::is_directory(status)) refuse_at(place, "this is a folder; name a file");
    // Opening a pipe or a device could wait for ever.
    if (!error && !std::filesystem::is_regular_file(status))
        refuse_at(place, "not an ordinary file");
    std::ifstream file{path, std::ios::binary};
    if (!file) refuse_at(place, "cannot be opened; check its permissions");
    return file;
}

Bytes read_file(const Path& path) {
    try {
        Bytes bytes = read_whole(path);
        if (DiskTrail::is_followed())
            DiskTrail::note({DiskAnswer::Kind::File, path.string(), "", hash_bytes(bytes)});
        return bytes;
    } catch (const ContentError&) {
        DiskTrail::note({DiskAnswer::Kind::File, path.string()});
        throw;
    }
}

void note_file(const Path& path) {
    try {
        DiskTrail::note({DiskAnswer::Kind::File, path.string(), "", hash_in_blocks(path)});
    } catch (const ContentError&) {
        DiskTrail::note({DiskAnswer::Kind::File, path.string()});
        throw;
    }
}

std::string read_text_file(const Path& path) {
    constexpr std::uintmax_t largest_text_file = 64 << 20;
    std::error_code reported_by_the_read;
    if (std::filesystem::file_size(path, reported_by_the_read) > largest_text_file &&
        !reported_by_the_read)
        refuse_at({path.string()}, "larger than 64 MiB, which is the most for a text file");
    return decode_text(read_file(path), path.string());
}

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

}  // namespace murk
