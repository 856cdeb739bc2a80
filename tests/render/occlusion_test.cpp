// Leaving out what is hidden must change no pixel, so each view is drawn with and without.
#include <cstring>

#include "core/random.hpp"
#include "stage.hpp"

namespace murk::test {
namespace {

class Occluders : public testing::TestWithParam<RendererChoice> {
protected:
    static constexpr int rooms = 8;
    static constexpr float side = 4, height = 3;
    enum Kind : std::uint32_t { Stone, TwoSided, Grille, Glass, Decal, Confetti };

    Occluders() {
        const auto texture = [](int hole) {
            return make_texture(
                4, 4, [=](int x, int y) { return x + 4 * y == hole ? 0 : 8 + x + (y << 7); });
        };
        materials = {
            {.frames = {texture(-1)}},
            {.double_sided = true},
            {.frames = {texture(-1), texture(5)}, .frames_per_second = 1, .double_sided = true},
            {.blend = Blend::Average, .double_sided = true},
            {.double_sided = true, .overlay = Overlay::Decal},
            {.double_sided = true}};
        frame.still.push_back({&mesh, materials});
        frame.ticks = 90;  // The grille shows its hole.
        frame.look.composite = Composite::Off;
    }

    Vec3 within(Vec3 size) { return Vec3{random.unit(), random.unit(), random.unit()} * size; }

    void add_sheet(Vec3 corner, Vec3 across, Vec3 along, std::uint32_t cells, Rgba8 colour) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t y = 0; y <= cells; ++y) {
            for (std::uint32_t x = 0; x <= cells; ++x) {
                const Vec2 uv = Vec2{x, y} / float(cells);
                mesh.vertices.push_back({corner + across * uv.x + along * uv.y, uv, colour});
                const std::uint32_t at = first + y * (cells + 1) + x, above = at + cells + 1;
                if (x < cells && y < cells)
                    mesh.indices.insert(mesh.indices.end(),
                                        {at, at + 1, above + 1, at, above + 1, above});
            }
        }
    }

    void close_batch(Kind kind) {
        Batch batch{kind, mesh.batches.empty()
                              ? 0
                              : mesh.batches.back().first_index + mesh.batches.back().index_count};
        batch.index_count = static_cast<std::uint32_t>(mesh.indices.size()) - batch.first_index;
        measure(batch, mesh);
        mesh.batches.push_back(batch);
    }

    void add_wall(Vec3 corner, Vec3 across) {
        constexpr Rgba8 grey{90, 90, 90};
        const Vec3 rise = up * height;
        const std::uint32_t style = random.below(16);
        if (style == 0) {
            doorways.emplace_back(corner, across);
            return;
        }
        // Three cells do not meet the floor's two at their corners, so snapping opens cracks.
        const std::uint32_t cells = style == 1 ? 3 : 2;
        if (style == 2) across *= 0.998f;
        add_sheet(corner, across, rise, cells, grey);
        if (style > 7) add_sheet(corner + across, -across, rise, cells, grey);
        close_batch(style == 3                ? Grille
                    : style == 4              ? Glass
                    : style == 5 || style > 7 ? Stone
                                              : TwoSided);
        if (style != 6) return;
        add_sheet(corner + up, across * 0.5f, up, 1, white);
        close_batch(Decal);
    }

    void add_room(Vec3 corner) {
        const Vec3 x{side, 0, 0}, z{0, 0, side};
        add_sheet(corner, z, x, 2, {60, 60, 60});
        add_sheet(corner + up * height, x, z, 2, {70, 70, 70});
        close_batch(Stone);
        add_wall(corner, x);
        add_wall(corner, z);
        for (int i = 0; i < 40; ++i) {
            const Vec3 at = corner + within({side, height, side}),
                       across = within(Vec3{0.4f}) - 0.2f;
            add_sheet(at, across, within(Vec3{0.4f}) - 0.2f, 2, to_rgba8(within(Vec3{255})));
        }
        close_batch(Confetti);
    }

