#include "game/enemy/lair.hpp"
#include "game/mechanism/door.hpp"
#include "game/movement/scripted_moves.hpp"
#include "game/navigation/routes.hpp"

namespace murk::test {
namespace {

float length_of(Vec3 from, const Route& route) {
    float length = 0;
    for (const Vec3& corner : route.corners)
        length += glm::distance(std::exchange(from, corner), corner);
    return length;
}

bool crosses(const Aabb& box, Vec3 from, Vec3 to) {
    const int samples = static_cast<int>(glm::distance(from, to) / 0.05f) + 1;
    for (int i = 0; i <= samples; ++i) {
        const Vec3 point = glm::mix(from, to, static_cast<float>(i) / static_cast<float>(samples));
        if (box.contains({point.x, 1, point.z})) return true;
    }
    return false;
}

/// The shortest way round boxes turns only at their corners, so all those ways are tried.
float shortest_round(const std::vector<Aabb>& boxes, float margin, Vec3 from, Vec3 to) {
    std::vector<Vec3> points{from, to};
    for (const Aabb& box : boxes) {
        const Aabb wide = box.grown(Vec3{margin + 0.01f});
        for (const float x : {wide.min.x, wide.max.x})
            points.insert(points.end(), {{x, 0, wide.min.z}, {x, 0, wide.max.z}});
    }
    std::vector<float> cost(points.size(), infinity);
    std::vector<bool> done(points.size());
    cost[0] = 0;
    for (std::size_t here = 0; here != 1;) {
        done[here] = true;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const float total = cost[here] + glm::distance(points[here], points[i]);
            if (total < cost[i] && std::ranges::none_of(boxes, [&](const Aabb& box) {
                    return crosses(box.grown(Vec3{margin}), points[here], points[i]);
                }))
                cost[i] = total;
        }
        here = 1;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!done[i] && cost[i] < cost[here]) here = i;
        }
    }
    return cost[1];
}

