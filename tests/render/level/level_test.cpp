// Whole levels, from a glTF file through the baker and the game to pixels.
#include <nlohmann/json.hpp>

#include "../stage.hpp"
#include "game/camera/camera.hpp"
#include "game/frame_builder.hpp"
#include "playground/playground.hpp"

namespace murk::test {
namespace {

class BakedLevels : public Drawing, protected GameFolder {
protected:
    void begin(const std::string& more_toml = "") {
        game_toml = "[look]\nsky = false\nfog = false\nbackground = '#ff00ff'\n" + more_toml;
        game_.emplace(content_.emplace(bake(true)), Start{});
    }

    Picture view_from(Vec3 eye, float yaw, float pitch, float fov = 60) {
        game_->world().scripted_view = {{eye, look_rotation(yaw, pitch)}, perspective(fov)};
        cut_camera(game_->world());
        FrameBuilder{}.build(*game_, 1, frame);
        return capture();
    }

    [[nodiscard]] Vec3 ray_through(int x, int y) const {
        return frame.view.eye.rotation * at_pixel(static_cast<float>(x), static_cast<float>(y));
    }

    /// How far, in pixels, the texture is ever drawn from where true perspective would put it, on a
    /// 20 m floor of two triangles and a wall 0.4 m away, through a full turn.
    float worst_warp(float fov, const std::string& more_toml) {
        // Each texel's colour gives its place in a 32x32 tile, which is 2 m wide.
        std::vector<Rgba8> coded;
        coded.reserve(1024);
        for (int i = 0; i < 1024; ++i) coded.push_back(to_rgba8(Vec3{i % 32, i / 32, 16} * 8.23f));
        level = {};
        level.material("Coded").texture(32, 32, coded).unlit();
        level.object("Floor").material("Coded").quad({-10, 0, 10}, {10, 0, 10}, {10, 0, -10},
                                                     {-10, 0, -10});
        level.object("Wall").material("Coded").quad({-10, 0, -0.4f}, {10, 0, -0.4f},
                                                    {10, 20, -0.4f}, {-10, 20, -0.4f});
        level.edit(repeat_texture_ten_times);
        begin("dither = false\n" + more_toml);

        const Vec3 eye{0.3f, 1.65f, 0};
        float worst = 0;
        for (int yaw = 0; yaw < 360; yaw += 15) {
            const Picture picture = view_from(eye, static_cast<float>(yaw), -15, fov);
            for (int i = 0; i < 320 * 240; i += 7) {
                worst = std::max(worst, warp_at(picture, i % 320, i / 320));
            }
        }
        return worst;
    }

private:
    static void repeat_texture_ten_times(nlohmann::json& gltf) {
        gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
            ["KHR_texture_transform"]["scale"] = {10, 10};
    }

    [[nodiscard]] float warp_at(const Picture& picture, int x, int y) const {
        const Vec3 eye = frame.view.eye.position, ray = ray_through(x, y);
        const float to_floor = ray.y < 0 ? -eye.y / ray.y : infinity;
        const float to_wall = ray.z < 0 ? (-0.4f - eye.z) / ray.z : infinity;
        const float depth = std::min(to_floor, to_wall);
        const bool on_wall = to_wall < to_floor;
        const Vec3 point = eye + ray * depth;
        // Far off, and where the two meet, a pixel's snap can show another tile or surface.
        if (depth > 6 || glm::length(point) > 8 || std::abs(to_floor - to_wall) < 0.3f * depth)
            return 0;
        if (picture.at(x, y) == magenta) return infinity;

        const Vec2 truth =
            on_wall ? Vec2{point.x + 10, 20 - point.y} : Vec2{point.x + 10, point.z + 10};
        const Vec2 shown = (Vec2{picture.at(x, y).r >> 3, picture.at(x, y).g >> 3} + 0.5f) / 16.0f;
        Vec2 slip{std::remainder(shown.x - truth.x, 2.0f), std::remainder(shown.y - truth.y, 2.0f)};
        slip -= glm::clamp(slip, -1 / 32.0f, 1 / 32.0f);  // a texel has a width
        const Vec3 moved = point + (on_wall ? Vec3{slip.x, -slip.y, 0} : Vec3{slip.x, 0, slip.y});
        const Vec4 clip = frame.view.offset_to_clip() * Vec4{moved - eye, 1};
        return glm::distance(Vec2{(clip.x / clip.w + 1) * 160, (1 - clip.y / clip.w) * 120},
                             Vec2{x, y} + 0.5f);
    }

