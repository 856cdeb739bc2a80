#include "bake/geometry/welder.hpp"

#include <algorithm>

#include "bake/geometry/blocks.hpp"

namespace murk {
namespace {

using WeldCell = glm::vec<3, std::int64_t>;

/// Cells are wide, and centred on round numbers, so that most searches look in only one.
WeldCell weld_cell(Vec3 point, double offset, float tolerance) {
    const glm::dvec3 place = (glm::dvec3{point} + offset) * (1 / (tolerance * 12.5)) + 0.5;
    const WeldCell towards_zero{place};
    return towards_zero - WeldCell{glm::lessThan(place, glm::dvec3{towards_zero})};
}

std::uint64_t cell_hash(std::uint64_t x, std::uint64_t y, std::uint64_t z) {
    const std::uint64_t sum =
        x * 0x9e3779b97f4a7c15 + y * 0xbf58476d1ce4e5b9 + z * 0x94d049bb133111eb;
    return (sum ^ (sum >> 29)) * 0xbf58476d1ce4e5b9;
}

}  // namespace

Welder::Address Welder::address_of(Vec3 point) const {
    const WeldCell own = weld_cell(point, 0, tolerance_);
    return {cell_hash(own.x, own.y, own.z),
            weld_cell(point, -tolerance_, tolerance_) != weld_cell(point, tolerance_, tolerance_)};
}

std::uint32_t Welder::add(Vec3 point) {
    return add(point, address_of(point));
}

Bulk<std::uint32_t> Welder::add(std::span<const Vec3> points) {
    constexpr std::size_t foresight = 16;
    Bulk<Address> addresses(points.size());
    parallel_each(points.size(), quick_block,
                  [&](std::size_t i) { addresses[i] = address_of(points[i]); });
    Bulk<std::uint32_t> numbers(points.size());
    points_.reserve(points_.size() + points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i + foresight < points.size()) cells_.expect(addresses[i + foresight].hash);
        numbers[i] = add(points[i], addresses[i]);
    }
    return numbers;
}

std::uint32_t Welder::add(Vec3 point, Address address) {
    auto earliest = std::uint32_t(points_.size());
    const auto compare = [&](std::uint32_t other) {
        if (length_squared(points_[other] - point) <= tolerance_ * tolerance_)
            earliest = std::min(earliest, other);
    };
    if (address.near_side) {
        const WeldCell low = weld_cell(point, -tolerance_, tolerance_);
        const WeldCell high = weld_cell(point, tolerance_, tolerance_);
        for (std::int64_t x = low.x; x <= high.x; ++x) {
            for (std::int64_t y = low.y; y <= high.y; ++y) {
                for (std::int64_t z = low.z; z <= high.z; ++z)
                    cells_.visit(cell_hash(x, y, z), compare);
            }
        }
    } else {
        cells_.visit(address.hash, compare);
    }
    if (earliest == points_.size()) {
        cells_.add(address.hash, earliest);
        points_.push_back(point);
    }
    return earliest;
}

}  // namespace murk
