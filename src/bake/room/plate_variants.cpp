#include "bake/room/plate_variants.hpp"

#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

SourcePlate decoded(const SourcePlate& plate) {
    return plate.decode ? plate.decode() : plate;
}

/// Mixes in as much of a part as its alpha says, and takes its depth wherever that is any.
SourcePlate with_part(SourcePlate under, const SourcePlate& part) {
    Image image = *under.picture;
    const bool has_depth = part.depth.metres.size() == image.pixels.size() &&
                           under.depth.metres.size() == image.pixels.size();
    if (part.picture->width != image.width || part.picture->height != image.height) {
        throw ContentError{{part.picture->name},
                           "it is not the size of the plate that it is laid on; export it again"};
    }
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Rgba8 over = part.picture->pixels[i];
        if (over.a == 0) continue;
        Rgba8& pixel = image.pixels[i];
        const auto mixed = [&](int from, int to) {
            return static_cast<std::uint8_t>((from * (255 - over.a) + to * over.a + 127) / 255);
        };
        pixel = {mixed(pixel.r, over.r), mixed(pixel.g, over.g), mixed(pixel.b, over.b), pixel.a};
        if (has_depth) under.depth.metres[i] = part.depth.metres[i];
    }
    under.picture = share(std::move(image));
    return under;
}

SourcePlate picture_over(const SourcePlate& under, const SourcePlate& over, bool is_part) {
    if (!over.picture) return under;
    SourcePlate whole = decoded(over);
    if (is_part) return with_part(under, whole);
    if (whole.depth.metres.empty() || under.depth.metres.empty()) whole.depth = under.depth;
    return whole;
}

PlatePatch differences_from(const Plate& plate, const std::vector<Plate>& pictures) {
    constexpr int longest_gap = 4;  // Keeping so few pixels is cheaper than starting a run.
    PlatePatch patch;
    bool moves = false;
    for (int i = 0; i < std::ssize(plate.pixels); ++i) {
        bool differs = false;
        for (const Plate& picture : pictures) {
            const bool is_moved = !plate.depth.empty() && picture.depth[i] != plate.depth[i];
            differs |= is_moved || picture.pixels[i] != plate.pixels[i];
            moves |= is_moved;
        }
        if (!differs) continue;
        if (patch.runs.empty() || i > patch.runs.back().x + patch.runs.back().y + longest_gap)
            patch.runs.emplace_back(i, 0);
        patch.runs.back().y = i + 1 - patch.runs.back().x;
    }
    if (patch.runs.empty()) return patch;
    patch.pictures = static_cast<std::uint32_t>(pictures.size());
    for (const Plate& picture : pictures) {
        for (const IVec2& run : patch.runs) {
            std::copy_n(&picture.pixels[run.x], run.y, std::back_inserter(patch.pixels));
            if (moves) std::copy_n(&picture.depth[run.x], run.y, std::back_inserter(patch.depth));
        }
    }
    return patch;
}

/// The one with the most flags wins, and then the last.
const SourcePlateVariant* variant_for(const SourceCamera& camera, const Properties& flags) {
    const auto rank = [](const SourcePlateVariant& variant) {
        return variant.condition.when.size() + variant.condition.unless.size();
    };
    const SourcePlateVariant* best = nullptr;
    for (const SourcePlateVariant& variant : camera.variants) {
        if (variant.condition.holds(flags) && (best == nullptr || rank(variant) >= rank(*best)))
            best = &variant;
    }
    return best;
}

}  // namespace

std::vector<std::string> flags_of_plates(const SourceCamera& camera, const Place& place) {
    std::set<std::string> flags;
    for (const SourcePlateVariant& variant : camera.variants) {
        flags.insert(variant.condition.when.begin(), variant.condition.when.end());
        flags.insert(variant.condition.unless.begin(), variant.condition.unless.end());
    }
    if (flags.size() > most_plate_flags) {
        throw ContentError{place,
                           format_text("this camera's plates name {} flags, and may name {}; let "
                                       "some of them share a flag",
                                       flags.size(), most_plate_flags)};
    }
    return {flags.begin(), flags.end()};
}

std::uint32_t condition_of_flag(const std::string& flag, std::vector<Condition>& conditions) {
    constexpr std::string_view blinks = "blink:", fails = "blink:faulty:";
    Condition wanted;
    if (flag.starts_with(fails)) {
        wanted.blink = blink_pattern("faulty", flag.substr(fails.size()));
    } else if (flag.starts_with(blinks)) {
        wanted.blink = blink_pattern(flag.substr(blinks.size()), "");
    } else {
        wanted.when = {flag};
    }
    const auto number =
        std::ranges::find_if(conditions,
                             [&](const Condition& known) {
                                 return known.implies(wanted) && wanted.implies(known);
                             }) -
        conditions.begin();
    if (number == std::ssize(conditions)) conditions.push_back(std::move(wanted));
    return static_cast<std::uint32_t>(number);
}

std::vector<Ref<PlateVariant>> bake_variants(const SourceCamera& camera,
                                             const std::vector<std::string>& flags,
                                             const Plate& plate,
                                             const std::function<Plate(const SourcePlate&)>& fit) {
    if (camera.variants.empty()) return {};
    const SourcePlate base = decoded(camera.plate);
    const auto bake = [&](const SourcePlateVariant& source) {
        const SourcePlate whole = picture_over(base, source.still, source.is_part);
        const std::vector<Plate> still{fit(whole)};
        std::vector<Plate> frames;
        frames.reserve(source.frames.size());
        for (const SourcePlate& frame : source.frames)
            frames.push_back(fit(picture_over(whole, frame, source.is_part)));
        return PlateVariant{differences_from(plate, still), differences_from(still[0], frames),
                            source.fps};
    };
    std::map<const SourcePlateVariant*, Ref<PlateVariant>> baked{{nullptr, share(PlateVariant{})}};
    std::vector<Ref<PlateVariant>> variants;
    for (std::size_t number = 0; number < std::size_t{1} << flags.size(); ++number) {
        Properties set;
        for (std::size_t bit = 0; bit < flags.size(); ++bit)
            set[flags[bit]] = (number >> bit & 1) != 0;
        const SourcePlateVariant* source = variant_for(camera, set);
        Ref<PlateVariant>& variant = baked[source];
        if (!variant) variant = share(bake(*source));
        variants.push_back(variant);
    }
    return variants;
}

}  // namespace murk
