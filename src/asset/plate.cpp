#include "asset/plate.hpp"

#include <algorithm>

#include "core/serial.hpp"

namespace murk {
namespace {

void validate(const PlatePatch& patch, const Plate& plate) {
    std::int64_t count = 0;
    for (const IVec2& run : patch.runs) {
        require(run.x >= 0 && run.y > 0 && std::int64_t{run.x} + run.y <= std::ssize(plate.pixels),
                "a patch lies off its plate");
        count += run.y;
    }
    require(count <= std::ssize(plate.pixels) && (count == 0 || patch.pictures > 0) &&
                std::ssize(patch.pixels) == count * patch.pictures &&
                (patch.depth.empty() ||
                 (patch.depth.size() == patch.pixels.size() && !plate.depth.empty())),
            "a patch is not the size it claims");
}

/// Copies each run from `pixels` and `depth`, which hold only the runs if `is_packed`.
void copy_runs(Plate& plate, const PlatePatch& patch, const Rgba8* pixels, const float* depth,
               bool is_packed) {
    if (patch.runs.empty()) return;
    int taken = 0;
    for (const IVec2& run : patch.runs) {
        const int from = is_packed ? taken : run.x;
        std::copy_n(pixels + from, run.y, &plate.pixels[run.x]);
        if (!patch.depth.empty()) std::copy_n(depth + from, run.y, &plate.depth[run.x]);
        taken += run.y;
    }
    const IVec2 last = patch.runs.back();
    const int top = patch.runs.front().x / plate.width;
    plate.changed_rows = {top, std::max((last.x + last.y - 1) / plate.width + 1, top)};
    ++plate.revision;
}

}  // namespace

Vec2 PlatePan::limited(Vec2 angles) const {
    const Vec2 away{wrap_degrees(angles.x - middle.x), angles.y - middle.y};
    return middle + glm::clamp(away, -reach, reach);
}

void lay_patch(Plate& plate, const PlatePatch& patch, std::uint32_t picture) {
    if (patch.runs.empty()) return;
    const std::size_t start = patch.pixels.size() / patch.pictures * picture;
    copy_runs(plate, patch, &patch.pixels[start],
              patch.depth.empty() ? nullptr : &patch.depth[start], true);
}

void lift_patch(Plate& plate, const PlatePatch& patch, const Plate& original) {
    copy_runs(plate, patch, original.pixels.data(), original.depth.data(), false);
}

Plate with_variant(Plate plate, const PlateVariant& variant) {
    lay_patch(plate, variant.still);
    return plate;
}

void validate(const Plate& plate, const PlateVariants& variants) {
    constexpr int longest_side = 32767;  // The software renderer finds pixels in 16-bit lanes.
    const std::size_t count = std::size_t(plate.width) * std::size_t(plate.height);
    require(std::min(plate.width, plate.height) > 0 &&
                std::max(plate.width, plate.height) <= longest_side &&
                plate.columns >= standard_columns && plate.columns <= wide_columns &&
                plate.pixels.size() == count &&
                (plate.depth.empty() || plate.depth.size() == count),
            "a plate is not the size it claims");
    if (plate.pan) {
        const Vec4 angles{plate.pan->middle, plate.pan->reach};
        require(glm::all(glm::lessThanEqual(glm::abs(angles), Vec4{720})) && angles.z >= 0 &&
                    angles.w >= 0 && std::abs(glm::length(plate.pan->axes) - 1) < 0.5f,
                "a plate's angles are out of range");
    }
    require(variants.flags.size() <= most_plate_flags &&
                (variants.all.empty() ? variants.flags.empty()
                                      : variants.all.size() == 1U << variants.flags.size()),
            "a plate lacks a variant");
    for (const Ref<PlateVariant>& variant : variants.all) {
        require(variant && variant->fps >= 0 && variant->fps <= 60, "a plate's variant is damaged");
        validate(variant->still, plate);
        validate(variant->loop, plate);
    }
}

}  // namespace murk
