// One level as it is being played. Systems are free functions of a World.
#pragma once

#include <entt/entity/registry.hpp>

#include "core/random.hpp"
#include "frame/view.hpp"
#include "game/base/event.hpp"
#include "game/base/ticks.hpp"
#include "game/base/transition.hpp"
#include "game/input/input.hpp"
#include "game/progress/progress.hpp"
#include "game/sheets/player_rules.hpp"
#include "game/sheets/weapon.hpp"
#include "game/world/chunk_stream.hpp"
#include "game/world/combat_data.hpp"
#include "game/world/components.hpp"
#include "game/world/topic_data.hpp"

namespace murk {

class VisitedLevel;

/// Where the player comes into a level. Whatever is left out is taken from the spawn.
struct Arrival {
    std::string level;
    std::string spawn;
    std::optional<Vec3> position;
    std::optional<float> yaw;
    std::string camera;  // preferred where zones overlap
    Transition transition = Transition::Automatic;
    std::string door;  // the model shown in the door transition
};

struct World {
    /// Makes the level with no entities yet; see `populate`. Throws a ContentError.
    World(const Content& game_content, Progress& game_progress, std::string_view level_name,
          Settings level_settings, std::span<const EntityKind> entity_kinds);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const Content& content;
    Progress& progress;
    const Ref<Level> level;
    const std::span<const EntityKind> kinds;
    const PlayerRules player_rules = read_player_rules(content.info());
    Weapons weapons = read_weapons(content, progress.character.hero);
    VisitedLevel* visit = nullptr;  // the owner of this World
    Settings settings;
    CollisionWorld collision;
    ChunkStream chunks{content, *level, collision};
    const BoxTree lights;  // finds the lights that reach a point
    entt::registry registry;
    Entity player = no_entity;
    Random random;
    std::uint64_t ticks = 0;  // spent in this level
    EntityIndex index;
    SleepState sleep;
    CombatState combat;
    WeaponState weapon_state;
    ZoneState zones;
    CameraMotion camera_motion;
    FollowCamera follow;
    Steering steering;
    ConditionState conditions{level->conditions.size()};
    std::map<std::string, std::string> scripted_settings;  // They are already in `settings`.
    std::string default_music = settings.sound.music;      // A save holds only another than this.
    Transform eye;
    Mat4 projection{1};
    std::optional<View> scripted_view;        // replaces the player's view, and is drawn live
    const Camera* scripted_camera = nullptr;  // overrides the zones
    const Camera* camera = nullptr;           // the fixed camera that is live, if any

    // These affect only the picture.
    std::map<std::string, std::string> screens;  // by name, the camera that a script chose, or ""
    SwayState sway;
    Shake shake;
    std::optional<LookSettings> eased_look;  // only under `less_flashing`
    std::array<Burst, 16> bursts;            // A new one replaces the oldest.
    std::uint64_t bursts_made = 0;

    Caches caches;

    // Systems add to these, and whoever runs the game takes them after the tick.
    std::vector<Event> events;
    std::vector<SoundCue> sounds;
    std::optional<Arrival> departure;
    std::vector<std::pair<std::string, bool>> flag_changes;

    [[nodiscard]] Walker& player_walker() { return registry.get<Walker>(player); }
    [[nodiscard]] const Walker& player_walker() const { return registry.get<Walker>(player); }
    [[nodiscard]] const Placement& placement_of(Entity entity) const {
        return registry.get<Transform>(entity).now;
    }
    [[nodiscard]] const Identity& identity_of(Entity entity) const {
        return registry.get<Identity>(entity);
    }

    /// Returns `no_entity` if no entity has that name.
    [[nodiscard]] Entity find(std::string_view name) const;
    /// Returns the entity that a collision owner tag stands for, or `no_entity` for scenery.
    [[nodiscard]] Entity entity_of(std::uint32_t owner) const;
    /// Returns the `surface` of the material touched, or "".
    [[nodiscard]] std::string_view surface_of(const Contact& contact) const;
    /// Plays nothing if the game has no such sound.
    void play_sound(std::string_view name, std::optional<Vec3> position = {}, float volume = 1);
    /// Queues a caption for the interface.
    void caption(Entity about, std::string text) {
        events.push_back({Event::Kind::Captioned, about, std::move(text)});
    }
    /// Translates text and fills in its parts. Captions, prompts and dialogue with no parts are
    /// translated as they are shown, and do not need this.
    [[nodiscard]] std::string words(std::string_view text,
                                    const std::vector<std::string>& parts = {}) const;
};

inline std::uint32_t owner_of(Entity entity) {
    return entt::to_entity(entity);
}

/// Loads and wakes what is near the player and the eye, and unloads what is far from both.
void stream_chunks(World& world);

/// Asks for the save screen, away from any save point.
void offer_save(World& world);

/// Returns null if the entity has no health, or has gone. Emplacing Vitals gives an entity health.
/// The player's are `world.progress.character`.
Vitals* vitals_of(World& world, Entity entity);
const Vitals* vitals_of(const World& world, Entity entity);

/// Is false for an entity that has no health.
bool is_alive(const World& world, Entity entity);

/// Tests a straight line. By default walls and bodies block it, and actors do not.
inline bool has_line_of_sight(const World& world, Vec3 from, Vec3 to,
                              const Ignore& ignore = {.actors = true}) {
    return !world.collision.blocks({from, normalize_or(to - from, up), glm::distance(from, to)},
                                   ignore);
}

}  // namespace murk
