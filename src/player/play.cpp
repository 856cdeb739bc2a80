#include "player/play.hpp"

#include <chrono>
#include <thread>

#include "audio/mixer.hpp"
#include "core/format.hpp"
#include "frame/picture_area.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "player/bindings.hpp"
#include "player/diagnostics.hpp"
#include "player/recorder.hpp"
#include "player/session.hpp"
#include "player/tick_clock.hpp"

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

class LivePlay {
public:
    LivePlay(const Content& content, const Start& start, const std::string& without_display)
        : session_(content, start),
          window_(Window::open(settings().title,
                               {settings().window.width, settings().window.height},
                               without_display)) {
        window_.set_fullscreen(settings().window.fullscreen);
        window_.set_vsync(settings().window.vsync);
    }

    void record_to(const Path& path, const Start& start) {
        recorder_.emplace(path, recording_heading(start));
    }

    void run() {
        for (Clock::time_point last = Clock::now();
             !devices_.asked_to_quit() && !session_.wants_to_quit();) {
            const Clock::time_point began = Clock::now();
            const double elapsed = Seconds{began - std::exchange(last, began)}.count();
            devices_.poll();
            answer_window_keys();
            run_ticks(clock_.advance(elapsed));
            session_.listen(sound_);
            mixer_.submit(sound_);
            if (!window_.is_minimised()) draw(elapsed);
            // Where the driver does not wait for the display, as with no GPU, we do. The slack
            // leaves the timing to a driver that does.
            const int most_frames = settings().window.vsync ? window_.refresh_rate() + 3 : 500;
            std::this_thread::sleep_until(
                began + Seconds{1.0 / (window_.is_minimised() ? 20 : most_frames)});
        }
    }

private:
    [[nodiscard]] const Settings& settings() const { return session_.game().settings(); }

    [[nodiscard]] bool in_room() const { return !session_.game().status().camera.empty(); }

    void answer_window_keys() {
        if (devices_.just_pressed(fullscreen_key_))
            window_.set_fullscreen(!window_.is_fullscreen());
        if (devices_.just_pressed(diagnostics_key_)) shows_diagnostics_ = !shows_diagnostics_;
        window_.capture_mouse(!session_.interface().wants_pointer() && !in_room());
        if (std::exchange(had_focus_, window_.has_focus()) && !had_focus_) lost_focus_ = true;
    }

    TickInput read_input(Vec2 mouse_turn) {
        const Interface& interface = session_.interface();
        const bool pointing = interface.wants_pointer();
        TickInput input = bindings_.read(devices_, settings().controls,
                                         pointing ? Vec2{} : mouse_turn, in_room());
        if (pointing && (mouse_turn != Vec2{} || input.holds(Action::Click))) {
            const Rect area = picture_area(window_.pixel_size(), settings().look.height,
                                           settings().window.scaling);
            input.pointer = (window_.pointer() - IVec2{area.x, area.y}) * interface_size /
                            IVec2{area.width, area.height};
        }
        if (std::exchange(lost_focus_, false) && !interface.is_paused()) input.hold(Action::Pause);
        return input;
    }

    void run_ticks(int count) {
        const Vec2 mouse_share = devices_.mouse_travel() / static_cast<float>(std::max(count, 1));
        for (int i = 0; i < count; ++i) {
            const TickInput input = read_input(mouse_share);
            devices_.settle();
            if (recorder_) recorder_->add(input);
            session_.tick(input);
        }
    }

    void draw(double elapsed) {
        session_.draw(clock_.fraction(), frame_, shows_diagnostics_ && in_room());
        diagnostics_.count_frame(elapsed);
        if (shows_diagnostics_)
            diagnostics_.draw(session_.game().status(), renderer_.last_counts(), frame_.quads);

        WindowSettings shown = settings().window;
        shown.width = window_.pixel_size().x;
        shown.height = window_.pixel_size().y;
        renderer_.draw(frame_, shown);
        window_.present();
    }

    Session session_;
    Window window_;
    Renderer renderer_{Window::find_gl_function};
    Devices devices_;
    Bindings bindings_;
    Control fullscreen_key_ = control_named("F11").value();
    Control diagnostics_key_ = control_named("F3").value();
    TickClock clock_;
    Frame frame_;
    Diagnostics diagnostics_;
    bool shows_diagnostics_ = false;
    bool had_focus_ = false;
    bool lost_focus_ = false;  // since the last tick
    std::optional<Recorder> recorder_;
    SoundFrame sound_;
    Mixer mixer_;
    Speaker speaker_{mix_rate, [this](std::span<float> stereo) { mixer_.mix(stereo); }};
};

}  // namespace

void play(const Content& content, const Start& start, const Path& record,
          const std::string& without_display) {
    LivePlay live{content, start, without_display};
    if (!record.empty()) live.record_to(record, start);
    live.run();
}

}  // namespace murk
