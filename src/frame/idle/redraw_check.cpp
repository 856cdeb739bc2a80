#include "frame/idle/redraw_check.hpp"

namespace murk {
namespace {

std::uint64_t fingerprint_of(const Frame& frame, IVec2 window) {
    std::uint64_t hash = 0;
    const auto add_all = [&](const auto* values, std::size_t count) {
        hash = hash_bytes({reinterpret_cast<const std::uint8_t*>(values), count * sizeof *values},
                          hash);
    };
    const auto add = [&](const auto&... values) { (add_all(&values, 1), ...); };
    add(window, frame.view.eye.position, frame.view.eye.rotation, frame.view.projection,
        frame.outlines.size());
    for (const MovingMesh* layer : {&frame.moving, &frame.foremost})
        add_all(layer->mesh.vertices.data(), layer->mesh.vertices.size());
    for (const Quad& quad : frame.quads) {
        add(quad.place, quad.colour, std::bit_cast<std::uintptr_t>(quad.texture.get()), quad.source,
            quad.blend);
    }
    return hash;
}

}  // namespace

bool RedrawCheck::is_due(const Frame& frame, IVec2 window, double elapsed) {
    std::optional<std::uint64_t> fingerprint;
    if (std::exchange(ticks_, frame.ticks) == frame.ticks)
        fingerprint = fingerprint_of(frame, window);
    const bool same = std::exchange(fingerprint_, fingerprint) == fingerprint && fingerprint;
    rested_ += elapsed;
    if (same && rested_ < longest_rest) return false;
    rested_ = 0;
    return true;
}

}  // namespace murk
