#include "game/inventory/catalogue.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Turns "iron_key" into "Iron key".
std::string title_from(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

int get_whole(const Properties& sheet, std::string_view key, int fallback) {
    return static_cast<int>(get_number(sheet, key, static_cast<float>(fallback)));
}

Item read_item(const std::string& name, const Properties& sheet) {
    Item item{.name = name,
              .title = get_text(sheet, "name"),
              .description = get_text(sheet, "description"),
              .model = get_text(sheet, "model"),
              .icon = get_text(sheet, "icon"),
              .slot = equipment_slot_of(sheet),
              .note = get_text(sheet, "note"),
              .ammo = get_number(sheet, "magazine", 0) > 0 ? get_text(sheet, "ammo") : "",
              .price = get_whole(sheet, "price", 0),
              .heal = get_number(sheet, "heal", 0),
              .restore = get_number(sheet, "restore", 0),
              .cure = get_bool(sheet, "cure", false),
              .key = get_bool(sheet, "key", false),
              .recipe = get_texts(sheet, "recipe"),
              .makes = get_whole(sheet, "makes", 1)};
    if (item.title.empty()) item.title = title_from(name);
    item.stack = std::max(get_whole(sheet, "stack", item.slot.empty() ? 99 : 1), 1);
    item.usable =
        get_bool(sheet, "usable", item.has_effect() || (item.slot.empty() && item.note.empty()));
    item.takes_slot = item.note.empty();
    return item;
}

}  // namespace

Catalogue::Catalogue(const GameInfo& info) {
    const Properties& player = sheet_named(info.actors, player_sheet);
    constexpr int most_slots = 999;  // as the baker allows
    if (player.contains("slots")) slots = std::clamp(get_whole(player, "slots", 1), 1, most_slots);
    money = get_text(player, "money");
    for (const auto& [name, sheet] : info.items) {
        Item& item = items[name] = read_item(name, sheet);
        if (name == money) item.takes_slot = false;
    }
}

const Item* Catalogue::find(std::string_view name) const {
    const auto found = items.find(name);
    return found == items.end() ? nullptr : &found->second;
}

const Item& Catalogue::get(std::string_view name) const {
    if (const Item* item = find(name)) return *item;
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& [known, item] : items) names.push_back(known);
    throw ContentError{{},
                       format_text("nothing in items.toml is called '{}'; {}", name,
                                   names.empty() ? format_text("add the table [{}] there", name)
                                                 : suggest(name, names))};
}

const Item* Catalogue::product_of(std::string_view one, std::string_view other) const {
    for (const auto& [name, item] : items) {
        const std::vector<std::string>& parts = item.recipe;
        if (parts.size() != 2) continue;
        if ((parts[0] == one && parts[1] == other) || (parts[0] == other && parts[1] == one))
            return &item;
    }
    return nullptr;
}

}  // namespace murk
