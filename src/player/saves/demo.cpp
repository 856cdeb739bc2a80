#include "player/saves/demo.hpp"

#include "core/format.hpp"

namespace murk {

namespace {

Recording read_demo(const Content& content, const std::string& name) {
    const std::string file = format_text("replays/{}.replay", name);
    if (!content.pack().has("replays/" + name))
        throw ContentError{{file}, "this game was built without it; check 'demo' in game.toml"};
    Problems problems;
    Recording recording = parse_recording(text_of(content.pack().read("replays/" + name)), file,
                                          problems, content.info().actions);
    if (problems.has_errors())
        throw ContentError{problems.all().front().place, problems.all().front().message};
    // The picture, the sound and the window stay as the player has them.
    for (InputRun& run : recording) std::erase_if(run.options, is_presentation_option);
    return recording;
}

}  // namespace

Demo::Demo(const Content& content, const std::string& name, const Preferences& players)
    : preferences(players.for_demo()), playback(read_demo(content, name), preferences) {}

bool interrupts_demo(const Input& input) {
    constexpr float leant = 0.5f;
    return (input.now.actions & ~input.before.actions) != 0 || glm::length(input.now.move) > leant;
}

}  // namespace murk
