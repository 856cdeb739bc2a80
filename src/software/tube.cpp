#include "software/tube.hpp"

#include "core/portable_math.hpp"
#include "software/pixels.hpp"

namespace murk::software {
namespace {

constexpr std::uint32_t opaque_black = 0xff000000;

/// A window's pixel shows the mean of the picture over its area, so that the dither does not beat
/// against the window. That mixes the two pixels beside the nearest seam.
struct Seams {
    Ints index;   // the pixel after the seam
    Ints weight;  // its share, from 0 to 256, in both halves of the lane

    /// `place` must be from 0 to the picture's size.
    Seams(Floats place, float scale) : index(truncate(place + 0.5f)) {
        const Floats share = (place - to_floats(index)) * (std::max(scale, 1.0f) * 256);
        weight = truncate(clamp(share + 128.5f, 0, 256));
        weight |= weight << 16;
    }
};

/// Four pixels, with each channel in 16 bits.
struct Channels {
    Words outer, green;  // the first holds red and blue

    static Channels of(Uints pixels) { return {as<Words>(pixels) & 255, as<Words>(pixels) >> 8}; }
    [[nodiscard]] Uints pixels() const { return as<Uints>(outer | green << 8) | opaque_black; }

    [[nodiscard]] Channels towards(const Channels& to, Words amount) const {
        return {mix(outer, to.outer, amount), mix(green, to.green, amount)};
    }
    [[nodiscard]] Channels times(Words outer_gain, Words green_gain) const {
        return {min((outer * outer_gain + 64) >> 7, words(255)),
                min((green * green_gain + 64) >> 7, words(255))};
    }
};

/// Mixes each of four pixels with the one after it.
Channels across_seams(const std::uint32_t* row, const int* index, Words weight) {
    const auto pairs = [&](int i) {
        return as<Uints>(
            Longs{load<std::uint64_t>(row + index[i]), load<std::uint64_t>(row + index[i + 1])});
    };
    const Uints first = pairs(0), second = pairs(2);
    return Channels::of(__builtin_shufflevector(first, second, 0, 2, 4, 6))
        .towards(Channels::of(__builtin_shufflevector(first, second, 1, 3, 5, 7)), weight);
}

/// Gains are in linear light, and pixels are not.
std::uint16_t gain_for(float light) {
    return static_cast<std::uint16_t>(
        std::lround(128 * portable::pow(std::max(light, 0.0f), 1 / 2.2f)));
}

Words both_gains(Words one, Words other) {
    return (one * other + 64) >> 7;
}

void draw_bars(const Rect& area, const PixelBuffer& window) {
    const auto fill = [&](int y, int first, int end) {
        std::uint8_t* row = window.row(y);
        for (; first + 4 <= end; first += 4) store(row + 4 * first, Uints{} + opaque_black);
        for (; first < end; ++first) store(row + 4 * first, opaque_black);
    };
    for (int y = 0; y < window.size.y; ++y) {
        fill(y, 0, area.contains({area.x, y}) ? area.x : area.x + area.width);
        fill(y, area.x + area.width, window.size.x);
    }
}

void put_row(const std::uint32_t* row, int y, const Rect& area, const PixelBuffer& window) {
    std::memcpy(window.row(area.y + y) + 4 * area.x, row, 4 * static_cast<std::size_t>(area.width));
}

}  // namespace

void Tube::show(Framebuffer& picture, const TubePlan& plan, const PixelBuffer& window) {
    if (window.size.x < 1 || window.size.y < 1) return;
    picture_size_ = picture.size;
    if (plan_ != plan || blue_first_ != window.blue_first) prepare(plan, window.blue_first);
    packed_.pack(picture, blue_first_);
    draw_bars(plan.area, window);
    if (plan.curvature > 0) return show_curved(window);
    show_flat(window);
}

void Tube::prepare(const TubePlan& plan, bool blue_first) {
    plan_ = plan;
    blue_first_ = blue_first;
    const int columns = plan.area.width + 8;
    seams_.resize(columns);
    weights_.resize(columns);
    for (int x = 0; x < plan.area.width; x += 4) {
        const Floats place = (four_steps + (static_cast<float>(x) + 0.5f)) / plan.scale.x;
        const Seams seams{min(place, floats(static_cast<float>(picture_size_.x))), plan.scale.x};
        store(&seams_[x], seams.index);
        store(&weights_[x], seams.weight);
    }
    for (auto& row : stretched_) row.resize(columns + 4 * plan.area.width / picture_size_.x);
    row_.resize(columns);
    if (!plan.has_effects()) return;

    const std::uint16_t own = gain_for(1 + 2 * plan.mask), other = gain_for(1 - plan.mask);
    for (int x = 0; x < 12; ++x) {
        const int stripe = (plan.area.x + x) % 3;
        Gains& gains = stripes_[x / 4];
        gains.outer[x % 4 * 2] = stripe == (blue_first ? 2 : 0) ? own : other;
        gains.green[x % 4 * 2] = stripe == 1 ? own : other;
        gains.outer[x % 4 * 2 + 1] = stripe == (blue_first ? 0 : 2) ? own : other;
    }
    for (int i = 0; i < phases; ++i) {
        line_gains_[i] =
            gain_for(1 - plan.scanlines * portable::cos(2 * pi * static_cast<float>(i) / phases));
    }
    for (int i = 0; i <= edge_steps; ++i)
        edge_gains_[i] = gain_for(static_cast<float>(i) / edge_steps);
    if (plan.curvature > 0) prepare_curve();
}

void Tube::prepare_curve() {
    const TubePlan& plan = *plan_;
    const Vec2 size{picture_size_}, half = size * 0.5f;
    const Vec2 pixel = 2.0f / Vec2{plan.area.width, plan.area.height};
    const auto look_up = [](const auto& table, Ints i) {
        return Ints{table[i[0]], table[i[1]], table[i[2]], table[i[3]]};
    };
    const auto across_from = [&](int x) {
        return (four_steps + (static_cast<float>(x) + 0.5f)) * pixel.x - 1;
    };
    bends_.clear();
    for (int x = 0; x < plan.area.width; x += 4) {
        const Floats across = across_from(x), squeeze = 1 + plan.curvature * across * across;
        bends_.push_back(
            {across * half.x + half.x, across * half.x * plan.curvature / (squeeze * squeeze)});
    }

    runs_.clear();
    gains_.clear();
    gains_.reserve(plan.area.height * bends_.size());
    line_weights_.clear();
    last_lines_.clear();
    int most_lines = 0;
    for (int y = 0; y < plan.area.height; ++y) {
        const float down = (static_cast<float>(y) + 0.5f) * pixel.y - 1;
        int first_line = picture_size_.y, last_line = last_lines_.empty() ? 0 : last_lines_.back();
        for (int x = 0; x < plan.area.width; x += 4) {
            const Floats across = across_from(x);
            const Floats from_x = across * ((1 + plan.curvature * down * down) * half.x);
            const Floats from_y = (1 + plan.curvature * across * across) * (down * half.y);
            const Floats place_y = clamp(from_y + half.y, 0, size.y);
            const Floats inside = clamp((half.x - abs(from_x)) * plan.scale.x + 0.5f, 0, 1) *
                                  clamp((half.y - abs(from_y)) * plan.scale.y + 0.5f, 0, 1);
            const auto gains = as<Ints>(
                both_gains(as<Words>(look_up(line_gains_, line_phases(place_y))),
                           as<Words>(look_up(edge_gains_, truncate(inside * edge_steps + 0.5f)))));
            // The four pixels mix the same two lines, which are those about their middle.
            const Seams seams{place_y, plan.scale.y};
            const Ints fine = (seams.index << 8) + (seams.weight & 0xffff);
            const int line = std::min((fine[0] + fine[3]) >> 9, picture_size_.y);
            const auto bytes = as<Ints>(narrow(narrow(gains, fine - (line << 8)), Words{}));
            const bool mixes = bytes[1] != 0;
            gains_.push_back(bytes[0]);
            if (mixes) line_weights_.push_back(bytes[1]);
            if (x == 0 || runs_.back().line != line || runs_.back().mixes != mixes)
                runs_.push_back({0, line, mixes});
            ++runs_.back().count;
            first_line = std::min(first_line, line);
            last_line = std::max(last_line, line + 1);
        }
        last_lines_.push_back(last_line);
        most_lines = std::max(most_lines, last_line - first_line + 1);
    }
    line_mask_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(most_lines))) - 1;
    lines_.resize((line_mask_ + 1) * bends_.size());
}

