// Random walkers, watched by geometry that shares no code with the engine's.
#include "collide/scene.hpp"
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
