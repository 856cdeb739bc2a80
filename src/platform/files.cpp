#include "platform/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "core/format.hpp"
#include "core/problem.hpp"

namespace murk {

OutputFile::OutputFile(Path path, Mode mode) : path_(std::move(path)) {
    namespace fs = std::filesystem;
    std::error_code unreported;  // opening the file fails too, and says why
    int flags = O_WRONLY | O_CLOEXEC;
    if (!fs::exists(path_, unreported) || fs::is_regular_file(path_, unreported)) {
        // Renaming over a link would replace the link, and /dev/stdout is one.
        if (fs::is_symlink(path_, unreported) && fs::exists(path_, unreported))
            path_ = fs::canonical(path_);
        fs::create_directories(path_.parent_path(), unreported);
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
    if (!draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
    draft_.clear();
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

Path own_program() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace murk
