#include "bake/level/layout.hpp"

#include <algorithm>

#include "bake/geometry/surface.hpp"
#include "bake/geometry/welder.hpp"
#include "bake/markup/entities.hpp"
#include "bake/markup/vocabulary.hpp"
#include "bake/material/material_baker.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "core/serial.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr std::size_t most_placed_objects = 500'000;
constexpr std::size_t most_placed_lights = 10'000;

ObjectFlags inherit(const ObjectFlags& parent, const Properties& markup) {
    return {
        get_bool(markup, "collide", parent.collide), get_bool(markup, "visible", parent.visible),
        get_bool(markup, "shadow", parent.shadow),   get_bool(markup, "sky", parent.sky),
        get_bool(markup, "billboard", false),        parent.mover};
}

Properties material_overrides(const Properties& markup) {
    Properties overrides = markup;
    std::erase_if(overrides,
                  [](const auto& item) { return !find_key(material_keys(), item.first); });
    return overrides;
}

bool is_mover(const Properties& markup) {
    const EntityKind* kind = built_in_kind(get_text(markup, "entity"));
    return kind && kind->moves;
}

bool shows_own_mesh(const Properties& markup) {
    return !markup.contains("scatter") && !markup.contains("zone") &&
           (!markup.contains("entity") || is_mover(markup));
}

/// Seeded by its position, so that planting one more tree turns none of the others.
Mat4 scattered_copy(Vec3 position, float variation) {
    Random random{hash_bytes(serialise(glm::ivec3{glm::round(position * 100.0f)}))};
    const Placement placement{position, look_rotation(random.between(0, 360))};
    const float scale = 1 + random.between(-variation, variation);
    return placement.matrix() * Mat4{Mat3{scale}};
}

/// What a scatter copies: objects of some scene, parents first, and the point they stand on.
struct Pattern {
    const MarkedScene* marked = nullptr;
    std::vector<int> nodes;
    Vec3 origin;
};

class LayoutBuilder {
public:
    LayoutBuilder(const SourceScene& scene, const LevelContext& context, Problems& problems)
        : context_(context), problems_(problems), level_(scene, context.script_kinds, problems) {}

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
            check_reach(level_, node, nodes[node].world);
            if (level_.markup(node).contains("entity")) add_entity(node, flags[node]);
            add_object(level_, node, nodes[node].world, flags[node], nullptr);
            if (patterns.contains(node)) add_copies(node, patterns.at(node), flags[node]);
        }
        return std::move(layout_);
    }

private:
    std::map<int, Pattern> find_patterns() {
        std::map<int, Pattern> patterns;
        for (int node = 0; node < int(level_.scene().nodes.size()); ++node) {
            if (!level_.markup(node).contains("scatter")) continue;
            problems_.attempt([&] { patterns.emplace(node, find_pattern(node)); });
        }
        return patterns;
    }

    Pattern find_pattern(int scatter) {
        const std::string name = get_text(level_.markup(scatter), "scatter");
        // A scatter is often named after its model, so scatters themselves are passed over.
        const int object = level_.find(name);
        const bool usable = object >= 0 && !level_.markup(object).contains("scatter");
        if (const MarkedScene* model = find_model(name)) return pattern_from(*model, -1);
        if (usable) return pattern_from(level_, object);

        std::vector<std::string> names = context_.model_names;
        for (int node = 0; node < int(level_.scene().nodes.size()); ++node) {
            if (level_.markup(node).contains("scatter")) continue;
            names.push_back(level_.scene().nodes[node].name);
        }
        throw ContentError{level_.place(scatter),
                           format_text("'scatter' names '{}', but there is no such model or "
                                       "object; {}",
                                       name, suggest_name(name, names))};
    }

    const MarkedScene* find_model(std::string name) {
        const std::vector<std::string>& names = context_.model_names;
        if (std::ranges::count(names, name) == 0) {
            const auto alike = std::ranges::find(names, lower_case(name), lower_case);
            if (alike != names.end()) name = *alike;
        }
        if (models_.contains(name)) return &models_.at(name);
        const Ref<SourceScene> model = context_.find_model ? context_.find_model(name) : nullptr;
        if (!model) return nullptr;
        layout_.models.push_back(model);
        return &models_.try_emplace(name, *model, context_.script_kinds, problems_).first->second;
    }

    /// `root` and its descendants, or the whole scene for -1.
    static Pattern pattern_from(const MarkedScene& marked, int root) {
        const std::vector<SourceNode>& nodes = marked.scene().nodes;
        Pattern pattern{&marked, {}, root < 0 ? Vec3{0} : Vec3{nodes[root].world[3]}};
        for (int node = 0; node < int(nodes.size()); ++node) {
            if (root < 0 || node == root ||
                std::ranges::binary_search(pattern.nodes, nodes[node].parent)) {
                pattern.nodes.push_back(node);
            }
        }
        return pattern;
    }

    void add_entity(int node, ObjectFlags& flags) {
        const bool placed =
            problems_.attempt([&] { layout_.entities.push_back(read_entity(level_, node)); });
        if (placed && is_mover(level_.markup(node))) flags.mover = int(layout_.entities.size()) - 1;
    }

    void add_copies(int scatter, const Pattern& pattern, const ObjectFlags& flags) {
        Welder welder;
        for (const SourcePrimitive& primitive : level_.primitives(scatter)) {
            for (const Vec3& position : primitive.positions) {
                welder.add(transform_point(level_.scene().nodes[scatter].world, position));
            }
        }
        if (welder.points().empty()) {
            problems_.error(level_.place(scatter),
                            "this scatter has no vertices in the file; export with Data > Mesh > "
                            "Loose Points and Loose Edges ticked");
        }
        const Properties& markup = level_.markup(scatter);
        const Mat4 to_origin = Placement{-pattern.origin}.matrix();
        for (const Vec3& point : welder.points()) {
            const Mat4 copy = scattered_copy(point, get_number(markup, "scatter_scale", 0));
            add_copy(pattern, copy * to_origin, flags, markup);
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
        if (object.light >= 0) layout_.lights.push_back({&scene, &object, world, markup});
        if (object.mesh >= 0 && shows_own_mesh(markup)) {
            Properties overrides = material_overrides(scatter ? overlay(markup, *scatter) : markup);
            if (flags.sky) overrides["unlit"] = true;
            layout_.meshes.push_back(
                {&scene, &object, world, flags, std::move(overrides), scatter != nullptr});
            for (const SourcePrimitive& p : marked.primitives(node))
                triangles_ += p.triangles.size() / 3;
        }
        check_limit(triangles_, most_level_triangles, "triangles");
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

    const LevelContext& context_;
    Problems& problems_;
    MarkedScene level_;
    std::map<std::string, MarkedScene> models_;
    std::map<const SourcePrimitive*, Aabb> boxes_;  // of each mesh, by its first primitive
    std::size_t triangles_ = 0;
    std::size_t objects_ = 0;
    Layout layout_;
};

}  // namespace

Layout lay_out(const SourceScene& scene, const LevelContext& context, Problems& problems) {
    warn_of_lost_properties(scene, problems);
    return LayoutBuilder{scene, context, problems}.build();
}

}  // namespace murk
