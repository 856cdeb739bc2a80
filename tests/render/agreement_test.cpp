// Random frames that use everything a Frame can hold, in settings that the sample game does not.
#include <deque>

#include "core/random.hpp"
#include "frame/inner_views.hpp"
#include "stage.hpp"

namespace murk::test {
namespace {

class RandomFrames : public testing::Test {
protected:
    void fill_frame(int seed) {
        random_ = Random{static_cast<std::uint64_t>(seed)};
        frame = {};
        frame.ticks = seed;
        // Compilers evaluate a call's arguments in different orders, and so would test other
        // frames.
        const Vec3 place = point(1);
        const float yaw = random_.between(0, 360), pitch = random_.between(-30, 30);
        frame.view.eye = {place, look_rotation(yaw, pitch)};
        choose_look();
        if (one_in(5)) frame.view.projection = orthographic();
        for (int i = 0; i < 40; ++i)
            add_triangle(frame.moving, frame.view.eye.position + point(8), 4);
        add_triangle(frame.foremost, frame.view.eye.to_world({0, 0, -3}), 1);
        for (int i = 0; i < 5; ++i) frame.lights.push_back({point(6), 9, point(1.5f)});
        for (int i = 0; i < 3; ++i) frame.outlines.push_back({point(6), point(6), colour()});
        for (int i = 0; i < 6; ++i) add_quad();
        if (one_in(4)) add_plate();
        for (int i = whole(12); i > 0; --i) frame.lights.push_back({point(6), 5, point(1)});
        for (int i = whole(4); i > 0; --i) add_spot();
        window = {.width = 300 + whole(200), .height = 200 + whole(300)};
        if (one_in(3)) window.scaling = Scaling::Integer;
        if (one_in(3)) frame.look.aspect = Aspect::Wide;
        if (one_in(2)) play_from_tape();
        if (one_in(2)) add_inner_views();
        if (frame.plate) add_stand_ins();
    }

    Frame frame;
    WindowSettings window;

private:
    int whole(int end) { return static_cast<int>(random_.below(end)); }
    bool one_in(int count) { return whole(count) == 0; }
    Vec3 point(float reach) {
        Vec3 result;
        for (int i = 0; i < 3; ++i) result[i] = random_.between(-reach, reach);
        return result;
    }
    Rgba8 colour() { return to_rgba8(point(127) + 128.0f); }

    static Mat4 orthographic() {
        return {{0.15f, 0, 0, 0}, {0, 0.2f, 0, 0}, {0, 0, -0.05f, 0}, {0, 0, -1.05f, 1}};
    }

    void choose_look() {
        LookSettings& look = frame.look;
        look.width = std::array{320, 160, 203}[whole(3)];
        look.height = std::array{240, 120, 151}[whole(3)];
        for (bool* on :
             {&look.snap, &look.affine, &look.tessellate, &look.dither, &look.fog, &look.sky})
            *on = !one_in(4);
        look.colour_depth = one_in(4) ? 24 : 15;
        look.fog_near = 2;
        look.fog_far = 9;
        look.composite = static_cast<Composite>(whole(3));
        look.clean_text = one_in(3);
        look.brightness = one_in(3) ? 1.4f : 1;
        for (float* effect : {&look.scanlines, &look.mask, &look.curvature})
            *effect = one_in(3) ? random_.between(0, 1) : 0;
    }

    void play_from_tape() {
        LookSettings& look = frame.look;
        for (float* fault : {&look.vhs, &look.vhs_noise, &look.vhs_tracking, &look.vhs_wobble})
            *fault = random_.between(0.3f, 1);
        frame.ticks += whole(600);
    }

    /// In blocks of four texels, with holes and with texels that do not blend.
    Ref<Texture> texture() {
        const auto side = [&] { return std::array{8, 32, 21, 300}[whole(4)]; };
        const int width = side(), height = side(), salt = whole(30000);
        return make_texture(width, height, [&](int x, int y) {
            const int block = x * 4 / width + y * 4 / height * 4;
            return block == 5 ? 0 : (salt * (block + 1) & 0x7fff) | (block % 3 == 0 ? 0 : 0x8000);
        });
    }

