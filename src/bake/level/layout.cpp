#include "bake/level/layout.hpp"

#include <algorithm>

#include "asset/schema/prop_keys.hpp"
#include "bake/level/conditions.hpp"
#include "bake/level/scatter.hpp"
#include "bake/markup/entities.hpp"
#include "bake/markup/vocabulary.hpp"
#include "bake/material/material_baker.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

/// Metres from the origin. Floats are too coarse to play on well before this.
constexpr float furthest_position = 1e6f;
constexpr std::size_t most_placed_triangles = 2'000'000;  // far above what software can draw
constexpr std::size_t most_placed_vertices = 30'000'000;  // those that no triangle uses count too
constexpr std::size_t most_placed_objects = 500'000;
constexpr std::size_t most_placed_lights = 10'000;
constexpr std::size_t most_placed_entities = 20'000;  // as many as a level holds in play
constexpr std::size_t most_placed_enemies = 2'000;    // each one that is awake looks at the rest

ObjectFlags inherit(const ObjectFlags& parent, const Properties& markup) {
    return {get_bool(markup, "collide", parent.collide),
            get_bool(markup, "visible", parent.visible),
            get_bool(markup, "shadow", parent.shadow),
            get_bool(markup, "sky", parent.sky),
            get_bool(markup, "billboard", false),
            parent.mover,
            parent.entity,
            parent.condition};
}

/// Returns `scripted_kind` for an object that is no built-in entity.
const EntityKind& kind_in(const Properties& markup) {
    return find_kind(built_in_kinds(), get_text(markup, "entity"));
}

/// A prop to carry, push, climb or break that has no model is drawn as it was modelled.
bool is_loose_mesh(const Properties& markup) {
    return &kind_in(markup) == &prop_kind &&
           (get_bool(markup, "carry", false) || is_obstacle(markup)) &&
           get_text(markup, "model").empty();
}

bool is_mover(const Properties& markup) {
    return kind_in(markup).moves || is_loose_mesh(markup);
}

bool is_light_entity(const MarkedScene& marked, int node) {
    const int light = marked.scene().nodes[node].light;
    return light >= 0 && marked.scene().lights[light].kind != LightKind::Sun &&
           &kind_in(marked.markup(node)) == &light_kind;
}

bool shows_own_mesh(const Properties& markup) {
    return !markup.contains("scatter") && !markup.contains("zone") &&
           (!markup.contains("entity") || is_mover(markup) || kind_in(markup).is_scenery);
}

class LayoutBuilder {
public:
    LayoutBuilder(const SourceScene& scene, const LevelContext& context, Problems& problems)
        : problems_(problems),
          level_(scene, context.script_kinds, problems),
          finder_(level_, context, problems) {}

    Layout build() {
        const std::vector<SourceNode>& nodes = level_.scene().nodes;
        const std::map<int, Pattern> patterns = find_patterns();
        std::vector<bool> only_pattern(nodes.size());
        for (const auto& [scatter, pattern] : patterns) {
            if (pattern.marked != &level_) continue;
            for (const int node : pattern.nodes) only_pattern[node] = true;
        }
        std::vector<ObjectFlags> flags(nodes.size());
        for (int node = 0; node < int(nodes.size()); ++node) {
            const int parent = nodes[node].parent;
            flags[node] = inherit(parent < 0 ? ObjectFlags{} : flags[parent], level_.markup(node));
            if (only_pattern[node]) continue;
            flags[node].condition = conditions_.number_of(level_, node, flags[node].condition);
            check_reach(level_, node, nodes[node].world);
            if (level_.markup(node).contains("entity")) add_entity(node, flags[node]);
            if (level_.markup(node).contains("zone"))
                layout_.zones.push_back(read_zone(level_, node));
            add_object(level_, node, nodes[node].world, own_flags(node, flags[node]), nullptr);
            if (patterns.contains(node)) add_copies(node, patterns.at(node), flags[node]);
        }
        layout_.models = finder_.models();
        layout_.conditions = conditions_.all();
        return std::move(layout_);
    }

private:
    std::map<int, Pattern> find_patterns() {
        std::map<int, Pattern> patterns;
        for (int node = 0; node < int(level_.scene().nodes.size()); ++node) {
            if (!level_.markup(node).contains("scatter")) continue;
            problems_.attempt([&] {
                if (auto pattern = finder_.find(node)) patterns.emplace(node, std::move(*pattern));
            });
        }
        return patterns;
    }

    /// The mesh of a ladder or of water is passed through, and light goes through water.
    [[nodiscard]] ObjectFlags own_flags(int node, ObjectFlags flags) const {
        const Properties& markup = level_.markup(node);
        if (kind_in(markup).is_scenery) flags.collide = false;
        if (&kind_in(markup) == &water_kind) flags.shadow = get_bool(markup, "shadow", false);
        return flags;
    }

    void add_entity(int node, ObjectFlags& flags) {
        layout_.entities.push_back(read_entity(level_, node, problems_));
        conditions_.give_to(layout_.entities.back(), flags.condition);
        if (const SourceScene& scene = level_.scene(); is_light_entity(level_, node)) {
            describe_lamp(scene.lights[scene.nodes[node].light], holds_watts(scene.generator),
                          layout_.entities.back().parameters);
        }
        enemies_ += is_a(layout_.entities.back(), enemy_kind) ? 1 : 0;
        check_limit(layout_.entities.size(), most_placed_entities, "entities");
        check_limit(enemies_, most_placed_enemies, "enemies");
        layout_.entities.back().parent =
            std::exchange(flags.entity, int(layout_.entities.size()) - 1);
        if (is_mover(level_.markup(node))) flags.mover = flags.entity;
        if (is_loose_mesh(level_.markup(node))) flags.collide = false;
    }

