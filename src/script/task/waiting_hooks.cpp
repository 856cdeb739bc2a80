#include "script/task/waiting_hooks.hpp"

#include "core/log.hpp"

namespace murk {
namespace {

bool sets_things_going(Hook hook) {
    return hook == Hook::Spawn || hook == Hook::Start || hook == Hook::Arrive ||
           hook == Hook::Load || hook == Hook::TopLevel;
}

bool starts_again_after_load(const HookId& source) {
    return source.kind == nullptr || (*source.kind)[Hook::Load].has_value();
}

}  // namespace

void WaitingHooks::tick() {
    constexpr int longest_overlap = 10 * ticks_a_second, most_overlapping = 5;
    const bool crowded = overlap_ticks_ > longest_overlap && overlap_starts_ > most_overlapping;
    bool overlaps = false;
    for (Task& task : tasks_.all()) {
        WaitHistory& history = task.history;
        if (!history.recurrent || !holds_saves(task)) continue;
        const bool is_new = task.ran && history.waits == 1;
        history.crowded = is_new && crowded;
        overlap_starts_ += is_new && !crowded ? 1 : 0;
        overlaps |= !history.crowded;
    }
    overlap_ticks_ = overlaps ? std::min(overlap_ticks_, longest_overlap) + 1 : 0;
    if (!overlaps) overlap_starts_ = 0;
}

bool WaitingHooks::holds_saves(const Task& task) const {
    const WaitHistory& history = task.history;
    if (task.over || history.crowded || history.loop == Loop::Endless) return false;
    if (history.loop == Loop::None) return true;
    const bool is_background = sets_things_going(task.source.hook) &&
                               (history.loop == Loop::Last || starts_again_after_load(task.source));
    const std::uint64_t seconds = is_background ? 5 : 120;
    return tasks_.tick - history.loop_began < seconds * ticks_a_second;
}

const Task* WaitingHooks::first_holder() const {
    for (const Task& task : tasks_.all()) {
        if (holds_saves(task)) return &task;
    }
    return nullptr;
}

void WaitingHooks::log_holder() {
    if (const Task* task = first_holder()) {
        log_once(*task,
                 "the game cannot be saved while this waits; for a long timer, count in murk.data "
                 "from a tick hook");
    }
}

void WaitingHooks::log_unsaved_loops() {
    for (const Task& task : tasks_.all()) {
        if (task.over || task.history.crowded || starts_again_after_load(task.source)) continue;
        log_once(task, "a save does not hold this loop; set it going again in a load hook");
    }
}

void WaitingHooks::log_once(const Task& task, const char* message) {
    const Place place = place_in(task.thread);
    if (logged_.emplace(place.file, place.line).second)
        log_problem({Severity::Warning, place, message});
}

}  // namespace murk
