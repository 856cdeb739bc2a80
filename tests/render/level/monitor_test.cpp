// Monitors and mirrors, from a glTF file through the baker and the game to pixels.
#include "../stage.hpp"
#include "game/camera/camera.hpp"
#include "game/world/sleep.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

Picture part_of_picture(const Picture& picture, Rect area) {
    Picture part{area.width, area.height};
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) part.pixels.push_back(picture.at(x, y));
    }
    return part;
}

/// The eye is 1 m up. A pane that is 2 m ahead and 1.6 m high covers the middle 96 rows.
class LiveSurfaces : public Drawing, protected Troupe {
protected:
    static constexpr Rect pane_pixels{96, 72, 128, 96};
    static constexpr float half_width = 0.8f * 4 / 3;

    LiveSurfaces() {
        game_toml =
            "[look]\ndither = false\nsnap = false\naffine = false\nfog_near = 3\nfog_far = 30\n";
        level.material("Red").colour({1, 0, 0, 1});
        level.material("Blue").colour({0, 0, 1, 1});
        level.material("Glass")
            .colour({0, 1, 0, 1})
            .unlit()
            .double_sided()
            .property("screen", "Yard");
    }

    /// A camera, with something different on each side of its view.
    void add_yard(const std::string& camera, Vec3 at) {
        level.object(camera).at(at + Vec3{0, 2, 0}).camera(60);
        level.object(camera + " ground").at(at).floor({-5, -9}, {5, 0}, 0.1f);
        level.object(camera + " crate").at(at).material("Red").box({-3, 0, -6}, {-1, 3, -5});
        level.object(camera + " gate")
            .at(at)
            .property("entity", "door")
            .material("Blue")
            .box({1, 0, -5}, {2, 2, -4});
        puppet(camera + " guard").at(at + Vec3{0, 0.1f, -3});
    }
    static GltfObject& add_pane(GltfObject& object, float half = half_width, float z = 0) {
        return object.quad({-half, -0.8f, z}, {half, -0.8f, z}, {half, 0.8f, z}, {-half, 0.8f, z});
    }
    GltfObject& monitor() { return level.object("Monitor").at({0, 1, -2}).material("Glass"); }

    Picture seen_from(const View& view, IVec2 size = {320, 240}) {
        world().scripted_view = view;
        cut_camera(world());
        stream_chunks(world());
        FrameBuilder{}.build(session->game(), 1, frame);
        frame.look.width = size.x;
        frame.look.height = size.y;
        return capture();
    }
    Picture on_pane() {
        return part_of_picture(seen_from({{{0, 1, 0}}, perspective(90)}), pane_pixels);
    }
    Picture direct(const std::string& name) {
        const Camera& camera = *std::ranges::find(world().level->cameras, name, &Camera::name);
        return seen_from({camera.eye, camera.projection}, {128, 96});
    }
    double likeness_to(const std::string& camera) {
        const Picture shown = on_pane();
        return share_alike(shown, direct(camera), five_bit_step);
    }
};

ON_BOTH_RENDERERS(LiveSurfaces);

TEST_P(LiveSurfaces, AScreenShowsItsCameraUprightOnAPlaneEitherWayRoundACubeAndAModel) {
    add_yard("Yard", {0, 0, 18});
    GltfBuilder set;
    set.material("Tube").property("screen", "Yard");
    add_pane(set.object("Pane").material("Tube"));
    set.write(folder / "models/set.glb");
    const GltfBuilder empty = level;
    const Vec3 half{half_width, 0.8f, 0.5f};
    for (int way = 0; way < 4; ++way) {
        level = empty;
        if (way < 2)
            monitor()
                .floor(Vec2{-1}, Vec2{1})
                .scaled({half.x, 1, half.y})
                .rotated(look_rotation(0, way == 0 ? 90 : -90));
        if (way == 2) monitor().at({0, 1, -2.5f}).box(Vec3{-1}, Vec3{1}).scaled(half);
        if (way == 3)
            monitor()
                .property("entity", "prop")
                .property("model", "set")
                .rotated(look_rotation(180));
        if (way == 3) {
            set.material("Tube").double_sided();
            set.write(folder / "models/set.glb");
        }
        begin();
        play("2");
        EXPECT_GT(likeness_to("Yard"), 0.995) << way;
    }
}

