#include <gtest/gtest.h>

#include "core/random.hpp"
#include "frame/draw_list.hpp"

namespace murk {
namespace {

/// Adds a parallelogram of `cells` by `cells` quads.
void add_sheet(Mesh& mesh, Vec3 centre, Vec3 across, Vec3 along, std::uint32_t cells = 1) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t y = 0; y <= cells; ++y) {
        for (std::uint32_t x = 0; x <= cells; ++x) {
            const Vec2 place = Vec2{x, y} / float(cells) - 0.5f;
            mesh.vertices.push_back({centre + across * place.x + along * place.y});
            const std::uint32_t at = first + y * (cells + 1) + x, above = at + cells + 1;
            if (x < cells && y < cells)
                mesh.indices.insert(mesh.indices.end(),
                                    {at, at + 1, above + 1, at, above + 1, above});
        }
    }
}

/// How far along the ray the triangle is met, if it is met at least `margin` inside its edges.
std::optional<double> ray_meets(glm::dvec3 from, glm::dvec3 direction, const Triangle& t,
                                double margin) {
    const glm::dvec3 a{t.a};
    const glm::dvec3 answer =
        glm::inverse(glm::dmat3{glm::dvec3{t.b} - a, glm::dvec3{t.c} - a, -direction}) * (from - a);
    if (answer.x > margin && answer.y > margin && answer.x + answer.y < 1 - margin &&
        answer.z > 0.1)
        return answer.z;
    return {};
}

class BlendedScene : public testing::Test {
protected:
    BlendedScene() { frame.look.snap = frame.look.fog = false; }

    void add(const Material& material, const Mesh& mesh) {
        (in_front ? frame.foremost : frame.moving).add(material, mesh.vertices, mesh.indices);
    }

    /// Casts rays through the picture. Along each, what is drawn later must be nearer, unless both
    /// only add light, and cutting must have neither lost nor doubled a layer.
    void check_rays(int count = 60) {
        list.plan(frame);
        const Mesh& source = (in_front ? frame.foremost : frame.moving).mesh;
        const auto triangle = [](const Mesh& mesh, std::uint32_t i) {
            const auto corner = [&](int n) { return mesh.vertices[mesh.indices[i + n]].position; };
            return Triangle{corner(0), corner(1), corner(2)};
        };
        for (int ray = 0; ray < count; ++ray) {
            const Vec3 aim{random.between(-0.4f, 0.4f), random.between(-0.4f, 0.4f), -1};
            const auto meets = [&](const Triangle& t, double margin) {
                return ray_meets(frame.view.eye.position, frame.view.eye.rotation * aim, t, margin);
            };
            std::vector<std::pair<double, Blend>> layers;
            int drawn = 0, given = 0;
            for (const Draw& draw : in_front ? list.foremost : list.blended) {
                for (std::uint32_t i = 0; i < draw.index_count; i += 3) {
                    const Triangle t = triangle(list.mesh, draw.first_index + i);
                    if (!meets(t, 0)) continue;
                    ++drawn;
                    if (const auto depth = meets(t, 0.02))
                        layers.emplace_back(*depth, draw.material->blend);
                }
            }
            for (std::uint32_t i = 0; i < source.indices.size(); i += 3)
                given += meets(triangle(source, i), 0) ? 1 : 0;
            ASSERT_EQ(drawn, given);
            for (std::size_t later = 0; later < layers.size(); ++later) {
                for (std::size_t i = 0; i < later; ++i) {
                    if (layers[i].second == Blend::Add && layers[later].second == Blend::Add)
                        continue;
                    ++pairs;
                    ASSERT_GT(layers[i].first, layers[later].first - 0.02);
                }
            }
        }
    }

