
#include "game/animation/mannequin_rig.hpp"

namespace murk::rig {
namespace {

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

}  // namespace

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
        clip_through("hurt", {{0, standing}, {0.1f, reeling}, {0.4f, standing}}),
        clip_through("held", {{0, pushing}, {0.25f, wrenching}, {0.5f, pushing}}),
        clip_through("die", {{0, standing}, {0.15f, reeling}, {0.55f, buckling}, {0.95f, lying}}),
    };
}

}  // namespace murk::rig
