#pragma once

#include "collide/collision_world.hpp"
#include "collide/facet.hpp"

namespace murk {

/// A contact in full precision, in world space.
struct Touch {
    double fraction = 0;  // of the motion that was free
    double depth = 0;     // metres of overlap along the normal
    DVec3 point, normal;
    std::uint32_t owner = no_owner;
    std::uint32_t triangle = no_triangle;
    bool fixed = false;
    bool front_face = true;

    [[nodiscard]] Contact contact() const { return {point, normal, owner, triangle}; }
};

/// What meets at one point of a surface.
struct Junction {
    std::optional<Touch> flattest;  // its normal is the face's own, turned upwards
    double top = -infinity;         // the height of the highest corner of any face there
};

/// An ellipsoid being moved about in a world that stands still meanwhile.
class Probe {
public:
    DVec3 centre;
    const DVec3 radii;
    bool stopped_by_actors = true;

    Probe(const CollisionWorld& world, const Ignore& ignore, DVec3 start, DVec3 size);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;

    /// Keeps the triangles near the centre's way from `low` to `high` (offsets), to speed up the
    /// queries that stay there. It changes no result.
    void gather(DVec3 low, DVec3 high);

    [[nodiscard]] double bottom() const { return centre.y - radii.y; }
    /// Metres below which an overlap or a move here is only the rounding of stored positions.
    [[nodiscard]] double tolerance() const;

    [[nodiscard]] std::optional<Touch> sweep(DVec3 motion) const;
    /// Goes as far as `sweep` allows.
    std::optional<Touch> advance(DVec3 motion);

    /// The deepest overlap of more than `least_depth` metres.
    [[nodiscard]] std::optional<Touch> deepest_body(double least_depth) const;
    [[nodiscard]] std::optional<Touch> deepest_actor(double least_depth) const;

    [[nodiscard]] Junction junction_at(DVec3 point) const;
    /// Against bodies only.
    [[nodiscard]] std::optional<Hit> cast_ray(DVec3 from, DVec3 direction, double length) const;

private:
    struct Candidate {
        Facet facet;
        Aabb bounds;  // in world space
        std::uint32_t owner, triangle;
        bool fixed;
    };
    /// Left unset until it is used: clearing them all would take longer than a tick does.
    union Slot {
        Slot() {}
        Candidate candidate;
    };

    [[nodiscard]] DVec3 to_unit(DVec3 point) const { return (point - origin_) * scale_; }
    [[nodiscard]] Aabb bounds_along(DVec3 low, DVec3 high) const;
    [[nodiscard]] Candidate candidate_of(const BodyTriangle& triangle) const;
    [[nodiscard]] Touch touch_of(const Candidate& candidate, DVec3 at,
                                 const Nearest& nearest) const;
    template <class Visit>
    void visit_candidates(const Aabb& box, Visit&& visit) const;

    const CollisionWorld& world_;
    Ignore ignore_;
    DVec3 origin_, scale_;
    Aabb gathered_;
    bool actors_gathered_ = false;
    std::size_t count_ = 0;
    std::array<Slot, 160> slots_;
};

}  // namespace murk
