#include "script/host/cutscene_skipper.hpp"

#include "game/world/world.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr int hold_ticks = 45;
/// A scene that outlasts this is taken to be endless, and plays on from there.
constexpr int longest_skip = 10 * 60 * ticks_a_second;
/// The limit lets the window keep answering during a long skip.
constexpr int most_ticks_at_once = 10 * ticks_a_second;

/// Hashes the line that each running function is at, and the numbers in its locals. The hash
/// changes on each pass of a counting loop, but not of one that waits for something to happen.
std::uint64_t progress_hash(lua_State* thread) {
    constexpr int most_levels = 16;
    std::uint64_t hash = 0;
    const auto add = [&](double number) {
        hash = hash_bytes(std::bit_cast<std::array<std::uint8_t, sizeof number>>(number), hash);
    };
    lua_Debug frame{};
    for (int level = 1; level < most_levels && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "l", &frame);
        add(frame.currentline);
        for (int i = 1; lua_getlocal(thread, &frame, i) != nullptr; ++i) {
            if (lua_type(thread, -1) == LUA_TNUMBER) add(lua_tonumber(thread, -1));
            lua_pop(thread, 1);
        }
    }
    return hash;
}

bool may_skip(const ScriptHost& host) {
    return host.in_cutscene() && host.interface.screen() == nullptr &&
           !host.tasks.any([](const Task& task) { return !task.skippable; });
}

}  // namespace

void CutsceneSkipper::tick(ScriptHost& host) {
    if (host.mode != ScriptMode::Play || !may_skip(host)) {
        *this = {};
        return;
    }
    watch_key(host);
    if (scene_needs_player()) {
        held_ticks_ = hint_ticks_ = ticks_to_skip_ = 0;
        return;
    }
    if (held_ticks_ >= hold_ticks) {
        held_ticks_ = 0;
        ticks_to_skip_ = longest_skip;
    }
    if (ticks_to_skip_ > 0) return fast_forward(host);
    if (hint_ticks_ > 0 && !host.interface.dialogue().is_asking()) draw_hint(host);
}

void CutsceneSkipper::note_input_read(ScriptHost& host) {
    const Task& task = host.tasks.current();
    const bool in_scene = task.cutscenes > 0 || task.scene == Task::Scene::Running;
    (in_scene ? scene_read_input_ : others_read_input_) = true;
}

void CutsceneSkipper::note_wait(ScriptHost& host, lua_State* thread, std::int64_t ticks) {
    if (host.tasks.current().cutscenes == 0) return;
    const std::uint64_t hash = progress_hash(thread);
    looped_ticks_ = std::ranges::count(last_waits_, hash) > 0 ? looped_ticks_ + ticks : 0;
    std::shift_right(last_waits_.begin(), last_waits_.end(), 1);
    last_waits_.front() = hash;
    wait_left_ = ticks;
}

bool CutsceneSkipper::scene_needs_player() {
    constexpr int patience = 2 * ticks_a_second;
    if (wait_left_-- <= 0) looped_ticks_ = 0;
    // A scene may also loop until another hook, which reads the input, sets a flag.
    const bool may_wait_on_others =
        std::exchange(others_read_input_, false) && looped_ticks_ > patience;
    return std::exchange(scene_read_input_, false) || may_wait_on_others;
}

void CutsceneSkipper::watch_key(const ScriptHost& host) {
    // This reads the interface's input, since the dialogue box hides it from the scripts.
    const Input& input = host.interface.input();
    const bool pressed = scene_ticks_ > 0 && input.pressed(Action::Use);
    const bool holding = pressed || (held_ticks_ > 0 && input.held(Action::Use));
    held_ticks_ = holding ? held_ticks_ + 1 : 0;

    // The hint waits, or it would flicker in a scene that lasts a moment.
    constexpr int first_shown = ticks_a_second / 2, shown_for = 3 * ticks_a_second;
    const bool presses_keys = !host.interface.dialogue().is_open() && input.now.actions != 0;
    scene_ticks_ = std::min(scene_ticks_ + 1, first_shown + 1);
    const bool wanted = scene_ticks_ == first_shown || held_ticks_ > hold_ticks / 4 ||
                        (scene_ticks_ > first_shown && presses_keys);
    hint_ticks_ = wanted ? shown_for : std::max(hint_ticks_ - 1, 0);
}

void CutsceneSkipper::draw_hint(ScriptHost& host) const {
    const Theme& theme = host.interface.theme();
    const ShortText hint = theme.short_words("Hold {use} to skip"_words);
    const IVec2 size = measure_text(hint, theme.text());
    const int margin = interface_margin(host.game.settings().look.aspect);
    const IVec2 at{interface_size.x + margin - 16 - size.x, 14};
    host.hud.push_back(
        {.place = {at.x - 4, at.y - 2, size.x + 8, size.y + 6}, .blend = Blend::Average});
    draw_text(host.hud, hint, at, theme.text());
    if (const int filled = size.x * held_ticks_ / hold_ticks; filled > 0)
        host.hud.push_back({{at.x, at.y + size.y + 1, filled, 2}, theme.settings.highlight_colour});
}

void CutsceneSkipper::fast_forward(ScriptHost& host) {
    std::vector<Event> events;
    bool save_offered = false;
    for (int i = 0; i < most_ticks_at_once && ticks_to_skip_ > 0; ++i, --ticks_to_skip_) {
        Dialogue& dialogue = host.interface.dialogue();
        if (may_skip(host)) dialogue.skip();
        if (!may_skip(host) || dialogue.is_open()) {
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
        if (may_skip(host)) host.interface.caption("");
        // What begins a part that cannot be skipped is heard.
        if (may_skip(host) || !host.in_cutscene()) host.world().sounds.clear();
        if (scene_needs_player()) {
            ticks_to_skip_ = 0;
            break;
        }
    }
    // The offer is queued again for the session, which holds it until saving is safe.
    if (save_offered) offer_save(host.world());
}

}  // namespace murk
