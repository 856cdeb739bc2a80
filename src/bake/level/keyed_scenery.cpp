// Scenery that a level's clips move. Each piece becomes a prop that loops a model of its own.
#include <set>

#include "bake/level/flatten.hpp"
#include "bake/level/steps.hpp"
#include "bake/markup/camera_motion.hpp"
#include "bake/model/bake_model.hpp"
#include "bake/model/posing.hpp"
#include "core/format.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

/// No file's name has a slash, so these models are apart from the maker's own.
std::string scenery_prefix(std::string_view level) {
    return format_text("{}/#", level);
}

bool changes(const ClipCurve& curve) {
    const std::size_t width = curve.width();
    const std::size_t step = curve.interpolation == Interpolation::Cubic ? 3 * width : width;
    for (std::size_t i = step; i < curve.values.size(); ++i) {
        if (std::abs(curve.values[i] - curve.values[i % step]) > 1e-5f) return true;
    }
    return false;
}

/// Which of a scene's nodes its clips move.
class Motion {
public:
    explicit Motion(const SourceScene& scene)
        : scene_(scene),
          clips_(scene.timeline ? *scene.timeline : scene.clips),
          top_(scene.nodes.size(), -1),
          morphs_(scene.nodes.size()) {
        for (std::size_t clip = 0; clip < clips_.size(); ++clip) {
            for (const ClipCurve& curve : clips_[clip].curves) {
                curves_.emplace(curve.node, std::pair{clip, &curve});
                if (curve.target == CurveTarget::KeyFrame || !counts(curve)) continue;
                if (curve.target == CurveTarget::Weights) {
                    morphs_[curve.node] = true;
                } else {
                    top_[curve.node] = static_cast<int>(curve.node);
                }
            }
        }
        for (std::size_t i = 0; i < top_.size(); ++i) {
            const int parent = scene.nodes[i].parent;
            if (parent >= 0 && top_[parent] >= 0) top_[i] = top_[parent];
        }
    }

    /// The highest keyed node that carries this one, or -1.
    [[nodiscard]] int carrier_of(int node) const { return top_[node]; }

    /// Meshes that give the same node here move as one piece. -1 for one that stands still.
    [[nodiscard]] int piece_of(int node) const {
        const int skin = scene_.nodes[node].skin;
        if (skin < 0 && top_[node] >= 0) return top_[node];
        for (std::size_t i = 0; skin >= 0 && i < scene_.skins[skin].joints.size(); ++i) {
            if (const int top = top_[scene_.skins[skin].joints[i]]; top >= 0) return top;
        }
        return morphs_[node] ? node : -1;
    }

    /// `numbers` gives some nodes their places in another scene. Where several clips move a node,
    /// the first plays, and the others not at all.
    [[nodiscard]] Clip clip_for(const std::map<int, int>& numbers) const {
        std::map<std::size_t, std::vector<ClipCurve>> by_clip;
        for (const auto& [node, number] : numbers) {
            for (auto [each, end] = curves_.equal_range(node); each != end; ++each)
                by_clip[each->second.first].emplace_back(*each->second.second).node = number;
        }
        Clip joined{"idle", infinity};
        float end = -infinity;
        std::set<std::pair<std::uint32_t, CurveTarget>> taken;
        for (const auto& [clip, curves] : by_clip) {
            const auto is_taken = [&](const ClipCurve& curve) {
                return taken.contains({curve.node, curve.target});
            };
            if (std::ranges::any_of(curves, is_taken) ||
                std::ranges::none_of(curves, [&](const ClipCurve& curve) { return counts(curve); }))
                continue;
            for (const ClipCurve& curve : curves) taken.emplace(curve.node, curve.target);
            joined.curves.insert(joined.curves.end(), curves.begin(), curves.end());
            joined.start = std::min(joined.start, clips_[clip].start);
            end = std::max(end, clips_[clip].start + clips_[clip].seconds);
        }
        joined.seconds = joined.loop_seconds = end - joined.start;
        return joined;
    }

private:
    /// Other exporters key what stands still too. Murk's keys only what leaves its rest.
    [[nodiscard]] bool counts(const ClipCurve& curve) const {
        return scene_.timeline || changes(curve);
    }

    const SourceScene& scene_;
    const std::vector<Clip>& clips_;
    std::multimap<int, std::pair<std::size_t, const ClipCurve*>>
        curves_;  // by node, with their clips
    std::vector<int> top_;
    std::vector<bool> morphs_;
};

