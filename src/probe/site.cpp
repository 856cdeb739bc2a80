#include "probe/site.hpp"

#include <utility>

#include "asset/schema/prop_keys.hpp"
#include "collide/ellipsoid.hpp"
#include "core/text.hpp"
#include "game/interaction/locks.hpp"
#include "game/interaction/volumes.hpp"
#include "game/mechanism/body.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "game/movement/player_body.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/sheets/player_rules.hpp"
#include "game/things/crates.hpp"
#include "game/tick.hpp"
#include "game/world/switched_ground.hpp"
#include "probe/crates.hpp"

namespace murk::probing {
namespace {

void load_scenery(Site& site) {
    std::vector<Triangle> triangles;
    const Level& level = site.level();
    std::vector<ChunkSolid> solids;
    for (std::size_t i = 0; i < level.chunks.size(); ++i) {
        Chunk chunk = site.world.content.chunk(level, i);
        solids.push_back({chunk.condition, std::move(chunk.solid)});
    }
    const PlayerSettings& player = site.world.settings.player;
    for (const auto& [condition, solid] :
         most_open(std::move(solids), player.slope_limit, player.step)) {
        triangles.insert(triangles.end(), solid.triangles.begin(), solid.triangles.end());
        for (const std::uint8_t surface : solid.surfaces)
            site.is_water.push_back(lower_case(level.surfaces[surface]) == "water");
    }
    site.solid = std::make_shared<CollisionMesh>(std::move(triangles));
    site.world.collision.add_body(site.solid, first_chunk_owner);
}

/// Actors fall to the ground as the level starts. They block nobody for long.
void settle_actors(World& world) {
    world.collision.clear_actors();
    for (auto [entity, walker] : world.registry.view<Walker>().each()) {
        if (entity == world.player) continue;
        Mover mover = walker.mover;
        for (int i = 0; i < 2 * ticks_a_second && !mover.grounded; ++i)
            mover = move(mover, {}, walker.settings, world.collision);
        if (mover.grounded) world.registry.get<Transform>(entity).now.position = mover.position;
    }
    place_prop_colliders(world);
}

Thing describe_thing(World& world, Entity entity, const ScriptNames& scripts) {
    const PlacedEntity& placed = *world.registry.get<Identity>(entity).placed;
    Thing thing{&placed, entity, world.registry.get<Transform>(entity).now};
    if (const auto* volume = world.registry.try_get<Volume>(entity)) thing.box = volume->box;
    const bool scripted = scripts.runs_script(placed);
    const bool usable = world.registry.all_of<Usable>(entity);
    const bool is_exit = thing.is(exit_kind) && leads_somewhere(placed.parameters);
    const bool* lock = lock_of(world, entity);
    const bool locked = lock != nullptr && *lock;

    if (locked) thing.key = get_text(placed.parameters, "key");
    thing.script_opens = scripted || scripts.has(placed.name) ||
                         (locked && thing.key.empty() && code_of(world, entity).empty());
    thing.breaks = thing.is(prop_kind) && is_breakable(placed.parameters);
    thing.way_out = is_exit || scripts.leads_away(placed);
    const bool walked_into = is_exit && !get_bool(placed.parameters, "use", false);
    thing.ends_move = walked_into && !locked;
    thing.by_touch = walked_into || (thing.way_out && !is_exit);
    thing.needed = is_exit || thing.is(pickup_kind) || thing.is(save_point_kind) ||
                   thing.is(chest_kind) || (thing.is(npc_kind) && (usable || scripted));
    thing.by_use = is_exit ? usable
                           : thing.needed || thing.way_out || thing.is(door_kind) ||
                                 thing.is(cart_kind) || thing.is(enemy_kind);
    return thing;
}

/// Is true of a prop that the player can carry off, push aside or break.
bool can_be_cleared(const World& world, const Thing& thing) {
    const auto* body = world.registry.try_get<FreeBody>(thing.entity);
    return thing.breaks || (body != nullptr && (body->portable || body->pushable));
}

std::vector<Placement> places_of(const Site& site, const Thing& thing) {
    const World& world = site.world;
    if (const auto* door = world.registry.try_get<Door>(thing.entity)) {
        const Placement open{door->shut.position + door->shift,
                             door->shut.rotation * look_rotation(door->swing)};
        return {thing.place, door->open ? door->shut : open};
    }
    const auto* lift = world.registry.try_get<Lift>(thing.entity);
    if (lift != nullptr && lift->travel != Vec3{0}) {
        // Close enough together to step off at a floor on the way.
        constexpr float spacing = 1.5f, most_stops = 40;
        const int stops = std::min(std::ceil(glm::length(lift->travel) / spacing), most_stops);
        std::vector<Placement> places;
        for (int i = 0; i <= stops; ++i)
            places.push_back(
                {lift->home + lift->travel * (1.0f * i / stops), thing.place.rotation});
        return places;
    }
    if (!thing.is(cart_kind) && !thing.script_opens && !can_be_cleared(world, thing)) return {};
    constexpr Vec3 out_of_the_way{0, 1e5f, 0};
    std::vector<Placement> places{thing.place};
    const auto [body, collider] = world.registry.try_get<FreeBody, PropCollider>(thing.entity);
    if (body != nullptr && body->pushable && collider != nullptr && collider->box != BodyId::None)
        std::ranges::copy(useful_places(site, thing), std::back_inserter(places));
    places.push_back({thing.place.position + out_of_the_way, thing.place.rotation});
    return places;
}

void add_mechanism_of(Site& site, std::uint32_t index) {
    const Thing& thing = site.things[index];
    const entt::registry& registry = site.world.registry;
    Mechanism mechanism{.thing = index, .places = places_of(site, thing)};
    Aabb box = thing.box;
    if (const auto* own = registry.try_get<KinematicBody>(thing.entity)) {
        mechanism.body = own->body;
        if (const auto* solid = registry.try_get<SolidBounds>(thing.entity)) box = solid->box;
    }
    if (const auto* blocker = registry.try_get<PropCollider>(thing.entity)) {
        mechanism.body = blocker->box;
        if (thing.script_opens || can_be_cleared(site.world, thing))
            site.world.collision.remove_actor(owner_of(thing.entity));
        if (const auto* body = registry.try_get<FreeBody>(thing.entity); body && body->climbable)
            site.crates.emplace_back(owner_of(thing.entity), crate_box(site.world, thing.entity));
    }
    if (mechanism.body == BodyId::None || mechanism.places.empty()) return;
    const auto* lift = registry.try_get<Lift>(thing.entity);
    mechanism.carries = lift != nullptr && lift->travel != Vec3{0};
    for (const Placement& place : mechanism.places)
        mechanism.bounds.push_back(transform_box(place.matrix(), box));
    site.mechanisms.push_back(std::move(mechanism));
}

/// Lists the mechanism's places that come into the region, and one that does not.
std::vector<std::uint16_t> places_that_differ(const Mechanism& mechanism, const Aabb& region) {
    std::vector<std::uint16_t> places;
    bool has_absent = false;
    for (std::size_t i = 0; i < mechanism.bounds.size(); ++i) {
        if (mechanism.bounds[i].overlaps(region) || !std::exchange(has_absent, true))
            places.push_back(i);
    }
    return places;
}

const Walker& populated_player(World& world) {
    populate(world);
    return world.registry.get<Walker>(world.player);
}

}  // namespace

Site::Site(const Content& content, const std::string& name, const ScriptNames& scripts)
    : progress(content),
      world(content, progress, name, content.info().settings_for(name, {}), built_in_kinds()),
      settings(populated_player(world).settings),
      traversal(traverse_settings(world)),
      can_jump(!level().fixed_cameras && settings.jump_height > 0) {
    if (const PlayerRules& rules = world.player_rules; rules.fights && rules.fall_damage > 0)
        deadly_fall = rules.safe_fall + progress.character.health / rules.fall_damage;
    load_scenery(*this);
    settle_actors(world);

    things.resize(level().entities.size());
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (identity.placed != nullptr)
            things[identity.placed - level().entities.data()] =
                describe_thing(world, entity, scripts);
    }
    for (std::uint32_t i = 0; i < things.size(); ++i) {
        add_mechanism_of(*this, i);
        if (things[i].by_touch && !things[i].box.empty()) touchable.push_back(i);
    }
}

