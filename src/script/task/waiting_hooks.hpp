// Decides which waiting hooks a save must wait for. docs/saves.md gives the rules.
#pragma once

#include <set>

#include "script/task/tasks.hpp"

namespace murk {

class WaitingHooks {
public:
    explicit WaitingHooks(Tasks& tasks) : tasks_(tasks) {}

    /// Call this at the end of each tick.
    void tick();
    /// Is true if the task's work is unfinished, and is not a loop that may go on for ever.
    [[nodiscard]] bool holds_saves(const Task& task) const;
    /// Returns null if the game may be saved now.
    [[nodiscard]] const Task* first_holder() const;

    /// Tells the maker which hook holds up a save. Each line is named once.
    void log_holder();
    /// Tells the maker of loops that no `load` hook could start again.
    void log_unsaved_loops();

private:
    void log_once(const Task& task, const char* message);

    Tasks& tasks_;
    // These count from the last tick in which no recurrent task held saves.
    int overlap_ticks_ = 0;
    int overlap_starts_ = 0;
    std::set<std::pair<std::string, int>> logged_;  // by file and line
};

}  // namespace murk
