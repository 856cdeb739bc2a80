#include <cctype>

#include "cli/commands.hpp"
#include "cli/install/data_folder.hpp"
#include "cli/new/new_files.hpp"
#include "cli/release/game_id.hpp"
#include "cli/shell_word.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

struct NewGame {
    std::string name;  // its folder's
    std::string title;
    Path level;  // the .blend file, within the folder
    NewFiles files;
};

constexpr std::string_view language_server_settings = R"({
  "runtime.version": "Lua 5.4",
  "runtime.path": ["scripts/?.lua"],
  "runtime.builtin": {
    "coroutine": "disable",
    "debug": "disable",
    "io": "disable",
    "os": "disable"
  },
  "workspace.library": ["annotations"]
}
)";

void add_tree(NewFiles& files, const Path& source, const Path& under) {
    if (!is_folder(source)) throw ContentError{{source.string()}, "missing; install Murk again"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source}) {
        const bool backup = extension_of(entry.path()) == ".blend1";
        if (entry.is_regular_file() && !backup)
            files[under / entry.path().lexically_relative(source)] =
                text_of(read_file(entry.path()));
    }
}

/// Returns the folder's own name, even if it is given as `.` or `my-game/`.
std::string own_name_of(const Path& folder) {
    const Path whole = std::filesystem::absolute(folder).lexically_normal();
    std::string name = (whole.has_filename() ? whole : whole.parent_path()).filename().string();
    std::ranges::replace_if(
        name, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
    return trim(name).empty() ? "game" : name;
}

/// `dry-well` is "Dry Well". A name with spaces or capitals is already as its maker wants it.
std::string title_from(const std::string& name) {
    if (name != lower_case(name) || name.find(' ') != std::string::npos) return name;
    std::string title;
    for (const char c : name) {
        const bool first = title.empty() || title.back() == ' ';
        const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
        title += c == '-' || c == '_' ? ' ' : first ? capital : c;
    }
    return trim(title).empty() ? name : std::string{trim(title)};
}

/// Replaces the quoted value on the line that begins `key = `, and keeps the comments.
void set_text_value(std::string& toml, const std::string& key, const std::string& value,
                    const Path& file) {
    const std::string lead = "\n" + key + " = ";
    const std::size_t line = toml.find(lead + '"');
    const std::size_t start = line + lead.size();
    const std::size_t end = line == std::string::npos ? line : toml.find('"', start + 1);
    if (end == std::string::npos)
        throw ContentError{{file.string()}, format_text("has no {}; install Murk again", key)};
    toml.replace(start, end + 1 - start, json_string(value));
}

/// Copies the template `kind` of the data folder `data`, named after `folder` and set up for a Lua
/// editor.
NewGame plan_new_game(const Path& folder, const Path& data, const std::string& kind) {
    NewGame game{.name = own_name_of(folder)};
    game.title = title_from(game.name);

    const Path source = data / "templates" / kind;
    add_tree(game.files, source, "");
    add_tree(game.files, data / "lua", "annotations");
    game.files[".luarc.json"] = language_server_settings;

    std::string settings = read_text_file(source / "game.toml");
    set_text_value(settings, "title", game.title, source / "game.toml");
    set_text_value(settings, "id", new_game_id(game.name), source / "game.toml");
    game.files["game.toml"] = settings;

    for (const auto& [name, contents] : game.files) {
        if (extension_of(name) == ".blend") game.level = name;
    }
    return game;
}

/// The horror template has no page in the manual, since its README is its guide.
std::string tutorial_for(const Path& folder, const std::string& kind) {
    if (kind == "horror") return (folder / "README.md").string();
    const Path manual = data_folder().parent_path() / "doc" / "murk" / "docs";
    const Path tutorial = format_text("tutorial-{}.md", kind);
    return path_exists(manual / tutorial) ? (manual / tutorial).string()
                                          : ("docs" / tutorial).string() + " in Murk's source";
}

void print_next_steps(const Path& folder, const NewGame& game, const std::string& kind) {
    const std::string name = shell_path(folder);
    log_line(format_text(
        "made \"{}\" in {}\n\n"
        "Play it:   murk run {}\n"
        "Edit it:   blender {}\n"
        "Share it:  murk build {} -o {}\n\n"
        "The tutorial is {}",
        game.title, folder.string(), name, shell_path(folder / game.level), name,
        shell_path(game.name + (on_windows ? ".exe" : ".x86_64")), tutorial_for(folder, kind)));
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
    app.add_option("--template", options->kind, "Which game to start from (default first-person)")
        ->type_name("first-person|fixed-camera|horror")
        ->check(CLI::IsMember({"first-person", "fixed-camera", "horror"}).description(""));

    return [options] {
        const NewGame game = plan_new_game(options->folder, data_folder(), options->kind);
        write_new_files(options->folder, game.files);
        print_next_steps(options->folder, game, options->kind);
        return Fine;
    };
}

}  // namespace murk
