#pragma once

#include <functional>

#include "bake/geometry/surface.hpp"
#include "bake/material/material_baker.hpp"
#include "collide/collision_mesh.hpp"

namespace murk {

/// A place just off a surface, from which rays start.
struct RayStart {
    Vec3 position;
    Vec3 normal;  // of the face
};

/// An opaque face that a line passes through.
struct Crossing {
    float distance = 0;
    int entering = 0;  // 1 through a front, -1 through a back, 0 through a wall with two sides
    float area = 0;    // of the face
};

/// The faces that cast shadows, as they were before any splitting.
class Occluders {
public:
    /// `left_out` is empty, or has a value for each face.
    Occluders(const Surface& surface, const std::vector<BakedMaterial>& materials,
              const std::vector<bool>& left_out = {});

    /// Says that a face of the surface is seen from both sides, and so has no inside.
    void set_two_sided(std::uint32_t face);

    /// True when so many faces pass through one another that every ray would have to try them all.
    [[nodiscard]] bool tangled() const;

    /// The fraction of light that gets along `ray`. Cut-outs stop `leaf_opacity` of what they
    /// cover. A face with a condition counts only here, and only if `is_there` accepts that.
    [[nodiscard]] float transmission(const Ray& ray, Vec3 normal, float leaf_opacity,
                                     const std::function<bool(std::uint32_t)>& is_there) const;
    /// The nearest opaque face. `normal` is that of the surface the ray leaves.
    [[nodiscard]] std::optional<MeshHit> cast(const Ray& ray, Vec3 normal) const;
    /// The nearest face that looks straight back along the ray, other than any that holds its
    /// origin. The backs of two-sided faces count, except those of `object`.
    [[nodiscard]] std::optional<MeshHit> face_opposite(const Ray& ray, std::uint32_t object) const;
    /// In order of distance.
    [[nodiscard]] std::vector<Crossing> crossings(Vec3 from, Vec3 to) const;
    [[nodiscard]] std::uint32_t object_of(const MeshHit& hit) const {
        return casters_[hit.triangle].object;
    }

private:
    /// How much of a cut-out is solid, on a grid coarse enough for light held in vertices.
    struct Cover {
        static constexpr int side = 8;
        std::array<float, std::size_t{side} * side> solid{};
        Wrap wrap_u = Wrap::Repeat, wrap_v = Wrap::Repeat;

        [[nodiscard]] float at(Vec2 uv) const;
    };
    struct Caster {
        Vec3 normal;
        std::array<Vec2, 3> uvs;
        std::uint32_t face = 0;
        std::uint32_t object = 0;
        int cover = -1;  // none when opaque
        std::uint16_t condition = 0;
        bool unlit = false;
        bool two_sided = false;
    };

    static Cover cover_of(const Material& material);
    [[nodiscard]] bool lies_on(std::uint32_t caster, Vec3 origin, Vec3 normal) const;
    [[nodiscard]] Vec3 point_on(std::uint32_t caster, Vec2 weights) const;

    CollisionMesh mesh_;
    std::vector<Caster> casters_;
    std::vector<Cover> covers_;
};

}  // namespace murk
