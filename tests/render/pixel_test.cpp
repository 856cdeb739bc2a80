#include <gmock/gmock.h>

#include "core/random.hpp"
#include "reference.hpp"
#include "stage.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using Pixels = Drawing;

Rgba8 grey(int level) {
    return to_rgba8(Vec3{static_cast<float>(level)});
}

std::vector<int> row_of_four(const Picture& picture, int x, int y) {
    std::vector<int> levels;
    levels.reserve(4);
    for (int i = 0; i < 4; ++i) levels.push_back(picture.at(x + i, y).r >> 3);
    return levels;
}

ON_BOTH_RENDERERS(Pixels);

TEST_P(Pixels, DitherHasTheConsolesKnownValues) {
    frame.look.dither = true;
    add_patch({0, 0, 4, 4}, grey(130));
    add_patch({4, 0, 4, 4}, grey(100));
    add_patch({8, 0, 4, 4}, grey(255));
    add_patch({12, 0, 4, 4}, grey(5));
    add_patch({16, 0, 4, 4}, grey(128), {.frames = {grey_texture(31)}});
    const Picture picture = capture();
    EXPECT_THAT(row_of_four(picture, 0, 0), ElementsAre(15, 16, 15, 16));
    EXPECT_THAT(row_of_four(picture, 0, 1), ElementsAre(16, 16, 16, 16));
    EXPECT_THAT(row_of_four(picture, 16, 0), ElementsAre(30, 31, 30, 31));
    for (int y = 0; y < 4; ++y) {
        EXPECT_THAT(row_of_four(picture, 4, y), testing::Each(12));
        EXPECT_THAT(row_of_four(picture, 8, y), testing::Each(31));
        EXPECT_THAT(row_of_four(picture, 12, y), ElementsAre(y == 3, 0, y == 1, 0));
    }
}

TEST_P(Pixels, ModulationAndExpansionHaveTheConsolesKnownValues) {
    add_patch({0, 0, 1, 1}, grey(128), {.frames = {grey_texture(16)}});
    add_patch({1, 0, 1, 1}, grey(77), {.frames = {grey_texture(13)}});
    add_patch({2, 0, 1, 1}, grey(255), {.frames = {grey_texture(31)}});
    add_patch({3, 0, 1, 1}, {24, 192, 8});
    const Picture picture = capture();
    EXPECT_EQ(picture.at(0, 0), grey(132));
    EXPECT_EQ(picture.at(1, 0).r >> 3, 7);
    EXPECT_EQ(picture.at(2, 0), white);
    EXPECT_EQ(picture.at(3, 0), (Rgba8{24, 198, 8}));
}

TEST_P(Pixels, EveryTexelColourAndDitherCellMatchesTheReference) {
    frame.look.dither = true;
    const auto ramp = make_texture(32, 1, [](int x, int) { return x | (31 - x) << 5 | x << 10; });
    const auto origin = [](int colour) { return IVec2{colour % 2 * 128, colour / 2 % 32 * 4}; };
    for (int first = 0; first < 256; first += 64) {
        frame.clear();
        for (int colour = first; colour < first + 64; ++colour) {
            // The nudge keeps samples off the borders between texels.
            add_patch({origin(colour).x, origin(colour).y, 128, 4},
                      to_rgba8({colour, colour, 255 - colour}),
                      {.frames = {ramp}, .scroll = {1 / 256.0f, 0}});
        }
        frame.ticks = 60;
        const Picture picture = capture();
        for (int colour = first; colour < first + 64; ++colour) {
            for (int cell = 0; cell < 128 * 4; ++cell) {
                const IVec2 p = origin(colour) + IVec2{cell % 128, cell / 128};
                const int texel = cell % 128 / 4;
                const auto channel = [&](int t, int v) {
                    return reference::expand(
                        reference::dither(reference::modulate(t, v), p.x, p.y));
                };
                ASSERT_EQ(picture.at(p.x, p.y),
                          to_rgba8({channel(texel, colour), channel(31 - texel, colour),
                                    channel(texel, 255 - colour)}))
                    << "texel " << texel << ", colour " << colour;
            }
        }
    }
}

