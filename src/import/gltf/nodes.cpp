#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "import/gltf/accessor.hpp"
#include "import/gltf/scene_parts.hpp"

namespace murk::gltf {
namespace {

constexpr std::size_t most_nodes = 1'000'000;

Quat unit_rotation(Vec4 xyzw) {
    const float length = glm::length(xyzw);
    if (length < 1e-12f || !std::isfinite(length)) return {1, 0, 0, 0};
    return Quat{xyzw.w, xyzw.x, xyzw.y, xyzw.z} / length;
}

/// The standard forbids shear in a node's matrix; any that there is, is lost.
NodeTransform decompose(const Mat4& matrix) {
    Mat3 axes{matrix};
    Vec3 scale{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(axes) < 0) scale.x = -scale.x;
    for (int i = 0; i < 3; ++i) axes[i] = scale[i] != 0 ? axes[i] / scale[i] : Vec3{0};
    for (int i = 0; i < 3; ++i) {
        if (scale[i] == 0) axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
    }
    const Quat turn = glm::quat_cast(axes);
    return {Vec3{matrix[3]}, unit_rotation({turn.x, turn.y, turn.z, turn.w}), scale};
}

/// Sets `local`, and `world` as if the node had no parent.
void read_transform(const Document& document, const Json& source, SourceNode& node) {
    if (items_in(member(source, "matrix")).empty()) {
        node.local = {
            document.numbers(member(source, "translation"), Vec3{0}, "position"),
            unit_rotation(document.numbers(member(source, "rotation"), Vec4{0}, "rotation")),
            document.numbers(member(source, "scale"), Vec3{1}, "scale")};
        node.world = node.local.matrix();
        return;
    }
    std::array<float, 16> numbers{};
    document.read_numbers(member(source, "matrix"), numbers, "matrix");
    node.world = Mat4{glm::mat4x3{glm::make_mat4(numbers.data())}};
    node.local = decompose(node.world);
}

std::vector<int> indices_in(const Json& list) {
    std::vector<int> indices;
    for (const Json& item : items_in(list)) indices.push_back(index_in(item));
    return indices;
}

/// Refusing a second parent also rules out a tree that doubles at every level.
std::vector<int> find_parents(Document& document) {
    const std::span<const Json> nodes = document.list("nodes");
    std::vector<int> parents(nodes.size(), -1);
    for (int i = 0; i < std::ssize(nodes); ++i) {
        for (const int child : indices_in(member(nodes[i], "children"))) {
            document.subject = subject_of("node", name_of(nodes[i]), i);
            document.subject =
                subject_of("node", name_of(document.at(nodes, child, "node")), child);
            if (parents[child] != -1) document.damaged("it is the child of more than one node");
            parents[child] = i;
        }
    }
    std::vector<int> first_climber(nodes.size(), -1);
    for (int i = 0; i < std::ssize(nodes); ++i) {
        int node = i;
        for (; node != -1 && first_climber[node] == -1; node = parents[node])
            first_climber[node] = i;
        if (node == -1 || first_climber[node] != i) continue;
        document.subject = subject_of("node", name_of(nodes[node]), node);
        document.damaged("it is its own ancestor, in a cycle of parents");
    }
    document.subject.clear();
    return parents;
}

class NodeReader {
public:
    NodeReader(Document& document, SourceScene& scene)
        : document_(document),
          nodes_(document.list("nodes")),
          scene_(scene),
          materials_(document, scene.materials),
          parents_(find_parents(document)),
          placed_(parents_.size(), -1) {}

    std::vector<int> read() {
        const std::vector<int> roots = scene_roots();
        for (const int root : roots) add_tree(root);
        // Some files leave a skeleton out of the scene that it moves.
        for (const int skin : used_skins_) {
            for (const Json& joint : items_in(member(document_.list("skins")[skin], "joints")))
                add_with_ancestors(index_in(joint));
        }
        mark_bones();
        document_.subject.clear();
        return placed_;
    }

private:
    void mark_bones() {
        for (const Json& skin : document_.list("skins")) {
            for (const int joint : indices_in(member(skin, "joints"))) {
                // A skin that no mesh uses has not been checked.
                if (joint >= 0 && joint < std::ssize(placed_) && placed_[joint] != -1)
                    scene_.nodes[placed_[joint]].is_bone = true;
            }
        }
    }

    [[nodiscard]] std::vector<int> scene_roots() const {
        if (const std::span<const Json> scenes = document_.list("scenes"); !scenes.empty()) {
            const int chosen = std::max(index_in(member(document_.root(), "scene")), 0);
            return indices_in(member(document_.at(scenes, chosen, "scene"), "nodes"));
        }
        std::vector<int> roots;
        for (int i = 0; i < std::ssize(parents_); ++i) {
            if (parents_[i] == -1) roots.push_back(i);
        }
        return roots;
    }

    /// Some exporters list children among the scene's roots, so a node may be met twice.
    void add_tree(int root) {
        for (std::vector<int> waiting{root}; !waiting.empty();) {
            const int index = waiting.back();
            waiting.pop_back();
            add_with_ancestors(index);
            if (!filled_.insert(index).second) continue;
            const Json& source = nodes_[index];
            document_.subject = subject_of("node", name_of(source), index);
            add_contents(source, scene_.nodes[placed_[index]]);
            if (hidden_.contains(index)) hide(scene_.nodes[placed_[index]]);
            add_instances(source, placed_[index]);
            const std::vector<int> children = indices_in(member(source, "children"));
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
        }
    }

