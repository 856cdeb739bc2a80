#include "bake/geometry/batches.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace murk {
namespace {

/// Whole repeats that can be taken off a face's UVs, to leave floats their precision.
glm::dvec2 spare_repeats(const Face& face, const Material& material) {
    constexpr double step = 64;  // even, for mirroring; large, so that most neighbours agree
    const glm::dvec2 centre = (face.corners[0].uv + face.corners[1].uv + face.corners[2].uv) / 3.0;
    const glm::dvec2 repeats = glm::round(centre / step) * step;
    return {material.wrap_u == Wrap::Clamp ? 0 : repeats.x,
            material.wrap_v == Wrap::Clamp ? 0 : repeats.y};
}

/// Too bright a colour keeps its hue, where clipping each channel would bleach it.
Rgba8 fit_colour(Vec3 colour) {
    return to_rgba8(colour * (255 / std::max(largest_of(colour), 255.0f)));
}

class BatchWriter {
public:
    BatchWriter(Mesh& mesh, const Surface& surface, const BakedMaterial& material,
                const Placement& frame)
        : mesh_(mesh), surface_(surface), material_(material), frame_(frame) {}

    /// Halves the faces across their longest extent until each part is small enough.
    void write(std::span<std::uint32_t> faces) {
        if (faces.size() <= triangles_in_a_batch) return write_batch(faces);
        const auto centre = [&](std::uint32_t f) {
            return surface_.triangle(surface_.faces[f]).centre();
        };
        Aabb bounds;
        for (const std::uint32_t face : faces) bounds.add(centre(face));
        int axis = 0;
        while (bounds.size()[axis] < largest_of(bounds.size())) ++axis;
        std::ranges::stable_sort(faces, {}, [&](std::uint32_t f) { return centre(f)[axis]; });
        write(faces.first(faces.size() / 2));
        write(faces.subspan(faces.size() / 2));
    }

private:
    using VertexBytes = std::array<std::uint8_t, sizeof(Vertex)>;
    struct HashBytes {
        std::size_t operator()(const VertexBytes& bytes) const { return hash_bytes(bytes); }
    };

    void write_batch(std::span<std::uint32_t> faces) {
        Batch batch{surface_.faces[faces[0]].material, std::uint32_t(mesh_.indices.size()),
                    std::uint32_t(faces.size() * 3)};
        for (const std::uint32_t f : faces) {
            const Face& face = surface_.faces[f];
            const glm::dvec2 repeats = spare_repeats(face, material_.material);
            for (const Corner& corner : face.corners) write_vertex(vertex_of(corner, repeats));
        }
        measure(batch, mesh_);
        mesh_.batches.push_back(batch);
    }

    [[nodiscard]] Vertex vertex_of(const Corner& corner, const glm::dvec2& repeats) const {
        const Material& material = material_.material;
        return {frame_.to_local(surface_.points[corner.point]),
                material.frames.empty() ? Vec2{} : Vec2{corner.uv - repeats},
                fit_colour(material_.shade(corner.paint, corner.light)),
                material.unlit ? Rgba8{} : to_rgba8(corner.paint),
                pack_normal(glm::conjugate(frame_.rotation) * corner.normal)};
    }

    void write_vertex(const Vertex& vertex) {
        VertexBytes bytes;
        std::memcpy(bytes.data(), static_cast<const void*>(&vertex), sizeof vertex);
        const auto [known, is_new] = numbers_.try_emplace(bytes, mesh_.vertices.size());
        if (is_new) mesh_.vertices.push_back(vertex);
        mesh_.indices.push_back(known->second);
    }

    Mesh& mesh_;
    const Surface& surface_;
    const BakedMaterial& material_;
    const Placement& frame_;
    std::unordered_map<VertexBytes, std::uint32_t, HashBytes> numbers_;
};

}  // namespace

void add_batches(Mesh& mesh, const Surface& surface, std::vector<std::uint32_t> faces,
                 const std::vector<BakedMaterial>& materials, const Placement& frame) {
    const auto material_of = [&](std::uint32_t face) { return surface.faces[face].material; };
    std::ranges::stable_sort(faces, {}, material_of);
    for (auto first = faces.begin(); first != faces.end();) {
        const std::uint32_t material = material_of(*first);
        const auto last = std::ranges::upper_bound(first, faces.end(), material, {}, material_of);
        BatchWriter{mesh, surface, materials[material], frame}.write({first, last});
        first = last;
    }
}

void add_batches(Mesh& mesh, const Surface& surface, const std::vector<BakedMaterial>& materials,
                 const Placement& frame) {
    std::vector<std::uint32_t> faces(surface.faces.size());
    std::iota(faces.begin(), faces.end(), 0u);
    add_batches(mesh, surface, std::move(faces), materials, frame);
}

}  // namespace murk
