// The programs that games are built from, one for each target.
#pragma once

#include "core/file.hpp"

namespace murk {

enum class Target { Linux, Windows, Web };

/// As `--target` spells them, in the order of Target.
inline const std::vector<std::string> target_names{"linux", "windows", "web"};

/// The target called `name` or, if that is empty, the one that the extension of `output` means.
Target choose_target(const std::string& name, const Path& output);

/// A file of the target's player, such as "murk-player.exe". Throws a ContentError, which says how
/// to get it, if it is missing or was built from other sources than this murk.
Bytes read_player_file(Target target, const Path& name);

/// A hash of the player's sources, which the build writes: see cmake/EngineId.cmake.
std::string_view engine_id();

}  // namespace murk
