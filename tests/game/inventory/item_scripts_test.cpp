#include "game/inventory/shop.hpp"

namespace murk::test {
namespace {

using ItemScripts = Shop;

TEST_F(ItemScripts, GiveTakeEquipAndDrop) {
    set_player("slots = 2");
    begin_with(R"(
        assert(murk.give("sword") == 1 and murk.equipped("weapon") == "sword")
        assert(murk.room_for("herb") == 3 and murk.give("herb", 5) == 3)
        assert(not murk.take("herb", 4) and murk.take("herb", 2) and murk.count("herb") == 1)
        murk.unequip("weapon")
        assert(murk.equipped("weapon") == nil and not murk.equip("axe") and murk.equip("sword"))
        assert(murk.drop("axe") == nil and murk.drop("sword").kind == "pickup")
        local list = murk.inventory()
        assert(#list == 1 and list[1].item == "herb" and list[1].count == 1)
        local salve = murk.item("salve")
        assert(salve.name == "Salve" and salve.recipe[2] == "herb")
        assert(salve.data.tastes[1] == "bitter")
        murk.give("hreb"))");
    EXPECT_THAT(log(), AllOf(HasSubstr("game.lua:13"), HasSubstr("did you mean 'herb'")));
    EXPECT_EQ(lying("herb"), 2);
    EXPECT_EQ(lying("sword"), 1);
}

TEST_F(ItemScripts, TakeAndGainCanRefuseAPickupOrSpendIt) {
    script("cursed", "return { take = function() return murk.flags.blessed == true end }");
    script("game", R"(return { gain = function(item, count)
        murk.flags.offered = item .. count
        return murk.flags.hungry and "spent" or false
    end })");
    pickup("herb", 2).property("script", "cursed");
    begin();
    press({"use"});
    EXPECT_EQ(flag("offered"), "nil");
    session->game().flags["blessed"] = true;
    press({"use"});
    EXPECT_EQ(flag("offered"), "herb2");
    EXPECT_EQ(lying("herb"), 2);
    session->game().flags["hungry"] = true;
    press({"use"});
    EXPECT_EQ(lying("herb") + carried("herb"), 0);
    EXPECT_EQ(log(), "");
}

TEST_F(ItemScripts, ACaptionFromTakeStaysUpBesideTheEnginesOwn) {
    const auto quads_after_taking = [&](const std::string& hook) {
        script("pickup", "return { take = function() " + hook + " end }");
        begin();
        press({"use"});
        play("10");
        Frame frame;
        session->draw(1, frame);
        return frame.quads.size();
    };
    pickup("herb");
    const std::size_t plain = quads_after_taking("");
    const std::size_t short_line = quads_after_taking("murk.caption('x')");
    EXPECT_GT(short_line, plain);
    EXPECT_EQ(quads_after_taking("murk.caption('xxx')") - plain, 3 * (short_line - plain));
}

TEST_F(ItemScripts, AHookMayRemoveThePickupThatItIsAskedAbout) {
    script("pickup", "return { take = function(self) murk.give('axe') self:remove() end }");
    pickup("herb");
    begin();
    press({"use"});
    EXPECT_EQ(inventory().carried, (ItemStacks{{"axe", 1}}));
}

TEST_F(ItemScripts, UseItemRefusesOrReplacesTheEffect) {
    set_player("items = { herb = 1 }");
    script("game", "return { use_item = function() return murk.flags.answer end }");
    begin();
    world().progress.character.health = 50;
    session->game().flags["answer"] = false;
    press({"inventory", "confirm", "confirm"});
    EXPECT_EQ(screen(), "inventory");
    session->game().flags["answer"] = true;
    press({"confirm", "confirm"});
    EXPECT_EQ(screen(), "");
    EXPECT_EQ(world().progress.character.health, 50);
    session->game().flags.clear();
    press({"inventory", "confirm", "confirm"});
    EXPECT_EQ(world().progress.character.health, 80);
}

TEST_F(ItemScripts, ApplyReachesTheThingInFrontAndMayWait) {
    set_player("items = { herb = 1 }");
    script("altar", "return { apply = function(_, item) murk.wait(1) murk.flags.laid = item end }");
    level.object("Altar").at({0, 1, 1.5f}).property("entity", "marker").property("script", "altar");
    begin();
    press({"inventory", "confirm", "confirm"});
    EXPECT_EQ(screen(), "inventory");
    world().progress.character.health = 50;
    press({"cancel", "look=180,0", "inventory", "confirm", "confirm"});
    play("70");
    EXPECT_EQ(flag("laid"), "herb");
    EXPECT_EQ(carried("herb"), 1);
}

TEST_F(ItemScripts, TradeWaitsUntilThePlayerLeaves) {
    set_player("items = { coins = 10 }");
    begin_with("murk.trade({ 'herb' }) murk.flags.herbs = murk.count('herb')");
    press({"confirm", "confirm"});
    EXPECT_EQ(flag("herbs"), "nil");
    press({"cancel"});
    EXPECT_EQ(flag("herbs"), "1");
}

}  // namespace
}  // namespace murk::test
