#pragma once

#include "core/file.hpp"

namespace murk {

/// An empty folder that only this user can enter. It is removed with this object.
class TemporaryFolder {
public:
    /// Throws a ContentError.
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    /// It is absolute.
    [[nodiscard]] const Path& path() const { return path_; }

private:
    Path path_;
};

}  // namespace murk
