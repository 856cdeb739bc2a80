// An update to a game takes nothing that the player needs out of their save.
#include "game/interaction/locks.hpp"
#include "game/progress/story.hpp"
#include "player/saves/small_game.hpp"

namespace murk::test {
namespace {

/// Takes out what the first release did not write.
void make_old(Datum& datum) {
    auto* table = std::get_if<Datum::Table>(&datum.value);
    if (table == nullptr) return;
    for (const char* key : {"content", "playthrough", "gives", "role", "replaced"})
        table->erase(key);
    if (table->contains("likeness")) table->erase("key");
    for (auto& [key, inner] : *table) make_old(inner);
}

/// The parameter is whether the save is as the first release wrote it.
class Update : public testing::TestWithParam<bool>, protected Troupe {
protected:
    struct Pickup {
        std::string name, item;
        float x = 0;
    };

    void furnish(const std::string& items, const std::vector<Pickup>& pickups) {
        folder.write("items.toml", items);
        level = {};
        level.object("start").property("entity", "spawn");
        level.object("Floor").floor({-20, -20}, {20, 20});
        for (const auto& [name, item, x] : pickups)
            level.object(name).at({x, 0, -1}).property("entity", "pickup").property("item", item);
    }

    void update(const std::function<void()>& edit) {
        Datum saved = through_a_file(session->snapshot());
        if (GetParam()) make_old(saved);
        script("game", "return {}");
        edit();
        session.reset();
        session.emplace(content.emplace(bake()), Start{}, Services{}, saved);
        play("2");
    }

    void write_crypt(const std::string& name, const std::string& item) const {
        GltfBuilder crypt;
        crypt.object("Floor").floor({-10, -10}, {10, 10});
        crypt.object("start").property("entity", "spawn");
        crypt.object("Prize").at({0, 0, -1}).property("entity", "pickup").property("item", item);
        crypt.object("Gate").at({5, 0, 0}).box({0, 0, 0}, {1, 2, 0.2f}).property("entity", "door");
        crypt.write(folder / "levels" / (name + ".glb"));
    }

