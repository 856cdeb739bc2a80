#include "core/random.hpp"
#include "reference.hpp"
#include "stage.hpp"

namespace murk::test {
namespace {

using Geometry = Drawing;

ON_BOTH_RENDERERS(Geometry);

TEST_P(Geometry, VerticesSnapToThePixelThatHoldsThem) {
    for (const auto& [ndc, pixel] : {std::pair{Vec2{0.1234f, -0.5678f}, IVec2{179, 188}},
                                     std::pair{Vec2{-0.001f, 0.001f}, IVec2{159, 119}}}) {
        frame.clear();
        const Vec2 exact{(ndc.x + 1) * 160 - 0.5f, (1 - ndc.y) * 120 - 0.5f};
        add_polygon({{at_pixel(exact.x, exact.y), {}, white},
                     {at_pixel(exact.x + 4, exact.y), {}, white},
                     {at_pixel(exact.x, exact.y + 4), {}, white}});
        const Picture picture = capture();
        EXPECT_EQ(count_pixels(picture, white), 10);
        for (int i = 0; i < 16; ++i) {
            EXPECT_EQ(picture.at(pixel.x + i % 4, pixel.y + i / 4) == white, i % 4 + i / 4 <= 3);
        }
    }
}

TEST_P(Geometry, RandomTrianglesFillAsTheConsoleDoes) {
    frame.look.tessellate = false;
    Random random{1};
    std::vector<std::array<IVec2, 3>> triangles;
    for (int cell = 0; cell < 300; ++cell) {
        std::vector<Vertex> corners;
        for (IVec2& corner : triangles.emplace_back()) {
            corner = IVec2{cell % 20, cell / 20} * 16 + IVec2{random.below(16), random.below(16)};
            const Vec2 exact =
                Vec2{corner} + Vec2{random.between(-0.45f, 0.45f), random.between(-0.45f, 0.45f)};
            // Those very near the eye go through the clipping stage.
            corners.push_back(
                {at_pixel(exact.x, exact.y, cell % 2 == 0 ? 0.07f : random.between(1, 9)),
                 {},
                 white});
        }
        add_polygon(corners);
    }
    const Picture picture = capture();
    for (int i = 0; i < 320 * 240; ++i) {
        const IVec2 pixel{i % 320, i / 320};
        const auto& [a, b, c] = triangles[pixel.y / 16 * 20 + pixel.x / 16];
        ASSERT_EQ(picture.at(pixel.x, pixel.y) == white, reference::covers(a, b, c, pixel))
            << pixel.x << "," << pixel.y;
    }
}

TEST_P(Geometry, APictureOfOddSizeFillsByTheSameRule) {
    frame.look.width = 161;
    frame.look.height = 121;
    frame.look.tessellate = false;
    const auto corner = [&](float x, float y) {
        return Vertex{
            at_pixel((x + 0.5f) * 320 / 161 - 0.5f, (y + 0.5f) * 240 / 121 - 0.5f), {}, white};
    };
    add_polygon({corner(10, 7), corner(90, 40), corner(33, 101)});
    const Picture picture = capture();
    for (int i = 0; i < 161 * 121; ++i) {
        ASSERT_EQ(picture.pixels[i] == white,
                  reference::covers({10, 7}, {90, 40}, {33, 101}, {i % 161, i / 161}));
    }
}

// Software keeps a limited number of triangles waiting to be shaded, and shades some at once.
TEST_P(Geometry, TheNearestOfTensOfThousandsOfTrianglesShows) {
    frame.look.tessellate = false;
    frame.look.colour_depth = 24;
    const Material plain{.double_sided = true};
    // Only UVs outside the texture need the slower way to mirror.
    const Material mirrored{
        .frames = {grey_texture(16)}, .wrap_u = Wrap::Mirror, .double_sided = true};
    std::vector<Rgba8> expected(320 * 240);
    Random random{2};
    constexpr int batches = 2, count = 25000;
    for (int batch = 0; batch < batches; ++batch) {
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;
        for (int i = 0; i < count; ++i) {
            const IVec2 cell{random.below(314), random.below(234)};
            const Rgba8 colour = to_rgba8({batch + 1, i / 256, i % 256});
            std::array<IVec2, 3> corners;
            for (IVec2& corner : corners) {
                corner = cell + IVec2{random.below(7), random.below(7)};
                indices.push_back(static_cast<std::uint32_t>(vertices.size()));
                // Each is nearer than the one before, so none of a batch hides a later one.
                vertices.push_back(
                    {at_pixel(corner.x, corner.y, 9 - 0.00015f * (batch * count + i)),
                     {i % 4 == 0 ? -1.5f : 0.5f, 0},
                     colour});
            }
            for (int k = 0; k < 49; ++k) {
                const IVec2 pixel = cell + IVec2{k % 7, k / 7};
                if (reference::covers(corners[0], corners[1], corners[2], pixel))
                    expected[pixel.y * 320 + pixel.x] = colour;
            }
        }
        frame.moving.add(batch == 0 ? plain : mirrored, vertices, indices);
    }
    EXPECT_TRUE(capture().pixels == expected);
}

TEST_P(Geometry, BackFacesAreCulledNearAndFar) {
    for (const float depth : {0.07f, 10.0f}) {
        frame.clear();
        const Vertex a{at_pixel(0, 0, depth), {}, white}, b{at_pixel(0, 4, depth), {}, white},
            c{at_pixel(4, 0, depth), {}, white};
        add_polygon({a, c, b}, {});
        EXPECT_EQ(count_pixels(capture(), white), 0);
        add_polygon({a, b, c}, {});
        EXPECT_EQ(count_pixels(capture(), white), 10);
    }
}

TEST_P(Geometry, TexturesAreAffineUnlessAskedOtherwise) {
    frame.look.tessellate = false;
    const auto ramp = make_texture(32, 1, [](int x, int) { return x | texel_blend_bit; });
    const Rgba8 neutral{128, 128, 128};
    add_polygon({{at_pixel(10, 10, 1), {0, 0}, neutral},
                 {at_pixel(210, 10, 3), {1, 0}, neutral},
                 {at_pixel(10, 50, 1), {0, 0}, neutral}},
                {.frames = {ramp}, .double_sided = true});
    EXPECT_EQ(capture().at(111, 10).r >> 3, 16);
    frame.look.affine = false;
    EXPECT_EQ(capture().at(111, 10).r >> 3, 8);
}

TEST_P(Geometry, SnappingMovesAnEdgeInWholePixelsOnly) {
    const auto pictures_in_a_slide = [&] {
        std::vector<std::vector<Rgba8>> distinct;
        for (int step = 0; step < 8; ++step) {
            frame.clear();
            const float x = 100 + (static_cast<float>(step) - 3.5f) / 8;
            add_polygon({{at_pixel(x, 50, 9), {}, white},
                         {at_pixel(x + 7, 90, 9), {}, white},
                         {at_pixel(x - 20, 90, 9), {}, white}});
            const Picture picture = capture();
            if (distinct.empty() || distinct.back() != picture.pixels)
                distinct.push_back(picture.pixels);
        }
        return distinct.size();
    };
    EXPECT_EQ(pictures_in_a_slide(), 1);
    frame.look.snap = false;
    EXPECT_EQ(pictures_in_a_slide(), 8);
}

TEST_P(Geometry, AStraightEdgeBendsOnlyWhenTessellated) {
    const Vec3 a = at_pixel(10, 20, 0.5f), b = at_pixel(310, 67, 0.5f), c = at_pixel(10, 230, 0.5f);
    frame.look.warp = 0.1f;
    add_polygon({{a, {}, white}, {b, {}, white}, {c, {}, white}});
    const auto pixels_off_the_line = [&] {
        const Picture picture = capture();
        int wrong = 0;
        for (int i = 0; i < 320 * 240; ++i) {
            wrong += (picture.pixels[i] == white) !=
                     reference::covers({10, 20}, {310, 67}, {10, 230}, {i % 320, i / 320});
        }
        return wrong;
    };
    EXPECT_GT(pixels_off_the_line(), 20);
    EXPECT_LT(pixels_off_the_line(), 300);  // under half a pixel along two long edges
    frame.look.tessellate = false;
    EXPECT_EQ(pixels_off_the_line(), 0);
}

/// Whether the ray through a point of the picture meets the triangle.
bool sees(const Triangle& triangle, Vec3 ray) {
    const float facing = glm::dot(triangle.a, triangle.cross());
    return glm::dot(glm::cross(triangle.a, triangle.b), ray) * facing > 0 &&
           glm::dot(glm::cross(triangle.b, triangle.c), ray) * facing > 0 &&
           glm::dot(glm::cross(triangle.c, triangle.a), ray) * facing > 0;
}

TEST_P(Geometry, CornersAtOrBehindTheEyeLeaveNoHoleOrSpike) {
    for (int trial = 0; trial < 16; ++trial) {
        const float depth = std::array{0.001f, 0.0f, -0.001f, -5.0f}[trial % 4];
        frame.look.tessellate = trial / 4 % 2 == 0;
        const Vec3 a{-0.6f, -0.4f, -depth}, b{0.7f, -0.4f, trial < 8 ? -depth : -1.5f},
            c{2, -0.4f, -9}, d{-3, -0.4f, -7};
        frame.clear();
        add_polygon({{a, {}, white}, {b, {}, white}, {c, {}, white}, {d, {}, white}}, {});
        const Picture picture = capture();
        EXPECT_GT(count_pixels(picture, white), 10000);

        for (int i = 0; i < 320 * 240; ++i) {
            const Vec2 pixel{i % 320, i / 320};
            const auto agrees = [&](float dx, float dy) {
                const Vec3 ray = at_pixel(pixel.x + dx, pixel.y + dy);
                return (sees({a, b, c}, ray) || sees({a, c, d}, ray)) ==
                       (picture.pixels[i] == white);
            };
            ASSERT_TRUE(agrees(0, 0) || agrees(-1, -1) || agrees(1, -1) || agrees(-1, 1) ||
                        agrees(1, 1))
                << "trial " << trial << " at " << pixel.x << "," << pixel.y;
        }
    }
}

TEST_P(Geometry, ADecalWinsAgainstItsWall) {
    const auto on_wall = [](float along, float height, Rgba8 colour) {
        return Vertex{{-1 + along * 0.2f, height, -2 - along}, {}, colour};
    };
    add_polygon({on_wall(1, -0.5f, white), on_wall(3, -0.5f, white), on_wall(3, 0.5f, white),
                 on_wall(1, 0.5f, white)},
                {.double_sided = true, .overlay = Overlay::Decal});
    const int alone = count_pixels(capture(), white);
    add_polygon({on_wall(0, -2, magenta), on_wall(7, -2, magenta), on_wall(7, 2, magenta),
                 on_wall(0, 2, magenta)});
    EXPECT_GT(alone, 1000);
    EXPECT_EQ(count_pixels(capture(), white), alone);
}

}  // namespace
}  // namespace murk::test
