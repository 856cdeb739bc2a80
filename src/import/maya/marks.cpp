#include "import/maya/marks.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "import/maya/layout.hpp"

namespace murk::maya {
namespace {

/// Splits at underscores, capitals and numbers: `myTrigger_hall2` is my, Trigger, hall and 2.
std::vector<std::string_view> name_words(std::string_view name) {
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string_view> words;
    for (std::string_view piece : split(name, '_')) {
        while (!piece.empty()) {
            std::size_t end = 1;
            while (end < piece.size() && is_digit(piece[end]) == is_digit(piece[0]) &&
                   (!is_capital(piece[end]) || is_capital(piece[end - 1]))) {
                ++end;
            }
            words.push_back(piece.substr(0, end));
            piece.remove_prefix(end);
        }
    }
    return words;
}

Role role_of_word(std::string_view word) {
    static const std::map<std::string, Role> roles{
        {"bbox", Role::Box},       {"bboxes", Role::Box},      {"collision", Role::Box},
        {"collisions", Role::Box}, {"collider", Role::Box},    {"colliders", Role::Box},
        {"spawn", Role::Spawn},    {"spawns", Role::Spawn},    {"exit", Role::Exit},
        {"exits", Role::Exit},     {"trigger", Role::Trigger}, {"triggers", Role::Trigger},
        {"zone", Role::Trigger},   {"zones", Role::Trigger}};
    const auto found = roles.find(lower_case(word));
    return found == roles.end() ? Role::None : found->second;
}

bool is_filler(std::string_view word) {
    constexpr std::array<std::string_view, 10> fillers{"set",   "group", "grp", "layer",   "box",
                                                       "boxes", "point", "loc", "locator", "geo"};
    return std::ranges::count(fillers, lower_case(word)) > 0;
}

std::string_view words_between(std::span<const std::string_view> words) {
    if (std::ranges::all_of(words, is_filler)) return {};
    return {words.front().data(), words.back().data() + words.back().size()};
}

Mark mark_of_name(std::string_view name) {
    const std::vector<std::string_view> words = name_words(without_namespace(name));
    // `collision_trigger` is a trigger, and `spawn_exit` is a spawn.
    auto keyword =
        std::ranges::find_if(words, [](auto word) { return role_of_word(word) > Role::Box; });
    if (keyword == words.end()) keyword = std::ranges::find(words, Role::Box, role_of_word);
    if (keyword == words.end()) return {};
    const std::string_view after = words_between({keyword + 1, words.end()});
    return {role_of_word(*keyword),
            after.empty() ? words_between({words.begin(), keyword}) : after};
}

/// `box1` is solid, unless something else makes it a trigger. `sky_box` is not.
Mark mark_or(std::string_view name, const Mark& given) {
    const Mark own = mark_of_name(name);
    if (own.role != Role::None) return own.role == given.role && own.detail.empty() ? given : own;
    if (given.role != Role::None) return given;
    const std::vector<std::string_view> words = name_words(without_namespace(name));
    const std::string first = words.empty() ? "" : lower_case(words[0]);
    return first == "box" || first == "boxes" ? Mark{Role::Box} : Mark{};
}

/// A shape in a set stands for its transform. Sets may hold sets, even in a ring.
void mark_members(const Graph& graph, std::vector<Mark>& marks) {
    std::vector<int> sets;
    for (int i = 0; i < std::ssize(graph.nodes); ++i) {
        if (graph.nodes[i].type != "objectSet") continue;
        marks[i] = mark_or(graph.nodes[i].name, {});
        if (marks[i].role != Role::None) sets.push_back(i);
    }
    for (std::size_t next = 0; next < sets.size(); ++next) {
        const Mark mark = marks[sets[next]];
        for (const auto& [name, source] : graph.nodes[sets[next]].inputs) {
            if (name.key != "dsm" && name.key != "dnsm") continue;
            const Node& node = graph.nodes[source];
            const int member = is_transform(node) || node.parent < 0 ? source : node.parent;
            if (!marks[member].detail.empty()) continue;
            if (node.type == "objectSet" && marks[member].role == Role::None)
                sets.push_back(member);
            marks[member] = mark;
        }
    }
}

}  // namespace

std::string_view without_namespace(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

std::string_view without_number(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789_") + 1);
}

std::vector<Mark> mark_nodes(const Graph& graph) {
    std::vector<Mark> marks(graph.nodes.size());
    mark_members(graph, marks);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Node& node = graph.nodes[i];
        if (!is_transform(node)) continue;
        Mark given = marks[i];
        if (const int layer = node.source_of("do"); layer >= 0 && given.role == Role::None) {
            given = mark_or(graph.nodes[layer].name, {});
        }
        if (node.parent >= 0 && given.role == Role::None) given = marks[node.parent];
        marks[i] = mark_or(node.name, given);
    }
    return marks;
}

}  // namespace murk::maya
