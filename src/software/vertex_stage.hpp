// Lights, projects, fogs and snaps one vertex. It follows vertex.glsl.
#pragma once

#include "render/pass.hpp"
#include "software/simd.hpp"

namespace murk::software {

/// A vertex as floats, so that it can be interpolated.
struct Point {
    Floats offset;  // from the eye
    Floats uv;      // u, v, u, v
    Floats colour;  // 0..255
    Floats paint;
    Floats normal;
};

struct ClipVertex {
    Floats clip;  // x, y, w - z and w
    Floats uv;
    Floats colour;

    /// Negative behind the near plane.
    [[nodiscard]] float depth_inside() const { return 2 * clip[3] - clip[2]; }
};

struct ScreenVertex {
    Floats place;   // x and y, with pixels sampled at whole numbers; nearness; 1 / w
    Floats uv;      // u, v, u, v
    Floats colour;  // red, green and blue as 0..255, and fog as 0..1
    int row;        // the first that is not above it, from 0 to the picture's height
};

class VertexStage {
public:
    /// What is `distant` lies behind everything else.
    VertexStage(const PassConstants& constants, bool distant)
        : eye_(floats(constants.eye)),
          fog_line_(constants.fog_line),
          height_(constants.picture_size.y),
          has_lights_(constants.light_count > 0) {
        for (int i = 0; i < 4; ++i) {
            const Vec4& column = constants.offset_to_clip[i];
            to_clip_[i] = Floats{column.x, column.y, column.w - column.z, column.w};
            light_colours_[i] = floats(constants.light_colours[i]);
            for (int axis = 0; axis < 4; ++axis)
                light_places_[axis][i] = constants.light_places[i][axis];
        }
        // With no snapping, corners lie on a grid of 256 to a pixel, as a GPU's do.
        const float steps = constants.snap != 0 ? 1 : 256;
        const Vec2 half = constants.picture_size * steps * 0.5f;
        const float rounding = constants.snap != 0 ? 0 : 0.5f - steps / 2;
        to_steps_ = Floats{half.x, -half.y, 1, 1};
        middle_ = Floats{half.x + rounding, half.y + rounding, 0, 0};
        step_ = 1 / steps;
        least_ = Floats{-furthest_step, -furthest_step, 0, 0};
        most_ = Floats{furthest_step, furthest_step, distant ? 0.0f : 2.0f, furthest_step};
    }

    [[nodiscard]] Point unpack(const Vertex& vertex) const {
        static_assert(offsetof(Vertex, uv) == 12 && offsetof(Vertex, colour) == 20 &&
                      offsetof(Vertex, paint) == 24 && offsetof(Vertex, normal) == 28);
        using Octets = std::uint8_t __attribute__((vector_size(16)));
        const auto first = load<Floats>(&vertex);
        const auto second = load<Octets>(&vertex.uv.y);
        const auto v_and_colour = as<Words>(__builtin_shufflevector(
            second, Octets{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
        const auto paint_and_normal = as<Words>(__builtin_shufflevector(
            second, Octets{}, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
        const Ints normal = interleave<1>(Words{}, paint_and_normal << 8) >> 24;
        return {first - eye_, Floats{vertex.uv.x, vertex.uv.y, vertex.uv.x, vertex.uv.y},
                widen<1>(v_and_colour), widen<0>(paint_and_normal),
                to_floats(normal) * (1 / 127.0f)};
    }

    [[nodiscard]] Floats project(Floats offset) const {
        return to_clip_[0] * lane<0>(offset) + to_clip_[1] * lane<1>(offset) +
               to_clip_[2] * lane<2>(offset) + to_clip_[3];
    }

    [[nodiscard]] ClipVertex transform(const Point& point) const {
        return {project(point.offset), point.uv, has_lights_ ? light(point) : point.colour};
    }

    /// The vertex must not be behind the near plane.
    [[nodiscard]] ScreenVertex place(const ClipVertex& vertex) const {
        constexpr Ints last{0, 0, 0, -1}, first_two{-1, -1, 0, 0};
        const Floats divided = select(last, floats(1), vertex.clip) / lane<3>(vertex.clip);
        const Floats exact = clamp(divided * to_steps_ + middle_, least_, most_);
        const Floats pixel = to_floats(floor_to_ints(exact)) * step_;
        const Floats fog = clamp(exact * fog_line_.x + fog_line_.y, 0, 1);
        return {select(first_two, pixel, exact), vertex.uv, select(last, fog, vertex.colour),
                -floor_to_ints(-clamp(pixel, 0, height_))[1]};
    }

private:
    /// Keeps places safe to convert to ints.
    static constexpr float furthest_step = 1 << 28;

    /// Each lane works on one light.
    [[nodiscard]] Floats light(const Point& point) const {
        static_assert(most_moving_lights == 4);
        const Floats x = light_places_[0] - lane<0>(point.offset),
                     y = light_places_[1] - lane<1>(point.offset),
                     z = light_places_[2] - lane<2>(point.offset);
        const Floats span = max(sqrt(x * x + y * y + z * z), floats(1e-4f));
        const Floats fade = max(1 - span * light_places_[3], Floats{});
        const Floats facing =
            lane<0>(point.normal) * x + lane<1>(point.normal) * y + lane<2>(point.normal) * z;
        const Floats amount = max(facing / span, Floats{}) * fade * fade;
        const Floats added =
            light_colours_[0] * lane<0>(amount) + light_colours_[1] * lane<1>(amount) +
            light_colours_[2] * lane<2>(amount) + light_colours_[3] * lane<3>(amount);
        return clamp(point.colour + point.paint * added, 0, 255);
    }

    Floats eye_;
    std::array<Floats, 4> to_clip_{};
    std::array<Floats, 4> light_places_{};  // x, y, z and 1 / range
    std::array<Floats, 4> light_colours_{};
    Floats to_steps_{}, middle_{}, least_{}, most_{};
    float step_ = 1;
    Vec2 fog_line_;
    float height_;
    bool has_lights_;
};

/// Where the line from a vertex in front of the near plane to one behind it crosses. It is always
/// measured from the inside end, so that both triangles on an edge get the same point.
inline ClipVertex cut_at_near_plane(const ClipVertex& inside, const ClipVertex& outside) {
    const float t = inside.depth_inside() / (inside.depth_inside() - outside.depth_inside());
    return {inside.clip + (outside.clip - inside.clip) * t,
            inside.uv + (outside.uv - inside.uv) * t,
            inside.colour + (outside.colour - inside.colour) * t};
}

}  // namespace murk::software
