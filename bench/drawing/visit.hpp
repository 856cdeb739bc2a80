#pragma once

#include <deque>

#include "player/display.hpp"
#include "player/session.hpp"

namespace murk::bench {

struct Scene {
    const char* name;
    Start start;
    bool turns = true;  // a full circle; or else the view is the one on arrival
    bool armed = false;
    int crowd = 0;  // more actors
    IVec2 window{960, 720};
};

/// Each kind of scene in Hollowmere, with the default look.
std::vector<Scene> hollowmere_scenes();

/// A real window that does not wait for the display. There can be only one at a time.
std::unique_ptr<Display> open_display(RendererChoice renderer, IVec2 size = {960, 720});

/// A game at one place, past its opening words, with a player who does not die.
class Visit {
public:
    Visit(const Content& content, const Scene& scene);

    /// `degrees` is for a place that turns.
    void tick(float degrees = 0);
    /// `plate`, if given, takes the place of the frame's own.
    void show(Display& display, const Ref<Plate>& plate = nullptr);

    [[nodiscard]] Game& game() { return session_.game(); }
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