Ints Tube::line_phases(Floats y) const {
    return truncate((y + 0.25f / plan_->scale.y) * phases + 0.5f) & (phases - 1);
}

MURK_INNER_LOOP void Tube::show_flat(const PixelBuffer& window) {
    const TubePlan& plan = *plan_;
    stretched_from_.fill(-2);
    for (int y = 0; y < plan.area.height; ++y) {
        const Floats place = floats((static_cast<float>(y) + 0.5f) / plan.scale.y);
        const Seams seam{place, plan.scale.y};
        const int weight = seam.weight[0] & 0xffff;
        const std::uint32_t* above = stretched_row(seam.index[0] - (weight < 256 ? 1 : 0));
        const std::uint32_t* below = stretched_row(seam.index[0] - (weight > 0 ? 0 : 1));
        std::uint32_t* const row = row_.data();
        const int width = plan.area.width;
        const std::uint32_t* shown = above;
        if (above != below) {
            for (int x = 0; x < width; x += 4) {
                const Channels one = Channels::of(load<Uints>(above + x));
                store(row + x,
                      one.towards(Channels::of(load<Uints>(below + x)), words(weight)).pixels());
            }
            shown = row;
        }
        if (plan.has_effects()) {
            const Words line = words(line_gains_[line_phases(place)[0]]);
            for (int i = 0; i < 3; ++i) {
                const Words outer = both_gains(stripes_[i].outer, line),
                            green = both_gains(stripes_[i].green, line);
                for (int x = 4 * i; x < width; x += 12)
                    store(row + x,
                          Channels::of(load<Uints>(shown + x)).times(outer, green).pixels());
            }
            shown = row;
        }
        put_row(shown, y, plan.area, window);
    }
}

