// Describes one kind of entity. game/kinds.cpp has a row for each.
#pragma once

#include "asset/level.hpp"
#include "asset/schema/key.hpp"
#include "core/choice.hpp"
#include "core/colour.hpp"
#include "game/base/entity.hpp"

namespace murk {

class Archive;
struct World;

enum class MapSign : std::uint8_t { Door, LockedDoor, Exit, SavePoint };

/// What decides the size of an entity's Volume.
enum class SizedBy : std::uint8_t { Placement, Model, Rules };

/// Any of the functions may be null.
struct EntityKind {
    std::string name;
    std::string_view help;
    Schema keys;
    bool has_volume = true;
    bool moves = false;           // It moves, and is drawn as, the mesh that it was placed with.
    bool is_scenery = false;      // Its mesh is drawn as scenery that is not solid.
    bool spawnable = true;        // Scripts may spawn it, unless it moves.
    float spawned_radius = 0.5f;  // metres: the volume of one that is spawned with no model
    SizedBy sized_by = SizedBy::Placement;
    std::optional<MapSign> map_sign;
    std::optional<Rgba8> outline;  // the colour of its volume under `look.outlines`

    /// Returns the baker's warning for parameters that leave it useless, or null.
    const char* (*lacks)(const Properties&) = nullptr;
    /// Checks what `keys` cannot, for `murk.spawn`. Throws a ContentError.
    void (*check)(const World&, const Properties&) = nullptr;
    /// Adds its components. It has its `say` and `model` by then, unless it moves.
    void (*add)(World&, Entity) = nullptr;
    /// Answers the use key, once any lock is open.
    void (*use)(World&, Entity) = nullptr;
    /// Keeps it awake far from the player for as long as this returns true.
    bool (*is_busy)(const World&, Entity) = nullptr;
    /// Names its section of a save, and so can never change.
    std::string_view save_key;
    void (*serialize)(Archive, World&, Entity) = nullptr;
};

/// Stands for the player, and for every kind that only a script defines.
inline const EntityKind scripted_kind;

/// Topics below the table of kinds use these names to spawn entities and to list them.
inline constexpr std::string_view marker_kind_name = "marker", pickup_kind_name = "pickup";
inline constexpr std::string_view light_kind_name = "light";

/// Returns `scripted_kind` for a name that is not among `kinds`.
inline const EntityKind& find_kind(std::span<const EntityKind> kinds, std::string_view name) {
    const EntityKind* found = find_by_name(kinds, name);
    return found != nullptr ? *found : scripted_kind;
}

/// Tests the kind of a PlacedEntity or an Identity.
bool is_a(const auto& entity, const EntityKind& kind) {
    return entity.kind == kind.name;
}

inline std::vector<std::string> names_of_kind(std::span<const PlacedEntity> entities,
                                              std::string_view kind) {
    std::vector<std::string> names;
    for (const PlacedEntity& entity : entities) {
        if (entity.kind == kind) names.push_back(entity.name);
    }
    return names;
}

/// Returns the keys that mean the same on an entity of any kind.
inline const Schema& common_entity_keys() {
    static const Schema keys{
        text_key("script", Refers::Script, "Adds the hooks of this file in scripts/"),
        text_key("sound", Refers::Sound, "A file in sounds/, in place of the usual one"),
        text_key("model", Refers::Model, "A file in models/"),
        text_key("clip", Refers::Clip, "The model's animation to play", "idle"),
        text_key("say", Refers::Words, "A line shown when it is used"),
        list_key("when", Refers::Nothing,
                 "It is there only while these flags are set. Children follow"),
        list_key("unless", Refers::Nothing,
                 "It is gone while any of these is set. Children follow"),
    };
    return keys;
}

}  // namespace murk
