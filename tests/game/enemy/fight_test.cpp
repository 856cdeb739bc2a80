#include "game/enemy/lair.hpp"
#include "game/spawning/spawning.hpp"

namespace murk::test {
namespace {

class EnemyFight : public Lair {
protected:
    void hit(float damage) {
        strike(world(), {.target = creature().entity, .source = world().player, .damage = damage});
    }
    int count_of_kind(std::string_view kind) {
        int count = 0;
        for (const auto [entity, identity] : world().registry.view<Identity>().each())
            count += identity.kind == kind;
        return count;
    }
};

TEST_F(EnemyFight, ABlowLandsAfterItsWindUpAndAnOwnPropertyWins) {
    actors("[beast.attacks.claw]\nwind_up = 1\ndamage = 12\npoison = 5\n");
    beast({0, 0, -4}).property("attacks.claw.damage", 25);
    begin();
    ASSERT_TRUE(until_state("attack", 200));
    // A blow is queued in one tick and lands in the next.
    EXPECT_EQ(until([&] { return health() < 1000; }, 100), 61);
    EXPECT_EQ(health(), 975);
    EXPECT_GT(world().progress.character.poisoned, 0);
}

TEST_F(EnemyFight, AWindUpCanBeDodgedBackwardsOrAside) {
    actors("[beast.attacks.claw]\nwind_up = 1\narc = 40\n");
    beast({0, 0, -4});
    begin();
    for (const char* dodge : {"40 back\n25", "40\n25 left"}) {
        ASSERT_TRUE(until_state("attack", 300));
        play(dodge);
        ASSERT_TRUE(until_state("chase", 100));
        EXPECT_EQ(health(), 1000) << dodge;
    }
    ASSERT_TRUE(until_state("attack", 300));
    play("65");
    EXPECT_LT(health(), 1000) << "standing still";
}

TEST_F(EnemyFight, ALungeCoversItsDistanceAndACoolDownIsKept) {
    actors("[beast.attacks.leap]\nlunge = 2\nrange = 9\nrecovery = 0.5\ncool_down = 3\n");
    beast({0, 0, -8});
    begin();
    ASSERT_TRUE(until_state("attack", 100));
    ASSERT_TRUE(until_state("chase", 100));
    EXPECT_NEAR(creature().feet().z, -6, 0.05);
    EXPECT_EQ(until_state("attack", 400), 180);
}

TEST_F(EnemyFight, AGrabHoldsUntilThePlayerStrugglesFree) {
    actors("attacks.hug = { kind = 'grab', damage = 1, hold_damage = 7, presses = 3 }\n");
    beast({0, 0, -3});
    begin();
    ASSERT_TRUE(until_state("hold", 300));
    play("130");
    EXPECT_EQ(health(), 1000 - 1 - 2 * 7);
    play("1 use\n1\n1 use\n1\n1 use\n2");
    EXPECT_EQ(state(), "stagger");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(EnemyFight, AShotFliesAtItsSpeed) {
    actors("attacks.spit = { kind = 'shoot', wind_up = 0.5, projectile_speed = 6 }\n");
    beast({0, 0, -7});
    begin();
    ASSERT_TRUE(until_state("attack", 100));
    EXPECT_NEAR(until([&] { return health() < 1000; }, 200).value_or(0), 30 + 60 * 6.25 / 6, 3);
}

TEST_F(EnemyFight, ABossIsNotStunLockedAndShowsItsGauge) {
    actors("boss = true\nhealth = 5000\npoise = 10\n");
    beast({0, 0, -1.2f});
    begin();
    EXPECT_FALSE(creature().vitals.shows_gauge);
    hit(9);
    play("1");
    EXPECT_EQ(state(), "alert");
    EXPECT_TRUE(creature().vitals.shows_gauge);
    int staggered = 0;
    for (int i = 0; i < 30; ++i) {
        hit(10);
        play("10");
        staggered += state() == "stagger";
    }
    EXPECT_EQ(staggered, 3);  // half a second
    EXPECT_LT(health(), 1000);
}

TEST_F(EnemyFight, TheDeadDropThingsByChanceAndBlockNobody) {
    folder.write("items.toml", "[fang]\nname = 'Fang'\n");
    actors("experience = 1\ndormant = true\nwake_within = 0\ndrops.fang.chance = 0.25\n");
    constexpr int beasts = 200;
    for (int i = 0; i < beasts; ++i)
        beast(Vec3{IVec2{i % 14, 0}, -2 - i / 14}, 0, std::to_string(i));
    begin();
    for (int i = 0; i < beasts; ++i)
        strike(world(), {.target = creature(std::to_string(i)).entity, .damage = 99});
    play("2");
    const int dropped = count_of_kind("pickup");
    EXPECT_NEAR(dropped, beasts * 0.25, 3 * std::sqrt(beasts * 0.25 * 0.75));
    EXPECT_EQ(world().progress.character.experience, beasts);
    play("90 forward");
    EXPECT_LT(feet().z, -4);
    EXPECT_EQ(count_of_kind("pickup"), dropped);
    EXPECT_EQ(state("0"), "dead");
}

TEST_F(EnemyFight, InAFullLevelADropWaitsForRoom) {
    folder.write("items.toml", "[fang]\nname = 'Fang'\n");
    actors("drops.fang = 1\n");
    beast({0, 0, -3});
    begin();
    Entity last = no_entity;
    for (int held = count_of_kind("spawn") + 2; held < 20'000; ++held)
        last = spawn_placed(world(), {.kind = "marker"});
    world().events.clear();
    hit(99);
    play("3");
    EXPECT_EQ(state(), "dead");
    EXPECT_EQ(count_of_kind("pickup"), 0);
    remove_entity(world(), last);
    play("2");
    EXPECT_EQ(count_of_kind("pickup"), 1);
}

TEST_F(EnemyFight, MistakesInItsTableAreErrors) {
    for (const auto& [rules, message] :
         {std::pair{"attacks.bite.windup = 1", "did you mean 'attacks.bite.wind_up'?"},
          {"attacks.bite.presses = 4", "add kind = \"grab\""},
          {"drops.fang = 1", "nothing in items.toml is called 'fang'"},
          {"model = 'puppet'\nclips.die = 'wav'", "'wave'"}}) {
        actors(rules);
        const char* wanted = message;
        EXPECT_THAT([&] { (void)bake(); }, testing::ThrowsMessage<std::runtime_error>(AllOf(
                                               HasSubstr("actors.toml:"), HasSubstr(wanted))));
    }
}

TEST_F(EnemyFight, MistakesOnItsObjectAreErrors) {
    actors("model = 'puppet'\n");
    level.object("post").property("entity", "marker");
    beast({0, 0, -5})
        .property("patrol", "posts")
        .property("attacks.bite.damge", 1)
        .property("clips.die", "wav");
    EXPECT_THAT([&] { (void)bake(); }, testing::ThrowsMessage<std::runtime_error>(AllOf(
                                           HasSubstr("did you mean 'post'?"), HasSubstr("'wave'"),
                                           HasSubstr("did you mean 'attacks.bite.damage'?"))));
}

}  // namespace
}  // namespace murk::test