int number_of(const SourceScene& scene, const PlacedMesh& placed) {
    return static_cast<int>(placed.node - scene.nodes.data());
}

/// A scene of only these meshes, and of the nodes that hold and move them.
SourceScene scene_of_piece(const SourceScene& scene, const Motion& motion,
                           const std::vector<PlacedMesh>& meshes) {
    std::map<int, int> numbers;
    const auto keep = [&](int node) {
        while (node >= 0 && numbers.emplace(node, 0).second) node = scene.nodes[node].parent;
    };
    for (const PlacedMesh& placed : meshes) {
        keep(number_of(scene, placed));
        if (placed.node->skin < 0) continue;
        for (const std::uint32_t joint : scene.skins[placed.node->skin].joints)
            keep(static_cast<int>(joint));
    }
    SourceScene piece{scene.file};
    for (auto& [node, number] : numbers) {
        const SourceNode& whole = scene.nodes[node];
        number = static_cast<int>(piece.nodes.size());
        piece.nodes.push_back({.name = whole.name,
                               .parent = whole.parent < 0 ? -1 : numbers.at(whole.parent),
                               .local = whole.local,
                               .morph_weights = whole.morph_weights});
    }
    std::map<int, int> materials;
    for (const PlacedMesh& placed : meshes) {
        SourceNode& node = piece.nodes[numbers.at(number_of(scene, placed))];
        node.properties = placed.overrides;
        node.mesh = static_cast<int>(piece.meshes.size());
        piece.meshes.push_back({placed.mesh().name, placed.mesh().primitives});
        for (SourcePrimitive& primitive : piece.meshes.back().primitives) {
            const auto [known, is_new] =
                materials.try_emplace(primitive.material, std::ssize(piece.materials));
            if (is_new) piece.materials.push_back(scene.materials[primitive.material]);
            primitive.material = known->second;
        }
        if (placed.node->skin < 0) continue;
        node.skin = static_cast<int>(piece.skins.size());
        for (std::uint32_t& joint : piece.skins.emplace_back(scene.skins[placed.node->skin]).joints)
            joint = numbers.at(static_cast<int>(joint));
    }
    piece.clips = {motion.clip_for(numbers)};
    return piece;
}

/// Widens the model's bounds to its whole clip. True if it never strays far from its rest.
bool measure_motion(Model& model) {
    constexpr int moments = 16;
    constexpr float furthest = 0.25f;  // of its size
    const Aabb rest = model.bounds;
    bool stays = true;
    for (int i = 0; i <= moments; ++i) {
        const Clip& clip = model.clips.front();
        const Aabb now = posed_bounds(model, clip, clip.seconds * static_cast<float>(i) / moments);
        stays &= glm::distance(now.centre(), rest.centre()) <= furthest * glm::length(rest.size());
        model.bounds.add(now);
    }
    return stays;
}

Solid solid_about(Vec3 origin, const std::vector<PlacedMesh>& meshes) {
    std::vector<SolidPart> parts;
    for (const PlacedMesh& placed : meshes) {
        if (!placed.flags.collide) continue;
        for (const SourcePrimitive& primitive : placed.mesh().primitives)
            parts.push_back({&primitive, &placed.world});
    }
    Solid solid = solid_of(parts);
    for (Triangle& t : solid.triangles) t = {t.a - origin, t.b - origin, t.c - origin};
    return solid;
}

