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

bool has_holes(const Material& material) {
    return !material.frames.empty() && std::ranges::count(material.frames[0]->texels, 0) > 0;
}

bool is_painted(const SourcePrimitive& primitive) {
    return std::ranges::any_of(primitive.colours, [](const Vec4& colour) {
        return std::min({colour.r, colour.g, colour.b}) < 0.99f;
    });
}

/// Calls `visit(indices, triangle)` for each that has an area, wound as seen from outside.
template <class Visit>
void visit_world_triangles(const SourcePrimitive& primitive, const Mat4& world, Visit&& visit) {
    const bool mirrored = glm::determinant(Mat3{world}) < 0;
    const auto corner = [&](std::uint32_t i) {
        return transform_point(world, primitive.positions[i]);
    };
    for (std::size_t i = 0; i + 2 < primitive.triangles.size(); i += 3) {
        std::array indices{primitive.triangles[i], primitive.triangles[i + 1],
                           primitive.triangles[i + 2]};
        if (mirrored) std::swap(indices[1], indices[2]);
        const Triangle triangle{corner(indices[0]), corner(indices[1]), corner(indices[2])};
        if (area_of(triangle) > 1e-12f) visit(indices, triangle);
    }
}

/// The inverse transpose up to a positive factor, which exists even for a flattened object.
Mat3 normal_matrix(const Mat4& world) {
    const Mat3 m{world};
    const Mat3 cofactors{glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])};
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

/// A primitive as one object shows it.
struct DrawnPart {
    const SourcePrimitive* primitive = nullptr;
    const Mat4* world = nullptr;
    Face blank;
    std::size_t first_point = 0, first_face = 0, face_count = 0;
};

void fill_in(Surface& surface, const DrawnPart& part, const BakedMaterial& material) {
    const SourcePrimitive& primitive = *part.primitive;
    for (std::size_t i = 0; i < primitive.positions.size(); ++i)
        surface.points[part.first_point + i] = transform_point(*part.world, primitive.positions[i]);
    const Vec3 plain = material.paint(Vec3{1});
    std::vector<Vec3> paints;
    paints.reserve(primitive.colours.size());
    for (const Vec4& colour : primitive.colours) paints.push_back(material.paint(Vec3{colour}));

    const Mat3 turn = normal_matrix(*part.world);
    std::size_t next = part.first_face;
    visit_world_triangles(primitive, *part.world, [&](const auto& indices, const Triangle& t) {
        Face& face = surface.faces[next++] = part.blank;
        face.normal = glm::normalize(t.cross());
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t i = indices[k];
            face.corners[k] = {primitive.uvs.empty() ? glm::dvec2{} : glm::dvec2{primitive.uvs[i]},
                               std::uint32_t(part.first_point + i),
                               primitive.normals.empty()
                                   ? face.normal
                                   : normalize_or(turn * primitive.normals[i], face.normal),
                               paints.empty() ? plain : paints[i]};
        }
    });
}

void add_faces(Surface& surface, std::vector<DrawnPart> parts,
               const std::vector<BakedMaterial>& materials) {
    std::size_t corners = 0;
    for (const DrawnPart& part : parts) corners += part.primitive->triangles.size();
    const std::size_t block = parts.size() * quick_block / (corners / 3 + 1) + 1;
    parallel_each(parts.size(), block, [&](std::size_t i) {
        visit_world_triangles(*parts[i].primitive, *parts[i].world,
                              [&](const auto&, const Triangle&) { ++parts[i].face_count; });
    });
    std::size_t points = surface.points.size(), faces = surface.faces.size();
    for (DrawnPart& part : parts) {
        part.first_point = std::exchange(points, points + part.primitive->positions.size());
        part.first_face = std::exchange(faces, faces + part.face_count);
    }
    // Splitting adds more. Moving them all then would double the memory; room unused takes none.
    if (surface.faces.empty() && faces > quick_block) surface.faces.reserve(faces * 2);
    surface.points.resize(points);
    surface.faces.resize(faces);
    parallel_each(parts.size(), block, [&](std::size_t i) {
        fill_in(surface, parts[i], materials[parts[i].blank.material]);
    });
}

