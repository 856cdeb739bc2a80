#include "import/source_file.hpp"

#include <algorithm>

#include "core/disk_trail.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

std::optional<Path> entry_in_any_case(const Path& folder, const Path& name) {
    std::error_code error;
    if (std::filesystem::exists(folder / name, error)) return folder / name;
    const std::string wanted = lower_case(name.string());
    for (const Path& entry : folder_contents(folder)) {
        if (lower_case(entry.filename().string()) == wanted) return entry;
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
    std::error_code error;
    return std::filesystem::is_regular_file(*found, error) ? found : std::nullopt;
}

}  // namespace

Bytes read_source_file(const Path& path) {
    Bytes bytes = read_file(path);
    if (bytes.empty()) throw ContentError{{path.string()}, "the file is empty; export it again"};
    if (text_of(bytes).starts_with("version https://git-lfs")) {
        throw ContentError{{path.string()},
                           "this is a Git LFS pointer, not the file itself; run 'git lfs pull'"};
    }
    return bytes;
}

std::optional<Path> find_companion(const Path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::optional<Path> found = file_in_any_case(folder, name);
    if (!found) found = file_in_any_case(folder, Path{name}.filename());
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

std::vector<Path> visible_files(const Path& folder, std::vector<Path>* listed) {
    if (listed != nullptr) listed->push_back(folder);
    std::vector<Path> files;
    for (const Path& entry : folder_contents(folder)) {
        if (entry.filename().string().starts_with('.')) continue;
        std::error_code unreadable;
        if (!std::filesystem::is_directory(std::filesystem::symlink_status(entry, unreadable))) {
            files.push_back(entry);
        } else if (listed != nullptr) {
            for (Path& inner : visible_files(entry, listed)) files.push_back(std::move(inner));
        }
    }
    return files;
}

}  // namespace murk
