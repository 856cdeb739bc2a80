#pragma once

#include <optional>
#include <string>

#include "core/bytes.hpp"
#include "core/math.hpp"

namespace murk {

/// As on the console: `r | g << 5 | b << 10`, and the whole value 0 is a hole.
using Texel = std::uint16_t;
/// On a blended material only texels with this bit blend. On any other it makes black opaque.
inline constexpr Texel texel_blend_bit = 0x8000;

struct Texture {
    int width = 0;
    int height = 0;
    int palette_size = 0;       // 16, 256, or 0 for direct colour
    std::vector<Texel> texels;  // top row first
};

/// With B behind and F in front: F, (B + F) / 2, B + F, B - F, B + F / 4 and B * F. The last is
/// only for the engine's own untextured materials.
enum class Blend : std::uint8_t { Opaque, Average, Add, Subtract, Quarter, Multiply };

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// What glass in a plate does to the things that are drawn behind it. Both are as on screen.
struct Pane {
    Vec3 tint{1};  // multiplies them
    Vec3 haze;     // is then added, times the light on the glass
};

/// What a surface lies on: nothing, another surface just under it, another overlay just under it,
/// or, as the maker says, a surface that it may touch.
enum class Overlay : std::uint8_t { None, First, Second, Decal };

struct Material {
    std::string name;
    std::vector<Ref<Texture>> frames;  // none when untextured, several for a flip-book
    float frames_per_second = 0;
    Vec2 scroll;  // texture widths and heights a second, added to the UVs
    Wrap wrap_u = Wrap::Repeat;
    Wrap wrap_v = Wrap::Repeat;
    Blend blend = Blend::Opaque;
    bool double_sided = false;
    bool unlit = false;
    Overlay overlay = Overlay::None;
    /// It is blended over opaque triangles that are the same as its own. So it needs no sorting,
    /// and must not be cut: only an exact copy has the same depth at every pixel.
    bool second_pass = false;
    bool mirror = false;
    /// The camera that it shows until a script chooses another, or empty. Its UVs span that
    /// picture.
    std::string screen;
    bool reflects_in_plates = false;  // It is a mirror, and plates show the scenery in it.
    std::optional<Pane> pane;
    /// What multiplies its colour, at even steps of the cosine from edge on to face on. May be
    /// empty.
    std::vector<float> fade;

    [[nodiscard]] bool is_decal() const { return overlay == Overlay::Decal; }
    [[nodiscard]] bool is_live() const { return mirror || !screen.empty(); }

    /// The vertex colour that shows the surface as painted.
    [[nodiscard]] float neutral() const { return frames.empty() ? 255.0f : 128.0f; }
};

/// Makes all of a file of pictures/ blend, but for its holes.
void blend_wholly(Texture& picture, Blend blend);

/// Each `validate` throws BadData if using the value could read out of bounds.
void validate(const Texture& texture);
void validate(const Material& material);

}  // namespace murk
