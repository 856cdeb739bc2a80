#include "game/mechanism/body.hpp"

#include <cassert>

#include "asset/schema/prop_keys.hpp"
#include "game/figure/light_probe.hpp"
#include "game/movement/walker.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

Support support_of(const World& world, const Mover& mover, std::uint32_t body) {
    if (mover.grounded) return mover.ground.owner == body ? Support::Standing : Support::None;
    constexpr float start = 0.1f, highest_hop = 2, touching = 0.02f;  // metres
    const auto below = world.collision.cast_ray(
        {mover.position + up * start, -up, start + highest_hop}, {.actors = true});
    if (!below || below->contact.owner != body) return Support::None;
    // A walker that has just been placed is not yet grounded.
    return below->distance < start + touching && mover.velocity.y <= 0 ? Support::Standing
                                                                       : Support::Hopping;
}

std::vector<NearbyWalker>& gather_nearby_walkers(World& world, Entity entity, const Aabb& swept) {
    std::vector<NearbyWalker>& near = world.caches.nearby_walkers;
    near.clear();
    const Vec3 player = world.placement_of(world.player).position;
    for (auto [other, walker] :
         world.registry.view<Awake, Walker>(entt::exclude<Rider, Noclip>).each()) {
        const Mover& mover = walker.mover;
        constexpr Vec3 margin{0.5f, 2, 0.5f};
        if (!shape_of(mover, walker.settings).bounds().grown(margin).overlaps(swept)) continue;
        near.push_back({other, mover, support_of(world, mover, owner_of(entity)),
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
BodyMove push_walker(const World& world, std::uint32_t body, const Placement& from,
                     const Placement& to, NearbyWalker& who) {
    const Vec3 feet = who.mover.position;
    Vec3 carried = who.support == Support::None ? Vec3{0} : carried_by(from, to, feet);
    if (who.support == Support::Hopping) carried.y = 0;
    const Pushed pushed = push(who.mover, carried, body,
                               world.registry.get<Walker>(who.entity).settings, world.collision);
    const bool shoved =
        who.support == Support::None && glm::distance(pushed.mover.position, feet) > 1e-3f;
    // One who is not solid, such as a companion, must not jam a door or a lift.
    const bool jams =
        world.registry.get<Walker>(who.entity).settings.solid || who.entity == world.player;
    if (pushed.squeezed || (shoved && who.far_off))
        return jams ? BodyMove::Refused : BodyMove::Clear;
    who.mover = pushed.mover;
    return shoved ? BodyMove::Shoved : BodyMove::Clear;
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

void add_kinematic_body(World& world, Entity entity) {
    const PlacedEntity* placed = world.identity_of(entity).placed;
    assert(placed != nullptr && "only a level can have an entity that moves its mesh");
    KinematicBody& own = world.registry.emplace<KinematicBody>(entity, BodyId::None, placed);
    if (const std::vector<Triangle>& triangles = placed->solid.triangles; !triangles.empty())
        own.body = world.collision.add_body(std::make_shared<CollisionMesh>(triangles),
                                            owner_of(entity), placed->placement);
}

void add_body(World& world, Entity entity) {
    add_kinematic_body(world, entity);
    const PlacedEntity* placed = world.identity_of(entity).placed;
    Aabb& box = world.registry.emplace<SolidBounds>(entity).box;
    for (const Triangle& triangle : placed->solid.triangles) box.add(triangle.bounds());
    // A mechanism that is modelled in its children is used by reaching for them.
    Aabb drawn = box;
    for (const Batch& batch : placed->mesh.batches) drawn.add(batch.bounds);
    if (!drawn.empty()) world.registry.get<Volume>(entity).box = drawn;
}

BodyMove move_body(World& world, Entity entity, const Placement& to) {
    Transform& transform = world.registry.get<Transform>(entity);
    const Placement from = transform.now;
    const BodyId body = world.registry.get<KinematicBody>(entity).body;
    const Aabb& box = world.registry.get<SolidBounds>(entity).box;
    Aabb swept = transform_box(from.matrix(), box);
    swept.add(transform_box(mix(from, to, 0.5f).matrix(), box));
    swept.add(transform_box(to.matrix(), box));
    std::vector<NearbyWalker>& near = gather_nearby_walkers(world, entity, swept);

    BodyMove outcome = BodyMove::Clear;
    const int stages = near.empty() ? 1 : count_stages(box, from, to);
    Placement last = from;
    for (int stage = 1; stage <= stages; ++stage) {
        const Placement next =
            stage == stages ? to
                            : mix(from, to, static_cast<float>(stage) / static_cast<float>(stages));
        world.collision.place_body(body, next);
        for (NearbyWalker& who : near)
            outcome = std::max(outcome, push_walker(world, owner_of(entity), last, next, who));
        if (outcome == BodyMove::Refused) {
            world.collision.place_body(body, from);
            return outcome;
        }
        last = next;
    }

    transform.now = to;
    for (const NearbyWalker& who : near) {
        Walker& walker = world.registry.get<Walker>(who.entity);
        walker.mover = who.mover;
        if (who.support != Support::None)
            walker.yaw = wrap_degrees(walker.yaw + turn_between(from, to));
        sync_walker(world, who.entity);
    }
    return outcome;
}

void set_body(World& world, Entity entity, const Placement& place) {
    world.registry.get<Transform>(entity) = {place, place};
    world.collision.place_body(world.registry.get<KinematicBody>(entity).body, place);
}

float turn_between(const Placement& from, const Placement& to) {
    // The X axis stays level however steeply a cart pitches.
    constexpr Vec3 right{1, 0, 0};
    const Vec3 before = from.rotation * right, after = to.rotation * right;
    if (std::max(std::abs(before.y), std::abs(after.y)) > 0.7f) return 0;
    return wrap_degrees(yaw_of(after) - yaw_of(before));
}

void add_travelling_light(World& world, Entity entity) {
    Aabb box;
    for (const Batch& batch : world.registry.get<KinematicBody>(entity).source->mesh.batches)
        box.add(batch.bounds);
    if (box.empty()) return;
    // The probe is at the top, since the middle of a lift on a tall pillar may be under the floor.
    // That of a crate or a pane is in its middle, since another crate or a wall may be on top.
    Vec3 probe = box.centre();
    if (!is_obstacle(world.identity_of(entity).parameters) || moves_itself(world, entity))
        probe.y = box.max.y + 0.1f;
    world.registry.emplace_or_replace<LightProbe>(entity, probe);
}

Ref<Sound> own_sound(const World& world, Entity entity) {
    const Identity& identity = world.identity_of(entity);
    return world.content.find<Sound>(get_text(identity.parameters, "sound", identity.kind));
}

void set_running_sound(World& world, Entity entity, const Ref<Sound>& sound, float volume,
                       float pitch) {
    if (!sound) return;
    if (volume > 0) {
        world.registry.emplace_or_replace<SoundSource>(
            entity, SoundCue{.sound = sound, .volume = volume, .pitch = pitch});
    } else {
        world.registry.remove<SoundSource>(entity);
    }
}

}  // namespace murk
