#include "frame/draw_list.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "frame/line_clip.hpp"

namespace murk {
namespace {

void add_speck(Frame& frame, const Material& material, Vec3 at, float size = 0.1f) {
    const std::array<Vertex, 3> corners{{{at}, {at + Vec3{size, 0, 0}}, {at + Vec3{0, size, 0}}}};
    frame.moving.add(material, corners, std::array<std::uint32_t, 3>{0, 1, 2});
}

TEST(LineClip, KeepsThePartOfALineAtWhichTheFrustumTouchesACube) {
    Random random{6};
    const auto point = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach),
                    random.between(-reach, reach)};
    };
    int inside = 0;
    for (int i = 0; i < 2000; ++i) {
        const Frustum frustum{{{point(5), look_rotation(static_cast<float>(i * 90))}}, infinity};
        const Vec3 origin = point(10), direction = i % 2 == 0 ? up : point(1);
        const auto [least, most] = LineClip{frustum, direction, 0.3f}(origin);
        const float t = random.between(-10, 10);
        const Vec3 at = origin + t * direction;
        // It has no near plane.
        if (glm::distance(at, frustum.eye()) < 2) continue;
        EXPECT_EQ(t >= least && t <= most, frustum.touches(Aabb{at, at}.grown(Vec3{0.3f}))) << i;
        inside += t >= least && t <= most ? 1 : 0;
    }
    EXPECT_GT(inside, 50);
}

TEST(Frustum, NeverCullsABoxWithAVisiblePoint) {
    Random random{5};
    const auto point = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach),
                    random.between(-reach, reach)};
    };
    int culled = 0, in_view = 0;
    for (int i = 0; i < 5000; ++i) {
        const View view{{point(5), look_rotation(random.between(0, 360), random.between(-80, 80))},
                        perspective(random.between(30, 110))};
        const Vec3 inside = point(20);
        const Aabb box{inside - glm::abs(point(2)), inside + glm::abs(point(2))};
        const Vec4 clip = view.offset_to_clip() * Vec4{inside - view.eye.position, 1};
        const bool seen =
            std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}) < clip.w &&
            clip.w < 15;
        const bool kept = Frustum{view, 15}.touches(box);
        ASSERT_TRUE(kept || !seen);
        culled += kept ? 0 : 1;
        in_view += seen ? 1 : 0;
    }
    EXPECT_GT(in_view, 100);
    EXPECT_GT(culled, 4000);
}

TEST(DrawList, CullsBehindBesideAndBeyondTheFog) {
    const Material stone;
    Frame frame;
    for (const Vec3& at : {Vec3{0, 0, -9}, Vec3{0, 0, 9}, Vec3{20, 0, -9}, Vec3{0, 0, -81}})
        add_speck(frame, stone, at);
    DrawList list;
    list.plan(frame);
    EXPECT_EQ(list.triangle_count(), 1);
    frame.look.fog = false;
    list.plan(frame);
    EXPECT_EQ(list.triangle_count(), 2);
}

TEST(DrawList, SendsOnlyWhatIsLargeOrAtTheEyeThroughTessellation) {
    const Material stone;
    Frame frame;
    add_speck(frame, stone, {0, 0, -9});
    add_speck(frame, stone, {1, 0, -9});
    add_speck(frame, stone, {0, 0, -9}, 6);
    DrawList list;
    list.plan(frame);
    ASSERT_EQ(list.opaque.size(), 2);
    EXPECT_FALSE(list.opaque[0].near);
    EXPECT_EQ(list.opaque[0].index_count, 6);
    EXPECT_TRUE(list.opaque[1].near);
    EXPECT_EQ(list.opaque[1].index_count, 3);

    // With nothing split for its size, only a triangle that reaches behind the eye is left.
    frame.look.tessellate = false;
    add_speck(frame, stone, {0, 0, -1});
    frame.moving.mesh.vertices.back().position.z = 1;
    list.plan(frame);
    ASSERT_EQ(list.opaque.size(), 2);
    EXPECT_EQ(list.opaque[0].index_count, 9);
    EXPECT_TRUE(list.opaque[1].near);
    EXPECT_EQ(list.opaque[1].index_count, 3);
}

TEST(DrawList, BlendsFromFarToNear) {
    const Material glass{.blend = Blend::Average};
    Frame frame;
    for (const float depth : {5.0f, 9.0f, 7.0f}) add_speck(frame, glass, {0, 0, -depth});
    DrawList list;
    list.plan(frame);
    ASSERT_EQ(list.triangle_count(), 3);
    EXPECT_EQ(list.mesh.vertices[list.mesh.indices.front()].position.z, -9);
    EXPECT_EQ(list.mesh.vertices[list.mesh.indices.back()].position.z, -5);
}

TEST(DrawList, DropsBackFacesAndWhatSnapsToNothing) {
    const Material stone, leaf{.double_sided = true};
    Frame frame;
    const auto turned_over = [&](const Material& material) {
        add_speck(frame, material, {0.1f, 0.1f, -9});
        std::swap(frame.moving.mesh.indices.back(), frame.moving.mesh.indices.end()[-2]);
    };
    turned_over(stone);
    add_speck(frame, leaf, {0.1f, 0.1f, -9}, 0.01f);
    DrawList list;
    list.plan(frame);
    EXPECT_EQ(list.triangle_count(), 0);
    turned_over(leaf);
    list.plan(frame);
    EXPECT_EQ(list.triangle_count(), 1);
}

}  // namespace
}  // namespace murk
