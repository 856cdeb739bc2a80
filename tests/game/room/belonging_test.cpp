// The bounced light on what moves in a room, and the shadows of props and doors.
#include "game/figure/light_probe.hpp"
#include "room_ground.hpp"

namespace murk::test {
namespace {

class PlatedRoom : public RoomGround {
protected:
    PlatedRoom() {
        add_only_camera();
        give_plate("Only", 10);
        game_toml = "[bake]\nambient = '#000000'\n";
    }

    /// Gives the level a row of probes, a metre apart from x = -1.5, with one even light a term.
    void lay_probes(const std::vector<std::uint32_t>& conditions,
                    const std::vector<float>& lights) {
        BouncedLight& grid = const_cast<Level&>(*world().level).bounce;
        grid = {{-1.5f, 1, 0}, Vec3{1}, {4, 1, 1}, conditions};
        for (const float light : lights)
            std::fill_n(grid.probes.emplace_back().begin(), irradiance_sides, Vec3{light});
    }

    float linear_light_at(float x) {
        return srgb_decode(measure_light(world(), {x, 1, 0}).on(up).r);
    }
};

TEST_F(PlatedRoom, BouncedLightIsInterpolatedButNotThroughAWallOrFromInsideThings) {
    level.object("Lamp").at({25, 1, 25}).light("point", 1000);
    level.object("Wall").box({-0.02f, 0, -3}, {0.02f, 3, 3});
    begin();
    lay_probes({always}, {0.2f, 0.6f, 0.01f, 0});
    EXPECT_NEAR(linear_light_at(-1.25f), 0.3f, 0.002f);
    EXPECT_NEAR(linear_light_at(-0.1f), 0.6f, 0.002f);
    EXPECT_NEAR(linear_light_at(0.1f), 0.01f, 0.001f);
    EXPECT_NEAR(linear_light_at(1.2f), 0.01f, 0.001f);
}

TEST_F(PlatedRoom, BouncedLightSwitchesInOneTickFarFromItsLamp) {
    level.object("Lamp").at({25, 1, 25}).light("point", 1000);
    level.object("Marker").at({20, 0, 0}).property("entity", "marker").property("when", "power");
    begin();
    lay_probes({always, 1}, {0.1f, 0.1f, 0.1f, 0.1f, 0.4f, 0.4f, 0.4f, 0.4f});
    for (const bool on : {true, false, true}) {
        game->flags["power"] = on;
        play("1");
        EXPECT_NEAR(srgb_decode(light_on(world(), world().player).on(up).r), on ? 0.5f : 0.1f,
                    0.002f);
    }
}

TEST_F(PlatedRoom, ADoorsShadowFallsAwayFromTheLampAndMovesWithIt) {
    level.object("Lamp").at({3.5f, 3, 4}).light("point", 50000);
    level.object("Door").at({3, 0, 0}).box({0, 0, 0}, {1, 2, 0.1f}).property("entity", "door");
    level.object("Net")
        .at({-3, 0, 0})
        .box({0, 0, 0}, {1, 2, 0.1f})
        .property("entity", "door")
        .property("shadow", false);
    begin();
    const auto is_shaded = [&](Vec3 point) {
        return std::ranges::any_of(picture().shadows, [&](const PlateShadow& shadow) {
            if (!shadow.volume) return false;
            float furthest = 0;
            for (std::size_t i = 0; i < shadow.volume->limits.size(); ++i) {
                const float value =
                    glm::dot(shadow.volume->limits[i], Vec4{point - shadow.foot, 1});
                furthest =
                    std::max(furthest, i < ShadowVolume::slab_count ? std::abs(value) : value);
            }
            return furthest < ShadowVolume::full;
        });
    };
    EXPECT_EQ(picture().shadows.size(), 2) << "the player's and the door's";
    EXPECT_TRUE(is_shaded({3.5f, 0, -1}));
    EXPECT_FALSE(is_shaded({3.5f, 0, 1}) || is_shaded({5.5f, 0, -1}));
    Transform& door = world().registry.get<Transform>(world().find("Door"));
    door.now.position.x += 2;
    EXPECT_TRUE(is_shaded({5.5f, 0, -1}));
    EXPECT_FALSE(is_shaded({3.5f, 0, -1}));
}

}  // namespace
}  // namespace murk::test
