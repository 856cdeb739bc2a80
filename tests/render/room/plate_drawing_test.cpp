#include "bake/room/bake_room.hpp"
#include "render/reference.hpp"
#include "render/stage.hpp"

namespace murk::test {
namespace {

constexpr Rgba8 wall_grey{132, 132, 132};  // exact at 15 bits

class PlateDrawing : public Drawing {
protected:
    /// The way through the middle of a pixel, for a metre of depth, found by inverting the view.
    [[nodiscard]] Vec3 ray_through(int x, int y) const {
        const Vec4 point = glm::inverse(frame.view.offset_to_clip()) *
                           Vec4{(x + 0.5f) / 160 - 1, 1 - (y + 0.5f) / 120, 0.5f, 1};
        return Vec3{point} / glm::dot(Vec3{point}, frame.view.forward());
    }

    /// A grey plate, with depth unless `depth` is empty.
    void show_plate(const std::function<float(int x, int y)>& depth) {
        Plate plate{320, 240, std::vector<Rgba8>(320 * 240, {132, 132, 132, 0})};
        for (int i = 0; depth && i < 320 * 240; ++i) plate.depth.push_back(depth(i % 320, i / 320));
        add_allowance(plate, frame.view.projection);
        frame.plate = share(std::move(plate));
    }

    /// Through a shifted lens that looks down on level ground at `height`.
    void show_floor(float height, bool with_depth = true) {
        frame.view.eye = {{1, 2.2f, 3}, look_rotation(20, -15)};
        frame.view.projection[2][0] = 0.2f;
        frame.view.projection[2][1] = -0.1f;
        const auto depth = [&](int x, int y) {
            const float fall = ray_through(x, y).y;
            return fall < 0 ? (height - frame.view.eye.position.y) / fall : infinity;
        };
        show_plate(with_depth ? depth : std::function<float(int, int)>{});
    }

    [[nodiscard]] IVec2 pixel_of(Vec3 point) const {
        const Vec4 clip = frame.view.offset_to_clip() * Vec4{point - frame.view.eye.position, 1};
        return {(clip.x / clip.w + 1) * 160, (1 - clip.y / clip.w) * 120};
    }

    void add_card(Vec3 foot, float width, float height) {
        const Vec3 side{width / 2, 0, 0};
        add_polygon({{foot - side, {}, magenta},
                     {foot + side, {}, magenta},
                     {foot + side + up * height, {}, magenta},
                     {foot - side + up * height, {}, magenta}});
    }

