#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/maya/graph.hpp"
#include "import/maya/marks.hpp"
#include "import/maya/room_parts.hpp"

namespace murk::maya {
namespace {

/// Whether the points fill the corners of their box's plan, as those of a turned wall do not.
bool fills_plan(const std::vector<Vec3>& points, const Aabb& box) {
    const float slack = 0.02f * std::min(box.size().x, box.size().z) + 1e-3f;
    const auto reaches = [&](float x, float z) {
        return std::ranges::any_of(points, [&](const Vec3& point) {
            return std::abs(point.x - x) <= slack && std::abs(point.z - z) <= slack;
        });
    };
    return reaches(box.min.x, box.min.z) && reaches(box.min.x, box.max.z) &&
           reaches(box.max.x, box.min.z) && reaches(box.max.x, box.max.z);
}

class Furnisher {
public:
    Furnisher(const Graph& graph, Layout& layout, Room& room, Problems& problems)
        : graph_(graph), layout_(layout), room_(room), problems_(problems) {}

    void furnish() {
        std::vector<std::vector<int>> children(graph_.nodes.size());
        std::vector<bool> instanced(graph_.nodes.size());
        for (int i = 0; i < std::ssize(graph_.nodes); ++i) {
            const Node& node = graph_.nodes[i];
            if (node.parent >= 0) children[node.parent].push_back(i);
            for (const int parent : node.more_parents) children[parent].push_back(i);
            instanced[i] =
                !node.more_parents.empty() || (node.parent >= 0 && instanced[node.parent]);
        }
        for (int i = 0; i < std::ssize(graph_.nodes); ++i) {
            if (marks_[i].role == Role::None || !is_transform(graph_.nodes[i])) continue;
            if (add(i, children[i]) && instanced[i]) {
                warn(i,
                     "it is in an instanced group, whose copies are left out; convert them to "
                     "objects");
            }
        }
        choose_start();
    }

private:
    void warn(int node, std::string message) {
        problems_.warn(graph_.place(graph_.nodes[node]), std::move(message));
    }

    /// False for a mere group, a camera or a light.
    bool add(int node, const std::vector<int>& children) {
        const auto has_type = [&](std::string_view type) {
            return std::ranges::count(children, type, [&](int i) { return graph_.nodes[i].type; }) >
                   0;
        };
        const bool is_marker = children.empty() || has_type("locator") || has_type("nurbsCurve");
        if (!is_marker && !has_type("mesh")) return false;
        if (++count_ > most_room_items) {
            throw ContentError{{graph_.file},
                               "over 10,000 nodes are named as boxes, triggers, spawns or exits; "
                               "split the scene up"};
        }
        const Role role = marks_[node].role;
        if (role == Role::Spawn) add_spawn(node, position_of(node, children));
        if (role == Role::Exit) add_exit(node, position_of(node, children));
        if (role == Role::Spawn || role == Role::Exit) return true;

        const Aabb box = box_of(node, children);
        if (box.empty()) return true;
        if (role == Role::Box) room_.boxes.push_back({graph_.nodes[node].line, box});
        if (role == Role::Trigger) add_trigger(node, box);
        return true;
    }

    Vec3 position_of(int node, const std::vector<int>& children) {
        glm::dvec3 position = layout_.pivot(node);
        for (const int child : children) {
            const Node& shape = graph_.nodes[child];
            if (shape.type != "locator") continue;
            position =
                layout_.world(node) * glm::dvec4{graph_.vector(shape, "lp", glm::dvec3{0}), 1};
        }
        check_reach(position, graph_.place(graph_.nodes[node]));
        return position;
    }

