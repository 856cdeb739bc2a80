#include "player/saves/demo.hpp"

#include "core/format.hpp"

namespace murk {

Demo::Demo(const Content& content, const std::string& name, const Preferences& players)
    : preferences_(players.for_demo()) {
    const std::string file = format_text("replays/{}.replay", name);
    if (!content.pack().has("replays/" + name))
        throw ContentError{{file}, "this game was built without it; check 'demo' in game.toml"};
    Problems problems;
    recording_ = parse_recording(text_of(content.pack().read("replays/" + name)), file, problems,
                                 content.info().actions);
    if (problems.has_errors())
        throw ContentError{problems.all().front().place, problems.all().front().message};
    // The picture, the sound and the window stay as the player has them.
    for (InputRun& run : recording_) {
        std::erase_if(run.options, [](const Assignment& option) {
            const std::string& key = option.key;
            return key.starts_with("look.") || key.starts_with("sound.") ||
                   key.starts_with("window.");
        });
    }
    prefer_as_recorded(preferences_, recording_);
}

std::optional<TickInput> Demo::next_input(Interface& interface) {
    for (; run_ < recording_.size(); ++run_, ticks_ = 0) {
        const InputRun& run = recording_[run_];
        if (ticks_ == 0) {
            for (const Assignment& option : run.options) interface.prefer(option);
        }
        if (ticks_++ < run.ticks) return run.input;
    }
    return std::nullopt;
}

void prefer_as_recorded(Preferences& preferences, const Recording& recording) {
    if (recording.empty()) return;
    for (const Assignment& option : recording.front().options) preferences.set(option);
}

bool interrupts_demo(const Input& input) {
    constexpr float leant = 0.5f;
    return (input.now.actions & ~input.before.actions) != 0 || glm::length(input.now.move) > leant;
}

}  // namespace murk
