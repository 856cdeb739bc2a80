#include <glm/gtc/type_ptr.hpp>

#include "import/gltf/accessor.hpp"
#include "import/gltf/scene_parts.hpp"

namespace murk::gltf {
namespace {

ModelSkin read_skin(Document& document, const std::vector<int>& placed, int index) {
    const Json& source = document.list("skins")[index];
    document.subject = subject_of("skin", name_of(source), index);
    ModelSkin skin;
    for (const Json& joint : items_in(member(source, "joints")))
        skin.joints.push_back(placed[index_in(joint)]);
    if (skin.joints.empty()) document.damaged("it has no joints");
    skin.inverse_binds.assign(skin.joints.size(), Mat4{1});
    const int binds = index_in(member(source, "inverseBindMatrices"));
    if (binds == -1) return skin;

    const Table table = read_finite_table(document, binds, 16, "bind poses");
    if (table.rows() < skin.joints.size()) document.damaged("it has more joints than bind poses");
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
        skin.inverse_binds[i] = glm::make_mat4(&table.values[i * 16]);
    }
    return skin;
}

/// How many joints a skin needs to move the mesh.
std::size_t joints_needed(const SourceMesh& mesh) {
    std::size_t needed = 0;
    for (const SourcePrimitive& primitive : mesh.primitives) {
        for (const glm::u16vec4& joints : primitive.joints) {
            needed = std::max<std::size_t>(needed,
                                           1 + std::max({joints.x, joints.y, joints.z, joints.w}));
        }
    }
    return needed;
}

std::optional<CurveTarget> target_of(std::string_view path) {
    if (path == "translation") return CurveTarget::Translation;
    if (path == "rotation") return CurveTarget::Rotation;
    if (path == "scale") return CurveTarget::Scale;
    if (path == "weights") return CurveTarget::Weights;
    return std::nullopt;
}

void read_keys(Document& document, const Json& sampler, std::size_t width, ClipCurve& curve) {
    const std::string_view interpolation = text_in(member(sampler, "interpolation"));
    curve.interpolation = interpolation == "STEP"          ? Interpolation::Step
                          : interpolation == "CUBICSPLINE" ? Interpolation::Cubic
                                                           : Interpolation::Linear;
    curve.times =
        read_finite_table(document, index_in(member(sampler, "input")), 1, "key times").values;
    if (!std::ranges::is_sorted(curve.times)) document.damaged("its keys are out of order");
    constexpr float latest = 1e6f;  // seconds
    if (!curve.times.empty() && std::max(-curve.times.front(), curve.times.back()) > latest) {
        document.refuse("it has a key over a million seconds from the start; delete that key");
    }
    const std::size_t columns = curve.target == CurveTarget::Weights ? 1 : width;
    curve.values =
        read_finite_table(document, index_in(member(sampler, "output")), columns, "key values")
            .values;
    const std::size_t per_key = width * (curve.interpolation == Interpolation::Cubic ? 3 : 1);
    if (curve.values.size() != curve.times.size() * per_key) {
        document.damaged("its key times and values differ in number");
    }
}

Clip read_clip(Document& document, const std::vector<int>& placed, const SourceScene& scene,
               const Json& source) {
    Clip clip;
    float first = infinity;
    float last = -infinity;
    for (const Json& channel : items_in(member(source, "channels"))) {
        const std::optional<CurveTarget> target =
            target_of(text_in(member(channel, "target", "path")));
        const int listed = index_in(member(channel, "target", "node"));
        if (!target) {
            document.warn(
                "only its keys of position, rotation, scale and shape play; change the rest from a "
                "script");
        }
        if (!target || listed == -1) continue;
        document.at(document.list("nodes"), listed, "node");
        const int node = placed[listed];
        if (node == -1) continue;
        const std::size_t width = target == CurveTarget::Weights
                                      ? scene.nodes[node].morph_weights.size()
                                      : (target == CurveTarget::Rotation ? 4 : 3);
        if (width == 0) continue;
        ClipCurve curve{static_cast<std::uint32_t>(node), *target};
        const Json& sampler = document.at(items_in(member(source, "samplers")),
                                          index_in(member(channel, "sampler")), "sampler");
        read_keys(document, sampler, width, curve);
        if (curve.times.empty()) continue;
        first = std::min(first, curve.times.front());
        last = std::max(last, curve.times.back());
        clip.curves.push_back(std::move(curve));
    }
    if (clip.curves.empty()) return clip;
    clip.start = first;
    clip.seconds = clip.loop_seconds = last - first;
    return clip;
}

}  // namespace

void read_skins(Document& document, const std::vector<int>& placed, SourceScene& scene) {
    std::vector<std::size_t> needed(scene.meshes.size());
    std::ranges::transform(scene.meshes, needed.begin(), joints_needed);
    std::map<int, int> known;
    for (SourceNode& node : scene.nodes) {
        if (node.skin == -1) continue;
        if (needed[node.mesh] == 0) {
            node.skin = -1;
            continue;
        }
        const auto [entry, is_new] = known.try_emplace(node.skin, std::ssize(scene.skins));
        if (is_new) scene.skins.push_back(read_skin(document, placed, node.skin));
        node.skin = entry->second;
        const ModelSkin& skin = scene.skins[node.skin];
        if (needed[node.mesh] > skin.joints.size()) {
            document.subject = subject_of("node", node.name, 0);
            document.damaged(format_text("a vertex uses joint {}, but its skin has {}",
                                         needed[node.mesh] - 1, skin.joints.size()));
        }
        node.world = scene.nodes[skin.joints[0]].world * skin.inverse_binds[0];
    }
}

void read_clips(Document& document, const std::vector<int>& placed, SourceScene& scene) {
    ClipNamer namer;
    std::vector<Clip> timeline;
    for (int i = 0; const Json& source : document.list("animations")) {
        const std::string name = name_of(source);
        document.subject = subject_of("clip", name, i++);
        Clip clip = read_clip(document, placed, scene, source);
        if (member(source, "extras", "timeline") == true) {
            timeline.push_back(std::move(clip));
            continue;
        }
        clip.name = namer.unique(name.empty() ? format_text("clip{}", i) : name);
        scene.clips.push_back(std::move(clip));
    }
    // A model that only drivers move has no action to name a clip after.
    if (scene.clips.empty()) {
        scene.clips = timeline;
        for (Clip& clip : scene.clips) clip.name = namer.unique("idle");
    }
    if (member(document.root(), "extras", "has_timeline") == true)
        scene.timeline = std::move(timeline);
}

}  // namespace murk::gltf
