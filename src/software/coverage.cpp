#include "software/coverage.hpp"

namespace murk::software {
namespace {

/// Both triangles on an edge work it out in the same way, so they leave no gap and do not overlap.
/// Dividing last makes it exact where it passes through a sample.
class Edge {
public:
    Edge(Floats top_x, Floats top_y, Floats bottom_x, Floats bottom_y, Floats width)
        : start_(width - top_x), top_(top_y), across_(bottom_x - top_x), down_(bottom_y - top_y) {}

    /// How far it is from the picture's right side. Cutting off the fraction of that gives the
    /// first pixel that is not left of the edge.
    [[nodiscard]] Floats at(Floats rows) const { return start_ - (rows - top_) * across_ / down_; }

private:
    Floats start_, top_, across_, down_;
};

/// One corner of each of four triangles.
struct FourCorners {
    Floats x, y, nearness;
};

/// Leaves the nearness where it was.
void sort_by_height(FourCorners& upper, FourCorners& lower) {
    const Ints swaps = lower.y < upper.y;
    const Floats x = select(swaps, lower.x, upper.x), y = min(upper.y, lower.y);
    lower.x = as<Floats>(as<Ints>(upper.x) ^ as<Ints>(lower.x) ^ as<Ints>(x));
    lower.y = max(upper.y, lower.y);
    upper.x = x;
    upper.y = y;
}

/// a * b - c * d. Doubles hold the products exactly, so a sliver's area keeps its sign.
Floats difference_of_products(Floats a, Floats b, Floats c, Floats d) {
    using Pair = float __attribute__((vector_size(8)));
    using Doubles = double __attribute__((vector_size(16)));
    const auto half = [&]<int first>() {
        const auto wide = [](Floats v) {
            return __builtin_convertvector(__builtin_shufflevector(v, v, first, first + 1),
                                           Doubles);
        };
        return __builtin_convertvector(wide(a) * wide(b) - wide(c) * wide(d), Pair);
    };
    return __builtin_shufflevector(half.operator()<0>(), half.operator()<2>(), 0, 1, 2, 3);
}

}  // namespace

void Scanner::begin(IVec2 picture_size) {
    size_ = picture_size;
    grow(strips_, static_cast<int>(most_triangles) * (size_.y / strip_rows + 1));
}

MURK_INNER_LOOP std::span<const Strip> Scanner::scan(const ScreenVertex* vertices,
                                                     std::span<const Corners> triangles,
                                                     const MaterialState& state) {
    static_assert(most_triangles <= 32);
    std::uint32_t kept = 0;
    for (std::size_t first = 0; first < triangles.size(); first += 4)
        kept |= set_up(vertices, triangles, first, state) << first;
    kept &= ~0U >> (32 - triangles.size());
    Strip* next = strips_.data();
    for (; kept != 0; kept &= kept - 1) next = add_strips(std::countr_zero(kept), next);
    return {strips_.data(), next};
}

unsigned Scanner::set_up(const ScreenVertex* vertices, std::span<const Corners> triangles,
                         std::size_t first, const MaterialState& state) {
    const auto corner = [&](int k) {
        const auto place = [&](std::size_t i) {
            return vertices[triangles[std::min(first + i, triangles.size() - 1)][k]].place;
        };
        const std::array parts = transpose(place(0), place(1), place(2), place(3));
        return FourCorners{parts[0], parts[1], parts[2]};
    };
    FourCorners a = corner(0), b = corner(1), c = corner(2);
    const FourCorners to_b{b.x - a.x, b.y - a.y, b.nearness - a.nearness},
        to_c{c.x - a.x, c.y - a.y, c.nearness - a.nearness};
    const Floats area = difference_of_products(to_b.x, to_c.y, to_c.x, to_b.y), per_area = 1 / area;
    const Floats across = (to_b.nearness * to_c.y - to_c.nearness * to_b.y) * per_area;
    const Floats down = (to_c.nearness * to_b.x - to_b.nearness * to_c.x) * per_area;

    const FourCorners origin = a;
    sort_by_height(a, b);
    sort_by_height(b, c);
    sort_by_height(a, b);
    a.nearness += down * (a.y - origin.y);
    if (state.depth_bias > 0)
        a.nearness += state.depth_bias * max(abs(across), abs(down)) + bias_steps / (1 << 23);
    const Vec2 size{size_};
    const Ints first_row = -floor_to_ints(-clamp(a.y, 0, size.y));
    const Ints end_row = -floor_to_ints(-clamp(c.y, 0, size.y));

    const auto put = [&](auto& values, auto four) { store(&values[first], four); };
    put(setup_.top_x, a.x);
    put(setup_.top_y, a.y);
    put(setup_.middle_x, b.x);
    put(setup_.middle_y, b.y);
    put(setup_.bottom_x, c.x);
    put(setup_.bottom_y, c.y);
    put(setup_.origin, origin.x);
    put(setup_.nearness, a.nearness);
    put(setup_.across, across);
    put(setup_.down, down);
    put(setup_.area, area);
    put(setup_.first_row, first_row);
    put(setup_.end_row, end_row);
    return bits_of((first_row < end_row) & (max(a.x, max(b.x, c.x)) > 0) &
                   (min(a.x, min(b.x, c.x)) < size.x) &
                   (state.double_sided ? area != 0 : area < 0));
}

Strip* Scanner::add_strips(int triangle, Strip* next) const {
    const auto get = [&](const Values& values) { return floats(values[triangle]); };
    const Floats top_x = get(setup_.top_x), top_y = get(setup_.top_y);
    const Floats middle_x = get(setup_.middle_x), middle_y = get(setup_.middle_y);
    const Floats bottom_x = get(setup_.bottom_x), bottom_y = get(setup_.bottom_y);
    const int picture_width = size_.x;
    const Floats width = floats(static_cast<float>(picture_width));
    const Floats end_y = min(bottom_y, floats(static_cast<float>(size_.y)));
    const Edge whole{top_x, top_y, bottom_x, bottom_y, width},
        upper{top_x, top_y, middle_x, middle_y, width},
        lower{middle_x, middle_y, bottom_x, bottom_y, width};
    const Floats nearness = get(setup_.nearness), down = get(setup_.down);
    const float origin = setup_.origin[triangle], across = setup_.across[triangle];

    int y = setup_.first_row[triangle] & -strip_rows;
    Floats rows = four_steps + static_cast<float>(y);
    for (const int end = setup_.end_row[triangle]; y < end; y += strip_rows, rows += strip_rows) {
        const Floats one = clamp(whole.at(rows), Floats{}, width);
        const Floats other =
            clamp(select(rows < middle_y, upper.at(rows), lower.at(rows)), Floats{}, width);
        const Ints left = truncate(max(one, other)), right = truncate(min(one, other));
        const Ints covers = (left > right) & (rows >= top_y) & (rows < end_y);
        const Words spans = narrow(left & covers, (picture_width - right) & covers);
        // The greatest of each half gives the columns that any row reaches.
        Words most = max(spans, as<Words>(as<Longs>(spans) >> 32));
        most = max(most, as<Words>(as<Longs>(most) >> 16));
        next->spans = spans;
        next->nearness = nearness + down * (rows - top_y);
        next->origin = origin;
        next->across = across;
        next->inset = most[0];
        next->end = most[4];
        next->y = static_cast<std::uint16_t>(y);
        next->triangle = static_cast<std::uint16_t>(triangle);
        next += any(covers) ? 1 : 0;
    }
    return next;
}

}  // namespace murk::software
