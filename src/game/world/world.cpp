#include "game/world/world.hpp"

#include "game/combat/combat.hpp"
#include "game/enemy/enemy.hpp"
#include "game/figure/figure.hpp"
#include "game/figure/lit.hpp"
#include "game/inventory/things.hpp"
#include "game/mechanism/mechanisms.hpp"
#include "game/particles/particles.hpp"
#include "game/room/hero.hpp"
#include "game/sleep/sleep.hpp"
#include "game/story/story.hpp"
#include "game/walk/footsteps.hpp"
#include "game/walk/player.hpp"
#include "game/walk/walker.hpp"
#include "game/world/blockers.hpp"
#include "game/world/camera.hpp"
#include "game/world/kinds.hpp"
#include "game/world/slots.hpp"
#include "game/world/use.hpp"
#include "game/world/volumes.hpp"

namespace murk {

World::World(const Content& game_content, Progress& game_progress, std::string_view level_name,
             Settings level_settings)
    : content(game_content),
      progress(game_progress),
      level(content.get<Level>(level_name)),
      settings(std::move(level_settings)),
      lights(reach_of(level->lights)),
      random{hash_bytes(bytes_of(level_name))} {
    player = spawn_player(*this);
    list_name(*this, player);
    wake(*this, player);
    if (level->fixed_cameras) add_hero(*this);
    for (const PlacedEntity& placed : level->entities) spawn_placed(*this, placed);
}

Entity World::entity_of(std::uint32_t owner) const {
    if (owner >= first_chunk_owner) return no_entity;
    const Entity entity =
        entt::entt_traits<Entity>::construct(owner, registry.current(Entity{owner}));
    return registry.valid(entity) ? entity : no_entity;
}

std::string_view World::surface_of(const Contact& contact) const {
    const std::vector<std::uint8_t>* surfaces = nullptr;
    if (const Entity entity = entity_of(contact.owner); entity != no_entity) {
        const PlacedEntity* placed = registry.get<Identity>(entity).placed;
        if (placed != nullptr) surfaces = &placed->solid.surfaces;
    } else if (const auto chunk = chunks.loaded().find(contact.owner - first_chunk_owner);
               chunk != chunks.loaded().end()) {
        surfaces = &chunk->second.surfaces;
    }
    if (surfaces == nullptr || contact.triangle >= surfaces->size()) return "";
    return level->surfaces[(*surfaces)[contact.triangle]];
}

void World::play_sound(std::string_view name, std::optional<Vec3> position, float volume) {
    if (Ref<Sound> sound = content.find<Sound>(name)) {
        sounds.push_back(
            {.sound = std::move(sound), .position = std::move(position), .volume = volume});
    }
}

std::string World::words(std::string_view text, const std::vector<std::string>& parts) const {
    return translate(content.info().strings(settings.language), text, parts);
}

void stream_chunks(World& world) {
    // The draw distance is a depth, and the picture's corners reach further than its middle.
    const Vec3 corner{1 / world.projection[0][0], 1 / world.projection[1][1], 1};
    const LookSettings& look = world.settings.look;
    const float seen = look.fog ? std::ceil(look.fog_far * glm::length(corner)) : infinity;
    world.chunks.update(world.registry.get<Transform>(world.player).now.position,
                        world.eye.now.position, std::max(seen, always_loaded_radius));
    wake_near(world, seen);
}

void tick(World& world, const Input& input) {
    ++world.ticks;
    // A script may have moved the player or a prop since the last tick.
    stream_chunks(world);
    put_idle_to_sleep(world);
    order_entities(world);
    world.eye.before = world.eye.now;
    for (auto [entity, transform] : world.registry.view<Awake, Transform>().each())
        transform.before = transform.now;
    place_blockers(world);

    const Input steering = begin_combat(world, input);
    control_player(world, steering);
    if (steering.pressed(Action::Use)) press_use(world);
    tick_enemies(world);
    tick_mechanisms(world, steering);
    walk_all(world);
    tick_combat(world);
    tick_things(world);
    tick_story(world);
    animate_hero(world);
    sound_footsteps(world);
    watch_volumes(world);
    animate_figures(world);
    light_entities(world);
    tick_particles(world);
    aim_camera(world);
}

}  // namespace murk
