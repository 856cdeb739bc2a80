// The small things that each system does its own way. The folder for a system defines them all.
// Text and paths are UTF-8.
#pragma once

#include <array>
#include <cerrno>
#include <optional>
#include <string>
#include <vector>

#include "core/file.hpp"

namespace murk {

#ifdef _WIN32
inline constexpr bool on_windows = true;
using SystemHandle = void*;
#else
inline constexpr bool on_windows = false;
using SystemHandle = int;  // a file descriptor or a process id
#endif

/// For `main`. Readies the standard streams, and calls `run` with the program's arguments.
int run_program(int argc, char** argv, int (*run)(int argc, const char* const* argv));

/// Empty if it is not set.
std::string environment_variable(const char* name);
int process_id();
/// The processor time that all of this process's threads have used.
double process_cpu_seconds();
/// Makes the C library print, read and sort on this thread as it does with no locale.
void use_plain_locale();

/// The running executable.
Path own_program();
/// A hash of the running executable and of its libraries. 0 if it cannot be read.
std::uint64_t program_identity();

/// The width of standard error, if it is a terminal on which a line can be drawn over.
std::optional<int> terminal_columns();
/// Tells a player why the game cannot go on, where they would not see standard error.
void show_fatal_error(const std::string& title, const std::string& text);

/// Discards standard error while it lives. ALSA and Wayland complain there as SDL tries them.
class MutedStderr {
public:
    MutedStderr();
    ~MutedStderr();  // NOLINT(performance-trivially-destructible): it is so only on Windows
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

private:
    int saved_ = -1;
};

enum class UserFolder { Data, Config, Cache };
/// Where all programs keep this user's files of a kind. Empty if the user has no home.
Path user_root(UserFolder kind);

enum class WriteMode {
    NewData,     // fails if the file exists
    NewProgram,  // the same, and it can be run
    Existing,    // for a pipe or a device
};
inline std::error_code errno_unless(bool worked) {
    return worked ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

/// Other programs do not inherit it. Null, with `errno` set, if it cannot be opened.
std::FILE* open_for_writing(const Path& path, WriteMode mode);
/// Waits until what was written is on the disk.
std::error_code flush_to_disk(std::FILE* file);
/// Renames over `to` in one step, and waits until that is on the disk.
std::error_code replace_file(const Path& from, const Path& to);
/// Why files cannot be made in `folder`, if they cannot.
std::error_code check_writable(const Path& folder);

/// Absolute, with every link followed and no closing slash. The path need not exist.
Path real_path(const Path& path);
/// A symbolic link, or one of Windows' junctions.
bool is_link(const Path& path);

/// Differs whenever a file has been written or replaced, or a folder has gained or lost a name.
struct FileStamp {
    bool is_folder = false;
    std::array<std::int64_t, 6> marks{};  // all 0 if there is no such file

    bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const Path& path);

}  // namespace murk
