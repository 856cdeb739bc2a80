#include "game/world/world.hpp"

#include "game/animation/actor_light.hpp"
#include "game/world/sleep.hpp"

namespace murk {

World::World(const Content& game_content, Progress& game_progress, std::string_view level_name,
             Settings level_settings, std::span<const EntityKind> entity_kinds)
    : content(game_content),
      progress(game_progress),
      level(content.get<Level>(level_name)),
      kinds(entity_kinds),
      settings(std::move(level_settings)),
      lights(reach_of(level->lights)),
      random{hash_bytes(bytes_of(level_name))} {}

Entity World::entity_of(std::uint32_t owner) const {
    if (owner >= first_chunk_owner) return no_entity;
    const Entity entity =
        entt::entt_traits<Entity>::construct(owner, registry.current(Entity{owner}));
    return registry.valid(entity) ? entity : no_entity;
}

std::string_view World::surface_of(const Contact& contact) const {
    const std::vector<std::uint8_t>* surfaces = nullptr;
    if (const Entity entity = entity_of(contact.owner); entity != no_entity) {
        if (const auto* own = registry.try_get<KinematicBody>(entity))
            surfaces = &own->source->solid.surfaces;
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
    const LookSettings& look = world.settings.look;
    const Mat4 lens = widened({{}, world.projection}, look.aspect).projection;
    const Vec3 corner{1 / lens[0][0], 1 / lens[1][1], 1};
    const float seen = look.fog ? std::ceil(look.fog_far * glm::length(corner)) : infinity;
    world.chunks.update(world.placement_of(world.player).position, world.eye.now.position,
                        std::max(seen, always_loaded_radius));
    wake_near(world, seen);
}

void offer_save(World& world) {
    if (std::ranges::none_of(world.events, offers_save))
        world.events.push_back({Event::Kind::Opened, no_entity, "save"});
}

const Vitals* vitals_of(const World& world, Entity entity) {
    if (entity == world.player) return &world.progress.character;
    return world.registry.valid(entity) ? world.registry.try_get<Vitals>(entity) : nullptr;
}

Vitals* vitals_of(World& world, Entity entity) {
    wake(world, entity);
    return const_cast<Vitals*>(vitals_of(std::as_const(world), entity));
}

bool is_alive(const World& world, Entity entity) {
    const Vitals* vitals = vitals_of(world, entity);
    return vitals != nullptr && vitals->alive();
}

}  // namespace murk
