#include "collide/actor_grid.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace murk {

IVec2 ActorGrid::cell_of(Vec3 point) {
    // Cells are a metre wide. Those at the rim take in all beyond, where floats are too coarse.
    const auto along = [](float metres) {
        constexpr float rim = 1 << 17;
        // Shifted to be positive, so that the conversion rounds down. This also catches NaN.
        return metres > -rim ? static_cast<int>(std::min(metres, rim) + rim) : 0;
    };
    return {along(point.x), along(point.z)};
}

void ActorGrid::set(std::uint32_t owner, const ActorShape& shape) {
    const auto [known, is_new] =
        by_owner_.try_emplace(owner, static_cast<std::uint32_t>(actors_.size()));
    const std::uint32_t index = known->second;
    const Actor placed{shape, cell_of(shape.feet), owner};
    if (!is_new) {
        Actor& actor = actors_[index];
        if (actor.cell == placed.cell && actor.shape.radius == shape.radius) {
            actor.shape = shape;
            return;
        }
        unlink(index);
        actor = placed;
        return link(index);
    }
    actors_.push_back(placed);
    constexpr std::size_t buckets_an_actor = 4;
    if (buckets_.size() >= buckets_an_actor * actors_.size()) return link(index);
    buckets_.assign(std::bit_ceil(buckets_an_actor * actors_.size()), no_actor);
    first_wide_ = no_actor;
    for (std::uint32_t i = 0; i < actors_.size(); ++i) link(i);
}

std::optional<ActorShape> ActorGrid::remove(std::uint32_t owner) {
    const auto known = by_owner_.find(owner);
    if (known == by_owner_.end()) return std::nullopt;
    const std::uint32_t index = known->second;
    ActorShape shape = actors_[index].shape;
    by_owner_.erase(known);
    unlink(index);
    if (const auto last = static_cast<std::uint32_t>(actors_.size() - 1); index != last) {
        unlink(last);
        actors_[index] = actors_[last];
        by_owner_[actors_[index].owner] = index;
        link(index);
    }
    actors_.pop_back();
    return shape;
}

void ActorGrid::merge(const ActorGrid& other) {
    for (const Actor& actor : other.actors_) {
        if (!by_owner_.contains(actor.owner)) set(actor.owner, actor.shape);
    }
}

std::uint32_t& ActorGrid::list_of(const Actor& actor) {
    return actor.shape.radius <= widest_in_cell ? buckets_[bucket_of(actor.cell)] : first_wide_;
}

void ActorGrid::link(std::uint32_t index) {
    Actor& actor = actors_[index];
    if (actor.shape.radius <= widest_in_cell) widest_ = std::max(widest_, actor.shape.radius);
    actor.next = std::exchange(list_of(actor), index);
}

void ActorGrid::unlink(std::uint32_t index) {
    std::uint32_t* to_it = &list_of(actors_[index]);
    while (*to_it != index) to_it = &actors_[*to_it].next;
    *to_it = actors_[index].next;
}

}  // namespace murk
