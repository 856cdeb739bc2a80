#include "game/picture/painters.hpp"

#include "game/world/thing_data.hpp"

namespace murk {
namespace {

/// Returns the flash's strength, from 0 to 1. Each position has its own phase.
float glint_flash(double ticks, Vec3 place) {
    constexpr double period = 110, length = 34;  // ticks
    const double phase = std::fmod(ticks + std::abs(glm::dot(place, Vec3{37, 11, 59})), period);
    return phase < length ? portable::sin(static_cast<float>(phase / length) * pi) : 0;
}

/// Adds a star of four rays that fade towards their tips.
void add_glint_star(Frame& frame, Vec3 centre, float radius, float turn, Rgba8 colour) {
    static const Material light{
        .name = "glint", .blend = Blend::Add, .double_sided = true, .unlit = true};
    constexpr std::uint32_t corners = 8;
    std::array<Vertex, corners + 1> vertices;
    std::array<std::uint32_t, 3 * corners> indices{};
    vertices[corners] = {.position = centre, .colour = colour};
    for (std::uint32_t i = 0; i < corners; ++i) {
        const float angle = turn + 2 * pi * static_cast<float>(i) / corners;
        const bool is_tip = i % 2 == 0;
        const Vec3 spoke =
            frame.view.eye.rotation * Vec3{portable::cos(angle), portable::sin(angle), 0};
        vertices[i] = {.position = centre + spoke * radius * (is_tip ? 1 : 0.3f),
                       .colour = to_rgba8(to_vec3(colour) * (is_tip ? 0.25f : 0.4f))};
        indices[3 * i] = corners;
        indices[3 * i + 1] = i;
        indices[3 * i + 2] = (i + 1) % corners;
    }
    frame.moving.add(light, vertices, indices);
}

}  // namespace

void paint_glints(const World& world, float fraction, Frame& frame) {
    constexpr float nearest = 0.3f, furthest = 30;  // metres
    const View& view = frame.view;
    for (const auto [entity, pickup, figure, transform] :
         world.registry.view<Awake, Pickup, Figure, Transform>(entt::exclude<Invisible>).each()) {
        if (!pickup.glints) continue;
        const Aabb& bounds = figure.model->bounds;
        const Vec3 middle = transform.at(fraction).to_world(bounds.centre());
        // The star is brought forward, or the item and what it lies on would hide it.
        const float lead = std::min(glm::length(bounds.size()) / 2 + 0.1f, 0.35f);
        const Vec3 centre = middle + normalize_or(view.eye.position - middle, up) * lead;
        const float depth = glm::dot(centre - view.eye.position, view.forward());
        if (depth < nearest || depth > std::min(furthest, frame.draw_distance())) continue;

        const float flash = frame.look.less_flashing ? 0.3f : glint_flash(frame.ticks, middle);
        // The star has the same size on screen at any distance.
        const float pixel = 2 * depth / (std::abs(view.projection[1][1]) * interface_size.y);
        const Vec3 colour = Vec3{255, 244, 208} * glm::mix(0.65f, 1.0f, flash) *
                            glm::smoothstep(furthest, furthest * 0.7f, depth);
        add_glint_star(frame, centre, pixel * glm::mix(4.0f, 10.0f, flash), flash * 0.5f,
                       to_rgba8(colour));
    }
}

}  // namespace murk