class Paths : public Lair {
protected:
    Route route(Vec3 from, Vec3 to, float radius = 0.35f) {
        return find_route(world(), from, to, radius, 100'000).value_or(Route{});
    }
};

TEST_F(Paths, AreAsShortAsBruteForceFindsAndKeepOffWalls) {
    Random random{7};
    std::vector<Aabb> boxes;
    for (int i = 0; i < 16; ++i) {
        const Vec2 middle = Vec2{IVec2{i % 4, i / 4}} * 8.0f - 12.0f;
        const Vec2 low = middle - Vec2{random.between(0.3f, 3), random.between(0.3f, 3)};
        const Vec2 high = middle + Vec2{random.between(0.3f, 3), random.between(0.3f, 3)};
        wall(low, high);
        boxes.push_back({{low.x, 0, low.y}, {high.x, 3, high.y}});
    }
    actors("");
    beast({18, 0, 18});
    begin();
    const auto open_place = [&] {
        for (;;) {
            const Vec3 point{random.between(-18, 18), 0, random.between(-18, 18)};
            if (std::ranges::all_of(boxes,
                                    [&](const Aabb& box) { return box.distance(point) > 0.8f; }))
                return point;
        }
    };
    for (int trial = 0; trial < 30; ++trial) {
        const Vec3 from = open_place(), to = open_place();
        const Route found = route(from, to);
        ASSERT_TRUE(found.arrives) << trial;
        EXPECT_NEAR(length_of(from, found) / shortest_round(boxes, 0.35f, from, to), 1, 0.05)
            << trial;
        Vec3 last = from;
        for (const Vec3& corner : found.corners) {
            for (const Aabb& box : boxes)
                EXPECT_FALSE(crosses(box.grown(Vec3{0.1f}), last, corner)) << trial;
            last = corner;
        }
    }
}

TEST_F(Paths, GoRoundAShutDoorAndThroughAnOpenOne) {
    wall({-20, -5.2f}, {-0.5f, -5});
    wall({0.5f, -5.2f}, {12, -5});
    level.object("door")
        .at({-0.5f, 0, -5.1f})
        .box({0, 0, -0.02f}, {1, 2.5f, 0.02f})
        .property("entity", "door");
    actors("");
    beast({0, 0, -10}, 0);
    begin();
    EXPECT_NEAR(length_of({}, route({}, {0, 0, -10})), 2 * std::hypot(12.35, 4.9) + 0.4, 0.7);
    world().registry.get<Door>(world().find("door")).open = true;
    play("60");
    EXPECT_NEAR(length_of({}, route({}, {0, 0, -10})), 10, 0.1);
}

TEST_F(Paths, FindADoorwayAtAnyPlaceAndAngle) {
    Random random{5};
    std::vector<Placement> doorways;
    for (int i = 0; i < 25; ++i) {
        const Vec3 middle = Vec3{i % 5 - 2, 0, i / 5 - 2} * 7.0f +
                            Vec3{random.between(1, 3), 0, random.between(1, 3)};
        const Placement place = doorways.emplace_back(
            Placement{middle, look_rotation(i % 2 == 0 ? 0 : random.between(0, 180))});
        const auto part = [&](const char* name) -> GltfObject& {
            return level.object(name + std::to_string(i))
                .at(place.position)
                .rotated(place.rotation);
        };
        part("wall").box({-2, 0, -0.1f}, {-0.55f, 3, 0.1f}).box({0.55f, 0, -0.1f}, {2, 3, 0.1f});
        part("door")
            .box({-0.55f, 0, 0}, {0.55f, 2, 0.02f})
            .property("entity", "door")
            .property("open", i % 3 != 0);
    }
    actors("");
    beast({19, 0, 19});
    begin();
    for (int i = 0; i < 25; ++i) {
        const Vec3 from = doorways[i].to_world({0, 0, 1}), to = doorways[i].to_world({0, 0, -1});
        const Route found = route(from, to);
        EXPECT_TRUE(found.arrives) << i;
        EXPECT_EQ(length_of(from, found) < 2.3f, i % 3 != 0) << i;
    }
}

TEST_F(Paths, SuitEachSizeOfEnemy) {
    wall({-20, -5.2f}, {-0.6f, -5});
    wall({0.6f, -5.2f}, {20, -5});
    actors("[giant]\nradius = 1\n");
    beast({0, 0, -10}, 0);
    begin();
    EXPECT_TRUE(route({}, {0, 0, -10}).arrives);
    const Route giants = route({}, {0, 0, -10}, 1);
    EXPECT_FALSE(giants.arrives);
    ASSERT_FALSE(giants.corners.empty());
    EXPECT_NEAR(giants.corners.back().z, -4.1, 0.6);
}

TEST_F(Paths, LeadShortAndTallEnemiesUpStairsToTheFloorAbove) {
    level.object("Balcony").box({-4, 2.8f, -8}, {8, 3, -4});
    GltfObject& stairs = level.object("Stairs");
    for (int i = 0; i < 12; ++i) {
        const float z = 0.2f - 0.35f * static_cast<float>(i);
        stairs.box({6, 0, z - 0.35f}, {8, 0.25f * static_cast<float>(i + 1), z});
    }
    actors("memory = 60\n");
    beast({0, 0, -6});
    beast({-2, 0, -6}, 180, "crawler").property("height", 0.4);
    begin();
    for (const char* name : {"beast", "crawler"}) {
        put_player({0, 3, -6});
        EnemyRef chaser = creature(name);
        alert_enemy(chaser);
        EXPECT_TRUE(until([&] { return creature(name).enemy.state == EnemyState::Attack; }, 900))
            << name;
        EXPECT_NEAR(creature(name).feet().y, 3, 0.05) << name;
    }
}

TEST_F(Paths, CrossABoxRoom) {
    folder.write(
        "levels/hall.room",
        "camera 0 0 0 0 2 12 60 a\ntrigger -9 0 -9 9 3 9 a\nbbox -3 0 -2.2 3 3 -2\nspawn 0 0 0\n"
        "entity enemy beast 0 0 -4 actor=beast\n");
    actors("");
    content.emplace(bake());
    session.emplace(*content, Start{.level = "hall"});
    EXPECT_NEAR(length_of({}, route({}, {0, 0, -4})),
                std::hypot(3.3, 1.7) + 0.8 + std::hypot(3.3, 1.5), 0.6);
}

TEST_F(Paths, AreNotBakedForAGameWithNoEnemies) {
    EXPECT_FALSE(bake().pack().has(navigation_entry("main")));
    actors("");
    EXPECT_TRUE(bake().pack().has(navigation_entry("main")));
}

TEST_F(Paths, AreRefusedIfDamaged) {
    const NavPolygon good{{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}}, {{0}}};
    const auto with = [](const NavPolygon& polygon) { return Navigation{{{{}, {polygon}}}}; };
    EXPECT_NO_THROW(validate(with(good)));
    std::array<NavPolygon, 4> bad{good, good, good, good};
    bad[0].links[0].to = 1;
    bad[1].door = 0;
    bad[2].triangles[0].a.x = 1e6f;
    bad[3].links[0].left.y = infinity;
    for (const NavPolygon& polygon : bad) EXPECT_THROW(validate(with(polygon)), BadData);
}