TEST_P(Pixels, EveryPairOfLevelsBlendsAsTheReferenceDoes) {
    const std::vector modes{Blend::Average, Blend::Add, Blend::Subtract, Blend::Quarter};
    for (int i = 0; i < 4; ++i) {
        for (int level = 0; level < 32; ++level) {
            add_patch({i * 32 + level, 0, 1, 32}, grey(level * 8), {}, 2);
            add_patch({i * 32, level, 32, 1}, grey(level * 8), {.blend = modes[i]});
        }
    }
    const Picture picture = capture();
    for (int x = 0; x < 128; ++x) {
        for (int front = 0; front < 32; ++front) {
            ASSERT_EQ(picture.at(x, front),
                      grey(reference::expand(reference::blend(modes[x / 32], x % 32, front))))
                << "mode " << x / 32 << ", back " << x % 32 << ", front " << front;
        }
    }
    const auto in_each_mode = [&](int back, int front) {
        std::vector<int> levels;
        for (int x = back; x < 128; x += 32) levels.push_back(picture.at(x, front).r >> 3);
        return levels;
    };
    EXPECT_THAT(in_each_mode(20, 15), ElementsAre(17, 31, 5, 23));
    EXPECT_THAT(in_each_mode(5, 9), ElementsAre(7, 14, 0, 7));
}

TEST_P(Pixels, ZeroIsAHoleAndOnlyMarkedTexelsBlend) {
    frame.look.background = grey(160);
    add_patch({0, 0, 1, 1}, grey(128), {.frames = {grey_texture(0, 0)}});
    add_patch({1, 0, 1, 1}, grey(128), {.frames = {grey_texture(0)}});
    add_patch({2, 0, 1, 1}, grey(128), {.frames = {grey_texture(4, 0)}, .blend = Blend::Average});
    add_patch({3, 0, 1, 1}, grey(128), {.frames = {grey_texture(4)}, .blend = Blend::Average});
    EXPECT_THAT(row_of_four(capture(), 0, 0), ElementsAre(20, 0, 4, 12));

    const auto mixed = make_texture(4, 1, [](int x, int) { return 4 | (x % 2) * texel_blend_bit; });
    add_patch({0, 1, 4, 1}, grey(128), {.frames = {mixed}, .blend = Blend::Subtract});
    EXPECT_THAT(row_of_four(capture(), 0, 1), ElementsAre(4, 16, 4, 16));
}

TEST_P(Pixels, TwentyFourBitColourKeepsEveryLevel) {
    frame.look.colour_depth = 24;
    frame.look.dither = true;
    add_patch({0, 0, 8, 8}, {1, 130, 254});
    EXPECT_EQ(count_pixels(capture(), {1, 130, 254}), 64);
}

TEST_P(Pixels, TexturesRepeatClampAndMirror) {
    const auto pair = make_texture(2, 1, [](int x, int) { return x + 1; });
    int row = 0;
    for (const Wrap wrap : {Wrap::Repeat, Wrap::Clamp, Wrap::Mirror}) {
        const auto corner = [&](float x, float y) {
            return Vertex{at_pixel(x, y + static_cast<float>(row)), {x / 2 + 0.75f, 0}, grey(128)};
        };
        add_polygon({corner(0, 0), corner(0, 1), corner(4, 1), corner(4, 0)},
                    {.frames = {pair}, .wrap_u = wrap});
        ++row;
    }
    const Picture picture = capture();
    EXPECT_THAT(row_of_four(picture, 0, 0), ElementsAre(2, 1, 2, 1));
    EXPECT_THAT(row_of_four(picture, 0, 1), ElementsAre(2, 2, 2, 2));
    EXPECT_THAT(row_of_four(picture, 0, 2), ElementsAre(2, 2, 1, 1));
}