    void choose_view() {
        const Vec3 eye = within({rooms * side, height, rooms * side});
        const float yaw = random.between(0, 360), pitch = random.between(-25, 25);
        frame.view = {{eye, look_rotation(yaw, pitch)}, perspective(random.between(35, 110))};
        // With a wall at the near plane, or with edges along the rows and columns of pixels.
        if (random.below(5) == 0)
            frame.view.eye.position.x = std::round(eye.x / side) * side + 0.04f;
        if (random.below(5) == 0)
            frame.view.eye = {glm::round(eye * 2.0f) / 2.0f,
                              look_rotation(std::round(yaw / 90) * 90)};
        LookSettings& look = frame.look;
        look.snap = random.below(4) > 0;
        look.tessellate = random.below(4) > 0;
        look.affine = random.below(4) > 0;
        look.fog_far = random.below(4) > 0 ? 80 : random.between(8, 25);
        look.fog_near = look.fog_far * 0.8f;
        const bool odd_size = random.below(4) == 0;
        look.width = odd_size ? 203 : 320;
        look.height = odd_size ? 149 : 240;

        frame.moving = {};
        for (const auto& [hinge, across] : doorways) {
            const Vec3 leaf = look_rotation(std::max(random.between(-20, 20), 0.0f)) * across;
            const std::array<Vertex, 4> corners{
                {{hinge}, {hinge + leaf}, {hinge + leaf + up * height}, {hinge + up * height}}};
            frame.moving.add(materials[TwoSided], corners,
                             std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3});
        }
    }

    /// A white sheet of small triangles that fills the view along -Z.
    void add_backdrop(float depth) {
        add_sheet({-depth, -depth, -depth}, {2 * depth, 0, 0}, {0, 2 * depth, 0}, 60, white);
        close_batch(Confetti);
    }

    bool draws_alike() {
        frame.occlusion_culling = false;
        const Picture whole = renderer->capture(frame, Stage::Scene, {});
        all += renderer->last_counts().triangles;
        frame.occlusion_culling = true;
        const Picture culled = renderer->capture(frame, Stage::Scene, {});
        kept += renderer->last_counts().triangles;
        return std::memcmp(whole.pixels.data(), culled.pixels.data(),
                           whole.pixels.size() * sizeof(Rgba8)) == 0;
    }

    TestRenderer renderer{GetParam()};
    Random random{11};
    std::vector<Material> materials;
    std::vector<std::pair<Vec3, Vec3>> doorways;
    Mesh mesh;
    Frame frame;
    std::size_t all = 0, kept = 0;  // triangles, over every view
};

// It has every kind of wall that could wrongly be taken to hide something, and is full of bright
// confetti that shows through the smallest gap.
TEST_P(Occluders, AMazeLooksTheSame) {
    for (int x = 0; x < rooms; ++x) {
        for (int z = 0; z < rooms; ++z) add_room(Vec3{x, 0, z} * side);
    }
    for (int view = 0; view < 60; ++view) {
        choose_view();
        ASSERT_TRUE(draws_alike()) << "view " << view;
    }
    EXPECT_LT(kept, all / 2);
}

TEST_P(Occluders, CracksThatSnappingOpensStayOpen) {
    // Panels that touch but share no edge, since each is divided differently.
    for (std::uint32_t i = 0; i < 4; ++i) {
        add_sheet({i % 2 == 0 ? -5 : 0, i < 2 ? -5 : 0, -3}, {5, 0, 0}, {0, 5, 0}, 1 + i * i,
                  {40, 40, 40});
        close_batch(Stone);
    }
    add_backdrop(9);
    for (int view = 0; view < 12; ++view) {
        const float roll = random.between(0, 2 * pi);
        frame.view.eye = {within(Vec3{0.3f}), portable::angle_axis(roll, {0, 0, 1})};
        frame.look.tessellate = view % 4 != 0;
        ASSERT_TRUE(draws_alike()) << "view " << view;
    }
    EXPECT_LT(kept, all / 2);
}

ON_BOTH_RENDERERS(Occluders);

}  // namespace
}  // namespace murk::test