    void add_triangle(MovingMesh& layer, Vec3 centre, float reach) {
        Material& material = materials_.emplace_back();
        if (!one_in(4)) material.frames = {texture()};
        material.scroll = Vec2{point(1)};
        material.wrap_u = static_cast<Wrap>(whole(3));
        material.wrap_v = static_cast<Wrap>(whole(3));
        material.blend = one_in(4) ? static_cast<Blend>(1 + whole(4)) : Blend::Opaque;
        material.double_sided = one_in(2);
        if (one_in(4)) material.overlay = static_cast<Overlay>(1 + whole(3));
        std::array<Vertex, 3> corners;
        for (Vertex& corner : corners) {
            corner = {centre + point(reach), Vec2{point(1.5f)}, colour(), colour(),
                      pack_normal(glm::normalize(point(1)))};
        }
        layer.add(material, corners, std::array<std::uint32_t, 3>{0, 1, 2});
    }

    /// Two mirrors and a screen, each of which shows the frame's own triangles and lights.
    void add_inner_views() {
        for (int i = 0; i < 3; ++i) {
            add_triangle(frame.moving, frame.view.eye.to_world({i * 2 - 2, 0, -3}), 2);
            materials_.back().mirror = materials_.back().reflects_in_plates = i < 2;
        }
        add_mirror_views(frame);
        Frame& monitor = frame.add_view();
        monitor.screens = {&materials_.back()};
        monitor.view.eye = {point(2), look_rotation(random_.between(0, 360))};
        monitor.look.width = 63;
        monitor.look.height = 47;
        for (Frame& inner : std::span{frame.view_store}.first(frame.view_count)) {
            inner.moving = frame.moving;
            inner.lights = frame.lights;
            inner.spots = frame.spots;
            crop_to_mirror(inner);
        }
    }

    /// Glass in the plate, scenery that hides things in its mirrors, and a prop's shadow.
    void add_stand_ins() {
        stand_ins_.clear();
        stand_in_materials_.clear();
        for (int i = 0; i < 6; ++i) {
            add_triangle(stand_ins_, frame.view.eye.to_world({0, 0, -2}) + point(2), 2);
            stand_in_materials_.push_back(materials_.back());
            if (i < 3) stand_in_materials_.back().pane = {point(0.5f) + 0.5f, point(0.1f) + 0.1f};
        }
        frame.stand_ins = {{&stand_ins_.mesh, stand_in_materials_}};
        for (Frame& inner : std::span{frame.view_store}.first(frame.view_count))
            inner.still = frame.stand_ins;
        PlateShadow& shadow = frame.shadows.front();
        shadow.volume = shadow_volume(stand_ins_.mesh.vertices, Mat3{1}, shadow.foot,
                                      glm::normalize(up + horizontal(point(1))));
    }

    void add_spot() {
        const Quat turn = look_rotation(random_.between(-40, 40));
        const Placement place{frame.view.eye.position + point(2), frame.view.eye.rotation * turn};
        const Vec3 strength = point(10) + 10.0f;
        const float outer = random_.between(0.3f, 0.95f);
        frame.spots.push_back({place, strength, 12, (1 + outer) / 2, outer, !one_in(4)});
    }

    void add_quad() {
        const auto rect = [&] {
            return Rect{whole(340) - 30, whole(260) - 30, whole(80), whole(80)};
        };
        frame.quads.push_back({rect(), colour(), one_in(3) ? nullptr : texture(), rect(),
                               static_cast<Blend>(whole(5))});
    }

