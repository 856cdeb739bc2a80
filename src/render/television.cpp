#include "render/television.hpp"

#include <algorithm>

#include "core/portable_math.hpp"
#include "frame/view.hpp"

namespace murk {
namespace {

constexpr float video_clock = 53.69318f;  // MHz
constexpr float clocks_per_line = 2560;   // across the picture

}  // namespace

void SignalPlan::plan(const LookSettings& look, double ticks) {
    composite = look.composite;
    clocks_per_pixel = clocks_per_line / static_cast<float>(look.width);
    field = static_cast<int>(std::fmod(ticks, 2.0));
    gamma = 1 / look.brightness;
    colour_depth = look.colour_depth;
    tape.plan(look, ticks);

    // A Gaussian that is 3 dB down at f cycles a pixel has a sigma of 0.1325 / f.
    const Vec2 sigma =
        0.1325f * video_clock / clocks_per_pixel / Vec2{look.i_bandwidth, look.q_bandwidth};
    // A mean over one cycle removes the carrier, and with it most of the dither. A real decoder
    // does that for itself.
    const float half_cycle = clocks_per_cycle / 2.0f / clocks_per_pixel;
    const float notch = composite == Composite::Ntsc ? 0 : look.notch;
    // Beyond this, the weights together are under 1 part in 400.
    const float reach = std::max(3 * std::max(sigma.x, sigma.y), half_cycle);

    taps.clear();
    Vec3 total{0};
    for (int pixels = 0; pixels <= std::lround(reach); ++pixels) {
        const auto x = static_cast<float>(pixels);
        const float overlap = std::min(x + 0.5f, half_cycle) - std::max(x - 0.5f, -half_cycle);
        const float luma =
            glm::mix(pixels == 0 ? 1.0f : 0.0f, std::max(overlap, 0.0f) / (2 * half_cycle), notch);
        const Vec2 exponent = -0.5f * x * x / (sigma * sigma);
        taps.emplace_back(luma, portable::exp(exponent.x), portable::exp(exponent.y));
        total += taps.back() * (pixels == 0 ? 1.0f : 2.0f);
    }
    for (Vec3& tap : taps) tap /= total;
}

TubePlan::TubePlan(const LookSettings& look, const WindowSettings& settings)
    : window(settings.width, settings.height),
      area(picture_area(window, look.height, settings.scaling, look.aspect)),
      scale(Vec2{area.width, area.height} / Vec2{look.width, look.height}),
      // Below two window pixels a line there is no room for a cosine.
      scanlines(look.scanlines * std::clamp(scale.y - 1, 0.0f, 1.0f)),
      mask(0.5f * look.mask),
      curvature(0.1f * look.curvature) {}

}  // namespace murk
