#include "cli/murk.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/commands.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

/// An id names a folder by its very bytes.
std::string normalised_option(const std::string& typed) {
    return typed.starts_with("id=") ? typed : normalised(typed);
}

/// A name may be copied from that of a file, as the Blender add-on does.
void normalise_name_options(CLI::App& command) {
    for (const char* name : {"--level", "--camera", "--clip", "--language", "--set"}) {
        if (CLI::Option* option = command.get_option_no_throw(name))
            option->transform(normalised_option);
    }
}

/// On Windows, Murk is unzipped anywhere and is seldom on PATH. The Blender add-on reads this file.
void note_own_place() {
    const Path cache = user_cache_folder();
    if (cache.empty()) return;
    const Path note = cache / "program.txt";
    const std::string place = own_program().string();
    Problems{}.attempt([&] {
        if (!path_exists(note) || read_text_file(note) != place) write_file(note, bytes_of(place));
    });
}

}  // namespace

void add_path_argument(CLI::App& app, Path& path) {
    app.add_option("PATH", path,
                   "A game folder, or one .glb, .gltf, .blend, .fbx, .obj, .room, .md2 or .ma file")
        ->type_name("")
        ->required();
}

int run_murk(int argc, const char* const* argv) {
    if (on_windows) note_own_place();
    CLI::App app{"Murk turns Blender files into a PlayStation-style game in one executable.",
                 "murk"};
    app.set_version_flag("--version", "murk " MURK_VERSION);
    app.require_subcommand(0, 1);
    app.footer(
        "Exit status: 0 fine, 1 bad content or a failed check, 2 bad usage.\n"
        "'murk COMMAND --help' lists a command's options.");

    std::map<std::string, Command> commands;
    std::vector<std::string> names;
    const std::pair<std::string, Command (*)(CLI::App&)> definitions[] = {
        {"new", define_new},     {"run", define_run},       {"build", define_build},
        {"check", define_check}, {"shot", define_shot},     {"replay", define_replay},
        {"probe", define_probe}, {"import", define_import}, {"strings", define_strings}};
    for (const auto& [name, define] : definitions) {
        CLI::App& command = *app.add_subcommand(name);
        commands[name] = define(command);
        normalise_name_options(command);
        names.emplace_back(name);
    }

    // The build runs this one. It is no part of the manual.
    commands["describe"] = define_describe(*app.add_subcommand("describe")->group(""));

    if (argc > 1 && argv[1][0] != '-' && !commands.contains(argv[1])) {
        log_problem({.message = format_text("'{}' is not a command; {}", argv[1],
                                            suggest(argv[1], names))});
        return BadUsage;
    }
    if (const auto status = parse_command_line(app, argc, argv)) return *status;
    if (app.get_subcommands().empty()) {
        log_line(app.help());
        return BadUsage;
    }
    return run_guarded(commands.at(app.get_subcommands().front()->get_name()));
}

}  // namespace murk
