// Which waiting hooks a save must wait for. docs/saves.md gives the rules.
#pragma once

#include <set>

#include "script/tasks.hpp"

namespace murk {

class WaitingHooks {
public:
    explicit WaitingHooks(Tasks& tasks) : tasks_(tasks) {}

    /// Call at the end of each tick.
    void tick();
    /// Whether its work is unfinished, and not that of a loop that may go on for ever.
    [[nodiscard]] bool holds_saves(const Task& task) const;
    /// Null if a save may fall now.
    [[nodiscard]] const Task* first_holder() const;

    /// These two are for the maker, and name each line once.
    void log_holder();
    /// Of loops that no `load` hook could set going again.
    void log_unsaved_loops();

private:
    void log_once(const Task& task, const char* message);

    Tasks& tasks_;
    // Since a tick in which no recurrent task held saves.
    int overlap_ticks_ = 0;
    int overlap_starts_ = 0;
    std::set<std::pair<std::string, int>> logged_;  // by file and line
};

}  // namespace murk
