#include "frame/inner_views.hpp"

#include <algorithm>

#include "frame/vertex_between.hpp"

namespace murk {
namespace {

/// Adds to `kept` the corners of the part of a triangle that is at least `least` metres in front
/// of the plane. There are none, three or four.
std::size_t clip_triangle(const Mirror& plane, float least, const Mesh& mesh, std::size_t first,
                          Vertex* kept) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vertex& from = mesh.vertices[mesh.indices[first + i]];
        const Vertex& to = mesh.vertices[mesh.indices[first + (i + 1) % 3]];
        const float start = plane.height_of(from.position) - least;
        const float end = plane.height_of(to.position) - least;
        if (start > 0) kept[count++] = from;
        // It is measured from the front, so that both triangles on an edge get the same point.
        if (start > 0 && end <= 0) kept[count++] = vertex_between(from, to, start / (start - end));
        if (end > 0 && start <= 0) kept[count++] = vertex_between(to, from, end / (end - start));
    }
    return count;
}

/// The pixels that a triangle may cover. Its edges are at multiples of four, so that the dither in
/// a mirror keeps its place.
Rect pixels_under(const Frame& frame, const Mesh& mesh, std::size_t first) {
    const View& view = frame.view;
    std::array<Vertex, 4> corners;
    const std::size_t count =
        clip_triangle({view.eye.position, view.forward()}, 0.001f, mesh, first, corners.data());
    const Mat4 to_clip = view.offset_to_clip();
    const IVec2 size{frame.look.width, frame.look.height};
    Vec2 least{2}, most{-1};
    for (const Vertex& corner : std::span{corners}.first(count)) {
        const Vec4 clip = to_clip * Vec4{corner.position - view.eye.position, 1};
        const Vec2 place = Vec2{clip.x, -clip.y} / clip.w * 0.5f + 0.5f;
        least = glm::min(least, place);
        most = glm::max(most, place);
    }
    if (!(least.x < 1 && least.y < 1 && most.x > 0 && most.y > 0)) return {};
    const IVec2 low = glm::max(IVec2{glm::max(least, 0.0f) * Vec2{size}} - 1, 0) / 4 * 4;
    const IVec2 high = glm::min((IVec2{glm::min(most, 1.0f) * Vec2{size}} + 5) / 4 * 4, size);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Rect holding_both(const Rect& a, const Rect& b) {
    const int x = std::min(a.x, b.x), y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
            std::max(a.y + a.height, b.y + b.height) - y};
}

/// A rotation cannot reflect, so this view sees the reflection with left and right swapped.
View reflected(const View& view, const Mirror& mirror) {
    const Mat3 axes = glm::mat3_cast(view.eye.rotation);
    const auto axis = [&](int i) { return glm::reflect(axes[i], mirror.normal); };
    View seen{{view.eye.position - mirror.normal * (2 * mirror.height_of(view.eye.position)),
               glm::quat_cast(Mat3{-axis(0), axis(1), axis(2)})},
              view.projection};
    for (int i = 1; i < 4; ++i) {
        seen.projection[i][0] *= -1;
        seen.projection[0][i] *= -1;
    }
    return seen;
}

/// A mirror that is seen, and roughly how large it looks.
struct SeenMirror {
    Mirror mirror;
    float size = 0;
};

}  // namespace

void visit_live_batches(
    const Frame& frame,
    const std::function<void(const Mesh&, const Batch&, const Material&)>& visit) {
    const Frustum frustum{frame.view, frame.draw_distance()};
    const auto consider = [&](const Mesh& mesh, const Batch& batch, const Material& material) {
        if (material.is_live() && frustum.touches(batch.bounds)) visit(mesh, batch, material);
    };
    for (const StillMesh& still : frame.plate ? frame.stand_ins : frame.still) {
        for (const Batch& batch : still.mesh->batches)
            consider(*still.mesh, batch, still.materials[batch.material]);
    }
    for (const Batch& batch : frame.moving.mesh.batches)
        consider(frame.moving.mesh, batch, *frame.moving.materials[batch.material]);
}

