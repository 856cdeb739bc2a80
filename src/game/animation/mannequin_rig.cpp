#include "game/animation/mannequin_rig.hpp"

namespace murk::rig {
namespace {

constexpr float hip_height = thigh_length + shin_length + ankle_height;

/// One cycle of two steps. Lengths are metres and angles degrees.
struct Motion {
    const char* name;
    float seconds;
    float stride;   // how far a planted foot travels back
    float planted;  // the fraction of the cycle for which it does
    float lift;     // of the foot on its way forward
    float crouch;
    float bounce;  // of the hips, upwards as the legs pass
    float lean;
    float arm_swing;
    float elbow;
    float lurch = 0;  // the hips sink by this much over the left foot
    float reach = 0;  // the arms are raised forwards by this much
};

constexpr std::array<Motion, 8> motions{
    {{"idle", 3.2f, 0, 1, 0, 0.008f, 0.004f, 0, 0, 10},
     {"walk", 0.86f, 0.8f, 0.52f, 0.1f, 0.052f, 0.042f, 3, 22, 22},
     {"run", 0.62f, 0.9f, 0.3f, 0.36f, 0.09f, -0.035f, 13, 44, 88},
     {"limp", 1.1f, 0.56f, 0.56f, 0.05f, 0.1f, 0.02f, 20, 6, 60, 0.06f},
     {"crouch", 3.2f, 0, 1, 0, 0.58f, 0.004f, 76, 0, 60, 0, 115},
     {"sneak", 0.62f, 0.46f, 0.55f, 0.05f, 0.57f, 0.008f, 76, 12, 60, 0, 115},
     {"climb", 0.7f, 0.1f, 0.5f, 0.4f, 0.1f, 0.02f, 4, 22, 45, 0, 130},
     {"swim", 1.2f, 0.4f, 0.5f, 0.25f, 0.06f, 0.02f, 14, 30, 35, 0, 85}}};

/// Returns the foot's offset forwards and up from under the hip. It lands at phase 0.
Vec2 foot_path(const Motion& motion, float phase) {
    if (phase <= motion.planted) return {motion.stride * (0.45f - phase / motion.planted), 0};
    const float along = (phase - motion.planted) / (1 - motion.planted);
    return {motion.stride * (glm::smoothstep(0.0f, 1.0f, along) - 0.55f),
            motion.lift * portable::sin(pi * portable::pow(along, 0.7f))};
}

/// Bends the knee so that the ankle reaches its path from hips at `height`.
void pose_leg(const Motion& motion, float phase, float height, std::span<Quat> leg) {
    const Vec2 foot = foot_path(motion, phase);
    const Vec2 reach{foot.x, height - ankle_height - foot.y};
    const float length = std::min(glm::length(reach), thigh_length + shin_length);
    const auto angle_beside = [length](float near, float far) {
        const float cosine = (near * near + length * length - far * far) / (2 * near * length);
        return glm::degrees(portable::acos(std::min(cosine, 1.0f)));
    };
    const float line = glm::degrees(portable::atan2(reach.x, reach.y));
    const float thigh = line + angle_beside(thigh_length, shin_length);
    const float shin = line - angle_beside(shin_length, thigh_length);
    const float sole = std::min(shin, 0.0f) * std::min(foot.y / 0.2f, 1.0f);  // level when planted
    leg[0] = forwards_by(thigh);
    leg[1] = forwards_by(shin - thigh);
    leg[2] = forwards_by(sole - shin);
}

float height_of_hips(const Motion& motion, float phase) {
    return hip_height - motion.crouch +
           motion.bounce * portable::cos(4 * pi * (phase - motion.planted / 2)) -
           motion.lurch * std::max(portable::sin(2 * pi * phase), 0.0f);
}

std::array<Quat, bone_count> rotations(const Motion& motion, float phase) {
    std::array<Quat, bone_count> bones;
    bones.fill({1, 0, 0, 0});
    const float beat = portable::cos(2 * pi * phase);  // 1 with the left foot forward
    const Quat twist = portable::angle_axis(glm::radians(motion.arm_swing * 0.25f * beat), up);
    bones[Chest] = twist * forwards_by(-motion.lean);
    bones[Head] = glm::conjugate(twist) * forwards_by(motion.lean * 0.6f);
    for (std::uint32_t side = 0; side < 2; ++side) {
        const float left = side == 0 ? 1 : -1;
        const float arm = -left * beat * motion.arm_swing;
        bones[Arm + side * arm_bones] = forwards_by(arm - motion.elbow * 0.2f + motion.reach) *
                                        portable::angle_axis(glm::radians(7 * left), Vec3{0, 0, 1});
        bones[Forearm + side * arm_bones] = forwards_by(motion.elbow + arm * 0.4f);
        pose_leg(motion, glm::fract(phase + 0.5f * float(side)), height_of_hips(motion, phase),
                 std::span{bones}.subspan(Thigh + side * leg_bones));
    }
    return bones;
}

Clip clip_of(const Motion& motion) {
    constexpr int keys = 24;
    Clip clip = empty_clip(motion.name, motion.seconds);
    for (int key = 0; key <= keys; ++key) {
        const float phase = float(key) / keys;
        add_key(clip, phase * motion.seconds, rotations(motion, phase),
                height_of_hips(motion, phase));
    }
    return clip;
}

}  // namespace

Quat forwards_by(float degrees) {
    return portable::angle_axis(glm::radians(-degrees), Vec3{1, 0, 0});
}

std::vector<ModelNode> skeleton() {
    std::vector<ModelNode> nodes{{"hips", -1, {{0, hip_height, 0}}},
                                 {"chest", Hips, {{0, 0.1f, 0}}},
                                 {"head", Chest, {{0, 0.49f, 0}}}};
    const auto add_child = [&](std::string name, float below) {
        nodes.push_back({std::move(name), std::int32_t(nodes.size()) - 1, {{0, -below, 0}}});
    };
    constexpr std::array<std::pair<const char*, float>, 2> sides{{{".L", 1}, {".R", -1}}};
    for (const auto& [side, left] : sides) {
        nodes.push_back({std::string{"arm"} + side, Chest, {{0.205f * left, 0.4f, 0}}});
        add_child(std::string{"forearm"} + side, 0.3f);
    }
    for (const auto& [side, left] : sides) {
        nodes.push_back({std::string{"thigh"} + side, Hips, {{0.095f * left, 0, 0}}});
        add_child(std::string{"shin"} + side, thigh_length);
        add_child(std::string{"foot"} + side, shin_length);
    }
    // The hand is turned so that a gun points along the forearm, and a blade stands across it.
    nodes.push_back({"hand.R", Forearm + arm_bones, {{0, -0.3f, 0}, forwards_by(-90)}});
    return nodes;
}

std::vector<Clip> clips() {
    std::vector<Clip> all;
    all.reserve(std::size(motions));
    for (const Motion& motion : motions) all.push_back(clip_of(motion));
    for (Clip& clip : fighting_clips()) all.push_back(std::move(clip));
    return all;
}

Clip empty_clip(const char* name, float seconds) {
    Clip clip{name, 0, seconds, seconds};
    for (std::uint32_t bone = 0; bone < bone_count; ++bone)
        clip.curves.push_back({bone, CurveTarget::Rotation});
    clip.curves.push_back({Hips, CurveTarget::Translation});
    return clip;
}

void add_key(Clip& clip, float seconds, std::span<const Quat> bones, float hips) {
    for (ClipCurve& curve : clip.curves) {
        curve.times.push_back(seconds);
        const Quat& turn = bones[curve.node];
        if (curve.target == CurveTarget::Rotation) {
            curve.values.insert(curve.values.end(), {turn.x, turn.y, turn.z, turn.w});
        } else {
            curve.values.insert(curve.values.end(), {0, hips, 0});
        }
    }
}

}  // namespace murk::rig