/// A plane that was stood up without applying its rotation has its front where its faces point.
Placement billboard_frame(const Mat4& world, const Surface& surface) {
    Vec3 front = horizontal(normalize_or(Vec3{world[2]}, up));
    if (length_squared(front) < 0.25f && !surface.faces.empty()) front = surface.faces[0].normal;
    return {Vec3{world[3]}, look_rotation(yaw_of(-normalize_or(horizontal(front), {0, 0, 1})))};
}

class Flattener {
public:
    Flattener(const Layout& layout, const BakeSettings& settings, Problems& problems)
        : problems_(problems), has_lights_(!layout.lights.empty()) {
        MaterialBaker baker{settings, problems};
        looks_ = bake_looks(layout, baker, flat_.materials);
        for (const BakedMaterial& baked : flat_.materials)
            cut_out_.push_back(has_holes(baked.material));
        for (const PlacedMesh& placed : layout.meshes) add(placed);
        add_faces(flat_.scenery.surface, std::move(scenery_parts_), flat_.materials);
    }

    FlatLevel take() { return std::move(flat_); }

private:
    void add(const PlacedMesh& placed) {
        const ObjectFlags& flags = placed.flags;
        if (flags.sky) {
            add_drawn(flat_.sky.emplace(placed.node->name, Surface{})->second, placed);
        } else if (flags.billboard) {
            Surface surface;
            add_drawn(surface, placed);
            if (surface.faces.empty()) return;
            flat_.billboards.push_back(
                {billboard_frame(placed.world, surface), std::move(surface)});
        } else {
            Body& body = flags.mover < 0 ? flat_.scenery : flat_.movers[flags.mover];
            add_drawn(body.surface, placed);
            if (flags.collide) add_solid(body.solid, placed);
        }
    }

    void add_drawn(Surface& surface, const PlacedMesh& placed) {
        if (!placed.flags.visible) return;
        ++objects_;
        const bool is_scenery = &surface == &flat_.scenery.surface;
        std::vector<DrawnPart> own;
        std::vector<DrawnPart>& parts = is_scenery ? scenery_parts_ : own;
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
        if (!is_scenery) add_faces(surface, std::move(own), flat_.materials);
    }

    [[nodiscard]] Face blank_face(const PlacedMesh& placed, std::uint32_t number, bool lit) const {
        const Material& material = flat_.materials[number].material;
        const bool blended = material.blend != Blend::Opaque;
        Face face{.material = number, .object = objects_, .shading = Shading::Front};
        if (material.double_sided && (blended || cut_out_[number]))
            face.shading = Shading::BothSides;
        if (placed.flags.billboard) face.shading = Shading::AllRound;
        if (!lit) face.shading = Shading::None;
        face.casts_shadow = placed.flags.shadow && !blended && !material.decal;
        face.detailed = face.shading == Shading::Front && !placed.scattered;
        return face;
    }

    void add_solid(Solid& solid, const PlacedMesh& placed) {
        for (const SourcePrimitive& primitive : placed.mesh().primitives) {
            if (primitive.triangles.empty()) continue;
            const std::uint8_t surface = surface_number(
                flat_.materials[looks_.at(look_of(placed, primitive))].surface, placed);
            visit_world_triangles(primitive, placed.world, [&](const auto&, const Triangle& t) {
                solid.triangles.push_back(t);
                solid.surfaces.push_back(surface);
            });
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
    std::vector<bool> cut_out_;             // for each material
    std::vector<DrawnPart> scenery_parts_;  // which wait, to be shared among cores
    std::uint32_t objects_ = 0;
};

}  // namespace

FlatLevel flatten(const Layout& layout, const BakeSettings& settings, Problems& problems) {
    return Flattener{layout, settings, problems}.take();
}

}  // namespace murk