TEST_F(Paths, FollowAPropThatAScriptMovesRemovesOrSpawns) {
    wall({-20, -5.2f}, {-1, -5});
    wall({1, -5.2f}, {20, -5});
    level.object("crate")
        .at({0, 0, -5.1f})
        .box({-1, 0, -0.5f}, {1, 1, 0.5f})
        .property("entity", "prop")
        .property("solid", true);
    actors("memory = 60\n");
    beast({0, 0, -10}, 0);
    begin_with(R"(local crate, beast = murk.find("crate"), murk.find("beast")
        local function look() print(murk.path(beast, murk.player()) ~= nil) end
        look()
        crate.position = murk.vec(8, 0, 0) look()
        crate.position = murk.vec(0, 0, -5.1) look()
        crate:remove() look()
        local pillar = murk.spawn("prop", murk.vec(0, 0, -5.1), { radius = 0.8, height = 2 }) look()
        beast:wake()
        murk.wait(5)
        pillar:remove())");
    EXPECT_EQ(log(), "false\ntrue\nfalse\ntrue\nfalse\n");
    play("290");
    EXPECT_LT(creature().feet().z, -5.2f);
    EXPECT_TRUE(until_state("attack", 300));
}

TEST_F(Paths, RoundPropsAreAsShortAsBruteForceFindsAndForgetWhereThoseWere) {
    const Aabb own{{-1.5f, 0, -0.8f}, {1.5f, 2, 0.8f}};
    for (int i = 0; i < 9; ++i) {
        level.object("crate" + std::to_string(i))
            .at({4 * i - 16, 0, 15})
            .box(own.min, own.max)
            .property("entity", "prop")
            .property("solid", true);
    }
    actors("sight = 0\n");
    beast({18, 0, 18});
    begin();
    Random random{3};
    std::vector<Aabb> boxes(9);
    const auto scatter = [&] {
        for (int i = 8; i >= 0; --i) {
            play("1");
            const Vec3 place = Vec3{i % 3 - 1, 0, i / 3 - 1} * 7.0f +
                               Vec3{random.between(-1, 1), 0, random.between(-1, 1)};
            place_entity(world(), world().find("crate" + std::to_string(i)), place);
            boxes[i] = {own.min + place, own.max + place};
        }
    };
    Vec3 from, to;
    for (int trial = 0; trial < 12; ++trial) {
        scatter();
        from = {random.between(-9, 9), 0, -12};
        to = {random.between(-9, 9), 0, 12};
        const Route found = route(from, to);
        ASSERT_TRUE(found.arrives) << trial;
        EXPECT_NEAR(length_of(from, found) / shortest_round(boxes, 0.35f, from, to), 1, 0.03);
        Vec3 last = from;
        for (const Vec3& corner : found.corners) {
            for (const Aabb& box : boxes)
                EXPECT_FALSE(crosses(box.grown(Vec3{0.25f}), last, corner)) << trial;
            last = corner;
        }
    }
    const std::vector<Vec3> before = route(from, to).corners;
    save_and_load();
    EXPECT_EQ(route(from, to).corners, before);
}

TEST_F(Paths, PassUnderAHangingPropAndOverAFlatOne) {
    level.object("beam").at({0, 2.5f, -3}).box({-9, 0, -1}, {9, 1, 1});
    level.object("mat").at({0, 0, -6}).box({-9, 0, -1}, {9, 0.1f, 1});
    for (const char* name : {"beam", "mat"})
        level.object(name).property("entity", "prop").property("solid", true);
    actors("");
    beast({0, 0, -10}, 0);
    begin();
    EXPECT_NEAR(length_of({}, route({}, {0, 0, -10})), 10, 0.05);
}

}  // namespace
}  // namespace murk::test
