#include "game/things/parenting.hpp"

#include "asset/sheets.hpp"
#include "game/base/geometry.hpp"
#include "game/base/values.hpp"
#include "game/camera/camera.hpp"
#include "game/mechanism/door.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/walker.hpp"
#include "game/things/edits.hpp"
#include "game/world/entities.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

constexpr int most_generations = 16;

std::span<const Entity> children_of(const World& world, Entity entity) {
    const auto* children = world.registry.try_get<Children>(entity);
    return children != nullptr ? children->list : std::span<const Entity>{};
}

int generations_below(const World& world, Entity entity) {
    int most = 0;
    for (const Entity child : children_of(world, entity))
        most = std::max(most, generations_below(world, child) + 1);
    return most;
}

/// Returns the placement that the entity's children keep to.
Placement frame_of(const World& world, Entity entity) {
    return entity == world.player ? player_view(world).eye : world.placement_of(entity);
}

/// A door hangs from its parent by where it is when shut.
Placement hung_place(const World& world, Entity entity) {
    const auto* door = world.registry.try_get<Door>(entity);
    return door != nullptr ? door->shut : world.placement_of(entity);
}

Placement place_under(const Child& child, const Placement& frame) {
    if (frame == child.anchor) return child.home;
    if (frame.rotation == child.anchor.rotation)
        return {child.home.position + (frame.position - child.anchor.position),
                child.home.rotation};
    const Quat turn = frame.rotation * glm::conjugate(child.anchor.rotation);
    return {frame.position + turn * (child.home.position - child.anchor.position),
            glm::normalize(turn * child.home.rotation)};
}

void follow_parent(World& world, Entity entity, const Placement& frame) {
    entt::registry& registry = world.registry;
    if (registry.get<Child>(entity).followed == frame) return;
    wake(world, entity);
    Child& child = registry.get<Child>(entity);
    const Placement was = hung_place(world, entity), expected = place_under(child, child.followed);
    Walker* walker = registry.try_get<Walker>(entity);
    // Something else has moved it since it last followed. A walker's rotation is its own.
    if (walker != nullptr ? was.position != expected.position : was != expected) {
        child.home = was;
        child.anchor = child.followed;
    }
    const float turn = level_yaw_of(frame.rotation) - level_yaw_of(child.followed.rotation);
    child.followed = frame;
    const Placement place = place_under(child, frame);

    Transform& transform = registry.get<Transform>(entity);
    if (walker != nullptr) {
        walker->mover.position = place.position;
        walker->yaw = wrap_degrees(walker->yaw + turn);
        sync_walker(world, entity);
    } else if (registry.all_of<Door>(entity)) {
        rehang_door(world, entity, place, true);
    } else {
        transform.now = place;
        if (const auto* collider = registry.try_get<PropCollider>(entity))
            world.collision.place_body(collider->box, place);
    }
    constexpr float longest_glide = 2;  // metres in a tick; a longer move is not interpolated
    if (glm::distance(transform.before.position, transform.now.position) > longest_glide)
        transform.before = transform.now;
}

void update_solidity_below(World& world, Entity entity) {
    wake(world, entity);
    update_solidity(world, entity);
    for (const Entity child : children_of(world, entity)) update_solidity_below(world, child);
}

/// Makes the link, and leaves the entity's own state alone.
void link_parent(World& world, Entity entity, const Child& link) {
    entt::registry& registry = world.registry;
    const bool was_linked = parent_of(world, entity) != no_entity;
    unlink_parent(world, entity);
    registry.emplace_or_replace<Child>(entity, link);
    if (link.parent != no_entity) {
        std::vector<Entity>& list = registry.get_or_emplace<Children>(link.parent).list;
        list.insert(std::ranges::lower_bound(list, owner_of(entity), {}, owner_of), entity);
        if (registry.all_of<Walker>(entity)) registry.emplace_or_replace<Rider>(entity);
    } else if (was_linked) {
        registry.remove<Rider>(entity);
    }
    update_solidity_below(world, entity);
}

/// A marker on the route of the actor that it hangs from would move off as the actor came near.
bool is_on_own_route(const World& world, Entity entity, Entity parent) {
    const std::vector<std::string> stops =
        get_texts(world.identity_of(parent).parameters, "patrol");
    return std::ranges::count(stops, world.identity_of(entity).name) > 0;
}

}  // namespace

