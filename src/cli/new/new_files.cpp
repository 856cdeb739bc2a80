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

/// Removes what it made, unless it is told to keep it.
class UndoableWrites {
public:
    UndoableWrites() = default;
    UndoableWrites(const UndoableWrites&) = delete;
    UndoableWrites& operator=(const UndoableWrites&) = delete;
    ~UndoableWrites() {
        std::error_code stays;
        for (; !made_.empty(); made_.pop_back()) fs::remove(made_.back(), stays);
    }

    void write(const Path& path, ByteView bytes) {
        make_folders(path.parent_path());
        std::FILE* file = open_for_writing(path, WriteMode::NewData);
        if (file == nullptr) fail(path, errno);
        made_.push_back(path);
        const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
        if (std::fclose(file) != 0 || !whole) fail(path, errno);
    }

    void keep() { made_.clear(); }

private:
    void make_folders(const Path& deepest) {
        Path folder;
        for (const Path& step : deepest) {
            folder /= step;
            std::error_code error;
            if (!folder.has_relative_path()) continue;  // a drive, or the root
            if (fs::create_directory(folder, error)) made_.push_back(folder);
            if (error) fail(folder, error.default_error_condition().value());
        }
    }

    [[noreturn]] static void fail(const Path& path, int error) {
        throw ContentError{
            {path.string()},
            format_text("cannot be made ({}), so nothing was written; choose another place",
                        std::strerror(error))};
    }

    std::vector<Path> made_;
};

}  // namespace

void write_new_files(const Path& folder, const NewFiles& files) {
    require_room(folder, files);
    UndoableWrites writes;
    for (const auto& [name, contents] : files) writes.write(folder / name, contents);
    writes.keep();
}

}  // namespace murk
