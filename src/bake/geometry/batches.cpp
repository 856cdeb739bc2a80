#include "bake/geometry/batches.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "bake/geometry/hash_index.hpp"

namespace murk {
namespace {

/// Whole repeats that can be taken off a face's UVs, to leave floats their precision.
glm::dvec2 spare_repeats(const std::array<Corner, 3>& corners, const Material& material) {
    constexpr double step = 64;  // even, for mirroring; large, so that most neighbours agree
    const glm::dvec2 centre = (corners[0].uv + corners[1].uv + corners[2].uv) / 3.0;
    const glm::dvec2 repeats = glm::round(centre / step) * step;
    return {material.wrap_u == Wrap::Clamp ? 0 : repeats.x,
            material.wrap_v == Wrap::Clamp ? 0 : repeats.y};
}

/// Too bright a colour keeps its hue, where clipping each channel would bleach it.
Rgba8 fit_colour(Vec3 colour) {
    return to_rgba8(colour * (255 / std::max(largest_of(colour), 255.0f)));
}

std::uint64_t hash_of(const Vertex& vertex) {
    std::array<std::uint64_t, sizeof vertex / 8> words{};
    std::memcpy(words.data(), static_cast<const void*>(&vertex), sizeof words);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
    return hash;
}

struct CentredFace {
    std::uint32_t number = 0;
    std::uint32_t material = 0;
    Vec3 centre;
};

class BatchWriter {
public:
    BatchWriter(Mesh& mesh, const Surface& surface, const BakedMaterial& material,
                const Placement& frame, std::size_t face_count)
        : mesh_(mesh),
          surface_(surface),
          material_(material),
          frame_(frame),
          numbers_(face_count) {}

    /// Halves the faces across their longest extent until each part is small enough.
    void write(std::span<CentredFace> faces) {
        if (faces.size() <= triangles_in_a_batch) return write_batch(faces);
        Aabb bounds;
        for (const CentredFace& face : faces) bounds.add(face.centre);
        int axis = 0;
        while (bounds.size()[axis] < largest_of(bounds.size())) ++axis;
        std::ranges::stable_sort(faces, {},
                                 [axis](const CentredFace& face) { return face.centre[axis]; });
        write(faces.first(faces.size() / 2));
        write(faces.subspan(faces.size() / 2));
    }

private:
    void write_batch(std::span<const CentredFace> faces) {
        Batch batch{faces[0].material, std::uint32_t(mesh_.indices.size()),
                    std::uint32_t(faces.size() * 3)};
        for (const CentredFace& listed : faces) write_face(listed.number);
        measure(batch, mesh_);
        mesh_.batches.push_back(batch);
    }

    void write_face(std::uint32_t number) {
        const Material& material = material_.material;
        const Face& face = surface_.faces[number];
        const std::array corners{surface_.corner(face, 0), surface_.corner(face, 1),
                                 surface_.corner(face, 2)};
        const glm::dvec2 repeats = spare_repeats(corners, material);
        for (int i = 0; i < 3; ++i) {
            const Corner& corner = corners[i];
            const Vec3 light = surface_.light.empty() ? Vec3{1} : surface_.light[number][i];
            write_vertex({frame_.to_local(surface_.points[face.points[i]]),
                          material.frames.empty() ? Vec2{} : Vec2{corner.uv - repeats},
                          fit_colour(material_.shade(corner.paint, light)),
                          material.unlit ? Rgba8{} : to_rgba8(corner.paint),
                          pack_normal(glm::conjugate(frame_.rotation) * corner.normal)});
        }
    }

    void write_vertex(const Vertex& vertex) {
        const ByteView bytes{reinterpret_cast<const std::uint8_t*>(&vertex), sizeof vertex};
        const std::uint64_t hash = hash_of(vertex);
        auto number = std::uint32_t(mesh_.vertices.size());
        numbers_.visit(hash, [&](std::uint32_t known) {
            const void* other = &mesh_.vertices[known];
            if (std::memcmp(bytes.data(), other, bytes.size()) == 0) number = known;
        });
        if (number == mesh_.vertices.size()) {
            numbers_.add(hash, number);
            mesh_.vertices.push_back(vertex);
        }
        mesh_.indices.push_back(number);
    }

    Mesh& mesh_;
    const Surface& surface_;
    const BakedMaterial& material_;
    const Placement& frame_;
    HashIndex numbers_;  // of the vertices
};

}  // namespace

void add_batches(Mesh& mesh, const Surface& surface, std::span<const std::uint32_t> faces,
                 const std::vector<BakedMaterial>& materials, const Placement& frame) {
    std::vector<CentredFace> listed;
    listed.reserve(faces.size());
    for (const std::uint32_t f : faces)
        listed.push_back(
            {f, surface.faces[f].material, surface.triangle(surface.faces[f]).centre()});
    if (!std::ranges::is_sorted(listed, {}, &CentredFace::material))
        std::ranges::stable_sort(listed, {}, &CentredFace::material);
    mesh.indices.reserve(mesh.indices.empty() ? faces.size() * 3 : 0);
    for (auto first = listed.begin(); first != listed.end();) {
        const std::uint32_t material = first->material;
        const auto last =
            std::ranges::upper_bound(first, listed.end(), material, {}, &CentredFace::material);
        const std::span<CentredFace> alike{first, last};
        BatchWriter{mesh, surface, materials[material], frame, alike.size()}.write(alike);
        first = last;
    }
}

void add_batches(Mesh& mesh, const Surface& surface, const std::vector<BakedMaterial>& materials,
                 const Placement& frame) {
    std::vector<std::uint32_t> faces(surface.faces.size());
    std::iota(faces.begin(), faces.end(), 0u);
    add_batches(mesh, surface, faces, materials, frame);
}

}  // namespace murk
