#include "game/items/item_model.hpp"

#include <algorithm>

namespace murk {
namespace {

struct Hoop {
    float y, radius;  // metres
    Rgba8 colour;
};

/// Makes a lathed model from hoops, listed bottom up. `depth` flattens it from front to back.
Ref<Model> lathed_model(std::string name, std::initializer_list<Hoop> hoops, float depth) {
    constexpr std::uint32_t sides = 8;
    Model model{.name = std::move(name), .materials = {{.name = "stand-in"}}, .nodes = {{}}};
    ModelShape shape;
    for (const Hoop& hoop : hoops) {
        for (std::uint32_t i = 0; i < sides; ++i) {
            const float angle = 2 * pi * (float(i) + 0.5f) / sides;
            const Vec3 out{portable::cos(angle), 0, -portable::sin(angle)};
            const Vec3 position = out * Vec3{1, 0, depth} * hoop.radius + up * hoop.y;
            shape.vertices.push_back({.position = position,
                                      .normal = glm::normalize(out * Vec3{depth, 0, 1} + up * 0.2f),
                                      .paint = hoop.colour});
            model.bounds.add(position);
        }
    }
    for (std::uint32_t a = 0; a + sides < shape.vertices.size(); ++a) {
        const std::uint32_t b = a - a % sides + (a + 1) % sides;
        shape.indices.insert(shape.indices.end(), {a, b, b + sides, a, b + sides, a + sides});
    }
    model.parts.push_back({.shape = share(std::move(shape))});
    return share(std::move(model));
}

Ref<Model> stand_in(bool is_note) {
    constexpr Rgba8 cloth{176, 136, 88}, shade{104, 76, 48}, cord{168, 52, 40};
    constexpr Rgba8 paper{196, 182, 146}, ink{132, 116, 92};
    static const Ref<Model> pouch = lathed_model("(pouch)",
                                                 {{0, 0, shade},
                                                  {0, 0.07f, shade},
                                                  {0.06f, 0.11f, cloth},
                                                  {0.13f, 0.09f, cloth},
                                                  {0.17f, 0.035f, shade},
                                                  {0.172f, 0.042f, cord},
                                                  {0.19f, 0.042f, cord},
                                                  {0.192f, 0.035f, shade},
                                                  {0.24f, 0.07f, cloth},
                                                  {0.21f, 0, shade}},
                                                 1);
    static const Ref<Model> sheet = lathed_model("(paper)",
                                                 {{0, 0, paper},
                                                  {0, 0.11f, paper},
                                                  {0.06f, 0.11f, paper},
                                                  {0.08f, 0.11f, ink},
                                                  {0.1f, 0.11f, paper},
                                                  {0.14f, 0.11f, ink},
                                                  {0.17f, 0.11f, paper},
                                                  {0.2f, 0.11f, ink},
                                                  {0.22f, 0.11f, paper},
                                                  {0.28f, 0.11f, paper},
                                                  {0.28f, 0, paper}},
                                                 0.04f);
    return is_note ? sheet : pouch;
}

/// Returns the axis along which the box is far thinner than along the others, if there is one.
std::optional<int> thin_axis(const Aabb& bounds) {
    const Vec3 size = bounds.size();
    for (int axis = 0; axis < 3; ++axis) {
        if (size[axis] < 0.6f * std::min(size[(axis + 1) % 3], size[(axis + 2) % 3])) return axis;
    }
    return std::nullopt;
}

}  // namespace

Ref<Model> item_model(const Content& content, const Item* item) {
    Ref<Model> model = item != nullptr ? content.find<Model>(item->model) : nullptr;
    if (model && !model->bounds.empty()) return model;
    return stand_in(item != nullptr && !item->note.empty());
}

Quat broadside(const Aabb& bounds) {
    const int axis = thin_axis(bounds).value_or(2);
    return axis == 0 ? look_rotation(90) : axis == 1 ? look_rotation(180, -90) : look_rotation(0);
}

Quat lying_down(const Aabb& bounds) {
    const Vec3 size = bounds.size();
    const bool topples = thin_axis(bounds) || size.y > 4 * std::min(size.x, size.z);
    return topples ? look_rotation(0, -90) * broadside(bounds) : look_rotation(0);
}

}  // namespace murk
