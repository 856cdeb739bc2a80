#include "cli/release/outside_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cli/shell_word.hpp"
#include "core/format.hpp"
#include "import/folder/game_folder.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

/// Both are real paths.
bool lies_within(const Path& file, const Path& folder) {
    return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first ==
           folder.end();
}

/// The places that need no `--allow`.
std::vector<Path> own_places(const Path& path) {
    if (const std::optional<Path> folder = game_folder_of(path)) return {real_path(*folder)};
    // A bare file may be a level or a model of a game, whose whole folder is then its own.
    const Path beside = real_path(path.parent_path());
    const std::optional<Path> assets = enclosing_asset_folder(beside, {"levels", "models"});
    std::vector<Path> places{assets ? assets->parent_path() : beside, real_path(path)};
    // A bare .blend is exported here. What the export was made from is checked by its own name.
    if (const Path cache = user_cache_folder(); !cache.empty())
        places.push_back(real_path(cache / "exported"));
    return places;
}

/// A folder inside another of them needs no flag of its own.
std::string allow_flags(const std::set<Path>& folders) {
    std::string flags;
    const Path* outer = nullptr;
    for (const Path& folder : folders) {
        if (outer != nullptr && lies_within(folder, *outer)) continue;
        outer = &folder;
        flags += " --allow " + shell_path(folder);
    }
    return flags;
}

}  // namespace

void check_outside_files(const Path& path, const std::vector<Path>& used,
                         const std::vector<Path>& allowed, Problems& problems) {
    std::vector<Path> places = own_places(path);
    for (const Path& folder : allowed) places.push_back(real_path(folder));

    std::map<Path, Path> outside;  // the path that led to each, by its real one
    for (const Path& file : used) {
        const Path real = real_path(file);
        if (std::ranges::none_of(places,
                                 [&](const Path& place) { return lies_within(real, place); }))
            outside.emplace(real, file);
    }
    if (outside.empty()) return;

    // The list of problems is bounded, and must still have room for the flags.
    constexpr std::size_t most_listed = 1000;
    std::size_t listed = 0;
    std::set<Path> folders;
    for (const auto& [real, named] : outside) {
        folders.insert(real.parent_path());
        if (++listed > most_listed) continue;
        const bool is_linked = real != std::filesystem::absolute(named).lexically_normal();
        problems.error({real.string()},
                       "this is outside the game's folder" +
                           (is_linked ? format_text(", reached as {}", named.string()) : ""));
    }
    const bool one = outside.size() == 1;
    problems.error({path.string()},
                   format_text("{0} {1} from outside its folder would go into the game; move {2} "
                               "in or, if you mean to share {2}, add:{3}",
                               outside.size(), one ? "file" : "files", one ? "it" : "them",
                               allow_flags(folders)));
}

}  // namespace murk
