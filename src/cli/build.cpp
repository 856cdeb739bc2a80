#include <set>

#include "cli/commands.hpp"
#include "cli/release/game_id.hpp"
#include "cli/release/outside_files.hpp"
#include "cli/release/players.hpp"
#include "cli/release/windows_resources.hpp"
#include "cli/web/site.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

std::string escaped_for_make(const Path& path) {
    const std::string name = std::filesystem::absolute(path).lexically_normal().generic_string();
    return replace_all(replace_all(replace_all(name, " ", "\\ "), "#", "\\#"), "$", "$$");
}

std::string dependency_rule(const Path& output, const std::vector<Path>& inputs) {
    std::string rule = escaped_for_make(output) + ":";
    for (const Path& input : std::set<Path>{inputs.begin(), inputs.end()})
        rule += " \\\n  " + escaped_for_make(input);
    return rule + '\n';
}

/// Writes the player with the game attached, and gives its size in bytes.
std::size_t write_program(Target target, Bytes player, const BakedGame& baked, const GameIcon& icon,
                          const Path& output) {
    if (target == Target::Windows) {
        const Settings settings = baked.info->settings_for("", {});
        player = with_windows_resources(
            std::move(player), {settings.title, settings.version, output.filename().string()},
            icon);
    }
    const Bytes game = attach_pack(std::move(player), write_pack(baked.entries));
    write_file(output, game, OutputFile::Mode::Program);
    return game.size();
}

}  // namespace

Command define_build(CLI::App& app) {
    struct Options {
        Path path;
        Path output;
        std::string target;
        Path depfile;
        std::vector<Path> allowed;
        std::string id;
    };
    const auto options = std::make_shared<Options>();
    app.description("Make a game for Linux, Windows or the browser");
    app.footer("Example: murk build my-game -o my-game.exe");
    add_path_argument(app, options->path);
    app.add_option("-o,--output", options->output,
                   "The executable, or for the web a folder, .zip or .html")
        ->type_name("OUT")
        ->required();
    app.add_option(
           "--target", options->target,
           "By default .exe is windows, .html and .zip are web, and the rest is this system")
        ->type_name("TARGET")
        ->check(CLI::IsMember(target_names));
    app.add_option("--allow",
                   "Let the game take files from this folder, outside its own; may be repeated")
        ->type_name("DIR")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->check([](const std::string& typed) { return typed.empty() ? "name a folder" : ""; })
        ->each([options](const std::string& folder) { options->allowed.emplace_back(folder); });
    app.add_option("--id", options->id, "Name the folder of saves, where no game.toml does")
        ->type_name("ID");
    app.add_option("--depfile", options->depfile,
                   "Also list what was read, as a rule for make or ninja")
        ->type_name("FILE");

    return [options] {
        const Target target = choose_target(options->target, options->output);
        // Windows runs no file of another name.
        if (target == Target::Windows && extension_of(options->output) != ".exe")
            options->output += ".exe";
        // Before the bake, which may be long, so that a missing player is reported at once.
        WebPlayerFiles web_player;
        Bytes player;
        if (target == Target::Web)
            web_player = read_web_player();
        else
            player = read_player_file(
                target, target == Target::Windows ? "murk-player.exe" : "murk-player");
        Problems problems;
        const BakeRequest request{.path = options->path,
                                  .defaults = {{"keys.noclip", ""}, {"id", options->id}}};
        BakedGame baked = bake_and_check(request, {options->output, options->depfile}, problems);
        const GameIcon icon{options->path};
        if (icon.file()) {
            baked.inputs.push_back(*icon.file());
            baked.used_files.push_back(*icon.file());
        }
        check_whole_game(options->path, baked, problems);
        check_game_id(options->path, baked, options->id, problems);
        check_outside_files(options->path, baked.used_files, options->allowed, problems);
        report(problems);

        if (!options->depfile.empty())
            write_file(options->depfile, bytes_of(dependency_rule(options->output, baked.inputs)));
        const std::size_t size =
            target == Target::Web
                ? write_web_game(web_player, std::move(baked.entries), icon, options->output)
                : write_program(target, std::move(player), baked, icon, options->output);
        log_line(format_text("built {} ({:.1f} MB)", options->output.string(),
                             static_cast<double>(size) / 1e6));
        return Fine;
    };
}

}  // namespace murk
