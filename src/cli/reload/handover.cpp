#include "cli/reload/handover.hpp"

#include "core/log.hpp"

namespace murk {
namespace {

bool is_before_play(const Session& session) {
    return session.in_demo() || session.interface().at_title();
}

/// What cannot be saved is reported by real saves, and not once a second.
Datum quiet_snapshot(Session& session) {
    std::vector<Problem> problems = session.game().problems;
    Datum snapshot = session.snapshot();
    session.game().problems = std::move(problems);
    return snapshot;
}

}  // namespace

Handover::Handover(Ref<Content> content, Start start, bool may_rewind)
    : content_(std::move(content)), start_(std::move(start)), may_rewind_(may_rewind) {}

void Handover::offer(Edition edition) {
    errors_ = std::move(edition.errors);
    if (!edition.content) return;
    waiting_ = std::move(edition.content);
    urgent_ |= !edition.only_finishes;
}

std::unique_ptr<Session> Handover::successor(Session& current, Services services) {
    retired_.reset();
    keep_checkpoint(current);
    if (!restarts_ && !(waiting_ && is_good_moment(current))) return nullptr;

    Ref<Content> next = waiting_ ? waiting_ : content_;
    std::unique_ptr<Session> session;
    refusal_ = {};
    if (refusal_.attempt([&] { session = carry_on(current, services, *next); })) {
        retired_ = std::exchange(content_, std::move(next));
        checkpoint_tick_ = last_tick_ = session->game().ticks;
        may_rewind_ = true;
    } else {
        log_problem(refusal_.all().front());
    }
    waiting_.reset();
    urgent_ = restarts_ = false;
    return session;
}

std::vector<Problem> Handover::errors() const {
    return errors_.empty() ? refusal_.all() : errors_;
}

void Handover::keep_checkpoint(Session& current) {
    const Game& game = current.game();
    // Time jumps when another game is begun or loaded.
    const bool same_game = game.ticks >= last_tick_ && game.ticks < last_tick_ + ticks_a_second;
    last_tick_ = game.ticks;
    if (!same_game || is_before_play(current)) checkpoint_.reset();
    if (!may_rewind_ || !game.can_save || is_before_play(current)) return;
    if (checkpoint_ && game.ticks < checkpoint_tick_ + ticks_a_second) return;
    checkpoint_ = quiet_snapshot(current);
    checkpoint_tick_ = game.ticks;
}

bool Handover::is_good_moment(const Session& current) const {
    const Interface& interface = current.interface();
    if (is_before_play(current)) return urgent_ || !current.in_demo();
    if (current.game().can_save) return urgent_ || !interface.is_paused();
    // A journey is soon over.
    return urgent_ && may_rewind_ && (!current.game().travelling() || interface.is_paused());
}

std::unique_ptr<Session> Handover::carry_on(Session& current, Services services,
                                            const Content& next) {
    Start start = start_;
    if (is_before_play(current)) {
        start.level.clear();
        return std::make_unique<Session>(next, start, services);
    }
    std::optional<Datum> snapshot = current.game().can_save ? quiet_snapshot(current) : checkpoint_;
    if (restarts_ || !snapshot) {
        const Status status = current.game().status();
        if (restarts_)
            start = {std::string{status.level}, status.position, status.yaw, start.overrides};
        start.level = starting_level(next, start);
        auto session = std::make_unique<Session>(next, start, services);
        checkpoint_.reset();
        return session;
    }
    carry_over(*snapshot, *content_, next, start.overrides);
    auto session = std::make_unique<Session>(next, start, services, snapshot);
    checkpoint_ = std::move(snapshot);
    return session;
}

}  // namespace murk
