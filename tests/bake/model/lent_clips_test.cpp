// Clips from files of their own, and root motion. The answers are worked out by hand.
#include "game/animation/posed.hpp"
#include "playground/playground.hpp"
#include "support/md2_builder.hpp"

namespace murk::test {
namespace {

Quat about(Vec3 axis, float degrees) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

struct Skeleton {
    std::string prefix = "mixamorig:";
    float size = 1;
    float unit = 1;         // metres, by a scale on the armature
    Quat axes{1, 0, 0, 0};  // of every bone, in the file's space
    float droop = 0;        // degrees by which the arm hangs down
};

/// Hips 1 m up, a shoulder 0.5 m above them, and an arm 1 m long along +X.
GltfBuilder skeleton_of(const Skeleton& s) {
    GltfBuilder gltf;
    const auto along = [&](Vec3 offset) {
        return glm::conjugate(s.axes) * offset * s.size / s.unit;
    };
    gltf.object("Armature").scaled(Vec3{s.unit});
    gltf.object(s.prefix + "Hips").parent("Armature").at(up * s.size / s.unit).rotated(s.axes);
    gltf.object(s.prefix + "Arm")
        .parent(s.prefix + "Hips")
        .at(along(up * 0.5f))
        .rotated(glm::conjugate(s.axes) * about({0, 0, 1}, -s.droop) * s.axes);
    gltf.object(s.prefix + "Hand").parent(s.prefix + "Arm").at(along({1, 0, 0}));
    gltf.object(s.prefix + "Leg").parent(s.prefix + "Hips").at(along(-up * 0.5f));
    return gltf;
}

/// Its first vertex is at the hand.
GltfBuilder figure_of(const Skeleton& s) {
    GltfBuilder gltf = skeleton_of(s);
    const Vec3 hand = (up * 1.5f + about({0, 0, 1}, -s.droop) * Vec3{1, 0, 0}) * s.size;
    gltf.object("Body")
        .skin({s.prefix + "Hips", s.prefix + "Arm", s.prefix + "Hand", s.prefix + "Leg"})
        .bones({2, 0, 0, 0})
        .triangle(hand, hand + up * 0.01f, hand + Vec3{0.01f, 0, 0})
        .bones({0, 0, 0, 0})
        .box({-0.2f, 0, -0.2f}, Vec3{0.2f, 1.5f, 0.2f} * s.size);
    return gltf;
}

/// In a second the arm swings up, and the hips go 2 m forward.
GltfBuilder animation_alone() {
    GltfBuilder gltf = skeleton_of({});
    const Quat raised = about({0, 0, 1}, 90);
    gltf.clip("mixamo.com", {{"mixamorig:Arm",
                              "rotation",
                              {0, 1},
                              {0, 0, 0, 1, raised.x, raised.y, raised.z, raised.w}},
                             {"mixamorig:Hips", "translation", {0, 1}, {0, 1, 0, 0, 1, 2}}});
    return gltf;
}

struct LentClips : Playground {
    LentClips() { level.object("Floor").floor({-5, -5}, {5, 5}); }

    Vec3 hand_at(const char* clip, double seconds) {
        content = bake();
        const Ref<Model> model = content->get<Model>("hero");
        return drawn_at(*model, &model->clips.at(find_clip(*model, clip).value_or(99)), seconds)
            .vertices.at(0)
            .position;
    }
};

TEST_F(LentClips, MoveAnyModelWithThoseBones) {
    animation_alone().write(folder / "models/moves/Knight@Lunge.glb");
    for (const Skeleton& s :
         std::vector<Skeleton>{{},
                               {"mixamorig7:", 2},
                               {"", 1, 0.01f},
                               {"mixamorig", 0.5f, 1, about(glm::normalize(Vec3{1, 2, 3}), 70)},
                               {"", 1.5f, 1, about(up, 90), 45}}) {
        figure_of(s).write(folder / "models/hero.glb");
        EXPECT_THAT(hand_at("lunge", 0), IsAt(Vec3(1, 1.5f, 0) * s.size)) << s.prefix << s.size;
        EXPECT_THAT(hand_at("lunge", 1), IsAt(Vec3(0, 2.5f, 2) * s.size)) << s.prefix << s.size;
    }
}

TEST_F(LentClips, CanBeListedAsPartsOrTakenFromAWholeModelAndCut) {
    figure_of({}).write(folder / "models/hero.glb");
    GltfBuilder lender = animation_alone();
    for (const std::string key : {"parts", "animations"}) {
        lender.write(folder / "models/Lunge.glb");
        folder.write("models/hero.toml",
                     key + " = ['Lunge.glb']\n[clips.end]\nfrom = 'lunge'\nframes = 24");
        EXPECT_THAT(hand_at("end", 0), IsAt(Vec3(0, 2.5f, 2))) << key;
        EXPECT_EQ(content->get<Model>("hero")->parts.size(), 1u);
        lender.object("Skin").box({}, Vec3{1});
    }
}

TEST_F(LentClips, ThatFitNoModelAreNamed) {
    animation_alone().write(folder / "models/Lunge.glb");
    GltfBuilder{level}.write(folder / "models/crate.glb");
    EXPECT_THAT([&] { (void)bake(); }, testing::ThrowsMessage<std::exception>(
                                           testing::HasSubstr("no model has its bones")));
}

TEST_F(LentClips, AWalkStaysOnTheSpotUnlessItIsToldNotTo) {
    figure_of({.size = 2}).write(folder / "models/hero.glb");
    animation_alone().write(folder / "models/Walking.glb");
    EXPECT_NEAR(hand_at("walk", 0.5).z, 0, 1e-3);
    EXPECT_THAT(hand_at("walk", 1), IsAt(Vec3(0, 5, 0)));
    folder.write("models/Walking.toml", "clips.Walking.in_place = false");
    EXPECT_THAT(hand_at("walk", 1), IsAt(Vec3(0, 5, 4)));
}

TEST(RootMotion, IsTakenOutOfGaitsAloneAndLeavesTheirBounce) {
    for (const auto& [name, travel] : std::vector<std::pair<std::string, float>>{
             {"Zombie Walk", 0}, {"FastRun", 0}, {"drunk", 4}, {"die", 4}, {"dash", 0}}) {
        GltfBuilder gltf;
        gltf.object("Body").triangle({}, up, {1, 0, 0});
        gltf.clip(name, {{"Body", "translation", {0, 1, 2}, {0, 0, 0, 0.25f, 1, 2, 0, 0, 4}}});
        const Model model = model_from(gltf, name == "dash" ? "clips.dash.in_place = true" : "");
        EXPECT_THAT(drawn_at(model, &model.clips.at(0), 1).vertices.at(0).position,
                    IsAt(Vec3(0.25f, 1, travel / 2)))
            << name;
    }
}

TEST_F(LentClips, AnMd2ThatWaitsIdles) {
    folder.write("models/guard.md2", md2_bytes({"run1", "run2", "waiting1", "waiting2"}));
    folder.write("models/guard.png", text_of(png_bytes(1, 1, {{}})));
    content = bake();
    EXPECT_EQ(find_clip(*content->get<Model>("guard"), "idle"), 1u);
    folder.write("models/guard.toml", "clips.idle.frames = 0");
    content = bake();
    EXPECT_THAT(clip_names(*content->get<Model>("guard")),
                testing::ElementsAre("run", "waiting", "idle"));
}

}  // namespace
}  // namespace murk::test
