#pragma once

#include "asset/mesh.hpp"

namespace murk {

inline Vertex vertex_between(const Vertex& a, const Vertex& b, float along) {
    const auto colour = [&](Rgba8 from, Rgba8 to) {
        return to_rgba8(glm::mix(to_vec3(from), to_vec3(to), along));
    };
    return {a.position + (b.position - a.position) * along, glm::mix(a.uv, b.uv, along),
            colour(a.colour, b.colour), colour(a.paint, b.paint),
            PackedNormal{glm::round(glm::mix(Vec4{a.normal}, Vec4{b.normal}, along))}};
}

}  // namespace murk
