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
    add(window, frame.ticks, frame.view.eye.position, frame.view.eye.rotation,
        frame.view.projection);
    for (const MovingMesh* layer : {&frame.moving, &frame.foremost})
        add_all(layer->mesh.vertices.data(), layer->mesh.vertices.size());
    for (const Quad& quad : frame.quads) {
        add(quad.place, quad.colour, std::bit_cast<std::uintptr_t>(quad.texture.get()), quad.source,
            quad.blend);
    }
    return hash;
}

}  // namespace

bool RedrawCheck::is_due(const Frame& overlay, IVec2 window) {
    const std::uint64_t fingerprint = fingerprint_of(overlay, window);
    const bool changed = std::exchange(fingerprint_, fingerprint) != fingerprint;
    return std::exchange(frames_due_, std::max(frames_due_ - 1, 0)) > 0 || changed;
}

}  // namespace murk
