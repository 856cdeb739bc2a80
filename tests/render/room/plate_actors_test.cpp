// Glass, mirrors and the shadows of props, over a plate.
#include "core/random.hpp"
#include "frame/inner_views.hpp"
#include "render/stage.hpp"

namespace murk::test {
namespace {

class OverAPlate : public Drawing {
protected:
    static constexpr Rgba8 plate_blue{0, 0, 132}, card_grey{198, 198, 198};  // exact at 15 bits

    void show_wall(float depth) { frame.plate = share(Plate{1, 1, {{0, 0, 132, 0}}, {depth}}); }

    /// Makes scenery of all that has been added so far.
    StillMesh take_scenery() {
        for (const Material* material : frame.moving.materials)
            scenery_materials.push_back(*material);
        scenery = frame.moving.mesh;
        frame.moving.clear();
        return {&scenery, scenery_materials};
    }

    /// Shows a mirror 2 m away, in which a card 1 m behind the eye is half hidden by a board.
    Picture reflect_card(Blend blend) {
        show_wall(2);
        add_patch({40, 40, 240, 160}, white,
                  {.blend = blend, .unlit = true, .mirror = true, .reflects_in_plates = true}, 2);
        const auto add_behind = [&](Rect pixels, Rgba8 colour, float depth, Blend own) {
            std::vector<Vertex> corners;
            for (const IVec2& k : {IVec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
                const Vec3 seen =
                    at_pixel(pixels.x + k.x * pixels.width, pixels.y + k.y * pixels.height, depth);
                corners.push_back({{seen.x, seen.y, -4 - seen.z}, {}, colour});
            }
            add_polygon(corners, {.blend = own, .double_sided = true});
        };
        add_behind({120, 60, 60, 100}, magenta, 4.5f, Blend::Opaque);
        frame.stand_ins = {take_scenery()};
        add_behind({100, 80, 40, 40}, card_grey, 5, Blend::Opaque);
        add_behind({60, 80, 20, 20}, {0, 0, 0}, 5, Blend::Opaque);
        add_behind({200, 80, 20, 20}, {66, 0, 0}, 5, Blend::Add);
        add_mirror_views(frame);
        Frame& inner = frame.view_store.at(0);
        inner.still = frame.stand_ins;
        inner.moving = frame.moving;
        crop_to_mirror(inner);
        return capture();
    }

    Mesh scenery;
    std::vector<Material> scenery_materials;
};

ON_BOTH_RENDERERS(OverAPlate);

TEST_P(OverAPlate, GlassTintsOnlyWhatIsDrawnBehindIt) {
    show_wall(9);
    add_patch({100, 20, 100, 200}, white,
              {.unlit = true, .pane = Pane{{0.5f, 1, 0}, {0, 0, 0.26f}}}, 3);
    frame.stand_ins = {take_scenery()};
    add_patch({80, 40, 40, 40}, card_grey, {}, 4);
    add_patch({130, 100, 40, 40}, card_grey, {}, 2);
    const Picture picture = capture();
    EXPECT_EQ(count_pixels(picture, card_grey), 20 * 40 + 40 * 40);
    EXPECT_EQ(count_pixels(picture, {99, 198, 66}), 20 * 40);
    EXPECT_EQ(count_pixels(picture, plate_blue), 320 * 240 - 2 * 40 * 40);
}

TEST_P(OverAPlate, AMirrorAddsOnlyWhatMovesAndSceneryHidesThat) {
    const Picture picture = reflect_card(Blend::Opaque);
    EXPECT_NEAR(count_pixels(picture, card_grey), 20 * 40, 60);
    EXPECT_EQ(picture.at(110, 100), card_grey);
    EXPECT_EQ(picture.at(130, 100), plate_blue) << "the board hides the card";
    EXPECT_LE(largest_of(to_vec3(picture.at(70, 90))), 8) << "black is no hole";
    EXPECT_EQ(picture.at(210, 90), (Rgba8{66, 0, 132}));
    EXPECT_NEAR(count_pixels(picture, plate_blue), 320 * 240 - 20 * 40 - 2 * 20 * 20, 140);
}

TEST_P(OverAPlate, AMirrorThatBlendsLeavesTheRestOfThePlateAlone) {
    const Picture picture = reflect_card(Blend::Average);
    EXPECT_EQ(picture.at(110, 100), (Rgba8{99, 99, 165}));
    EXPECT_NEAR(count_pixels(picture, plate_blue), 320 * 240 - 20 * 40 - 20 * 20, 100);
}

TEST_P(OverAPlate, ABoxShadesTheFloorWhereRaysToTheLightMeetIt) {
    frame.view.eye = {{0, 8, 0}, look_rotation(0, -90)};
    frame.plate = share(Plate{1, 1, {{200, 200, 200, 0}}, {8}});
    Random random{7};
    for (int round = 0; round < 6; ++round) {
        const Vec3 half{random.between(0.3f, 1), random.between(0.3f, 1),
                        random.between(0.03f, 0.6f)};
        const Placement place{up * half.y, look_rotation(random.between(0, 360))};
        const Vec3 towards = glm::normalize(Vec3{random.between(-1, 1), 1, random.between(-1, 1)});
        std::array<Vertex, 8> corners;
        for (int i = 0; i < 8; ++i)
            corners[i].position = place.to_world(Aabb{-half, half}.corner(i));
        frame.shadows = {
            {{}, {}, 0, 0.5f, shadow_volume(corners, glm::mat3_cast(place.rotation), {}, towards)}};
        const Picture picture = capture();
        int shaded = 0, wrong = 0;
        for (int i = 0; i < 320 * 240; i += 7) {
            const Vec2 pixel = IVec2{i % 320, i / 320};
            const Vec3 ground = frame.view.eye.to_world(at_pixel(pixel.x, pixel.y, 8));
            const auto meets = [&](Vec3 size) {
                const Vec3 from = place.to_local(ground),
                           way = glm::conjugate(place.rotation) * towards;
                const Vec3 a = (-size - from) / way, b = (size - from) / way;
                return std::max(largest_of(glm::min(a, b)), 0.0f) < -largest_of(-glm::max(a, b));
            };
            const int grey = picture.pixels[i].r;
            shaded += grey < 150 ? 1 : 0;
            // The edge is soft, and so is not judged.
            if (meets(half * 0.6f) ? grey > 120 : !meets(half * 1.3f + 0.1f) && grey < 190) ++wrong;
        }
        EXPECT_EQ(wrong, 0) << round;
        EXPECT_GT(shaded, 15) << round;
    }
}

}  // namespace
}  // namespace murk::test
