#include "cli/release/players.hpp"

#include <algorithm>

#include "cli/install/data_folder.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "import/source_file.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

constexpr Target own_target = on_windows ? Target::Windows : Target::Linux;

}  // namespace

Target choose_target(const std::string& name, const Path& output) {
    if (const auto named = std::ranges::find(target_names, name); named != target_names.end())
        return static_cast<Target>(named - target_names.begin());
    const std::string extension = extension_of(output);
    if (extension == ".exe") return Target::Windows;
    return extension == ".html" || extension == ".zip" ? Target::Web : own_target;
}

Bytes read_player_file(Target target, const Path& name) {
    const std::string& target_name = target_names[static_cast<std::size_t>(target)];
    const Path folder = data_path() / "players" / target_name;
    const bool is_there = path_exists(folder / name) && path_exists(folder / "engine_id.txt");
    if (is_there && read_text_file(folder / "engine_id.txt") == engine_id())
        return read_file(folder / name);

    // A plain `make` builds only this one, which uses the system's SDL.
    const Path beside = own_program().replace_filename(name);
    if (target == own_target && path_exists(beside)) return read_file(beside);

    throw ContentError{{(folder / name).string()},
                       format_text("the player for {} is {}; run 'make players' in Murk's source "
                                   "folder, or install a package of Murk, which has them all",
                                   target_name, is_there ? "from another version" : "missing")};
}

}  // namespace murk
