// The scripts' part of a save: `murk.data`, each entity's `data`, and whose `spawn` has run.
#pragma once

#include "game/visited_level.hpp"
#include "script/task/top_level.hpp"

struct lua_State;

namespace murk {

class ScriptHost;

/// Adds the saving functions to the table on top of the stack.
void add_save_functions(lua_State* lua);

class SavedData {
public:
    explicit SavedData(ScriptHost& host) : host_(host) {}

    /// Call this once, when the scripts' top levels have run.
    void note_top_levels();
    /// Saves the data, and warns in Game::problems of what cannot be saved.
    Datum write();
    /// Loads into a host that has not yet ticked, whose game came from the same save.
    void read(const Datum& saved);
    /// Gives the level's entities their data, if that has not been done. Until then it is carried
    /// from save to save as it is.
    void wake(World& world);

private:
    void decode(const Datum& saved, const Datum& replaced = {});
    void read_player(const Datum& saved);
    void wake_wanted();

    ScriptHost& host_;
    Datum::Table asleep_;  // by level
    std::vector<WorldRef> wanted_;
    DataDefaults defaults_;
    TopLevelLocals locals_;
    bool binds_locals_ = false;  // only as the game is loaded, before a hook could set them
};

}  // namespace murk
