#include "bake/level/flatten.hpp"

#include <algorithm>

#include "bake/geometry/blocks.hpp"

namespace murk {
namespace {

/// A source material as some objects' overrides leave it.
using Look = std::pair<const SourceMaterial*, Properties>;

Look look_of(const PlacedMesh& placed, const SourcePrimitive& primitive) {
    return {&placed.scene->materials[primitive.material], placed.overrides};
}

/// Bakes each look once, in the order first met, and says where in `materials` each went.
std::map<Look, std::uint32_t> bake_looks(const Layout& layout, MaterialBaker& baker,
                                         std::vector<BakedMaterial>& materials) {
    struct Wanted {
        const SourceMaterial* source;
        const SourceScene* scene;
        MaterialUse use;
    };
    std::map<Look, std::uint32_t> numbers;
    std::vector<Wanted> wanted;
    for (const PlacedMesh& placed : layout.meshes) {
        for (const SourcePrimitive& primitive : placed.mesh().primitives) {
            if (primitive.triangles.empty()) continue;
            const auto [known, is_new] =
                numbers.try_emplace(look_of(placed, primitive), wanted.size());
            if (is_new) wanted.push_back({known->first.first, placed.scene, {placed.overrides}});
            wanted[known->second].use.add(primitive);
        }
    }
    for (const Wanted& w : wanted) materials.push_back(baker.bake(*w.source, w.use, w.scene->file));
    return numbers;
}

bool is_painted(const SourcePrimitive& primitive) {
    return std::ranges::any_of(primitive.colours, [](const Vec4& colour) {
        return std::min({colour.r, colour.g, colour.b}) < 0.99f;
    });
}

/// A plane that was stood up without applying its rotation has its front where its faces point.
Placement billboard_frame(const Mat4& world, const Surface& surface) {
    Vec3 front = horizontal(normalize_or(Vec3{world[2]}, up));
    if (length_squared(front) < 0.25f && !surface.faces.empty()) front = surface.faces[0].normal;
    return {Vec3{world[3]}, look_rotation(yaw_of(-normalize_or(horizontal(front), {0, 0, 1})))};
}

struct BodyParts {
    std::vector<DrawnPart> drawn;
    std::vector<SolidPart> solid;
    std::size_t solid_triangles = 0;

    [[nodiscard]] Body join(const std::vector<BakedMaterial>& materials) const {
        Body body;
        both_at_once(
            solid_triangles, [&] { body.surface = surface_of(drawn, materials); },
            [&] { body.solid = solid_of(solid); });
        return body;
    }
};

class Flattener {
public:
    Flattener(const Layout& layout, const BakeSettings& settings, Problems& problems)
        : problems_(problems), has_lights_(!layout.lights.empty()) {
        MaterialBaker baker{settings, problems};
        looks_ = bake_looks(layout, baker, flat_.materials);
        for (const BakedMaterial& baked : flat_.materials) cut_out_.push_back(baked.has_holes());
        for (const PlacedMesh& placed : layout.meshes) add(placed);
        flat_.scenery = scenery_.join(flat_.materials);
        for (const auto& [condition, parts] : switched_)
            flat_.switched_solids[condition] = solid_of(parts.solid);
        for (const auto& [entity, parts] : movers_)
            flat_.movers[entity] = parts.join(flat_.materials);
    }

    FlatLevel take() { return std::move(flat_); }

private:
    void add(const PlacedMesh& placed) {
        const ObjectFlags& flags = placed.flags;
        if (!flags.sky && !flags.billboard) {
            BodyParts& body = flags.mover < 0 ? scenery_ : movers_[flags.mover];
            add_drawn(body.drawn, placed);
            const bool is_switched = flags.mover < 0 && flags.condition != always;
            if (flags.collide) add_solid(is_switched ? switched_[flags.condition] : body, placed);
            return;
        }
        std::vector<DrawnPart> parts;
        add_drawn(parts, placed);
        Surface surface = surface_of(parts, flat_.materials);
        if (flags.sky) {
            flat_.sky.emplace(placed.node->name, std::move(surface));
        } else if (!surface.faces.empty()) {
            flat_.billboards.push_back(
                {billboard_frame(placed.world, surface), std::move(surface)});
        }
    }

    void add_drawn(std::vector<DrawnPart>& parts, const PlacedMesh& placed) {
        if (!placed.flags.visible) return;
        ++objects_;
        const bool painted = std::ranges::any_of(placed.mesh().primitives, is_painted);
        for (const SourcePrimitive& primitive : placed.mesh().primitives) {
            if (primitive.triangles.empty()) continue;
            const std::uint32_t number = looks_.at(look_of(placed, primitive));
            const BakedMaterial& baked = flat_.materials[number];
            if (baked.hidden) continue;
            if (!baked.material.unlit) (painted ? flat_.painted : flat_.unpainted) = true;
            // With no lights in the file, the paint is the maker's lighting.
            const bool lit = !baked.material.unlit && (has_lights_ || !painted);
            parts.push_back({&primitive, &placed.world, blank_face(placed, number, lit)});
        }
    }

    [[nodiscard]] Face blank_face(const PlacedMesh& placed, std::uint32_t number, bool lit) const {
        const Material& material = flat_.materials[number].material;
        const bool blended = material.blend != Blend::Opaque;
        Face face{.material = number,
                  .object = objects_,
                  .condition = std::uint16_t(placed.flags.condition),
                  .shading = Shading::Front};
        if (material.double_sided && (blended || cut_out_[number]))
            face.shading = Shading::BothSides;
        if (placed.flags.billboard) face.shading = Shading::AllRound;
        if (!lit) face.shading = Shading::None;
        face.casts_shadow = placed.flags.shadow && !blended && !material.is_decal();
        face.detailed = face.shading == Shading::Front && !placed.scattered;
        return face;
    }

    void add_solid(BodyParts& body, const PlacedMesh& placed) {
        for (const SourcePrimitive& primitive : placed.mesh().primitives) {
            if (primitive.triangles.empty()) continue;
            const std::uint8_t surface = surface_number(
                flat_.materials[looks_.at(look_of(placed, primitive))].surface, placed);
            body.solid.push_back({&primitive, &placed.world, surface});
            body.solid_triangles += primitive.triangles.size() / 3;
        }
    }

    std::uint8_t surface_number(const std::string& name, const PlacedMesh& placed) {
        std::vector<std::string>& names = flat_.surface_names;
        const std::size_t number = std::ranges::find(names, name) - names.begin();
        if (number > 255) {
            problems_.error(
                {placed.scene->file},
                "the level names over 255 kinds of 'surface'; let materials share them");
            return 0;
        }
        if (number == names.size()) names.push_back(name);
        return std::uint8_t(number);
    }

    Problems& problems_;
    bool has_lights_;
    FlatLevel flat_;
    std::map<Look, std::uint32_t> looks_;
    std::vector<bool> cut_out_;  // for each material
    BodyParts scenery_;
    std::map<int, BodyParts> movers_;
    std::map<std::uint32_t, BodyParts> switched_;  // by condition; only their solid parts
    std::uint32_t objects_ = 0;
};

}  // namespace

FlatLevel flatten(const Layout& layout, const BakeSettings& settings, Problems& problems) {
    return Flattener{layout, settings, problems}.take();
}

}  // namespace murk
