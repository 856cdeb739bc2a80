#include "bake/model/bake_model.hpp"

#include "asset/model_camera.hpp"
#include "bake/material/material_baker.hpp"
#include "bake/model/clips.hpp"
#include "bake/model/posing.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

template <class T>
std::vector<T> pick(const std::vector<T>& items, const std::vector<std::uint32_t>& which) {
    std::vector<T> picked;
    if (items.empty()) return picked;
    picked.reserve(which.size());
    for (const std::uint32_t index : which) picked.push_back(items[index]);
    return picked;
}

/// Sets `indices`, and returns the source vertex behind each of the shape's. Unused ones are left
/// out, and flat faces share none.
std::vector<std::uint32_t> choose_vertices(const SourcePrimitive& primitive,
                                           std::vector<std::uint32_t>& indices) {
    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> numbers(primitive.positions.size(), unused);
    for (const std::uint32_t source : primitive.triangles) {
        if (numbers[source] == unused || primitive.normals.empty()) {
            numbers[source] = static_cast<std::uint32_t>(sources.size());
            sources.push_back(source);
        }
        indices.push_back(numbers[source]);
    }
    return sources;
}

void add_flat_normals(ModelShape& shape) {
    for (MorphTarget& target : shape.targets) target.normals.resize(shape.vertices.size());
    for (std::size_t i = 0; i < shape.vertices.size(); i += 3) {
        ModelVertex* corners = &shape.vertices[i];
        const Triangle face{corners[0].position, corners[1].position, corners[2].position};
        const Vec3 normal = normalize_or(face.cross(), up);
        corners[0].normal = corners[1].normal = corners[2].normal = normal;
        for (MorphTarget& target : shape.targets) {
            const Vec3* moves = &target.positions[i];
            const Triangle moved{face.a + moves[0], face.b + moves[1], face.c + moves[2]};
            std::fill_n(&target.normals[i], 3, normalize_or(moved.cross(), normal) - normal);
        }
    }
}

/// A primitive with no normals gets flat ones.
ModelShape bake_shape(const SourcePrimitive& primitive, const BakedMaterial& material) {
    ModelShape shape;
    const std::vector<std::uint32_t> sources = choose_vertices(primitive, shape.indices);
    const Rgba8 glow = to_rgba8(material.shade(Vec3{0}, Vec3{0}));
    for (const std::uint32_t i : sources) {
        const Vec3 colour = primitive.colours.empty() ? Vec3{1} : Vec3{primitive.colours[i]};
        shape.vertices.push_back(
            {primitive.positions[i], primitive.normals.empty() ? up : primitive.normals[i],
             primitive.uvs.empty() ? Vec2{0} : material.fit_uv(primitive.uvs[i]),
             to_rgba8(material.paint(colour)), glow});
        if (!primitive.joints.empty())
            shape.joints.push_back({primitive.joints[i], primitive.weights[i]});
    }
    for (const MorphTarget& target : primitive.targets) {
        shape.targets.push_back({pick(target.positions, sources), pick(target.normals, sources)});
    }
    if (primitive.normals.empty()) add_flat_normals(shape);
    return shape;
}

/// Makes the backs of its triangles their fronts.
void turn_over(ModelShape& shape) {
    for (std::size_t i = 0; i < shape.indices.size(); i += 3)
        std::swap(shape.indices[i + 1], shape.indices[i + 2]);
    for (ModelVertex& vertex : shape.vertices) vertex.normal = -vertex.normal;
    for (MorphTarget& target : shape.targets) {
        for (Vec3& change : target.normals) change = -change;
    }
}

/// Quake II's player is 56 units tall, which this makes 1.75 m.
constexpr float metres_a_quake_unit = 1.0f / 32;

/// A source material, and the material properties of the object that wears it.
using MaterialKey = std::pair<int, Properties>;

struct WornPrimitive {
    std::uint32_t node = 0;
    const SourcePrimitive* primitive = nullptr;
};

std::map<MaterialKey, std::vector<WornPrimitive>> group_by_material(const SourceScene& scene,
                                                                    Problems& problems) {
    static const Schema object_keys{{"visible", KeyType::Flag}};
    std::map<MaterialKey, std::vector<WornPrimitive>> groups;
    std::vector<bool> shown(scene.nodes.size());
    for (std::uint32_t i = 0; i < scene.nodes.size(); ++i) {
        const SourceNode& node = scene.nodes[i];
        Properties markup = node.properties;
        if (node.mesh >= 0) markup = overlay(markup, scene.meshes[node.mesh].properties);
        markup = read_keys(markup, object_keys, {scene.file, 0, node.name}, problems);
        shown[i] = get_bool(markup, "visible", node.parent < 0 || shown[node.parent]);
        if (node.mesh < 0 || !shown[i]) continue;
        markup = material_overrides(std::move(markup));
        for (const SourcePrimitive& primitive : scene.meshes[node.mesh].primitives) {
            if (primitive.triangles.empty()) continue;
            groups[{primitive.material, markup}].push_back({i, &primitive});
        }
    }
    return groups;
}

enum class DrawnSides : std::uint8_t { Front, Back, Both };

