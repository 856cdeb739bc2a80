#include "player/replay.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "platform/files.hpp"
#include "platform/progress_bar.hpp"
#include "player/offscreen_renderer.hpp"
#include "player/outcome.hpp"
#include "player/playback.hpp"
#include "player/png.hpp"
#include "player/saves/save_folder.hpp"
#include "player/session.hpp"
#include "player/video.hpp"

namespace murk {
namespace {

/// Saves the pictures and the video that were asked for.
class Filming {
public:
    Filming(const ReplayOptions& options, const WindowSettings& window)
        : renderer_(window.renderer),
          shots_(options.shots),
          shot_ticks_(options.every > 0 ? options.every : ticks_a_second),
          video_ticks_(options.every > 0 && options.shots.empty() ? options.every : 2) {
        if (!options.video.empty())
            video_.emplace(options.video, IVec2{window.width, window.height}, video_ticks_);
    }

    void after_tick(std::uint64_t tick, Session& session, const WindowSettings& window) {
        const bool shot_due = !shots_.empty() && tick % shot_ticks_ == 0;
        const bool video_due = video_ && (tick - 1) % video_ticks_ == 0;
        if (!shot_due && !video_due) return;
        session.draw(1, frame_);
        const Picture picture = renderer_.capture(frame_, Stage::Screen, window);
        if (shot_due) write_png(shots_ / format_text("{:06}.png", tick), picture);
        if (video_due) video_->add(picture);
    }

    void finish() {
        if (video_) video_->finish();
    }

private:
    OffscreenRenderer renderer_;
    Frame frame_;
    Path shots_;
    int shot_ticks_;
    int video_ticks_;
    std::optional<Video> video_;
};

}  // namespace

Recording read_recording(const Path& path, OwnActions own) {
    Problems problems;
    Recording recording = parse_recording(read_text_file(path), path.string(), problems, own);
    report(problems);
    return recording;
}

bool replay(const Content& content, const Start& start, const Recording& recording,
            const ReplayOptions& options) {
    for (const Path& output : {options.trace, options.video}) {
        std::error_code missing;
        if (!std::filesystem::equivalent(output, options.inputs, missing)) continue;
        throw ContentError{{output.string()}, "this is the recording, so write to somewhere else"};
    }
    SaveSlots saves =
        options.saves.empty() ? saves_of_recording(options.inputs) : saves_in(options.saves);
    Preferences preferences;
    InputPlayback playback{recording, preferences};
    Session session{content, start, {&saves, &preferences}};
    const WindowSettings window = session.game().settings().window;
    std::optional<OutputFile> trace;
    if (!options.trace.empty()) trace.emplace(options.trace);
    std::optional<Filming> filming;
    if (!options.shots.empty() || !options.video.empty()) filming.emplace(options, window);

    std::optional<ProgressBar> progress{std::in_place};
    progress->begin(options.inputs.string() + (filming ? ": filming" : ": playing"));
    while (const std::optional<TickInput> input = playback.next(session.interface())) {
        session.tick(*input);
        const std::uint64_t tick = playback.ticks();
        if (trace) trace->write(bytes_of(trace_line(tick, session)));
        if (filming && options.films(tick)) filming->after_tick(tick, session, window);
        progress->show(playback.fraction_played());
    }
    if (filming) filming->finish();
    if (trace) trace->commit();
    progress.reset();

    const Status end = session.game().status();
    log_line(format_text("played {} ticks, ending in {} at {:.2f},{:.2f},{:.2f}", playback.ticks(),
                         end.level, end.position.x, end.position.y, end.position.z));
    return !session.met_error();
}

}  // namespace murk
