#include "cli/release/game_id.hpp"

#include <algorithm>
#include <random>

#include "cli/shell_word.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "game/kinds.hpp"
#include "import/folder/game_folder.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

std::string id_with_digits(const std::string& name, std::uint64_t digits) {
    std::string id = lower_case(name);
    std::ranges::replace(id, ' ', '-');
    return format_text("{}-{:06x}", id, digits & 0xffffffU);
}

std::string name_of_game(const Path& path) {
    const std::optional<Path> folder = game_folder_of(path);
    return (folder ? real_path(*folder).filename() : path.stem()).string();
}

/// What stood for a missing id before one was needed. A bare file's is spelt as its file is.
std::string title_as_id(const Path& path, const Settings& settings) {
    if (!game_folder_of(path)) return name_of_game(path);
    return settings.title.empty() ? "untitled" : settings.title;
}

bool has_user_files(const std::string& id) {
    return path_exists(user_folder(UserFolder::Data, id)) ||
           path_exists(user_folder(UserFolder::Config, id));
}

std::string id_line(const std::string& id) {
    return "id = " + json_string(id);
}

/// A bare file has no scripts, so these are its only ways to save.
bool has_save_point_or_exit(const BakedGame& baked) {
    return std::ranges::any_of(baked.assets, [](const AssetReport& asset) {
        return std::ranges::any_of(asset.entities, [](const AssetReport::Entity& entity) {
            return is_a(entity, save_point_kind) || is_a(entity, exit_kind);
        });
    });
}

}  // namespace

std::string new_game_id(const std::string& name) {
    return id_with_digits(name, std::random_device{}());
}

std::string local_game_id(const Path& path) {
    const Path real = real_path(game_folder_of(path).value_or(path));
    return id_with_digits(name_of_game(path), hash_bytes(bytes_of(real.string())));
}

void warn_of_files_under_title(const Path& path, const Settings& settings) {
    const std::string earlier = title_as_id(path, settings);
    if (settings.id != local_game_id(path) || !has_user_files(earlier)) return;
    log_problem(
        {Severity::Warning,
         {path.string()},
         format_text("this has no id, so it does not share the saves and options kept under "
                     "'{}'; if those are its own, {}",
                     earlier,
                     game_folder_of(path) ? "add this at the top of game.toml: " + id_line(earlier)
                                          : "add: --set " + shell_word("id=" + earlier))});
}

void check_game_id(const Path& path, const BakedGame& baked, const std::string& flag,
                   Problems& problems) {
    if (!baked.info) return;
    const Settings settings = baked.info->settings_for("", {});
    const std::optional<Path> folder = game_folder_of(path);
    const Place place{
        (folder ? find_companion(*folder, "game.toml") : path).value_or(path).string()};
    if (!flag.empty() && settings.id != flag)
        return problems.error(place, "the game has an id of its own, so leave out --id");
    if (!settings.id.empty() || (!folder && !has_save_point_or_exit(baked))) return;

    // The local id keeps what the maker has saved while trying the game.
    const std::string local = local_game_id(path);
    const std::string fresh = has_user_files(local) ? local : new_game_id(name_of_game(path));
    const auto spelt = [&](const std::string& id) {
        return folder ? id_line(id) : "--id=" + shell_word(id);
    };
    problems.error(place,
                   format_text("the game needs an id, which keeps its saves apart from other "
                               "games'; add {}{} or, if it was released without one, {} to "
                               "keep its players' saves and options",
                               spelt(fresh), folder ? " at the top of this file" : "",
                               spelt(title_as_id(path, settings))));
}

}  // namespace murk