TEST_P(Pixels, AFaceMappedToOneTileOfAnAtlasShowsNoneOfItsNeighbours) {
    Random random{3};
    // The borders of thirds are not exact in a float.
    for (const int tiles : {4, 3}) {
        const auto atlas = make_texture(16 * tiles, 16 * tiles, [](int x, int y) {
            return x / 16 == 1 && y / 16 == 1 ? 31 << 5 : 31;
        });
        frame.clear();
        for (int i = 0; i < 144; ++i) {
            std::vector<Vertex> corners;
            constexpr std::array<IVec2, 4> sides{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
            for (int k = 0; k < 4; ++k) {
                const Vec2 place = Vec2{IVec2{i % 12 - 6, i / 12 - 6} + sides[k]} * 2.0f;
                const Vec2 uv = Vec2{sides[(k + i) % 4] + 1} / static_cast<float>(tiles);
                corners.push_back({{place.x, 0, place.y}, uv, grey(128)});
            }
            add_polygon(corners, {.frames = {atlas}});
        }
        for (int view = 0; view < 8; ++view) {
            frame.look.snap = view % 4 != 3;
            frame.look.affine = view % 4 != 2;
            frame.view.eye = {{random.between(-2, 2), 1.65f, random.between(-2, 2)},
                              look_rotation(45.0f * static_cast<float>(view), -20)};
            const Picture picture = capture();
            EXPECT_GT(count_pixels(picture, {0, 255, 0}), 20000);
            EXPECT_EQ(count_pixels(picture, {255, 0, 0}), 0) << tiles << " tiles, view " << view;
        }
    }
}

TEST_P(Pixels, TexturesScrollAndFlipWithTime) {
    const auto ramp = make_texture(4, 1, [](int x, int) { return x + 1; });
    add_patch({0, 0, 4, 1}, grey(128), {.frames = {ramp}, .scroll = {0.375f, 0}});
    add_patch(
        {0, 1, 4, 1}, grey(128),
        {.frames = {grey_texture(5), grey_texture(6), grey_texture(7)}, .frames_per_second = 4.5f});
    frame.ticks = 60;
    EXPECT_THAT(row_of_four(capture(), 0, 0), ElementsAre(2, 3, 4, 1));
    EXPECT_THAT(row_of_four(capture(), 0, 1), testing::Each(6));
    frame.look.animate_textures = false;
    EXPECT_THAT(row_of_four(capture(), 0, 1), testing::Each(5));
}

TEST_P(Pixels, FogIsLinearInOneOverDepthAndComesBeforeTheDither) {
    frame.look.fog = frame.look.dither = true;
    frame.look.fog_near = 1000;
    frame.look.fog_far = 4000;
    frame.look.fog_colour = grey(30);
    add_patch({0, 0, 4, 4}, grey(240), {}, 2000);  // two thirds of the way: 100
    add_patch({4, 0, 4, 4}, grey(230), {}, 1600);  // half way: 130
    const Picture picture = capture();
    EXPECT_THAT(row_of_four(picture, 0, 0), testing::Each(12));
    EXPECT_THAT(row_of_four(picture, 4, 0), ElementsAre(15, 16, 15, 16));
}

TEST_P(Pixels, NothingPopsOutOfTheSkyAtTheDrawDistance) {
    frame.look.fog = frame.look.sky = true;
    const Picture sky = capture();
    EXPECT_NE(sky.at(160, 0), sky.at(160, 120));
    int hidden_before = 0;
    for (float depth = frame.look.fog_far + 1; depth > frame.look.fog_far * 0.8f; depth -= 0.25f) {
        frame.clear();
        add_patch({0, 0, 16, 16}, white, {}, depth);
        const Picture picture = capture();
        int hidden = 0;
        for (int i = 0; i < 256; ++i)
            hidden += picture.at(i % 16, i / 16) != sky.at(i % 16, i / 16);
        EXPECT_LE(hidden - hidden_before, 256 / 8) << depth;
        hidden_before = hidden;
    }
    EXPECT_EQ(hidden_before, 256);
}

TEST_P(Pixels, MovingLightsAddToTheBakedLight) {
    // A quarter of ambient, and a light that arrives at full strength but at 60 degrees.
    frame.look.colour_depth = 24;
    const auto corner = [&](float x, float y) {
        return Vertex{at_pixel(x, y, 5), {}, grey(32), grey(128), pack_normal({0, 0, 1})};
    };
    add_polygon({corner(158, 118), corner(158, 122), corner(162, 118)});
    frame.lights = {{Vec3{866, 0, 495}, 2000, Vec3{4}}};
    EXPECT_NEAR(capture().at(159, 119).r, 96, 1);
    frame.look.moving_lights = false;
    EXPECT_EQ(capture().at(159, 119).r, 32);
}

TEST_P(Pixels, TheInterfaceIsTexelForPixelAndNeverDithered) {
    frame.look.dither = true;
    show_texture(make_texture(7, 5, [](int x, int y) { return (x + 1) | (y + 20) << 5; }));
    const Picture picture = capture();
    for (int i = 0; i < 320 * 240; ++i) {
        const int x = i % 320, y = i / 320;
        ASSERT_EQ(picture.at(x, y),
                  to_rgba8({reference::expand(x % 7 + 1), reference::expand(y % 5 + 20), 0}));
    }
}

TEST_P(Pixels, OnlyWhatComesAfterAFullFadeShows) {
    const Rect whole{0, 0, 320, 240};
    frame.look.background = white;
    add_patch({0, 0, 100, 100}, white);
    frame.quads = {{{0, 0, 9, 9}, white},
                   {.place = whole, .colour = white, .blend = Blend::Subtract},
                   {{20, 20, 5, 4}, magenta}};
    EXPECT_EQ(count_pixels(capture(), magenta), 20);
    EXPECT_EQ(count_pixels(capture(), {0, 0, 0}), 320 * 240 - 20);

    frame.quads[1].place.width = 319;
    EXPECT_EQ(count_pixels(capture(), white), 240);
    frame.quads[1] = {.place = whole, .colour = {255, 255, 0}, .blend = Blend::Subtract};
    EXPECT_EQ(count_pixels(capture(), {0, 0, 255}), 320 * 240 - 20);
}

}  // namespace
}  // namespace murk::test
