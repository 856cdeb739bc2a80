#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <utility>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// A rename is on the disk only once its folder is.
bool flush_folder(const Path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return errno == EACCES;  // it can be written to but not listed
    // Some file systems cannot flush a folder at all.
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    errno = error;
    return error == 0;
}

/// Saves are found by this, so it can never change.
std::string folder_name_for(std::string_view id) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const char letter : lower_case(id)) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                           letter == '-' || letter == '_';
        name += plain           ? std::string{letter}
                : letter == ' ' ? "-"
                                : format_text("%{:02x}", static_cast<std::uint8_t>(letter));
    }
    if (name.size() <= longest) return name.empty() ? "untitled" : name;
    return format_text("{}-{:016x}", name.substr(0, longest), hash_bytes(bytes_of(name)));
}

Path folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && Path{value}.is_absolute() ? value : Path{};
}

}  // namespace

OutputFile::OutputFile(Path path, Mode mode) : path_(std::move(path)) {
    namespace fs = std::filesystem;
    std::error_code unreported;  // opening the file fails too, and says why
    int flags = O_WRONLY | O_CLOEXEC;
    if (!fs::exists(path_, unreported) || fs::is_regular_file(path_, unreported)) {
        // Renaming over a link would replace the link, and /dev/stdout is one.
        if (fs::is_symlink(path_, unreported) && fs::exists(path_, unreported))
            path_ = fs::canonical(path_);
        std::error_code no_folder;
        if (path_.has_parent_path()) fs::create_directories(path_.parent_path(), no_folder);
        errno = no_folder.value();
        if (no_folder) fail();
        draft_ = format_text("{}.{}.part", path_.string(), getpid());
        fs::remove(draft_, unreported);
        flags |= O_CREAT | O_EXCL;
    }
    const int descriptor =
        open((draft_.empty() ? path_ : draft_).c_str(), flags, mode == Mode::Program ? 0777 : 0666);
    if (descriptor >= 0) file_ = fdopen(descriptor, "wb");
    if (file_ == nullptr) fail();
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) std::fclose(file_);
    if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(ByteView bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void OutputFile::commit() {
    if (std::fflush(file_) != 0 || (!draft_.empty() && fsync(fileno(file_)) != 0)) fail();
    if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
    if (draft_.empty()) return;
    if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
    draft_.clear();
    if (!flush_folder(path_.parent_path())) fail();
}

void OutputFile::fail() const {
    throw ContentError{
        {path_.string()},
        format_text("cannot be written ({}); choose another place", std::strerror(errno))};
}

void write_file(const Path& path, ByteView bytes, OutputFile::Mode mode) {
    OutputFile file{path, mode};
    file.write(bytes);
    file.commit();
}

FolderLock::FolderLock(const Path& folder) {
    std::error_code left_to_the_writer;
    std::filesystem::create_directories(folder, left_to_the_writer);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    constexpr int most_tries = 3000;
    for (int tries = 0; descriptor_ >= 0 && tries < most_tries; ++tries) {
        held_ = flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
        if (held_ || errno != EWOULDBLOCK) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

void remove_drafts(const Path& path) {
    std::error_code error;
    for (std::filesystem::directory_iterator file{path.parent_path(), error}, end; file != end;
         file.increment(error)) {
        const Path numbered = file->path().stem();
        const std::string process = numbered.extension().string();
        if (file->path().extension() == ".part" && numbered.stem() == path.filename() &&
            process.size() > 1 && process.find_first_not_of("0123456789", 1) == process.npos) {
            std::filesystem::remove(file->path(), error);
        }
    }
}

Path user_folder(UserFolder kind, std::string_view id) {
    const bool data = kind == UserFolder::Data;
    Path root = folder_in(data ? "XDG_DATA_HOME" : "XDG_CONFIG_HOME");
    if (const Path home = folder_in("HOME"); root.empty() && !home.empty())
        root = home / (data ? ".local/share" : ".config");
    return root.empty() ? root : root / "murk" / folder_name_for(id);
}

Path own_program() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace murk
