#pragma once

#include <deque>

#include "platform/window.hpp"
#include "player/session.hpp"
#include "render/renderer.hpp"

namespace murk::bench {

struct Scene {
    const char* name;
    Start start;
    bool turns = true;  // a full circle; or else the view is the one on arrival
    bool armed = false;
    int crowd = 0;  // more actors
};

/// Each kind of scene in Hollowmere, with the default look.
std::vector<Scene> hollowmere_scenes();

/// A real window that does not wait for the display. There can be only one at a time.
struct Monitor {
    Window window;
    Renderer renderer{Window::find_gl_function};

    Monitor();
};

/// A game at one place, past its opening words, with a player who does not die.
class Visit {
public:
    Visit(const Content& content, const Scene& scene);

    /// `degrees` is for a place that turns.
    void tick(float degrees = 0);
    void show(Monitor& monitor);

    [[nodiscard]] World& world() { return session_.game().world(); }
    /// The one last shown.
    [[nodiscard]] const Frame& frame() const { return frame_; }

private:
    void add_crowd(int count);

    Scene scene_;
    std::deque<PlacedEntity> crowd_;
    Session session_;
    Frame frame_;
};

}  // namespace murk::bench
