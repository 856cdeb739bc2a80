#pragma once

#include "core/file.hpp"
#include "platform/system.hpp"

namespace murk {

/// A file that takes the place of `path` only once it is whole and on the disk. Until `commit`,
/// whatever was there stays as it was. Failures are ContentErrors that name `path`.
class OutputFile {
public:
    enum class Mode { Data, Program };

    explicit OutputFile(Path path, Mode mode = Mode::Data);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(ByteView bytes);
    void commit();

private:
    /// Throws if there is an error.
    void check(std::error_code error) const;

    Path path_;
    Path draft_;  // empty when writing straight to a pipe or a device
    std::FILE* file_ = nullptr;
};

void write_file(const Path& path, ByteView bytes, OutputFile::Mode mode = OutputFile::Mode::Data);

/// Keeps other processes that take one out of a folder, which it makes. One that has stopped while
/// it held the lock must not hang this one, so it gives up after a few seconds.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    ~FolderLock();  // NOLINT(performance-trivially-destructible): it is so only on the web
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    [[nodiscard]] bool is_held() const { return held_; }

private:
    static constexpr int patience_ms = 3000;

    SystemHandle handle_{};
    bool held_ = false;
};

/// Removes what an OutputFile for `path` left when its process was killed. No other process may
/// be writing it.
void remove_drafts(const Path& path);

/// `murk/ID` in the `user_root`. No `id` leads outside `murk`. It is not made here. Empty if the
/// user has no home.
Path user_folder(UserFolder kind, std::string_view id);
/// `murk` in the user's cache. It is not made here. Empty if the user has no home.
Path user_cache_folder();

/// For a `path` that Murk chose to write to inside a game's `folder`, which anyone may have made.
/// Throws a ContentError if a step from the one to the other, or anything directly inside `path`,
/// is a symbolic link, a pipe or a device. What does not exist yet is fine.
void refuse_links(const Path& folder, const Path& path);

}  // namespace murk
