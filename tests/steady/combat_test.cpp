// Shots, swings, poison and routes reuse their memory.
#include "game/combat/steps.hpp"
#include "game/enemy/lair.hpp"
#include "game/frame_builder.hpp"
#include "steady/allocations.hpp"

namespace murk::test {
namespace {

class SteadyCombat : public Lair {
protected:
    /// Of ticks and frames, in the last of three rounds. `action` is pressed as each begins.
    std::size_t allocations_in_round(int ticks, Action action,
                                     const std::function<void()>& prepare = {}) {
        TickInput pressed;
        pressed.hold(action);
        std::size_t before = 0;
        for (int round = 0; round < 3; ++round) {
            if (prepare) prepare();
            before = allocations();
            for (int i = 0; i < ticks; ++i) {
                session->tick(i == 0 ? pressed : TickInput{});
                session->listen(sound_);
                if (i % 6 == 0) builder_.build(session->game(), 1, frame_);
            }
        }
        return allocations() - before;
    }

    /// The beast stays where it is, `metres` ahead.
    void face_beast_with(const std::string& weapon, float metres) {
        folder.write("items.toml", "[arm]\ndamage = 1\nknock_back = 0\n" + weapon);
        actors("health = 1000\n");
        beast({0, 0, -metres});
        begin();
        creature().enemy.thinks = false;
        give_items(world().progress.inventory, "arm");
        ASSERT_TRUE(equip_item(world().progress.inventory, "arm"));
    }

private:
    FrameBuilder builder_;
    Frame frame_;
    SoundFrame sound_;
};

TEST_F(SteadyCombat, AShotFliesLandsAndPoisons) {
    face_beast_with("effect = 'venom'\npoison = 1", 8);
    EXPECT_EQ(allocations_in_round(120, Action::Attack), 0);
    EXPECT_EQ(creature().vitals.health, 1000 - 3 * 2) << "three shots, and a pang for each";
}

TEST_F(SteadyCombat, ASwingLands) {
    face_beast_with("", 1.5f);
    EXPECT_EQ(allocations_in_round(120, Action::Attack), 0);
    EXPECT_EQ(creature().vitals.health, 1000 - 3);
}

TEST_F(SteadyCombat, AnEnemyPlansItsWayRoundAWall) {
    actors("memory = 60\nreaction = 0\n");
    wall({-3, -4}, {3, -3.5f});
    beast({0, 0, -7});
    begin();
    const auto set_off = [&] {
        EnemyRef self = creature();
        teleport(world(), self.entity, {0, 0, -7}, 180);
        enter_state(self, EnemyState::Chase);
    };
    EXPECT_EQ(allocations_in_round(120, Action::Aim, set_off), 0);
    EXPECT_GT(std::abs(creature().feet().x), 2.5f);
}

}  // namespace
}  // namespace murk::test
