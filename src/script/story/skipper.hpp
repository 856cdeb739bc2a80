// Skipping a cutscene. The game plays through it unseen, so it leaves all as if it had been
// watched.
#pragma once

namespace murk {

class Host;

class Skipper {
public:
    /// Call after the scripts' tick.
    void tick(Host& host);

private:
    void watch_key(const Host& host);
    void draw_hint(Host& host) const;
    void hurry(Host& host);

    int scene_ticks_ = 0;
    int held_ticks_ = 0;  // of a hold that began during the scene
    int hint_ticks_ = 0;  // left
    int ticks_to_skip_ = 0;
};

}  // namespace murk
