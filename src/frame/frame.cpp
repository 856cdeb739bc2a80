#include "frame/frame.hpp"

#include <cassert>

namespace murk {
namespace {

void add_moving_batch(MovingMesh& moving, const Material& material, std::size_t first_vertex,
                      std::span<const std::uint32_t> indices) {
    if (indices.empty()) return;
    Mesh& mesh = moving.mesh;
    Batch batch{static_cast<std::uint32_t>(moving.materials.size()),
                static_cast<std::uint32_t>(mesh.indices.size()),
                static_cast<std::uint32_t>(indices.size())};
    for (const std::uint32_t index : indices) {
        mesh.indices.push_back(static_cast<std::uint32_t>(first_vertex + index));
    }
    measure(batch, mesh);
    mesh.batches.push_back(batch);
    moving.materials.push_back(&material);
}

}  // namespace

void MovingMesh::clear() {
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.batches.clear();
    materials.clear();
}

void MovingMesh::add(const Material& material, std::span<const Vertex> vertices,
                     std::span<const std::uint32_t> indices) {
    const std::size_t first = mesh.vertices.size();
    mesh.vertices.insert(mesh.vertices.end(), vertices.begin(), vertices.end());
    add_moving_batch(*this, material, first, indices);
}

std::span<Vertex> MovingMesh::add(const Mesh& part, std::span<const Material> part_materials,
                                  const Placement& placement) {
    const std::size_t first = mesh.vertices.size();
    const Mat3 rotation = glm::mat3_cast(placement.rotation);
    for (Vertex vertex : part.vertices) {
        vertex.position = placement.position + rotation * vertex.position;
        vertex.normal = pack_normal(rotation * Vec3{vertex.normal} / 127.0f);
        mesh.vertices.push_back(vertex);
    }
    for (const Batch& batch : part.batches) {
        add_moving_batch(*this, part_materials[batch.material], first,
                         std::span{part.indices}.subspan(batch.first_index, batch.index_count));
    }
    return std::span{mesh.vertices}.subspan(first);
}

Aabb SpotLight::bounds() const {
    const float radius = range * std::sqrt(std::max(1 - outer_cosine * outer_cosine, 0.0f));
    Aabb box = transform_box(place.matrix(),
                             {{-radius, -radius, -range}, {radius, radius, -range * outer_cosine}});
    box.add(place.position);
    return box;
}

void Frame::clear() {
    sky = {};
    still.clear();
    stand_ins.clear();
    scenery_batches = 0;
    moving.clear();
    foremost.clear();
    lights.clear();
    spots.clear();
    quads.clear();
    plate = nullptr;
    shadows.clear();
    cameras = {};
    outlines.clear();
    screens.clear();
    mirror.reset();
    view_count = 0;
}

Frame& Frame::add_view() {
    assert(view_count < most_mirrors + most_monitors);
    view_store.resize(most_mirrors + most_monitors);
    Frame& inner = view_store[view_count++];
    inner.clear();
    inner.look = look;
    inner.ticks = ticks;
    inner.sky = sky;
    return inner;
}

MonitorMoment Frame::moment_of(std::size_t view_number) const {
    const Placement& eye = view_store[view_number].view.eye;
    // Monitors take turns, so that few are drawn in one frame.
    return {eye.position, eye.rotation,
            std::floor((ticks + static_cast<double>(view_number)) / monitor_ticks)};
}

bool Mirror::holds(const Triangle& t) const {
    constexpr float flatness = 0.01f;  // metres
    return std::abs(height_of(t.a)) < flatness && std::abs(height_of(t.b)) < flatness &&
           std::abs(height_of(t.c)) < flatness;
}

}  // namespace murk