TEST_P(LiveSurfaces, ANarrowScreenLosesThePicturesSidesAndIsNotStretched) {
    add_yard("Yard", {0, 0, 18});
    add_pane(monitor(), half_width / 2);
    begin();
    const Picture shown = part_of_picture(on_pane(), {32, 0, 64, 96});
    EXPECT_GT(share_alike(shown, part_of_picture(direct("Yard"), {32, 0, 64, 96}), five_bit_step),
              0.995);
}

TEST_P(LiveSurfaces, ACameraSeesWhatIsUnloadedAndAsleepAndLeavesItSo) {
    add_yard("Yard", {600, 0, 0});
    level.object("Alarm")
        .at({600, 3, -1})
        .property("entity", "light")
        .property("colour", "#ff0000");
    add_pane(monitor());
    begin();
    play("3");
    const std::size_t loaded = world().chunks.loaded().size();
    const Picture shown = on_pane();
    EXPECT_EQ(world().chunks.loaded().size(), loaded);
    EXPECT_FALSE(world().registry.all_of<Awake>(world().find("Yard guard")));
    ASSERT_EQ(frame.views().size(), 1);
    EXPECT_EQ(frame.views()[0].lights.size(), 1);
    direct("Yard");
    play("60");
    EXPECT_GT(share_alike(shown, direct("Yard"), 3 * five_bit_step), 0.97);
}

TEST_P(LiveSurfaces, AScriptSwitchesAScreenAndThatIsSaved) {
    add_yard("Yard", {0, 0, 18});
    level.object("Roof").at({3, 9, 18}).rotated(look_rotation(0, -50)).camera(60);
    add_pane(monitor());
    begin_with(R"(murk.flags.before = murk.monitor("Glass")
        murk.flags.after = murk.monitor("Glass", "Roof")
        murk.wait(1)
        murk.flags.off = murk.monitor("Glass", false)
        murk.monitor("Glass", "Rof"))");
    play("2");
    EXPECT_EQ(flag("before") + flag("after"), "YardRoof");
    EXPECT_GT(likeness_to("Roof"), 0.995);
    EXPECT_LT(likeness_to("Yard"), 0.9);
    play("70");
    EXPECT_EQ(flag("off"), "false");
    EXPECT_THAT(log(), AllOf(HasSubstr("no camera 'Rof'"), HasSubstr("'Roof'")));
    save_and_load();
    EXPECT_EQ(count_pixels(on_pane(), {0, 255, 0}), 128 * 96);
    EXPECT_TRUE(frame.views().empty());
}

TEST_P(LiveSurfaces, OnlyTheNearestScreensInViewAreLiveAndOneThatSeesItselfIsOff) {
    for (int i = 0; i < 12; ++i) {
        const std::string camera = "Camera " + std::to_string(i);
        level.object(camera).at({0, 1, 0}).camera(90);
        add_pane(level.object("Screen " + std::to_string(i))
                     .at({0, 1, -2 - i})
                     .material("Glass")
                     .property("screen", camera));
    }
    begin();
    // The pane's picture has the pane in its middle.
    EXPECT_EQ(on_pane().at(64, 48), (Rgba8{0, 255, 0}));
    ASSERT_EQ(frame.views().size(), most_monitors);
    for (const Frame& inner : frame.views()) {
        EXPECT_LT(std::stoi(inner.screens.at(0)->name.substr(7)), most_monitors);
        EXPECT_TRUE(inner.views().empty());
    }
    seen_from({{{0, 1, 0}, look_rotation(180)}});
    EXPECT_TRUE(frame.views().empty());
}

TEST_P(LiveSurfaces, AMissingCameraIsAnError) {
    level.object("Yards").camera(60);
    add_pane(monitor());
    EXPECT_THAT(bake_error(), AllOf(HasSubstr("Glass"), HasSubstr("'screen' names 'Yard'"),
                                    HasSubstr("'Yards'")));
}

