#include "cli/new/new_files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <set>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

namespace fs = std::filesystem;

/// A link counts, even one that leads nowhere.
bool is_taken(const Path& path) {
    std::error_code missing;
    return fs::exists(fs::symlink_status(path, missing));
}

bool blocks_a_folder(const Path& path) {
    return is_taken(path) && !is_folder(path);
}

void require_room(const Path& folder, const NewFiles& files) {
    if (blocks_a_folder(folder))
        throw ContentError{{folder.string()}, "this is not a folder; choose another name"};
    std::set<std::string> taken;
    for (const auto& [name, contents] : files) {
        if (is_taken(folder / name)) taken.insert(name.string());
        for (Path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
            if (blocks_a_folder(folder / above)) taken.insert(above.string());
        }
    }
    if (taken.empty()) return;
    const std::string what =
        taken.contains("game.toml") ? "a game" : quoted_list({taken.begin(), taken.end()});
    throw ContentError{
        {folder.string()},
        format_text("this already holds {}, so nothing was written; choose another folder", what)};
}

[[noreturn]] void fail_to_make(const Path& path, int error) {
    throw ContentError{
        {path.string()},
        format_text("cannot be made ({}), so nothing was written; choose another place",
                    std::strerror(error))};
}

/// Adds the file to `made`, after each folder that had to be made for it.
void write_new_file(const Path& path, std::string_view contents, std::vector<Path>& made) {
    Path folder;
    for (const Path& step : path.parent_path()) {
        folder /= step;
        if (!folder.has_relative_path()) continue;  // a drive, or the root
        std::error_code error;
        if (fs::create_directory(folder, error)) made.push_back(folder);
        if (error) fail_to_make(folder, error.default_error_condition().value());
    }
    std::FILE* file = open_for_writing(path, WriteMode::NewData);
    if (file == nullptr) fail_to_make(path, errno);
    made.push_back(path);
    const bool whole = std::fwrite(contents.data(), 1, contents.size(), file) == contents.size();
    if (std::fclose(file) != 0 || !whole) fail_to_make(path, errno);
}

}  // namespace

void write_new_files(const Path& folder, const NewFiles& files) {
    require_room(folder, files);
    std::vector<Path> made;
    try {
        for (const auto& [name, contents] : files) write_new_file(folder / name, contents, made);
    } catch (...) {
        std::error_code stays;
        for (; !made.empty(); made.pop_back()) fs::remove(made.back(), stays);
        throw;
    }
}

}  // namespace murk
