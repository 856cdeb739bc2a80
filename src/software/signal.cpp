#include "software/signal.hpp"

#include <utility>

#include "core/portable_math.hpp"
#include "software/pixels.hpp"

namespace murk::software {
namespace {

/// Columns that the filter works on at a time.
constexpr int filter_columns = 8;

/// A factor for `multiply_high`, from -0.5 up to 0.5.
Words factor(float value) {
    return words(static_cast<int>(value * 65536 + (value < 0 ? -0.5f : 0.5f)));
}

Words shift_signed(Words value, int bits) {
    return as<Words>(as<Shorts>(value) >> bits);
}

}  // namespace

void Signal::transmit(Framebuffer& picture, const SignalPlan& plan) {
    const Planes planes{picture};
    Words kept = words(plan.colour_depth == 15 ? 0xf8 : 0xff);
    if (!plan.tape.lines.empty()) tape_.play(picture, plan.tape, std::exchange(kept, words(0xff)));
    if (plan.composite == Composite::Off) {
        for (int at = 0; at < picture.value_count(); at += block_pixels)
            planes.write(at, expand(planes.read(at), kept));
    } else {
        prepare(picture.size.x, plan);
        for (int y = 0; y < picture.size.y; y += strip_rows) {
            encode(planes, picture.index(0, y), kept);
            limit_bandwidth();
            const bool modulates = plan.composite == Composite::Ntsc;
            if (modulates) modulate_and_demodulate(plan.field);
            decode(modulates ? sharp_ : limited_, planes, picture.index(0, y));
        }
    }
    if (plan.gamma != 1) brighten(picture, plan.gamma);
}

void Signal::prepare(int width, const SignalPlan& plan) {
    if (width != width_) overlaps_.clear();
    width_ = width;
    if (plan.composite == Composite::Ntsc && overlaps_.empty())
        find_overlaps(plan.clocks_per_pixel);
    margin_ =
        (std::max(static_cast<int>(plan.taps.size()), neighbours_) + filter_columns) * strip_rows;
    for (int channel = 0; channel < 3; ++channel) {
        sharp_[channel].resize(width * strip_rows + 2 * margin_);
        limited_[channel].resize(sharp_[channel].size());
        std::vector<Words>& taps = taps_[channel];
        taps.resize(1);
        // The centre takes whatever the others leave, so that a flat colour keeps its level.
        int centre = 32768;
        for (const Vec3& tap : std::span{plan.taps}.subspan(1)) {
            const auto weight = static_cast<int>(std::floor(tap[channel] * 65536 + 0.5f));
            // Smaller weights together change no level by more than a few hundredths.
            if (weight < 7) break;
            taps.push_back(words(taps.size() % 2 == 1 ? -weight : weight));
            centre -= weight;
        }
        taps[0] = words(std::min(centre, 32767));
    }
}

void Signal::find_overlaps(float clocks_per_pixel) {
    neighbours_ = static_cast<int>(std::lround((clocks_per_cycle + 1) / 2.0f / clocks_per_pixel));
    const int across = 2 * neighbours_ + 1;
    overlaps_.resize((width_ + 1) * across);
    columns_.resize(width_ + 2 * neighbours_ + block_columns);
    std::array<Vec2, clocks_per_cycle> carrier;
    for (int i = 0; i < clocks_per_cycle; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / clocks_per_cycle;
        carrier[i] = {portable::cos(angle), portable::sin(angle)};
    }
    for (int x = 0; x < width_; ++x) {
        const int first = static_cast<int>((static_cast<float>(x) + 0.5f) * clocks_per_pixel) -
                          clocks_per_cycle / 2;
        for (int clock = first; clock < first + clocks_per_cycle; ++clock) {
            const auto pixel =
                static_cast<int>(std::floor((static_cast<float>(clock) + 0.5f) / clocks_per_pixel));
            const int beside = std::clamp(pixel - x, -neighbours_, neighbours_);
            const Vec2 wave = carrier[(clock + clocks_per_cycle) % clocks_per_cycle];
            Overlap& overlap = overlaps_[x * across + neighbours_ + beside];
            overlap.share += 1.0f / clocks_per_cycle;
            overlap.cos += wave.x / clocks_per_cycle;
            overlap.sin += wave.y / clocks_per_cycle;
            overlap.cos_cos += wave.x * wave.x / clocks_per_cycle;
            overlap.cos_sin += wave.x * wave.y / clocks_per_cycle;
            overlap.sin_sin += wave.y * wave.y / clocks_per_cycle;
        }
    }
}

void Signal::repeat_ends(Lines& lines) const {
    for (std::vector<std::int16_t>& channel : lines) {
        std::int16_t *first = &channel[margin_], *last = first + (width_ - 1) * strip_rows;
        const auto left = load<std::uint64_t>(first), right = load<std::uint64_t>(last);
        for (int i = strip_rows, end = margin_; i <= end; i += strip_rows) {
            store(first - i, left);
            store(last + i, right);
        }
    }
}

MURK_INNER_LOOP void Signal::encode(const Planes& picture, int start, Words kept) {
    const Planes planes = picture;
    std::int16_t *y = &sharp_[0][margin_], *i = &sharp_[1][margin_], *q = &sharp_[2][margin_];
    for (int at = 0, end = width_ * strip_rows; at < end; at += block_pixels) {
        const auto [r, g, b] = expand(planes.read(start + at), kept);
        // The published rows for Y, I and Q, in terms of the colour differences.
        const Words red = (r - g) << 7, blue = (b - g) << 7;
        const auto sum = [&](float of_red, float of_blue) {
            return multiply_high(red, factor(of_red / 2)) -
                   multiply_high(blue, factor(-of_blue / 2));
        };
        store(y + at, (g << 6) + sum(0.299f, 0.114f));
        store(i + at, sum(0.5959f, -0.3213f));
        store(q + at, sum(0.2115f, 0.3112f));
    }
    repeat_ends(sharp_);
}

/// Each product is rounded down. Subtracting every other one makes those errors cancel.
MURK_INNER_LOOP void Signal::limit_bandwidth() {
    constexpr int blocks = filter_columns / block_columns;
    for (int channel = 0; channel < 3; ++channel) {
        const Words* taps = taps_[channel].data();
        const auto count = static_cast<int>(taps_[channel].size());
        const std::int16_t* from = &sharp_[channel][margin_];
        std::int16_t* to = &limited_[channel][margin_];
        for (const std::int16_t* end = from + width_ * strip_rows; from < end;
             from += blocks * block_pixels, to += blocks * block_pixels) {
            const auto term = [&](int block, int k) {
                const std::int16_t* at = from + block * block_pixels;
                return multiply_high(
                    load<Words>(at - k * strip_rows) + load<Words>(at + k * strip_rows), taps[k]);
            };
            std::array<Words, blocks> sums;
            unrolled<blocks>([&](int block) { sums[block] = term(block, 0); });
            for (int k = 1; k < count; k += 2) {
                unrolled<blocks>([&](int block) { sums[block] -= term(block, k); });
                if (k + 1 < count)
                    unrolled<blocks>([&](int block) { sums[block] += term(block, k + 1); });
            }
            unrolled<blocks>([&](int block) { store(to + block * block_pixels, sums[block]); });
        }
    }
}

/// Puts I and Q on the carrier, adds Y, and takes the three apart again as a cheap television does.
/// That is linear, so each pixel is a weighted sum of its neighbours. The result goes in `sharp_`.
MURK_INNER_LOOP void Signal::modulate_and_demodulate(int field) {
    repeat_ends(limited_);
    // The carrier flips with each row. That is the same as flipping Y, going in and coming out.
    const Floats sign = Floats{1, -1, 1, -1} * (field == 0 ? 1.0f : -1.0f);
    const int first = margin_ - neighbours_ * strip_rows, across = 2 * neighbours_ + 1;
    const std::array from{&limited_[0][first], &limited_[1][first], &limited_[2][first]};
    const std::span columns{columns_};
    for (std::size_t x = 0; x < columns.size(); ++x) {
        const auto channel = [&](int i) {
            return to_floats(interleave<0>(Words{}, load<Words>(from[i] + x * strip_rows)) >> 16);
        };
        columns[x] = {channel(0) * sign, channel(1), channel(2)};
    }

    const Overlap* overlap = overlaps_.data();
    const auto demodulated = [&](int x) {
        Floats luma{}, in_phase{}, quadrature{};
        for (const auto& [y, i, q] : columns.subspan(x, across)) {
            luma += overlap->share * y + overlap->cos * i + overlap->sin * q;
            in_phase += overlap->cos * y + overlap->cos_cos * i + overlap->cos_sin * q;
            quadrature += overlap->sin * y + overlap->cos_sin * i + overlap->sin_sin * q;
            ++overlap;
        }
        return std::array{truncate(luma * sign), truncate(in_phase * 2), truncate(quadrature * 2)};
    };
    const std::array to{&sharp_[0][margin_], &sharp_[1][margin_], &sharp_[2][margin_]};
    for (int x = 0, end = width_; x < end; x += block_columns) {
        const std::array left = demodulated(x), right = demodulated(x + 1);
        unrolled<3>([&](int i) { store(to[i] + x * strip_rows, narrow(left[i], right[i])); });
    }
}

MURK_INNER_LOOP void Signal::decode(const Lines& lines, const Planes& picture, int start) const {
    const Planes planes = picture;
    const std::int16_t *y = &lines[0][margin_], *i = &lines[1][margin_], *q = &lines[2][margin_];
    for (int at = 0, end = width_ * strip_rows; at < end; at += block_pixels) {
        // The sums are in 16ths of a level, and half a level is added to round them.
        const Words luma = shift_signed(load<Words>(y + at) + 34, 2);
        const auto in_phase = load<Words>(i + at), quadrature = load<Words>(q + at);
        const auto channel = [&](float of_i, float of_q) {
            const Words sum = luma + multiply_high(in_phase, factor(of_i / 4)) -
                              multiply_high(quadrature, factor(-of_q / 4));
            return clamp(shift_signed(sum, 4), Words{}, words(255));
        };
        planes.write(start + at, {channel(0.9561f, 0.6208f), channel(-0.2721f, -0.6472f),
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
