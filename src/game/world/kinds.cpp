#include "game/world/kinds.hpp"

#include "game/enemy/enemy.hpp"
#include "game/figure/figure.hpp"
#include "game/inventory/things.hpp"
#include "game/mechanism/mechanisms.hpp"
#include "game/particles/particles.hpp"
#include "game/room/mannequin.hpp"
#include "game/save/save_point.hpp"
#include "game/sleep/sleep.hpp"
#include "game/story/locks.hpp"
#include "game/walk/walker.hpp"
#include "game/world/blockers.hpp"
#include "game/world/slots.hpp"
#include "game/world/volumes.hpp"

namespace murk {
namespace {

void add_own_body(World& world, Entity entity, const PlacedEntity& placed) {
    OwnBody& own = world.registry.emplace<OwnBody>(entity);
    if (placed.solid.triangles.empty()) return;
    own.body = world.collision.add_body(std::make_shared<CollisionMesh>(placed.solid.triangles),
                                        owner_of(entity), placed.placement);
}

void add_sound_source(World& world, Entity entity, const Properties& parameters) {
    Ref<Sound> sound = world.content.find<Sound>(get_text(parameters, "sound"));
    if (!sound) return;
    world.registry.emplace<SoundSource>(entity,
                                        SoundCue{.sound = std::move(sound),
                                                 .range = get_number(parameters, "range", 15),
                                                 .volume = get_number(parameters, "volume", 1)});
}

void add_actor_body(World& world, Entity entity, const PlacedEntity& placed) {
    const float radius = get_number(placed.parameters, "radius", 0.35f);
    const float height = get_number(placed.parameters, "height", 1.8f);
    constexpr float smallest = 0.05f;
    const Vec3 radii = glm::max(Vec3{radius, height / 2, radius}, smallest);
    world.registry.emplace_or_replace<Volume>(
        entity, Aabb{{-radii.x, 0, -radii.z}, {radii.x, 2 * radii.y, radii.z}});
    add_walker(world, entity, {.radii = radii}, yaw_of(placed.placement.rotation * Vec3{0, 0, 1}));
}

void add_model(World& world, Entity entity, const PlacedEntity& placed) {
    Ref<Model> model = world.content.find<Model>(get_text(placed.parameters, "model"));
    // An npc's scale only sizes its stand-in.
    Vec3 scale = placed.kind == "npc" ? Vec3{1} : placed.scale;
    if (!model && placed.kind == "npc") {
        model = mannequin();
        scale *= 2 * world.registry.get<Walker>(entity).settings.radii.y / mannequin_height;
    }
    if (!model) return;
    Figure& figure = add_figure(world, entity, model, scale);
    if (const auto clip = find_clip(*model, get_text(placed.parameters, "clip", "idle"))) {
        play(figure.animator, *model, *clip, {.fade = 0});
    }
    if (placed.kind == "prop") {
        world.registry.emplace_or_replace<Volume>(
            entity, transform_box(figure.to_world({}), model->bounds));
    }
}

void add_speech(World& world, Entity entity, const std::string& kind) {
    Usable& usable = world.registry.get_or_emplace<Usable>(entity);
    usable.reach = 2.5f;
    if (!world.registry.all_of<OwnBody>(entity))
        usable.prompt = kind == "npc" ? "Talk"_words : "Look"_words;
}

void add_exit(World& world, Entity entity, const Properties& parameters) {
    const bool usable = get_bool(parameters, "use", false) || parameters.contains("reach");
    if (!usable || !leads_somewhere(parameters)) return;
    world.registry.emplace_or_replace<Usable>(entity, "Enter"_words,
                                              get_number(parameters, "reach", Usable{}.reach));
}

void add_components(World& world, Entity entity, const PlacedEntity& placed) {
    entt::registry& registry = world.registry;
    const std::string& kind = placed.kind;
    registry.emplace<Transform>(entity, placed.placement, placed.placement);
    if (kind != "spawn" && kind != "marker") registry.emplace<Volume>(entity, placed.volume);

    if (kind == "door" || kind == "lift" || kind == "cart") {
        add_own_body(world, entity, placed);
        add_mechanism(world, entity);
    }
    if (kind == "emitter") add_emitter(world, entity);
    if (kind == "npc") add_actor_body(world, entity, placed);
    if (placed.parameters.contains("say")) add_speech(world, entity, kind);
    add_model(world, entity, placed);
    if (kind == "sound") add_sound_source(world, entity, placed.parameters);
    if (kind == "exit") add_exit(world, entity, placed.parameters);
    if (kind == "prop") add_blocker(world, entity);
    if (kind == "prop" && !placed.solid.triangles.empty()) add_own_body(world, entity, placed);
    if (kind == "enemy") add_enemy(world, entity);
    if (kind == "save_point") add_save_point(world, entity);
    if (kind == "door" || kind == "exit") add_lock(world, entity);
    add_thing(world, entity);
}

bool is_of_level(const Level& level, const PlacedEntity& placed) {
    const PlacedEntity* first = level.entities.data();
    return !std::less{}(&placed, first) && std::less{}(&placed, first + level.entities.size());
}

}  // namespace

Entity spawn_placed(World& world, const PlacedEntity& placed, std::optional<std::uint32_t> slot) {
    std::string name = claim_name(world, placed.kind, placed.name);
    const Entity entity = create_entity(world, slot);
    world.registry.emplace<Identity>(entity, placed.kind, std::move(name), placed.parameters,
                                     &placed);
    list_name(world, entity);
    try {
        add_components(world, entity, placed);
    } catch (const ContentError&) {
        remove_entity(world, entity);
        throw;
    }
    if (!is_of_level(*world.level, placed)) {
        world.registry.get<Identity>(entity).placed = nullptr;
        world.registry.emplace<Made>(entity, placed.placement, placed.scale, placed.volume);
    }
    world.events.push_back({Event::Kind::Spawned, entity});
    return entity;
}

void remove_entity(World& world, Entity entity) {
    wake(world, entity);
    if (const auto* own = world.registry.try_get<OwnBody>(entity))
        world.collision.remove_body(own->body);
    if (const auto* blocker = world.registry.try_get<Blocker>(entity))
        world.collision.remove_body(blocker->box);
    for (const auto [walker, rider] : world.registry.view<Rider>().each()) {
        if (rider.vehicle == entity) world.registry.remove<Rider>(walker);
    }
    world.collision.remove_actor(owner_of(entity));
    destroy_entity(world, entity);
}

}  // namespace murk
