#include "game/spawning/spawning.hpp"

#include <cassert>
#include <functional>

#include "core/choice.hpp"
#include "game/figure/figure.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/spawning/checks.hpp"
#include "game/spawning/conditions.hpp"
#include "game/things/free_body.hpp"
#include "game/things/parenting.hpp"
#include "game/world/entities.hpp"
#include "game/world/sleep.hpp"

namespace murk {

namespace {

void add_components(World& world, Entity entity, const PlacedEntity& placed) {
    entt::registry& registry = world.registry;
    const EntityKind& kind = *registry.get<Identity>(entity).built_in;
    registry.emplace<Transform>(entity, placed.placement, placed.placement);
    if (kind.has_volume) registry.emplace<Volume>(entity, placed.volume);
    if (kind.moves) kind.add(world, entity);
    if (placed.parameters.contains("say")) {
        Usable& usable = registry.get_or_emplace<Usable>(entity);
        usable.reach = talking_reach;
        if (!kind.moves) usable.prompt = "Look"_words;
    }
    if (const Ref<Model> model = world.content.find<Model>(get_text(placed.parameters, "model")))
        add_model(world, entity, model, placed.scale);
    if (!kind.moves && kind.add != nullptr) kind.add(world, entity);
}

bool is_of_level(const Level& level, const PlacedEntity& placed) {
    const PlacedEntity* first = level.entities.data();
    return !std::less{}(&placed, first) && std::less{}(&placed, first + level.entities.size());
}

}  // namespace

std::vector<std::string> known_kinds(const World& world) {
    std::vector<std::string> names = world.content.names<Script>();
    for (const EntityKind& kind : world.kinds) names.push_back(kind.name);
    return names;
}

void add_model(World& world, Entity entity, const Ref<Model>& model, Vec3 scale) {
    const KeyValues values{common_entity_keys(), world.identity_of(entity).parameters};
    add_figure(world, entity, model, scale)
        .play(find_clip(*model, values.text("clip")), {.fade = 0});
}

Entity spawn_entity(World& world, const std::string& kind, Vec3 position, Properties parameters) {
    const EntityKind& built_in = find_kind(world.kinds, kind);
    if (built_in.moves || !built_in.spawnable) refuse("a {} can only be placed in a level", kind);
    require_one_of("entity kind", kind, known_kinds(world));
    check_parameters(world, built_in, parameters);
    if (room_for_entities(world) == 0)
        refuse("a level can hold {} entities; remove some first", most_entities);
    const std::string name = get_text(parameters, "name");
    if (!name.empty() && world.find(name) != no_entity)
        refuse("this level already has an entity called '{}'", name);

    PlacedEntity placed{.kind = kind, .name = name, .placement = {position}};
    const Ref<Model> model = world.content.find<Model>(get_text(parameters, "model"));
    const float reach = built_in.spawned_radius;
    placed.volume = model ? model->bounds : Aabb{Vec3{-reach}, Vec3{reach}};
    placed.parameters = std::move(parameters);
    const Entity entity = spawn_placed(world, placed);
    disturb(world, entity);
    return entity;
}

Entity spawn_placed(World& world, const PlacedEntity& placed, std::optional<std::uint32_t> slot) {
    std::string name = claim_name(world, placed.kind, placed.name);
    const Entity entity = create_entity(world, slot);
    world.registry.emplace<Identity>(entity, placed.kind, std::move(name), placed.parameters,
                                     &placed, &find_kind(world.kinds, placed.kind));
    list_name(world, entity);
    try {
        add_components(world, entity, placed);
    } catch (const ContentError&) {
        remove_entity(world, entity);
        throw;
    }
    add_condition(world, entity);
    if (!is_of_level(*world.level, placed)) {
        world.registry.get<Identity>(entity).placed = nullptr;
        world.registry.emplace<SpawnRecord>(entity, placed.placement, placed.scale, placed.volume);
    }
    world.events.push_back({Event::Kind::Spawned, entity});
    return entity;
}

void remove_entity(World& world, Entity entity) {
    assert(entity != world.player && "a level always has its player");
    world.registry.remove<Absent>(entity);
    wake(world, entity);
    release_children(world, entity, false);
    unlink_parent(world, entity);
    if (player_body(world).carried == entity) player_body(world).carried = no_entity;
    if (const auto* own = world.registry.try_get<KinematicBody>(entity))
        world.collision.remove_body(own->body);
    if (const auto* collider = world.registry.try_get<PropCollider>(entity))
        world.collision.remove_body(collider->box);
    for (const auto [walker, rider] : world.registry.view<Rider>().each()) {
        if (rider.vehicle == entity) world.registry.remove<Rider>(walker);
    }
    world.collision.remove_actor(owner_of(entity));
    destroy_entity(world, entity);
}

}  // namespace murk
