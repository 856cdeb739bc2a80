// Plates that change, loop and pan, from a .room file through to the frame.
#include "bake/bake_game.hpp"
#include "core/random.hpp"
#include "game/spawning/conditions.hpp"
#include "playground/playground.hpp"
#include "render/plate_plan.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;
using Painter = std::function<Rgba8(int x, int y)>;

constexpr const char* bare_room = R"(
    camera -20 0 0  0 3 6  70 hall
    trigger -9 0 -9  9 3 9  hall
    spawn 0 0 2
)";

Rgba8 wallpaper(int x, int y) {
    return {std::uint8_t(x), std::uint8_t(y), 40};
}

Painter with_square(IVec2 corner, std::uint8_t blue, const Painter& under = wallpaper) {
    return [=](int x, int y) {
        const bool is_inside =
            x >= corner.x && x < corner.x + 20 && y >= corner.y && y < corner.y + 20;
        return is_inside ? Rgba8{0, 0, blue} : under(x, y);
    };
}

class ChangingPlates : public Playground {
protected:
    void paint(const std::string& name, const Painter& painter, IVec2 size = {320, 240}) {
        std::vector<Rgba8> pixels;
        for (int i = 0; i < size.x * size.y; ++i) pixels.push_back(painter(i % size.x, i / size.x));
        folder.write("levels/" + name + ".png", text_of(png_bytes(size.x, size.y, pixels)));
    }

    /// Returns the problems.
    std::string open(const std::string& lines, const char* room = bare_room) {
        folder.write("game.toml", "first_level = \"hall\"\n");
        folder.write("levels/hall.room", lines + "\n" + room);
        Problems problems;
        problems.attempt([&] {
            const BakedGame baked = bake_game({.path = folder.path(), .light = false}, problems);
            if (problems.has_errors()) return;
            game.reset();
            game.emplace(content.emplace(Pack{write_pack(baked.entries), "test"}), Start{});
        });
        return describe_all(problems);
    }

    void set_flag(const char* name, bool value) {
        game->flags[name] = value;
        apply_conditions(world(), game->flags);
    }

    int pixels_unlike(const Painter& painter) {
        const Plate& plate = *picture().plate;
        int count = 0;
        for (int i = 0; i < 320 * 240; ++i)
            count += to_vec3(plate.pixels.at(i)) != to_vec3(painter(i % 320, i / 320)) ? 1 : 0;
        return count;
    }
};

TEST_F(ChangingPlates, ShowTheLineWithTheMostFlagsThatHoldsAfterAnySequenceOfChanges) {
    const std::array<Painter, 4> painters{wallpaper, with_square({10, 10}, 100),
                                          with_square({20, 20}, 150), with_square({200, 90}, 250)};
    for (int i = 0; i < 4; ++i) paint(format_text("p{}", i), painters[i]);
    ASSERT_EQ(open("bg hall p3 when=a,b\nbg hall p0\nbg hall p1 when=a\nbg hall p2 WHEN = b"), "");
    Random random{5};
    for (int i = 0; i < 24; ++i) {
        const std::uint32_t number = random.below(4);
        set_flag("a", (number & 1) != 0);
        set_flag("b", (number & 2) != 0);
        ASSERT_EQ(pixels_unlike(painters[number]), 0) << number << " at step " << i;
    }
    for (const Ref<PlateVariant>& variant : world().level->cameras[0].variants.all)
        EXPECT_LE(variant->still.pixels.size(), 20 * 20) << "only what differs is stored";
}

TEST_F(ChangingPlates, ChangeTheirDepthInTheFrameThatCollisionChanges) {
    paint("shut", wallpaper);
    paint("open", with_square({0, 0}, 9));
    paint("near", [](int, int) { return Rgba8{30}; });
    paint("far", [](int, int) { return Rgba8{90}; });
    ASSERT_EQ(open(R"(bbox -9 0 0  9 3 1 unless=open
                      bg hall shut unless=open
                      bg hall open when=open
                      depth hall near scale=0.1
                      depth hall far scale=0.1 when=open)"),
              "");
    for (const bool is_open : {false, true, false}) {
        set_flag("open", is_open);
        EXPECT_NEAR(picture().plate->depth.at(5000), is_open ? 9 : 3, 1e-4);
        EXPECT_EQ(world().collision.cast_ray({{0, 1, 2}, {0, 0, -1}, 1.5f}).has_value(), !is_open);
    }
}

