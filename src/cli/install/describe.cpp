// Murk's own definitions: the command line as a man page and completions, and the markup as JSON.
#include "cli/commands.hpp"
#include "cli/install/markup_json.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace murk {

namespace {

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
