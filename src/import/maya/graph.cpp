#include "import/maya/graph.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk::maya {
namespace {

std::string read_maya_text(const Path& path) {
    const Bytes bytes = read_source_file(path);
    if (text_of(bytes).starts_with("FOR4") || text_of(bytes).starts_with("FOR8")) {
        throw ContentError{{path.string()},
                           "this is a Maya binary file; in Maya, choose Save Scene As and the type "
                           "Maya ASCII (.ma)"};
    }
    std::string text = decode_text(bytes, path.string());
    if (text.find("createNode") == std::string::npos) {
        throw ContentError{{path.string()},
                           "there are no Maya nodes in this file; save the scene as Maya ASCII"};
    }
    // Maya declares its code page. The line outlives an editor's saving the file as UTF-8.
    if (text.find("\n//Codeset: 1252\n") >= 1000 || is_utf8(text)) return text;
    std::string converted;
    for (const std::uint8_t byte : bytes_of(text))
        append_character(converted, windows_1252_character(byte));
    return converted;
}

}  // namespace

int Node::source_of(std::string_view key) const {
    const auto found = std::ranges::find(inputs, key, [](const Input& in) { return in.name.key; });
    return found == inputs.end() ? -1 : found->source;
}

Graph::Graph(const Path& path, Problems& problems)
    : file(path.string()), text_(read_maya_text(path)) {
    run_commands(text_, *this, problems);
    if (text_.find("\n//Last modified") < 1000 && text_.rfind("// End of") == std::string::npos) {
        problems.warn({file},
                      "the file lacks Maya's last line, so it may be cut short; save it again");
    }
}

Place Graph::place(const Node& node) const {
    return {file, node.line, std::string{node.name}};
}

std::vector<double> Graph::numbers(const Node& node, const Setting& setting) const {
    std::vector<double> numbers;
    std::string_view rest = setting.values;
    for (auto word = take_word(rest); word && !word->is_flag(); word = take_word(rest)) {
        std::optional<double> number = parse_number(word->text);
        if (!number) number = parse_bool(word->text);
        if (!number) {
            const bool has_comma = word->text.find(',') != std::string_view::npos;
            throw ContentError{{file, setting.line, std::string{node.name}},
                               format_text("'.{}' holds '{:.40}', which is not a number; {}",
                                           setting.name.key, word->text,
                                           has_comma ? "write decimals with a point, not a comma"
                                                     : "save the scene again")};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

void Graph::read(const Node& node, std::string_view key, std::span<double> values) const {
    for (const auto& [name, source] : node.inputs) {
        const Node& curve = nodes[source];
        if (name.key != key || name.first >= values.size() ||
            !curve.type.starts_with("animCurve")) {
            continue;
        }
        for (const Setting& setting : curve.settings) {
            if (setting.name.key != "ktv" || setting.name.first != 0) continue;
            if (const auto keys = numbers(curve, setting); keys.size() > 1)
                values[name.first] = keys[1];
        }
    }
    for (const Setting& setting : node.settings) {
        if (setting.name.key != key) continue;
        std::size_t at = setting.name.first;
        for (const double number : numbers(node, setting)) {
            if (at < values.size()) values[at++] = number;
        }
    }
}

double Graph::number(const Node& node, std::string_view key, double fallback) const {
    read(node, key, {&fallback, 1});
    return fallback;
}

/// Maya writes the rows of a matrix for row vectors, which are the columns of ours.
glm::dmat4 Graph::matrix(const Node& node, std::string_view key) const {
    glm::dmat4 matrix{1};
    read(node, key, {&matrix[0][0], 16});
    return matrix;
}

}  // namespace murk::maya
