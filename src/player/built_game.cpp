#include "player/built_game.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "asset/keymap.hpp"
#include "core/embedded.hpp"
#include "platform/files.hpp"
#include "player/options.hpp"
#include "player/outcome.hpp"
#include "player/play.hpp"

namespace murk {
namespace {

void refuse_added_noclip(std::vector<Assignment> settings,
                         const std::vector<Assignment>& overrides) {
    if (allows_noclip(settings)) return;
    settings.insert(settings.end(), overrides.begin(), overrides.end());
    if (allows_noclip(settings))
        throw ContentError{{}, "this game was built without noclip, so --set cannot bind it"};
}

Content own_content() {
    std::optional<Pack> pack = Pack::attached_to(own_program());
    if (pack) return Content{std::move(*pack)};
    throw ContentError{{own_program().string()},
                       "this program holds no game, or was cut short; download it again, or "
                       "make one with 'murk build PATH -o EXE'"};
}

}  // namespace

int run_built_game(int argc, const char* const* argv) {
    Start start;
    Path record;
    ReplayOptions replaying;
    CLI::App app{"A game made with Murk. With no options, it plays in a window."};
    add_start_options(app, start);
    add_record_option(app, record);
    CLI::Option* inputs =
        app.add_option("--replay", replaying.inputs, "Play a recording with no window");
    add_replay_options(app, replaying, inputs->type_name("INPUTS")->excludes("--record"));
    bool licences = false;
    app.add_flag("--licences,--licenses", licences, "Print the engine's licence notices");
    if (const auto status = parse_command_line(app, argc, argv)) return *status;
    if (licences) {
        for (const auto& [name, text] : licence_files())
            std::fwrite(text.data(), 1, text.size(), stdout);
        return Fine;
    }

    return run_guarded([&] {
        if (!replaying.inputs.empty()) {
            const Content content = own_content();
            const Recording recording = read_recording(replaying.inputs, content.info().actions);
            return replay(content, start, recording, replaying) ? Fine : BadContent;
        }
        try {
            const Content content = own_content();
            refuse_added_noclip(content.info().settings, start.overrides);
            play(content, start, record,
                 "--replay INPUTS --shots DIR plays a recording and saves pictures without one");
        } catch (const std::exception& failure) {
            show_fatal_error(own_program().stem().string(), failure.what());
            throw;
        }
        return Fine;
    });
}

}  // namespace murk
