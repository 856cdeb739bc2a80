#include "import/source_file.hpp"

#include <algorithm>
#include <set>

#include "asset/script/lua_tokens.hpp"
#include "core/disk_trail.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

std::optional<Path> entry_in_any_case(const Path& folder, const Path& name) {
    if (path_exists(folder / name)) return folder / name;
    const std::string wanted = folded_name(name.string());
    for (const Path& entry : folder_contents(folder)) {
        if (folded_name(entry.filename().string()) == wanted) return entry;
    }
    return std::nullopt;
}

std::optional<Path> file_in_any_case(const Path& folder, const Path& name) {
    // What else the folders hold makes no difference.
    const DiskTrail unseen{DiskTrail::Reach::Private};
    std::optional<Path> found = folder;
    for (const Path& step : name) {
        found = entry_in_any_case(*found, step);
        if (!found) return std::nullopt;
    }
    return is_file(*found) ? found : std::nullopt;
}

bool is_hidden_entry(const Path& entry) {
    return entry.filename().string().starts_with('.');
}

}  // namespace

bool path_exists(const Path& path) {
    std::error_code unreadable;
    return std::filesystem::exists(path, unreadable);
}

bool is_file(const Path& path) {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(path, unreadable);
}

bool is_folder(const Path& path) {
    std::error_code unreadable;
    return std::filesystem::is_directory(path, unreadable);
}

bool is_same_file(const Path& one, const Path& other) {
    std::error_code unreadable;
    return std::filesystem::equivalent(one, other, unreadable);
}

bool has_extension(const Path& file, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, extension_of(file)) > 0;
}

Bytes read_source_file(const Path& path) {
    Bytes bytes = read_file(path);
    if (bytes.empty()) throw ContentError{{path.string()}, "the file is empty; export it again"};
    if (text_of(bytes).starts_with("version https://git-lfs")) {
        throw ContentError{{path.string()},
                           "this is a Git LFS pointer, not the file itself; run 'git lfs pull'"};
    }
    return bytes;
}

Path stored_path(std::string_view name) {
    return on_windows ? replace_stray_bytes(name) : name;
}

std::optional<Path> find_companion(const Path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::optional<Path> found = file_in_any_case(folder, stored_path(name));
    if (!found) found = file_in_any_case(folder, stored_path(name).filename());
    DiskTrail::note({DiskAnswer::Kind::Companion, folder.string(), name,
                     found ? hash_bytes(bytes_of(found->string())) : 0});
    return found;
}

std::vector<Path> folder_contents(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    std::filesystem::directory_iterator entry{folder.empty() ? Path{"."} : folder, error};
    for (; !error && entry != std::filesystem::directory_iterator{}; entry.increment(error)) {
        paths.push_back(folder / entry->path().filename());
    }
    std::ranges::sort(paths);
    std::uint64_t hash = 0;
    for (const Path& path : paths) hash = hash_bytes(bytes_of(path.string()), hash);
    DiskTrail::note({DiskAnswer::Kind::Folder, folder.string(), "", hash});
    return paths;
}

std::vector<Path> visible_files(const Path& folder) {
    std::vector<Path> files = folder_contents(folder);
    std::erase_if(files,
                  [](const Path& entry) { return is_hidden_entry(entry) || is_folder(entry); });
    return files;
}

std::vector<Path> visible_files_below(const Path& top, std::vector<Path>* listed) {
    constexpr std::size_t most_entries = 100'000;
    std::set<Path> above, seen;  // real paths
    for (Path step = real_path(top); step.has_relative_path(); step = step.parent_path())
        above.insert(step.parent_path());
    // Links are followed last, so that a file which has a path with no link in it is named by that.
    std::vector<Path> files, waiting{top};
    const auto walk = [&](const auto& descend, const Path& folder) -> void {
        if (!seen.insert(real_path(folder)).second) return;
        if (listed != nullptr) listed->push_back(folder);
        for (const Path& entry : folder_contents(folder)) {
            if (files.size() + seen.size() > most_entries) {
                throw ContentError{{top.string()},
                                   format_text("this holds over {} files and folders; move out "
                                               "those that the game does not use",
                                               most_entries)};
            }
            if (is_hidden_entry(entry)) continue;
            // A link to above the top would bring in all that is around it, so it counts as a file.
            if (!is_folder(entry) || above.contains(real_path(entry))) {
                files.push_back(entry);
            } else if (is_link(entry)) {
                waiting.push_back(entry);
            } else {
                descend(descend, entry);
            }
        }
    };
    for (std::size_t i = 0; i < waiting.size(); ++i) walk(walk, Path{waiting[i]});
    return files;
}

std::string read_script_file(const Path& path) {
    const std::string source = read_text_file(path);
    if (is_utf8(source)) return normalised(source);
    for (const LuaToken& token : lua_tokens(source))
        require_utf8(source.substr(token.start, token.end - token.start),
                     {path.string(), token.line});
    return normalised(replace_stray_bytes(source));
}

}  // namespace murk