const char* parenting_fault(const World& world, Entity entity, Entity parent) {
    if (moves_itself(world, entity) && !world.registry.all_of<Door>(entity))
        return "a lift, a cart or keyed scenery moves itself, and cannot have a parent";
    int generations = generations_below(world, entity);
    for (Entity above = parent; above != no_entity; above = parent_of(world, above)) {
        if (above == entity) return "an entity cannot be its own parent, or its child's child";
        ++generations;
    }
    return generations > most_generations ? "parents can be nested at most 16 deep" : nullptr;
}

void set_parent(World& world, Entity entity, Entity parent) {
    if (parent == parent_of(world, entity)) return;
    entt::registry& registry = world.registry;
    const bool links = parent != no_entity;
    if (auto* free = registry.try_get<FreeBody>(entity); free != nullptr && free->collides()) {
        free->resting = links;
        free->velocity = Vec3{0};
        free->still_ticks = 0;
    }
    if (player_body(world).carried == entity) player_body(world).carried = no_entity;
    if (auto* walker = registry.try_get<Walker>(entity)) {
        walker->mover = {.position = walker->mover.position, .owner = owner_of(entity)};
        registry.remove<Noclip>(entity);
        if (entity == world.player)
            player_body(world).posture = {.crouched = player_body(world).posture.crouched};
    }
    if (!links) return link_parent(world, entity, {});
    const Placement frame = frame_of(world, parent);
    link_parent(world, entity, {parent, hung_place(world, entity), frame, frame});
}

void link_as_placed(World& world, Entity entity, Entity parent, const Placement& parent_home) {
    // An actor stands on its own feet, and a spawn is a fixed place that other levels lead to.
    if (world.registry.all_of<Walker>(entity) || !world.identity_of(entity).built_in->spawnable ||
        parenting_fault(world, entity, parent) != nullptr || is_on_own_route(world, entity, parent))
        return;
    link_parent(world, entity, {parent, hung_place(world, entity), parent_home, parent_home});
}

void link_level(World& world, std::span<const Entity> entities) {
    const std::vector<PlacedEntity>& placed = world.level->entities;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (const int parent = placed[i].parent; parent >= 0)
            link_as_placed(world, entities[i], entities[parent], placed[parent].placement);
    }
    move_children(world);
}

void release_children(World& world, Entity parent, bool only_loose) {
    const std::span<const Entity> children = children_of(world, parent);
    for (const Entity child : std::vector<Entity>{children.begin(), children.end()}) {
        const auto* free = world.registry.try_get<FreeBody>(child);
        if (!only_loose || (free != nullptr && free->collides()))
            set_parent(world, child, no_entity);
    }
}

int move_children(World& world, Entity parent) {
    const std::span<const Entity> children = children_of(world, parent);
    if (children.empty()) return 0;
    const Placement frame = frame_of(world, parent);
    int moved = 0;
    for (const Entity child : children) {
        follow_parent(world, child, frame);
        moved += 1 + move_children(world, child);
    }
    return moved;
}

void move_children(World& world) {
    for (const Entity entity : world.registry.view<Children>()) {
        const Entity parent = parent_of(world, entity);
        if (world.registry.all_of<Awake>(entity) &&
            (parent == no_entity || !world.registry.all_of<Awake>(parent)))
            move_children(world, entity);
    }
}

void serialize_parent(Archive archive, World& world, Entity entity) {
    const auto* linked = world.registry.try_get<Child>(entity);
    if (!archive.is_reading() && linked == nullptr) return;
    Child link = linked != nullptr ? *linked : Child{};
    serialize_entity(archive, "entity", world, link.parent);
    archive("home", link.home);
    archive("anchor", link.anchor);
    archive("followed", link.followed);
    const bool is_door = world.registry.all_of<Door>(entity);
    Placement hung = hung_place(world, entity);
    if (is_door) archive("shut", hung);
    if (!archive.is_reading()) return;
    if (is_door) rehang_door(world, entity, sanitized(hung), false);
    for (Placement* place : {&link.home, &link.anchor, &link.followed}) *place = sanitized(*place);
    // The save may turn round a link that the level made, and the parent has not been read yet.
    for (Entity above = link.parent; above != no_entity; above = parent_of(world, above)) {
        if (parent_of(world, above) == entity) link_parent(world, above, {});
    }
    if (link.parent != no_entity && parenting_fault(world, entity, link.parent) != nullptr)
        link = {};
    // Loading may already have removed the parent that it was placed with, and so disturbed it.
    auto* free = world.registry.try_get<FreeBody>(entity);
    if (free != nullptr && link.parent != no_entity) free->resting = true;
    link_parent(world, entity, link);
}

}  // namespace murk
