#pragma once

#include "import/source_scene.hpp"

namespace murk {

/// A scene with each object's markup gathered from the object, its mesh and its light, and checked.
class MarkedScene {
public:
    /// `script_kinds` are the entity kinds that Lua defines. `scene` must outlive this object.
    MarkedScene(const SourceScene& scene, const std::vector<std::string>& script_kinds,
                Problems& problems);

    [[nodiscard]] const SourceScene& scene() const { return scene_; }
    /// Returns an object's markup. Known keys are spelt and typed, and `entity` names a real kind.
    [[nodiscard]] const Properties& markup(int node) const { return markup_[node]; }
    [[nodiscard]] Place place(int node) const { return scene_.place_of(scene_.nodes[node]); }
    /// Returns no primitives for an object with no mesh.
    [[nodiscard]] std::span<const SourcePrimitive> primitives(int node) const;

    /// Finds the object of that name, whatever its case, or returns -1.
    [[nodiscard]] int find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    const SourceScene& scene_;
    std::vector<Properties> markup_;
};

/// Works as `suggest` does, but also sees through the `.001` that Blender gives a copy.
std::string suggest_name(std::string_view typed, const std::vector<std::string>& names);

/// Warns of a file whose objects are named like entities though it holds no properties at all.
void warn_of_lost_properties(const SourceScene& scene, Problems& problems);

}  // namespace murk
