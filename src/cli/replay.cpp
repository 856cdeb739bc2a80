#include "cli/commands.hpp"

namespace murk {

Command define_replay(CLI::App& app) {
    struct Options {
        Path path;
        Start start;
        ReplayOptions replay;
    };
    const auto options = std::make_shared<Options>();
    app.description("Play recorded inputs exactly, with no window");
    app.footer(
        "INPUTS has a line for each stretch: a number of ticks, then what is held, such as\n"
        "'90 forward run' or '30 left look=1.5,0'. 'murk run --record' writes this form.\n\n"
        "Example: murk replay level.glb walk.replay --trace walk.jsonl");
    add_path_argument(app, options->path);
    CLI::Option* inputs = app.add_option("INPUTS", options->replay.inputs, "The recording")
                              ->type_name("")
                              ->required();
    add_replay_options(app, options->replay, inputs);
    add_start_options(app, options->start);

    return [options] {
        // Lit even with no pictures: lighting decides the chunks, which the game's state refers to.
        const Content content =
            load_game({.path = options->path, .overrides = options->start.overrides},
                      {options->replay.trace, options->replay.video});
        const Recording recording = read_recording(options->replay.inputs, content.info().actions);
        return replay(content, options->start, recording, options->replay) ? Fine : BadContent;
    };
}

}  // namespace murk
