#include "cli/cache/disk_store.hpp"
#include "cli/commands.hpp"
#include "cli/release/game_id.hpp"
#include "cli/reload/live_reloader.hpp"
#include "cli/web/serve.hpp"
#include "player/play.hpp"

namespace murk {

Command define_run(CLI::App& app) {
    struct Options {
        Path path;
        Start start;
        Path record;
        std::string target;
        std::optional<int> port;
    };
    const auto options = std::make_shared<Options>();
    app.description("Play a game or a level in a window or a browser");
    app.footer(
        "WASD moves and the mouse looks. Shift runs, Space jumps, E uses and Escape pauses.\n"
        "F3 shows diagnostics, F4 flies through walls and F11 fills the screen.\n"
        "Saving any of the game's files reloads it. F5 begins a new game where you stand.\n\n"
        "Example: murk run level.glb --set look.composite=ntsc");
    add_path_argument(app, options->path);
    add_start_options(app, options->start);
    add_record_option(app, options->record);
    CLI::Option* target =
        app.add_option("--target", options->target, "Serve it to a browser on this machine")
            ->type_name("web")
            ->check(CLI::IsMember({"web"}).description(""))
            ->excludes("--record");
    app.add_option("--port", options->port, "The port to serve on; 0 is any that is free")
        ->type_name("N")
        ->check(CLI::Range(0, 65535).description(""))
        ->needs(target);

    return [options] {
        DiskStore disk;
        const BakeRequest request{.path = options->path,
                                  .overrides = options->start.overrides,
                                  .store = &disk,
                                  .defaults = {{"id", local_game_id(options->path)}}};
        if (!options->target.empty()) {
            serve_game(request, options->start, options->port);
            return Fine;
        }
        Rebaker rebaker{request};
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
