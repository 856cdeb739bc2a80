#include "import/folder/game_folder.hpp"

#include <algorithm>

#include "asset/keymap.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/toml_file.hpp"
#include "import/room/room.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

/// Asset packs hold each thing in several formats. Of those, the lowest rank is used.
std::ptrdiff_t format_rank(const Path& file) {
    constexpr std::array<std::string_view, 6> later{".blend", ".fbx", ".obj",
                                                    ".flac",  ".mp3", ".webp"};
    const auto* found = std::ranges::find(later, extension_of(file));
    return found == later.end() ? 0 : 1 + (found - later.begin());
}

void add_assets(std::vector<Path> found, AssetFiles& files, Problems& problems) {
    std::ranges::stable_sort(found, {}, format_rank);
    for (const Path& file : found) {
        const auto [entry, is_new] = files.emplace(asset_name(file), file);
        const Path& kept = entry->second;
        if (is_new) continue;
        if (format_rank(file) == format_rank(kept)) {
            problems.error({file.string()},
                           format_text("{} is also called '{}'; rename or remove one",
                                       kept.string(), entry->first));
        } else if (extension_of(file) == ".blend" || file.parent_path() == kept.parent_path()) {
            // This may be the maker's own source, where a pack has a folder for each format.
            problems.warn(
                {file.string()},
                format_text("not used, since {} has the same name; remove that to use this, or "
                            "move this out of the folder",
                            kept.filename().string()));
        }
    }
}

void declare_action(const std::string& name, std::vector<std::string>& actions,
                    const Place& place) {
    if (name.empty() || std::ranges::count(actions, name) > 0) return;
    if (actions.size() == most_own_actions) {
        throw ContentError{
            place, format_text("a game may have {} actions of its own; remove '{}' or another",
                               most_own_actions, name)};
    }
    actions.push_back(name);
}

/// Reads a line from below `[renamed]`.
Rename read_rename(const TomlValue& entry, const Place& place) {
    const std::string kind = entry.keys.size() > 1 ? lower_case(entry.keys[1]) : "";
    if (std::ranges::count(rename_kinds, kind) == 0) {
        throw ContentError{place,
                           format_text("there is no table [renamed.{}]; {}", kind,
                                       suggest(kind, {rename_kinds.begin(), rename_kinds.end()}))};
    }
    const bool of_entity = kind == "entities";
    const std::size_t first = of_entity ? 3 : 2;
    const auto* name = std::get_if<std::string>(&entry.value);
    if (entry.keys.size() <= first || name == nullptr || name->empty()) {
        throw ContentError{place,
                           format_text("write a rename as OLD = \"NEW\" under [renamed.{}{}]", kind,
                                       of_entity ? ".LEVEL" : "")};
    }
    // Blender's names often have a dot, which TOML takes for a table unless it is in quotes.
    return {kind, of_entity ? entry.keys[2] : "", join_keys(std::span{entry.keys}.subspan(first)),
            *name, entry.line};
}

void read_assignment(const TomlValue& entry, GameSource& source) {
    const Place place{source.settings_file.string(), entry.line};
    if (lower_case(entry.keys[0]) == "renamed")
        return source.info.renames.push_back(read_rename(entry, place));
    const bool of_level = entry.keys.size() > 2 && lower_case(entry.keys[0]) == "levels";
    if (of_level && !source.levels.contains(entry.keys[1]))
        throw ContentError{place, no_such_asset("levels", source.levels, entry.keys[1])};
    Assignment assignment{join_keys(std::span{entry.keys}.subspan(of_level ? 2 : 0)),
                          as_text(entry.value)};
    const std::string key = lower_case(assignment.key);
    if (of_level &&
        (is_binding_key(key) || key == "id" || key == "first_level" || key == "look.aspect")) {
        throw ContentError{
            place, format_text("'{}' is the same in every level; move it out of [levels.{}]", key,
                               entry.keys[1])};
    }
    // Folders of saves are named by these very bytes.
    if ((key == "id" || key == "title") && !entry.as_written.empty())
        assignment.value = entry.as_written;
    if (key == "id" && assignment.value.empty()) return;
    Settings trial;
    assign(trial, assignment, place);
    declare_action(own_action_of(key), source.info.actions, place);
    (of_level ? source.info.level_settings[entry.keys[1]] : source.info.settings)
        .push_back(assignment);
    source.lines[(of_level ? "levels." + entry.keys[1] + "." : "") + key] = entry.line;
}

GameSource read_folder(const Path& folder, Problems& problems) {
    GameSource source;
    const std::optional<Path> settings_file = find_companion(folder, "game.toml");
    if (!settings_file) {
        if (const std::optional<Path> misnamed = find_companion(folder, "game.toml.txt"))
            throw ContentError{{misnamed->string()},
                               "its name ends in .txt; rename it to game.toml"};
        throw ContentError{
            {folder.string()},
            "this folder has no game.toml; add one (it may be empty), or name a level's file"};
    }
    source.settings_file = *settings_file;
    source.folders.push_back(folder);

    for (const Path& inner : folder_contents(folder)) {
        const AssetFolder* kind = asset_folder_named(inner.filename());
        if (kind == nullptr) continue;
        // A maker may use subfolders for order: they are no part of an asset's name.
        std::vector<Path> assets;
        for (const Path& file : visible_files_below(inner, &source.folders))
            (kind->takes(file) ? assets : source.other_files).push_back(file);
        add_assets(std::move(assets), source.*kind->files, problems);
    }
    if (source.levels.empty()) {
        warn_of_stray_files(source, {}, false, problems);
        throw ContentError{{folder.string()}, "this game has no level; put a .glb file in levels/"};
    }

    const Path full = real_path(folder / "game.toml").parent_path();
    source.info = {
        {{"title", full.filename().string()}, {"first_level", source.levels.begin()->first}},
        {},
        true};
    // A save may spell a level's accents as its file does.
    for (const auto& [name, file] : source.levels) {
        if (file.stem() != name)
            source.info.renames.push_back({"levels", "", file.stem().string(), name});
    }
    problems.attempt([&] {
        for (const TomlValue& entry : read_toml_file(source.settings_file)) {
            problems.attempt([&] { read_assignment(entry, source); });
        }
    });
    return source;
}

}  // namespace

GameSource read_game_source(const Path& path, Problems& problems) {
    if (const std::optional<Path> folder = game_folder_of(path))
        return read_folder(*folder, problems);
    const std::string name = asset_name(path);
    GameSource source{.info = {{{"title", name}, {"first_level", name}}}, .levels = {{name, path}}};
    if (extension_of(path) == ".room") source.levels.merge(linked_levels(path));
    return source;
}

std::string no_such_asset(std::string_view folder, const AssetFiles& files,
                          const std::string& name) {
    return format_text("nothing in {}/ is called '{}'; {}", folder, name,
                       suggest(name, names_of(files)));
}

std::optional<Path> game_folder_of(const Path& path) {
    if (is_folder(path)) return path;
    if (lower_case(path.filename().string()) != "game.toml") return std::nullopt;
    return path.has_parent_path() ? path.parent_path() : ".";
}

std::optional<Path> enclosing_asset_folder(Path inner, const std::vector<std::string>& names) {
    for (; inner.has_relative_path(); inner = inner.parent_path()) {
        if (std::ranges::count(names, lower_case(inner.filename().string())) > 0 &&
            find_companion(inner.parent_path(), "game.toml"))
            return inner;
    }
    return std::nullopt;
}

}  // namespace murk
