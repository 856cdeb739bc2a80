#include "bake/level/scatter.hpp"

#include <algorithm>

#include "bake/geometry/welder.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "core/serial.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// `root` and its descendants, or the whole scene for -1.
Pattern pattern_from(const MarkedScene& marked, int root) {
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

/// Seeded by its position, so that planting one more tree turns none of the others.
Mat4 scattered_copy(Vec3 position, float variation) {
    Random random{hash_bytes(to_bytes(glm::ivec3{glm::round(position * 100.0f)}))};
    const Placement placement{position, look_rotation(random.between(0, 360))};
    const float scale = 1 + random.between(-variation, variation);
    return placement.matrix() * Mat4{Mat3{scale}};
}

}  // namespace

std::optional<Pattern> PatternFinder::find(int scatter) {
    const std::string name = get_text(level_.markup(scatter), "scatter");
    if (const MarkedScene* model = find_model(name)) return pattern_from(*model, -1);

    const auto is_scatter = [&](int node) { return level_.markup(node).contains("scatter"); };
    const int object = level_.find(name);
    if (object >= 0 && !is_scatter(object)) return pattern_from(level_, object);

    std::vector<std::string> names = context_.model_names;
    for (int node = 0; node < int(level_.scene().nodes.size()); ++node) {
        if (!is_scatter(node)) names.push_back(level_.scene().nodes[node].name);
    }
    const std::string fix = context_.bare && !nearest_name(name, names)
                                ? "put the model beside this file, or both in a game folder"
                                : suggest_name(name, names);
    problems_.add(
        {context_.bare ? Severity::Warning : Severity::Error, level_.place(scatter),
         format_text("'scatter' names '{}', but there is no such model or object; {}", name, fix)});
    return std::nullopt;
}

const MarkedScene* PatternFinder::find_model(std::string name) {
    const std::vector<std::string>& names = context_.model_names;
    if (std::ranges::count(names, name) == 0) {
        const auto alike = std::ranges::find(names, lower_case(name), lower_case);
        if (alike != names.end()) name = *alike;
    }
    if (marked_models_.contains(name)) return &marked_models_.at(name);
    const Ref<SourceScene> model = context_.find_model ? context_.find_model(name) : nullptr;
    if (!model) return nullptr;
    models_.push_back(model);
    return &marked_models_.try_emplace(name, *model, context_.script_kinds, problems_)
                .first->second;
}

std::vector<Mat4> scatter_copies(const MarkedScene& level, int scatter) {
    Welder welder;
    for (const SourcePrimitive& primitive : level.primitives(scatter)) {
        for (const Vec3& position : primitive.positions) {
            welder.add(transform_point(level.scene().nodes[scatter].world, position));
        }
    }
    const float variation = get_number(level.markup(scatter), "scatter_scale", 0);
    std::vector<Mat4> copies;
    copies.reserve(welder.points().size());
    for (const Vec3& point : welder.points()) copies.push_back(scattered_copy(point, variation));
    return copies;
}

}  // namespace murk
