// The items of items.toml, and the player's inventory rules from actors.toml.
#pragma once

#include "asset/content.hpp"
#include "asset/schema/sheet_keys.hpp"

namespace murk {

struct Item {
    std::string name;
    std::string title;  // as the player reads it, before translation
    std::string description;
    std::string model;
    std::string icon;
    std::string slot;  // where it is equipped, if it can be
    std::string note;
    std::string ammo;  // what its magazine is loaded with, if it has one
    int stack = 1;     // how many share a slot
    int price = 0;
    float heal = 0;     // health
    float restore = 0;  // magic
    bool cure = false;
    bool usable = false;  // the inventory offers Use
    bool key = false;     // it cannot be sold or dropped
    bool takes_slot = true;
    std::vector<std::string> recipe;  // the two items that combine into it
    int makes = 1;

    [[nodiscard]] bool has_effect() const { return heal > 0 || restore > 0 || cure; }
    /// Is true if a second one would be of no use.
    [[nodiscard]] bool is_unique() const { return key || !note.empty(); }
};

struct ItemCatalogue {
    explicit ItemCatalogue(const GameInfo& info);

    /// Returns null if the game has no such item.
    [[nodiscard]] const Item* find(std::string_view name) const;
    /// Throws a ContentError, which suggests a name, if the game has no such item.
    [[nodiscard]] const Item& get(std::string_view name) const;
    /// Returns the item that the two combine into, in either order, or null.
    [[nodiscard]] const Item* product_of(std::string_view one, std::string_view other) const;

    std::map<std::string, Item, std::less<>> items;
    std::optional<int> slots;  // empty for no limit
    std::string money;         // an item, or ""
};

}  // namespace murk
