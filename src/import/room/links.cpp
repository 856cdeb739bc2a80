// Where a room's exits lead. A level is sought beside the room, and then anywhere in the levels/
// folder that holds the room, in any letter case and with or without its extension.
#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/game_folder.hpp"
#include "import/room/room.hpp"
#include "import/scene_file.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

bool is_level_file(const Path& file) {
    return !file.filename().string().starts_with('.') && is_scene_or_blend(file);
}

class LevelFinder {
public:
    explicit LevelFinder(const Path& room)
        : folder_(room.parent_path()), files_(visible_files(folder_)) {
        std::error_code unreadable;
        const Path whole = std::filesystem::absolute(room, unreadable).lexically_normal();
        if (const auto levels = enclosing_asset_folder(whole.parent_path(), {"levels"})) {
            for (Path& file : visible_files_below(*levels)) files_.push_back(std::move(file));
            in_game_ = true;
        }
        std::erase_if(files_, [](const Path& file) { return !is_scene_or_blend(file); });
        std::stable_partition(files_.begin(), files_.end(),
                              [](const Path& f) { return extension_of(f) == ".room"; });
    }

    [[nodiscard]] std::optional<Path> find(std::string typed) const {
        std::ranges::replace(typed, '\\', '/');
        // A game has only what is in levels/, but a bare room may point into any folder.
        if (!in_game_ && typed.find('/') != std::string::npos) {
            for (const std::string& name : {typed, typed + ".room"}) {
                auto found = find_companion(folder_, name);
                if (found && is_level_file(*found)) return found;
            }
        }
        const Path name = Path{typed}.filename();
        const std::string stem = normalised((is_level_file(name) ? name.stem() : name).string());
        auto found = std::ranges::find(files_, stem, asset_name);
        if (found == files_.end()) {
            found = std::ranges::find(files_, lower_case(stem), [](const Path& file) {
                return lower_case(asset_name(file));
            });
        }
        return found == files_.end() ? std::nullopt : std::optional{*found};
    }

    [[nodiscard]] std::string advice(const std::string& typed) const {
        std::vector<std::string> names;
        names.reserve(files_.size());
        for (const Path& file : files_) names.push_back(asset_name(file));
        const auto meant = nearest_name(typed, names);
        return meant ? format_text("did you mean '{}'?", *meant)
                     : "put that level beside this room";
    }

private:
    Path folder_;
    std::vector<Path> files_;  // rooms first
    bool in_game_ = false;
};

}  // namespace

void resolve_exits(Room& room, Problems& problems) {
    if (room.exits.empty()) return;
    const LevelFinder finder{room.file};
    for (RoomExit& exit : room.exits) {
        const std::optional<Path> level = finder.find(exit.level);
        if (!level) {
            problems.warn({room.file, exit.line},
                          format_text("this exit leads nowhere, as no level is called '{}'; {}",
                                      exit.level, finder.advice(exit.level)));
        }
        exit.level = level ? asset_name(*level) : "";
    }
}

std::map<std::string, Path> linked_levels(const Path& room) {
    std::map<std::string, Path> levels{{asset_name(room), room}};
    for (std::vector<Path> waiting{room}; !waiting.empty();) {
        const Path file = std::move(waiting.back());
        waiting.pop_back();
        if (extension_of(file) != ".room") continue;
        Problems reported_when_read;
        reported_when_read.attempt([&] {
            const Room parsed = parse_room(file, reported_when_read);
            const LevelFinder finder{file};
            for (const RoomExit& exit : parsed.exits) {
                const auto next = finder.find(exit.level);
                if (next && levels.emplace(asset_name(*next), *next).second) {
                    waiting.push_back(*next);
                }
            }
        });
    }
    return levels;
}

}  // namespace murk
