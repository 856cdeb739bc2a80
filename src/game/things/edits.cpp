#include "game/things/edits.hpp"

#include "core/choice.hpp"
#include "game/animation/mannequin.hpp"
#include "game/base/values.hpp"
#include "game/camera/camera.hpp"
#include "game/figure/figure.hpp"
#include "game/figure/light_probe.hpp"
#include "game/movement/player_body.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/scripted_moves.hpp"
#include "game/movement/walker.hpp"
#include "game/player/hero.hpp"
#include "game/things/people.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

constexpr float least_scale = 0.01f, most_scale = 100;

bool has_collision(const World& world, Entity entity) {
    const auto* own = world.registry.try_get<KinematicBody>(entity);
    return world.registry.any_of<PropCollider, Walker>(entity) ||
           (own != nullptr && own->body != BodyId::None);
}

EntityEdits& edits_of(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    if (auto* edits = registry.try_get<EntityEdits>(entity)) return *edits;
    EntityEdits edits{.was_solid = has_collision(world, entity)};
    if (const auto* figure = registry.try_get<Figure>(entity)) edits.figure_scale = figure->scale;
    if (const auto* volume = registry.try_get<Volume>(entity)) edits.volume = volume->box;
    if (const auto* walker = registry.try_get<Walker>(entity)) edits.body = walker->settings;
    if (entity == world.player) edits.body.radii.y = player_body(world).half_height;
    return registry.emplace<EntityEdits>(entity, std::move(edits));
}

bool is_held_up(const World& world, Entity entity) {
    const auto* free = world.registry.try_get<FreeBody>(entity);
    if (free != nullptr && free->collides() && !free->resting) return true;
    for (Entity above = parent_of(world, entity); above != no_entity;
         above = parent_of(world, above)) {
        if (world.registry.all_of<Walker>(above)) return true;
    }
    return false;
}

/// An absent entity's collision is kept out of the world. This lends it back, to be changed.
void change_while_absent(World& world, Entity entity, void (*change)(World&, Entity)) {
    world.registry.remove<Absent>(entity);
    wake(world, entity);
    change(world, entity);
    put_to_sleep(world, entity);
    world.registry.emplace<Absent>(entity);
}

void remove_prop_collider(World& world, Entity entity) {
    if (world.registry.all_of<Absent>(entity))
        return change_while_absent(world, entity, remove_prop_collider);
    const auto* collider = world.registry.try_get<PropCollider>(entity);
    if (collider == nullptr) return;
    world.collision.remove_body(collider->box);
    world.collision.remove_actor(owner_of(entity));
    world.registry.remove<PropCollider>(entity);
}

/// An enemy's rules, and a mesh of the level, each fix an entity's shape.
bool has_fixed_shape(const World& world, Entity entity) {
    return world.registry.all_of<KinematicBody>(entity) ||
           world.identity_of(entity).built_in->sized_by == SizedBy::Rules;
}

void require_free_shape(const World& world, Entity entity, std::string_view field) {
    if (!has_fixed_shape(world, entity)) return;
    const std::string& name = world.identity_of(entity).name;
    if (world.registry.all_of<KinematicBody>(entity))
        refuse("'{}' is drawn with its own mesh, so its {} cannot be set", name, field);
    refuse("an enemy's {0} is one of its rules; use enemy:set_rule(\"{0}\", value)", field);
}

void apply_scale(World& world, Entity entity, const EntityEdits& edits) {
    entt::registry& registry = world.registry;
    const Vec3 scale = edits.scale;
    if (auto* figure = registry.try_get<Figure>(entity)) {
        figure->scale = edits.figure_scale * scale;
        if (entity == world.player) figure->lift = lift_for(*figure->model) * figure->scale.y;
        registry.get<LightProbe>(entity).centre =
            figure->model->bounds.centre() * figure->scale + up * figure->lift;
    }
    if (auto* volume = registry.try_get<Volume>(entity); volume && !edits.volume.empty())
        volume->box = {edits.volume.min * scale, edits.volume.max * scale};
    if (auto* walker = registry.try_get<Walker>(entity)) {
        constexpr float thinnest = 0.05f;  // metres
        const float width = std::max(scale.x, scale.z);
        walker->settings.radii = glm::max(edits.body.radii * Vec3{width, scale.y, width}, thinnest);
        walker->settings.step_height = edits.body.step_height * scale.y;
    }
    if (entity == world.player) {
        player_body(world).half_height = world.player_walker().settings.radii.y;
        player_body(world).scale = scale.y;
        fit_player(world);
    }
    remove_prop_collider(world, entity);
    update_solidity(world, entity);
}