    void add_with_ancestors(int index) {
        document_.at(nodes_, index, "node");
        std::vector<int> line;
        for (int i = index; i != -1 && placed_[i] == -1; i = parents_[i]) line.push_back(i);
        for (auto i = line.rbegin(); i != line.rend(); ++i) {
            const Json& source = nodes_[*i];
            SourceNode node{name_of(source)};
            document_.subject = subject_of("node", node.name, *i);
            if (node.name.empty()) node.name = document_.subject;
            if (hidden_.contains(parents_[*i]) ||
                member(extension(source, "KHR_node_visibility"), "visible") == false)
                hidden_.insert(*i);
            node.parent = parents_[*i] == -1 ? -1 : placed_[parents_[*i]];
            read_transform(document_, source, node);
            placed_[*i] = add(std::move(node));
        }
    }

    int add(SourceNode node) {
        if (scene_.nodes.size() >= most_nodes) {
            document_.refuse("the scene has over a million objects; join some or split it up");
        }
        if (node.parent >= 0) node.world = scene_.nodes[node.parent].world * node.world;
        scene_.nodes.push_back(std::move(node));
        return static_cast<int>(scene_.nodes.size()) - 1;
    }

    void add_contents(const Json& source, SourceNode& node) {
        node.properties = properties_of(source);
        const int light = index_in(member(extension(source, "KHR_lights_punctual"), "light"));
        node.light =
            once(light, lights_, scene_.lights, [&] { return read_light(document_, light); });
        if (const int camera = index_in(member(source, "camera")); camera != -1) {
            node.camera = static_cast<int>(scene_.cameras.size());
            scene_.cameras.push_back(read_camera(document_, camera, node));
        }
        const int mesh = index_in(member(source, "mesh"));
        node.mesh = once(mesh, meshes_, scene_.meshes,
                         [&] { return read_mesh(document_, materials_, mesh); });
        if (node.mesh == -1 || scene_.meshes[node.mesh].primitives.empty()) return;

        std::span<const Json> weights = items_in(member(source, "weights"));
        if (weights.empty()) weights = items_in(member(document_.list("meshes")[mesh], "weights"));
        node.morph_weights.resize(scene_.meshes[node.mesh].primitives[0].targets.size());
        document_.spend(node.morph_weights.size());
        for (std::size_t i = 0; i < std::min(weights.size(), node.morph_weights.size()); ++i) {
            node.morph_weights[i] = document_.number(weights[i], 0, "shape key value");
        }
        node.skin = index_in(member(source, "skin"));
        if (node.skin == -1) return;
        document_.at(document_.list("skins"), node.skin, "skin");
        used_skins_.insert(node.skin);
    }

    /// A hidden zone, trigger or wall keeps its mesh, which gives it its volume.
    void hide(SourceNode& node) const {
        node.light = -1;
        if (node.mesh == -1) return;
        const auto is_marked = [&](const char* key) {
            return node.properties.contains(key) ||
                   scene_.meshes[node.mesh].properties.contains(key);
        };
        if (std::ranges::any_of(std::array{"entity", "zone", "scatter", "collide", "visible"},
                                is_marked)) {
            node.properties["visible"] = false;
            return;
        }
        node.mesh = node.skin = -1;
        node.morph_weights.clear();
    }

    /// EXT_mesh_gpu_instancing: the mesh moves to one new child for each instance.
    void add_instances(const Json& source, int parent) {
        const Json& columns = member(extension(source, "EXT_mesh_gpu_instancing"), "attributes");
        const auto column = [&](const char* name, std::size_t width) {
            if (!columns.contains(name)) return Table{};
            return read_finite_table(document_, index_in(member(columns, name)), width,
                                     "instances");
        };
        auto moves = column("TRANSLATION", 3).as<Vec3>();
        auto turns = column("ROTATION", 4).as<Vec4>();
        auto scales = column("SCALE", 3).as<Vec3>();
        const std::size_t count = std::max({moves.size(), turns.size(), scales.size()});
        if (count == 0) return;

        SourceNode copy{.parent = parent, .mesh = std::exchange(scene_.nodes[parent].mesh, -1)};
        copy.morph_weights = std::exchange(scene_.nodes[parent].morph_weights, {});
        scene_.nodes[parent].skin = -1;
        document_.spend(count * (copy.morph_weights.size() + 100));
        moves.resize(count);
        turns.resize(count);
        scales.resize(count, Vec3{1});
        for (std::size_t i = 0; i < count; ++i) {
            copy.name = format_text("{:.60}.{:03}", scene_.nodes[parent].name, i + 1);
            copy.local = {moves[i], unit_rotation(turns[i]), scales[i]};
            copy.world = copy.local.matrix();
            add(copy);
        }
    }

    /// Where the file's item `index` is in `items`, reading it if this is its first use.
    template <class Item, class Read>
    static int once(int index, std::map<int, int>& known, std::vector<Item>& items, Read read) {
        if (index == -1) return -1;
        const auto [entry, is_new] = known.try_emplace(index, static_cast<int>(items.size()));
        if (is_new) items.push_back(read());
        return entry->second;
    }

    Document& document_;
    std::span<const Json> nodes_;
    SourceScene& scene_;
    MaterialReader materials_;
    std::vector<int> parents_;
    std::vector<int> placed_;
    std::set<int> filled_;
    std::set<int> hidden_;  // by KHR_node_visibility, on the node or above it
    std::set<int> used_skins_;
    std::map<int, int> meshes_;
    std::map<int, int> lights_;
};

}  // namespace

std::vector<int> read_nodes(Document& document, SourceScene& scene) {
    return NodeReader{document, scene}.read();
}

}  // namespace murk::gltf
