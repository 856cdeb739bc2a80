// Finds the actors near a place, in time that does not depend on how many there are elsewhere.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// An upright cylinder. It blocks movers only sideways, so nobody can climb it or stand on it.
struct ActorShape {
    Vec3 feet;
    float radius = 0.35f;
    float height = 1.8f;

    [[nodiscard]] Aabb bounds() const {
        return {feet - Vec3{radius, 0, radius}, feet + Vec3{radius, height, radius}};
    }
};

/// A spatial hash of square cells. Only adding an actor allocates.
class ActorGrid {
public:
    /// Adds the owner's shape, or replaces it.
    void set(std::uint32_t owner, const ActorShape& shape);
    /// Gives the shape that the owner had, if any.
    std::optional<ActorShape> remove(std::uint32_t owner);
    /// Adds those of `other` whose owners have no shape here.
    void merge(const ActorGrid& other);
    [[nodiscard]] std::size_t size() const { return actors_.size(); }

    /// Calls `visit(owner, ActorShape)` for each actor whose bounds overlap `box`, in no set order.
    template <class Visit>
    void visit(const Aabb& box, Visit&& visit) const;

private:
    static constexpr std::uint32_t no_actor = ~0U;
    /// Metres of radius. Wider actors would widen every query, so they share a list of their own.
    static constexpr float widest_in_cell = 1.25f;

    struct Actor {
        ActorShape shape;
        IVec2 cell;  // of its feet
        std::uint32_t owner = 0;
        std::uint32_t next = no_actor;  // in its list
    };

    static IVec2 cell_of(Vec3 point);
    [[nodiscard]] std::size_t bucket_of(IVec2 cell) const {
        constexpr std::uint32_t row_stride = 0x9e3779b1;  // odd, and spreads rows evenly
        return (static_cast<std::uint32_t>(cell.x) +
                (static_cast<std::uint32_t>(cell.y) * row_stride >> 12)) &
               (buckets_.size() - 1);
    }
    std::uint32_t& list_of(const Actor& actor);
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);

    std::vector<Actor> actors_;
    std::unordered_map<std::uint32_t, std::uint32_t> by_owner_;
    std::vector<std::uint32_t> buckets_;  // the first actor of each list; a power of two of them
    std::uint32_t first_wide_ = no_actor;
    float widest_ = 0;  // the largest radius that has been in a cell
};

template <class Visit>
void ActorGrid::visit(const Aabb& box, Visit&& visit) const {
    const auto offer = [&](const Actor& actor) {
        if (actor.shape.bounds().overlaps(box)) visit(actor.owner, actor.shape);
    };
    constexpr float rounding = 0.05f;  // metres
    const IVec2 low = cell_of(box.min - (widest_ + rounding));
    const IVec2 high = cell_of(box.max + (widest_ + rounding));
    const std::int64_t cells = std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1);
    if (actors_.empty() || cells > std::ssize(actors_)) {
        for (const Actor& actor : actors_) offer(actor);
        return;
    }
    for (std::uint32_t i = first_wide_; i != no_actor; i = actors_[i].next) offer(actors_[i]);
    for (IVec2 cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            for (std::uint32_t i = buckets_[bucket_of(cell)]; i != no_actor; i = actors_[i].next) {
                if (actors_[i].cell == cell) offer(actors_[i]);
            }
        }
    }
}

}  // namespace murk
