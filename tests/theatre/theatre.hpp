// Plays scripts in a small level, through the same Session as a real game.
#pragma once

#include "core/archive.hpp"
#include "player/session.hpp"
#include "playground/playground.hpp"

namespace murk::test {

/// As the bytes of a file would give it back.
Datum through_a_file(const Datum& snapshot);

/// The level `main` is a floor with the player at the origin. The model `puppet` has the bone
/// `hand.R`, and one-second clips `idle`, `walk` and `wave`, with the event `peak` halfway through.
struct Troupe : GameFolder {
    Troupe();
    ~Troupe();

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
    /// Saves, lets the maker edit the game, and loads in the new one.
    void save_and_load(const std::function<void()>& edit = {});
    void put_player(Vec3 at) { teleport(world(), world().player, at, 0); }

    /// What has been logged since the game began. A test fails if it ends with something here and
    /// has not looked, since a script that stops at an error may otherwise go unnoticed.
    [[nodiscard]] const std::string& log() const;
    /// "nil" if it is not set.
    [[nodiscard]] std::string flag(std::string_view name) const;
    [[nodiscard]] World& world() { return session->game().world(); }
    [[nodiscard]] Vec3 feet() const { return session->game().status().position; }
    [[nodiscard]] float health() const { return session->game().status().health; }
    [[nodiscard]] Progress& progress() { return session->game().progress(); }
    [[nodiscard]] Vec3 position_of(std::string_view name) { return position_in(world(), name); }
    [[nodiscard]] bool player_can_walk();
    /// The name of the screen on top; empty in play.
    [[nodiscard]] std::string screen() const;
    /// Whether the letters of `text` are on screen, one after another, in the built-in font.
    [[nodiscard]] bool shows(std::string_view text);

    std::optional<Content> content;
    std::optional<Session> session;

private:
    void logged(const std::function<void()>& work);

    std::string log_;
    mutable bool log_was_read_ = false;
};

class Theatre : public testing::Test, protected Troupe {};

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

}  // namespace murk::test
