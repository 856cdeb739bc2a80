#include "game/animation/mannequin_rig.hpp"

namespace murk::rig {
namespace {

/// Returns the rotation that swings a hanging limb forwards.
Quat forwards_by(float degrees) {
    return portable::angle_axis(glm::radians(-degrees), Vec3{1, 0, 0});
}

Clip empty_clip(const char* name, float seconds) {
    Clip clip{name, 0, seconds, seconds};
    for (std::uint32_t bone = 0; bone < bone_count; ++bone)
        clip.curves.push_back({bone, CurveTarget::Rotation});
    clip.curves.push_back({Hips, CurveTarget::Translation});
    return clip;
}

/// Adds a keyframe. `bones` has a rotation for each bone, and `hips` is the height of the hips.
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
    float lurch = 0;    // the hips sink by this much over the left foot
    float reach = 0;    // the arms are raised forwards by this much
    float heading = 0;  // the steps go this far to the left of straight ahead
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

/// Stepping any way, with the arms down or aiming, and carrying.
constexpr std::array<Motion, 9> steps{
    {{"back", 0.72f, 0.56f, 0.52f, 0.08f, 0.04f, 0.015f, 0, 10, 25, 0, 0, 180},
     {"strafe_left", 0.56f, 0.42f, 0.52f, 0.08f, 0.05f, 0.015f, 4, 4, 30, 0, 0, 65},
     {"strafe_right", 0.56f, 0.42f, 0.52f, 0.08f, 0.05f, 0.015f, 4, 4, 30, 0, 0, -65},
     {"aim_walk", 0.72f, 0.56f, 0.52f, 0.08f, 0.05f, 0.015f, 0, 0, 10, 0, 82},
     {"aim_back", 0.72f, 0.56f, 0.52f, 0.08f, 0.05f, 0.015f, 0, 0, 10, 0, 82, 180},
     {"aim_left", 0.56f, 0.42f, 0.52f, 0.08f, 0.05f, 0.015f, 0, 0, 10, 0, 82, 65},
     {"aim_right", 0.56f, 0.42f, 0.52f, 0.08f, 0.05f, 0.015f, 0, 0, 10, 0, 82, -65},
     {"carry", 3.2f, 0, 1, 0, 0.008f, 0.004f, -3, 0, 55, 0, 42},
     {"carry_walk", 0.86f, 0.8f, 0.52f, 0.1f, 0.052f, 0.042f, -3, 0, 55, 0, 42}}};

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
    const float heading = glm::radians(motion.heading), drop = height - ankle_height - foot.y;
    const float aside = foot.x * portable::sin(heading);
    const Vec2 reach{foot.x * portable::cos(heading), glm::length(Vec2{drop, aside})};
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
    if (aside != 0) leg[0] = portable::angle_axis(portable::atan2(aside, drop), {0, 0, 1}) * leg[0];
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

/// Angles are in degrees.
struct ArmPosture {
    float raise = 0;  // forwards, from hanging
    float across = 0;
    float elbow = 10;
};

/// Angles are degrees, forwards or to the figure's left.
struct Posture {
    ArmPosture right, left;
    float lean = 0;
    float twist = 0;
    float stance = 0;  // between the legs
    float knees = 0;
    float topple = 0;  // backwards; 90 lies flat
};

struct Key {
    float seconds;
    Posture posture;
};

constexpr Posture standing{};
constexpr Posture aiming{{82, 12, 8}, {68, 38, 28}, 0, 0, 22, 6};
constexpr Posture kicked{{86, 12, 24}, {72, 38, 42}, -6, 0, 22, 6};
constexpr Posture aiming_up{{108, 12, 8}, {94, 38, 28}, -10, 0, 22, 6};
constexpr Posture kicked_up{{112, 12, 24}, {98, 38, 42}, -16, 0, 22, 6};
constexpr Posture aiming_down{{62, 12, 8}, {48, 38, 28}, 16, 0, 22, 12};
constexpr Posture kicked_down{{66, 12, 24}, {52, 38, 42}, 10, 0, 22, 12};
constexpr Posture shoving{{48, 0, 85}, {48, 0, 85}, 14, 0, 40, 16};
constexpr Posture shoving_on{{48, 0, 85}, {48, 0, 85}, 14, 0, -40, 16};
constexpr Posture loading{{22, 25, 55}, {25, 40, 65}, 10, 0, 22, 6};
constexpr Posture loading_far{{26, 25, 50}, {42, 32, 40}, 10, 0, 22, 6};
constexpr Posture on_guard{{15, 5, 50}, {25, 20, 75}, 8, -10, 28, 14};
constexpr Posture drawn_back{{105, -35, 50}, {30, 10, 60}, -4, -35, 28, 12};
constexpr Posture cutting{{55, 25, 0}, {-10, 0, 50}, 20, 25, 40, 20};
constexpr Posture cut_through{{25, 45, 5}, {-15, 0, 50}, 22, 35, 40, 20};
constexpr Posture reeling{{30, -20, 60}, {40, -20, 70}, -20, 12, 20, 14};
constexpr Posture pushing{{65, 15, 45}, {55, 15, 70}, -14, 10, 30, 12};
constexpr Posture wrenching{{50, 15, 75}, {70, 15, 40}, -8, -12, 30, 16};
constexpr Posture buckling{{20, -10, 30}, {30, -10, 40}, 22, 0, 10, 42, 12};
constexpr Posture springing{{-25, -10, 25}, {-25, -10, 25}, 14, 0, 6, 26};
constexpr Posture leaping{{70, -25, 45}, {-25, -25, 40}, 8, 0, 55, 14};
constexpr Posture dropping{{55, -70, 25}, {60, -70, 25}, 4, 0, 22, 16};
constexpr Posture flailing{{72, -75, 35}, {45, -65, 20}, 2, 0, 6, 20};
constexpr Posture absorbing{{35, -15, 30}, {35, -15, 30}, 26, 0, 10, 44};
constexpr Posture lying{{4, -70, 6}, {2, 0, 12}, 0, 0, 6, 5, 90};

Quat leftwards_by(float degrees) {
    return portable::angle_axis(glm::radians(degrees), up);
}

std::array<Quat, bone_count> rotations_in(const Posture& posture) {
    std::array<Quat, bone_count> bones;
    bones[Hips] = forwards_by(posture.topple);
    bones[Chest] = leftwards_by(posture.twist) * forwards_by(-posture.lean);
    bones[Head] = leftwards_by(-posture.twist);
    for (std::uint32_t side = 0; side < 2; ++side) {
        const float left = side == 0 ? 1 : -1;
        const ArmPosture& arm = side == 0 ? posture.left : posture.right;
        bones[Arm + side * arm_bones] = leftwards_by(-left * arm.across) * forwards_by(arm.raise) *
                                        portable::angle_axis(glm::radians(5 * left), Vec3{0, 0, 1});
        bones[Forearm + side * arm_bones] = forwards_by(arm.elbow);
        const float step = left * posture.stance / 2;
        bones[Thigh + side * leg_bones] = forwards_by(step + posture.knees);
        bones[Shin + side * leg_bones] = forwards_by(-2 * posture.knees);
        bones[Foot + side * leg_bones] = forwards_by(posture.knees - step);
    }
    return bones;
}

float hips_in(const Posture& posture) {
    constexpr float lying_height = 0.13f;
    const auto cosine = [](float degrees) { return portable::cos(glm::radians(degrees)); };
    const float legs = (thigh_length + shin_length) * cosine(posture.knees) *
                       cosine(posture.stance / 2) * cosine(posture.topple);
    return std::max(legs + ankle_height, lying_height);
}

Clip clip_through(const char* name, std::initializer_list<Key> keys) {
    const float seconds = (keys.end() - 1)->seconds;
    Clip clip = empty_clip(name, seconds);
    for (const Key& key : keys)
        add_key(clip, key.seconds, rotations_in(key.posture), hips_in(key.posture));
    return clip;
}

/// Returns the built-in figure's clips for fighting and dying.
std::vector<Clip> fighting_clips() {
    return {
        clip_through("aim", {{0, aiming}, {1, aiming}}),
        clip_through("fire", {{0, aiming}, {0.06f, kicked}, {0.45f, aiming}}),
        clip_through(
            "reload",
            {{0, aiming}, {0.25f, loading}, {0.55f, loading_far}, {0.9f, loading}, {1.2f, aiming}}),
        clip_through("ready", {{0, on_guard}, {1, on_guard}}),
        clip_through("slash", {{0, on_guard},
                               {0.2f, drawn_back},
                               {0.3f, cutting},
                               {0.42f, cut_through},
                               {0.75f, on_guard}}),
        clip_through("attack", {{0, standing},
                                {0.38f, drawn_back},
                                {0.5f, cutting},
                                {0.62f, cut_through},
                                {1, standing}}),
        clip_through("aim_up", {{0, aiming_up}, {1, aiming_up}}),
        clip_through("fire_up", {{0, aiming_up}, {0.06f, kicked_up}, {0.45f, aiming_up}}),
        clip_through("aim_down", {{0, aiming_down}, {1, aiming_down}}),
        clip_through("fire_down", {{0, aiming_down}, {0.06f, kicked_down}, {0.45f, aiming_down}}),
        clip_through("push", {{0, shoving}, {0.7f, shoving_on}, {1.4f, shoving}}),
        clip_through("hurt", {{0, standing}, {0.1f, reeling}, {0.4f, standing}}),
        clip_through("held", {{0, pushing}, {0.25f, wrenching}, {0.5f, pushing}}),
        clip_through("die", {{0, standing}, {0.15f, reeling}, {0.55f, buckling}, {0.95f, lying}}),
    };
}

}  // namespace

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
    for (const Motion& motion : steps) all.push_back(clip_of(motion));
    all.push_back(clip_through("jump", {{0, springing}, {0.14f, leaping}, {0.3f, leaping}}));
    all.push_back(clip_through("fall", {{0, dropping}, {0.3f, flailing}, {0.6f, dropping}}));
    all.push_back(clip_through("land", {{0, springing}, {0.09f, absorbing}, {0.36f, standing}}));
    return all;
}

}  // namespace murk::rig