    /// How many pixels a magenta patch shows, alone with the plate.
    int shown_of_patch(Rect pixels, float depth) {
        frame.moving = {};
        add_patch(pixels, magenta, {}, depth);
        return count_pixels(capture(), magenta);
    }
};

ON_BOTH_RENDERERS(PlateDrawing);

TEST_P(PlateDrawing, APlateShadedAheadOfItsCutFollowsAChangeOfLook) {
    const auto flat = [](Rgba8 colour) {
        return share(Plate{320, 240, std::vector<Rgba8>(320 * 240, colour)});
    };
    const std::vector<Camera> cameras{{"a", {}, frame.view.projection, flat({255, 0, 255, 0})},
                                      {"b", {}, frame.view.projection, flat({130, 130, 130, 0})}};
    frame.cameras = cameras;
    frame.plate = cameras[0].plate;
    EXPECT_EQ(count_pixels(capture(), magenta), 320 * 240);
    frame.plate = cameras[1].plate;
    EXPECT_EQ(count_pixels(capture(), wall_grey), 320 * 240);
    frame.look.colour_depth = 24;
    EXPECT_EQ(count_pixels(capture(), {130, 130, 130}), 320 * 240);
    frame.look.width = 256;
    frame.plate = cameras[0].plate;
    EXPECT_EQ(count_pixels(capture(), magenta), 256 * 240);
}

TEST_P(PlateDrawing, ShowsEachPatchThatIsLaidOnItEvenIfItMissedSome) {
    const auto plate =
        std::make_shared<Plate>(Plate{320, 240, std::vector<Rgba8>(320 * 240, {132, 132, 132, 0}),
                                      std::vector<float>(320 * 240, 9)});
    frame.plate = plate;
    const auto lay_row = [&](int row) {
        lay_patch(*plate, {{{row * 320, 320}},
                           std::vector<Rgba8>(320, {255, 255, 255, 0}),
                           std::vector<float>(320, 1),
                           1});
    };
    EXPECT_EQ(shown_of_patch({0, 0, 10, 240}, 5), 2400);
    lay_row(7);
    EXPECT_EQ(shown_of_patch({0, 0, 10, 240}, 5), 2390);
    lay_row(100);
    lay_row(239);
    EXPECT_EQ(shown_of_patch({0, 0, 10, 240}, 5), 2370);
    EXPECT_EQ(count_pixels(capture(), white), 3 * 320);
}

TEST_P(PlateDrawing, AShadowOnAPanningPlateLiesWhereItDoesOnAStillOne) {
    show_floor(0);
    frame.shadows = {{{-1, 0, -1}, {0, 0, -1}, 0.35f, 0.5f}, {{1, 0, -1}, {1, 0, -2}, 0.3f, 0.5f}};
    const Picture still = capture();

    // This plate looks straight down, so the floor has one depth in it.
    Plate wide{900, 900, std::vector<Rgba8>(900 * 900, {132, 132, 132, 0}),
               std::vector<float>(900 * 900, 2.2f)};
    wide.pan = PlatePan{Mat4{Mat3{{0.05f, 0, 0}, {-0.5f, -0.5f, -1}, {0, 0.05f, 0}}}};
    frame.plate = share(std::move(wide));
    const Picture panned = capture();
    int shaded = 0;
    for (int i = 130 * 320; i < 240 * 320; ++i) {
        ASSERT_NEAR(panned.pixels[i].r, still.pixels[i].r, 9) << i % 320 << ", " << i / 320;
        shaded += panned.pixels[i].r < 110 ? 1 : 0;
    }
    EXPECT_GT(shaded, 300);
}

TEST_P(PlateDrawing, ACardJustBeforeAWallShowsAndJustBehindItDoesNotAtCentreAndCorner) {
    show_plate([](int, int) { return 5.0f; });
    for (const Rect card : {Rect{150, 110, 20, 20}, {0, 0, 20, 20}, {299, 219, 20, 20}}) {
        EXPECT_EQ(shown_of_patch(card, 4.95f), 400);
        EXPECT_EQ(shown_of_patch(card, 5.05f), 0);
    }
}

TEST_P(PlateDrawing, ARailingHidesTheSamePixelsOfAnActorAtAnyDepthBehindItWithNoFringe) {
    // Made at 800x600, with bars from one pixel of the picture wide to three.
    const auto is_rail = [](int x, int y) { return x % 40 < 3 + x / 160 || (x + y) % 170 < 9; };
    for (const bool by_depth : {true, false}) {
        Image image{"railing", 800, 600};
        SourcePlate source{nullptr, {800, 600}};
        for (int i = 0; i < 800 * 600; ++i) {
            const bool rail = is_rail(i % 800, i / 800);
            image.pixels.push_back(rail ? Rgba8{255, 0, 0}
                                        : Rgba8{0, 255, 0, std::uint8_t(by_depth ? 255 : 0)});
            if (by_depth) source.depth.metres.push_back(rail ? 2 : 10);
        }
        source.picture = share(std::move(image));
        frame.plate = share(fit_plate(source, {320, 240}));

        const auto with_actor_at = [&](float depth) {
            frame.moving = {};
            add_patch({-1, -1, 322, 242}, {0, 0, 255}, {}, depth);
            return capture();
        };
        const Picture near = with_actor_at(4);
        EXPECT_TRUE(near.pixels == with_actor_at(8).pixels);
        for (int i = 0; i < 320 * 240; ++i) {
            const bool rail =
                by_depth ? frame.plate->depth[i] == 2 : frame.plate->pixels[i].a == 255;
            ASSERT_EQ(near.pixels[i].b, rail ? 0 : 255) << i;
            if (!by_depth) {
                ASSERT_EQ(near.pixels[i].g, 0) << "the wall shows at pixel " << i;
            }
        }
        EXPECT_NEAR(count_pixels(near, {0, 0, 255}), 320 * 240 * 0.83, 2500);
        EXPECT_EQ(count_pixels(with_actor_at(1), {0, 0, 255}) == 320 * 240, by_depth);
    }
}

TEST_P(PlateDrawing, IsShownPixelForPixelThroughTheConsolesDither) {
    Plate plate{320, 240};
    for (int i = 0; i < 320 * 240; ++i)
        plate.pixels.push_back({std::uint8_t(i % 320 * 7 + i / 320), 0, 0, 0});
    frame.plate = share(Plate{plate});
    frame.look.dither = frame.look.sky = frame.look.fog = true;
    const Picture picture = capture();
    for (int i = 0; i < 320 * 240; ++i) {
        const int level = reference::dither(plate.pixels[i].r, i % 320, i / 320);
        ASSERT_EQ(picture.pixels[i].r >> 3, level) << i;
    }
}

TEST_P(PlateDrawing, FeetAreNotCutOffByTheFloorOrByARugOnIt) {
    for (const float rug : {0.0f, 0.025f}) {
        show_floor(rug);
        for (const float z : {-0.5f, -1.37f, -4.1f, -9.3f, -20.0f}) {
            frame.moving = {};
            add_card({z / 3, 0, z}, 0.6f, 1.8f);
            const int on_plate = count_pixels(capture(), magenta);
            const Ref<Plate> plate = std::exchange(frame.plate, nullptr);
            EXPECT_GT(on_plate, 20);
            EXPECT_EQ(on_plate, count_pixels(capture(), magenta)) << rug << " at " << z;
            frame.plate = plate;
        }
    }
}

TEST_P(PlateDrawing, WhatIsSunkInTheFloorIsHidden) {
    show_floor(0);
    add_card({0, -1, -1}, 0.6f, 0.9f);
    EXPECT_EQ(count_pixels(capture(), magenta), 0);
    frame.plate = nullptr;
    EXPECT_GT(count_pixels(capture(), magenta), 100) << "it is the plate that hides it";
}

TEST_P(PlateDrawing, AShadowLiesOnTheFloorUnderTheFeetWithOrWithoutDepth) {
    const Vec3 foot{-0.5f, 0, -1};
    for (const bool with_depth : {true, false}) {
        show_floor(0, with_depth);
        frame.shadows = {{foot, foot + Vec3{1, 0, 0}, 0.35f, 0.5f}};
        const Picture picture = capture();
        const auto grey_at = [&](Vec3 offset) {
            const IVec2 pixel = pixel_of(foot + offset);
            return picture.at(pixel.x, pixel.y).r;
        };
        EXPECT_NEAR(grey_at({}), 66, 5);
        EXPECT_LT(grey_at({0.9f, 0, 0}), 115);
        for (const Vec3& clear : {Vec3{-0.6f, 0, 0}, {0, 0, 0.6f}, {0, 0, -0.6f}, {1.6f, 0, 0}}) {
            EXPECT_EQ(grey_at(clear), wall_grey.r);
        }
    }
}

TEST_P(PlateDrawing, AShadowDoesNotFallOnWhatStandsInFrontOfIt) {
    show_floor(0);
    show_plate([](int, int) { return 2.0f; });
    frame.shadows = {{{-0.5f, 0, -1}, {-0.5f, 0, -1}, 0.35f, 0.5f}};
    EXPECT_EQ(count_pixels(capture(), wall_grey), 320 * 240);
}

TEST_P(PlateDrawing, OutlinesAreDimBehindThePlateAndClippedAtTheEye) {
    show_plate([](int x, int) { return x < 60 ? 1.0f : 5.0f; });
    frame.outlines = {{at_pixel(10, 30, 5), at_pixel(110, 30, 5), magenta},
                      {{0.01f, -1, -4}, {0.01f, -1, 4}, white}};
    const Picture picture = capture();
    EXPECT_EQ(picture.at(30, 30), (Rgba8{99, 0, 99}));
    EXPECT_NEAR(count_pixels(picture, magenta), 50, 1);
    EXPECT_NEAR(count_pixels(picture, white), 120 - 120 / std::tan(pi / 6) / 4, 2);
}

}  // namespace
}  // namespace murk::test
