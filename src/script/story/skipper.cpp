#include "script/story/skipper.hpp"

#include "game/save/save_point.hpp"
#include "script/host.hpp"
#include "ui/interface.hpp"

namespace murk {
namespace {

constexpr int hold_ticks = 45;
/// A scene that outlasts this is taken to be endless, and plays on from there.
constexpr int longest_skip = 10 * 60 * ticks_a_second;
/// So that the window still answers during a long one.
constexpr int most_ticks_at_once = 10 * ticks_a_second;

}  // namespace

void Skipper::tick(Host& host) {
    if (host.mode != Scripts::Mode::Play || !host.in_cutscene()) {
        *this = {};
        return;
    }
    watch_key(host);
    if (held_ticks_ >= hold_ticks) {
        held_ticks_ = 0;
        ticks_to_skip_ = longest_skip;
    }
    if (ticks_to_skip_ > 0) return hurry(host);
    if (hint_ticks_ > 0 && !host.interface.dialogue().is_asking()) draw_hint(host);
}

void Skipper::watch_key(const Host& host) {
    // The dialogue box keeps its input from the scripts.
    const Input& input = host.interface.input();
    const bool pressed = scene_ticks_ > 0 && input.pressed(Action::Use);
    const bool holding = pressed || (held_ticks_ > 0 && input.held(Action::Use));
    held_ticks_ = holding ? held_ticks_ + 1 : 0;

    // Not at once, or it would flicker in a scene that lasts a moment.
    constexpr int first_shown = ticks_a_second / 2, shown_for = 3 * ticks_a_second;
    const bool restless = !host.interface.dialogue().is_open() && input.now.actions != 0;
    scene_ticks_ = std::min(scene_ticks_ + 1, first_shown + 1);
    const bool wanted = scene_ticks_ == first_shown || held_ticks_ > hold_ticks / 4 ||
                        (scene_ticks_ > first_shown && restless);
    hint_ticks_ = wanted ? shown_for : std::max(hint_ticks_ - 1, 0);
}

void Skipper::draw_hint(Host& host) const {
    const Theme& theme = host.interface.theme();
    const ShortText hint = theme.short_words("Hold {use} to skip"_words);
    const IVec2 size = measure_text(hint, theme.text());
    const IVec2 at{interface_size.x - 16 - size.x, 14};
    host.hud.push_back(
        {.place = {at.x - 4, at.y - 2, size.x + 8, size.y + 6}, .blend = Blend::Average});
    draw_text(host.hud, hint, at, theme.text());
    if (const int filled = size.x * held_ticks_ / hold_ticks; filled > 0)
        host.hud.push_back({{at.x, at.y + size.y + 1, filled, 2}, theme.settings.highlight_colour});
}

void Skipper::hurry(Host& host) {
    std::vector<Event> events;
    bool save_offered = false;
    for (int i = 0; i < most_ticks_at_once && ticks_to_skip_ > 0; ++i, --ticks_to_skip_) {
        Dialogue& dialogue = host.interface.dialogue();
        if (host.in_cutscene()) dialogue.skip();
        if (!host.in_cutscene() || dialogue.is_open() || host.interface.is_paused()) {
            ticks_to_skip_ = 0;
            break;
        }
        host.game.tick({});
        events.clear();
        events.swap(host.world().events);
        for (const Event& event : events) {
            if (offers_save(event)) {
                save_offered = true;
            } else {
                host.interface.hear(event);
            }
        }
        host.step({}, events);
        if (host.in_cutscene()) host.interface.caption("");
        host.world().sounds.clear();
    }
    // For the session, which holds it until saving is safe.
    if (save_offered) offer_save(host.world());
}

}  // namespace murk
