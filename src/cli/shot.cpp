#include "cli/commands.hpp"
#include "cli/shot_frame.hpp"
#include "import/image/image.hpp"
#include "player/offscreen_renderer.hpp"
#include "player/png.hpp"

namespace murk {

Command define_shot(CLI::App& app) {
    struct Options {
        Path path;
        Path output;
        Start start;
        ShotView view;
        std::string stage = "screen";
    };
    const auto options = std::make_shared<Options>();
    ShotView& view = options->view;
    app.description("Draw one picture, with no window");
    app.footer(
        "With no view given, it is the player's; a bare file with no spawn is framed whole.\n\n"
        "Example: murk shot level.glb -o view.png --eye=-3,1.7,2 --look=90,-10");
    add_path_argument(app, options->path);
    app.add_option("-o,--output", options->output, "The picture to write")
        ->type_name("OUT.png")
        ->check([](const std::string& name) {
            const std::string extension = extension_of(name);
            const bool misleads =
                extension != ".png" && std::ranges::count(image_extensions, extension) > 0;
            return misleads ? "pictures are PNG, so name a .png file" : "";
        })
        ->required();
    CLI::Option* eye = add_numbers_option(app, "--eye", "X,Y,Z", "Look from here (metres, +Y up)",
                                          [&](Vec3 place) { view.eye = place; });
    CLI::Option* look =
        add_numbers_option(app, "--look", "YAW,PITCH",
                           "Look this way (degrees): 0,0 is along -Z; positive is left and up",
                           [&](Vec3 angles) { view.look = Vec2{angles}; });
    add_number_option(app, "--fov", "DEG", "Vertical field of view (60)", {1, 179},
                      [&](float degrees) { view.fov = degrees; });
    app.add_option("--camera", view.camera, "Look through this camera of the level")
        ->type_name("NAME")
        ->excludes(eye)
        ->excludes(look);
    app.add_option("--clip", view.clip, "Pose a bare model with this clip")->type_name("NAME");
    add_number_option(app, "--time", "SECONDS", "The moment in the clip, or in the level, to show",
                      {0, 3600}, [&](float seconds) { view.seconds = seconds; });
    app.add_option("--stage", options->stage,
                   "scene: before the TV; composite: after its signal pass; screen (default): as "
                   "in the window")
        ->type_name("STAGE")
        ->check(CLI::IsMember({"scene", "composite", "screen"}).description(""));
    add_start_options(app, options->start);

    return [options] {
        const Start& start = options->start;
        const Content content =
            load_game({options->path, start.overrides, start.level}, {options->output});
        const ShotFrame shot{content, start, options->view, options->path};

        OffscreenRenderer renderer{shot.window().renderer};
        const Stage stage = options->stage == "scene"       ? Stage::Scene
                            : options->stage == "composite" ? Stage::Composite
                                                            : Stage::Screen;
        write_png(options->output, renderer.capture(shot.frame(), stage, shot.window()));
        return Fine;
    };
}

}  // namespace murk
