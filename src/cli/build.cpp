#include <set>

#include "cli/commands.hpp"
#include "cli/release/game_id.hpp"
#include "cli/release/outside_files.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

Bytes read_player() {
    const Path player = own_program().replace_filename("murk-player");
    if (!std::filesystem::exists(player)) {
        throw ContentError{{player.string()},
                           "missing; games are built from it, so keep it beside murk"};
    }
    return read_file(player);
}

std::string escaped_for_make(const Path& path) {
    std::string escaped;
    for (const char c : std::filesystem::absolute(path).lexically_normal().string()) {
        if (c == ' ' || c == '#') escaped += '\\';
        if (c == '$') escaped += '$';
        escaped += c;
    }
    return escaped;
}

std::string dependency_rule(const Path& output, const std::vector<Path>& inputs) {
    std::string rule = escaped_for_make(output) + ":";
    for (const Path& input : std::set<Path>{inputs.begin(), inputs.end()})
        rule += " \\\n  " + escaped_for_make(input);
    return rule + '\n';
}

}  // namespace

Command define_build(CLI::App& app) {
    struct Options {
        Path path;
        Path output;
        Path depfile;
        std::vector<Path> allowed;
        std::string id;
    };
    const auto options = std::make_shared<Options>();
    app.description("Make one executable that needs no other file");
    app.footer("Example: murk build my-game -o my-game.x86_64");
    add_path_argument(app, options->path);
    app.add_option("-o,--output", options->output, "The executable to write")
        ->type_name("EXE")
        ->required();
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
        Bytes player = read_player();
        Problems problems;
        const BakeRequest request{.path = options->path,
                                  .defaults = {{"keys.noclip", ""}, {"id", options->id}}};
        const BakedGame baked =
            bake_and_check(request, {options->output, options->depfile}, problems);
        check_whole_game(options->path, baked, problems);
        check_game_id(options->path, baked, options->id, problems);
        check_outside_files(options->path, baked.used_files, options->allowed, problems);
        report(problems);

        const Bytes game = attach_pack(std::move(player), write_pack(baked.entries));
        if (!options->depfile.empty())
            write_file(options->depfile, bytes_of(dependency_rule(options->output, baked.inputs)));
        write_file(options->output, game, OutputFile::Mode::Program);
        log_line(format_text("built {} ({:.1f} MB)", options->output.string(),
                             static_cast<double>(game.size()) / 1e6));
        return Fine;
    };
}

}  // namespace murk
