#include "game/interaction/locks.hpp"

#include "game/mechanism/door.hpp"
#include "game/progress/progress.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Locks : public Theatre {
protected:
    Locks() {
        folder.write("items.toml", "[iron]\nname = 'Iron key'\n[twig]\nname = 'Twig'\n");
        add_cellar();
    }
    GltfObject& door() {
        return level.object("Gate").box({-1, 0, -1.1f}, {1, 2, -1}).property("entity", "door");
    }
    GltfObject& way_out() {
        return level.object("Gate")
            .box({-1, 0, -2}, {1, 2, -1.5f})
            .property("entity", "exit")
            .property("level", "cellar");
    }
    bool is_open() { return world().registry.get<Door>(world().find("Gate")).open; }
    int keys() { return count_of(progress().inventory, "iron"); }
};

TEST_F(Locks, NameTheirKeyAndOpenWhenItIsCarried) {
    door().property("key", "iron");
    begin();
    play("1 use\n1");
    EXPECT_FALSE(is_open());
    EXPECT_TRUE(shows("You need the Iron key."));
    EXPECT_FALSE(use_key(world(), world().find("Gate"), "twig"));

    give_items(progress().inventory, "iron");
    play("1 use\n1");
    EXPECT_TRUE(is_open());
    EXPECT_TRUE(shows("You unlock it with the Iron key."));
    EXPECT_EQ(keys(), 1);
}

TEST_F(Locks, MayUseUpOneKeyOnce) {
    door().property("key", "iron").property("use_up_key", true);
    begin();
    give_items(progress().inventory, "iron", 2);
    EXPECT_TRUE(use_key(world(), world().find("Gate"), "iron"));
    EXPECT_TRUE(is_open());
    EXPECT_FALSE(use_key(world(), world().find("Gate"), "iron"));
    EXPECT_EQ(keys(), 1);
}

TEST_F(Locks, HoldAWalkInExitUntilAScriptUndoesThem) {
    way_out().property("locked", true).property("refusal", "Not without a lamp.");
    begin_with("murk.wait(3) murk.find('Gate').locked = false");
    play("60 forward\n60 back");
    EXPECT_EQ(world().level->name, "main");
    EXPECT_TRUE(shows("Not without a lamp."));
    play("70\n60 forward\n60");
    EXPECT_EQ(world().level->name, "cellar");
}

TEST_F(Locks, OpenOnlyToTheirCodeLeadingZeroAndAll) {
    door().property("code", "019");
    begin();
    play("1 use\n1\n1 confirm\n1");
    EXPECT_EQ(screen(), "code");
    play("1 right\n1 forward\n1 right\n1 confirm\n1");
    EXPECT_FALSE(is_open());
    play("1 back\n1 confirm\n1");
    EXPECT_EQ(screen(), "");
    EXPECT_TRUE(is_open());
}

TEST_F(Locks, TakeANumberAsACodeAndRefuseWhatCannotBeDialled) {
    GltfObject& gate = way_out().property("code", 10);
    begin();
    play("40 forward\n1\n1 forward\n1 confirm\n60");
    EXPECT_EQ(world().level->name, "cellar");

    gate.property("code", 4.5);
    EXPECT_THAT([&] { (void)bake(); }, testing::ThrowsMessage<std::exception>(AllOf(
                                           HasSubstr("Gate"), HasSubstr("digits or letters"))));
}

TEST_F(Locks, CanBeAskedForByAScript) {
    begin_with("murk.flags.first = murk.ask_code('b') murk.flags.second = murk.ask_code('b')");
    play("1\n1 cancel\n2\n1 forward\n1 confirm\n2");
    EXPECT_EQ(flag("first"), "false");
    EXPECT_EQ(flag("second"), "true");
}

}  // namespace
}  // namespace murk::test
