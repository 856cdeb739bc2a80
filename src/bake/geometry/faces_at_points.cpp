#include "bake/geometry/faces_at_points.hpp"

#include <algorithm>

namespace murk {

FacesAtPoints::FacesAtPoints(const Surface& surface) {
    lists_.reserve(2 * surface.points.size());
    lists_.resize(surface.points.size());
    for (const Face& face : surface.faces) {
        for (const std::uint32_t point : face.points) ++lists_[point].room;
    }
    std::uint32_t taken = 0;
    for (List& list : lists_) {
        list.first = taken;
        taken += list.room;
    }
    faces_.reserve(2 * std::size_t{taken});
    faces_.resize(taken);
    for (std::uint32_t f = 0; f < surface.faces.size(); ++f) {
        for (const std::uint32_t point : surface.faces[f].points) {
            List& list = lists_[point];
            faces_[list.first + list.size++] = f;
        }
    }
}

void FacesAtPoints::add(std::uint32_t point, std::uint32_t face) {
    List& list = lists_[point];
    if (list.size == list.room) {
        const List moved{std::uint32_t(faces_.size()), list.size, list.size * 2 + 4};
        faces_.resize(faces_.size() + moved.room);
        std::copy_n(faces_.begin() + list.first, list.size, faces_.begin() + moved.first);
        list = moved;
    }
    faces_[list.first + list.size++] = face;
}

void FacesAtPoints::remove(std::uint32_t point, std::uint32_t face) {
    List& list = lists_[point];
    const auto first = faces_.begin() + list.first;
    list.size = std::uint32_t(std::remove(first, first + list.size, face) - first);
}

void FacesAtPoints::replace(std::uint32_t point, std::uint32_t face, std::uint32_t with) {
    const auto first = faces_.begin() + lists_[point].first;
    std::replace(first, first + lists_[point].size, face, with);
}

}  // namespace murk
