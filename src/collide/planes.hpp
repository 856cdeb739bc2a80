#pragma once

#include <array>
#include <span>

#include "collide/facet.hpp"

namespace murk {

/// The surfaces touched so far in one move, as unit normals.
class Planes {
public:
    static constexpr int capacity = 8;

    /// Once full, it forgets the oldest.
    void add(DVec3 normal) { normals_[added_++ % capacity] = normal; }
    void clear() { added_ = 0; }
    [[nodiscard]] std::span<const DVec3> normals() const {
        return std::span{normals_}.first(std::min(added_, capacity));
    }

    /// The nearest motion to `wanted` that goes into none of them: along one, along the crease of
    /// two, or nothing at all.
    [[nodiscard]] DVec3 slide(DVec3 wanted) const;

private:
    std::array<DVec3, capacity> normals_;
    int added_ = 0;
};

}  // namespace murk
