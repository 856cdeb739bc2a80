// murk strings. A table is only ever added to, so its translations and comments stay as they are.
#include <algorithm>
#include <set>

#include "asset/language.hpp"
#include "bake/words/string_tables.hpp"
#include "cli/commands.hpp"
#include "cli/strings/texts.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "import/folder/game_folder.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

constexpr std::string_view table_heading =
    "# \"Text as written\" = \"translation\". An empty translation shows the text as written.\n"
    "# Copy whatever is in braces, such as {1} or {use}, as it is.\n";

std::string fault_in_language(const std::string& name) {
    const auto is_allowed = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '_';
    };
    return !name.empty() && std::ranges::all_of(name, is_allowed)
               ? ""
               : "use letters, digits and dashes, such as de or pt-BR";
}

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const char32_t letter = take_character(text);
        if (letter == '\n') {
            quoted += "\\n";
        } else if (letter < ' ' || letter == 0x7f) {
            quoted += format_text("\\u{:04x}", static_cast<unsigned>(letter));
        } else {
            if (letter == '"' || letter == '\\') quoted += '\\';
            append_character(quoted, letter);
        }
    }
    return quoted + '"';
}

/// A line for each text that is not in `listed`, which gains them.
std::string missing_lines(const std::vector<TextGroup>& groups, std::set<std::string>& listed) {
    std::string lines;
    for (const auto& [origin, texts] : groups) {
        std::string heading = format_text("\n# {}\n", origin);
        for (const std::string& text : texts) {
            // A script can spell bytes that are not text, which a table cannot hold.
            const bool is_text = toml_string(text).find("\ufffd") == std::string::npos;
            if (trim(text).empty() || !is_text || !listed.insert(text).second) continue;
            lines += std::exchange(heading, {}) + toml_string(text) + " = \"\"\n";
        }
    }
    return lines;
}

void update_table(const Path& file, const std::vector<TextGroup>& groups) {
    Problems problems;
    std::set<std::string> listed;
    std::size_t translated = 0;
    for (const Translation& entry : read_translations(file, problems)) {
        listed.insert(entry.text);
        translated += trim(entry.translated).empty() ? 0 : 1;
    }
    report(problems);

    const std::size_t before = listed.size();
    std::string table = read_text_file(file);
    if (!table.empty() && !table.ends_with('\n')) table += '\n';
    table += missing_lines(groups, listed);
    if (listed.size() > before) write_file(file, bytes_of(table));
    log_line(format_text("{}: {} added, {} to translate, {} in all", file.string(),
                         listed.size() - before, listed.size() - translated, listed.size()));
}

}  // namespace

Command define_strings(CLI::App& app) {
    struct Options {
        Path path;
        std::string language;
    };
    const auto options = std::make_shared<Options>();
    app.description("List a game's texts for a translator, keeping those already translated");
    app.footer("Example: murk strings my_game --language de");
    app.add_option("PATH", options->path, "A game folder")->type_name("")->required();
    app.add_option("--language", options->language, "Writes or updates strings/NAME.toml")
        ->type_name("NAME")
        ->check(fault_in_language)
        ->required();

    return [options] {
        const std::optional<Path> folder = game_folder_of(options->path);
        if (!folder || !find_companion(*folder, "game.toml")) {
            throw ContentError{{options->path.string()},
                               "only a folder with a game.toml can be translated"};
        }
        const Path file = string_files(*folder)
                              .try_emplace(options->language,
                                           strings_folder(*folder) / (options->language + ".toml"))
                              .first->second;
        refuse_links(*folder, file);
        // A game that asks for a language has an error until its table exists.
        if (!path_exists(file)) write_file(file, bytes_of(table_heading));
        Problems problems;
        std::vector<TextGroup> groups =
            gather_texts(load_game({.path = *folder, .light = false}, {}), problems);
        groups.insert(groups.begin(), {"What the language is called by those who speak it",
                                       {std::string{language_name_key}}});
        report(problems);
        update_table(file, groups);
        return Fine;
    };
}

}  // namespace murk
