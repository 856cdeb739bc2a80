#include "player/playback.hpp"

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

std::string_view screen_name(const Interface& interface) {
    if (const Screen* screen = interface.screen()) return screen->name();
    return interface.dialogue().is_open() ? "dialogue" : "play";
}

}  // namespace

InputPlayback::InputPlayback(Recording recording, Preferences& preferences)
    : recording_(std::move(recording)) {
    if (recording_.empty()) return;
    for (const InputRun& run : recording_) length_ += run.ticks;
    for (const Assignment& option : recording_.front().options) preferences.set(option);
}

std::optional<TickInput> InputPlayback::next(Interface& interface) {
    for (; run_ < recording_.size(); ++run_, ticks_of_run_ = 0) {
        const InputRun& run = recording_[run_];
        if (ticks_of_run_ == 0) {
            for (const Assignment& option : run.options) interface.prefer(option);
        }
        if (ticks_of_run_++ == run.ticks) continue;
        ++ticks_;
        return run.input;
    }
    return std::nullopt;
}

std::string trace_line(std::uint64_t tick, const Session& session) {
    const Game& game = session.game();
    const Status status = game.status();
    return format_text(
        R"({{"tick":{},"level":{},"pos":[{},{},{}],"yaw":{},"grounded":{},"camera":{},)"
        R"("riding":{},"health":{},"ended":{},"screen":"{}","hash":"{:016x}"}})"
        "\n",
        tick, json_string(status.level), status.position.x, status.position.y, status.position.z,
        status.yaw, status.grounded, status.camera.empty() ? "null" : json_string(status.camera),
        status.riding, status.health, game.ended, screen_name(session.interface()),
        game.state_hash());
}

}  // namespace murk
