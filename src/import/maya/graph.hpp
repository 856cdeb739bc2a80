// The nodes of a Maya scene and the connections between them.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/file.hpp"
#include "core/math.hpp"
#include "core/problem.hpp"

namespace murk::maya {

/// An attribute's name as a file may spell it, such as `.tx`, `.translate` or `.vt[8:15]`.
struct AttributeName {
    std::string_view key;   // the short name of the whole: "t" for any of the first two
    std::size_t first = 0;  // the component or element that it starts at
};

/// `spelt` follows the dot. The key is empty for the many attributes that Murk has no use for.
AttributeName attribute_name(std::string_view spelt);

/// One `setAttr`. Most are never looked at, so the values stay as text.
struct Setting {
    AttributeName name;
    std::string_view values;
    int line = 0;
};

struct Input {
    AttributeName name;
    int source = 0;
};

struct Node {
    std::string_view type;
    std::string_view name;
    int line = 0;
    int parent = -1;                // always an earlier node
    bool of_editor = false;         // made with -s
    std::vector<int> more_parents;  // of an instanced node
    std::vector<Setting> settings;
    std::vector<Input> inputs;

    /// The node connected to this attribute, or -1.
    [[nodiscard]] int source_of(std::string_view key) const;
};

/// Whatever is not a number where one is wanted throws a ContentError.
class Graph {
public:
    /// Throws a ContentError.
    Graph(const Path& path, Problems& problems);
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;

    std::string file;
    std::vector<Node> nodes;
    int version = 0;              // of Maya, such as 2016
    double degrees_per_unit = 1;  // of the file's angles

    [[nodiscard]] Place place(const Node& node) const;
    [[nodiscard]] std::vector<double> numbers(const Node& node, const Setting& setting) const;

    /// `values` holds the defaults. An animated value that was not saved is its first key.
    void read(const Node& node, std::string_view key, std::span<double> values) const;
    [[nodiscard]] double number(const Node& node, std::string_view key, double fallback) const;
    template <glm::length_t N>
    [[nodiscard]] glm::vec<N, double> vector(const Node& node, std::string_view key,
                                             glm::vec<N, double> fallback) const {
        read(node, key, {&fallback[0], N});
        return fallback;
    }
    [[nodiscard]] glm::dmat4 matrix(const Node& node, std::string_view key) const;

private:
    std::string text_;  // which every view above points into
};

/// Builds `graph` from the commands that make nodes, set attributes and connect them, and passes
/// over the rest. Nothing is ever run as a script. Throws a ContentError.
void run_commands(std::string_view text, Graph& graph, Problems& problems);

/// In the mesh's own space. Empty if it has history other than a polyCube's, which only Maya could
/// work out. A polyCube gives just its eight corners.
std::vector<glm::dvec3> mesh_points(const Graph& graph, const Node& mesh);

/// A word of a Maya ASCII file, which is a list of MEL commands.
struct Word {
    std::string_view text;  // without its quotes
    bool quoted = false;

    [[nodiscard]] bool is(std::string_view bare) const { return !quoted && text == bare; }
    [[nodiscard]] bool is_flag() const;
};

/// Drops spaces and comments from the front of `text`.
void skip_space(std::string_view& text);

/// Takes the next word off `text`. A `;` is a word, and a string left open takes all that is left.
std::optional<Word> take_word(std::string_view& text);

}  // namespace murk::maya
