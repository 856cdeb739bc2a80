// Moves one model by the clips of another, whose bones have the same names.
#include <map>
#include <set>

#include "bake/model/clips.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Mixamo calls the same bone `mixamorig:Hips`, `mixamorig5:Hips`, `mixamorigHips` or `Hips`.
std::string bone_key(std::string_view name) {
    std::string key = lower_case(name.substr(name.find_last_of(":|") + 1));
    constexpr std::string_view prefix = "mixamorig";
    if (key.starts_with(prefix)) key.erase(0, key.find_first_not_of("0123456789_", prefix.size()));
    return key;
}

/// A node at rest, in the space of its file.
struct RestFrame {
    Vec3 position;
    Quat rotation{1, 0, 0, 0};
    float scale = 1;
};

/// The first node holds only the model's options, so it is left out.
std::vector<RestFrame> rest_frames(const Model& model) {
    std::vector<RestFrame> frames(model.nodes.size());
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const NodeTransform& local = model.nodes[i].rest;
        const RestFrame& parent = frames[model.nodes[i].parent];
        const float scale = std::max(glm::length(local.scale) / std::sqrt(3.0f), 1e-6f);
        frames[i] = {parent.position + parent.rotation * local.translation * parent.scale,
                     parent.rotation * local.rotation, parent.scale * scale};
    }
    return frames;
}

/// Changes every key of a curve by a linear `change`, and adds `shift` to all but its tangents.
template <glm::length_t N, class Change>
void change_keys(ClipCurve& curve, Change change, glm::vec<N, float> shift = {}) {
    for (std::size_t key = 0; key < curve.values.size() / N; ++key) {
        glm::vec<N, float> value;
        std::copy_n(&curve.values[key * N], N, &value.x);
        const bool is_tangent = curve.interpolation == Interpolation::Cubic && key % 3 != 1;
        value = is_tangent ? change(value) : change(value) + shift;
        std::copy_n(&value.x, N, &curve.values[key * N]);
    }
}

class Retargeter {
public:
    Retargeter(const Model& source, const Model& target)
        : source_(source), target_(target), from_(rest_frames(source)), to_(rest_frames(target)) {
        std::map<std::string, std::uint32_t> by_key;
        // A mesh may share a bone's name, so the bones go first.
        for (const ModelSkin& skin : target.skins) {
            for (const std::uint32_t joint : skin.joints)
                by_key.emplace(bone_key(target.nodes[joint].name), joint);
        }
        bones_ = by_key.empty() ? target.nodes.size() - 1 : by_key.size();
        for (std::uint32_t i = 1; i < target.nodes.size(); ++i)
            by_key.emplace(bone_key(target.nodes[i].name), i);
        for (std::uint32_t i = 1; i < source.nodes.size(); ++i) {
            if (const auto found = by_key.extract(bone_key(source.nodes[i].name)))
                matches_[i] = found.mapped();
        }
        find_limbs();
    }

    /// Three quarters of the smaller skeleton must match, which allows for one with no fingers.
    [[nodiscard]] bool fits() const {
        std::set<std::uint32_t> moved;
        for (const Clip& clip : source_.clips) {
            for (const ClipCurve& curve : clip.curves) moved.insert(curve.node);
        }
        moved.erase(0);
        const std::size_t shared = std::ranges::count_if(
            moved, [&](std::uint32_t node) { return matches_.contains(node); });
        return shared > 0 && 4 * shared >= 3 * std::min(moved.size(), bones_);
    }

    [[nodiscard]] Clip retarget(const Clip& clip) const {
        Clip result{clip.name, clip.start, clip.seconds, clip.loop_seconds, {}, clip.events};
        std::set<std::uint32_t> turned;
        for (const ClipCurve& curve : clip.curves) {
            if (!matches_.contains(curve.node) || curve.target > CurveTarget::Scale) continue;
            if (curve.target == CurveTarget::Rotation) turned.insert(curve.node);
            result.curves.push_back(retarget(curve));
        }
        // A bone with no keys holds the source's pose, which may not be the target's.
        for (const auto& [node, match] : matches_) {
            if (turned.contains(node) ||
                !(limbs_.contains(node) || limbs_.contains(parent_in_source(node))))
                continue;
            const Quat rest = source_.nodes[node].rest.rotation;
            result.curves.push_back(retarget({node,
                                              CurveTarget::Rotation,
                                              Interpolation::Step,
                                              {clip.start},
                                              {rest.x, rest.y, rest.z, rest.w}}));
        }
        return result;
    }

private:
    [[nodiscard]] std::uint32_t parent_in_source(std::uint32_t node) const {
        return source_.nodes[node].parent;
    }

    /// Whether both models hang this node from the same one.
    [[nodiscard]] bool has_same_parent(std::uint32_t node) const {
        const auto parent = matches_.find(parent_in_source(node));
        return parent != matches_.end() &&
               std::cmp_equal(parent->second, target_.nodes[matches_.at(node)].parent);
    }

    /// The hips and the like, which move the whole figure. What is above them has no limbs.
    [[nodiscard]] bool is_root(std::uint32_t node) const {
        return !has_same_parent(node) || !limbs_.contains(parent_in_source(node));
    }

