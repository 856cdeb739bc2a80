#pragma once

#include "game/game.hpp"
#include "platform/files.hpp"

namespace murk {

/// Where this game keeps a user's files. Empty if the user has no home. Only a bare file that
/// cannot save is ever built with no id.
inline Path user_folder(UserFolder kind, const Content& content, const Start& start) {
    const Settings settings = content.info().settings_for("", start.overrides);
    return user_folder(kind, settings.id.empty() ? settings.title : settings.id);
}

}  // namespace murk
