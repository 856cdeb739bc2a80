#pragma once

#include "core/file.hpp"
#include "core/note_file.hpp"
#include "core/problem.hpp"

namespace murk {

/// A file that is read a part at a time. Each function throws a ContentError.
class FileRanges {
public:
    explicit FileRanges(const Path& path) : path_(path) {
        note_file(path);
        file_ = open_file(path);
        size_ = static_cast<std::size_t>(file_.seekg(0, std::ios::end).tellg());
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Fewer bytes if the file ends sooner.
    Bytes read(std::size_t offset, std::size_t most) {
        offset = std::min(offset, size_);
        Bytes bytes(std::min(most, size_ - offset));
        file_.seekg(static_cast<std::streamoff>(offset));
        if (!file_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)))
            throw ContentError{{path_.string()}, "could not be read to its end; check the disk"};
        return bytes;
    }

private:
    Path path_;
    std::ifstream file_;
    std::size_t size_ = 0;
};

}  // namespace murk