/// A row of the picture at the window's width. The last even one and the last odd one are kept.
MURK_INNER_LOOP const std::uint32_t* Tube::stretched_row(int y) {
    std::uint32_t* const row = stretched_[y & 1].data();
    if (std::exchange(stretched_from_[y & 1], y) == y) return row;
    const std::uint32_t* const packed = packed_.row(y) - 1;
    const int pixels = picture_size_.x, width = plan_->area.width, times = width / pixels;
    if (times * pixels == width) {
        // A pixel's last store may run over into the next pixel, which is written afterwards.
        for (int part = (times - 1) / 4 * 4; part >= 0; part -= 4) {
            std::uint32_t* to = row + part;
            for (int x = 0; x < pixels; x += 4) {
                const auto four = load<Uints>(packed + x + 1);
                unrolled<4>([&](auto i) { store(std::exchange(to, to + times), lane<i>(four)); });
            }
        }
    } else {
        for (int x = 0; x < width; x += 4) {
            store(row + x, across_seams(packed, &seams_[x], load<Words>(&weights_[x])).pixels());
        }
    }
    return row;
}

/// Each line is stretched sideways once, as the glass bends its middle. The shader bends each row
/// of the window for itself, which differs by up to half a pixel in the corners at 1280x960.
MURK_INNER_LOOP void Tube::stretch_curved_line(int line, Striped* to) {
    const Vec2 size{picture_size_};
    const float y = (2 * static_cast<float>(line) - 1) / size.y - 1, scale = plan_->scale.x;
    int* const indices = seams_.data();
    std::uint32_t* const weights = weights_.data();
    const std::span<const Bend> bends = bends_;
    for (std::size_t i = 0; i < bends.size(); ++i) {
        const Seams seams{clamp(bends[i].level + bends[i].bend * (y * y), 0, size.x), scale};
        store(indices + 4 * i, seams.index);
        store(weights + 4 * i, seams.weight);
    }
    const std::uint32_t* const packed = packed_.row(line - 1) - 1;
    for (std::size_t first = 0; first < stripes_.size(); ++first) {
        const Gains stripe = stripes_[first];
        for (std::size_t i = first; i < bends.size(); i += stripes_.size()) {
            const Channels mean =
                across_seams(packed, indices + 4 * i, load<Words>(weights + 4 * i));
            // Half a level is added, as the last step rounds down.
            const Words outer = (mean.outer * stripe.outer >> 1) + 32,
                        green = (mean.green * stripe.green >> 1) + 32;
            to[i] = {as<Words>(interleave<0>(outer, green)),
                     as<Words>(interleave<1>(outer, green))};
        }
    }
}

MURK_INNER_LOOP void Tube::show_curved(const PixelBuffer& window) {
    const Rect area = plan_->area;
    const int fours = static_cast<int>(bends_.size());
    const auto line_at = [&](int line) { return &lines_[(line & line_mask_) * fours]; };
    // Shifts each of four bytes, and copies it to every channel of its pixel.
    const auto spread = [](std::uint32_t bytes, int shift) {
        const Words wide =
            as<Words>(__builtin_shufflevector(as<Octets>(Uints{bytes}), Octets{}, 0, 16, 1, 17, 2,
                                              18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23))
            << shift;
        const Ints twice = interleave<0>(wide, wide);
        return std::array{as<Words>(__builtin_shufflevector(twice, twice, 0, 0, 1, 1)),
                          as<Words>(__builtin_shufflevector(twice, twice, 2, 2, 3, 3))};
    };
    const std::uint32_t *gain = gains_.data(), *weight = line_weights_.data();
    const Run* run = runs_.data();
    for (int y = 0, line = 0; y < area.height; ++y) {
        for (; line <= last_lines_[y]; ++line) stretch_curved_line(line, line_at(line));
        // A row whose last store would run over is put together elsewhere.
        const bool overruns = area.width % 4 != 0;
        std::uint8_t* to = overruns ? reinterpret_cast<std::uint8_t*>(row_.data())
                                    : window.row(area.y + y) + 4 * area.x;
        const auto put = [&](Words left, Words right) {
            const std::array gains = spread(*gain++, 3);
            const Octets levels =
                narrow(multiply_high(left, gains[0]), multiply_high(right, gains[1]));
            store(std::exchange(to, to + 16), as<Uints>(levels) | opaque_black);
        };
        for (int column = 0; column < fours; column += run++->count) {
            const Striped *above = line_at(run->line) + column, *end = above + run->count;
            if (!run->mixes) {
                for (; above != end; ++above) put((*above)[0], (*above)[1]);
                continue;
            }
            for (const Striped* below = line_at(run->line + 1) + column; above != end;
                 ++above, ++below) {
                const std::array weights = spread(*weight++, 7);
                const auto mixed = [&](int i) {
                    return (*above)[i] +
                           (multiply_high((*below)[i] - (*above)[i], weights[i]) << 1);
                };
                put(mixed(0), mixed(1));
            }
        }
        if (overruns) put_row(row_.data(), y, area, window);
    }
}

}  // namespace murk::software
