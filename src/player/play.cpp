#include "player/play.hpp"

#include <chrono>
#include <thread>

#include "audio/mixer.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "frame/idle/redraw_check.hpp"
#include "frame/picture_area.hpp"
#include "platform/speaker.hpp"
#include "player/bindings.hpp"
#include "player/diagnostics.hpp"
#include "player/display.hpp"
#include "player/news.hpp"
#include "player/options_file.hpp"
#include "player/recorder.hpp"
#include "player/reloader.hpp"
#include "player/saves/save_folder.hpp"
#include "player/screenshot.hpp"
#include "player/session.hpp"
#include "player/tick_clock.hpp"
#include "player/user_folder.hpp"
#include "ui/preferences/live_options.hpp"

namespace murk {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// The flags that a replay needs in order to begin as this run did.
std::string recording_heading(const Start& start) {
    std::string flags;
    if (!start.level.empty()) flags += format_text(" --level '{}'", start.level);
    if (const auto& feet = start.position)
        flags += format_text(" --player={},{},{}", feet->x, feet->y, feet->z);
    if (start.yaw) flags += format_text(" --yaw={}", *start.yaw);
    for (const auto& [key, value] : start.overrides)
        flags += format_text(" --set '{}={}'", key, value);
    return flags.empty() ? "A Murk recording." : "A Murk recording. Replay it with:" + flags;
}

/// Empty if `folder` is, as when the user has no home.
Path path_within(const Path& folder, const Path& name) {
    return folder.empty() ? folder : folder / name;
}

class LivePlay {
public:
    LivePlay(const Content& content, const Start& start, const Path& record,
             const std::string& without_display, Reloader* reloader)
        : screenshots_(path_within(user_folder(UserFolder::Data, content, start), "screenshots")),
          options_(path_within(user_folder(UserFolder::Config, content, start), "options.txt")),
          saves_(live_saves(content, start, record)),
          session_(std::make_unique<Session>(content, start, services())),
          reloader_(reloader),
          display_(settings().title, settings().window, without_display) {
        if (session_->interface().at_title()) session_->raise_curtain();
        if (record.empty()) return;
        recorder_.emplace(record, recording_heading(start));
        for (const Assignment& option : options_.preferences.chosen()) recorder_->add(option);
    }

    void run() {
        follow_keyboard_layout();
        for (Clock::time_point last = Clock::now();
             !devices_.asked_to_quit() && !session_->wants_to_quit();) {
            const Clock::time_point began = Clock::now();
            const double elapsed = Seconds{began - std::exchange(last, began)}.count();
            devices_.poll();
            if (devices_.window_changed()) redraw_.forget();
            if (devices_.layout_changed()) follow_keyboard_layout();
            speaker_.recover(devices_.speaker_added());
            answer_window_keys();
            if (reloader_ != nullptr) follow_reloads();
            if (on_show_) {
                devices_.settle();
            } else {
                run_ticks(clock_.advance(elapsed));
            }
            display_.follow(settings().window);
            keep_options(began);
            session_->listen(sound_);
            mixer_.submit(sound_);
            const bool drew = !window_.is_minimised() && draw(elapsed);
            // Where nothing else waits for the display, as in software, we do. The slack
            // leaves the timing to a driver that does.
            const int most_frames =
                settings().window.vsync || !drew ? window_.refresh_rate() + 3 : 500;
            std::this_thread::sleep_until(
                began + Seconds{1.0 / (window_.is_minimised() ? 20 : most_frames)});
        }
    }

private:
    Services services() { return {&saves_, &options_.preferences}; }

    [[nodiscard]] const Settings& settings() const { return session_->game().settings(); }

    [[nodiscard]] bool in_room() const { return !session_->game().status().camera.empty(); }

    /// For a change that no input would make again in a replay.
    void choose(const Assignment& option) {
        if (recorder_) recorder_->add(option);
        LiveOptions& tuning = session_->interface().options();
        // The demo plays with a copy.
        if (&tuning.preferences() != &options_.preferences) options_.preferences.set(option);
        tuning.choose(option);
    }

