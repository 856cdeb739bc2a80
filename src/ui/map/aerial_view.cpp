#include "ui/map/aerial_view.hpp"

namespace murk {
namespace {

Vec2 from_above(Vec3 place) {
    return {place.x, place.z};
}

/// Returns the mean of a triangle's paint and texture, or nothing if it is mostly holes. A
/// texture's pattern would only be noise on a map, and baked light would hide half of it.
std::optional<Vec3> mean_colour(const std::array<Vertex, 3>& corners, const Material& material) {
    Vec3 paint;
    for (const Vertex& corner : corners)
        paint += to_vec3(material.unlit ? corner.colour : corner.paint) / 3.0f;
    if (material.frames.empty()) return paint;
    const Texture& texture = *material.frames.front();
    constexpr int samples = 48;
    Vec3 sum;
    int solid = 0;
    for (int i = 1; i <= samples; ++i) {
        // These steps spread the samples evenly, and match no pattern that repeats.
        Vec2 share = glm::fract(Vec2{0.7548777f, 0.5698403f} * static_cast<float>(i));
        if (share.x + share.y > 1) share = 1.0f - share;
        const Vec2 uv = glm::fract(corners[0].uv + (corners[1].uv - corners[0].uv) * share.x +
                                   (corners[2].uv - corners[0].uv) * share.y);
        if (!(uv.x >= 0 && uv.y >= 0)) continue;
        const IVec2 size{texture.width, texture.height};
        const IVec2 place = glm::min(IVec2{uv * Vec2{size}}, size - 1);
        const Texel texel = texture.texels[place.y * size.x + place.x];
        sum += Vec3{texel & 31, texel >> 5 & 31, texel >> 10 & 31};
        solid += texel != 0 ? 1 : 0;
    }
    if (solid < samples / 3) return std::nullopt;
    return sum * paint / (16.0f * static_cast<float>(solid));
}

/// As on a relief map, the light is from the top left, and cliffs are dark whichever way they face.
float slope_shade(Vec3 normal) {
    if (normal.y < 0) normal = -normal;
    return 0.45f + 0.55f * normal.y - 0.25f * (normal.x + normal.z) * normal.y;
}

}  // namespace

AerialView::AerialView(std::span<const Vec3> marks) {
    constexpr float most_cells = 640, smallest_cell = 0.25f, fading = 3;
    Aabb bounds;
    for (const Vec3& mark : marks) bounds.add(mark);
    corner_ = from_above(bounds.min) - reach;
    const Vec2 extent = from_above(bounds.size()) + 2 * reach;
    cell_size_ = std::max(std::max(extent.x, extent.y) / most_cells, smallest_cell);
    size_ = IVec2{extent / cell_size_} + 1;
    cells_.resize(static_cast<std::size_t>(size_.x) * size_.y);
    // Marks lie close together, and one that is this near the last adds little.
    Vec2 last{infinity};
    for (const Vec3& mark : marks) {
        if (glm::distance(from_above(mark), last) < fading) continue;
        last = from_above(mark);
        const auto [low, high] = cells_in(Aabb{mark, mark}.grown(Vec3{reach}));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                std::uint8_t& shown = cells_[y * size_.x + x].shown;
                if (shown == 255) continue;
                const float share = (reach - glm::distance(middle_of(x, y), last)) / fading;
                shown =
                    std::max(shown, static_cast<std::uint8_t>(255 * std::clamp(share, 0.0f, 1.0f)));
            }
        }
    }
}

bool AerialView::touches(const Aabb& box) const {
    const auto [low, high] = cells_in(box.grown(Vec3{cell_size_}));
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (cells_[y * size_.x + x].shown > 0) return true;
        }
    }
    return false;
}

void AerialView::add(const Mesh& mesh, std::span<const Material> materials) {
    for (const Batch& batch : mesh.batches) {
        // Whatever is added or subtracted is light or shade, and no surface.
        const Material& material = materials[batch.material];
        if (material.blend > Blend::Average || material.second_pass) continue;
        for (std::uint32_t i = 0; i + 2 < batch.index_count; i += 3) {
            const std::uint32_t* index = &mesh.indices[batch.first_index + i];
            add_triangle(
                {mesh.vertices[index[0]], mesh.vertices[index[1]], mesh.vertices[index[2]]},
                material);
        }
    }
}

void AerialView::add_triangle(const std::array<Vertex, 3>& corners, const Material& material) {
    const Triangle triangle{corners[0].position, corners[1].position, corners[2].position};
    const Vec3 one = triangle.b - triangle.a, other = triangle.c - triangle.a;
    const Vec3 normal = glm::cross(one, other);
    if (!(std::abs(normal.y) > 1e-6f)) return;
    constexpr float decal_lift = 0.02f, seam = 1e-4f;
    std::optional<Vec3> colour;
    const auto [low, high] = cells_in(triangle.bounds());
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const Vec2 offset = middle_of(x, y) - from_above(triangle.a);
            const float u = (offset.y * other.x - offset.x * other.z) / normal.y;
            const float v = (offset.x * one.z - offset.y * one.x) / normal.y;
            if (std::min({u, v, 1 - u - v}) < -seam) continue;
            const float height =
                triangle.a.y + u * one.y + v * other.y + (material.is_decal() ? decal_lift : 0);
            Cell& cell = cells_[y * size_.x + x];
            if (cell.shown == 0 || height <= cell.height) continue;
            if (!colour) colour = mean_colour(corners, material);
            if (!colour) return;
            cell.height = height;
            cell.colour = to_rgba8(*colour * slope_shade(glm::normalize(normal)));
        }
    }
}

void AerialView::expose() {
    constexpr float wanted = 95, saturation = 1.1f;
    const auto grey_of = [](Vec3 colour) { return glm::dot(colour, Vec3{0.3f, 0.59f, 0.11f}); };
    double sum = 1, count = 0;
    for (const Cell& cell : cells_) {
        sum += grey_of(to_vec3(cell.colour));
        count += cell.height > -infinity ? 1 : 0;
    }
    const auto gain = static_cast<float>(wanted * count / sum);
    for (Cell& cell : cells_) {
        const Vec3 colour = to_vec3(cell.colour) * gain;
        cell.colour = to_rgba8(glm::mix(Vec3{grey_of(colour)}, colour, saturation));
    }
}

AerialView::Cell AerialView::at(Vec2 place) const {
    const Vec2 cell = (place - corner_) / cell_size_;
    const bool is_inside = cell.x >= 0 && cell.y >= 0 && cell.x < static_cast<float>(size_.x) &&
                           cell.y < static_cast<float>(size_.y);
    return is_inside ? cells_[static_cast<int>(cell.y) * size_.x + static_cast<int>(cell.x)]
                     : Cell{};
}

std::pair<IVec2, IVec2> AerialView::cells_in(const Aabb& box) const {
    const auto cell_at = [&](Vec3 place) {
        return glm::clamp((from_above(place) - corner_) / cell_size_ - 0.5f, Vec2{-1}, Vec2{size_});
    };
    return {glm::max(IVec2{glm::ceil(cell_at(box.min))}, 0),
            glm::min(IVec2{glm::floor(cell_at(box.max))}, size_ - 1)};
}

Vec2 AerialView::middle_of(int x, int y) const {
    return corner_ + (Vec2{x, y} + 0.5f) * cell_size_;
}

}  // namespace murk