TEST_F(ChangingPlates, LoopAtTheirRateAndOnlyWhileTheirFlagIsSet) {
    paint("cold", wallpaper);
    const auto flame = [](int frame) { return with_square({30 * frame, 50}, 200); };
    for (int frame = 0; frame < 3; ++frame) paint(format_text("fire_0{}", frame + 1), flame(frame));
    ASSERT_EQ(open("bg hall cold\nbg hall fire_##.png frames=3 fps=10 when=lit"), "");
    set_flag("lit", true);
    for (int tick = 1; tick <= 40; ++tick) {
        play("1");
        ASSERT_EQ(pixels_unlike(flame(tick / 6 % 3)), 0) << tick;
    }
    set_flag("lit", false);
    EXPECT_EQ(pixels_unlike(wallpaper), 0);
}

TEST_F(ChangingPlates, NameTheLineOfEachMistake) {
    paint("p", wallpaper);
    paint("a=b", with_square({0, 0}, 1));
    EXPECT_EQ(open("bg hall a=b.png"), "");
    EXPECT_THAT(open("bg hall p when=a"), HasSubstr(":1: error: camera 'hall' has no plate for"));
    EXPECT_THAT(open("bg hall p\nbg hall p when=a,b,c,d,e"),
                HasSubstr("name 5 flags, and may name 4"));
    EXPECT_THAT(open("bg hall p.png when=a, b"), HasSubstr("'p.png when=a, b' is not a picture's"));
    EXPECT_THAT(open("bg hall p frames=4"), HasSubstr(":1: error: a loop's file needs # signs"));
    EXPECT_THAT(open("bg hall p# frames=1e5"), HasSubstr("a whole number up to 240"));
    EXPECT_THAT(open("bg hall p\nbg hall q when=a"), HasSubstr("so the plate does not change"));
    EXPECT_THAT(open("bg hall p\ndepth hall p when=a"), HasSubstr(":2: warning: no 'bg' line"));
    EXPECT_THAT(open("bg hall p\nbbox 4 0 4 5 1 5 when=a"), HasSubstr("no plate changes with 'a'"));
    EXPECT_THAT(open("bg hall p\npan hall 90"), HasSubstr("its view is wider than the plate"));
}

TEST_F(ChangingPlates, APanningCameraKeepsItsWholeViewOnAGivenPictureAndTurnsAsFarAsThatAllows) {
    paint("wide", wallpaper, {900, 400});
    ASSERT_EQ(open("bg hall wide\npan hall 45", R"(camera -20 30 5  0 3 6  110 hall
                                                   trigger -40 0 -40  40 3 40  hall
                                                   spawn 0 0 2)"),
              "");
    const Placement lens = world().level->cameras[0].eye;
    Vec2 least{1}, most{0};
    Random random{2};
    for (int i = 0; i < 200; ++i) {
        teleport(world(), world().player, {random.between(-20, 20), 0, random.between(-20, 20)}, 0);
        play("9");
        const Frame& frame = picture(random.between(0, 1));
        EXPECT_NEAR(frame.view.projection[0][0], 1 / std::tan(glm::radians(22.5f)), 1e-3);
        for (const Vec2& corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            const Vec4 far = glm::inverse(frame.view.offset_to_clip()) * Vec4{corner, 0.5f, 1};
            const Vec3 seen = glm::conjugate(lens.rotation) * (Vec3{far} / far.w);
            const Vec2 wanted = 0.5f + Vec2{seen.x, -seen.y * 900 / 400} / -seen.z /
                                           (2 * std::tan(glm::radians(55.0f)));
            const Plate& plate = *frame.plate;
            const Vec3 mapped =
                plate_mapping(plate, frame.view, Aspect::Standard) * Vec3{corner, 1};
            ASSERT_LT(
                glm::distance(Vec2{mapped} / mapped.z, wanted * Vec2{plate.width, plate.height}),
                0.05f);
            least = glm::min(least, wanted);
            most = glm::max(most, wanted);
        }
    }
    EXPECT_GE(std::min(least.x, least.y), 0);
    EXPECT_LE(std::max(most.x, most.y), 1);
    EXPECT_LT(std::min({least.x, least.y, 1 - most.x, 1 - most.y}), 0.02f) << "it turns to an edge";
    EXPECT_GT(most.x - least.x, 0.6f);
}

}  // namespace
}  // namespace murk::test
