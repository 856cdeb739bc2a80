// How `murk run` changes a game while it is played. A built game has none.
#pragma once

#include "player/session.hpp"

namespace murk {

class Reloader {
public:
    virtual ~Reloader() = default;

    /// Call once a frame. Gives a session to put in place of `current` at once, or null.
    virtual std::unique_ptr<Session> successor(Session& current, Services services) = 0;
    /// The next successor begins a new game where the player stands.
    virtual void restart_here() = 0;
    /// Draws what is wrong with the files, and whether they are being baked. Errors go below the
    /// row `top`, and the row where they end is returned.
    virtual int draw(std::vector<Quad>& quads, int top) = 0;
};

}  // namespace murk
