// A small game with one of each sort of item.
#pragma once

#include "game/items/pickup.hpp"
#include "game/items/trade.hpp"
#include "game/progress/progress.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {

class Shop : public Theatre {
protected:
    Shop() {
        folder.write("items.toml", items_toml);
        set_player("");
    }

    void set_player(const std::string& keys) const {
        folder.write("actors.toml", "[player]\nmoney = 'coins'\n" + keys);
    }

    /// On the floor in front of the player.
    GltfObject& pickup(const std::string& item, int count = 1) {
        return level.object("Loot")
            .at({0, 0, -1})
            .property("entity", "pickup")
            .property("item", item)
            .property("count", count);
    }

    /// Taps each of the actions in turn.
    void press(std::initializer_list<std::string_view> actions) {
        for (const std::string_view action : actions) play("1 " + std::string{action} + "\n2");
    }

    [[nodiscard]] Inventory& inventory() { return session->game().progress().inventory; }
    [[nodiscard]] const Item& item(std::string_view name) {
        return inventory().catalogue->get(name);
    }
    [[nodiscard]] int carried(std::string_view name) { return count_of(inventory(), name); }
    [[nodiscard]] int lying(std::string_view name) {
        int count = 0;
        for (const auto [entity, pickup] : world().registry.view<Pickup>().each())
            count += pickup.item == name ? pickup.count : 0;
        return count;
    }

    static constexpr const char* items_toml = R"(
        [coins]
        [herb]
        heal = 30
        stack = 3
        price = 10
        [sword]
        slot = "weapon"
        price = 100
        [axe]
        slot = "weapon"
        [bow]
        damage = 5
        ammo = "arrow"
        magazine = 4
        [arrow]
        [salve]
        recipe = ["herb", "herb"]
        makes = 2
        stack = 1
        data = { tastes = ["bitter", "green"] }
        [sun]
        key = true
        price = 50
        [moon]
        key = true
        [crest]
        key = true
        recipe = ["sun", "moon"]
        [letter]
        note = "One\n---\nTwo"
    )";
};

}  // namespace murk::test
