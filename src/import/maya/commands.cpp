#include <algorithm>
#include <map>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/maya/graph.hpp"

namespace murk::maya {
namespace {

/// The words of a command that is never long.
class Arguments {
public:
    explicit Arguments(std::string_view text) {
        constexpr std::size_t most_words = 1000;
        while (const auto word = take_word(text)) {
            if (words_.size() < most_words) words_.push_back(*word);
        }
    }

    [[nodiscard]] bool has(std::string_view flag, std::string_view long_flag) const {
        return find(flag, long_flag) < words_.size();
    }
    /// The word after the flag, or nothing.
    [[nodiscard]] std::string_view value(std::string_view flag, std::string_view long_flag) const {
        const std::size_t at = find(flag, long_flag) + 1;
        return at < words_.size() ? words_[at].text : "";
    }
    /// What is not a flag, leaving out the `on` or `off` that may follow one.
    [[nodiscard]] std::vector<std::string_view> names() const {
        std::vector<std::string_view> names;
        for (const Word& word : words_) {
            if (!word.is_flag() && !word.is("on") && !word.is("off")) names.push_back(word.text);
        }
        return names;
    }

private:
    [[nodiscard]] std::size_t find(std::string_view flag, std::string_view long_flag) const {
        const auto matches = [&](const Word& word) { return word.is(flag) || word.is(long_flag); };
        return std::ranges::find_if(words_, matches) - words_.begin();
    }

    std::vector<Word> words_;
};

/// Leaves `text` at the first word that is neither a `setAttr` flag nor a flag's value.
void skip_flags(std::string_view& text) {
    std::string_view rest = text;
    for (auto word = take_word(rest); word && word->is_flag(); word = take_word(rest)) {
        const bool alone =
            word->is("-av") || word->is("-alteredValue") || word->is("-c") || word->is("-clamp");
        if (!alone) take_word(rest);
        text = rest;
    }
}

class Interpreter {
public:
    Interpreter(Graph& graph, Problems& problems) : graph_(graph), problems_(problems) {}

    void run(std::string_view command, int line) {
        line_ = line;
        const std::string_view verb = take_word(command).value_or(Word{}).text;
        if (verb == "setAttr") set_attribute(command);
        if (verb == "createNode") create_node(Arguments{command});
        if (verb == "select") select(Arguments{command});
        if (verb == "connectAttr") connect(Arguments{command});
        if (verb == "parent") add_instance(Arguments{command});
        if (verb == "currentUnit") set_units(Arguments{command});
        if (verb == "requires") note_version(Arguments{command});
        if (verb == "file") note_reference(Arguments{command});
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw ContentError{{graph_.file, line_}, cause};
    }

    /// By name or by path, as in `|rig|camera1`. -1 if there is none.
    [[nodiscard]] int find(std::string_view path) const {
        const std::vector<std::string_view> steps = split(path, '|');
        int node = -1;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const std::string_view name = steps[i].substr(steps[i].starts_with(':') ? 1 : 0);
            if (i == 0 && name.empty()) continue;
            const auto found = by_parent_and_name_.find({i == 0 ? any_parent : node, name});
            if (found == by_parent_and_name_.end()) return -1;
            node = found->second;
        }
        return node;
    }

    void add(Node node) {
        constexpr std::size_t most_nodes = 2'000'000;
        if (graph_.nodes.size() == most_nodes) {
            refuse("the scene has over two million nodes; export only the cameras and boxes");
        }
        selected_ = static_cast<int>(graph_.nodes.size());
        by_parent_and_name_[{any_parent, node.name}] = selected_;
        by_parent_and_name_[{node.parent, node.name}] = selected_;
        graph_.nodes.push_back(std::move(node));
    }

    void create_node(const Arguments& arguments) {
        const std::vector<std::string_view> names = arguments.names();
        if (names.empty()) refuse("'createNode' has no type; save the scene again");
        Node node{names[0], arguments.value("-n", "-name"), line_};
        if (node.name.empty()) node.name = node.type;
        node.of_editor = arguments.has("-s", "-shared");
        if (const std::string_view parent = arguments.value("-p", "-parent"); !parent.empty()) {
            node.parent = find(parent);
            if (node.parent < 0 && !has_references_) {
                refuse(
                    format_text("the parent of '{:.100}' is '{:.100}', which no earlier line "
                                "makes; save the scene again",
                                node.name, parent));
            }
        }
        add(std::move(node));
    }

