#include "game/frame_builder.hpp"

#include "frame/inner_views.hpp"
#include "game/figure/light_probe.hpp"
#include "game/light/switched_light.hpp"
#include "game/particles/particles.hpp"
#include "game/particles/weather.hpp"
#include "game/picture/door_scene.hpp"
#include "game/picture/eased_look.hpp"
#include "game/picture/hit_effects.hpp"
#include "game/picture/monitors.hpp"
#include "game/picture/painters.hpp"
#include "game/picture/plate_scenery.hpp"
#include "game/picture/plate_shadows.hpp"
#include "game/picture/plate_states.hpp"
#include "game/picture/underwater.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

void add_billboard(const Billboard& billboard, const World& world, const Frustum& frustum,
                   Frame& frame) {
    Aabb bounds;
    for (const Batch& batch : billboard.mesh.batches) bounds.add(batch.bounds);
    const float reach = glm::length(glm::max(-bounds.min, bounds.max));
    if (bounds.empty() ||
        !frustum.touches(Aabb{billboard.pivot, billboard.pivot}.grown(Vec3{reach})))
        return;
    const float yaw = yaw_of(billboard.pivot - frame.view.eye.position);
    switch_light(billboard.mesh, world.conditions.light_levels,
                 frame.moving.add(billboard.mesh, world.level->materials,
                                  {billboard.pivot, look_rotation(yaw)}));
}

void add_chunks(const World& world, const Frustum& frustum, Frame& frame) {
    const Level& level = *world.level;
    const bool has_stand_ins = frame.plate || add_plate_scenery(world, frame);
    const auto add = [&](const ChunkStream::Loaded& chunk) {
        if (!is_shown(world, chunk.condition)) return;
        (has_stand_ins ? frame.stand_ins : frame.still)
            .push_back({&lit_mesh(chunk, world.conditions.light_levels), level.materials});
        for (const Billboard& billboard : chunk.billboards)
            add_billboard(billboard, world, frustum, frame);
    };
    if (frame.screens.empty()) {
        for (const auto& [index, chunk] : world.chunks.loaded()) {
            if (frustum.touches(level.chunks[index])) add(chunk);
        }
        return;
    }
    // A monitor's camera may be anywhere in the level.
    for (std::uint32_t index = 0; index < level.chunks.size(); ++index) {
        if (frustum.touches(level.chunks[index])) add(world.chunks.for_drawing(index));
    }
}

void relight(std::span<Vertex> vertices, const ActorLight& light) {
    for (Vertex& vertex : vertices) {
        // Unlit parts have no paint, and keep their colour.
        if (to_vec3(vertex.paint) == Vec3{0}) continue;
        vertex.colour = to_rgba8(to_vec3(vertex.paint) * light.on(Vec3{vertex.normal} / 127.0f));
    }
}

void add_own_bodies(const World& world, float fraction, const Sight& sight, Frame& frame) {
    const auto add = [&](Entity entity, const KinematicBody& own) {
        const Placement place = world.registry.get<Transform>(entity).at(fraction);
        Aabb bounds;
        for (const Batch& batch : own.source->mesh.batches) bounds.add(batch.bounds);
        if (bounds.empty() || !sight.frustum.touches(transform_box(place.matrix(), bounds))) return;
        const std::size_t first_batch = frame.moving.mesh.batches.size();
        const std::span<Vertex> vertices =
            frame.moving.add(own.source->mesh, world.level->materials, place);
        switch_light(own.source->mesh, world.conditions.light_levels, vertices);
        if (world.registry.all_of<LightProbe>(entity)) relight(vertices, light_on(world, entity));
        add_prop_shadow(world, entity, place, first_batch, frame);
    };
    for (const auto [entity, own, transform] :
         world.registry.view<Awake, KinematicBody, Transform>(entt::exclude<Invisible>).each())
        add(entity, own);
    for (const Entity entity : sight.sleepers) {
        if (const auto* own = world.registry.try_get<KinematicBody>(entity)) add(entity, *own);
    }
}

/// Fades by subtracting grey, as on the console, so that bright things are the last to go.
void add_fade(float darkness, Frame& frame) {
    if (darkness <= 0) return;
    frame.quads.push_back({.place = whole_interface,
                           .colour = to_rgba8(Vec3{darkness * 255}),
                           .blend = Blend::Subtract});
}

}  // namespace

void FrameBuilder::build(const Game& game, float fraction, Frame& frame, bool outlines) {
    const World& world = game.world();
    frame.clear();
    frame.look = shown_look(world);
    frame.look.outlines |= outlines;
    frame.view = widened({shaken_eye(world, fraction), world.projection}, frame.look.aspect);
    frame.ticks = std::max(static_cast<double>(world.ticks) - 1 + fraction, 0.0);
    if (const std::optional<int> ticks = game.door_ticks()) {
        frame.ticks += *ticks;
        show_door(game.door_model(), static_cast<float>(*ticks) + fraction, pose_, frame);
        return;
    }
    show_plates(world, frame);
    if (frame.plate) frame.look.fog = frame.look.sky = false;
    frame.sky = {&world.level->sky, world.level->materials};

    add_world(world, fraction, {frame.view, frame.draw_distance()}, frame);
    add_inner_views(world, fraction, frame);
    if (frame.look.outlines) outlines_.add(world, fraction, frame.outlines);
    tint_underwater(world, frame);
    tint_picture(world, frame);
    add_fade(game.fade.darkness, frame);
}

void FrameBuilder::add_world(const World& world, float fraction, const Frustum& frustum,
                             Frame& frame) {
    sleepers_.clear();
    if (!frame.screens.empty()) find_sleepers(world, frustum, sleepers_);
    const Sight sight{frustum, sleepers_};
    add_spot_lights(world, fraction, sight, frame);
    // What is out of view may still cast a shadow into it.
    Sight wanted = sight;
    for (const SpotLight& spot : frame.spots) {
        if (spot.shadows) wanted.frustum.include(spot.bounds());
    }
    add_chunks(world, wanted.frustum, frame);
    add_own_bodies(world, fraction, wanted, frame);
    frame.scenery_batches = frame.moving.mesh.batches.size();
    figures_.paint(world, fraction, wanted, frame);
    paint_particles(world, fraction, frustum, frame);
    if (!frame.is_inner()) paint_glints(world, fraction, frame);
    paint_projectiles(world, fraction, pose_, frame);
    if (!frame.is_inner()) paint_held_weapon(world, fraction, pose_, frame);
    add_moving_lights(world, fraction, sight, frame);
    paint_weather(world, fraction, frustum, frame);
}

void FrameBuilder::add_inner_views(const World& world, float fraction, Frame& frame) {
    // Mirrors go first, since they may show screens.
    add_mirror_views(frame);
    std::size_t next = 0;
    for (; next < frame.view_count; ++next) {
        Frame& inner = frame.view_store[next];
        add_world(world, fraction, {view_in_mirror(inner), inner.draw_distance()}, inner);
        crop_to_mirror(inner);
    }
    add_monitor_views(world, frame);
    for (; next < frame.view_count; ++next) {
        Frame& inner = frame.view_store[next];
        if (!frame.is_held(next))
            add_world(world, fraction, {inner.view, inner.draw_distance()}, inner);
    }
}

}  // namespace murk