    /// From all round the origin, above and below.
    void check_views() {
        for (int view = 0; view < 12 && !HasFailure(); ++view) {
            const float yaw = random.between(0, 360);
            frame.view.eye.rotation = look_rotation(yaw, random.between(-60, 25));
            frame.view.eye.position = up * 0.5f - frame.view.forward() * random.between(2, 6);
            check_rays();
        }
        EXPECT_GT(pairs, 50);
    }

    static Mesh lake(std::uint32_t cells) {
        Mesh mesh;
        add_sheet(mesh, {7, 0, -9}, {40, 0, 0}, {0, 0, -40}, cells);
        return mesh;
    }

    const Material water{.blend = Blend::Average, .double_sided = true}, glass = water;
    const Material glow{.blend = Blend::Add, .double_sided = true}, spark = glow;
    Frame frame;
    DrawList list;
    Random random{3};
    bool in_front = false;
    int pairs = 0;
};

TEST_F(BlendedScene, APaneAboveALargeLake) {
    Mesh pane;
    add_sheet(pane, {0, 1.05f, 0}, {3, 0, 0}, {0, 2, 0});
    add(water, lake(1));
    add(glass, pane);
    check_views();
}

TEST_F(BlendedScene, APaneStandingInALake) {
    Mesh pane;
    add_sheet(pane, {0, 0.3f, 0}, {3, 0, 1}, {0, 2, 0}, 2);
    add(glass, pane);
    add(water, lake(5));
    check_views();
}

TEST_F(BlendedScene, SeveralSurfacesInOneBatchEvenInTheHand) {
    Mesh all = lake(2);
    for (const float z : {0.5f, -1.0f, 1.2f, -0.2f})
        add_sheet(all, {z, 0.7f, z}, {3, 0, 0}, {0, 2, 0});
    for (const bool foremost : {false, true}) {
        in_front = foremost;
        frame.clear();
        add(glass, all);
        check_views();
    }
}

TEST_F(BlendedScene, ParticlesOnBothSidesOfWaterTakeFewDraws) {
    add(water, lake(4));
    for (const Material* material : {&glow, &spark, &glow}) {
        Mesh cloud;
        for (int i = 0; i < 20; ++i) {
            const Vec3 centre{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
            add_sheet(cloud, centre, {0.5f, 0, 0}, {0, 0.5f, 0});
        }
        add(*material, cloud);
    }
    check_views();
    EXPECT_LE(list.blended.size(), 14);
}

TEST_F(BlendedScene, ADeepPileIsSortedByDepth) {
    Mesh pile;
    for (int i = 0; i < 600; ++i)
        add_sheet(pile, {0, 0, random.between(-30, -3)}, {40, 0, 0}, {0, 40, 0});
    add(glass, pile);
    check_rays(2);
    EXPECT_GT(pairs, 100'000);
}

TEST_F(BlendedScene, SurfacesThatCoverEachOtherInARingAreAllDrawn) {
    for (const float turn : {0.0f, 120.0f, 240.0f}) {
        const Quat roll = portable::angle_axis(glm::radians(turn), {0, 0, 1});
        Mesh stick;
        add_sheet(stick, roll * Vec3{0, 0.5f, -6}, roll * Vec3{3, 0, 1}, roll * Vec3{0, 0.2f, 0});
        add(glass, stick);
    }
    list.plan(frame);
    EXPECT_EQ(list.triangle_count(), 6);
}

TEST_F(BlendedScene, AddedLightWithOpaqueTexelsIsSortedToo) {
    const Material lantern{.frames = {share(Texture{1, 1, 0, {31}})}, .blend = Blend::Add};
    Mesh panes;
    for (const float z : {-5.0f, -9.0f}) add_sheet(panes, {0, 0, z}, {1, 0, 0}, {0, 1, 0});
    add(lantern, panes);
    list.plan(frame);
    ASSERT_EQ(list.triangle_count(), 4);
    EXPECT_EQ(list.mesh.vertices[list.mesh.indices.back()].position.z, -5);
}

}  // namespace
}  // namespace murk