    void follow_keyboard_layout() {
        const std::map<std::string, std::string> before =
            std::exchange(keycaps_, Devices::keycaps());
        for (const auto& [key, cap] : before) {
            if (!keycaps_.contains(key)) late_options_.push_back({"keycap." + key, key});
        }
        for (const auto& [key, cap] : keycaps_) {
            const auto known = before.find(key);
            if (known == before.end() || known->second != cap)
                late_options_.push_back({"keycap." + key, cap});
        }
        redraw_.forget();
    }

    void answer_window_keys() {
        if (devices_.just_pressed(fullscreen_key_)) {
            const bool fullscreen = !window_.is_fullscreen();
            window_.set_fullscreen(fullscreen);
            late_options_.push_back({"window.fullscreen", fullscreen ? "true" : "false"});
        }
        if (devices_.just_pressed(diagnostics_key_)) shows_diagnostics_ = !shows_diagnostics_;
        if (devices_.just_pressed(screenshot_key_)) take_screenshot();
        window_.set_pointer(session_->interface().wants_pointer() ? Pointer::Shown
                            : in_room()                           ? Pointer::Hidden
                                                                  : Pointer::Captured);
        if (std::exchange(had_focus_, window_.has_focus()) && !had_focus_) interrupted_ = true;
        if (devices_.lost_pad()) interrupted_ = true;
    }

    void follow_reloads() {
        if (devices_.just_pressed(restart_key_)) reloader_->restart_here();
        if (window_.has_focus()) on_show_ = false;
        std::unique_ptr<Session> next = reloader_->successor(*session_, services());
        if (!next) return;
        // A maker who has gone to another window wants to see the change, and not the pause menu.
        if (session_->interface().is_paused())
            (window_.has_focus() ? interrupted_ : on_show_) = true;
        session_ = std::move(next);
        redraw_.forget();
        session_->tick({});  // so that the scripts draw
        const char* news = recorder_ ? "Reloaded, so the recording has ended" : "Reloaded";
        recorder_.reset();
        log_line(news);
        tell(news);
    }

    /// Not in every frame, since a slider that is dragged would wait for the disk at each step.
    void keep_options(Clock::time_point now) {
        if (now - options_kept_ < Seconds{0.5}) return;
        options_kept_ = now;
        if (!options_.write_changes()) tell("The options could not be saved."_words);
    }

    void take_screenshot() {
        session_->draw(clock_.fraction(), frame_);
        try {
            const Path path = save_screenshot(screenshots_, display_.capture(frame_));
            log_line("saved " + path.string());
            tell("Screenshot saved as {1}"_words, {path.filename().string()});
        } catch (const ContentError& failure) {
            log_problem(failure.problem());
            tell("The screenshot could not be saved."_words);
        }
    }

    void tell(std::string_view text, const std::vector<std::string>& parts = {}) {
        news_.tell(session_->interface().theme().words(text, parts));
    }

    TickInput capture_binding(const KeySlot& slot) {
        const Keymap before = session_->interface().options().keymap();
        Keymap changed = before;
        TickInput input = bindings_.capture(devices_, slot, changed);
        for (const Assignment& option : changed.changes_from(before)) choose(option);
        return input;
    }

