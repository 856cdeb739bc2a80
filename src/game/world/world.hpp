// One level as it is being played. Systems are free functions of a World.
#pragma once

#include <entt/entity/registry.hpp>

#include "core/random.hpp"
#include "frame/view.hpp"
#include "game/event.hpp"
#include "game/input.hpp"
#include "game/transition.hpp"
#include "game/world/chunk_stream.hpp"
#include "game/world/components.hpp"

namespace murk {

class VisitedLevel;
struct Progress;

/// Where the player comes into a level. Whatever is left out is taken from the spawn.
struct Arrival {
    std::string level;
    std::string spawn;
    std::optional<Vec3> position;
    std::optional<float> yaw;
    std::string camera;  // the one that was live, where zones overlap; else the zones choose
    Transition transition = Transition::Automatic;
};

struct World {
    /// Spawns the level's entities and the player. Throws a ContentError.
    World(const Content& game_content, Progress& game_progress, std::string_view level_name,
          Settings level_settings);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const Content& content;
    Progress& progress;
    const Ref<Level> level;
    VisitedLevel* visit = nullptr;  // which owns this
    Settings settings;
    CollisionWorld collision;
    ChunkStream chunks{content, *level, collision};
    const BoxTree lights;  // of the space that each of the level's reaches
    entt::registry registry;
    Entity player = no_entity;
    Random random;
    std::uint64_t ticks = 0;  // spent in this level
    Transform eye;
    Mat4 projection{1};
    std::optional<View> scripted_view;        // takes the place of the player's, and is drawn live
    const Camera* scripted_camera = nullptr;  // one of the level's, whatever the zones say
    const Camera* camera = nullptr;           // the one of the level's that the eye is, if any

    // What has happened since these were last taken.
    std::vector<Event> events;
    std::vector<SoundCue> sounds;
    std::optional<Arrival> departure;

    /// `no_entity` if none has that name.
    [[nodiscard]] Entity find(std::string_view name) const;
    /// The entity that a collision owner tag stands for; `no_entity` for the level itself.
    [[nodiscard]] Entity entity_of(std::uint32_t owner) const;
    /// The `surface` of the material touched, or "".
    [[nodiscard]] std::string_view surface_of(const Contact& contact) const;
    /// Plays nothing if the game has no such sound.
    void play_sound(std::string_view name, std::optional<Vec3> position, float volume = 1);
    /// See `translate`. Captions, prompts and dialogue with no parts need not: they are translated
    /// as they are shown.
    [[nodiscard]] std::string words(std::string_view text,
                                    const std::vector<std::string>& parts = {}) const;
};

inline std::uint32_t owner_of(Entity entity) {
    return entt::to_entity(entity);
}

/// Loads and wakes what is near the player and the eye, and unloads what is far from both.
void stream_chunks(World& world);

/// Puts the player in the level and loads what is near. Throws a ContentError for an unknown spawn.
void arrive(World& world, const Arrival& arrival);

void tick(World& world, const Input& input);

}  // namespace murk
