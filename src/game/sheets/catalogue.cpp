#include "game/sheets/catalogue.hpp"

#include <algorithm>

#include "core/choice.hpp"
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

Item read_item(const std::string& name, const Properties& sheet) {
    const KeyValues values{item_keys(), sheet};
    Item item{.name = name,
              .title = values.text("name"),
              .description = values.text("description"),
              .model = values.text("model"),
              .icon = values.text("icon"),
              .slot = equipment_slot_of(sheet),
              .note = values.text("note"),
              .ammo = values.number("magazine") > 0 ? values.text("ammo") : "",
              .price = values.whole("price"),
              .heal = values.number("heal"),
              .restore = values.number("restore"),
              .cure = values.flag("cure"),
              .key = values.flag("key"),
              .recipe = get_texts(sheet, "recipe"),
              .makes = values.whole("makes")};
    if (item.title.empty()) item.title = title_from(name);
    item.stack = std::max(static_cast<int>(values.number("stack", !item.slot.empty(), 1)), 1);
    item.usable =
        get_bool(sheet, "usable", item.has_effect() || (item.slot.empty() && item.note.empty()));
    item.takes_slot = item.note.empty();
    return item;
}

}  // namespace

ItemCatalogue::ItemCatalogue(const GameInfo& info) {
    const Properties& player = sheet_named(info.actors, player_sheet);
    const KeySpec& limit = *find_exact_key(player_keys(), "slots");
    if (player.contains(limit.name))
        slots = static_cast<int>(
            std::clamp<double>(get_number(player, limit.name, 1), limit.low, limit.high));
    money = get_text(player, "money");
    for (const auto& [name, sheet] : info.items) {
        Item& item = items[name] = read_item(name, sheet);
        if (name == money) item.takes_slot = false;
    }
}

const Item* ItemCatalogue::find(std::string_view name) const {
    const auto found = items.find(name);
    return found == items.end() ? nullptr : &found->second;
}

const Item& ItemCatalogue::get(std::string_view name) const {
    if (const Item* item = find(name)) return *item;
    const std::vector<std::string> names = names_of(items);
    refuse("nothing in items.toml is called '{}'; {}", name,
           names.empty() ? format_text("add the table [{}] there", name) : suggest(name, names));
}

const Item* ItemCatalogue::product_of(std::string_view one, std::string_view other) const {
    for (const auto& [name, item] : items) {
        const std::vector<std::string>& parts = item.recipe;
        if (parts.size() != 2) continue;
        if ((parts[0] == one && parts[1] == other) || (parts[0] == other && parts[1] == one))
            return &item;
    }
    return nullptr;
}

}  // namespace murk
