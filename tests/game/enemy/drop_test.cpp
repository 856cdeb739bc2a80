#include "game/enemy/lair.hpp"
#include "game/items/pickup.hpp"

namespace murk::test {
namespace {

/// The floor ends at z = -20.
class Drops : public Lair {
protected:
    Drops() {
        folder.write("items.toml", "[key]\nkey = true\n[herb]\n");
        actors("sight = 0\nhearing = 0\ndrops.key = 1\n");
    }

    void kill_at(Vec3 place, int ticks_of_falling = 0) {
        teleport(world(), world().find("beast"), place, 0);
        if (ticks_of_falling > 0) play(std::to_string(ticks_of_falling));
        creature().vitals.health = 0;
        play("3");
    }
    Vec3 dropped() {
        const auto pickups = world().registry.view<Pickup, Transform>();
        EXPECT_EQ(world().registry.view<Pickup>().size(), 1);
        for (const auto [entity, pickup, transform] : pickups.each()) return transform.now.position;
        return Vec3{infinity};
    }
    /// How far it lies from a place on the ground.
    float dropped_from(Vec3 place) { return glm::distance(dropped(), place); }
};

TEST_F(Drops, LieWhereTheEnemyFellIfThePlayerCanWalkThere) {
    wall({-10, -5.2f}, {10, -5});
    beast({0, 0, -10});
    begin();
    kill_at({3, 0, -8});
    EXPECT_LT(dropped_from({3, 0, -8}), 0.5f);
}

TEST_F(Drops, LieOnTheBrinkOfAVoidOrAPitOrAShaft) {
    level.object("Pit").floor({5, -30}, {15, -20}, -6);
    level.object("Shaft").floor({-15, -30}, {-5, -20}, -90);
    beast({0, 0, -10});
    for (const auto& [x, ticks] : {std::pair{0.0f, 0}, {0.0f, 40}, {10.0f, 90}, {-10.0f, 200}}) {
        begin();
        kill_at({x, 0, -21.5f}, ticks);
        EXPECT_LT(dropped_from({x, 0, -19.5f}), 0.7f) << x << " " << ticks;
        EXPECT_GT(dropped().z, -20.1f);
    }
}

TEST_F(Drops, ComeDownFromALedgeThatCannotBeClimbed) {
    wall({-2, -12}, {2, -8}, 4);
    beast({0, 4, -9});
    begin();
    kill_at({0, 4, -9});
    EXPECT_LT(dropped_from({0, 0, -7.5f}), 0.7f);
    EXPECT_GT(dropped().z, -8);
}

TEST_F(Drops, NeverHangWhereALiftWas) {
    level.object("lift")
        .at({0, 2, -6})
        .box({-1, -0.1f, -1}, {1, 0, 1})
        .property("entity", "lift")
        .property("rise", 3);
    beast({0, 2, -6});
    begin();
    play("5");
    kill_at({0, 2, -6});
    EXPECT_LT(dropped().y, 0.2f);
}

TEST_F(Drops, MadeInTheAirJoinThePlayerWhereTheyLand) {
    level.object("Below").floor({30, -5}, {40, 5}, -8);
    folder.write("actors.toml", "[player]\nslots = 1\nitems.herb = 1\n");
    for (const std::string drop : {"murk.drop('herb')", "murk.give('key')"}) {
        begin_with("murk.wait(0.1) murk.player().position = murk.vec(35, 0, 0) " + drop);
        play("15");
        EXPECT_LT(dropped_from({}), 1.1f) << drop;
        save_and_load();
        play("90");
        EXPECT_LT(dropped_from({35, -8, 0}), 1.1f) << drop;
        const Vec3 settled = dropped();
        put_player({});
        play("5");
        EXPECT_EQ(dropped(), settled);
    }
}

}  // namespace
}  // namespace murk::test
