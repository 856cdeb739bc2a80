#include "core/random.hpp"
#include "posed.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// `walk` takes the body from x = 0 to 20 over frames 5 to 25; `high` and `deep` hold it elsewhere.
Model walker() {
    GltfBuilder gltf;
    gltf.object("Body").box({}, Vec3{1});
    gltf.object("Arm").parent("Body").at({0, 1, 0});
    gltf.clip("walk_Body", {{"Body", "translation", {5 / 24.0f, 25 / 24.0f}, {0, 0, 0, 20, 0, 0}}});
    gltf.clip("high", {{"Body", "translation", {0}, {0, 6, 0}}});
    gltf.clip("deep", {{"Body", "translation", {0}, {0, 0, 6}}});
    gltf.clip("wave", {{"Arm", "translation", {0}, {0, 2, 0}}});
    return model_from(
        gltf, "[clips.walk]\nin_place = false\nevents = { start = 5, step = [12, 20], end = 25 }");
}

struct Animating : testing::Test {
    const Model model = walker();
    Animator animator;
    std::vector<std::string_view> events;

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) advance(animator, model, &events);
    }
    Vec3 where(std::string_view bone = "Body", float tick_fraction = 1) {
        Pose pose;
        pose_model(pose, model, animator, tick_fraction);
        return bone_placement(model, pose, bone).position;
    }
};

TEST_F(Animating, AWalkOnFrames5To25LoopsIn50Ticks) {
    play(animator, model, "walk");
    run(25);
    EXPECT_THAT(where(), IsAt(Vec3{10, 0, 0}));
    EXPECT_THAT(where("Body", 0.5f), IsAt(Vec3{9.8f, 0, 0}));
    run(25);
    EXPECT_THAT(where(), IsAt(Vec3{0}));
    run(55);
    EXPECT_THAT(where(), IsAt(Vec3{2, 0, 0}));
    EXPECT_FALSE(has_finished(animator, model));
}

TEST_F(Animating, AHeldClipFinishesOnItsLastPose) {
    play(animator, model, "walk", {.loop = false, .speed = 2});
    run(24);
    EXPECT_FALSE(has_finished(animator, model));
    run(1);
    EXPECT_TRUE(has_finished(animator, model));
    run(100);
    EXPECT_THAT(where(), IsAt(Vec3{20, 0, 0}));
    EXPECT_THAT(events, ElementsAre("start", "step", "step", "end"));
}

TEST_F(Animating, PlaysBackwardsFromTheEnd) {
    play(animator, model, "walk", {.loop = false, .speed = -1});
    run(10);
    EXPECT_THAT(where(), IsAt(Vec3{16, 0, 0}));
    run(50);
    EXPECT_TRUE(has_finished(animator, model));
    EXPECT_THAT(events, ElementsAre("end", "step", "step", "start"));
}

TEST_F(Animating, AskingAgainRestartsOnlyIfToldTo) {
    for (int tick = 0; tick < 10; ++tick) {
        play(animator, model, "WALK");
        run(1);
    }
    EXPECT_THAT(where(), IsAt(Vec3{4, 0, 0}));
    play(animator, model, "walk", {.fade = 0, .restart = true});
    EXPECT_THAT(where(), IsAt(Vec3{0}));
}

TEST_F(Animating, ALoopThatIsToldToHoldFinishesItsPass) {
    play(animator, model, "walk");
    run(60);
    play(animator, model, "walk", {.loop = false});
    EXPECT_THAT(where(), IsAt(Vec3{4, 0, 0}));
    run(40);
    EXPECT_TRUE(has_finished(animator, model));
}

TEST_F(Animating, UnkeyedBonesRest) {
    play(animator, model, "high");
    run(1);
    play(animator, model, "wave");
    run(30);
    EXPECT_THAT(where("Body"), IsAt(Vec3{0}));
    EXPECT_THAT(where("Arm"), IsAt(Vec3{0, 2, 0}));
    stop(animator);
    run(30);
    EXPECT_THAT(where("Arm"), IsAt(Vec3{0, 1, 0}));
}

TEST_F(Animating, UnknownNamesAreErrorsThatSayWhatThereIs) {
    EXPECT_THAT(
        error_from([&] { play(animator, model, "wlak"); }),
        HasSubstr("no clip named 'wlak'; its clips are 'walk_Body', 'high', 'deep', 'wave'"));
    EXPECT_THAT(error_from([&] { where("Armm"); }), HasSubstr("did you mean 'Arm'"));
}

TEST_F(Animating, AnInterruptedFadeCarriesOnFromWhereItWas) {
    play(animator, model, "wave");
    play(animator, model, "high", {.fade = 1});
    run(30);
    EXPECT_THAT(where(), IsAt(Vec3{0, 3, 0}));
    play(animator, model, "deep", {.fade = 1});
    EXPECT_THAT(where(), IsAt(Vec3{0, 3, 0}));
    run(30);
    EXPECT_THAT(where(), IsAt(Vec3{0, 3, 3}));
    run(31);
    EXPECT_THAT(where(), IsAt(Vec3{0, 0, 6}));
    EXPECT_EQ(animator.layers.size(), 1u);
}

TEST_F(Animating, ChangingClipAtRandomNeverJumps) {
    Random random{3};
    play(animator, model, "wave");
    for (int tick = 0; tick < 1000; ++tick) {
        const Vec3 before = where();
        play(animator, model, 1 + random.below(3), {.fade = 0.5f});
        run(1);
        ASSERT_LT(glm::distance(before, where()), 1) << "of a possible 8.5";
        ASSERT_LE(animator.layers.size(), 8u);
    }
}

TEST_F(Animating, EventsFireOncePerPassAtAnySpeed) {
    const std::array<std::string_view, 4> pass{"start", "step", "step", "end"};
    for (const float speed : {0.25f, 1.0f, 2.5f, 7.0f, 50.0f, 333.0f}) {
        play(animator, model, "walk", {.speed = speed, .restart = true});
        events.clear();
        run(1000);
        const auto passes = static_cast<std::size_t>(1000 * speed / 50);
        ASSERT_NEAR(events.size(), passes * 4, 1) << speed;  // the last tick lands on the join
        for (std::size_t i = 0; i < events.size(); ++i) ASSERT_EQ(events[i], pass[i % 4]) << speed;
    }
}

TEST_F(Animating, ASavedAnimatorCarriesOnAlike) {
    play(animator, model, "high");
    play(animator, model, "walk", {.speed = 1.3f, .fade = 1});
    run(7);
    const Bytes saved = to_bytes(animator);
    run(20);
    const Vec3 expected = where();
    animator = from_bytes<Animator>(saved);
    run(20);
    EXPECT_EQ(where(), expected);

    animator.layers = {{.clip = 99}};
    run(1);
    EXPECT_THAT(where(), IsAt(Vec3{0}));
}

}  // namespace
}  // namespace murk::test
