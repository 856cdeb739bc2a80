#include "import/source_file.hpp"

#include <algorithm>
#include <set>

#include "core/disk_trail.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

std::optional<Path> entry_in_any_case(const Path& folder, const Path& name) {
    std::error_code error;
    if (std::filesystem::exists(folder / name, error)) return folder / name;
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
    std::error_code error;
    return std::filesystem::is_regular_file(*found, error) ? found : std::nullopt;
}

bool is_hidden_entry(const Path& entry) {
    return entry.filename().string().starts_with('.');
}

/// Lists a folder and its subfolders. Links are followed, but no folder is listed twice.
class FolderWalk {
public:
    FolderWalk(const Path& top, std::vector<Path>& listed) : top_(top), listed_(listed) {
        for (Path above = real_path(top); above.has_relative_path();) {
            above = above.parent_path();
            above_.insert(above);
        }
    }

    std::vector<Path> files() && {
        add_folder(top_);
        // These come last, so that a file which has a path with no link in it is named by that.
        for (std::size_t i = 0; i < links_.size(); ++i) add_folder(Path{links_[i]});
        return std::move(files_);
    }

private:
    void add_folder(const Path& folder) {
        constexpr std::size_t most_entries = 100'000;
        if (!seen_.insert(real_path(folder)).second) return;
        listed_.push_back(folder);
        for (const Path& entry : folder_contents(folder)) {
            if (files_.size() + listed_.size() > most_entries) {
                throw ContentError{{top_.string()},
                                   format_text("this holds over {} files and folders; move out "
                                               "those that the game does not use",
                                               most_entries)};
            }
            if (is_hidden_entry(entry)) continue;
            std::error_code unreadable;
            // A link to above the top would bring in all that is around it, so it counts as a file.
            if (!std::filesystem::is_directory(entry, unreadable) ||
                above_.contains(real_path(entry))) {
                files_.push_back(entry);
            } else if (is_link(entry)) {
                links_.push_back(entry);
            } else {
                add_folder(entry);
            }
        }
    }

    const Path& top_;
    std::vector<Path>& listed_;
    std::set<Path> above_;
    std::set<Path> seen_;
    std::vector<Path> links_;
    std::vector<Path> files_;
};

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

std::vector<Path> visible_files(const Path& folder, std::vector<Path>* listed) {
    if (listed != nullptr) return FolderWalk{folder, *listed}.files();
    std::vector<Path> files = folder_contents(folder);
    std::erase_if(files, [](const Path& entry) {
        std::error_code unreadable;
        return is_hidden_entry(entry) || std::filesystem::is_directory(entry, unreadable);
    });
    return files;
}

}  // namespace murk
