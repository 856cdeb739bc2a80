#pragma once

#include <span>

#include "bake/geometry/surface.hpp"

namespace murk {

/// For each point of a surface, a list of the faces that have it, at first in order.
class FacesAtPoints {
public:
    FacesAtPoints() = default;
    explicit FacesAtPoints(const Surface& surface);

    /// Good until the next `add`.
    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t point) const {
        return {faces_.data() + lists_[point].first, lists_[point].size};
    }

    void add_point() { lists_.emplace_back(); }
    void add(std::uint32_t point, std::uint32_t face);
    void remove(std::uint32_t point, std::uint32_t face);
    void replace(std::uint32_t point, std::uint32_t face, std::uint32_t with);

private:
    struct List {
        std::uint32_t first = 0, size = 0, room = 0;
    };

    std::vector<List> lists_;
    std::vector<std::uint32_t> faces_;  // a list that outgrows its room moves to the end
};

}  // namespace murk