/// The clip of the same name plays on, and what the old model held stays on bones of the same name.
void replace_figure(World& world, Entity entity, const Ref<Model>& model) {
    const Figure* old = world.registry.try_get<Figure>(entity);
    const Clip* playing = old != nullptr ? playing_clip(old->animator, *old->model) : nullptr;
    auto clip = playing != nullptr ? find_clip(*model, playing->name) : std::nullopt;
    if (!clip) clip = find_clip(*model, "idle");
    std::vector<Figure::Held> held = old != nullptr ? old->held : std::vector<Figure::Held>{};
    std::erase_if(held, [&](const Figure::Held& one) { return !find_node(*model, one.bone); });

    // The light is kept, since a new probe would be black until the next tick.
    const LightProbe light = world.registry.get_or_emplace<LightProbe>(entity);
    Figure& figure = add_figure(world, entity, model);
    world.registry.get<LightProbe>(entity) = light;
    figure.held = std::move(held);
    figure.play(clip, {.fade = 0});
    world.registry.remove<Gait>(entity);
    if (entity != world.player) return;
    // The speeds that the settings state are those of the clips of `player.model`.
    const PlayerSettings& usual = world.settings.player;
    const bool is_usual = world.content.name_of(model) == usual.model;
    world.registry.emplace<Gait>(
        entity, gait_of(figure, is_usual ? usual : PlayerSettings{.height = usual.height}));
}

/// Models face +Z, and all else -Z.
Quat rotation_from(const World& world, Entity entity, Vec3 angles) {
    const Quat turn = look_rotation(angles.x, angles.y) * roll_rotation(angles.z);
    return world.registry.all_of<Figure>(entity) ? turn * Quat{0, 0, 1, 0} : turn;
}

}  // namespace

void set_visible(World& world, Entity entity, bool visible) {
    edits_of(world, entity);
    world.registry.remove<Invisible>(entity);
    if (!visible) world.registry.emplace<Invisible>(entity);
}

bool is_solid(const World& world, Entity entity) {
    if (is_companion(world, entity)) return false;
    const auto* edits = world.registry.try_get<EntityEdits>(entity);
    return edits != nullptr ? edits->solid.value_or(edits->was_solid)
                            : has_collision(world, entity);
}

void set_solid(World& world, Entity entity, bool solid) {
    if (solid && is_companion(world, entity))
        refuse("'{}' is a companion, and is never solid, since it could trap the player",
               world.identity_of(entity).name);
    if (solid && !world.registry.any_of<Volume, Walker>(entity))
        refuse("'{}' has no volume to be solid with", world.identity_of(entity).name);
    edits_of(world, entity).solid = solid;
    update_solidity(world, entity);
}

void update_solidity(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    if (registry.all_of<Absent>(entity)) return change_while_absent(world, entity, update_solidity);
    if (auto* walker = registry.try_get<Walker>(entity)) {
        walker->settings.solid = is_solid(world, entity);
        return sync_walker(world, entity);
    }
    const bool solid = is_solid(world, entity) && !is_held_up(world, entity);
    if (solid == has_collision(world, entity)) return;
    const Vec3 scale = edits_of(world, entity).scale;
    if (!moves_itself(world, entity)) {
        remove_prop_collider(world, entity);
        if (solid && registry.all_of<Volume>(entity)) make_prop_collider(world, entity, scale);
        return;
    }
    KinematicBody& own = registry.get<KinematicBody>(entity);
    world.collision.remove_body(std::exchange(own.body, BodyId::None));
    if (const std::vector<Triangle>& triangles = own.source->solid.triangles;
        solid && !triangles.empty()) {
        own.body = world.collision.add_body(std::make_shared<CollisionMesh>(triangles),
                                            owner_of(entity), world.placement_of(entity));
    }
}

Vec3 scale_of(const World& world, Entity entity) {
    const auto* edits = world.registry.try_get<EntityEdits>(entity);
    return edits != nullptr ? edits->scale : Vec3{1};
}

void set_scale(World& world, Entity entity, Vec3 scale) {
    require_free_shape(world, entity, "scale");
    if (glm::clamp(scale, least_scale, most_scale) != scale)
        refuse("'scale' must be from {} to {} on each axis", least_scale, most_scale);
    EntityEdits& edits = edits_of(world, entity);
    edits.scale = scale;
    apply_scale(world, entity, edits);
}

