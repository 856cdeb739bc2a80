// Random walkers, watched by geometry that shares no code with the engine's.
#include "collide/bounce.hpp"
#include "collide/scene.hpp"
#include "collide/traverse.hpp"
#include "import/gltf/gltf.hpp"
#include "referee/referee.hpp"
#include "support/files.hpp"

namespace murk::test {
namespace {

const MoveSettings walker_settings;

Vec3 centre_of(const Mover& mover) {
    return mover.position + up * walker_settings.radii.y;
}

/// A heading along which there is room for 0.3 m, but the mover cannot get 0.15 m from its place.
std::optional<float> stuck_heading(const Mover& mover, const CollisionWorld& world,
                                   const Referee& referee) {
    for (int way = 0; way < 8; ++way) {
        const float yaw = way * 45.0f + 10;
        Mover trial{mover.position, {}, mover.owner, mover.grounded, mover.ground, mover.foothold};
        const auto gone = [&] { return glm::distance(trial.position, mover.position) > 0.15f; };
        for (int tick = 0; tick < 30 && !gone(); ++tick) {
            trial = move(trial, heading(yaw), walker_settings, world);
        }
        const Vec3 step = look_direction(yaw) * 0.3f;
        if (!gone() && referee.has_room(centre_of(mover), step, walker_settings.skin)) return yaw;
    }
    return {};
}

Mover random_start(const Soup& level, const Referee& referee, Random& random) {
    for (;;) {
        const Triangle& triangle = level[random.below(static_cast<std::uint32_t>(level.size()))];
        Mover mover{triangle.centre() + up * 0.2f};
        const bool is_floor = normalize_or(triangle.cross(), -up).y > 0.7f;
        if (is_floor && !referee.overlaps(centre_of(mover), 0.01f)) return mover;
    }
}

testing::Message describe(int tick, const Mover& mover) {
    const Vec3 at = mover.position;
    return testing::Message() << "tick " << tick << " at " << at.x << ", " << at.y << ", " << at.z;
}

void expect_a_million_sound_ticks(const Soup& level, std::uint64_t seed) {
    const Scene scene{level};
    const Referee referee{level, walker_settings.radii};
    const float bottom = CollisionMesh{level}.bounds().min.y;
    Random random{seed};
    Mover mover;
    float yaw = 0, speed = 0, turning = 0;
    int grounded = 0, bumps = 0, hanging = 0, halted = 0;
    for (int tick = 0; tick < 1'000'000; ++tick) {
        if (tick % 1000 == 0 || mover.position.y < bottom - 2) {
            mover = random_start(level, referee, random);
        }
        if (random.below(50) == 0) {
            yaw = random.between(0, 360);
            speed = std::array{0.0f, 1.0f, 3.0f, 3.0f, 6.0f, 6.0f}[random.below(6)];
            turning = random.below(3) == 0 ? random.between(-4, 4) : 0;
        }
        yaw += turning;
        const Mover before = mover;
        const MoveCommand command{heading(yaw, speed).velocity, random.below(120) == 0};
        mover = move(mover, command, walker_settings, scene.world);

        ASSERT_LT(glm::length(horizontal(mover.position - before.position)), 0.35)
            << describe(tick, before);
        ASSERT_FALSE(referee.crosses(centre_of(before), centre_of(mover)))
            << describe(tick, before);
        ASSERT_FALSE(referee.overlaps(centre_of(mover))) << describe(tick, mover);
        const bool still = glm::distance(mover.position, before.position) < 0.001f;
        hanging = still && !mover.grounded ? hanging + 1 : 0;
        halted = still && speed > 0 ? halted + 1 : 0;
        ASSERT_LT(hanging, 15) << "hangs in the air, " << describe(tick, mover);
        if (halted == 10 || tick % 500 == 499) {
            ASSERT_EQ(stuck_heading(mover, scene.world, referee), std::nullopt)
                << describe(tick, mover);
        }
        grounded += mover.grounded ? 1 : 0;
        bumps += mover.bump ? 1 : 0;
    }
    EXPECT_GT(grounded, 400'000);
    EXPECT_GT(bumps, 20'000);
}

/// Jagged ground in a pen, strewn with tumbled boxes, blades and slivers.
Soup nasty_level(Random& random) {
    constexpr int side = 24;
    std::vector<Vec3> grid;
    for (int z = 0; z <= side; ++z) {
        for (int x = 0; x <= side; ++x) {
            const float height = random.unit() * random.unit() * x * 0.15f;
            grid.push_back(Vec3{x - side / 2.0f, height, z - side / 2.0f} +
                           horizontal(random_point(random, 0.4f)));
        }
    }
    Soup level = placed(random_soup(random, 500, 11), {up * 4.0f});
    for (int z = 0; z < side; ++z) {
        for (int at = z * (side + 1); at < z * (side + 1) + side; ++at) {
            add_quad(level, grid[at], grid[at + side + 1], grid[at + side + 2], grid[at + 1]);
        }
    }
    for (int i = 0; i < 90; ++i) {
        const Vec3 half = glm::abs(random_point(random, 0.9f));
        const Quat turn = look_rotation(random.between(0, 360), i % 2 ? random.between(0, 90) : 0);
        const Vec3 place = horizontal(random_point(random, 11)) + up * (i % 3 ? 0.0f : 2.0f);
        const Soup box = placed(box_soup(-half, half), {place, turn});
        level.insert(level.end(), box.begin(), box.end());
    }
    add_box(level, {-11, -1, -11}, {11, 9, 11});
    return level;
}

Soup corpus_level(const char* name) {
    Problems problems;
    return world_triangles(read_gltf(corpus_folder() / name, problems));
}

TEST(Walkers, NeverCrossOrStickInANastyLevel) {
    Random random{21};
    expect_a_million_sound_ticks(nasty_level(random), 22);
}

/// Ladders at random, of which some lean, stand free or run through the scenery.
std::vector<OrientedBox> random_ladders(Random& random) {
    std::vector<OrientedBox> ladders;
    for (int i = 0; i < 60; ++i) {
        const Vec3 place = horizontal(random_point(random, 10.5f));
        const float yaw = random.between(0, 360), lean = i % 3 ? 0 : random.between(-20, 20);
        ladders.push_back({{place, look_rotation(yaw, lean)},
                           {{-0.4f, 0, -0.05f}, {0.4f, random.between(2, 7), 0.05f}}});
    }
    return ladders;
}

TEST(Walkers, NeverCrossOrStickWhileCrouchingClimbingAndSwimming) {
    Random random{31};
    const Soup level = nasty_level(random);
    const Scene scene{level};
    const std::vector<OrientedBox> ladders = random_ladders(random);
    const std::array waters{OrientedBox{{}, {{-11, -1, -11}, {0, 3, 2}}}};
    const TraverseSettings settings{.crouch_height = 0.9f, .ladders = ladders, .waters = waters};
    const Referee tall{level, settings.body(false).radii}, low{level, settings.body(true).radii};
    const auto middle = [&](const Mover& of, const Posture& posture) {
        return of.position + up * settings.body(posture.crouched).radii.y;
    };
    Mover mover;
    Posture posture;
    TraverseCommand command;
    std::array<int, 4> ticks_in{};
    int hanging = 0, mantling = 0, kept_low = 0;
    for (int tick = 0; tick < 400'000; ++tick) {
        if (tick % 1000 == 0) {
            mover = random_start(level, tall, random);
            posture = {};
        }
        if (random.below(60) == 0) {
            const float yaw = random.between(0, 360);
            command = {heading(yaw, std::array{0.0f, 3.0f, 3.0f, 6.0f}[random.below(4)]),
                       random.below(3) == 0, random.below(4) == 0, random.between(-70, 70)};
        }
        command.walk.jump = random.below(200) == 0;
        const Mover before = mover;
        const Vec3 from = middle(mover, posture);
        const Stance stance = posture.stance;
        traverse(mover, posture, command, settings, scene.world);

        const Referee& referee = posture.crouched ? low : tall;
        const Vec3 to = middle(mover, posture);
        ASSERT_LT(glm::length(horizontal(to - from)), 0.35) << describe(tick, before);
        ASSERT_FALSE(tall.crosses(from, to)) << describe(tick, before);
        ASSERT_FALSE(referee.overlaps(to)) << describe(tick, mover);
        const bool still = glm::distance(mover.position, before.position) < 0.001f;
        hanging = still && !mover.grounded && posture.stance == Stance::Walking ? hanging + 1 : 0;
        mantling = posture.stance == Stance::Mantling ? mantling + 1 : 0;
        ASSERT_LT(hanging, 15) << "hangs in the air, " << describe(tick, mover);
        ASSERT_LT(mantling, 90) << "never gets over the edge, " << describe(tick, mover);
        const bool walks = stance == Stance::Walking && posture.stance == Stance::Walking;
        if (posture.crouched && !command.crouch && still && walks) {
            ++kept_low;
            ASSERT_TRUE(tall.overlaps(centre_of(mover), 0.015f))
                << "could stand, " << describe(tick, mover);
        }
        ++ticks_in.at(static_cast<std::size_t>(posture.stance));
    }
    for (const int ticks : ticks_in) EXPECT_GT(ticks, 2000);
    EXPECT_GT(kept_low, 200);
}

TEST(Walkers, ThrowThingsThatNeverCrossAndAlwaysComeToRest) {
    Random random{41};
    const Soup level = nasty_level(random);
    const Scene scene{level};
    const Aabb pen{{-11, -1, -11}, {11, 9, 11}};
    const Referee room{level, walker_settings.radii};
    for (const Vec3& radii : {Vec3{0.03f}, Vec3{0.04f, 0.15f, 0.04f}, Vec3{0.3f, 0.02f, 0.3f}}) {
        const Referee referee{level, radii};
        for (int thrown = 0; thrown < 150; ++thrown) {
            Bouncer body{centre_of(random_start(level, room, random))};
            if (!pen.contains(body.centre)) continue;
            body.velocity = random_point(random, thrown % 10 == 0 ? 100 : 8);
            for (int tick = 0; !body.is_at_rest(); ++tick) {
                const Vec3 from = body.centre;
                body = bounce(body, {.radii = radii}, scene.world);
                const auto where = describe(tick, {body.centre});
                ASSERT_LT(tick, 20 * 60) << "never rests, " << where;
                ASSERT_FALSE(referee.overlaps(body.centre)) << where;
                ASSERT_TRUE(pen.contains(body.centre)) << where;
                // A rebound bends the path, and the chord of a long one may cut a corner.
                if (body.touched != no_owner && glm::distance(from, body.centre) > radii.y)
                    continue;
                ASSERT_FALSE(referee.crosses(from, body.centre)) << where;
            }
        }
    }
}

TEST(Walkers, NeverCrossOrStickInAnArena) {
    SKIP_WITHOUT_CORPUS();
    expect_a_million_sound_ticks(corpus_level("gltf/level_zdm2/zdm2.glb"), 23);
}

TEST(Walkers, NeverCrossOrStickInAnOutdoorLevel) {
    SKIP_WITHOUT_CORPUS();
    expect_a_million_sound_ticks(corpus_level("gltf/level_dive/level.glb"), 24);
}

}  // namespace
}  // namespace murk::test
