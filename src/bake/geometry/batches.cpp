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
          numbers_(face_count),
          first_vertex_(mesh.vertices.size()) {}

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
            write_vertex(
                {frame_.to_local(surface_.points[face.points[i]]),
                 material.frames.empty() ? Vec2{} : Vec2{corner.uv - repeats},
                 fit_colour(material_.shade(corner.paint, light)),
                 material.unlit ? Rgba8{} : to_rgba8(corner.paint),
                 pack_normal(glm::conjugate(frame_.rotation) * corner.normal)},
                number < surface_.switched.size() ? surface_.switched[number][i].get() : nullptr);
        }
    }

    void write_vertex(const Vertex& vertex, const SwitchedLight* switched) {
        const ByteView bytes{reinterpret_cast<const std::uint8_t*>(&vertex), sizeof vertex};
        const std::uint64_t hash = hash_of(vertex);
        auto number = std::uint32_t(mesh_.vertices.size());
        numbers_.visit(hash, [&](std::uint32_t known) {
            const void* other = &mesh_.vertices[known];
            if (std::memcmp(bytes.data(), other, bytes.size()) == 0 &&
                switched_[known - first_vertex_] == switched)
                number = known;
        });
        if (number == mesh_.vertices.size()) {
            numbers_.add(hash, number);
            mesh_.vertices.push_back(vertex);
            switched_.push_back(switched);
            if (switched != nullptr) write_terms(number, *switched);
        }
        mesh_.indices.push_back(number);
    }

    void write_terms(std::uint32_t vertex, const SwitchedLight& light) {
        mesh_.switched.push_back({vertex, std::uint32_t(light.terms.size()), light.steady,
                                  fit_colour(material_.shade(Vec3{0}, Vec3{0}))});
        mesh_.terms.insert(mesh_.terms.end(), light.terms.begin(), light.terms.end());
    }

    Mesh& mesh_;
    const Surface& surface_;
    const BakedMaterial& material_;
    const Placement& frame_;
    HashIndex numbers_;  // of the vertices
    std::size_t first_vertex_;
    std::vector<const SwitchedLight*> switched_;  // of each vertex from that one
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