void add_mirror_views(Frame& frame) {
    const View& view = frame.view;
    std::array<SeenMirror, 16> seen;
    const auto add_triangle = [&](const Mesh& mesh, std::size_t first, const Material& material) {
        const auto corner = [&](int i) { return mesh.vertices[mesh.indices[first + i]].position; };
        const Triangle t{corner(0), corner(1), corner(2)};
        const bool has_perspective = view.projection[3].w == 0;
        const Vec3 to_eye = has_perspective ? view.eye.position - t.centre() : -view.forward();
        const float facing = glm::dot(t.cross(), to_eye), distance = glm::length(to_eye);
        const float size = (material.double_sided ? std::abs(facing) : facing) /
                           std::max(distance * distance * distance, 1e-6f);
        const Rect area = size > 0 ? pixels_under(frame, mesh, first) : Rect{};
        if (area.width <= 0 || area.height <= 0) return;
        const bool in_plate = frame.plate && material.reflects_in_plates;
        for (SeenMirror& known : seen) {
            if (known.size == 0 || known.mirror.in_plate != in_plate || !known.mirror.holds(t))
                continue;
            known.mirror.area = holding_both(known.mirror.area, area);
            known.size += size;
            return;
        }
        SeenMirror& least = *std::ranges::min_element(seen, {}, &SeenMirror::size);
        if (size > least.size)
            least = {{t.a, glm::normalize(t.cross() * facing), area, in_plate}, size};
    };
    const auto add_batch = [&](const Mesh& mesh, const Batch& batch, const Material& material) {
        for (std::size_t i = 0; material.mirror && i < batch.index_count; i += 3)
            add_triangle(mesh, batch.first_index + i, material);
    };
    visit_live_batches(frame, std::cref(add_batch));

    for (std::size_t i = 0; i < most_mirrors; ++i) {
        SeenMirror& largest = *std::ranges::max_element(seen, {}, &SeenMirror::size);
        if (std::exchange(largest.size, 0) == 0) return;
        Frame& inner = frame.add_view();
        inner.mirror = largest.mirror;
        inner.view = reflected(view, largest.mirror);
    }
}

View view_in_mirror(const Frame& inner) {
    const Rect area = inner.mirror.value_or(Mirror{}).area;
    const Vec2 whole{inner.look.width, inner.look.height}, part{area.width, area.height};
    // In the inner view the area is measured from the right, and in any view from the top.
    const Vec2 shift = (Vec2{area.x, area.y} * 2.0f + part - whole) / part;
    Mat4 crop{1};
    crop[0][0] = whole.x / part.x;
    crop[1][1] = whole.y / part.y;
    crop[3] = {shift, 0, 1};
    return {inner.view.eye, crop * inner.view.projection};
}

void crop_to_mirror(Frame& inner) {
    if (!inner.mirror) return;
    const Rect area = inner.mirror->area;
    inner.view = view_in_mirror(inner);
    inner.look.width = area.width;
    inner.look.height = area.height;
}

bool clip_to_mirror(const Mirror& mirror, const Mesh& mesh, const Batch& batch,
                    const Material& material, MovingMesh& clipped) {
    constexpr float gap =
        0.002f;  // metres; leaves out the mirror, and a wall that is level with it
    const float middle = mirror.height_of(batch.bounds.centre());
    const float reach = glm::dot(batch.bounds.size(), glm::abs(mirror.normal)) / 2;
    if (middle - reach > gap) return true;
    if (middle + reach <= gap) return false;

    Mesh& to = clipped.mesh;
    Batch part{static_cast<std::uint32_t>(clipped.materials.size()),
               static_cast<std::uint32_t>(to.indices.size())};
    for (std::size_t i = 0; i < batch.index_count; i += 3) {
        std::array<Vertex, 4> corners;
        const std::size_t count =
            clip_triangle(mirror, gap, mesh, batch.first_index + i, corners.data());
        const auto first = static_cast<std::uint32_t>(to.vertices.size());
        to.vertices.insert(to.vertices.end(), corners.data(), corners.data() + count);
        for (std::uint32_t last = 2; last < count; ++last, part.index_count += 3)
            to.indices.insert(to.indices.end(), {first, first + last - 1, first + last});
    }
    if (part.index_count == 0) return false;
    measure(part, to);
    to.batches.push_back(part);
    clipped.materials.push_back(&material);
    return false;
}

}  // namespace murk
