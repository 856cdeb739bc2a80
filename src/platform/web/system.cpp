// The part of system.hpp and files.hpp that the player uses. Files are in Emscripten's file system,
// which is in memory, and the page is told of each one that is written.
#include "platform/system.hpp"

#include <chrono>

#include "platform/files.hpp"
#include "platform/web/page.hpp"

namespace murk {

int process_id() {
    return 1;
}

/// A page cannot read its processor time. This clock does stop while the game waits for data.
double process_cpu_seconds() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>{now.time_since_epoch()}.count();
}

/// Nothing here ever sets another.
void use_plain_locale() {}

Path user_root(UserFolder /*kind*/) {
    return "/user";
}

std::FILE* open_for_writing(const Path& path, WriteMode /*mode*/) {
    return std::fopen(path.c_str(), "wb");
}

/// Closing the file does all that can be done at once. The page reports a failure to store it.
std::error_code flush_to_disk(std::FILE* /*file*/) {
    return {};
}

std::error_code replace_file(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (!error) page_file_written(to.c_str());
    return error;
}

bool is_link(const Path& /*path*/) {
    return false;
}

Path real_path(const Path& path) {
    return path;
}

// Each tab has a file system of its own, to which the page copies what other tabs save.
FolderLock::FolderLock(const Path& /*folder*/) {}
FolderLock::~FolderLock() = default;

}  // namespace murk
