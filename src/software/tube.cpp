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
Channels across_seams(const std::uint32_t* row, const Ints& index, Words weight) {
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

/// Room for a packed row, its repeated ends, and what is written or read past them.
int packed_stride(IVec2 picture_size) {
    return picture_size.x + 12;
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

void pack_row(Framebuffer& picture, int y, bool blue_first, std::uint32_t* to) {
    const Planes planes{picture};
    for (int x = 0, width = picture.size.x, start = picture.index(0, y); x < width; x += 8) {
        const auto [r, g, b] = planes.read(start + x);
        const Words low = (blue_first ? b : r) | g << 8, high = (blue_first ? r : b) | 0xff00;
        store(to + x, interleave<0>(low, high));
        store(to + x + 4, interleave<1>(low, high));
    }
}

void Tube::show(Framebuffer& picture, const TubePlan& plan, const PixelBuffer& window) {
    if (window.size.x < 1 || window.size.y < 1) return;
    if (plan_ != plan || blue_first_ != window.blue_first)
        prepare(plan, picture.size, window.blue_first);
    draw_bars(plan.area, window);
    if (plan.curvature > 0) return show_curved(picture, window);
    show_flat(picture, window);
}

void Tube::prepare(const TubePlan& plan, IVec2 picture_size, bool blue_first) {
    plan_ = plan;
    blue_first_ = blue_first;
    const int columns = plan.area.width + 8;
    seams_.resize(columns);
    weights_.resize(columns);
    for (int x = 0; x < plan.area.width; x += 4) {
        const Floats place = (four_steps + (static_cast<float>(x) + 0.5f)) / plan.scale.x;
        const Seams seams{min(place, floats(static_cast<float>(picture_size.x))), plan.scale.x};
        store(&seams_[x], seams.index);
        store(&weights_[x], seams.weight);
    }
    for (auto& row : stretched_) row.resize(columns);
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
    if (plan.curvature > 0) prepare_curve(picture_size);
}

void Tube::prepare_curve(IVec2 picture_size) {
    const TubePlan& plan = *plan_;
    const Vec2 size{picture_size}, half = size * 0.5f;
    const Vec2 pixel = 2.0f / Vec2{plan.area.width, plan.area.height};
    const auto look_up = [](const auto& table, Ints i) {
        return Ints{table[i[0]], table[i[1]], table[i[2]], table[i[3]]};
    };
    curve_.clear();
    curve_.reserve(static_cast<std::size_t>(plan.area.height) * ((plan.area.width + 3) / 4));
    for (int y = 0; y < plan.area.height; ++y) {
        const float down = (static_cast<float>(y) + 0.5f) * pixel.y - 1;
        for (int x = 0; x < plan.area.width; x += 4) {
            const Floats across = (four_steps + (static_cast<float>(x) + 0.5f)) * pixel.x - 1;
            const Floats from_x = across * ((1 + plan.curvature * down * down) * half.x);
            const Floats from_y = (1 + plan.curvature * across * across) * (down * half.y);
            const Floats place_y = clamp(from_y + half.y, 0, size.y);
            // A full share of the next pixel is counted as none of the one after.
            const auto fine = [](const Seams& seams) {
                return (seams.index << 8) + (seams.weight & 0xffff);
            };
            const Ints column = fine({clamp(from_x + half.x, 0, size.x), plan.scale.x});
            const Ints line = fine({place_y, plan.scale.y});
            const Floats inside = clamp((half.x - abs(from_x)) * plan.scale.x + 0.5f, 0, 1) *
                                  clamp((half.y - abs(from_y)) * plan.scale.y + 0.5f, 0, 1);
            const auto gain = as<Ints>(
                both_gains(as<Words>(look_up(line_gains_, line_phases(place_y))),
                           as<Words>(look_up(edge_gains_, truncate(inside * edge_steps + 0.5f)))));
            curve_.push_back({(line >> 8) * packed_stride(picture_size) + (column >> 8),
                              as<Uints>((column & 255) | (line & 255) << 8 | gain << 16)});
        }
    }
}

/// Row `y` or the nearest one, with a copy of its end pixel on each side.
void Tube::pack(Framebuffer& picture, int y, std::uint32_t* to) const {
    pack_row(picture, std::clamp(y, 0, picture.size.y - 1), blue_first_, to + 1);
    to[0] = to[1];
    to[picture.size.x + 1] = to[picture.size.x];
}

Ints Tube::line_phases(Floats y) const {
    return truncate((y + 0.25f / plan_->scale.y) * phases + 0.5f) & (phases - 1);
}

void Tube::show_flat(Framebuffer& picture, const PixelBuffer& window) {
    const TubePlan& plan = *plan_;
    packed_.resize(packed_stride(picture.size));
    stretched_from_.fill(-2);
    for (int y = 0; y < plan.area.height; ++y) {
        const Floats place = floats((static_cast<float>(y) + 0.5f) / plan.scale.y);
        const Seams seam{place, plan.scale.y};
        const int weight = seam.weight[0] & 0xffff;
        const std::uint32_t* above = stretched_row(picture, seam.index[0] - (weight < 256 ? 1 : 0));
        const std::uint32_t* below = stretched_row(picture, seam.index[0] - (weight > 0 ? 0 : 1));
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
const std::uint32_t* Tube::stretched_row(Framebuffer& picture, int y) {
    std::uint32_t* const row = stretched_[y & 1].data();
    if (std::exchange(stretched_from_[y & 1], y) == y) return row;
    const std::uint32_t* const packed = packed_.data();
    pack(picture, y, packed_.data());
    const int pixels = picture.size.x, width = plan_->area.width, times = width / pixels;
    if (times * pixels == width) {
        // Each store may run over into the next block, which is written afterwards.
        for (int x = 0; x < pixels; ++x) {
            const Uints four = Uints{} + packed[x + 1];
            store(row + x * times, four);
            for (int i = 4; i < times; i += 4) store(row + x * times + i, four);
        }
    } else {
        for (int x = 0; x < width; x += 4) {
            store(row + x,
                  across_seams(packed, load<Ints>(&seams_[x]), load<Words>(&weights_[x])).pixels());
        }
    }
    return row;
}

[[gnu::flatten]] void Tube::show_curved(Framebuffer& picture, const PixelBuffer& window) {
    const Rect area = plan_->area;
    const int stride = packed_stride(picture.size);
    packed_.resize(static_cast<std::size_t>(stride) * (picture.size.y + 3));
    for (int y = -1; y <= picture.size.y; ++y) pack(picture, y, &packed_[(y + 1) * stride]);

    const std::uint32_t* const packed = packed_.data();
    std::uint32_t* const row = row_.data();
    const Curved* from = curve_.data();
    for (int y = 0; y < area.height; ++y) {
        const Gains* stripe = stripes_.data();
        for (int x = 0; x < area.width; x += 4, ++from) {
            const auto in_both_halves = [](Uints value) { return as<Words>(value | value << 16); };
            const Words right = in_both_halves(from->shares & 255);
            const Uints below = from->shares >> 8 & 255;
            Channels mean = across_seams(packed, from->index, right);
            if (any(below != 0))
                mean = mean.towards(across_seams(packed + stride, from->index, right),
                                    in_both_halves(below));
            const Words gain = in_both_halves(from->shares >> 16);
            store(row + x,
                  mean.times(both_gains(stripe->outer, gain), both_gains(stripe->green, gain))
                      .pixels());
            stripe = stripe == &stripes_.back() ? stripes_.data() : stripe + 1;
        }
        put_row(row, y, area, window);
    }
}

}  // namespace murk::software
