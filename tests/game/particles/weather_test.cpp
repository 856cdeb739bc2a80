#include "game/spawning/spawning.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

/// A quad of rain or snow. The head is the middle of its lower edge.
struct SeenDrop {
    Vec3 head, tail, colour;
};

class Weather : public Theatre {
protected:
    /// Nothing else in these levels moves.
    std::vector<SeenDrop> drops() {
        session->draw(1, frame);
        const std::vector<Vertex>& all = frame.moving.mesh.vertices;
        std::vector<SeenDrop> seen;
        for (std::size_t i = 0; i < all.size(); i += 4) {
            seen.push_back({(all[i].position + all[i + 1].position) / 2.0f,
                            (all[i + 2].position + all[i + 3].position) / 2.0f,
                            to_vec3(all[i].colour)});
        }
        return seen;
    }

    /// Over a few moments.
    int count_in(const Aabb& box) {
        int count = 0;
        for (int moment = 0; moment < 4; ++moment) {
            play("7");
            for (const SeenDrop& drop : drops()) count += box.contains(drop.head) ? 1 : 0;
        }
        return count;
    }

    float light_in(const Aabb& box) {
        float sum = 0;
        for (const SeenDrop& drop : drops()) sum += box.contains(drop.head) ? drop.colour.g : 0;
        return sum;
    }

    Frame frame;
};

TEST_F(Weather, NoDropHasAnythingDrawnBetweenItAndTheSky) {
    const std::vector<Triangle> roof{{{-3, 3, -2}, {2, 4, -3}, {0, 3.5f, -9}},
                                     {{1, 1, -4}, {4, 0, -4}, {3, 5, -7}}};
    for (const Triangle& part : roof)
        level.object("Awning").property("collide", false).triangle(part.a, part.b, part.c);
    level.object("Field").floor({-40, -40}, {40, 40});
    const CollisionMesh referee{roof};
    for (const auto& [kind, speed] : {std::pair{"rain", 9.0f}, std::pair{"snow", 1.2f}}) {
        // A yaw of 90 degrees is along -X.
        game_toml =
            format_text("[weather]\n{} = 1\nwind = {}\nwind_direction = 90\n", kind, speed / 2);
        begin();
        const Vec3 skywards = glm::normalize(Vec3{0.5f, 1, 0});
        int over_roof = 0;
        for (int moment = 0; moment < 6; ++moment) {
            play("7");
            for (const SeenDrop& drop : drops()) {
                const Vec3 middle = (drop.head + drop.tail) / 2.0f;
                ASSERT_GT(middle.y, -0.01f) << kind;
                // A splash, which rises 9 cm, may leap in under an edge. A streak's middle is
                // higher.
                const bool is_splash = kind == std::string{"rain"} && middle.y < 0.09f;
                ASSERT_TRUE(is_splash || !referee.blocks({middle, skywards, 50})) << kind;
                over_roof += referee.blocks({middle, -skywards, 50}) ? 1 : 0;
                if (glm::distance(drop.head, drop.tail) < 0.3f || drop.head.z < -5) continue;
                EXPECT_GT(glm::dot(glm::normalize(drop.tail - drop.head), skywards), 0.99f);
            }
        }
        EXPECT_GT(over_roof, 20) << kind;
    }
}

TEST_F(Weather, FromIndoorsItFallsOnlyOutside) {
    level.object("Shed").room({-3, 0, -4}, {3, 3, 3});
    game_toml = "[weather]\nrain = 1\nsnow = 1\nwind = 6\nwind_direction = 170\n";
    begin();
    EXPECT_EQ(count_in({{-3, 0, -4}, {3, 2.95f, 3}}), 0);
    EXPECT_GT(count_in({{-3, 0, -12}, {3, 3, -4}}), 200);
}

TEST_F(Weather, UnseenWallsAndShaftsOfLightAreNoRoofsButGlassIs) {
    level.material("Shaft").property("blend", "add");
    level.material("Glass").property("blend", "average");
    level.object("Lid").property("visible", false).floor({-6, -8}, {-2, -3}, 4);
    level.object("Shaft").material("Shaft").floor({-2, -8}, {1, -3}, 4);
    level.object("Skylight").material("Glass").floor({1, -8}, {6, -3}, 4);
    game_toml = "[weather]\nrain = 1\n";
    begin();
    EXPECT_GT(count_in({{-6, 0, -8}, {-2, 3.9f, -3}}), 20);
    EXPECT_GT(count_in({{-2, 0, -8}, {1, 3.9f, -3}}), 20);
    EXPECT_EQ(count_in({{1.1f, 0, -7.9f}, {5.9f, 3.9f, -3.1f}}), 0);
}

