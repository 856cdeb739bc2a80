#include "game/spawning/basic_kinds.hpp"
#include "game/mechanism/body.hpp"

#include "asset/schema/prop_keys.hpp"
#include "game/animation/mannequin.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/walker.hpp"
#include "game/spawning/spawning.hpp"
#include "game/things/carrying.hpp"
#include "game/things/companions.hpp"
#include "game/things/crates.hpp"
#include "game/things/free_body.hpp"
#include "game/things/people.hpp"

namespace murk {

void add_npc(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    const KeyValues values = registry.get<Identity>(entity).values();
    constexpr float smallest = 0.05f;
    const float radius = values.number("radius");
    const Vec3 radii = glm::max(Vec3{radius, values.number("height") / 2, radius}, smallest);
    registry.replace<Volume>(entity,
                             Aabb{{-radii.x, 0, -radii.z}, {radii.x, 2 * radii.y, radii.z}});
    const Placement place = registry.get<Transform>(entity).now;
    add_walker(world, entity, {.radii = radii}, yaw_of(place.rotation * Vec3{0, 0, 1}));

    // The object's scale only sizes its stand-in in Blender, so the model is added again without.
    const Ref<Model> model = world.content.find<Model>(values.text("model"));
    add_model(world, entity, model ? model : mannequin(),
              Vec3{model ? 1 : 2 * radii.y / mannequin_height});
    add_patrol(world, entity);
    if (values.flag("follow")) set_following(world, entity, true);
    if (values.given.contains("sells")) {
        registry.emplace<Trader>(entity);
        registry.emplace_or_replace<Usable>(entity, "Trade"_words, talking_reach);
    } else if (auto* usable = registry.try_get<Usable>(entity)) {
        usable->prompt = "Talk"_words;
    }
}

void use_npc(World& world, Entity entity) {
    if (world.registry.all_of<Trader>(entity))
        world.events.push_back({Event::Kind::Opened, entity, "trade"});
}

void add_prop(World& world, Entity entity) {
    if (const auto* figure = world.registry.try_get<Figure>(entity))
        world.registry.replace<Volume>(entity,
                                       transform_box(figure->to_world({}), figure->model->bounds));
    add_prop_collider(world, entity);
    const Identity& identity = world.identity_of(entity);
    const bool has_mesh = !identity.placed->mesh.batches.empty();
    if (has_mesh || !identity.placed->solid.triangles.empty()) add_kinematic_body(world, entity);
    if (has_mesh) add_travelling_light(world, entity);
}

void add_prop_verbs(World& world, Entity entity) {
    const Identity& identity = world.identity_of(entity);
    if (identity.values().flag("carry")) make_portable(world, entity);
    if (!is_obstacle(identity.parameters)) return;
    // With this, its own mesh does not count as moving itself.
    free_body_of(world, entity);
    add_crate(world, entity);
    // A statue may be modelled in its children.
    Aabb drawn;
    for (const Batch& batch : identity.placed->mesh.batches) drawn.add(batch.bounds);
    if (!drawn.empty()) world.registry.replace<Volume>(entity, drawn);
}

void use_prop(World& world, Entity entity) {
    use_portable(world, entity);
    climb_crate(world, entity);
}

void add_sound_source(World& world, Entity entity) {
    const KeyValues values = world.identity_of(entity).values();
    if (Ref<Sound> sound = world.content.find<Sound>(values.text("sound"))) {
        world.registry.emplace<SoundSource>(entity, SoundCue{.sound = std::move(sound),
                                                             .range = values.number("range"),
                                                             .volume = values.number("volume")});
    }
}

void add_save_point(World& world, Entity entity) {
    world.registry.emplace_or_replace<Usable>(entity, "Save"_words);
}

void use_save_point(World& world, Entity entity) {
    world.events.push_back({Event::Kind::Opened, entity, "save"});
}

}  // namespace murk
