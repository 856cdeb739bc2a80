// Files as makers keep them: moved between systems, renamed and held in Git.
#pragma once

#include <optional>

#include "platform/system.hpp"

namespace murk {

/// These follow links, and are false for a path that cannot be looked at.
bool path_exists(const Path& path);
bool is_file(const Path& path);
bool is_folder(const Path& path);
bool is_same_file(const Path& one, const Path& other);
/// `extensions` are in lower case, with their dots.
bool has_extension(const Path& file, std::initializer_list<std::string_view> extensions);

/// As `read_file`, but also refuses an empty file and a Git LFS pointer.
Bytes read_source_file(const Path& path);
/// A Lua file's text, in normal form. Throws a ContentError for a stray byte outside a comment.
std::string read_script_file(const Path& path);

/// A path that was read from a file, and so may not be UTF-8. Windows has no such paths, so there
/// its bad bytes are replaced.
Path stored_path(std::string_view name);

/// The file that `name` means when a file in `folder` mentions it. Allows for backslashes, the
/// wrong letter case and either form of an accent, and last of all looks for the bare file name in
/// `folder`.
std::optional<Path> find_companion(const Path& folder, std::string name);

/// What is in a folder, in order of name. An empty path is the current folder.
std::vector<Path> folder_contents(const Path& folder);

/// The files in a folder, but for the hidden copies that editors and macOS leave about.
std::vector<Path> visible_files(const Path& folder);
/// The same, with those in its subfolders, linked ones too. Every folder that is read is added to
/// `listed`. Throws a ContentError if they hold absurdly many files.
std::vector<Path> visible_files_below(const Path& top, std::vector<Path>* listed = nullptr);

}  // namespace murk
