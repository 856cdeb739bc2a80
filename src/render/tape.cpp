#include "render/tape.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/math.hpp"
#include "core/random.hpp"

namespace murk {
namespace {

/// Returns smooth noise in -1..1, with a bump every unit of `place`, which is not negative.
float tape_drift(double place, std::uint64_t seed) {
    const auto knot = static_cast<std::uint64_t>(place);
    return glm::mix(Random{seed + knot}.between(-1, 1), Random{seed + knot + 1}.between(-1, 1),
                    glm::smoothstep(0.0f, 1.0f, static_cast<float>(place - std::floor(place))));
}

}  // namespace

void TapePlan::plan(const LookSettings& look, double ticks) {
    lines.clear();
    if (look.vhs <= 0) return;
    const bool is_calm = look.less_flashing;
    const float strength = look.vhs * (is_calm ? 0.3f : 1);
    const float noise = strength * look.vhs_noise, tracking = strength * look.vhs_tracking,
                wobble = strength * look.vhs_wobble;
    grain_bits = static_cast<int>(std::bit_width(static_cast<unsigned>(look.height / 480)));

    // A tape shows 30 pictures a second. Heights below are shares of the picture, from its top.
    const auto picture = static_cast<std::uint64_t>(ticks / 2);
    const double seconds = static_cast<double>(picture) / 30;
    // The band of lost tracking rolls up the picture in 4 seconds of every 10.
    const float band = 1.1f - 0.3f * static_cast<float>(std::fmod(seconds + 7, 10.0));
    const float band_reach = 0.02f + 0.07f * tracking;
    for (int y = 0; y < look.height; ++y) {
        Random random{picture << 16 | static_cast<std::uint64_t>(y >> grain_bits)};
        const float height = (static_cast<float>(y) + 0.5f) / static_cast<float>(look.height);
        const float jitter = random.between(-1, 1);
        const float lost = std::max(1 - std::abs(height - band) / band_reach, 0.0f);
        // The heads change over in the last few lines, which skews them.
        const float skew = std::max((height - 0.97f) / 0.03f, 0.0f);
        const float pixels =
            wobble * (3 * tape_drift(height * 4 + seconds * 1.5, 1ULL << 40) +
                      1.2f * tape_drift(height * 30 + seconds * 9, 2ULL << 40) + 0.7f * jitter) -
            tracking * (lost * lost * (18 + 8 * jitter) + skew * (16 + 5 * jitter));
        const bool drops_out = random.unit() < 0.006f * noise;
        const float snow = (drops_out ? 14.0f : 0.0f) + 70 * tracking * lost * lost;
        lines.push_back(
            {static_cast<std::int32_t>(
                 std::floor(pixels * 8 * static_cast<float>(look.height) / 240 + 0.5f)),
             static_cast<std::int32_t>(noise * (75 + 15 * jitter) + 110 * tracking * lost),
             is_calm ? 0 : static_cast<std::int32_t>(snow),
             static_cast<std::int32_t>(random.below(tape_noise_length))});
    }
}

}  // namespace murk