    Aabb box_of(int node, const std::vector<int>& children) {
        const Place place = graph_.place(graph_.nodes[node]);
        std::vector<Vec3> points;
        Aabb box;
        for (const int child : children) {
            const Node& shape = graph_.nodes[child];
            if (shape.type != "mesh" || graph_.number(shape, "io", 0) != 0) continue;
            const auto [mesh, is_new] = meshes_.try_emplace(child);
            if (is_new) mesh->second = mesh_points(graph_, shape);
            for (const glm::dvec3& local : mesh->second) {
                const glm::dvec3 point = layout_.world(node) * glm::dvec4{local, 1};
                check_reach(point, place);
                box.add(points.emplace_back(point));
            }
        }
        spend(points.size());
        if (points.empty()) {
            warn(node,
                 "its shape cannot be worked out, so it is left out; use a polygon cube, or "
                 "choose Edit > Delete by Type > History");
        } else if (!fills_plan(points, box)) {
            warn(node,
                 "it is not a box along the axes, so the larger box around it is used; turn "
                 "it square, or build it from several boxes");
        }
        return box;
    }

    /// Instances could make a small file take any time.
    void spend(std::size_t points) {
        constexpr std::size_t most_points = 20'000'000;
        points_ += points;
        if (points_ <= most_points) return;
        throw ContentError{{graph_.file},
                           "the boxes have over 20 million vertices; use plain cubes"};
    }

    [[nodiscard]] std::string_view detail_of(int node) const {
        const std::string_view name = graph_.nodes[node].name;
        return marks_[node].detail.empty() ? without_namespace(name) : marks_[node].detail;
    }

    void add_trigger(int node, const Aabb& box) {
        const RoomCamera* camera = camera_called(room_, detail_of(node));
        const bool guessed = !camera && room_.cameras.size() > 1;
        if (!camera) camera = camera_facing(room_, box.centre());
        if (!camera) return warn(node, "this trigger has no camera, so it is left out; add one");
        if (guessed) {
            warn(node, format_text("this trigger names no camera, so it is given to '{}', which "
                                   "faces it; name it trigger_CAMERA",
                                   camera->name));
        }
        room_.triggers.push_back({graph_.nodes[node].line, box, camera->name});
    }

    void add_spawn(int node, Vec3 position) {
        const std::string stem = lower_case(without_number(detail_of(node)));
        constexpr std::array<std::string_view, 6> starts{"",      "start",   "player",
                                                         "spawn", "locator", "spawnpoint"};
        const bool is_start = std::ranges::count(starts, stem) > 0 && !room_.spawn;
        const RoomSpawn spawn{is_start ? "start" : std::string{detail_of(node)},
                              graph_.nodes[node].line, position,
                              yaw_of(normalize_or(-Vec3{layout_.world(node)[2]}, {0, 0, -1}))};
        if (is_start) room_.spawn = spawn;
        // A `spawn` line has no yaw.
        if (!is_start || std::abs(spawn.yaw) > 0.01f) room_.entries.push_back(spawn);
    }

    void choose_start() {
        if (room_.spawn || room_.entries.empty()) return;
        room_.spawn = room_.entries.front();
        room_.spawn->name = "start";
    }

    void add_exit(int node, Vec3 position) {
        const std::string_view detail = detail_of(node);
        const std::size_t divide = detail.find("__", 1);
        RoomExit exit{graph_.nodes[node].line, position, std::string{detail.substr(0, divide)}};
        if (divide != std::string_view::npos) exit.spawn = detail.substr(divide + 2);
        if (without_number(detail).empty() || lower_case(without_number(detail)) == "exit") {
            warn(node, "this exit names no level; name it exit_LEVEL");
        }
        room_.exits.push_back(std::move(exit));
    }

    const Graph& graph_;
    Layout& layout_;
    Room& room_;
    Problems& problems_;
    std::vector<Mark> marks_ = mark_nodes(graph_);
    std::map<int, std::vector<glm::dvec3>> meshes_;  // read once for all their instances
    std::size_t count_ = 0;
    std::size_t points_ = 0;
};

}  // namespace

void furnish_room(const Graph& graph, Layout& layout, Room& room, Problems& problems) {
    Furnisher{graph, layout, room, problems}.furnish();
}

void check_reach(const glm::dvec3& point, const Place& place) {
    if (glm::all(glm::lessThanEqual(glm::abs(point), glm::dvec3{room_reach}))) return;
    throw ContentError{place, "it reaches over a million units; check its position and scale"};
}

}  // namespace murk::maya
