#include <set>

#include "asset/font.hpp"
#include "bake/words/string_tables.hpp"
#include "cli/strings/texts.hpp"
#include "core/format.hpp"
#include "core/serial.hpp"
#include "core/text.hpp"
#include "game/input/input.hpp"
#include "import/folder/game_folder.hpp"
#include "ui/text/default_font.hpp"

namespace murk {
namespace {

/// `{1}`, `{use}` and the like.
std::set<std::string> parts_of(std::string_view text, OwnActions own) {
    std::set<std::string> parts;
    for (auto open = text.find('{'); open != text.npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == text.npos) break;
        const std::string_view inside = text.substr(open + 1, close - open - 1);
        if ((inside.size() == 1 && inside[0] >= '1' && inside[0] <= '9') ||
            action_named(inside, own))
            parts.insert(format_text("{{{}}}", inside));
    }
    return parts;
}

void check_parts(const Translation& entry, OwnActions own, const Place& place, Problems& problems) {
    const std::set<std::string> wanted = parts_of(entry.text, own),
                                given = parts_of(entry.translated, own);
    for (const std::string& part : wanted) {
        if (!given.contains(part))
            problems.warn(place, format_text("the translation lacks {}; copy it as it is", part));
    }
    for (const std::string& part : given) {
        if (!wanted.contains(part))
            problems.warn(place, format_text("the translation has {}, but its text has not", part));
    }
}

/// Spaces, joiners and the like are never drawn, and odd hyphens are drawn as plain ones.
bool needs_glyph(char32_t c) {
    return c > ' ' && (c < 0x7f || c > 0xa0) && c != 0xad && (c < 0x2000 || c > 0x2012) &&
           c != 0x202f && c != 0x3000 && c != 0xfeff;
}

/// The letters that one file wants and a font lacks, so that they make one warning.
struct MissingLetters {
    std::set<char32_t> letters;
    int first_line = 0;

    void add(char32_t letter, int line) {
        if (letters.empty()) first_line = line;
        letters.insert(letter);
    }

    void warn(const Path& file, std::string_view font, std::string_view outcome,
              Problems& problems) const {
        constexpr std::size_t longest_list = 120;  // bytes
        std::string list;
        for (const char32_t letter : letters) {
            if (list.size() < longest_list) append_character(list += ' ', letter);
        }
        if (list.empty()) return;
        problems.warn(
            {file.string(), first_line},
            format_text("{} lacks{}{}, which will show {}; set ui.font to a font with them", font,
                        list, list.size() < longest_list ? "" : " and more", outcome));
    }
};

void check_table(const Path& file, const std::string& font_name, const Font& font, OwnActions own,
                 Problems& problems) {
    MissingLetters boxed, borrowed;
    for (const Translation& entry : read_translations(file, problems)) {
        if (trim(entry.translated).empty()) continue;
        check_parts(entry, own, {file.string(), entry.line}, problems);
        for (std::string_view rest = entry.translated; !rest.empty();) {
            const char32_t letter = take_character(rest);
            std::string alone;
            append_character(alone, letter);
            if (!needs_glyph(letter) || font.find(letter) != nullptr) continue;
            if (default_font()->find(letter) == nullptr) {
                boxed.add(letter, entry.line);
            } else if (entry.text.find(alone) == std::string::npos) {
                borrowed.add(letter, entry.line);
            }
        }
    }
    const std::string called =
        font_name.empty() ? "the built-in font" : format_text("the font '{}'", font_name);
    boxed.warn(file, called, "as boxes", problems);
    borrowed.warn(file, called, "in the built-in font", problems);
}

}  // namespace

void check_translations(const Path& game, const BakedGame& baked, Problems& problems) {
    const std::optional<Path> folder = game_folder_of(game);
    if (!folder || !baked.info) return;
    const std::string name = baked.info->settings_for("", {}).ui.font;
    const auto entry = baked.entries.find(asset_entry<Font>(name));
    const Font font =
        entry != baked.entries.end() ? from_bytes<Font>(entry->second) : *default_font();
    for (const auto& named : string_files(*folder))
        problems.attempt(
            [&] { check_table(named.second, name, font, baked.info->actions, problems); });
}

}  // namespace murk