    std::optional<Content> content_;
    std::optional<Game> game_;
};

ON_BOTH_RENDERERS(BakedLevels);

TEST_P(BakedLevels, TexturesSwimButStayWithinTheStatedBound) {
    for (const float fov : {60.0f, 90.0f, 110.0f}) {
        const float warp = worst_warp(fov, "");
        EXPECT_GT(warp, 2) << fov;
        EXPECT_LT(warp, 16) << fov;
    }
    EXPECT_GT(worst_warp(60, "tessellate = false"), 50);
    EXPECT_LT(worst_warp(60, "affine = false\nsnap = false"), 0.5);
}

TEST_P(BakedLevels, AClosedRoomShowsNoCrackFromAThousandPoses) {
    // Around the corner of four chunks, with T-junctions where the narrow boards meet anything.
    level.material("Stone").colour({0.4f, 0.4f, 0.4f, 1});
    level.material("Wood").texture(2, 1, {{150, 100, 50}, {90, 60, 30}});
    const float west = 9.3f, east = 18.3f, north = 12.1f, south = 20.1f;
    GltfObject& shell =
        level.object("Shell").material("Stone").floor({west, north}, {west + 8, south});
    shell.quad({west, 3, north}, {east, 3, north}, {east, 3, south}, {west, 3, south});
    const std::array<Vec3, 5> corners{
        {{west, 0, north}, {east, 0, north}, {east, 0, south}, {west, 0, south}, {west, 0, north}}};
    for (int i = 0; i < 4; ++i)
        shell.quad(corners[i], corners[i + 1], corners[i + 1] + 3.0f * up, corners[i] + 3.0f * up);
    for (int i = 0; i < 8; ++i)
        level.object("Boards").material("Wood").floor({west + 8, north + i}, {east, north + i + 1});
    level.object("Lamp").at({15, 1, 15}).light("point", 3000);
    begin();

    Random random{7};
    for (int pose = 0; pose < 1000; ++pose) {
        const Vec3 eye{random.between(west + 0.2f, east - 0.2f), random.between(0.2f, 2.8f),
                       random.between(north + 0.2f, south - 0.2f)};
        ASSERT_EQ(count_pixels(view_from(eye, random.between(0, 360), random.between(-89, 89),
                                         random.between(50, 110)),
                               magenta),
                  0)
            << "pose " << pose;
    }
    EXPECT_GT(count_pixels(view_from({14, 1.5f, 30}, 0, 0), magenta), 10000)
        << "from outside, the background shows";
}

TEST_P(BakedLevels, RugsAndPostersHideWhatIsJustBehindThem) {
    const std::array<Aabb, 5> covers{{
        {{-2.7f, 0.008f, -2.6f}, {-0.4f, 0.008f, -0.3f}},  // a rug
        {{0.3f, 0.001f, -2.6f}, {2.6f, 0.011f, -0.3f}},    // one with thickness
        {{-2.7f, 0.6f, -2.997f}, {-0.4f, 2.4f, -2.997f}},  // a poster
        {{0.3f, 0.6f, -2.997f}, {2.6f, 2.4f, -2.997f}},    // one that faces the wall
        {{0.7f, 0.014f, -2.1f}, {2.1f, 0.014f, -0.8f}},    // a map on the thick rug
    }};
    for (const std::string_view room : {"lit", "inside out", "unlit"}) {
        level = {};
        for (int i = 0; i < 3; ++i) {
            GltfMaterial& material = level.material(std::array{"Wall", "Cloth", "Paper"}[i]);
            material.colour({Mat3{1}[i], 1}).double_sided();
            if (room == "unlit") material.unlit();
        }
        GltfObject& shell = level.object("Room").material("Wall");
        room == "inside out" ? shell.box({-3, 0, -3}, {3, 3, 3})
                             : shell.room({-3, 0, -3}, {3, 3, 3});
        for (int i = 0; i < 5; ++i) {
            const auto [low, high] = covers[i];
            GltfObject& cover =
                level.object("Flat" + std::to_string(i)).material(i == 4 ? "Paper" : "Cloth");
            const Vec3 right{high.x, low.y, low.z}, above{low.x, high.y, low.z};
            if (i == 0 || i == 4) cover.floor({low.x, low.z}, {high.x, high.z}, low.y);
            if (i == 1) cover.box(low, high);
            if (i == 2) cover.quad(low, right, high, above);
            if (i == 3) cover.quad(low, above, high, right);
        }
        if (room != "unlit") level.object("Lamp").at({0, 2, 0}).light("point", 5000);
        begin();

        // Pixels whose rays meet a cover well within its edges, and those that show something else.
        std::array<int, 5> seen{}, wrong{};
        Random random{3};
        for (int pose = 0; pose < 12; ++pose) {
            const Vec3 eye{random.between(-2.5f, 2.5f), 1.65f, random.between(0.5f, 2.8f)};
            const Picture picture = view_from(eye, yaw_of(Vec3{0, 0, -2} - eye), -10);
            for (int pixel = 0; pixel < 320 * 240; pixel += 3) {
                const Vec3 ray = ray_through(pixel % 320, pixel / 320);
                const auto depth_within = [&](int i) {
                    const int axis = i == 2 || i == 3 ? 2 : 1;
                    Vec3 inside = covers[i].size() / 2.0f -
                                  glm::abs(eye + ray * ((covers[i].max - eye)[axis] / ray[axis]) -
                                           covers[i].centre());
                    inside[axis] = ray[axis] < 0 ? infinity : 0;
                    return std::min({inside.x, inside.y, inside.z});
                };
                for (int i = 0; i < 5; ++i) {
                    if (depth_within(i) < 0.12f || (i == 1 && depth_within(4) > -0.12f)) continue;
                    const Rgba8 shown = picture.at(pixel % 320, pixel / 320);
                    ++seen[i];
                    wrong[i] += (i == 4 ? shown.b : shown.g) < 30 ? 1 : 0;
                }
            }
        }
        for (int i = 0; i < 5; ++i) {
            EXPECT_GT(seen[i], 2000) << i;
            EXPECT_LE(wrong[i], seen[i] / 500) << i << ", " << room;
        }
    }
}

TEST_P(BakedLevels, PaintShowsAsPaintedAndMirroredMeshesFaceOutwards) {
    level.object("Plain").paint(Vec3{0.216f}).box({0.2f, -0.4f, -0.4f}, {1, 0.4f, 0.4f});
    level.object("Mirrored").copy_of("Plain").scaled({-1, 1, 1});
    level.object("Turned").copy_of("Plain").at({0, 1, 0}).scaled({-1, -1, 1});
    level.object("Parent").at({0, 1, 0}).scaled({-1, 1, 1});
    level.object("Child").copy_of("Plain").parent("Parent").scaled({-1, 1, 1});
    // Within each box. It would show if the near faces were culled and the far ones drawn.
    level.object("Core").paint({1, 0, 0});
    for (const Vec2& at : {Vec2{0.6f, 0}, Vec2{-0.6f, 0}, Vec2{0.6f, 1}, Vec2{-0.6f, 1}}) {
        level.object("Core").box(Vec3{at, 0} - 0.2f, Vec3{at, 0} + 0.2f);
    }
    begin("dither = false\n[bake]\nocclusion = 0");
    const Picture picture = view_from({0, 0.5f, 4}, 0, 0);
    for (const IVec2& pixel : {IVec2{128, 94}, IVec2{192, 94}, IVec2{128, 146}, IVec2{192, 146}}) {
        EXPECT_EQ(picture.at(pixel.x, pixel.y), (Rgba8{132, 132, 132}));  // 128, at five bits
    }
}

}  // namespace
}  // namespace murk::test
