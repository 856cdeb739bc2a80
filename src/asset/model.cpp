#include "asset/model.hpp"

#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

void validate_shape(const ModelShape& shape) {
    const std::size_t count = shape.vertices.size();
    require(shape.indices.size() % 3 == 0, "a model's triangle is incomplete");
    for (const std::uint32_t index : shape.indices) {
        require(index < count, "a model's triangle has no such vertex");
    }
    for (const MorphTarget& target : shape.targets) {
        require(target.positions.size() == count &&
                    (target.normals.empty() || target.normals.size() == count),
                "a morph target does not fit its mesh");
    }
}

void validate_part(const ModelPart& part, const Model& model) {
    require(part.shape && part.node < model.nodes.size() && part.material < model.materials.size(),
            "a model's part has no shape, node or material");
    validate_shape(*part.shape);
    require(part.shape->targets.size() <= model.nodes[part.node].weight_count,
            "a morph target has no weight");
    if (part.skin < 0) return;
    require(part.skin < std::ssize(model.skins) &&
                part.shape->joints.size() == part.shape->vertices.size(),
            "a skin does not fit its mesh");
    for (const JointWeights& vertex : part.shape->joints) {
        const glm::u16vec4 joints = vertex.joints;
        require(std::max({joints.x, joints.y, joints.z, joints.w}) <
                    model.skins[part.skin].joints.size(),
                "a vertex has no such joint");
    }
}

void validate_curve(const ClipCurve& curve, const Model& model) {
    require(curve.node < model.nodes.size() && curve.target <= CurveTarget::KeyFrame &&
                curve.interpolation <= Interpolation::Cubic,
            "a curve drives nothing");
    require(!curve.times.empty() && std::ranges::is_sorted(curve.times) &&
                std::ranges::all_of(curve.times, [](float time) { return std::isfinite(time); }),
            "a curve's keys are out of order");
    const std::size_t weights = model.nodes[curve.node].weight_count;
    const std::array<std::size_t, 5> widths{3, 4, 3, weights, 1};
    const std::size_t per_key = widths[static_cast<std::size_t>(curve.target)] *
                                (curve.interpolation == Interpolation::Cubic ? 3 : 1);
    require(curve.values.size() == curve.times.size() * per_key, "a curve's keys lack values");
    if (curve.target != CurveTarget::KeyFrame) return;
    for (const float frame : curve.values) {
        require(frame >= 0 && frame < static_cast<float>(weights), "a clip has no such key frame");
    }
}

void validate_clip(const Clip& clip, const Model& model) {
    require(std::isfinite(clip.start + clip.loop_seconds) && clip.seconds >= 0 &&
                clip.loop_seconds >= clip.seconds,
            "a clip has an impossible length");
    for (const ClipCurve& curve : clip.curves) validate_curve(curve, model);
}

bool same_but_for_case(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

template <class Item, class Match>
std::optional<std::uint32_t> first_named(const std::vector<Item>& items, Match match) {
    const auto found = std::ranges::find_if(items, match, &Item::name);
    if (found == items.end()) return std::nullopt;
    return static_cast<std::uint32_t>(found - items.begin());
}

template <class Item>
std::optional<std::uint32_t> find_named(const std::vector<Item>& items, std::string_view name) {
    const auto exact = first_named(items, [&](std::string_view other) { return other == name; });
    if (exact) return exact;
    return first_named(items,
                       [&](std::string_view other) { return same_but_for_case(other, name); });
}

std::optional<std::uint32_t> find_spelt_clip(const Model& model, std::string_view name) {
    if (const auto found = find_named(model.clips, name)) return found;
    return first_named(model.clips, [&](std::string_view full) {
        if (full.size() <= name.size() + 1) return false;
        const std::size_t bar = full.size() - name.size() - 1;
        if (full[bar] == '|' && same_but_for_case(full.substr(bar + 1), name)) return true;
        return full[name.size()] == '_' && same_but_for_case(full.substr(0, name.size()), name) &&
               find_node(model, full.substr(name.size() + 1));
    });
}

}  // namespace

void validate(const Model& model) {
    for (const Material& material : model.materials) validate(material);
    for (std::int32_t i = 0; const ModelNode& node : model.nodes) {
        require(node.parent < i++, "a model's node comes before its parent");
        require(std::size_t{node.first_weight} + node.weight_count <= model.rest_weights.size(),
                "a model's node has no such weights");
    }
    for (const ModelSkin& skin : model.skins) {
        require(skin.inverse_binds.size() == skin.joints.size(), "a joint has no bind pose");
        for (const std::uint32_t joint : skin.joints) {
            require(joint < model.nodes.size(), "a skin has no such node");
        }
    }
    for (const ModelPart& part : model.parts) validate_part(part, model);
    for (const Clip& clip : model.clips) validate_clip(clip, model);
}

std::optional<std::uint32_t> find_clip(const Model& model, std::string_view name) {
    // What asset packs call the clips that the game looks for.
    constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
        {"idle", "stand"},   {"idle", "standing"}, {"idle", "wait"}, {"idle", "waiting"},
        {"walk", "walking"}, {"run", "running"},   {"die", "dying"}};
    if (const auto found = find_spelt_clip(model, name)) return found;
    for (const auto& [usual, other] : synonyms) {
        if (!same_but_for_case(name, usual)) continue;
        if (const auto found = find_spelt_clip(model, other)) return found;
    }
    return std::nullopt;
}

std::optional<std::uint32_t> find_node(const Model& model, std::string_view name) {
    return find_named(model.nodes, name);
}

std::string no_such_clip(const Model& model, std::string_view name) {
    const std::string fix = model.clips.empty() ? "it has none, so export it with its animation"
                                                : "its clips are " + quoted_list(clip_names(model));
    return format_text("model '{}' has no clip named '{}'; {}", model.name, name, fix);
}

std::vector<std::string> clip_names(const Model& model) {
    return names_among(model.clips);
}

}  // namespace murk