TEST_F(Weather, RoofsThatComeAndGoOrMoveAreFollowed) {
    level.object("Tent").property("when", "pitched").floor({-4, -8}, {0, -3}, 3);
    // This is out of view, so its own corners are not in the frame.
    level.object("Hatch").property("entity", "door").box({0, 30, -8}, {4, 30.1f, -3});
    game_toml = "[weather]\nrain = 1\n";
    begin_with("murk.wait(1) murk.flags.pitched = true murk.find('Hatch'):remove()");
    const Aabb left{{-3.9f, 0, -7.9f}, {-0.1f, 2.9f, -3.1f}},
        right{{0.1f, 0, -7.9f}, {3.9f, 2.9f, -3.1f}};
    EXPECT_GT(count_in(left), 20);
    EXPECT_EQ(count_in(right), 0);
    play("10");
    EXPECT_EQ(count_in(left), 0);
    EXPECT_GT(count_in(right), 20);
}

TEST_F(Weather, RainSplashesWhereItLandsUnlessFlashingIsUnwanted) {
    level.object("Table").floor({-2, -5}, {2, -2}, 1);
    for (const bool is_calm : {false, true}) {
        game_toml = format_text("[weather]\nrain = 1\n[look]\nless_flashing = {}\n", is_calm);
        begin();
        play("5");
        int on_table = 0;
        for (const SeenDrop& drop : drops()) {
            if (glm::distance(drop.head, drop.tail) > 0.2f) continue;
            EXPECT_LT(drop.head.y - (drop.head.y > 0.5f ? 1 : 0), 0.15f);
            on_table += drop.head.y > 0.5f ? 1 : 0;
        }
        EXPECT_EQ(on_table > 10, !is_calm);
        EXPECT_EQ(on_table == 0, is_calm);
    }
}

TEST_F(Weather, LampsAndTorchesShowItButNotThroughWalls) {
    level.object("Lamp").at({-1, 2, -5}).light("point", 5000);
    level.object("Wall").box({0, 0, -30}, {0.2f, 12, -2});
    game_toml = "[weather]\nrain = 1\n[bake]\nambient = '#000000'\n";
    begin();
    const Aabb beside_lamp{{-3, 0, -7}, {0, 4, -3}}, behind_wall{{0.3f, 0, -7}, {3, 4, -3}};
    EXPECT_GT(light_in(beside_lamp), 500);
    EXPECT_EQ(light_in(behind_wall), 0);
    const Entity torch =
        spawn_entity(world(), "light", {1.5f, 1.6f, -1}, {{"cone", 50.0}, {"power", 800.0}});
    const Placement aim{{1.5f, 1.6f, -1}, look_rotation(0)};
    world().registry.get<Transform>(torch) = {aim, aim};
    EXPECT_GT(light_in(behind_wall), 200);
}

TEST_F(Weather, IsSetByScriptsAndIsTheSameAfterASaveWhateverWasDrawnBefore) {
    begin_with("murk.wait(0.1) murk.set('weather.rain', 0.5) murk.set('weather.wind', 3)");
    EXPECT_THAT(drops(), testing::IsEmpty());
    for (int i = 0; i < 6; ++i) {
        play("10 forward look=5,0");
        drops();
    }
    play("60");
    const std::vector<SeenDrop> before = drops();
    save_and_load();
    const std::vector<SeenDrop> after = drops();
    ASSERT_GT(before.size(), 100);
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t i = 0; i < after.size(); ++i)
        ASSERT_LT(glm::distance(after[i].head, before[i].head), 1e-3f);
    world().settings.weather.rain = 1;
    EXPECT_NEAR(static_cast<double>(drops().size()) / after.size(), 2, 0.35);
}

TEST_F(Weather, ReachesThePlayerUnderADistantFixedCamera) {
    level.object("Far").at({0, 2, 40}).camera(12);
    level.object("Zone").property("zone", "Far").box({-9, 0, -9}, {9, 3, 9});
    game_toml = "[weather]\nrain = 1\n";
    begin();
    const std::size_t wet = drops().size();
    world().settings.weather.rain = 0;
    EXPECT_GT(wet, drops().size() + 200);
}

TEST_F(Weather, LessFlashingSlowsAScriptsLightningAndShake) {
    for (const bool is_calm : {false, true}) {
        game_toml = format_text("[look]\nfog_colour = '#000'\nless_flashing = {}\n", is_calm);
        begin_with(R"(murk.wait(0.1) murk.shake(10, 1)
            for i = 1, 11 do
                murk.set('look.fog_colour', i % 2 == 1 and '#fff' or '#000')
                murk.set('look.sky', i % 2 == 0)
                murk.wait(0.1)
            end)");
        int steepest = 0, switches = 0;
        float widest = 0;
        drops();
        for (int tick = 0; tick < 210; ++tick) {
            const LookSettings before = frame.look;
            play("1");
            drops();
            steepest = std::max(steepest, std::abs(frame.look.fog_colour.r - before.fog_colour.r));
            switches += frame.look.sky != before.sky ? 1 : 0;
            widest = std::max(widest, std::abs(yaw_of(frame.view.forward())));
        }
        EXPECT_EQ(steepest, is_calm ? 2 : 255);
        EXPECT_EQ(switches <= 3, is_calm);
        EXPECT_EQ(widest <= 3.1f, is_calm);
        EXPECT_EQ(frame.look.fog_colour.r, 255);
        EXPECT_FALSE(frame.look.sky);
    }
}

}  // namespace
}  // namespace murk::test
