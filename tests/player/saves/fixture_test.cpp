// format1.save was written by the first release. It must never be written again.
#include "game/combat/vitals.hpp"
#include "game/figure/figure.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "player/saves/small_game.hpp"

namespace murk::test {
namespace {

class FormatOne : public testing::Test, protected SmallGame {
protected:
    template <class Component>
    const Component& the(std::string_view name) {
        if (world().find(name) == no_entity) throw std::runtime_error{std::string{name}};
        return world().registry.get<Component>(world().find(name));
    }
};

TEST_F(FormatOne, LoadsWithAllThatItHeld) {
    script("game", R"(return { load = function()
        local note = murk.data.note
        assert(note[1] == "kept" and note[2] == 2.5 and note[3].z == 3 and note[4] == murk.find("Elf"))
        murk.flags.herbs, murk.flags.age = murk.count("herb"), murk.find("Wisp").data.age
        murk.flags.stage, murk.flags.time = murk.quest("well"), murk.time() * 60
    end })");
    begin();
    const DecodedSave file =
        decode_save(text_of(read_file(source_folder() / "tests/player/saves/format1.save")));
    ASSERT_EQ(file.fault, SaveFault::None);
    session->restore(file.contents);
    const Game& game = session->game();

    EXPECT_EQ(flag("name"), "Ysolde");
    EXPECT_EQ(flag("herbs"), "2");
    EXPECT_EQ(flag("wisps"), "3");
    EXPECT_EQ(game.status().level, "main");
    EXPECT_TRUE(game.status().riding);
    EXPECT_EQ(world().settings.sound.music, "bell");
    EXPECT_TRUE(the<Door>("Door").locked);
    EXPECT_EQ(the<Door>("Door").progress, 1);
    EXPECT_EQ(playing_clip(the<Figure>("Elf").animator, *the<Figure>("Elf").model)->name, "wave");
    EXPECT_EQ(the<Figure>("Elf").held.at(0).model, content->get<Model>("lantern"));
    EXPECT_EQ(the<Transform>("Elf").now.position.x, -2);
    EXPECT_EQ(world().find("Herb"), no_entity);
    EXPECT_EQ(the<Identity>("wisp#1").kind, "wisp");
    EXPECT_FALSE(the<Vitals>("rat").alive());
    EXPECT_EQ(the<Vitals>("toad").health, 40);
    EXPECT_EQ(the<Identity>("pickup#2").parameters.at("item"), Value{std::string{"herb"}});
    EXPECT_NEAR(the<Cart>("Cart").speed, 1.333f, 0.001f);
    EXPECT_NEAR(the<Transform>("Lift").now.position.y, 1.262f, 0.001f);
    EXPECT_LT(glm::distance(feet(), Vec3{4, 0.3f, 1.687f}), 0.001f);
    EXPECT_EQ(game.status().health, 897);
    EXPECT_EQ(game.progress().character.experience, 40);
    EXPECT_EQ(equipped_in(game.progress().inventory, "weapon"), "sword");
    EXPECT_EQ(game.ticks, 356);
    EXPECT_EQ(flag("time"), "356");
    EXPECT_EQ(flag("age"), "252");
    EXPECT_EQ(flag("stage"), "dig");
    EXPECT_NE(session->game().visited("parlour"), nullptr);
    play("60");
    EXPECT_FALSE(session->met_error());
}

}  // namespace
}  // namespace murk::test