std::uint32_t Site::mechanism_of(std::uint32_t owner) const {
    if (owner >= first_chunk_owner) return no_index;
    for (std::uint32_t i = 0; i < mechanisms.size(); ++i) {
        if (owner_of(things[mechanisms[i].thing].entity) == owner) return i;
    }
    return no_index;
}

Aabb Site::body_at(Vec3 feet) const {
    return shape_of({.position = feet}, settings).bounds();
}

bool Site::is_buried(Vec3 feet, const CollisionWorld& collision) const {
    return deepest_overlap({feet + up * settings.radii.y, settings.radii}, collision,
                           {.owner = first_chunk_owner, .actors = true}) &&
           !must_crouch({.position = feet}, traversal, collision);
}

std::vector<Poses> Site::poses_near(const Aabb& region, std::optional<Pose> underfoot) const {
    std::vector<Poses> all(1);
    if (underfoot && underfoot->place == 0 && thing_of(*underfoot).is(door_kind)) underfoot.reset();
    if (underfoot && underfoot->place != 0) all[0].add(*underfoot);

    std::vector<std::pair<float, std::uint16_t>> near;
    for (std::size_t i = 0; i < mechanisms.size(); ++i) {
        float nearest = infinity;
        for (const Aabb& bounds : mechanisms[i].bounds) {
            if (bounds.overlaps(region))
                nearest = std::min(nearest, bounds.distance(region.centre()));
        }
        if (nearest < infinity && !(underfoot && underfoot->mechanism == i))
            near.emplace_back(nearest, i);
    }
    std::ranges::sort(near);
    near.resize(std::min(near.size(), Poses::most - 1));
    for (const auto& [distance, index] : near) {
        const std::size_t before = all.size();
        for (const std::uint16_t place : places_that_differ(mechanisms[index], region)) {
            for (std::size_t i = 0; i < before && place != 0; ++i) {
                Poses more = all[i];
                more.add({index, place});
                all.push_back(more);
            }
        }
    }
    return all;
}

void Site::pose(CollisionWorld& collision, const Poses& poses) const {
    for (const auto [mechanism, place] : poses)
        collision.place_body(mechanisms[mechanism].body, mechanisms[mechanism].places[place]);
}

void Site::unpose(CollisionWorld& collision, const Poses& poses) const {
    for (const auto [mechanism, place] : poses)
        collision.place_body(mechanisms[mechanism].body, mechanisms[mechanism].places[0]);
}

}  // namespace murk::probing