    TickInput read_input(Vec2 mouse_turn) {
        const Device device = devices_.pad_was_last() ? Device::Pad : Device::Keyboard;
        if (device != options_.preferences.device)
            late_options_.push_back({"device", device == Device::Pad ? "pad" : "keyboard"});
        // A replay takes those before its first tick to have held from the start.
        if (std::exchange(has_ticked_, true)) {
            for (const Assignment& option : std::exchange(late_options_, {})) choose(option);
        }
        const bool interrupted = std::exchange(interrupted_, false);
        if (const std::optional<KeySlot> slot = options_.preferences.awaited)
            return capture_binding(*slot);

        using enum Bindings::Mode;
        const Interface& interface = session_->interface();
        const bool pointing = interface.wants_pointer();
        TickInput input = bindings_.read(devices_, interface.options().keymap(),
                                         settings().controls, pointing ? Vec2{} : mouse_turn,
                                         pointing    ? Menu
                                         : in_room() ? FixedCamera
                                                     : FirstPerson);
        if (pointing && (mouse_turn != Vec2{} || input.holds(Action::Click))) {
            const Rect area = picture_area(window_.pixel_size(), settings().look.height,
                                           settings().window.scaling);
            input.pointer = (window_.pointer() - IVec2{area.x, area.y}) * interface_size /
                            IVec2{area.width, area.height};
        }
        if (interrupted && interface.screen() == nullptr) input.hold(Action::Pause);
        return input;
    }

    void run_ticks(int count) {
        const Vec2 mouse_share = devices_.mouse_travel() / static_cast<float>(std::max(count, 1));
        for (int i = 0; i < count; ++i) {
            const TickInput input = read_input(mouse_share);
            devices_.settle();
            if (recorder_) recorder_->add(input);
            session_->tick(input);
            // A menu may change the look without changing what it says.
            if (input.actions != 0) redraw_.forget();
        }
    }

    /// False if the window already shows this picture.
    bool draw(double elapsed) {
        diagnostics_.count_frame(elapsed);
        if (!may_have_changed()) return false;
        session_->draw(clock_.fraction(), frame_, shows_diagnostics_ && in_room());
        draw_overlays();
        display_.show(frame_);
        return true;
    }

    /// In a pause only the interface is looked at, since describing the world costs far more.
    bool may_have_changed() {
        if (!on_show_ && !session_->interface().is_paused()) {
            redraw_.forget();
            return true;
        }
        frame_.clear();
        frame_.view = {};
        frame_.ticks = 0;
        session_->draw_interface(frame_);
        draw_overlays();
        return redraw_.is_due(frame_, window_.pixel_size());
    }

    void draw_overlays() {
        if (shows_diagnostics_)
            diagnostics_.draw(session_->game().status(), display_.last_counts(),
                              window_.has_opengl(), frame_.quads);
        int top = session_->interface().problems_bottom();
        if (reloader_ != nullptr) top = reloader_->draw(frame_.quads, top);
        news_.draw(session_->interface().theme(), frame_.quads, top);
    }

    Path screenshots_;
    OptionsFile options_;
    Clock::time_point options_kept_;
    std::vector<Assignment> late_options_;  // to be chosen before the next tick
    SaveSlots saves_;
    std::unique_ptr<Session> session_;
    Reloader* reloader_;  // may be null
    Display display_;
    Window& window_ = display_.window();
    Devices devices_;
    std::map<std::string, std::string> keycaps_;
    Bindings bindings_;
    Control fullscreen_key_ = control_named("F11").value();
    Control diagnostics_key_ = control_named("F3").value();
    Control screenshot_key_ = control_named("F12").value();
    Control restart_key_ = control_named("F5").value();
    News news_;
    TickClock clock_;
    Frame frame_;
    RedrawCheck redraw_;
    Diagnostics diagnostics_;
    bool shows_diagnostics_ = false;
    bool had_focus_ = false;
    bool on_show_ = false;  // paused with no menu, until the window has the focus again
    bool has_ticked_ = false;
    bool interrupted_ = false;  // the focus or the gamepad has gone since the last tick
    std::optional<Recorder> recorder_;
    SoundFrame sound_;
    Mixer mixer_;
    Speaker speaker_{mix_rate, [this](std::span<float> stereo) { mixer_.mix(stereo); }};
};

}  // namespace

void play(const Content& content, const Start& start, const Path& record,
          const std::string& without_display, Reloader* reloader) {
    LivePlay{content, start, record, without_display, reloader}.run();
}

}  // namespace murk
