#pragma once

#include "bake/level/bake_level.hpp"
#include "bake/markup/marked_scene.hpp"

namespace murk {

/// What a scatter copies: objects of some scene, parents first, and the point they stand on.
struct Pattern {
    const MarkedScene* marked = nullptr;
    std::vector<int> nodes;
    Vec3 origin;
};

class PatternFinder {
public:
    PatternFinder(const MarkedScene& level, const LevelContext& context, Problems& problems)
        : level_(level), context_(context), problems_(problems) {}

    /// The model, or else the object, that the node's `scatter` names. If there is neither, it
    /// says so and gives nothing. The pattern lasts as long as this finder.
    std::optional<Pattern> find(int scatter);
    [[nodiscard]] const std::vector<Ref<SourceScene>>& models() const { return models_; }

private:
    const MarkedScene* find_model(std::string name);

    const MarkedScene& level_;
    const LevelContext& context_;
    Problems& problems_;
    std::vector<Ref<SourceScene>> models_;
    std::map<std::string, MarkedScene> marked_models_;
};

/// Where each copy stands: one for each distinct vertex of the node's mesh.
std::vector<Mat4> scatter_copies(const MarkedScene& level, int scatter);

}  // namespace murk
