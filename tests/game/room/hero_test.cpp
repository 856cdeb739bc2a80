#include "game/player/hero.hpp"

#include "game/animation/draw_model.hpp"
#include "game/animation/mannequin.hpp"
#include "game/figure/figure.hpp"
#include "game/room/room_ground.hpp"
#include "game/spawning/spawning.hpp"
#include "support/md2_builder.hpp"

namespace murk::test {
namespace {

class Hero : public RoomGround {
protected:
    Hero() { add_only_camera(); }

    const Figure& figure() { return std::as_const(world().registry).get<Figure>(world().player); }
    float rate() { return figure().animator.layers.back().speed; }

    std::string clip_after(std::string_view lines) {
        play(lines);
        const Clip* clip = playing_clip(figure().animator, *figure().model);
        return clip != nullptr ? clip->name : "";
    }

    Aabb drawn_bounds() {
        Aabb bounds;
        for (const Vertex& vertex : picture().moving.mesh.vertices) bounds.add(vertex.position);
        return bounds;
    }

    void use_md2(const std::vector<std::string>& frames) {
        folder.write("models/hero.md2", md2_bytes(frames, "hero.png"));
        folder.write("models/hero.png", text_of(png_bytes(8, 8, std::vector<Rgba8>(64))));
        game_toml = "player.model = \"hero\"\n";
    }

    void add_crate(const std::string& key, const Value& value) {
        GltfBuilder crate;
        crate.object("Crate").box({-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f});
        crate.write(folder / "models/crate.glb");
        level.object("Crate")
            .at({0, 0, -3})
            .property("entity", "prop")
            .property("model", "crate")
            .property(key, value);
    }
};

TEST_F(Hero, TheBuiltInFigureIsAsTallAsThePlayerAndStandsOnTheGround) {
    game_toml = "player.height = 1.2\n";
    give_plate("Only", 0);
    begin();
    EXPECT_NO_THROW(validate(*mannequin()));
    EXPECT_NEAR(drawn_bounds().max.y, 1.2, 0.02);
    play("90 forward", [&] { ASSERT_NEAR(drawn_bounds().min.y, 0, 0.03); });
}

TEST_F(Hero, StandsWalksRunsAndStepsBackAsThePlayerDoes) {
    level.object("Wall").box({-9, 0, -9}, {9, 3, -8});
    begin();
    EXPECT_EQ(clip_after("5"), "idle");
    EXPECT_EQ(clip_after("5 left\n5 right"), "walk");
    EXPECT_EQ(clip_after("20 back"), "walk");
    EXPECT_LT(rate(), 0);
    EXPECT_EQ(clip_after("20 forward"), "walk");
    EXPECT_EQ(clip_after("20 forward run"), "run");
    EXPECT_EQ(clip_after("120 forward run"), "idle") << "against the wall";
}

TEST_F(Hero, APlantedFootDoesNotSlip) {
    give_plate("Only", 0);
    for (const char* speed : {"1.4", "3"}) {
        begin({.overrides = {{"player.walk_speed", speed}}});
        play("30 forward");
        std::vector<Vertex> before = picture().moving.mesh.vertices;
        std::vector<float> slips;
        const float from = feet().z;
        play("60 forward", [&] {
            const std::vector<Vertex>& now = picture().moving.mesh.vertices;
            const auto lowest =
                std::ranges::min_element(now, {}, [](const Vertex& v) { return v.position.y; });
            slips.push_back(60 *
                            glm::distance(lowest->position, before[lowest - now.begin()].position));
            before = now;
        });
        EXPECT_NEAR(from - feet().z, std::stof(speed), 0.01);
        std::ranges::sort(slips);
        EXPECT_LT(slips[40], 0.15) << "metres a second, walking at " << speed;
    }
}

TEST_F(Hero, AClipsSpeedIsThatOfItsPlantedFoot) {
    // Back along the ground by 0.9 m in 0.6 s, then forward through the air.
    GltfBuilder foot;
    foot.object("Foot").box({0, 0, 0}, {0.1f, 1, 0.1f});
    foot.clip("Walking", {{"Foot",
                           "translation",
                           {0, 0.6f, 0.8f, 1},
                           {0, 0, 0.45f, 0, 0, -0.45f, 0, 0.2f, 0, 0, 0, 0.45f}}});
    foot.write(folder / "models/foot.glb");
    game_toml = "player.model = \"foot\"\n";
    begin();
    EXPECT_NEAR(measure_clip_speed(*figure().model, figure().model->clips[0]).value(), 1.5, 0.01);
    EXPECT_EQ(clip_after("30 move=0,0.75"), "Walking");
    EXPECT_NEAR(rate(), 1.5, 0.02);
    begin({.overrides = {{"player.walk_clip_speed", "4"}}});
    play("30 forward");
    EXPECT_NEAR(rate(), 0.75, 0.01);
}

TEST_F(Hero, AQuakeFigureStandsAndRunsAndIsNeverCrouched) {
    use_md2({"crwalk1", "crwalk2", "stand01", "stand02", "run1", "run2"});
    begin();
    EXPECT_EQ(clip_after("5"), "stand");
    EXPECT_EQ(clip_after("20 forward"), "run");
}

TEST_F(Hero, AModelWithItsOriginAtTheHipsIsStoodOnItsFeet) {
    GltfBuilder post;
    post.object("Post").box({-0.2f, -0.75f, -0.2f}, {0.2f, 1, 0.2f});
    post.write(folder / "models/post.glb");
    game_toml = "player.model = \"post\"\n";
    give_plate("Only", 0);
    begin();
    EXPECT_EQ(clip_after("20 forward"), "");
    EXPECT_NEAR(drawn_bounds().min.y, 0, 0.01);
}

TEST_F(Hero, IsLitByTheRoomsLamps) {
    level.object("Lamp").at({0, 1.5f, 1.5f}).light("point", 3000, {1, 0.1f, 0.1f});
    give_plate("Only", 0);
    const auto redness_at = [&](float x) {
        begin({.position = Vec3{x, 0, 0}});
        Vec3 sum;
        for (const Vertex& vertex : picture().moving.mesh.vertices) sum += to_vec3(vertex.colour);
        return sum.r / sum.b;
    };
    EXPECT_GT(redness_at(0), 1.15f * redness_at(6));
}

TEST_F(Hero, WalksThroughAPropUnlessItIsSolidOrHasARadius) {
    const auto stop_with = [&](const std::string& key, const Value& value) {
        add_crate(key, value);
        begin();
        play("120 forward");
        return feet().z;
    };
    EXPECT_LT(stop_with("solid", false), -5);
    EXPECT_NEAR(stop_with("solid", true), -3 + 0.5 + 0.35, 0.02);
    remove_entity(world(), world().find("Crate"));
    play("60 forward");
    EXPECT_LT(feet().z, -4);
    EXPECT_NEAR(stop_with("radius", 1.0), -3 + 1 + 0.35, 0.02);
}

}  // namespace
}  // namespace murk::test
