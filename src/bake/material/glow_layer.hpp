// A surface has one texture, so a glow with a pattern of its own is drawn over it a second time.
#pragma once

#include "import/source_scene.hpp"

namespace murk {

/// The encoded vertex paint, 0..1, above which `GlowLayers::bright` shows.
inline constexpr float bright_paint = 0.45f;

struct GlowLayers {
    SourceMaterial lit;                    // with no emission
    SourceMaterial glow;                   // to be added, unlit
    std::optional<SourceMaterial> bright;  // to be added, lit
};

/// Whether its base is black, with no image that gives it holes.
bool only_emits(const SourceMaterial& source);
bool needs_glow_layer(const SourceMaterial& source);
/// The console adds encoded colours, which would overshoot. So `lit` is dimmed where there is glow,
/// and the sum is right both in darkness and in full light. How much it must be dimmed depends on
/// the vertex paint. If there is any, `lit` suits dark paint, and `bright` makes up the rest.
GlowLayers split_glow(const SourceMaterial& source, bool is_painted);

}  // namespace murk
