#include "script/api/api.hpp"

#include "core/text.hpp"
#include "game/items/dropping.hpp"
#include "game/items/trade.hpp"
#include "script/host/arguments.hpp"
#include "ui/inventory/screens.hpp"

namespace murk {
namespace {

Inventory& inventory_of(lua_State* lua) {
    return host_of(lua).game.progress().inventory;
}

const Item& item_at(lua_State* lua, int index) {
    return inventory_of(lua).catalogue->get(Argument{lua, index, "item"}.text());
}

int item_count_at(lua_State* lua, int index) {
    return Argument{lua, index, "count"}.whole_or(1, 0, most_items);
}

std::string slot_at(lua_State* lua, int index) {
    return Argument{lua, index, "slot"}.one_of("slot", equipment_slots);
}

int murk_give(lua_State* lua) {
    const Item& item = item_at(lua, 1);
    const int count = item_count_at(lua, 2);
    const int fits = std::min(count, room_for(inventory_of(lua), item.name));
    if (fits < count) drop_by_player(host_of(lua).world(), item.name, count - fits);
    return give(lua, receive_items(inventory_of(lua), item, fits));
}

int murk_take(lua_State* lua) {
    const Item& item = item_at(lua, 1);
    return give(lua, take_items(inventory_of(lua), item.name, item_count_at(lua, 2)));
}

int murk_count(lua_State* lua) {
    return give(lua, count_of(inventory_of(lua), item_at(lua, 1).name));
}

int murk_room_for(lua_State* lua) {
    return give(lua, room_for(inventory_of(lua), item_at(lua, 1).name));
}

int murk_drop(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const Item& item = item_at(lua, 1);
    const int count = item_count_at(lua, 2);
    if (count == 0 || count > count_of(inventory_of(lua), item.name))
        return give(lua, std::nullopt);
    const EntityRef pickup{&host.world(), drop_by_player(host.world(), item.name, count)};
    take_items(inventory_of(lua), item.name, count);
    host.entities.push(lua, pickup);
    host.attach(pickup);
    return 1;
}

int murk_equip(lua_State* lua) {
    const Item& item = item_at(lua, 1);
    if (item.slot.empty())
        refuse("'{}' cannot be equipped; give it a 'slot' in items.toml", item.name);
    return give(lua, equip_item(inventory_of(lua), item.name));
}

int murk_unequip(lua_State* lua) {
    inventory_of(lua).equipped.erase(slot_at(lua, 1));
    return 0;
}

int murk_equipped(lua_State* lua) {
    const std::string_view item = equipped_in(inventory_of(lua), slot_at(lua, 1));
    return item.empty() ? give(lua, std::nullopt) : give(lua, std::string{item});
}

int murk_inventory(lua_State* lua) {
    const ItemStacks& carried = inventory_of(lua).carried;
    host_of(lua).sandbox.charge(lua, 10 * static_cast<int>(carried.size()));
    return give_list(lua, carried, [&](const Stack& stack) {
        lua_newtable(lua);
        set_field(lua, "item", stack.item);
        set_field(lua, "count", Value{static_cast<double>(stack.count)});
    });
}

/// Pushes an item's table, with its inner tables and lists as they were written.
void push_item_sheet(lua_State* lua, const Properties& sheet) {
    lua_newtable(lua);
    const int root = lua_gettop(lua);
    const auto push_key = [&](std::string_view part) {
        if (const std::optional<double> index = parse_number(part)) {
            push_value(lua, *index + 1);
        } else {
            lua_pushlstring(lua, part.data(), part.size());
        }
    };
    for (const auto& [key, value] : sheet) {
        const std::vector<std::string_view> parts = split(key, '.');
        lua_pushvalue(lua, root);
        for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
            push_key(parts[i]);
            if (lua_rawget(lua, -2) != LUA_TTABLE) {
                lua_pop(lua, 1);
                lua_newtable(lua);
                push_key(parts[i]);
                lua_pushvalue(lua, -2);
                lua_rawset(lua, -4);
            }
            lua_remove(lua, -2);
        }
        push_key(parts.back());
        push_value(lua, value);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
}

int murk_item(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const Item& item = item_at(lua, 1);
    Properties sheet = sheet_named(host.game.content().info().items, item.name);
    sheet.try_emplace("name", item.title);
    sheet.try_emplace("stack", static_cast<double>(item.stack));
    sheet.try_emplace("price", 0.0);
    if (!item.slot.empty()) sheet.try_emplace("slot", item.slot);
    host.sandbox.charge(lua, 10 * static_cast<int>(sheet.size()));
    push_item_sheet(lua, sheet);
    return 1;
}

/// Opens the screen once nobody is speaking, and waits until it is closed.
int wait_for_item_screen(lua_State* lua, std::function<std::unique_ptr<Screen>(Interface&)> make,
                         std::size_t bytes_held = 0) {
    ScriptHost& host = host_of(lua);
    host.tasks.require_waiting(lua);
    Wait wait = [&interface = host.interface, make = std::move(make),
                 opened = false](lua_State*) mutable -> Waited {
        if (interface.screen() != nullptr) return still_waiting;
        if (opened) return 0;
        if (interface.dialogue().is_open()) return still_waiting;
        interface.open(make(interface));
        opened = true;
        return still_waiting;
    };
    wait(lua);
    return host.tasks.wait(lua, std::move(wait), bytes_held);
}

int murk_read(lua_State* lua) {
    const Item& item = item_at(lua, 1);
    if (item.note.empty()) refuse("'{}' has no 'note' in items.toml", item.name);
    return wait_for_item_screen(
        lua, [&item](Interface& interface) { return note_screen(interface, item.name); });
}

int murk_trade(lua_State* lua) {
    constexpr lua_Unsigned most_wares = 999;
    if (inventory_of(lua).catalogue->money.empty())
        refuse("trade needs money; name an item as 'money' under [player] in actors.toml");
    Argument{lua, 1, "items"}.require(LUA_TTABLE);
    const lua_Unsigned count = lua_rawlen(lua, 1);
    if (count > most_wares) refuse("'items' can list {} items, not {}", most_wares, count);
    const Options options{lua, 2, {"pays", "say"}};
    Wares wares{.pays = options["pays"].number_or(Wares{}.pays, 0, 1),
                .greeting = options["say"].text_or("")};
    std::size_t bytes = wares.greeting.size();
    for (int i = 1; i <= static_cast<int>(count); ++i) {
        lua_rawgeti(lua, 1, i);
        constexpr std::size_t overhead = 32;  // not a sizeof, which varies by machine
        bytes += overhead + wares.sells.emplace_back(item_at(lua, -1).name).size();
        lua_pop(lua, 1);
    }
    return wait_for_item_screen(
        lua, [wares](Interface& interface) { return trade_screen(interface, wares); }, bytes);
}

}  // namespace

const ApiPart inventory_api{.functions = {{"give", murk_give},
                                          {"take", murk_take},
                                          {"count", murk_count},
                                          {"room_for", murk_room_for},
                                          {"drop", murk_drop},
                                          {"equip", murk_equip},
                                          {"unequip", murk_unequip},
                                          {"equipped", murk_equipped},
                                          {"inventory", murk_inventory},
                                          {"item", murk_item},
                                          {"read", murk_read},
                                          {"trade", murk_trade}}};

}  // namespace murk
