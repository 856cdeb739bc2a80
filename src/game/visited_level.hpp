// A level that the player has been to. While they are far away, only its state is kept.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

class Game;

class VisitedLevel {
public:
    /// `saved` is what `write` gave, or empty for a first visit. Nothing is built yet.
    VisitedLevel(Game& game, std::string name, const Datum& saved);
    VisitedLevel(const VisitedLevel&) = delete;
    VisitedLevel& operator=(const VisitedLevel&) = delete;

    /// Builds it if it is not loaded, and its entities then have the ids that they had. Throws a
    /// ContentError.
    World& world() { return world_ ? *world_ : load(); }
    /// Null unless it is loaded.
    [[nodiscard]] World* loaded() const { return world_.get(); }
    /// Frees the World. Call it only between ticks.
    void unload();

    // These do not load it.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Datum write() const;
    [[nodiscard]] Datum::Json write_as_json() const;
    [[nodiscard]] bool has(Entity entity) const;
    /// Of an entity that it has.
    [[nodiscard]] const std::string& name_of(Entity entity) const;
    /// Null unless a script's hook answers the use key for that entity.
    [[nodiscard]] const Usable* script_usable(Entity entity) const;

private:
    /// What scripts know of an entity and a save does not hold.
    struct Slot {
        Entity id = no_entity;  // for a free slot, the id that its next entity will have
        std::string name;       // empty for a free slot
        std::optional<Usable> script_usable;
    };

    World& load();

    Game& game_;
    std::string name_;
    std::unique_ptr<World> world_;
    // These two are empty while it is loaded.
    std::string state_;  // as JSON, which takes a tenth of the room of a Datum
    std::vector<Slot> slots_;
};

/// Points to a visited level, or to none. Following it loads the level.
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
