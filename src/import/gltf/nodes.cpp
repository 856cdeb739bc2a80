#include "import/gltf/nodes.hpp"

#include <set>

#include "import/gltf/accessor.hpp"
#include "import/gltf/lenses.hpp"
#include "import/gltf/meshes.hpp"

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
void read_transform(const Document& document, const tinygltf::Node& source, SourceNode& node) {
    if (source.matrix.empty()) {
        node.local = {document.numbers(source.translation, Vec3{0}, "position"),
                      unit_rotation(document.numbers(source.rotation, Vec4{0}, "rotation")),
                      document.numbers(source.scale, Vec3{1}, "scale")};
        node.world = node.local.matrix();
        return;
    }
    if (source.matrix.size() != 16) document.damaged("its matrix is not 16 numbers");
    for (int i = 0; i < 16; ++i) {
        if (i % 4 < 3) node.world[i / 4][i % 4] = document.number(source.matrix[i], "matrix");
    }
    node.local = decompose(node.world);
}

/// Refusing a second parent also rules out a tree that doubles at every level.
std::vector<int> find_parents(Document& document) {
    const std::vector<tinygltf::Node>& nodes = document.model.nodes;
    std::vector<int> parents(nodes.size(), -1);
    for (int i = 0; i < std::ssize(nodes); ++i) {
        for (const int child : nodes[i].children) {
            document.subject = subject_of("node", nodes[i].name, i);
            document.subject = subject_of("node", document.at(nodes, child, "node").name, child);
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
        document.subject = subject_of("node", nodes[node].name, node);
        document.damaged("it is its own ancestor, in a cycle of parents");
    }
    document.subject.clear();
    return parents;
}

class NodeReader {
public:
    NodeReader(Document& document, SourceScene& scene)
        : document_(document),
          scene_(scene),
          materials_(document, scene.materials),
          parents_(find_parents(document)),
          placed_(parents_.size(), -1) {}

    std::vector<int> read() {
        const std::vector<int> roots = scene_roots();
        for (const int root : roots) add_tree(root);
        // Some files leave a skeleton out of the scene that it moves.
        for (const int skin : used_skins_) {
            for (const int joint : document_.model.skins[skin].joints) add_with_ancestors(joint);
        }
        mark_bones();
        document_.subject.clear();
        return placed_;
    }

private:
    void mark_bones() {
        for (const tinygltf::Skin& skin : document_.model.skins) {
            for (const int joint : skin.joints) {
                // A skin that no mesh uses has not been checked.
                if (joint >= 0 && joint < std::ssize(placed_) && placed_[joint] != -1)
                    scene_.nodes[placed_[joint]].is_bone = true;
            }
        }
    }

    [[nodiscard]] std::vector<int> scene_roots() const {
        const tinygltf::Model& model = document_.model;
        if (!model.scenes.empty()) {
            return document_.at(model.scenes, std::max(model.defaultScene, 0), "scene").nodes;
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
            const tinygltf::Node& source = document_.model.nodes[index];
            document_.subject = subject_of("node", source.name, index);
            add_contents(source, scene_.nodes[placed_[index]]);
            add_instances(source, placed_[index]);
            waiting.insert(waiting.end(), source.children.rbegin(), source.children.rend());
        }
    }

    void add_with_ancestors(int index) {
        document_.at(document_.model.nodes, index, "node");
        std::vector<int> line;
        for (int i = index; i != -1 && placed_[i] == -1; i = parents_[i]) line.push_back(i);
        for (auto i = line.rbegin(); i != line.rend(); ++i) {
            const tinygltf::Node& source = document_.model.nodes[*i];
            document_.subject = subject_of("node", source.name, *i);
            SourceNode node{source.name.empty() ? document_.subject : source.name};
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

    void add_contents(const tinygltf::Node& source, SourceNode& node) {
        node.properties = properties_in(source.extras);
        const int light =
            index_in(member(member(source.extensions, "KHR_lights_punctual"), "light"));
        node.light =
            once(light, lights_, scene_.lights, [&] { return read_light(document_, light); });
        if (source.camera != -1) {
            node.camera = static_cast<int>(scene_.cameras.size());
            scene_.cameras.push_back(read_camera(document_, source.camera, node));
        }
        node.mesh = once(source.mesh, meshes_, scene_.meshes,
                         [&] { return read_mesh(document_, materials_, source.mesh); });
        if (node.mesh == -1 || scene_.meshes[node.mesh].primitives.empty()) return;

        const auto& weights =
            source.weights.empty() ? document_.model.meshes[source.mesh].weights : source.weights;
        node.morph_weights.resize(scene_.meshes[node.mesh].primitives[0].targets.size());
        document_.spend(node.morph_weights.size());
        for (std::size_t i = 0; i < std::min(weights.size(), node.morph_weights.size()); ++i) {
            node.morph_weights[i] = document_.number(weights[i], "shape key value");
        }
        if (source.skin == -1) return;
        document_.at(document_.model.skins, source.skin, "skin");
        used_skins_.insert(node.skin = source.skin);
    }

    /// EXT_mesh_gpu_instancing: the mesh moves to one new child for each instance.
    void add_instances(const tinygltf::Node& source, int parent) {
        const auto& columns =
            member(member(source.extensions, "EXT_mesh_gpu_instancing"), "attributes");
        const auto column = [&](const char* name, std::size_t width) {
            if (!columns.Has(name)) return Table{};
            return read_finite_table(document_, index_in(columns.Get(name)), width, "instances");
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
    SourceScene& scene_;
    MaterialReader materials_;
    std::vector<int> parents_;
    std::vector<int> placed_;
    std::set<int> filled_;
    std::set<int> used_skins_;
    std::map<int, int> meshes_;
    std::map<int, int> lights_;
};

}  // namespace

std::vector<int> read_nodes(Document& document, SourceScene& scene) {
    return NodeReader{document, scene}.read();
}

}  // namespace murk::gltf
