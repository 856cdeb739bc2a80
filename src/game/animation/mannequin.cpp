#include "game/animation/mannequin.hpp"

#include "game/animation/mannequin_rig.hpp"

namespace murk {
namespace {

constexpr Rgba8 skin_colour{226, 176, 140}, hair_colour{84, 54, 36}, coat_colour{176, 74, 52},
    shirt_colour{228, 220, 196}, trouser_colour{78, 92, 122}, leather_colour{70, 50, 38},
    eye_colour{30, 26, 30};

/// A level slice through a part of the body, in metres from its joint.
struct Slice {
    float y, half_width, half_depth;
    float z = 0, x = 0;
};

/// Stretches a six-sided skin over slices that run from the bottom up, and caps both ends.
void add_limb(Model& model, std::uint32_t bone, Rgba8 colour, std::initializer_list<Slice> slices) {
    constexpr std::uint32_t sides = 6;
    ModelShape shape;
    for (const Slice& slice : slices) {
        const float end = &slice == slices.begin() ? -0.5f : &slice == slices.end() - 1 ? 0.5f : 0;
        for (std::uint32_t i = 0; i < sides; ++i) {
            const float angle = 2 * pi * float(i) / sides;
            const Vec3 out{portable::cos(angle), 0, -portable::sin(angle)};
            shape.vertices.push_back(
                {.position = Vec3{slice.x, slice.y, slice.z} +
                             out * Vec3{slice.half_width, 0, slice.half_depth / 0.866f},
                 .normal = glm::normalize(out + up * end),
                 .paint = colour});
        }
    }
    const auto top = static_cast<std::uint32_t>(shape.vertices.size()) - sides;
    for (std::uint32_t a = 0; a < top; ++a) {
        const std::uint32_t b = a - a % sides + (a + 1) % sides;
        shape.indices.insert(shape.indices.end(), {a, b, b + sides, a, b + sides, a + sides});
    }
    for (std::uint32_t i = 2; i < sides; ++i) {
        shape.indices.insert(shape.indices.end(), {0, i, i - 1, top, top + i - 1, top + i});
    }
    model.parts.push_back({.node = bone, .shape = share(std::move(shape))});
}

void add_trunk(Model& model) {
    add_limb(model, rig::Hips, trouser_colour, {{-0.1f, 0.17f, 0.09f}, {0.07f, 0.175f, 0.105f}});
    add_limb(model, rig::Hips, leather_colour, {{0.05f, 0.182f, 0.112f}, {0.13f, 0.172f, 0.106f}});
    add_limb(model, rig::Chest, coat_colour,
             {{0, 0.185f, 0.115f},
              {0.28f, 0.215f, 0.13f, 0.01f},
              {0.42f, 0.225f, 0.1f},
              {0.49f, 0.1f, 0.07f, -0.01f}});
    add_limb(model, rig::Chest, shirt_colour,
             {{0.02f, 0.04f, 0.02f, 0.103f},
              {0.28f, 0.06f, 0.02f, 0.128f},
              {0.47f, 0.085f, 0.04f, 0.055f}});
}

void add_head(Model& model) {
    add_limb(model, rig::Head, skin_colour,
             {{-0.03f, 0.055f, 0.05f},
              {0.03f, 0.055f, 0.065f, 0.025f},
              {0.1f, 0.092f, 0.09f, 0.012f},
              {0.2f, 0.096f, 0.092f, 0.01f}});
    add_limb(model, rig::Head, hair_colour,
             {{0.06f, 0.085f, 0.05f, -0.05f},
              {0.195f, 0.112f, 0.112f},
              {0.245f, 0.1f, 0.1f, 0.008f},
              {0.27f, 0.055f, 0.06f}});
    for (const float x : {-0.038f, 0.038f}) {
        add_limb(model, rig::Head, eye_colour,
                 {{0.13f, 0.02f, 0.008f, 0.098f, x}, {0.152f, 0.02f, 0.008f, 0.098f, x}});
    }
}

void add_arm(Model& model, std::uint32_t arm) {
    add_limb(model, arm, coat_colour,
             {{-0.32f, 0.052f, 0.05f}, {-0.04f, 0.068f, 0.066f}, {0.03f, 0.035f, 0.045f}});
    add_limb(model, arm + 1, coat_colour, {{-0.23f, 0.044f, 0.042f}, {0.02f, 0.052f, 0.05f}});
    add_limb(model, arm + 1, skin_colour,
             {{-0.36f, 0.022f, 0.03f}, {-0.29f, 0.036f, 0.046f}, {-0.22f, 0.03f, 0.03f}});
}

void add_leg(Model& model, std::uint32_t thigh) {
    add_limb(model, thigh, trouser_colour, {{-0.47f, 0.066f, 0.062f}, {0.02f, 0.096f, 0.092f}});
    add_limb(model, thigh + 1, trouser_colour, {{-0.18f, 0.062f, 0.06f}, {0.02f, 0.066f, 0.062f}});
    add_limb(model, thigh + 1, leather_colour, {{-0.43f, 0.052f, 0.05f}, {-0.16f, 0.074f, 0.07f}});
    add_limb(model, thigh + 2, leather_colour,
             {{-rig::ankle_height, 0.064f, 0.13f, 0.055f},
              {-0.035f, 0.064f, 0.125f, 0.05f},
              {0.03f, 0.052f, 0.055f}});
}

Model make_mannequin() {
    Model model{.name = "(built-in figure)",
                .materials = {{.name = "mannequin"}},
                .nodes = rig::skeleton(),
                .clips = rig::clips(),
                .bounds = {{-0.3f, 0, -0.15f}, {0.3f, mannequin_height, 0.2f}}};
    add_trunk(model);
    add_head(model);
    for (std::uint32_t side = 0; side < 2; ++side) {
        add_arm(model, rig::Arm + side * rig::arm_bones);
        add_leg(model, rig::Thigh + side * rig::leg_bones);
    }
    return model;
}

}  // namespace

Ref<Model> mannequin() {
    static const Ref<Model> model = share(make_mannequin());
    return model;
}

}  // namespace murk
