// A fixed camera's pre-rendered picture, and the ways in which it turns and changes.
#pragma once

#include <optional>

#include "asset/settings.hpp"
#include "core/bytes.hpp"
#include "core/colour.hpp"

namespace murk {

/// Where a plate lies that is wider than the view, and how far its camera may turn over it.
struct PlatePan {
    /// Takes an offset from the eye to (u, v, 1) times its depth in the plate. The picture is
    /// from 0 to 1 in u and v, which start at its top left. Only the first three columns count.
    Mat4 lens{1};
    Vec2 middle;            // degrees of yaw and pitch
    Vec2 reach;             // either way from that
    Quat axes{1, 0, 0, 0};  // those that the angles are measured in

    /// Returns the nearest yaw and pitch at which the whole view is on the plate.
    [[nodiscard]] Vec2 limited(Vec2 angles) const;
};

/// A pixel's alpha is this where it hides every actor. Below 128 it codes `allowed_depth`.
inline constexpr std::uint8_t foreground_alpha = 255;
inline constexpr float least_allowance = 0.015f;  // metres
inline constexpr float allowance_share =
    0.1f / (127 * 127.0f);  // of the depth, times alpha squared

/// Top row first. Unless it pans, it covers the view's whole height.
struct Plate {
    int width = 0;
    int height = 0;
    std::vector<Rgba8> pixels;
    std::vector<float> depth;        // empty, or one a pixel: metres along its axis, or infinity
    int columns = standard_columns;  // the view's shape, as a width for a height of 240
    std::optional<PlatePan> pan;
    /// This counts the patches laid on it in play. The last changed only these rows.
    std::uint32_t revision = 0;
    IVec2 changed_rows;  // the first, and one past the last
};

/// Returns the depth beyond which a pixel of a plate hides an actor. It lies a little behind the
/// plate's own, so that a rug does not cut off feet.
template <class Number>
Number allowed_depth(Number metres, Number alpha) {
    return metres + metres * (alpha * alpha * allowance_share) + least_allowance;
}

/// The pixels in which some pictures differ from a plate.
struct PlatePatch {
    std::vector<IVec2> runs;    // in order: the number of a first pixel, and a count
    std::vector<Rgba8> pixels;  // of all the runs, for one picture after another
    std::vector<float> depth;   // likewise, or empty if that never differs
    std::uint32_t pictures = 0;
};

/// A plate as one setting of its flags leaves it.
struct PlateVariant {
    PlatePatch still;  // on the plate
    PlatePatch loop;   // on that
    float fps = 0;     // of the loop
};

inline constexpr std::size_t most_plate_flags = 4;
/// The parameter of a prop that plates show looping.
inline constexpr const char* in_plates_key = "(in plates)";

struct PlateVariants {
    std::vector<std::string> names;    // of the flags
    std::vector<std::uint32_t> flags;  // into Level::conditions
    /// By a number that has a bit for each of `flags`. Empty if the plate never changes.
    std::vector<Ref<PlateVariant>> all;
};

/// Writes one of the patch's pictures over `plate`.
void lay_patch(Plate& plate, const PlatePatch& patch, std::uint32_t picture = 0);
/// Puts back the pixels of `original` that the patch covers.
void lift_patch(Plate& plate, const PlatePatch& patch, const Plate& original);

/// Returns a copy of the plate as a variant's first picture has it.
Plate with_variant(Plate plate, const PlateVariant& variant);

void validate(const Plate& plate, const PlateVariants& variants);

}  // namespace murk
