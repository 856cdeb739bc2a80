#include "game/inventory/shop.hpp"
#include "game/items/dropping.hpp"
#include "game/mechanism/door.hpp"

namespace murk::test {
namespace {

using Items = Shop;

TEST_F(Items, APickupIsTakenAndAFirstWeaponIsEquipped) {
    pickup("sword");
    begin();
    press({"use"});
    EXPECT_EQ(lying("sword"), 0);
    EXPECT_EQ(equipped_in(inventory(), "weapon"), "sword");

    drop_by_player(world(), "axe", 1);
    press({"use"});
    EXPECT_EQ(carried("axe"), 1);
    EXPECT_EQ(equipped_in(inventory(), "weapon"), "sword");
}

TEST_F(Items, WhatDoesNotFitStaysWhereItLay) {
    set_player("slots = 2\nitems = { sword = 1, herb = 1, letter = 1, coins = 500 }");
    pickup("herb", 5);
    begin();
    press({"use", "use"});
    EXPECT_EQ(carried("herb"), 3);
    EXPECT_EQ(lying("herb"), 3);
}

TEST_F(Items, WhatIsDroppedFacingAWallCanBeHadAgain) {
    set_player("items = { herb = 2 }");
    level.object("Wall").box({-5, 0, -0.5f}, {5, 3, -0.4f});
    begin();
    ASSERT_TRUE(drop_items(world(), item("herb"), 2).done);
    ASSERT_EQ(carried("herb"), 0);
    ASSERT_EQ(lying("herb"), 2);
    for (const auto [entity, pickup, place] : world().registry.view<Pickup, Transform>().each())
        EXPECT_GT(place.now.position.z, -0.4f);
    for (int i = 0; i < 8; ++i) press({"look=45,0", "use"});
    EXPECT_EQ(carried("herb"), 2);
}

TEST_F(Items, ARecipeWithNoRoomForItsResultChangesNothing) {
    set_player("slots = 2\nitems = { herb = 3 }");
    begin();
    EXPECT_FALSE(combine_items(world(), item("herb"), item("herb")).done);
    EXPECT_EQ(inventory().carried, (ItemStacks{{"herb", 3}}));
    take_items(inventory(), "herb");
    EXPECT_TRUE(combine_items(world(), item("herb"), item("herb")).done);
    EXPECT_EQ(inventory().carried, (ItemStacks{{"salve", 2}}));
}

TEST_F(Items, AmmunitionCombinesIntoItsWeapon) {
    set_player("items = { bow = 1, arrow = 10 }");
    begin();
    std::map<std::string, int, std::less<>>& magazines = world().progress.character.magazines;
    magazines["bow"] = 1;
    EXPECT_TRUE(combine_items(world(), item("arrow"), item("bow")).done);
    EXPECT_EQ(magazines["bow"], 4);
    EXPECT_EQ(carried("arrow"), 7);
}

TEST_F(Items, AKeyIsUsedOnTheDoorThatThePlayerFaces) {
    set_player("items = { sun = 1, moon = 1 }");
    level.object("Door")
        .box({-1, 0, -1.2f}, {1, 2, -1})
        .property("entity", "door")
        .property("key", "sun");
    begin();
    const Door& door = world().registry.get<Door>(world().find("Door"));
    EXPECT_FALSE(use_item(world(), item("moon")).done);
    EXPECT_TRUE(door.locked);
    EXPECT_TRUE(use_item(world(), item("sun")).done);
    EXPECT_FALSE(door.locked);
    EXPECT_TRUE(door.open);
}

/// The tally changes only by what each operation says that it did.
TEST_F(Items, NoSequenceOfOperationsMakesOrLosesOne) {
    set_player("slots = 4\nitems = { coins = 900, herb = 4, sword = 1, sun = 1, moon = 1 }");
    begin();
    const std::vector<std::string> names{"herb", "herb", "sword", "axe",  "salve",
                                         "sun",  "moon", "crest", "coins"};
    std::map<std::string, int> tally{
        {"coins", 900}, {"herb", 4}, {"sword", 1}, {"sun", 1}, {"moon", 1}};
    const Wares stall;
    Random random{11};
    const auto below = [&](std::size_t limit) {
        return static_cast<int>(random.unit() * static_cast<float>(limit));
    };
    std::array<int, 9> successes{};
    for (int step = 0; step < 4000; ++step) {
        const Item &one = item(names[below(names.size())]), &two = item(names[below(names.size())]);
        const int count = 1 + below(3), operation = below(successes.size());
        const int slots_before = slots_used(inventory());
        const ItemStacks before = inventory().carried;
        if (operation == 0) store_items(inventory(), one.name, count);
        if (operation == 1) fetch_items(inventory(), one.name, count);
        if (operation == 2) drop_items(world(), one, count);
        if (operation == 3) {
            for (auto [entity, pickup] : world().registry.view<Pickup>().each())
                pickup.wanted = pickup.item == one.name;
            collect_pickups(world());
        }
        if (operation == 4 && one.price > 0 && buy_items(world(), one, count).done) {
            tally[one.name] += count;
            tally["coins"] -= one.price * count;
        }
        if (operation == 5 && sell_items(world(), stall, one, count).done) {
            tally[one.name] -= count;
            tally["coins"] += one.price / 2 * count;
            EXPECT_FALSE(one.key);
        }
        if (operation == 6 && combine_items(world(), one, two).done) {
            --tally[one.name];
            --tally[two.name];
            tally[one.name == "herb" ? "salve" : "crest"] += one.name == "herb" ? 2 : 1;
        }
        world().progress.character.health = 1;
        if (operation == 7 && use_item(world(), one).done) --tally[one.name];
        if (operation == 8) {
            equip_item(inventory(), one.name);
            Datum saved;
            serialize(Archive::writing(saved), inventory());
            Inventory loaded = new_inventory(*content);
            serialize(Archive::reading(saved), loaded);
            ASSERT_EQ(loaded.equipped, inventory().equipped);
            inventory() = loaded;
        }
        successes.at(operation) += inventory().carried != before ? 1 : 0;

        for (const std::string& name : names) {
            const auto stored = std::ranges::find(inventory().stored, name, &Stack::item);
            const int in_chest = stored == inventory().stored.end() ? 0 : stored->count;
            ASSERT_EQ(carried(name) + in_chest + lying(name), tally[name])
                << name << " at " << step;
        }
        ASSERT_LE(slots_used(inventory()), std::max(slots_before, 4));
        for (const auto& [slot, name] : inventory().equipped) ASSERT_GT(carried(name), 0);
    }
    for (int operation = 0; operation < 8; ++operation)
        EXPECT_GT(successes.at(operation), 0) << operation;
}

TEST_F(Items, PickupsAreSavedAsTheyLie) {
    set_player("slots = 3\nitems = { axe = 1, sword = 1, herb = 1 }");
    pickup("herb", 5).property("flat", true);
    begin();
    press({"use"});
    drop_items(world(), item("axe"), 1);
    drop_items(world(), item("sword"), 1);
    play("2");
    const Datum saved = session->snapshot();
    play("5");
    const std::uint64_t unsaved = session->game().state_hash();
    session->restore(saved);
    play("5");
    EXPECT_EQ(session->game().state_hash(), unsaved);

    folder.write("items.toml", "[coins]\n[herb]\n[sword]");
    set_player("");
    begin();
    session->restore(saved);
    play("1");
    EXPECT_EQ((std::array{carried("herb"), lying("herb"), lying("sword"), lying("axe")}),
              (std::array{3, 3, 1, 0}));
}

TEST_F(Items, ASaveKeepsAllThatStillExistsWhenTheGameShrinks) {
    set_player("items = { herb = 7, axe = 1, sun = 2 }\nequipped = ['sword']");
    begin();
    store_items(inventory(), "sun", 1);
    store_items(inventory(), "herb", 2);
    Datum saved;
    serialize(Archive::writing(saved), inventory());

    folder.write("items.toml", "[coins]\n[herb]\nstack = 1\n[axe]\n[sword]\nslot = 'hands'");
    set_player("slots = 2\nitems = { coins = 5 }");
    begin();
    serialize(Archive::reading(saved), inventory());
    EXPECT_EQ(inventory().carried, (ItemStacks{{"sword", 1}, {"axe", 1}, {"herb", 5}}));
    EXPECT_EQ(inventory().stored, (ItemStacks{{"herb", 2}}));
    EXPECT_EQ(equipped_in(inventory(), "hands"), "sword");
    EXPECT_EQ(equipped_in(inventory(), "weapon"), "");
    EXPECT_EQ(room_for(inventory(), "herb"), 0);

    // The last of the five herbs is five slots past the limit.
    world().progress.character.health = 1;
    press({"inventory", "back", "right", "right", "confirm", "back", "back", "confirm"});
    EXPECT_EQ(lying("herb"), 1);
}

}  // namespace
}  // namespace murk::test
