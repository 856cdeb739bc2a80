#include "cli/commands.hpp"
#include "cli/install/data_folder.hpp"
#include "cli/new/new_game.hpp"
#include "cli/shell_word.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

void print_next_steps(const Path& folder, const NewGame& game, const std::string& kind) {
    const std::string name = shell_path(folder);
    const Path manual = data_folder().parent_path() / "doc" / "murk" / "docs";
    const Path tutorial = format_text("tutorial-{}.md", kind);
    std::error_code missing;
    log_line(
        format_text("made \"{}\" in {}\n\n"
                    "Play it:   murk run {}\n"
                    "Edit it:   blender {}\n"
                    "Share it:  murk build {} -o {}\n\n"
                    "The tutorial is {}",
                    game.title, folder.string(), name, shell_path(folder / game.level), name,
                    shell_path(game.name + (on_windows ? ".exe" : ".x86_64")),
                    std::filesystem::exists(manual / tutorial, missing)
                        ? (manual / tutorial).string()
                        : ("docs" / tutorial).string() + " in Murk's source"));
}

}  // namespace

Command define_new(CLI::App& app) {
    struct Options {
        Path folder;
        std::string kind = "first-person";
    };
    const auto options = std::make_shared<Options>();
    app.description("Start a small game that is ready to play and to change");
    app.footer("Example: murk new my-game --template fixed-camera");
    app.add_option("DIR", options->folder, "The game's folder. Nothing in it is overwritten")
        ->type_name("")
        ->check([](const std::string& typed) { return typed.empty() ? "name a folder" : ""; })
        ->required();
    app.add_option("--template", options->kind, "How the game is seen (default first-person)")
        ->type_name("first-person|fixed-camera")
        ->check(CLI::IsMember({"first-person", "fixed-camera"}).description(""));

    return [options] {
        const NewGame game = plan_new_game(options->folder, data_folder(), options->kind);
        write_new_files(options->folder, game.files);
        print_next_steps(options->folder, game, options->kind);
        return Fine;
    };
}

}  // namespace murk
