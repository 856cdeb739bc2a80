// A mirror shows what a window would, with the scene built again behind it.
#include "core/random.hpp"
#include "frame/inner_views.hpp"
#include "stage.hpp"

namespace murk::test {
namespace {

class Mirrors : public Drawing {
protected:
    /// Boards and lights on both sides of the glass and through it, in the mirror's own space,
    /// where the glass is at z = 0. `flipped` keeps what is in front of it, and reflects that.
    void add_scene(Frame& to, int seed, bool flipped) {
        static const Material paint{
            .frames = {make_texture(2, 2, [](int x, int y) { return 0x7fff - x * 20 - y * 500; })},
            .double_sided = true};
        Random random{static_cast<std::uint64_t>(seed)};
        const Vec3 flip{1, 1, flipped ? -1 : 1};
        for (int i = 0; i < 30; ++i) {
            const Vec3 at{random.between(-5, 5), random.between(-4, 4), random.between(-4, 7)};
            const Rgba8 colour = to_rgba8({random.between(20, 90), random.between(20, 90), 50});
            // Each board runs 2 m along z, so that it is simple to cut at the glass.
            const float start = flipped ? std::max(at.z, 0.0f) : at.z, end = at.z + 2;
            const auto corner = [&](float across, float z) {
                const Vec3 aside = i % 2 == 0 ? Vec3{across, 0, 0} : Vec3{0, across, 0};
                const Vec3 normal = i % 2 == 0 ? up : Vec3{1, 0, 0};
                return Vertex{glass.to_world((Vec3{at.x, at.y, z} + aside) * flip),
                              {across / 2, (z - at.z) / 2},
                              colour,
                              colour,
                              pack_normal(glass.rotation * normal)};
            };
            if (start >= end) continue;
            to.moving.add(
                paint,
                std::array{corner(0, start), corner(2, start), corner(2, end), corner(0, end)},
                std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3});
        }
        to.lights.push_back({glass.to_world(Vec3{1, 5, 3} * flip), 60, {1, 0, 0}});
        to.spots.push_back(
            {{glass.to_world(Vec3{0, 6, 4} * flip), glass.rotation * look_rotation(0, -90)},
             Vec3{20},
             20,
             0.9f,
             0.7f,
             false});
    }

    Placement glass;
};

ON_BOTH_RENDERERS(Mirrors);

TEST_P(Mirrors, ShowTheSceneBuiltReflected) {
    frame.look.fog = frame.look.sky = true;
    frame.look.fog_near = 4;
    frame.look.fog_far = 40;
    frame.look.snap = frame.look.affine = frame.look.tessellate = false;
    frame.look.sky_colour = frame.look.fog_colour;
    for (int seed = 0; seed < 6; ++seed) {
        // The last has a shifted lens, and the one before passes behind the eye.
        const bool is_huge = seed == 4;
        glass = {{seed * 0.4f - 1, 0.3f, -3}, look_rotation(seed * 15.0f - 30, seed * 6.0f - 10)};
        frame.view.projection[2][0] = seed == 5 ? 0.3f : 0;
        std::vector<Vertex> corners;
        for (const Vec2& side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
            corners.push_back(
                {glass.to_world({side * (is_huge ? 9.0f : 1.2f), 0}), {}, white, white});

        frame.clear();
        add_scene(frame, seed, true);
        const Picture expected = capture();

        frame.clear();
        frame.look.fog = false;
        add_polygon(corners, {.mirror = true});
        const Picture blank = capture();
        frame.look.fog = true;
        add_mirror_views(frame);
        ASSERT_EQ(frame.views().size(), 1);
        add_scene(frame.view_store[0], seed, false);
        crop_to_mirror(frame.view_store[0]);
        const Picture shown = capture();

        Picture one{0, 1}, other{0, 1};
        for (std::size_t i = 0; i < blank.pixels.size(); ++i) {
            if (blank.pixels[i] != white) continue;
            one.pixels.push_back(expected.pixels[i]);
            other.pixels.push_back(shown.pixels[i]);
        }
        EXPECT_GT(one.pixels.size(), 10000) << seed;
        EXPECT_LT(count_pixels(one, expected.at(0, 0)), one.pixels.size() * 0.95) << seed;
        EXPECT_GT(share_alike(one, other, five_bit_step), 0.985) << seed;
    }
}

TEST_P(Mirrors, AreDrawnOverAPlateWhileOtherStandInsAreNot) {
    frame.plate = share(Plate{1, 1, {{0, 0, 255, 0}}, {2}});
    add_patch({20, 20, 100, 100}, white, {.unlit = true, .mirror = true}, 2);
    add_patch({200, 20, 100, 100}, white, {}, 1);
    const Mesh room = frame.moving.mesh;
    const std::array materials{*frame.moving.materials[0], *frame.moving.materials[1]};
    frame.moving.clear();
    frame.stand_ins = {{&room, materials}};
    add_mirror_views(frame);
    frame.view_store.at(0).look.background = magenta;
    crop_to_mirror(frame.view_store[0]);
    const Picture picture = capture();
    EXPECT_EQ(count_pixels(picture, magenta), 100 * 100);
    EXPECT_EQ(count_pixels(picture, {0, 0, 255}), 320 * 240 - 100 * 100);
}

}  // namespace
}  // namespace murk::test