    void find_limbs() {
        std::set<std::uint32_t> keyed;
        for (const Clip& clip : source_.clips) {
            for (const ClipCurve& curve : clip.curves) keyed.insert(curve.node);
        }
        float source_length = 0, target_length = 0;
        for (const auto& [node, match] : matches_) {
            const std::uint32_t parent = parent_in_source(node);
            if (!has_same_parent(node) || (is_root(parent) && !keyed.contains(parent))) continue;
            limbs_[parent].push_back(node);
            source_length += glm::distance(from_[node].position, from_[parent].position);
            target_length += glm::distance(to_[match].position, to_[matches_.at(parent)].position);
            const Vec3 offset = source_.nodes[node].rest.translation;
            same_skeleton_ &= glm::distance(offset, target_.nodes[match].rest.translation) <=
                              0.01f * glm::length(offset) + 1e-5f;
        }
        if (source_length > 0 && target_length > 0) growth_ = target_length / source_length;
        same_skeleton_ &= !limbs_.empty();
    }

    /// Turns the target's axes for this node into the source's.
    [[nodiscard]] Quat axes_of(std::uint32_t node) const {
        // A file with no mesh may rest in any pose, so equal bones are trusted over equal poses.
        if (same_skeleton_ && (limbs_.contains(node) || !is_root(node))) return {1, 0, 0, 0};
        const std::uint32_t match = matches_.at(node);
        const Quat alike = glm::conjugate(from_[node].rotation) * to_[match].rotation;
        const auto limb = limbs_.find(node);
        if (limb == limbs_.end())
            return is_root(node) ? alike : swing_of(parent_in_source(node), node) * alike;
        return swing_of(limb->second.size() == 1 || is_root(node) ? node : parent_in_source(node),
                        node) *
               alike;
    }

    /// What brings the target's `limb` in line with the source's, in the source's axes for `node`.
    /// A small difference is the figure's own build, and is kept.
    [[nodiscard]] Quat swing_of(std::uint32_t limb, std::uint32_t node) const {
        constexpr float in_line = 0.94f;  // the cosine of 20 degrees
        const std::vector<std::uint32_t>& ends = limbs_.at(limb);
        const Quat into_node = glm::conjugate(from_[node].rotation);
        const Vec3 wanted =
            normalize_or(into_node * (from_[ends[0]].position - from_[limb].position), Vec3{0});
        const Vec3 actual = normalize_or(
            into_node * (to_[matches_.at(ends[0])].position - to_[matches_.at(limb)].position),
            Vec3{0});
        const float cosine = glm::dot(actual, wanted);
        if (ends.size() > 1 || cosine > in_line || cosine < -in_line) return {1, 0, 0, 0};
        return glm::normalize(Quat{1 + cosine, glm::cross(actual, wanted)});
    }

    [[nodiscard]] ClipCurve retarget(ClipCurve curve) const {
        const std::uint32_t node = curve.node, match = matches_.at(node);
        const NodeTransform &was = source_.nodes[node].rest, &now = target_.nodes[match].rest;
        const RestFrame& source_parent = from_[parent_in_source(node)];
        const RestFrame& target_parent = to_[target_.nodes[match].parent];
        const Quat into_parent =
            has_same_parent(node) ? glm::conjugate(axes_of(parent_in_source(node)))
                                  : glm::conjugate(target_parent.rotation) * source_parent.rotation;
        curve.node = match;
        if (curve.target == CurveTarget::Rotation) {
            const Quat axes = axes_of(node);
            change_keys<4>(curve, [&](Vec4 key) {
                const Quat turned = into_parent * Quat{key.w, key.x, key.y, key.z} * axes;
                return Vec4{turned.x, turned.y, turned.z, turned.w};
            });
        } else if (curve.target == CurveTarget::Scale) {
            const Vec3 ratio =
                now.scale / glm::mix(was.scale, Vec3{1}, glm::equal(was.scale, Vec3{0}));
            change_keys<3>(curve, [&](Vec3 key) { return key * ratio; });
        } else {
            const float scale = growth_of(node) * source_parent.scale / target_parent.scale;
            const auto change = [&](Vec3 key) { return into_parent * key * scale; };
            change_keys<3>(curve, change,
                           same_skeleton_ ? Vec3{0} : now.translation - change(was.translation));
        }
        return curve;
    }

    /// Strides grow with the legs, which the height of the hips measures.
    [[nodiscard]] float growth_of(std::uint32_t node) const {
        if (same_skeleton_ || !is_root(node) || from_[node].position.y <= 0) return growth_;
        const float taller = to_[matches_.at(node)].position.y / from_[node].position.y;
        return taller > growth_ / 3 && taller < growth_ * 3 ? taller : growth_;
    }

    const Model& source_;
    const Model& target_;
    std::vector<RestFrame> from_, to_;
    std::map<std::uint32_t, std::uint32_t> matches_;  // the target's node for each of the source's
    std::map<std::uint32_t, std::vector<std::uint32_t>>
        limbs_;              // the source's bones, each with its matched children
    std::size_t bones_ = 0;  // of the target
    float growth_ = 1;       // the target's size over the source's
    bool same_skeleton_ = true;
};

}  // namespace

std::vector<Clip> retarget_clips(const Model& source, const Model& target) {
    const Retargeter retargeter{source, target};
    std::vector<Clip> clips;
    if (!retargeter.fits()) return clips;
    for (const Clip& clip : source.clips) clips.push_back(retargeter.retarget(clip));
    return clips;
}

}  // namespace murk
