#include "render/spot_plan.hpp"

namespace murk {
namespace {

Mat4 picture_to_spot_matrix(const Frame& frame, const SpotLight& spot) {
    // Nearness is 1 - z / w. Forming it before the inverse keeps its precision far away.
    const Mat4 rows = glm::transpose(frame.view.projection);
    const Vec2 half = Vec2{frame.look.width, frame.look.height} * 0.5f;
    const Mat4 to_picture = glm::transpose(Mat4{
        (rows[3] + rows[0]) * half.x, (rows[3] - rows[1]) * half.y, rows[3] - rows[2], rows[3]});
    const Placement eye{spot.place.to_local(frame.view.eye.position),
                        glm::conjugate(spot.place.rotation) * frame.view.eye.rotation};
    Mat4 mirror{1};
    mirror[2][2] = -1;
    return mirror * eye.matrix() * glm::inverse(to_picture);
}

}  // namespace

void SpotPlanner::find_triangles(const Frame& frame, DrawList& list) {
    static_assert(most_spot_lights <= 8);
    draws_.clear();
    reached_.clear();
    if (!frame.spots.empty()) reached_.resize(list.triangle_count());
    for (std::size_t i = 0; i < most_spot_lights; ++i) {
        if (i < frame.spots.size() && frame.look.moving_lights)
            add_draws(frame.spots[i], static_cast<int>(i), frame.view, list);
        first_draws_[i + 1] = draws_.size();
    }
}

void SpotPlanner::add_draws(const SpotLight& spot, int bit, const View& view, DrawList& list) {
    const std::vector<Vertex>& vertices = list.mesh.vertices;
    const SpotSpace space{spot};
    flags_.resize(vertices.size() + 3);
    for (std::size_t i = 0; i < vertices.size(); i += 4) {
        const auto at = [&](std::size_t k) {
            return &vertices[std::min(i + k, vertices.size() - 1)];
        };
        const auto [x, y, z, flags] = space.place({at(0), at(1), at(2), at(3)}, 0);
        // Four more planes cut the pyramid's corners, which the cone does not reach.
        const simd::Floats corner = z * std::numbers::sqrt2_v<float>;
        simd::store(&flags_[i], flags | ((x + y > corner) & 64) | ((x - y > corner) & 128) |
                                    ((y - x > corner) & 256) | ((x + y < -corner) & 512));
    }

    const bool has_perspective = view.projection[3].w == 0;
    const Vec3 backwards = -view.forward();
    const auto faces_both = [&](const Triangle& t) {
        const Vec3 normal = t.cross();
        const float to_eye =
            glm::dot(normal, has_perspective ? view.eye.position - t.a : backwards);
        return to_eye * glm::dot(normal, spot.place.position - t.a) > 0;
    };
    std::vector<std::uint32_t>& indices = list.mesh.indices;
    for (Draw draw : list.opaque) {
        if (draw.material->unlit || draw.view >= 0) continue;
        const std::size_t first = indices.size();
        for (std::size_t i = draw.first_index, end = i + draw.index_count; i < end; i += 3) {
            const std::uint32_t a = indices[i], b = indices[i + 1], c = indices[i + 2];
            if ((flags_[a] & flags_[b] & flags_[c]) != 0 ||
                !faces_both({vertices[a].position, vertices[b].position, vertices[c].position}))
                continue;
            for (const std::uint32_t corner : {a, b, c}) indices.push_back(corner);
            reached_[i / 3] |= 1 << bit;
        }
        draw.first_index = static_cast<std::uint32_t>(first);
        draw.index_count = static_cast<std::uint32_t>(indices.size() - first);
        if (draw.index_count > 0) draws_.push_back(draw);
    }
}

const SpotPlan* SpotPlanner::plan(const Frame& frame, const PassConstants& world,
                                  std::size_t spot) {
    plan_.draws = std::span{draws_}.first(first_draws_[spot + 1]).subspan(first_draws_[spot]);
    if (plan_.draws.empty()) return nullptr;
    const SpotLight& light = frame.spots[spot];
    const float strongest = std::max({light.strength.r, light.strength.g, light.strength.b});
    if (!(strongest > 0)) return nullptr;
    const Vec3 offset = light.place.position - frame.view.eye.position;

    plan_.reached = reached_.data();
    plan_.bit = static_cast<int>(spot);
    plan_.paint = world;
    plan_.paint.fog_colour = {};
    plan_.paint.dither = plan_.paint.dropped_bits = 0;
    plan_.paint.paint_only = 1;
    plan_.paint.light_places[0] = {offset, 0};

    plan_.picture_to_spot = picture_to_spot_matrix(frame, light);
    plan_.colour = glm::min(srgb_encode(glm::max(light.strength / strongest, 0.0f)), 1.0f);
    // A square root is this much darker than the sRGB curve, over most of its length.
    plan_.brightness = 1.08f * std::sqrt(strongest);
    plan_.per_range = 1 / light.range;
    plan_.outer_cosine = light.outer_cosine;
    plan_.per_cosine = 1 / std::max(light.inner_cosine - light.outer_cosine, 1e-5f);
    plan_.map_scale = SpotSpace::scale_of(light) * ShadowMap::side / 2;

    // Snapping moves what a pixel shows by up to half a pixel each way.
    const float pixel = 2 / (std::abs(frame.view.projection[1][1]) * world.picture_size.y);
    const bool has_perspective = frame.view.projection[3].w == 0;
    plan_.shadow_bias = {0.01f, 1.5f * pixel};
    shadows_.draw(frame, light, 0.7f * pixel * (has_perspective ? glm::length(offset) : 1));
    plan_.shadow_map = shadows_.texels();
    return &plan_;
}

}  // namespace murk
