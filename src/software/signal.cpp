#include "software/signal.hpp"

#include "core/portable_math.hpp"
#include "software/pixels.hpp"

namespace murk::software {

void Signal::transmit(Framebuffer& picture, const SignalPlan& plan) {
    const Planes planes{picture};
    const Words kept = words(plan.colour_depth == 15 ? 0xf8 : 0xff);
    if (plan.composite == Composite::Off) {
        for (int at = 0; at < std::ssize(picture.blue); at += 8)
            planes.write(at, expand(planes.read(at), kept));
    } else {
        prepare(picture.size.x, plan);
        for (int y = 0; y < picture.size.y; ++y) {
            encode(planes, picture.index(0, y), kept);
            limit_bandwidth();
            const bool modulates = plan.composite == Composite::Ntsc;
            if (modulates) modulate_and_demodulate((y + plan.field) % 2 == 0 ? 1 : -1);
            decode(modulates ? sharp_ : limited_, planes, picture.index(0, y));
        }
    }
    if (plan.gamma != 1) brighten(picture, plan.gamma);
}

void Signal::prepare(int width, const SignalPlan& plan) {
    if (width != width_) overlaps_.clear();
    width_ = width;
    if (plan.composite == Composite::Ntsc && overlaps_.empty()) find_overlaps(plan.clocks_a_pixel);
    // The filter works on 16 pixels at a time.
    margin_ = std::max(static_cast<int>(plan.taps.size()), neighbours_) + 16;
    for (int channel = 0; channel < 3; ++channel) {
        sharp_[channel].resize(width + 2 * margin_);
        limited_[channel].resize(width + 2 * margin_);
        taps_[channel].clear();
        // Smaller weights together change no level by more than a few hundredths.
        for (const Vec3& tap : plan.taps) {
            if (tap[channel] > 1e-4f) taps_[channel].push_back(tap[channel]);
        }
    }
}

void Signal::find_overlaps(float clocks_a_pixel) {
    neighbours_ = static_cast<int>(std::lround((clocks_a_cycle + 1) / 2.0f / clocks_a_pixel));
    const int across = 2 * neighbours_ + 1;
    overlaps_.resize((width_ + 7) / 8 * 2 * across);
    std::array<Vec2, clocks_a_cycle> carrier;
    for (int i = 0; i < clocks_a_cycle; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / clocks_a_cycle;
        carrier[i] = {portable::cos(angle), portable::sin(angle)};
    }
    for (int x = 0; x < width_; ++x) {
        const int first =
            static_cast<int>((static_cast<float>(x) + 0.5f) * clocks_a_pixel) - clocks_a_cycle / 2;
        for (int clock = first; clock < first + clocks_a_cycle; ++clock) {
            const auto pixel =
                static_cast<int>(std::floor((static_cast<float>(clock) + 0.5f) / clocks_a_pixel));
            const int beside = std::clamp(pixel - x, -neighbours_, neighbours_);
            const Vec2 wave = carrier[(clock + clocks_a_cycle) % clocks_a_cycle];
            Overlap& overlap = overlaps_[x / 4 * across + neighbours_ + beside];
            overlap.share[x % 4] += 1.0f / clocks_a_cycle;
            overlap.cos[x % 4] += wave.x / clocks_a_cycle;
            overlap.sin[x % 4] += wave.y / clocks_a_cycle;
            overlap.cos_cos[x % 4] += wave.x * wave.x / clocks_a_cycle;
            overlap.cos_sin[x % 4] += wave.x * wave.y / clocks_a_cycle;
            overlap.sin_sin[x % 4] += wave.y * wave.y / clocks_a_cycle;
        }
    }
}

void Signal::repeat_ends(Line& line) const {
    for (std::vector<float>& channel : line) {
        std::fill_n(channel.begin(), margin_, channel[margin_]);
        std::fill_n(channel.end() - margin_, margin_, channel[margin_ + width_ - 1]);
    }
}

void Signal::encode(const Planes& planes, int start, Words kept) {
    float *y = &sharp_[0][margin_], *i = &sharp_[1][margin_], *q = &sharp_[2][margin_];
    const auto put = [&](int x, Floats r, Floats g, Floats b) {
        const Floats luma = 0.299f * r + 0.587f * g + 0.114f * b;
        // The published rows for I and Q, in terms of the colour differences.
        const Floats red = r - g, blue = b - g;
        store(y + x, luma);
        store(i + x, 0.5959f * red - 0.3213f * blue);
        store(q + x, 0.2115f * red + 0.3112f * blue);
    };
    for (int x = 0, width = width_; x < width; x += 8) {
        const auto [r, g, b] = expand(planes.read(start + x), kept);
        put(x, widen<0>(r), widen<0>(g), widen<0>(b));
        put(x + 4, widen<1>(r), widen<1>(g), widen<1>(b));
    }
    repeat_ends(sharp_);
}

void Signal::limit_bandwidth() {
    for (int channel = 0; channel < 3; ++channel) {
        const float* taps = taps_[channel].data();
        const auto count = static_cast<int>(taps_[channel].size());
        const float* from = &sharp_[channel][margin_];
        float* to = &limited_[channel][margin_];
        for (const float* end = from + width_; from < end; from += 16, to += 16) {
            const auto centre = [&](int x) { return load<Floats>(from + x) * taps[0]; };
            Floats a = centre(0), b = centre(4), c = centre(8), d = centre(12);
            for (int k = 1; k < count; ++k) {
                const auto pair = [&](int x) {
                    return (load<Floats>(from + x - k) + load<Floats>(from + x + k)) * taps[k];
                };
                a += pair(0);
                b += pair(4);
                c += pair(8);
                d += pair(12);
            }
            store(to, a);
            store(to + 4, b);
            store(to + 8, c);
            store(to + 12, d);
        }
    }
}

/// Puts I and Q on the carrier, adds Y, and takes the three apart again as a cheap television does.
/// That is linear, so each pixel is a weighted sum of its neighbours. The result goes in `sharp_`.
void Signal::modulate_and_demodulate(float sign) {
    repeat_ends(limited_);
    const Overlap* overlap = overlaps_.data();
    const std::array from{limited_[0].data(), limited_[1].data(), limited_[2].data()};
    const std::array to{sharp_[0].data(), sharp_[1].data(), sharp_[2].data()};
    for (int x = margin_, end = margin_ + width_, reach = neighbours_; x < end; x += 4) {
        Floats luma{}, in_phase{}, quadrature{};
        for (int beside = x - reach; beside <= x + reach; ++beside, ++overlap) {
            // Flipping the carrier is the same as flipping Y, both going in and coming out.
            const Floats y = load<Floats>(from[0] + beside) * sign;
            const auto i = load<Floats>(from[1] + beside), q = load<Floats>(from[2] + beside);
            luma += overlap->share * y + overlap->cos * i + overlap->sin * q;
            in_phase += overlap->cos * y + overlap->cos_cos * i + overlap->cos_sin * q;
            quadrature += overlap->sin * y + overlap->cos_sin * i + overlap->sin_sin * q;
        }
        store(to[0] + x, luma * sign);
        store(to[1] + x, in_phase * 2);
        store(to[2] + x, quadrature * 2);
    }
}

void Signal::decode(const Line& line, const Planes& planes, int start) const {
    const float *y = &line[0][margin_], *i = &line[1][margin_], *q = &line[2][margin_];
    for (int x = 0, width = width_; x < width; x += 8) {
        const auto channel = [&](float of_i, float of_q) {
            // A filter's output is within a few times its input, so it is safe to convert.
            const auto from = [&](int at) {
                return truncate(load<Floats>(y + at) + 0.5f + of_i * load<Floats>(i + at) +
                                of_q * load<Floats>(q + at));
            };
            return clamp(narrow(from(x), from(x + 4)), Words{}, words(255));
        };
        planes.write(start + x, {channel(0.9561f, 0.6208f), channel(-0.2721f, -0.6472f),
                                 channel(-1.1067f, 1.7044f)});
    }
}

void Signal::brighten(Framebuffer& picture, float gamma) {
    if (gamma != gamma_) {
        gamma_ = gamma;
        for (int level = 0; level < 256; ++level) {
            brightened_[level] = static_cast<std::uint8_t>(
                std::lround(255 * portable::pow(static_cast<float>(level) / 255, gamma)));
        }
    }
    for (std::uint16_t& both : picture.red_green)
        both = static_cast<std::uint16_t>(brightened_[both & 255] | brightened_[both >> 8] << 8);
    for (std::uint16_t& blue : picture.blue) blue = brightened_[blue & 255];
}

}  // namespace murk::software
