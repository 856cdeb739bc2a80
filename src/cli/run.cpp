#include "cli/cache/disk_store.hpp"
#include "cli/commands.hpp"
#include "cli/release/game_id.hpp"
#include "cli/reload/live_reloader.hpp"
#include "player/play.hpp"

namespace murk {

Command define_run(CLI::App& app) {
    struct Options {
        Path path;
        Start start;
        Path record;
    };
    const auto options = std::make_shared<Options>();
    app.description("Play a game or a level in a window");
    app.footer(
        "WASD moves and the mouse looks. Shift runs, Space jumps, E uses and Escape pauses.\n"
        "F3 shows diagnostics, F4 flies through walls and F11 fills the screen.\n"
        "Saving any of the game's files reloads it. F5 begins a new game where you stand.\n\n"
        "Example: murk run level.glb --set look.composite=ntsc");
    add_path_argument(app, options->path);
    add_start_options(app, options->start);
    add_record_option(app, options->record);

    return [options] {
        DiskStore disk;
        Rebaker rebaker{{.path = options->path,
                         .overrides = options->start.overrides,
                         .store = &disk,
                         .defaults = {{"id", local_game_id(options->path)}}}};
        const Ref<Content> content = rebaker.bake_first({options->record});
        warn_of_files_under_title(options->path,
                                  content->info().settings_for("", options->start.overrides));
        LiveReloader reloader{rebaker, {content, options->start, options->record.empty()}};
        play(*content, options->start, options->record,
             "'murk shot' draws a picture and 'murk replay' plays a recording without one",
             &reloader);
        return Fine;
    };
}

}  // namespace murk