void warn_of_keys_not_followed(const SourceScene& scene, const Motion& motion, const Layout& layout,
                               Problems& problems) {
    const auto warn = [&](const SourceNode& node, std::string_view what, std::string_view fix) {
        const int carrier = motion.carrier_of(static_cast<int>(&node - scene.nodes.data()));
        const bool is_carried = carrier >= 0 && &scene.nodes[carrier] != &node;
        problems.warn(scene.place_of(node),
                      format_text("keys do not move {}, so this stays where it is; {}, {}", what,
                                  is_carried ? format_text("take it from under '{}'",
                                                           scene.nodes[carrier].name)
                                             : "remove its keys",
                                  fix));
    };
    std::set<std::string_view> entities, zones;
    for (const PlacedEntity& entity : layout.entities) entities.insert(entity.name);
    for (const MarkedZone& zone : layout.zones) zones.insert(zone.place.object);
    for (int i = 0; i < std::ssize(scene.nodes); ++i) {
        const SourceNode& node = scene.nodes[i];
        if (motion.carrier_of(i) < 0) continue;
        if (node.light >= 0 && !get_bool(node.properties, "plate", false))
            warn(node, "a lamp", "or give it 'flicker'");
        if (node.camera >= 0 && !has_camera_keys(scene.cameras[node.camera]))
            warn(node, "an instanced camera, or one that Murk did not export",
                 "or make it an object of a .blend");
        if (zones.contains(node.name)) warn(node, "a zone", "and make it cover the whole way");
        if (entities.contains(node.name))
            warn(node, "an entity", "and move it by its parameters or a script");
    }
    for (const PlacedMesh& placed : layout.meshes) {
        if (placed.scene != &scene || motion.piece_of(number_of(scene, placed)) < 0 ||
            entities.contains(placed.node->name))
            continue;
        warn(*placed.node,
             "an unseen wall, the sky, a billboard, a scatter's copy or a part of a door, lift or "
             "cart",
             "or make it plain scenery");
    }
}

}  // namespace

std::vector<Model> lift_out_keyed_scenery(const SourceScene& scene, const LevelContext& context,
                                          Layout& layout, Problems& problems) {
    if (scene.clips.empty()) return {};
    const Motion motion{scene};
    const auto piece_of = [&](const PlacedMesh& placed) {
        const ObjectFlags& flags = placed.flags;
        const bool is_plain = placed.scene == &scene && !placed.scattered && flags.visible &&
                              flags.mover < 0 && !flags.sky && !flags.billboard;
        return is_plain ? motion.piece_of(number_of(scene, placed)) : -1;
    };
    const auto moves = [&](const PlacedMesh& placed) { return piece_of(placed) >= 0; };
    // A bare file in which everything moves is a model, and no level.
    if (context.bare && layout.entities.empty() && std::ranges::all_of(layout.meshes, moves))
        return {};

    std::map<int, std::vector<PlacedMesh>> pieces;
    for (const PlacedMesh& placed : layout.meshes) {
        if (moves(placed)) pieces[piece_of(placed)].push_back(placed);
    }
    std::erase_if(layout.meshes, moves);
    const bool is_level = !context.bare || !layout.entities.empty();
    if (is_level) warn_of_keys_not_followed(scene, motion, layout, problems);

    std::vector<Model> models;
    MaterialBaker baker{context.bake, problems};
    for (const auto& [top, meshes] : pieces) {
        const SourceNode& named =
            scene.nodes[top].is_bone ? *meshes.front().node : scene.nodes[top];
        const Vec3 origin{named.world[3]};
        const SourceScene piece = scene_of_piece(scene, motion, meshes);
        Model model = bake_model({&piece, 1}, {.offset = -origin}, baker, problems);
        model.name = scenery_prefix(context.name) + std::to_string(models.size());
        Solid solid = solid_about(origin, meshes);
        if (!measure_motion(model) && !std::exchange(solid, {}).triangles.empty() && is_level) {
            problems.warn(scene.place_of(named),
                          "its keys carry it away from where it stands, so it is not solid; set "
                          "collide = false, or make it a door, lift or cart");
        }
        layout.entities.push_back({.kind = prop_kind.name,
                                   .name = named.name,
                                   .placement = {origin},
                                   .volume = model.bounds,
                                   .parameters = {{"model", model.name}},
                                   .solid = std::move(solid),
                                   .line = named.line});
        if (scene.timeline && get_bool(meshes.front().node->properties, "plate", false))
            layout.entities.back().parameters[in_plates_key] = true;
        const std::uint32_t condition = meshes.front().flags.condition;
        write_condition(layout.conditions[condition], layout.entities.back().parameters);
        if (!layout.conditions[condition].blink.empty() ||
            std::ranges::any_of(meshes, [&](const PlacedMesh& placed) {
                return placed.flags.condition != condition;
            })) {
            problems.warn(scene.place_of(named),
                          "keyed scenery comes and goes as a whole, and does not blink; put 'when' "
                          "and 'unless' on this object only");
        }
        models.push_back(std::move(model));
    }
    return models;
}

bool is_keyed_scenery(const PlacedEntity& entity, std::string_view level) {
    return is_a(entity, prop_kind) &&
           get_text(entity.parameters, "model").starts_with(scenery_prefix(level));
}

}  // namespace murk