std::string model_name_of(const World& world, Entity entity) {
    if (const auto* figure = world.registry.try_get<Figure>(entity))
        return world.content.name_of(figure->model);
    const auto* edits = world.registry.try_get<EntityEdits>(entity);
    return edits != nullptr ? edits->model : "";
}

void set_model(World& world, Entity entity, const std::string& name) {
    require_free_shape(world, entity, "model");
    const PlayerSettings& player = world.settings.player;
    const std::string& chosen = entity == world.player && name.empty() ? player.model : name;
    const bool built_in = entity == world.player && chosen.empty();
    const Ref<Model> model = built_in ? mannequin() : world.content.get<Model>(chosen);
    EntityEdits& edits = edits_of(world, entity);
    edits.model = name;
    // The player has no figure in first person, where it would fill the view.
    if (entity == world.player && !world.registry.all_of<Figure>(entity)) return;
    replace_figure(world, entity, model);
    if (world.registry.all_of<Walker>(entity)) {
        edits.figure_scale = Vec3{built_in ? player.height / mannequin_height : 1};
    } else if (world.identity_of(entity).built_in->sized_by == SizedBy::Model) {
        edits.volume =
            transform_box(NodeTransform{.scale = edits.figure_scale}.matrix(), model->bounds);
    }
    apply_scale(world, entity, edits);
}

Vec3 angles_of(const World& world, Entity entity) {
    const auto* edits = world.registry.try_get<EntityEdits>(entity);
    const std::optional<Vec3> set = edits != nullptr ? edits->angles : std::nullopt;
    if (const auto* walker = world.registry.try_get<Walker>(entity)) {
        const Vec3 tilt = set.value_or(Vec3{0});
        const auto* player = world.registry.try_get<Player>(entity);
        return {walker->yaw, player != nullptr ? player->pitch : tilt.y, tilt.z};
    }
    // Many sets of angles give one rotation, and a script that adds to them needs its own back.
    const Quat& rotation = world.placement_of(entity).rotation;
    if (set && rotation_from(world, entity, *set) == rotation) return *set;
    const float yaw = heading_of(world, entity), pitch = pitch_of(forward_of(world, entity));
    const Vec3 top = glm::conjugate(look_rotation(yaw, pitch)) * (rotation * up);
    return Vec3{yaw, pitch, glm::degrees(portable::atan2(top.x, top.y))} + 0.0f;
}

void set_angles(World& world, Entity entity, Vec3 angles) {
    turn_entity(world, entity, angles.x);
    if (auto* player = world.registry.try_get<Player>(entity))
        player->pitch = std::clamp(std::exchange(angles.y, 0.0f), -steepest_pitch, steepest_pitch);
    edits_of(world, entity).angles = angles;
    if (!world.registry.all_of<Walker>(entity)) {
        world.registry.get<Transform>(entity).now.rotation = rotation_from(world, entity, angles);
        return;
    }
    sync_walker(world, entity);
    if (entity == world.player) update_camera(world);
}

void set_walker_gravity(World& world, Entity entity, float gravity) {
    edits_of(world, entity).gravity = gravity;
    world.registry.get<Walker>(entity).settings.gravity = gravity;
}

void serialize_edits(Archive archive, World& world, Entity entity) {
    if (!archive.is_reading() && !world.registry.all_of<EntityEdits>(entity)) return;
    EntityEdits& edits = edits_of(world, entity);
    bool visible = !world.registry.all_of<Invisible>(entity);
    archive("visible", visible);
    archive("solid", edits.solid);
    archive("gravity", edits.gravity);
    archive("angles", edits.angles);
    archive("scale", edits.scale);
    archive("model", edits.model);
    if (archive.is_reading()) {
        set_visible(world, entity, visible);
        // A marker has no volume until its script is attached.
        if (edits.solid == true && !world.registry.any_of<Volume, Walker>(entity))
            world.registry.emplace<Volume>(entity, marker_box);
        if (edits.angles) edits.angles = sanitized(*edits.angles);
        if (edits.gravity && world.registry.all_of<Walker>(entity))
            set_walker_gravity(world, entity, std::clamp(*edits.gravity, 0.0f, most_gravity));
        edits.scale = glm::clamp(edits.scale, least_scale, most_scale);
        // The maker may have taken the model out of the game, or changed what the entity is.
        if (!has_fixed_shape(world, entity)) {
            if (world.content.find<Model>(edits.model))
                set_model(world, entity, std::string{edits.model});
            if (edits.scale != Vec3{1}) apply_scale(world, entity, edits);
        }
        update_solidity(world, entity);
    }
    serialize_prop_collider(archive, world, entity);
}

}  // namespace murk
