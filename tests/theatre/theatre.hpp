// Plays scripts in a small level, through the same Session as a real game.
#pragma once

#include "player/session.hpp"
#include "playground/playground.hpp"

namespace murk::test {

/// The level `main` is a floor with the player at the origin. The model `puppet` has the bone
/// `hand.R`, and one-second clips `idle`, `walk` and `wave`, with the event `peak` halfway through.
struct Troupe : GameFolder {
    Troupe();

    void script(const std::string& name, const std::string& source) const;
    /// An npc, `z` metres ahead of the player.
    GltfObject& puppet(const std::string& name, float z = 1.5f);
    /// Adds the level `cellar`, whose spawn `stairs` is at x = 5.
    void add_cellar() const;

    /// Starts a new game, past the title screen unless told.
    void begin(bool at_title = false);
    /// Starts a new game whose `start` hook is `body`. Its first line is line 1.
    void begin_with(const std::string& body);
    void play(std::string_view lines);

    /// What has been logged since the game began.
    [[nodiscard]] const std::string& log() const { return log_; }
    /// "nil" if it is not set.
    [[nodiscard]] std::string flag(std::string_view name) const;
    [[nodiscard]] World& world() { return session->game().world(); }
    [[nodiscard]] Vec3 feet() const { return session->game().status().position; }
    [[nodiscard]] bool player_can_walk();

    std::optional<Content> content;
    std::optional<Session> session;

private:
    void logged(const std::function<void()>& work);

    std::string log_;
};

class Theatre : public testing::Test, protected Troupe {};

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

}  // namespace murk::test
