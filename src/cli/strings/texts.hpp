// Everything that a player may read, for translators.
#pragma once

#include "bake/bake_game.hpp"

namespace murk {

/// Texts from one place, in the order met. Some may be there twice.
struct TextGroup {
    std::string origin;
    std::vector<std::string> texts;
};

/// Every literal of the engine's source that is marked as words. The build gathers them: see
/// cmake/Words.cmake.
std::vector<std::string_view> engine_words();

/// Warns of the texts that scripts put together in a way that no table can match.
std::vector<TextGroup> gather_texts(const Content& content, Problems& problems);

/// The string literals that look meant for the player.
std::vector<std::string> texts_in_script(const Script& script, Problems& problems);

/// Tests for a letter, and either a space or a capital first. Names of things seldom have those.
bool looks_like_prose(std::string_view text);

/// Warns of translations whose parts differ from their text's, or that the font cannot show.
void check_translations(const Path& game, const BakedGame& baked, Problems& problems);

}  // namespace murk
