#include "game/light/switched_light.hpp"

namespace murk {
namespace {

/// The sRGB curve from a table, since a switch may change every vertex in view.
class QuickEncoder {
public:
    QuickEncoder() {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            const float root = static_cast<float>(i) / steps_a_unit;
            table_[i] = srgb_encode(root * root);
        }
    }

    float operator()(float linear) const {
        const float place = std::sqrt(linear) * steps_a_unit;
        if (!(place < steps)) return srgb_encode(linear);
        const auto whole = static_cast<std::size_t>(place);
        const float part = place - static_cast<float>(whole);
        return table_[whole] + (table_[whole + 1] - table_[whole]) * part;
    }

private:
    // The table goes by the square root, against which the curve is nearly straight.
    static constexpr int steps = 256, steps_a_unit = 64;
    std::array<float, steps + 1> table_{};
};

}  // namespace

bool update_light_levels(World& world) {
    ConditionState& state = world.conditions;
    bool any_changed = false;
    for (std::size_t i = always + 1; i < state.holds.size(); ++i) {
        const float level = state.holds[i] == 0
                                ? 0
                                : blink_level(world.level->conditions[i].blink, world.ticks,
                                              world.settings.look.less_flashing);
        state.changed[i] = std::exchange(state.light_levels[i], level) != level ? 1 : 0;
        any_changed |= state.changed[i] != 0;
    }
    return any_changed;
}

bool is_shown(const World& world, std::uint32_t condition) {
    // A softened level is above 0 all through a quick pattern, so such scenery stops flashing.
    return world.conditions.light_levels[condition] > 0;
}

void switch_light(const Mesh& mesh, std::span<const float> levels, std::span<Vertex> vertices) {
    if (mesh.switched.empty()) return;
    static const QuickEncoder encode;
    const LightTerm* term = mesh.terms.data();
    for (const SwitchedVertex& switched : mesh.switched) {
        Vec3 light = switched.steady;
        for (const LightTerm* end = term + switched.term_count; term != end; ++term)
            light += term->light * levels[term->condition];
        Vertex& vertex = vertices[switched.vertex];
        Vec3 colour = to_vec3(vertex.paint) *
                      limit_light({encode(light.r), encode(light.g), encode(light.b)});
        // Light adds up in linear terms, which are near enough the square of what is on screen.
        if (const Vec3 glow = to_vec3(switched.glow); glow != Vec3{0}) {
            for (int i = 0; i < 3; ++i)
                colour[i] = std::sqrt(colour[i] * colour[i] + glow[i] * glow[i]);
        }
        vertex.colour = fit_colour(colour);
    }
}

const Mesh& lit_mesh(const ChunkStream::Loaded& chunk, std::span<const float> levels) {
    bool is_stale = false;
    for (auto& [condition, shown] : chunk.lit_with)
        is_stale |= std::exchange(shown, levels[condition]) != levels[condition];
    if (is_stale) switch_light(chunk.mesh, levels, chunk.mesh.vertices);
    return chunk.mesh;
}

}  // namespace murk