    void add_plate() {
        Plate plate{97, 71};
        const bool has_depth = !one_in(3);
        for (int i = 0; i < plate.width * plate.height; ++i) {
            const int x = i % plate.width, y = i / plate.width;
            plate.pixels.push_back(to_rgba8({x * 2 + 50, y * 3, 200}));
            plate.pixels.back().a = x % 30 < 3 ? 255 : x % 7 * 20;
            if (has_depth) plate.depth.push_back(y < 9 ? infinity : 9 - static_cast<float>(y) / 10);
        }
        if (has_depth) plate.columns = 380;
        if (frame.view.projection[2][3] != 0 && one_in(2)) {
            const Mat3 lens{{0.3f, 0, 0}, {0, -0.3f, 0}, {-0.6f, -0.5f, -1}};
            const Quat axes = frame.view.eye.rotation * look_rotation(10, 5);
            plate.pan = PlatePan{Mat4{lens * glm::mat3_cast(glm::conjugate(axes))}};
        }
        frame.plate = share(std::move(plate));
        for (int i = 0; i < 3; ++i) {
            const Vec3 foot = frame.view.eye.to_world({0, -1, -4}) + point(1);
            frame.shadows.push_back({foot, foot + horizontal(point(1)), 1, 0.7f});
        }
    }

    Random random_{0};
    std::deque<Material> materials_;
    MovingMesh stand_ins_;
    std::vector<Material> stand_in_materials_;
};

TEST_F(RandomFrames, LookTheSameFromBothRenderers) {
    const TestRenderer opengl{RendererChoice::OpenGl}, software{RendererChoice::Software};
    for (int seed = 0; seed < 40; ++seed) {
        fill_frame(seed);
        for (const Stage stage : {Stage::Scene, Stage::Screen}) {
            const double alike =
                share_alike(opengl->capture(frame, stage, window),
                            software->capture(frame, stage, window), five_bit_step);
            EXPECT_GT(alike, 0.97) << "seed " << seed << ", stage " << static_cast<int>(stage);
        }
    }
}

/// Software bends each line of the picture once, and OpenGL each row of the window.
TEST_F(RandomFrames, LookTheSameThroughTheMostCurvedTube) {
    const TestRenderer opengl{RendererChoice::OpenGl}, software{RendererChoice::Software};
    for (const IVec2& size : {IVec2{1280, 960}, IVec2{333, 250}, IVec2{121, 97}}) {
        fill_frame(size.x);
        frame.look.curvature = frame.look.scanlines = frame.look.mask = 1;
        window = {.width = size.x, .height = size.y};
        EXPECT_GT(share_alike(opengl->capture(frame, Stage::Screen, window),
                              software->capture(frame, Stage::Screen, window), five_bit_step),
                  0.97)
            << size.x;
    }
}

TEST_F(RandomFrames, InSoftwareDoNotDependOnEarlierFrames) {
    const TestRenderer used{RendererChoice::Software};
    for (int seed = 100; seed < 130; ++seed) {
        fill_frame(seed);
        const TestRenderer fresh{RendererChoice::Software};
        EXPECT_TRUE(used->capture(frame, Stage::Screen, window).pixels ==
                    fresh->capture(frame, Stage::Screen, window).pixels)
            << "seed " << seed;
    }
}

/// Under the sanitizers this also finds any fetch or conversion that is out of range.
TEST_F(RandomFrames, InSoftwareKeepTheirInterfaceWhateverTheGeometry) {
    const TestRenderer software{RendererChoice::Software};
    const std::array absurd{infinity, -infinity, std::nanf(""), 3e38f, -1e12f, 1e7f, 1e-40f};
    for (int seed = 200; seed < 230; ++seed) {
        fill_frame(seed);
        std::size_t count = seed;
        for (Vertex& vertex : frame.moving.mesh.vertices) {
            const float value = absurd[++count % absurd.size()];
            if (count % 4 == 0) vertex.position[seed % 3] = value;
            if (count % 5 == 0) vertex.uv[seed % 2] = value;
        }
        frame.outlines.front().to.x = frame.lights.front().range = absurd[seed % absurd.size()];
        if (!frame.spots.empty()) frame.spots.front().place.position.y = frame.lights.front().range;
        frame.quads.push_back({{-2'000'000'000, 0, 2'100'000'000, 120}, magenta});
        const Picture picture = software->capture(frame, Stage::Scene, window);
        for (int x = 0; x < picture.width; ++x) ASSERT_EQ(picture.at(x, 9), magenta) << seed;
    }
}

}  // namespace
}  // namespace murk::test
