#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace murk {

std::FILE* open_for_writing(const Path& path, WriteMode mode) {
    const int flags = O_WRONLY | O_CLOEXEC | (mode == WriteMode::Existing ? 0 : O_CREAT | O_EXCL);
    const int descriptor = open(path.c_str(), flags, mode == WriteMode::NewProgram ? 0777 : 0666);
    return descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
}

std::error_code flush_to_disk(std::FILE* file) {
    return errno_unless(std::fflush(file) == 0 && fsync(fileno(file)) == 0);
}

std::error_code replace_file(const Path& from, const Path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return errno_unless(false);
    // A rename is on the disk only once its folder is.
    const Path folder = to.has_parent_path() ? to.parent_path() : ".";
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    // Some folders can be written to but not listed, and some file systems cannot flush one.
    if (descriptor < 0) return errno_unless(errno == EACCES);
    const std::error_code error = errno_unless(fsync(descriptor) == 0 || errno == EINVAL);
    close(descriptor);
    return error;
}

std::error_code check_writable(const Path& folder) {
    return errno_unless(access(folder.c_str(), W_OK) == 0);
}

Path real_path(const Path& path) {
    std::error_code unknown;
    const Path whole = std::filesystem::absolute(path.empty() ? "." : path, unknown);
    Path real = std::filesystem::weakly_canonical(whole, unknown);
    if (unknown) real = whole.lexically_normal();
    return real.has_filename() ? real : real.parent_path();
}

bool is_link(const Path& path) {
    std::error_code missing;
    return std::filesystem::is_symlink(path, missing);
}

FileStamp stamp_of(const Path& path) {
    struct stat status {};
    if (stat(path.empty() ? "." : path.c_str(), &status) != 0) return {};
    // A copy may keep the size and the date, but not the time of the last change of any kind.
    return {S_ISDIR(status.st_mode),
            {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec}};
}

FolderLock::FolderLock(const Path& folder) {
    std::error_code left_to_the_writer;
    std::filesystem::create_directories(folder, left_to_the_writer);
    handle_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    for (int waited = 0; handle_ >= 0 && waited < patience_ms; ++waited) {
        held_ = flock(handle_, LOCK_EX | LOCK_NB) == 0;
        if (held_ || errno != EWOULDBLOCK) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(handle_);
}

}  // namespace murk
