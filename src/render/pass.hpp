// A set of triangles that share a view, fog and lights, described for either renderer.
#pragma once

#include "frame/draw_list.hpp"

namespace murk {

/// What an inner view's texture holds where no opaque surface was drawn.
enum class Coverage : std::uint8_t {
    Whole,  // There is no such place. Every texel blends.
    Added,  // The light of blended surfaces, as the only texels that blend.
    Holes,  // Nothing. The other texels blend.
};

/// For the picture of a mirror whose material has this blend.
Coverage coverage_of(const Mirror& mirror, Blend blend);

/// Laid out as the block in opengl/shaders/scene.glsl.
struct PassConstants {
    Mat4 offset_to_clip{1};
    Vec4 eye;
    Vec4 fog_colour;  // 0..255
    Vec4 sky_colour;
    std::array<Vec4, most_moving_lights> light_places;  // offset from the eye, and 1 / range
    std::array<Vec4, most_moving_lights> light_colours;
    /// Where z is 1, the pass shows a mirror's picture and ignores UVs. Its texels run left and
    /// down from x and y, which are in pixels. Its w is the picture's `Coverage`.
    Vec4 mirror_corner;
    Vec2 picture_size;
    Vec2 fog_line;             // fog is x / depth + y
    float dissolving_fog = 1;  // surfaces thin out from this much fog onwards
    float warp = 0;            // 0 turns tessellation off
    std::int32_t light_count = 0;
    std::int32_t dither = 0;  // these three are 0 or 1
    std::int32_t snap = 0;
    std::int32_t affine = 0;
    std::int32_t dropped_bits = 0;  // 3 for 15-bit colour, 0 for 24-bit
    std::int32_t paint_only = 0;    // 1 shows paint as it faces the first light: see SpotPlan
};

/// Each has what the one before has: size and colour depth; then view and dither; then place, fog
/// and light.
PassConstants interface_constants(const LookSettings& look);
PassConstants sky_constants(const Frame& frame);
PassConstants world_constants(const Frame& frame);
/// For triangles that only change what is behind them, and take no light, fog or dither.
PassConstants pane_constants(const Frame& frame);
/// For the triangles of a mirror, whose picture has been lit, fogged and dithered already.
PassConstants mirror_constants(const Frame& frame, const Rect& area, Coverage coverage);

/// A material at one moment.
struct MaterialState {
    Ref<Texture> texture;  // may be null
    Vec2 scroll;           // added to the UVs
    Wrap wrap_u = Wrap::Repeat;
    Wrap wrap_v = Wrap::Repeat;
    Blend blend = Blend::Opaque;
    bool double_sided = true;
    float depth_bias = 0;  // pixels
    bool has_holes = true;

    bool operator==(const MaterialState&) const = default;
};

/// An untextured surface is drawn with this. It leaves the vertex colour as it is, and blends.
const Texture& blank_texture();

/// Pixels are sampled on a triangle's very edges, where a UV on the border of an atlas's tile would
/// fetch from the next tile. So UVs are kept this many texels inside the triangle's own bounds.
inline constexpr float uv_inset = 1.0f / 128;

/// This is added to UVs. On a wall seen square on, many pixels fall exactly between two texels, and
/// would sparkle if rounding chose between them.
Vec2 texel_nudge(const Ref<Texture>& texture);

/// An overlay is brought nearer by its depth's change over this many pixels, since snapping shifts
/// a surface by up to one each way. One with a gap under it takes less than a decal, so as not to
/// swallow the small things that lie on a rug.
constexpr float depth_bias(Overlay overlay) {
    return std::array{0.0f, 0.75f, 1.5f, 2.0f}[static_cast<std::size_t>(overlay)];
}
/// What has a depth bias also comes nearer by this many steps of a 24-bit depth buffer.
inline constexpr float bias_steps = 4;

struct Pass {
    const PassConstants& constants;
    const Mesh& mesh;
    std::span<const Draw> draws;
    double seconds = 0;                               // how far textures have scrolled and flipped
    std::span<const std::shared_ptr<Texture>> views;  // the pictures of inner views

    [[nodiscard]] MaterialState state_of(const Draw& draw) const;
};

}  // namespace murk
