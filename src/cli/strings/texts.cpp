#include "cli/strings/texts.hpp"

#include <algorithm>

#include "asset/keymap.hpp"
#include "bake/markup/vocabulary.hpp"
#include "bake/sheets/read_sheets.hpp"
#include "core/text.hpp"
#include "game/progress/story.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk {
namespace {

/// The engine knows which of its own keys hold words. The maker's can only be guessed at.
bool is_for_player(const KeySpec* key, const Value& value) {
    if (key != nullptr) return key->refers == Refers::Words;
    return std::holds_alternative<std::string>(value) && looks_like_prose(as_text(value)) &&
           as_text(value).find(' ') != std::string::npos;
}

TextGroup texts_of_settings(const Content& content) {
    TextGroup group{"game.toml"};
    for (const Keymap keymap{content.info()}; const Bindable* bindable : keymap.all()) {
        if (bindable->own) group.texts.emplace_back(bindable->label);
    }
    for (const std::string& level : content.names<Level>()) {
        const Settings settings = content.info().settings_for(level, {});
        group.texts.push_back(settings.title);
        group.texts.push_back(settings.place.empty() ? level : settings.place);
        for (const std::string_view line : split(settings.credits, '\n'))
            group.texts.emplace_back(trim(trim(line).substr(trim(line).starts_with('#') ? 1 : 0)));
    }
    return group;
}

TextGroup texts_of_sheets(const std::string& file, const Sheets& sheets) {
    TextGroup group{file};
    for (const auto& [name, sheet] : sheets) {
        const Schema& keys = sheet_keys(file, name);
        for (const auto& [key, value] : sheet) {
            if (is_for_player(find_sheet_key(keys, key), value))
                group.texts.push_back(as_text(value));
        }
    }
    return group;
}

TextGroup texts_of_level(const Level& level) {
    TextGroup group{"levels/" + level.name};
    for (const PlacedEntity& entity : level.entities) {
        const EntityKind* kind = built_in_kind(entity.kind);
        for (const auto& [name, value] : entity.parameters) {
            const KeySpec* key = kind != nullptr ? find_key(kind->keys, name) : nullptr;
            if (name == "say" || is_for_player(key, value)) group.texts.push_back(as_text(value));
        }
    }
    return group;
}

}  // namespace

bool looks_like_prose(std::string_view text) {
    const auto is_capital = [](unsigned char c) { return (c >= 'A' && c <= 'Z') || c >= 0x80; };
    const auto is_letter = [&](unsigned char c) { return is_capital(c) || (c >= 'a' && c <= 'z'); };
    return std::ranges::any_of(text, is_letter) &&
           (is_capital(text.front()) || text.find(' ') != std::string_view::npos);
}

std::vector<TextGroup> gather_texts(const Content& content, Problems& problems) {
    const GameInfo& info = content.info();
    TextGroup items = texts_of_sheets("items.toml", info.items);
    TextGroup quests = texts_of_sheets("quests.toml", info.quests);
    // Those with no `name` go by their table's.
    for (const auto& [name, item] : ItemCatalogue{info}.items) items.texts.push_back(item.title);
    for (const auto& [name, quest] : info.quests)
        quests.texts.push_back(quest_title(info.quests, name));

    const std::vector<std::string_view> engine = engine_words();
    std::vector<TextGroup> groups{{"Menus and messages", {engine.begin(), engine.end()}},
                                  texts_of_settings(content),
                                  items,
                                  texts_of_sheets("actors.toml", info.actors),
                                  quests};
    for (const std::string& name : content.names<Level>())
        groups.push_back(texts_of_level(*content.get<Level>(name)));
    for (const std::string& name : content.names<Script>()) {
        const Ref<Script> script = content.get<Script>(name);
        groups.push_back({script->file, texts_in_script(*script, problems)});
    }
    return groups;
}

}  // namespace murk