    /// Maya's own nodes, such as `defaultResolution`, are selected without being made.
    void select(const Arguments& arguments) {
        const std::vector<std::string_view> names = arguments.names();
        selected_ = names.empty() ? -1 : find(names[0]);
        if (selected_ >= 0 || names.empty()) return;
        add({"", names[0].substr(names[0].starts_with(':') ? 1 : 0), line_});
    }

    /// `node.attribute`, or `.attribute` of the selected node. -1 unless both are of use.
    [[nodiscard]] std::pair<int, AttributeName> find_plug(std::string_view plug) const {
        const std::size_t dot = plug.find('.');
        if (dot == std::string_view::npos) return {-1, {}};
        const AttributeName name = attribute_name(plug.substr(dot + 1));
        if (name.key.empty()) return {-1, {}};
        return {dot == 0 ? selected_ : find(plug.substr(0, dot)), name};
    }

    void set_attribute(std::string_view rest) {
        skip_flags(rest);
        const auto [node, name] = find_plug(take_word(rest).value_or(Word{}).text);
        skip_flags(rest);
        if (node >= 0) graph_.nodes[node].settings.push_back({name, rest, line_});
    }

    void connect(const Arguments& arguments) {
        const std::vector<std::string_view> plugs = arguments.names();
        if (plugs.size() < 2) return;
        const int source = find(plugs[0].substr(0, plugs[0].find('.')));
        const auto [node, name] = find_plug(plugs[1]);
        if (source >= 0 && node >= 0) graph_.nodes[node].inputs.push_back({name, source});
    }

    void add_instance(const Arguments& arguments) {
        const std::vector<std::string_view> names = arguments.names();
        if (names.size() != 2 || !arguments.has("-add", "-addObject")) return;
        const int child = find(names[0]), parent = find(names[1]);
        if (child < 0 || parent < 0) return;
        graph_.nodes[child].more_parents.push_back(parent);
        by_parent_and_name_[{parent, graph_.nodes[child].name}] = child;
    }

    void set_units(const Arguments& arguments) {
        if (arguments.value("-a", "-angle").starts_with("rad")) {
            graph_.degrees_per_unit = glm::degrees(1.0);
        }
    }

    void note_version(const Arguments& arguments) {
        const std::vector<std::string_view> names = arguments.names();
        if (names.size() != 2 || names[0] != "maya") return;
        const double year = parse_number(names[1].substr(0, 4)).value_or(0);
        graph_.version = static_cast<int>(std::clamp(year, 0.0, 9999.0));
    }

    void note_reference(const Arguments& arguments) {
        if (!arguments.has("-r", "-reference") || std::exchange(has_references_, true)) return;
        problems_.warn({graph_.file, line_},
                       "referenced files are not read; if they hold or move cameras or boxes, "
                       "choose Import Objects from Reference in Maya");
    }

    static constexpr int any_parent = -2;

    Graph& graph_;
    Problems& problems_;
    std::map<std::pair<int, std::string_view>, int> by_parent_and_name_;
    int selected_ = -1;
    int line_ = 0;
    bool has_references_ = false;
};

}  // namespace

void run_commands(std::string_view text, Graph& graph, Problems& problems) {
    Interpreter interpreter{graph, problems};
    int line = 1;
    const char* counted = text.data();
    for (skip_space(text); !text.empty(); skip_space(text)) {
        const char* start = text.data();
        line += static_cast<int>(std::count(std::exchange(counted, start), start, '\n'));
        std::optional<Word> word = take_word(text);
        while (word && !word->is(";")) word = take_word(text);
        if (!word) {
            throw ContentError{{graph.file, line},
                               "this command never ends with ';', so the file is cut short or has "
                               "a stray quote; save the scene again"};
        }
        interpreter.run({start, word->text.data()}, line);
    }
}

}  // namespace murk::maya