TEST_P(LiveSurfaces, AWindowKeepsAMonitorsPictureForAFewTicks) {
    add_yard("Yard", {0, 0, 18});
    add_pane(monitor());
    begin();
    on_pane();
    std::vector<Rgba8> shown(std::size_t{320} * 240);
    const auto renderer = make_software_renderer([&] {
        return PixelBuffer{reinterpret_cast<std::uint8_t*>(shown.data()), {320, 240}, 1280};
    });
    frame.look.composite = Composite::Off;
    std::string changes;
    for (int tick = 0; tick < 9; ++tick) {
        frame.ticks = tick;
        frame.view_store[0].look.sky_colour = frame.view_store[0].look.fog_colour =
            to_rgba8(Vec3{tick * 25.0f});
        const Rgba8 before = shown[75 * 320 + 200];
        renderer->draw(frame, {.width = 320, .height = 240});
        changes += shown[75 * 320 + 200] == before ? '.' : 'x';
    }
    EXPECT_EQ(changes.substr(1), "...x...x");
}

TEST_P(LiveSurfaces, AMonitorThatIsHeldIsNotDescribedAndLooksAsIfItWere) {
    add_yard("Yard", {0, 0, 18});
    add_pane(monitor());
    game_toml += "[weather]\nrain = 1\n";
    begin();
    on_pane();
    std::array<std::vector<std::uint8_t>, 2> shown;
    const auto renderer_for = [](std::vector<std::uint8_t>& pixels) {
        pixels.resize(std::size_t{1280} * 240);
        return make_software_renderer([&] { return PixelBuffer{pixels.data(), {320, 240}, 1280}; });
    };
    const std::array renderers{renderer_for(shown[0]), renderer_for(shown[1])};
    int described = 0;
    for (int tick = 0; tick < 3 * monitor_ticks; ++tick) {
        ++world().ticks;
        for (int i = 0; i < 2; ++i) {
            frame.held = i == 0 ? MonitorMoments{} : renderers[i]->held_monitors();
            FrameBuilder{}.build(session->game(), 1, frame);
            renderers[i]->draw(frame, {.width = 320, .height = 240});
        }
        described += frame.views()[0].still.empty() ? 0 : 1;
        EXPECT_TRUE(shown[0] == shown[1]) << tick;
    }
    EXPECT_THAT(described, testing::AnyOf(3, 4));
}

TEST_P(LiveSurfaces, AMonitorIsDrawnIn15BitsInA24BitGame) {
    game_toml += "colour_depth = 24\n";
    add_yard("Yard", {0, 0, 18});
    add_pane(monitor());
    begin();
    on_pane();
    ASSERT_EQ(frame.views().size(), 1);
    EXPECT_EQ(world_constants(frame).dropped_bits, 0);
    EXPECT_EQ(world_constants(frame.views()[0]).dropped_bits, 3);
}

TEST_P(LiveSurfaces, FacingMirrorsShowThePlayersModelAndEachOtherBlank) {
    game_toml += "fog = false\n[player]\nmodel = 'hero'\n";
    GltfBuilder hero;
    hero.material("Coat").colour({1, 0, 1, 1}).unlit().double_sided();
    hero.object("body").material("Coat").box({-0.2f, 0, -0.2f}, {0.2f, 1.8f, 0.2f});
    hero.write(folder / "models/hero.glb");
    level.material("Silver").unlit().double_sided().property("mirror", true);
    add_pane(level.object("Ahead").at({0, 1.6f, -2}).material("Silver"));
    add_pane(level.object("Behind").at({0, 1.6f, 2}).material("Silver"));
    begin();
    play("2");
    FrameBuilder{}.build(session->game(), 1, frame);
    const Picture picture = capture();
    EXPECT_EQ(frame.views().size(), 1);
    EXPECT_EQ(picture.at(160, 130), magenta);
    EXPECT_EQ(picture.at(185, 120), white);
    EXPECT_NE(picture.at(10, 120), magenta);
}

}  // namespace
}  // namespace murk::test
