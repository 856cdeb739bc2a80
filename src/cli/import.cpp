#include "cli/commands.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "import/maya/maya.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

std::string fault_in_scale(const std::string& typed) {
    if (parse_number(typed).value_or(0) > 0) return "";
    return format_text("'{}' is not a number above 0, such as 0.01", typed);
}

void check_import_output(const Path& scene, const Path& output) {
    if (is_same_file(scene, output) || has_extension(output, {".ma", ".mb"})) {
        throw ContentError{{output.string()}, "this names a Maya scene; write to a .room file"};
    }
}

/// The lines of an earlier room that no import writes, and that were therefore added by hand.
std::string lines_to_keep(const Path& room) {
    if (!is_file(room)) return "";
    const std::string text = read_text_file(room);
    std::string kept;
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> words = split_words(line);
        const std::string keyword = words.empty() ? "" : lower_case(words.front());
        if (keyword == "light" || keyword == "entity" || keyword == "depth")
            kept.append(line).append("\n");
    }
    return kept.empty() ? "" : "\n// Added by hand. Importing again keeps these.\n" + kept;
}

}  // namespace

Command define_import(CLI::App& app) {
    struct Options {
        Path scene;
        Path output;
        std::string scale = "1";
    };
    const auto options = std::make_shared<Options>();
    app.description("Write a Maya scene's cameras, boxes, triggers, spawns and exits as a .room");
    app.footer("Example: murk import hall.ma -o hall.room --scale 0.01");
    app.add_option("SCENE", options->scene, "A Maya ASCII file (.ma)")->type_name("")->required();
    app.add_option("-o,--output", options->output, "The .room file to write")
        ->type_name("FILE")
        ->required();
    app.add_option("--scale", options->scale,
                   "Metres in one of Maya's units: 0.01 for a scene in centimetres (default 1)")
        ->type_name("METRES")
        ->check(fault_in_scale);

    return [options] {
        check_import_output(options->scene, options->output);
        Problems problems;
        std::string room;
        problems.attempt([&] {
            room = maya_to_room(options->scene, parse_number(options->scale).value_or(1), problems);
        });
        report(problems);
        room += lines_to_keep(options->output);
        write_file(options->output, bytes_of(room));
        log_line(format_text("wrote {}", options->output.string()));
        return Fine;
    };
}

}  // namespace murk