    void take(const std::string& name) {
        begin_with("murk.find('" + name + "'):use()");
        play("2");
    }
    int carried(std::string_view item) { return count_of(progress().inventory, item); }
    bool lies(std::string_view name) { return world().find(name) != no_entity; }
};

TEST_P(Update, AKeyIsStillCarriedUnderItsNewName) {
    for (const char* now : {"rusty_key", "Iron_Key"}) {
        furnish("[iron_key]\nkey = true\n", {{"P", "iron_key"}});
        take("P");
        update([&] {
            furnish(std::string{"[herb]\n["} + now + "]\nkey = true\nprice = 2\n", {{"P", now}});
        });
        EXPECT_EQ(carried(now), 1) << now;
        EXPECT_FALSE(lies("P")) << now;
    }
}

TEST_P(Update, AGiftIsKnownByTheLockThatItOpens) {
    const auto with_door = [&](const std::string& key) {
        furnish("[other]\nkey = true\n[" + key + "]\nname = \"" + key + "\"\n", {});
        level.object("Gate")
            .at({5, 0, 0})
            .box({0, 0, 0}, {1, 2, 0.2f})
            .property("entity", "door")
            .property("key", key);
    };
    with_door("iron");
    begin_with("murk.give('iron', 2) murk.drop('iron')");
    update([&] { with_door("brass"); });
    EXPECT_EQ(carried("brass"), 1);
    EXPECT_EQ(world().registry.get<Identity>(world().find("pickup#1")).parameters.at("item"),
              Value{std::string{"brass"}});
}

TEST_P(Update, ANameThatIsUsedAgainIsANewPickup) {
    const std::string items = "[herb]\n[key]\nkey = true\n";
    for (const float x : {0.0f, 6.0f}) {
        furnish(items, {{"P", "herb"}});
        take("P");
        update([&] { furnish(items, {{"P", "key", x}}); });
        EXPECT_TRUE(lies("P")) << x;
        EXPECT_EQ(carried("key"), 0);
        EXPECT_EQ(carried("herb"), 1);
    }
}

TEST_P(Update, NamesMayBeHandedRoundOrChangeCase) {
    const std::string items = "[herb]\n[key]\nkey = true\n";
    furnish(items, {{"A", "herb"}, {"B", "key", 5}});
    take("A");
    update([&] { furnish(items, {{"B", "herb"}, {"A", "key", 5}}); });
    EXPECT_TRUE(lies("A"));
    EXPECT_FALSE(lies("B"));
    update([&] { furnish(items, {{"b", "herb", 2}, {"A", "key", 5}}); });
    EXPECT_FALSE(lies("b"));
}

TEST_P(Update, ADroppedKeyOutlivesAnObjectThatTakesItsName) {
    const std::string items = "[herb]\n[key]\nkey = true\n";
    furnish(items, {});
    begin_with(
        "murk.data.it = murk.spawn('pickup', murk.vec(3, 0, 3), { item = 'key', name = 'P' })");
    update([&] {
        furnish(items, {{"P", "herb"}});
        script("game", R"(return { load = function()
            murk.flags.it = murk.data.it.params.item .. #murk.all("pickup") end })");
    });
    EXPECT_EQ(flag("it"), "key2");
}

TEST_P(Update, ADeadEnemyThatNowHoldsAKeyIsBack) {
    folder.write("actors.toml", "[rat]\nsight = 0\nhearing = 0\n");
    const auto with_rat = [&](const char* drop) {
        furnish("[herb]\n[key]\nkey = true\n", {});
        level.object("Rat")
            .at({9, 0, 9})
            .property("entity", "enemy")
            .property("actor", "rat")
            .property("drop", drop);
    };
    with_rat("herb");
    begin_with("murk.find('Rat'):remove()");
    update([&] { with_rat("herb"); });
    EXPECT_FALSE(lies("Rat"));
    update([&] { with_rat("key"); });
    EXPECT_TRUE(lies("Rat"));
}

TEST_P(Update, ARenamedLevelIsKnownByWhatIsInIt) {
    furnish("[key]\nkey = true\n", {});
    write_crypt("crypt", "key");
    begin_with(R"(murk.travel("crypt") murk.find("Prize"):use()
                  murk.data.gate = murk.find("Gate") murk.data.gate.locked = true)");
    play("60");
    for (const auto& [from, to] : {std::pair{"crypt", "Crypt"}, {"Crypt", "vault"}}) {
        update([&, from = from, to = to] {
            std::filesystem::remove(folder / "levels" / (std::string{from} + ".glb"));
            write_crypt(to, "key");
            script("game",
                   "return { load = function() murk.flags.is = murk.data.gate.locked end }");
        });
        EXPECT_EQ(session->game().status().level, to);
        EXPECT_TRUE(progress().story.trails.contains(to));
        EXPECT_FALSE(lies("Prize"));
        EXPECT_EQ(session->game().flags.extract("is").mapped(), Value{true});
    }
}

TEST_P(Update, WhatWasDroppedInALevelThatHasGoneIsCarried) {
    furnish("[key]\nkey = true\n", {});
    add_cellar();
    begin_with("murk.give('key') murk.travel('cellar') murk.drop('key')");
    play("60");
    update([&] { std::filesystem::remove(folder / "levels/cellar.glb"); });
    EXPECT_EQ(carried("key"), 1);
}

TEST_P(Update, DeclaredRenamesApplyOnceAndInAnyLaterVersion) {
    furnish("[a]\nprice = 1\n[b]\nprice = 2\n[c]\nprice = 3\n", {{"Old.001", "a"}});
    folder.write("quests.toml", "[well]\nstages.ask = \"Ask.\"\n");
    begin_with(R"(murk.find("Old.001"):remove() murk.flags.met = 7 murk.advance_quest("well", "ask")
                  murk.give("a", 1) murk.give("b", 2) murk.give("c", 3))");
    const std::string items = "[a]\nprice = 1\n[b]\nprice = 2\n[e]\nprice = 5\n";
    update([&] { furnish(items, {{"Old.001", "a"}}); });
    EXPECT_EQ(carried("e"), 0);

    for (int times = 0; times < 2; ++times) {
        update([&] {
            furnish(items, {{"New", "b", 8}});
            folder.write("quests.toml", "[pit]\nstages.ask = \"Ask.\"\n");
            game_toml = "title = \"" + std::to_string(times) + R"("
                [renamed]
                items = { a = "b", b = "a", c = "d", d = "e" }
                entities.main.Old.001 = "New"
                flags.met = "greeted"
                quests.well = "pit"
            )";
        });
        EXPECT_EQ((std::array{carried("a"), carried("b"), carried("e")}), (std::array{2, 1, 3}));
        EXPECT_FALSE(lies("New"));
        EXPECT_EQ(flag("greeted"), "7");
        EXPECT_NE(find_quest(progress().story, "pit"), nullptr);
        // The first release knew nothing of renames, so it cannot have applied them.
        if (GetParam()) break;
    }
}

INSTANTIATE_TEST_SUITE_P(Saves, Update, testing::Bool());

using Renaming = Theatre;

TEST_F(Renaming, AnItemThatChangesOnlyItsNameOrTheOnlyKeyIsKnownAgain) {
    folder.write("items.toml", "[a]\nheal = 1\n[b]\nheal = 2\n[c]\nkey = true\n");
    begin_with("murk.give('a', 1) murk.give('b', 2) murk.give('c', 3)");
    save_and_load([&] {
        folder.write("items.toml", "[x]\nheal = 2\n[y]\nheal = 1\n[z]\nkey = true\nprice = 9\n");
    });
    EXPECT_EQ(progress().inventory.carried, (ItemStacks{{"y", 1}, {"x", 2}, {"z", 3}}));
}

TEST_F(Renaming, AMistakeInOneIsNamed) {
    folder.write("items.toml", "[herb]\n");
    for (const auto& [line, message] : {std::pair{"items.weed = \"herbs\"", "did you mean 'herb'"},
                                        {"item.weed = \"herb\"", "did you mean 'items'"},
                                        {"levels.old = 3", "OLD = \"NEW\""},
                                        {"entities.mian.A = \"start\"", "did you mean 'main'"},
                                        {"entities.main.A = \"B\"", "not among the entities"}}) {
        game_toml = std::string{"[renamed]\n"} + line + "\n";
        EXPECT_THAT([&] { bake(); }, testing::ThrowsMessage<std::runtime_error>(
                                         AllOf(HasSubstr("game.toml:3"), HasSubstr(message))));
    }
}

}  // namespace
}  // namespace murk::test
