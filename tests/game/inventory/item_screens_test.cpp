#include "game/inventory/shop.hpp"
#include "game/items/item_model.hpp"
#include "ui/inventory/icons.hpp"

namespace murk::test {
namespace {

using ItemScreens = Shop;

TEST_F(ItemScreens, AHerbHealsOnlyTheHurt) {
    set_player("items = { herb = 2 }");
    begin();
    press({"inventory", "confirm", "confirm"});
    EXPECT_EQ(carried("herb"), 2);
    world().progress.character.health = 50;
    press({"confirm", "confirm"});
    EXPECT_EQ(carried("herb"), 1);
    EXPECT_EQ(world().progress.character.health, 80);
    press({"cancel"});
    EXPECT_EQ(screen(), "");
}

TEST_F(ItemScreens, TwoHalvesAreCombinedWithTheMouse) {
    set_player("items = { moon = 1, sun = 1 }");
    begin();
    press({"inventory", "click pointer=150,50", "back", "back", "confirm", "click pointer=195,50"});
    EXPECT_EQ(inventory().carried, (ItemStacks{{"crest", 1}}));
}

TEST_F(ItemScreens, ANoteOpensWhenTakenAndCanBeReadAgain) {
    pickup("letter");
    begin();
    press({"use"});
    EXPECT_EQ(screen(), "note");
    press({"confirm"});
    EXPECT_EQ(screen(), "note");
    press({"confirm"});
    EXPECT_EQ(screen(), "");
    press({"inventory", "forward", "right", "confirm", "confirm", "confirm"});
    EXPECT_EQ(screen(), "note");
}

TEST_F(ItemScreens, EveryChestHoldsTheSameThings) {
    set_player("equipped = ['sword']");
    level.object("Near").at({0, 0, -2}).property("entity", "chest");
    level.object("Far").at({0, 0, 2}).property("entity", "chest");
    begin();
    press({"use", "confirm", "cancel"});
    EXPECT_EQ(carried("sword"), 0);
    EXPECT_EQ(equipped_in(inventory(), "weapon"), "");
    press({"look=180,0", "use", "confirm"});
    EXPECT_EQ(screen(), "chest");
    EXPECT_EQ(carried("sword"), 1);
}

TEST_F(ItemScreens, TradersAndChestsShowAWayOutThatCanBeClicked) {
    level.object("Box").at({0, 0, 2}).property("entity", "chest");
    puppet("Pedlar").property("sells", "herb");
    begin();
    for (const char* name : {"trade", "chest"}) {
        play("1 use\n2");
        EXPECT_EQ(screen(), name);
        EXPECT_TRUE(shows(": Back"));
        play("1 click pointer=140,14\n1 look=180,0\n2");
        EXPECT_EQ(screen(), "");
    }
}

TEST_F(ItemScreens, ATraderSellsWhatCanBeAffordedAndBuysNoKeys) {
    set_player("items = { coins = 25, sun = 1 }");
    puppet("Pedlar").property("sells", "herb, sword").property("pays", 0.7);
    begin();
    press({"use", "confirm", "back", "confirm"});
    EXPECT_EQ(inventory().carried, (ItemStacks{{"coins", 5}, {"sun", 1}, {"herb", 2}}));
    press({"right", "confirm", "confirm"});
    EXPECT_EQ(carried("sword"), 0);
    press({"right", "right", "confirm", "right", "confirm", "confirm"});
    EXPECT_EQ(inventory().carried, (ItemStacks{{"coins", 12}, {"sun", 1}, {"herb", 1}}));
}

TEST_F(ItemScreens, AnIconShowsTheBroadSideOfItsModel) {
    GltfBuilder plank;
    plank.material("Red").colour({1, 0, 0, 1});
    plank.object("Plank").material("Red").box({0, 0, 0}, {0.01f, 1, 1});
    plank.write(folder / "models/plank.glb");
    begin();
    const Texture icon = paint_icon(*content->get<Model>("plank"), 32);
    const auto is_red = [](Texel texel) { return (texel & 31) > 16 && (texel & 0x7fe0) == 0; };
    EXPECT_GT(std::ranges::count_if(icon.texels, is_red), 32 * 32 * 3 / 4);
    EXPECT_GT(std::ranges::count(icon.texels, 0), 0);
}

}  // namespace
}  // namespace murk::test
