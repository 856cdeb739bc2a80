#include "bake/model/bake_model.hpp"

#include "bake/material/material_baker.hpp"
#include "bake/model/clips.hpp"
#include "bake/model/posing.hpp"
#include "bake/model/shape.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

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