/// Parts of one material follow one another, so that they draw as one batch.
void add_layers(Model& model, const SourceScene& scene, const std::vector<WornPrimitive>& wearers,
                const BakedMaterial& baked, DrawnSides sides) {
    const auto first_node = static_cast<std::uint32_t>(model.nodes.size());
    const auto first_skin = static_cast<std::int32_t>(model.skins.size());
    for (const BakedMaterial* layer = &baked; layer; layer = layer->next_layer.get()) {
        std::map<const SourcePrimitive*, Ref<ModelShape>> shapes;
        for (const WornPrimitive& worn : wearers) {
            Ref<ModelShape>& shape = shapes[worn.primitive];
            if (!shape) {
                ModelShape made = bake_shape(*worn.primitive, *layer);
                if (sides == DrawnSides::Back) turn_over(made);
                shape = share(std::move(made));
            }
            const int skin = shape->joints.empty() ? -1 : scene.nodes[worn.node].skin;
            model.parts.push_back({first_node + worn.node, skin < 0 ? -1 : first_skin + skin,
                                   static_cast<std::uint32_t>(model.materials.size()), shape});
        }
        model.materials.push_back(layer->material);
        model.materials.back().double_sided = sides == DrawnSides::Both;
    }
}

void add_model_parts(Model& model, const SourceScene& scene, bool double_sided,
                     MaterialBaker& baker, Problems& problems) {
    for (const auto& [key, wearers] : group_by_material(scene, problems)) {
        MaterialUse use{key.second};
        for (const WornPrimitive& worn : wearers) use.add(*worn.primitive);
        const BakedMaterial baked = baker.bake(scene.materials[key.first], use, scene.file);
        if (baked.hidden) continue;
        const bool serves_both = !baked.back && (double_sided || baked.material.double_sided);
        add_layers(model, scene, wearers, baked,
                   serves_both ? DrawnSides::Both : DrawnSides::Front);
        if (baked.back) add_layers(model, scene, wearers, *baked.back, DrawnSides::Back);
    }
}

/// The scene's roots hang from node 0.
void add_model_nodes(Model& model, const SourceScene& scene) {
    const auto first = static_cast<std::int32_t>(model.nodes.size());
    for (const SourceNode& node : scene.nodes) {
        model.nodes.push_back({node.name, node.parent < 0 ? 0 : first + node.parent, node.local,
                               static_cast<std::uint32_t>(model.rest_weights.size()),
                               static_cast<std::uint32_t>(node.morph_weights.size())});
        model.rest_weights.insert(model.rest_weights.end(), node.morph_weights.begin(),
                                  node.morph_weights.end());
    }
    for (ModelSkin skin : scene.skins) {
        for (std::uint32_t& joint : skin.joints) joint += first;
        model.skins.push_back(std::move(skin));
    }
}

/// The scene's nodes follow node 0. Only the door of a transition is seen through its camera.
void add_model_camera(Model& model, const SourceScene& scene) {
    for (std::int32_t i = 0; i < std::ssize(scene.nodes); ++i) {
        if (scene.nodes[i].camera < 0) continue;
        const Mat4& lens = scene.cameras[scene.nodes[i].camera].projection;
        if (lens[2][3] == 0) continue;
        model.nodes.push_back(
            {std::string{model_camera_node}, i + 1, {.scale = Vec3{1 / lens[1][1]}}});
        return;
    }
}

bool is_animation_alone(const SourceScene& scene) {
    return !scene.clips.empty() && triangle_count(scene) == 0;
}

std::vector<Clip> clips_lent_by(const SourceScene& scene, const Model& model, Problems& problems) {
    Model lender{.nodes = {ModelNode{}}, .clips = scene.clips};
    add_model_nodes(lender, scene);
    for (Clip& clip : lender.clips) {
        for (ClipCurve& curve : clip.curves) ++curve.node;
    }
    std::vector<Clip> clips = retarget_clips(lender, model);
    if (clips.empty()) {
        problems.warn({scene.file}, format_text("its clips move bones that '{}' lacks, so they are "
                                                "left out; give the bones of both the same names",
                                                model.name));
    }
    return clips;
}

}  // namespace

float model_scale(const SourceScene& main, const ModelOptions& options) {
    return options.scale.value_or(main.key_frames > 0 ? metres_a_quake_unit : 1);
}

Model bake_model(const SourceScene& scene, const ModelOptions& options,
                 const BakeSettings& settings, Problems& problems) {
    MaterialBaker baker{settings, problems};
    return bake_model(std::span{&scene, 1}, options, baker, problems);
}

Model bake_model(std::span<const SourceScene> scenes, const ModelOptions& options,
                 MaterialBaker& baker, Problems& problems) {
    const SourceScene& main = scenes.front();
    Model model{Path{main.file}.stem().string()};
    const float scale = model_scale(main, options);
    model.nodes.push_back({"", -1, {options.offset, look_rotation(options.turn), Vec3{scale}}});

    std::vector<PlacedScene> placed;
    for (const SourceScene& scene : scenes) {
        if (&scene != &main && is_animation_alone(scene)) continue;
        placed.push_back({&scene, static_cast<std::uint32_t>(model.nodes.size())});
        add_model_parts(model, scene, options.double_sided, baker, problems);
        add_model_nodes(model, scene);
    }
    std::vector<Clip> lent;
    for (const SourceScene& scene : scenes.subspan(1)) {
        if (is_animation_alone(scene))
            std::ranges::move(clips_lent_by(scene, model, problems), std::back_inserter(lent));
    }
    add_clips(model, placed, std::move(lent), options, problems);
    add_model_camera(model, main);
    model.bounds = rest_bounds(model);
    if (model.parts.empty()) {
        if (!is_animation_alone(main))
            problems.warn({main.file},
                          "the model has nothing to draw; export it with a visible mesh");
        model.bounds.add(options.offset);
    }
    return model;
}

}  // namespace murk
