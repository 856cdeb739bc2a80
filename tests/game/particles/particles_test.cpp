#include "game/particles/particles.hpp"

#include "game/particles/sprite_painter.hpp"
#include "playground/playground.hpp"

namespace murk::test {
namespace {

class Particles : public Playground {
protected:
    Particles() {
        level.object("Start").property("entity", "spawn");
        level.object("Floor").floor(Vec2{-30}, Vec2{30});
    }

    GltfObject& emitter(const std::string& effect, Vec3 place = {0, 1, -6},
                        Vec3 reach = Vec3{0.2f}) {
        return level.object("Emitter")
            .at(place)
            .scaled(reach)
            .property("entity", "emitter")
            .property("effect", effect);
    }

    /// Nothing else in these levels moves, so these are all the particles' corners.
    const std::vector<Vertex>& corners(float fraction = 1) {
        return picture(fraction).moving.mesh.vertices;
    }

    Vec3 mean_colour() {
        Vec3 sum;
        for (const Vertex& corner : corners()) sum += to_vec3(corner.colour);
        return sum / static_cast<float>(corners().size());
    }

    /// In screenfuls.
    static float coverage(const Frame& frame) {
        const std::vector<Vertex>& all = frame.moving.mesh.vertices;
        const auto on_screen = [&](std::size_t i) {
            const Vec4 clip =
                frame.view.offset_to_clip() * Vec4{all[i].position - frame.view.eye.position, 1};
            return glm::clamp(Vec2{clip} / clip.w, -1.0f, 1.0f);
        };
        float sum = 0;
        for (std::size_t i = 0; i < all.size(); i += 4) {
            const Vec2 span = on_screen(i + 2) - on_screen(i);
            sum += std::abs(span.x * span.y) / 4;
        }
        return sum;
    }
};

TEST_F(Particles, EveryEffectIsInFullFlowOnTheFirstFrameInAFewBatchesThatFaceTheEye) {
    for (const std::string effect : {"flame", "Embers", "mist", "splash"}) {
        SCOPED_TRACE(effect);
        emitter(effect, {0, 1, -14}).property("rate", 3);  // too far off to be rationed
        begin({.yaw = 10});
        const auto first = static_cast<float>(corners().size());
        EXPECT_GT(first, 60);
        play("1 look=0,-8\n900");
        EXPECT_NEAR(static_cast<float>(corners().size()) / first, 1, 0.3);
        const Frame& frame = picture();
        EXPECT_LE(frame.moving.mesh.batches.size(), 2);
        const std::vector<Vertex>& all = frame.moving.mesh.vertices;
        const Triangle half{all[0].position, all[1].position, all[2].position};
        EXPECT_NEAR(std::abs(glm::dot(glm::normalize(half.cross()), frame.view.forward())), 1,
                    1e-3);
    }
}

TEST_F(Particles, RateScalesTheNumberAndSizeTheHeight) {
    const auto measure = [&](double rate, double size) {
        emitter("flame", {0, 0, -8}, Vec3{0.01f}).property("rate", rate).property("size", size);
        begin();
        Aabb box;
        for (const Vertex& corner : corners()) box.add(corner.position);
        return Vec2{corners().size(), box.max.y};
    };
    const Vec2 plain = measure(10, 1);
    EXPECT_NEAR(measure(30, 1).x / plain.x, 3, 0.3);
    EXPECT_NEAR(measure(10, 3).y / plain.y, 3, 0.1);
    EXPECT_EQ(measure(0, 1).x, 0);
    EXPECT_EQ(measure(1, 0).x, 0);
}

TEST_F(Particles, MoveSmoothlyBetweenTicks) {
    emitter("embers").property("rate", 0.01);
    begin();
    play("1");
    for (int tries = 0; tries < 60 && (corners(0).empty() || corners(1).empty()); ++tries)
        play("1");
    const Vec3 from = corners(0).at(0).position, to = corners(1).at(0).position;
    EXPECT_GT(to.y - from.y, 0.005);
    EXPECT_LT(glm::distance(corners(0.5f).at(0).position, (from + to) / 2.0f), 1e-3);
}

TEST_F(Particles, LeaveTheGameAloneAndReuseTheFramesMemory) {
    emitter("flame");
    begin();
    play("120", [&] { corners(); });
    const std::uint64_t hash = game->state_hash();
    burst_particles(world(), "embers", {0, 0, -4});
    corners();
    EXPECT_EQ(game->state_hash(), hash);
    EXPECT_EQ(world().random.state, hash_bytes(bytes_of("main")));
    play("200", [&] { corners(); });
    ASSERT_FALSE(corners().empty());
    const Vertex* memory = corners().data();
    play("600", [&] { EXPECT_EQ(corners().data(), memory); });
}

TEST_F(Particles, AreNotMadeBehindTheEye) {
    emitter("flame", {0, 1, 6});
    begin();
    EXPECT_THAT(corners(), testing::IsEmpty());
    play("1 look=180,0");
    EXPECT_FALSE(corners().empty());
}

TEST_F(Particles, ThickMistIsRationedAndKeepsClearOfTheEye) {
    emitter("mist", {0, 1.5f, 0}, {12, 1, 12}).property("rate", 100);
    begin();
    play("200 forward look=1,0", [&] {
        const Frame& frame = picture();
        EXPECT_THAT(coverage(frame),
                    testing::AllOf(testing::Gt(0.5), testing::Lt(most_mist * 1.2f)));
        for (const Vertex& corner : frame.moving.mesh.vertices)
            ASSERT_GT(glm::dot(corner.position - frame.view.eye.position, frame.view.forward()), 1);
    });
}

TEST_F(Particles, TheLevelsLightTintsMistButNotFlame) {
    level.object("Lamp").at({0, 3, -6}).light("point", 3000, {0, 0, 1});
    game_toml = "[bake]\nambient = \"#000000\"\n";
    emitter("mist");
    begin_lit();
    EXPECT_GT(mean_colour().b, 3 * mean_colour().r);
    emitter("flame");
    begin_lit();
    EXPECT_GT(mean_colour().r, 3 * mean_colour().b);
}

TEST_F(Particles, LandingInWaterSplashesOnceAndLandingOnStoneDoesNot) {
    level.material("Water").property("surface", "water");
    level.object("Pool").material("Water").floor({5, 5}, {9, 9}, 0.1f);
    for (const bool wet : {true, false}) {
        begin({.position = wet ? Vec3{7, 2, 7} : Vec3{0, 2, 0}});
        play("1 look=0,-80\n20");
        EXPECT_TRUE(corners().empty());
        play("15");
        EXPECT_EQ(corners().size() > 40, wet);
        play("90");
        EXPECT_TRUE(corners().empty());
    }
}

TEST_F(Particles, AnUnknownEffectIsAnErrorThatSuggestsOne) {
    begin();
    EXPECT_THAT(error_from([&] { burst_particles(world(), "splosh", {}); }),
                testing::HasSubstr("did you mean 'splash'"));
}

}  // namespace
}  // namespace murk::test
