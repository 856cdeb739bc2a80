// A level that the player has visited. While they are far away, only its saved state is kept.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

class Game;

class VisitedLevel {
public:
    /// `saved` comes from `write`, or is empty for a first visit. The level is built when needed.
    VisitedLevel(Game& game, std::string name, const Datum& saved);
    VisitedLevel(const VisitedLevel&) = delete;
    VisitedLevel& operator=(const VisitedLevel&) = delete;

    /// Builds the World if it is not loaded, with the entity ids that it had. Throws a
    /// ContentError.
    World& world() { return world_ ? *world_ : load(); }
    /// Returns null unless the World is loaded.
    [[nodiscard]] World* loaded() const { return world_.get(); }
    /// Frees the World. Call it only between ticks.
    void unload();

    // The functions below work without loading the World.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Datum write() const;
    [[nodiscard]] Datum::Json write_as_json() const;
    [[nodiscard]] bool has(Entity entity) const;
    /// Returns the name of an entity for which `has` is true.
    [[nodiscard]] const std::string& name_of(Entity entity) const;
    /// Returns null unless a script's hook answers the use key for the entity.
    [[nodiscard]] const Usable* script_usable(Entity entity) const;

private:
    /// The facts about an entity that scripts rely on and a save does not hold.
    struct Slot {
        Entity id = no_entity;  // for a free slot, the id that its next entity will have
        std::string name;       // empty for a free slot
        std::optional<Usable> script_usable;
    };

    World& load();

    Game& game_;
    std::string name_;
    std::unique_ptr<World> world_;
    // These two are empty while the World is loaded.
    std::string state_;  // JSON, which takes a tenth of the memory of a Datum
    std::vector<Slot> slots_;
};

/// A nullable pointer to a visited level. Dereferencing it loads the level.
class WorldRef {
public:
    WorldRef(const World* world = nullptr) : level_(world != nullptr ? world->visit : nullptr) {}

    World& operator*() const { return level_->world(); }
    World* operator->() const { return &level_->world(); }
    [[nodiscard]] VisitedLevel* level() const { return level_; }

    friend bool operator==(WorldRef a, WorldRef b) { return a.level_ == b.level_; }
    friend bool operator<(WorldRef a, WorldRef b) { return std::less{}(a.level_, b.level_); }

private:
    VisitedLevel* level_;
};

}  // namespace murk
