// Murk's own definitions: the command line as a man page and completions, and the markup as JSON.
#include <nlohmann/json.hpp>

#include "bake/markup/vocabulary.hpp"
#include "bake/material/material_baker.hpp"
#include "cli/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace murk {

namespace {

// These are in the order of KeyType and of Refers.
constexpr std::array key_type_names{"flag", "number", "whole_number", "pair",
                                    "text", "choice", "colour"};
constexpr std::array refers_names{"",       "words",  "model",  "clip",  "sound",   "picture",
                                  "font",   "script", "item",   "actor", "level",   "spawn",
                                  "marker", "camera", "object", "mesh",  "pattern", "effect"};
static_assert(key_type_names.size() == std::size_t(KeyType::Colour) + 1 &&
              refers_names.size() == std::size_t(Refers::Effect) + 1);

nlohmann::ordered_json keys_json(const Schema& keys) {
    auto list = nlohmann::ordered_json::array();
    for (const KeySpec& key : keys) {
        list.push_back({{"name", key.name},
                        {"type", key_type_names.at(std::size_t(key.type))},
                        {"low", key.low},
                        {"high", key.high},
                        {"choices", key.choices},
                        {"refers", refers_names.at(std::size_t(key.refers))},
                        {"many", key.many},
                        {"unit", key.unit},
                        {"help", key.help}});
        if (key.default_value)
            std::visit([&](const auto& value) { list.back()["default"] = value; },
                       *key.default_value);
    }
    return list;
}

/// Every key and built-in kind of a level's markup, from which the Blender add-on makes its panels.
std::string markup_json() {
    nlohmann::ordered_json markup{{"object", keys_json(object_keys())},
                                  {"material", keys_json(material_keys())},
                                  {"light", keys_json(light_keys())},
                                  {"camera", keys_json(camera_keys())}};
    for (const EntityKind& kind : built_in_kinds()) {
        markup["kinds"].push_back(
            {{"name", kind.name}, {"help", kind.help}, {"keys", keys_json(kind.keys)}});
    }
    return markup.dump() + '\n';
}

std::vector<const CLI::App*> listed_commands(const CLI::App& app) {
    return app.get_subcommands(
        [](const CLI::App* command) { return !command->get_group().empty(); });
}

std::vector<const CLI::Option*> own_options(const CLI::App& command) {
    return command.get_options(
        [&](const CLI::Option* option) { return option != command.get_help_ptr(); });
}

std::vector<std::string> flags_of(const CLI::Option& option) {
    std::vector<std::string> flags;
    for (const std::string& name : option.get_snames()) flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) flags.push_back("--" + name);
    return flags;
}

std::string joined_with(const std::vector<std::string>& pieces, std::string_view between) {
    std::string whole;
    for (const std::string& piece : pieces)
        whole.append(whole.empty() ? "" : between).append(piece);
    return whole;
}

/// The words that its value is one of, if it is written as `a|b`, or as `KEY=VALUE`.
std::string values_of(const CLI::Option& option) {
    const std::string form = option.get_type_name();
    if (form == "KEY=VALUE") return joined_with(key_names(setting_keys()), "= ") + "=";
    std::string words = form.substr(0, form.find(':'));
    std::ranges::replace(words, '|', ' ');
    return words.find(' ') == std::string::npos ? "" : words;
}

std::string roff(std::string_view text) {
    const std::string escaped = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
    // With \& before it, a line may begin with a dot or a quote.
    return "\\&" + replace_all(escaped, "\n", "\n.br\n\\&");
}

std::string fish_quoted(std::string_view text) {
    return "'" + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + "'";
}

std::string man_page(const CLI::App& app) {
    std::string page = format_text(
        ".TH MURK 1 \"\" \"{}\"\n.SH NAME\nmurk \\- make a PlayStation\\-style game\n"
        ".SH SYNOPSIS\n.B murk\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n{}\n.PP\n{}\n.SH "
        "COMMANDS\n",
        app.version(), roff(app.get_description()), roff(app.get_footer()));
    for (const CLI::App* command : listed_commands(app)) {
        page += format_text(".SS murk {}\n{}.\n", command->get_name(),
                            roff(command->get_description()));
        for (const CLI::Option* option : own_options(*command)) {
            const std::string name = option->get_positional()
                                         ? option->get_name()
                                         : joined_with(flags_of(*option), ", ");
            const std::string form = option->get_expected_min() > 0 ? option->get_type_name() : "";
            page +=
                format_text(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(name),
                            roff(form.substr(0, form.find(':'))), roff(option->get_description()));
        }
        page += format_text(".PP\n{}\n", roff(command->get_footer()));
    }
    return page +
           ".SH SEE ALSO\nThe manual is in\n.I share/doc/murk\nof wherever Murk is installed.\n";
}

/// zsh can load it too.
std::string bash_completion(const CLI::App& app) {
    std::vector<std::string> names;
    std::string values, flags;
    for (const CLI::App* command : listed_commands(app)) {
        const std::string& name = names.emplace_back(command->get_name());
        std::string all = "--help";
        for (const CLI::Option* option : own_options(*command)) {
            for (const std::string& flag : flags_of(*option)) {
                all += " " + flag;
                if (const std::string words = values_of(*option); !words.empty())
                    values += format_text("        '{} {} '*) words='{}' ;;\n", name, flag, words);
            }
        }
        flags += format_text("        '{} '*' -'*) words='{}' ;;\n", name, all);
    }
    return format_text(R"bash(_murk() {{
    local words='' typed=${{COMP_WORDS[COMP_CWORD]}}
    case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}} $typed" in
{}{}    esac
    ((COMP_CWORD > 1)) || words='{} --help --version'
    # shellcheck disable=SC2207
    COMPREPLY=($(compgen -W "$words" -- "$typed"))
    [[ ${{COMPREPLY[0]}} != *= ]] || compopt -o nospace 2>/dev/null
}}
complete -o default -F _murk murk
)bash",
                       values, flags, joined_with(names, " "));
}

std::string fish_completion(const CLI::App& app) {
    std::string script;
    for (const CLI::App* command : listed_commands(app)) {
        script += format_text("complete -c murk -n __fish_use_subcommand -f -a {} -d {}\n",
                              command->get_name(), fish_quoted(command->get_description()));
        for (const CLI::Option* option : own_options(*command)) {
            if (option->get_lnames().empty()) continue;
            const std::string words = values_of(*option);
            script +=
                format_text("complete -c murk -n '__fish_seen_subcommand_from {}' -l {}{} -d {}\n",
                            command->get_name(), option->get_lnames().front(),
                            !words.empty()                   ? " -x -a " + fish_quoted(words)
                            : option->get_expected_min() > 0 ? " -r"
                                                             : "",
                            fish_quoted(option->get_description()));
        }
    }
    return script;
}

}  // namespace

Command define_describe(CLI::App& app) {
    struct Options {
        std::string form;
        Path output;
    };
    const auto options = std::make_shared<Options>();
    app.add_option("FORM", options->form)
        ->check(CLI::IsMember({"man", "bash", "fish", "markup"}))
        ->required();
    app.add_option("-o,--output", options->output)->required();

    return [options, murk = app.get_parent()] {
        const auto describe = options->form == "man"    ? man_page
                              : options->form == "bash" ? bash_completion
                                                        : fish_completion;
        write_file(options->output,
                   bytes_of(options->form == "markup" ? markup_json() : describe(*murk)));
        return Fine;
    };
}

}  // namespace murk