    void add_copies(int scatter, const Pattern& pattern, const ObjectFlags& flags) {
        const std::vector<Mat4> copies = scatter_copies(level_, scatter);
        if (copies.empty()) {
            problems_.error(level_.place(scatter),
                            "this scatter has no vertices in the file; export with Data > Mesh > "
                            "Loose Points and Loose Edges ticked");
        }
        const Mat4 to_origin = Placement{-pattern.origin}.matrix();
        for (const Mat4& copy : copies) {
            add_copy(pattern, copy * to_origin, flags, level_.markup(scatter));
        }
    }

    void add_copy(const Pattern& pattern, const Mat4& copy, const ObjectFlags& flags,
                  const Properties& scatter) {
        const MarkedScene& marked = *pattern.marked;
        std::map<int, ObjectFlags> known;
        for (const int node : pattern.nodes) {
            const SourceNode& object = marked.scene().nodes[node];
            ObjectFlags own = inherit(known.contains(object.parent) ? known[object.parent] : flags,
                                      marked.markup(node));
            own.billboard = get_bool(marked.markup(node), "billboard", flags.billboard);
            own.condition = conditions_.number_of(marked, node, own.condition);
            known[node] = own;
            check_reach(marked, node, copy * object.world);
            add_object(marked, node, copy * object.world, own, &scatter);
        }
    }

    void add_object(const MarkedScene& marked, int node, const Mat4& world,
                    const ObjectFlags& flags, const Properties* scatter) {
        const SourceScene& scene = marked.scene();
        const SourceNode& object = scene.nodes[node];
        const Properties& markup = marked.markup(node);
        if (object.light >= 0) {
            layout_.lights.push_back({scene.lights[object.light], world, markup,
                                      holds_watts(scene.generator), marked.place(node),
                                      flags.condition,
                                      scatter == nullptr && is_light_entity(marked, node)});
        }
        if (object.mesh >= 0 && shows_own_mesh(markup)) {
            Properties overrides = material_overrides(scatter ? overlay(markup, *scatter) : markup);
            if (flags.sky) overrides["unlit"] = true;
            layout_.meshes.push_back(
                {&scene, &object, world, flags, std::move(overrides), scatter != nullptr});
            for (const SourcePrimitive& p : marked.primitives(node)) {
                triangles_ += p.triangles.size() / 3;
                if (!p.triangles.empty()) vertices_ += p.positions.size();
            }
        }
        check_limit(triangles_, most_placed_triangles, "triangles");
        check_limit(vertices_, most_placed_vertices, "vertices");
        check_limit(++objects_, most_placed_objects, "objects");
        check_limit(layout_.lights.size(), most_placed_lights, "lights");
    }

    void check_limit(std::size_t count, std::size_t most, const char* things) const {
        if (count <= most) return;
        throw ContentError{{level_.scene().file},
                           format_text("the level has over {} {}, counting every copy; use fewer, "
                                       "or divide it into several levels",
                                       most, things)};
    }

    void check_reach(const MarkedScene& marked, int node, const Mat4& world) {
        const auto [known, is_new] = boxes_.try_emplace(marked.primitives(node).data());
        if (is_new) {
            known->second = {Vec3{-1}, Vec3{1}};
            for (const SourcePrimitive& primitive : marked.primitives(node)) {
                for (const Vec3& position : primitive.positions) known->second.add(position);
            }
        }
        const Aabb box = transform_box(world, known->second);
        if (is_finite(box.size()) && largest_of(glm::max(-box.min, box.max)) <= furthest_position)
            return;
        throw ContentError{marked.place(node),
                           "it reaches over 1000 km from the origin; move it "
                           "closer or scale it down (a unit is a metre)"};
    }

    Problems& problems_;
    MarkedScene level_;
    PatternFinder finder_;
    ConditionList conditions_{problems_};
    std::map<const SourcePrimitive*, Aabb> boxes_;  // of each mesh, by its first primitive
    std::size_t triangles_ = 0;
    std::size_t vertices_ = 0;
    std::size_t objects_ = 0;
    std::size_t enemies_ = 0;
    Layout layout_;
};

void warn_if_empty(const SourceScene& scene, const Layout& layout, Problems& problems) {
    const auto shows = [](const SourceNode& node) { return node.mesh >= 0 || node.camera >= 0; };
    if (!layout.entities.empty() || std::ranges::any_of(scene.nodes, shows)) return;
    problems.warn({scene.file},
                  "the scene has no meshes, cameras or entities; add some, and export with "
                  "nothing ticked under Include > Limit to");
}

}  // namespace

Layout lay_out(const SourceScene& scene, const LevelContext& context, Problems& problems) {
    warn_of_lost_properties(scene, problems);
    Layout layout = LayoutBuilder{scene, context, problems}.build();
    warn_if_empty(scene, layout, problems);
    return layout;
}

}  // namespace murk
