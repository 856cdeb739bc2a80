#include "blender/blender_fixture.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

/// Begins a game in `set`, with a cutscene that calls murk.camera with `argument`.
void begin_scene(Troupe& game, const std::string& argument) {
    game.script("game", "return { start = function() murk.cutscene(function() murk.camera(" +
                            argument + ") murk.flags.ended = true end) end }");
    game.session.reset();
    game.session.emplace(game.content.emplace(game.bake()), Start{.level = "set"});
}

/// A frame is three ticks. `frames` holds what Blender shows on some of them.
void expect_as_in_blender(Troupe& game, const nlohmann::json& frames) {
    for (int frame = 1; frame <= 40; ++frame, game.play("3")) {
        ASSERT_EQ(game.flag("ended"), "nil");
        const World& world = game.world();
        for (const auto& sighting : frames.value(std::to_string(frame), nlohmann::json::array())) {
            const std::vector<float> at = sighting.at("point"), pixel = sighting.at("pixel");
            const Vec4 clip =
                world.projection * Vec4{world.eye.now.to_local({at[0], at[1], at[2]}), 1};
            EXPECT_NEAR(160 + 160 * clip.x / clip.w, pixel[0], 0.1) << "on frame " << frame;
            EXPECT_NEAR(120 - 120 * clip.y / clip.w, pixel[1], 0.1) << "on frame " << frame;
        }
        EXPECT_LT(glm::distance(world.eye.before.position, world.eye.now.position), 0.3f)
            << "a cut is swept over on frame " << frame;
    }
    game.play("4");
    EXPECT_EQ(game.flag("ended"), "true");
    EXPECT_EQ(game.session->game().status().camera, "Rider");
}

TEST_F(RealBlender, KeyedCamerasPlayAsBlenderShowsThemAndTheRoomIsDrawnLive) {
    run_script("moving_cameras.py", {folder.path().string()});
    const Outcome check = murk({"check", (folder / "set.blend").string()});
    EXPECT_THAT(check.out + check.err, HasSubstr("0 errors, 0 warnings"));
    EXPECT_THAT(files_under(cache.path(), ".png"), testing::IsEmpty());
    EXPECT_GE(node_named(exported_scene(cache.path()), "Vase").mesh, 0);

    Troupe game;
    game.folder.write("levels/set.glb",
                      text_of(read_file(files_under(cache.path(), ".glb").at(0))));
    const nlohmann::json shown = answers();
    EXPECT_EQ(shown.size(), 4);
    for (const auto& each : shown.items()) {
        SCOPED_TRACE(each.key());
        begin_scene(game,
                    each.key() == "timeline" ? "{ timeline = true }" : "'" + each.key() + "'");
        expect_as_in_blender(game, each.value());
    }
    EXPECT_LT(glm::distance(game.world().eye.now.position, Vec3{3, 2, 0}), 1e-3f);

    begin_scene(game, "'Dolly'");
    game.play("5\n50 use");
    EXPECT_EQ(game.flag("ended"), "true") << "it can be skipped";
}

}  // namespace
}  // namespace murk::test
