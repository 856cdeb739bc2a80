#include "game/mechanism/body.hpp"

#include "game/walk/walker.hpp"

namespace murk {
namespace {

enum class Stance : std::uint8_t { None, Standing, Hopping };

/// A walker near the body, as it would be if the move went ahead.
struct Bystander {
    Entity entity;
    Mover mover;
    Stance hold;
    bool far_off;  // The walls round it may not be loaded.
};

/// Kept with the world so that a tick allocates nothing.
struct Bystanders {
    std::vector<Bystander> near;
};

Stance hold_on(const World& world, const Mover& mover, std::uint32_t body) {
    if (mover.grounded) return mover.ground.owner == body ? Stance::Standing : Stance::None;
    constexpr float start = 0.1f, highest_hop = 2, touching = 0.02f;  // metres
    const auto below = world.collision.cast_ray(
        {mover.position + up * start, -up, start + highest_hop}, {.actors = true});
    if (!below || below->contact.owner != body) return Stance::None;
    // A walker that has just been placed is not yet grounded.
    return below->distance < start + touching && mover.velocity.y <= 0 ? Stance::Standing
                                                                       : Stance::Hopping;
}

std::vector<Bystander>& gather_bystanders(World& world, Entity entity, const Aabb& swept) {
    std::vector<Bystander>& near = world.registry.ctx().emplace<Bystanders>().near;
    near.clear();
    const Vec3 player = world.registry.get<Transform>(world.player).now.position;
    for (auto [other, walker] :
         world.registry.view<Awake, Walker>(entt::exclude<Rider, Noclip>).each()) {
        const Mover& mover = walker.mover;
        constexpr Vec3 margin{0.5f, 2, 0.5f};
        if (!shape_of(mover, walker.settings).bounds().grown(margin).overlaps(swept)) continue;
        near.push_back({other, mover, hold_on(world, mover, owner_of(entity)),
                        glm::distance(mover.position, player) > always_loaded_radius - 4});
    }
    return near;
}

/// The result is a sum of changes, so that a body that does not turn carries with no rounding.
Vec3 carried_by(const Placement& from, const Placement& to, Vec3 point) {
    const Vec3 local = from.to_local(point);
    return (to.position - from.position) + (to.rotation * local - from.rotation * local);
}

/// Carries or pushes one walker. The body is already at `to`.
Passage make_way(const World& world, std::uint32_t body, const Placement& from, const Placement& to,
                 Bystander& who) {
    const Vec3 feet = who.mover.position;
    Vec3 carried = who.hold == Stance::None ? Vec3{0} : carried_by(from, to, feet);
    if (who.hold == Stance::Hopping) carried.y = 0;
    const Pushed pushed = push(who.mover, carried, body,
                               world.registry.get<Walker>(who.entity).settings, world.collision);
    const bool shoved =
        who.hold == Stance::None && glm::distance(pushed.mover.position, feet) > 1e-3f;
    if (pushed.squeezed || (shoved && who.far_off)) return Passage::Refused;
    who.mover = pushed.mover;
    return shoved ? Passage::Shoved : Passage::Clear;
}

/// Splits a move into stages so short that no part of the body jumps past a walker's middle.
int count_stages(const Aabb& box, const Placement& from, const Placement& to) {
    constexpr float longest_stage = 0.08f, most_stages = 200;
    const float radius = glm::length(glm::max(-box.min, box.max));
    const Quat turn = to.rotation * glm::conjugate(from.rotation);
    const float arc = pi * radius * glm::length(Vec3{turn.x, turn.y, turn.z});
    const float travel = glm::distance(from.position, to.position) + arc;
    return static_cast<int>(std::clamp(std::ceil(travel / longest_stage), 1.0f, most_stages));
}

}  // namespace

Passage move_body(World& world, Entity entity, const Placement& to) {
    Transform& transform = world.registry.get<Transform>(entity);
    const Placement from = transform.now;
    const BodyId body = world.registry.get<OwnBody>(entity).body;
    const Aabb& box = world.registry.get<SolidBounds>(entity).box;
    Aabb swept = transform_box(from.matrix(), box);
    swept.add(transform_box(mix(from, to, 0.5f).matrix(), box));
    swept.add(transform_box(to.matrix(), box));
    std::vector<Bystander>& near = gather_bystanders(world, entity, swept);

    Passage passage = Passage::Clear;
    const int stages = near.empty() ? 1 : count_stages(box, from, to);
    Placement last = from;
    for (int stage = 1; stage <= stages; ++stage) {
        const Placement next =
            stage == stages ? to
                            : mix(from, to, static_cast<float>(stage) / static_cast<float>(stages));
        world.collision.place_body(body, next);
        for (Bystander& who : near)
            passage = std::max(passage, make_way(world, owner_of(entity), last, next, who));
        if (passage == Passage::Refused) {
            world.collision.place_body(body, from);
            return passage;
        }
        last = next;
    }

    transform.now = to;
    for (const Bystander& who : near) {
        Walker& walker = world.registry.get<Walker>(who.entity);
        walker.mover = who.mover;
        if (who.hold != Stance::None)
            walker.yaw = wrap_degrees(walker.yaw + turn_between(from, to));
        publish_walker(world, who.entity);
    }
    return passage;
}

void set_body(World& world, Entity entity, const Placement& place) {
    world.registry.get<Transform>(entity) = {place, place};
    world.collision.place_body(world.registry.get<OwnBody>(entity).body, place);
}

float turn_between(const Placement& from, const Placement& to) {
    // The X axis stays level however steeply a cart pitches.
    constexpr Vec3 right{1, 0, 0};
    const Vec3 before = from.rotation * right, after = to.rotation * right;
    if (std::max(std::abs(before.y), std::abs(after.y)) > 0.7f) return 0;
    return wrap_degrees(yaw_of(after) - yaw_of(before));
}

}  // namespace murk
