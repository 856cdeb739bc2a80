// Decides when play moves to a new edition of the game, and from what moment it carries on.
#pragma once

#include "cli/reload/rebaker.hpp"
#include "core/archive.hpp"
#include "game/game.hpp"
#include "player/session.hpp"

namespace murk {

class Handover {
public:
    /// Without `may_rewind` it takes no snapshot until it is needed, and so waits for a cutscene or
    /// a dialogue to end: a recording must not be disturbed.
    Handover(Ref<Content> content, Start start, bool may_rewind);

    void offer(Edition edition);
    /// The next successor begins a new game where the player stands.
    void restart_here() { restarts_ = true; }

    /// Call once a frame. Gives a session to put in place of `current` at once, or null.
    std::unique_ptr<Session> successor(Session& current, Services services);

    /// What keeps the files as they are now from being played.
    [[nodiscard]] std::vector<Problem> errors() const;

private:
    void keep_checkpoint(Session& current);
    [[nodiscard]] bool is_good_moment(const Session& current) const;
    std::unique_ptr<Session> carry_on(Session& current, Services services, const Content& next);

    Ref<Content> content_;
    Ref<Content> retired_;  // outlives the last session that played it
    Ref<Content> waiting_;
    bool urgent_ = false;  // what is waiting has more than better light
    bool restarts_ = false;
    std::vector<Problem> errors_;
    Problems refusal_;  // of an edition that baked but could not be begun
    Start start_;
    bool may_rewind_;
    std::optional<Datum> checkpoint_;  // of a recent moment when it was safe to save
    std::uint64_t checkpoint_tick_ = 0;
    std::uint64_t last_tick_ = 0;
};

/// `snapshot` was taken in `before` and is to be restored in `after`.
///
/// An entity whose parameters have changed is forgotten, and so is built afresh. If the rules have
/// changed, a new game is begun in each version, and whatever the two set up differently is taken
/// from the second, unless play has changed it since.
void carry_over(Datum& snapshot, const Content& before, const Content& after,
                const std::vector<Assignment>& overrides);

}  // namespace murk
