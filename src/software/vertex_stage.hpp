// Lights, projects, fogs and snaps vertices, four at a time. It follows vertex.glsl.
#pragma once

#include "render/pass.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

/// Four vertices as floats, so that they can be interpolated. Each lane holds one.
struct Points {
    std::array<Floats, 3> offset;  // from the eye
    std::array<Floats, 2> uv;
    std::array<Floats, 3> colour;  // 0..255
    std::array<Floats, 3> paint;
    std::array<Floats, 3> normal;
};

/// Four vertices, lit and projected. Each lane holds one.
struct ClipVertices {
    std::array<Floats, 4> clip;  // x, y, w - z and w
    std::array<Floats, 2> uv;
    std::array<Floats, 3> colour;
    std::array<Floats, 3> paint;  // as it faces the spot, if there is one

    /// Negative behind the near plane.
    [[nodiscard]] Floats depth_inside() const { return 2 * clip[3] - clip[2]; }
};

struct ScreenVertex {
    Floats place;   // x and y, with pixels sampled at whole numbers; nearness; 1 / w
    Floats uv;      // u, v, u, v
    Floats colour;  // red, green and blue as 0..255, and fog as 0..1
    Floats paint;   // the same for a PaintLayer, if there is one
};

class VertexStage {
public:
    /// What is `distant` lies behind everything else.
    /// With `paint`, which is a spot's first step, vertices also get the colours of that.
    VertexStage(const PassConstants& constants, bool distant, const PassConstants* paint = nullptr)
        : light_count_(constants.light_count),
          paint_only_(constants.paint_only != 0),
          has_paint_(paint != nullptr) {
        spot_ = spread((paint != nullptr ? *paint : constants).light_places[0]);
        for (int i = 0; i < 4; ++i) {
            const Vec4& column = constants.offset_to_clip[i];
            to_clip_[i] = spread({column.x, column.y, column.w - column.z, column.w});
        }
        for (int i = 0; i < light_count_; ++i)
            lights_[i] = {spread(constants.light_places[i]), spread(constants.light_colours[i])};
        eye_ = spread(constants.eye);
        fog_line_ = {floats(constants.fog_line.x), floats(constants.fog_line.y)};
        // With no snapping, corners lie on a grid of 256 to a pixel, as a GPU's do.
        const float steps = constants.snap != 0 ? 1 : 256;
        const Vec2 half = constants.picture_size * steps * 0.5f;
        const float rounding = constants.snap != 0 ? 0 : 0.5f - steps / 2;
        to_steps_ = {floats(half.x), floats(-half.y)};
        middle_ = {floats(half.x + rounding), floats(half.y + rounding)};
        step_ = floats(1 / steps);
        most_nearness_ = floats(distant ? 0 : 2);
        is_mirror_ = constants.mirror_corner.z != 0;
        mirror_ = spread({Vec2{constants.mirror_corner} - 0.5f, 1.0f / constants.picture_size});
    }

    [[nodiscard]] Points unpack(const std::array<const Vertex*, 4>& vertices) const {
        static_assert(offsetof(Vertex, uv) == 12 && offsetof(Vertex, colour) == 20 &&
                      offsetof(Vertex, paint) == 24 && offsetof(Vertex, normal) == 28);
        const auto& [a, b, c, d] = vertices;
        const auto [x, y, z, u] =
            transpose(load<Floats>(a), load<Floats>(b), load<Floats>(c), load<Floats>(d));
        const auto [v, colour, paint, normal] = transpose(
            load<Ints>(&a->uv.y), load<Ints>(&b->uv.y), load<Ints>(&c->uv.y), load<Ints>(&d->uv.y));
        const auto channels = [](Ints bytes) {
            return std::array{to_floats(bytes & 255), to_floats(bytes >> 8 & 255),
                              to_floats(bytes >> 16 & 255)};
        };
        const auto axis = [](Ints bytes, int shift) {
            return to_floats(as<Ints>(as<Uints>(bytes) << shift) >> 24) * (1 / 127.0f);
        };
        return {{x - eye_[0], y - eye_[1], z - eye_[2]},
                {u, as<Floats>(v)},
                channels(colour),
                channels(paint),
                {axis(normal, 24), axis(normal, 16), axis(normal, 8)}};
    }

    [[nodiscard]] ClipVertices transform(const Points& points) const {
        const auto row = [&](int i) {
            return to_clip_[0][i] * points.offset[0] + to_clip_[1][i] * points.offset[1] +
                   to_clip_[2][i] * points.offset[2] + to_clip_[3][i];
        };
        const std::array paint = paint_only_ || has_paint_ ? facing_paint(points) : points.paint;
        return {{row(0), row(1), row(2), row(3)},
                points.uv,
                paint_only_ ? paint : light(points),
                paint};
    }

    /// Writes four vertices. Any that is behind the near plane comes out as nonsense.
    void place(const ClipVertices& vertices, ScreenVertex* to) const {
        // This keeps places safe to convert to ints.
        constexpr float furthest = 1 << 28;
        const Floats w = vertices.clip[3];
        const auto snapped = [&](int axis) {
            const Floats exact = vertices.clip[axis] / w * to_steps_[axis] + middle_[axis];
            return to_floats(floor_to_ints(clamp(exact, -furthest, furthest))) * step_;
        };
        const Floats per_w = clamp(1 / w, 0, furthest);
        const Floats x = snapped(0), y = snapped(1);
        const std::array places =
            transpose(x, y, clamp(vertices.clip[2] / w, Floats{}, most_nearness_), per_w);
        const Floats fog = clamp(per_w * fog_line_[0] + fog_line_[1], 0, 1);
        const std::array colours =
            transpose(vertices.colour[0], vertices.colour[1], vertices.colour[2], fog);
        const std::array paints =
            transpose(vertices.paint[0], vertices.paint[1], vertices.paint[2], fog);
        const Floats u = is_mirror_ ? (mirror_[0] - x) * mirror_[2] : vertices.uv[0],
                     v = is_mirror_ ? (y - mirror_[1]) * mirror_[3] : vertices.uv[1];
        const std::array uvs = transpose(u, v, u, v);
        unrolled<4>([&](int i) { to[i] = {places[i], uvs[i], colours[i], paints[i]}; });
    }

private:
    /// A vector's four parts, each copied to every lane.
    using Spread = std::array<Floats, 4>;

    struct Light {
        Spread place;  // x, y, z and 1 / range
        Spread colour;
    };

    static Spread spread(const Vec4& v) {
        return {floats(v.x), floats(v.y), floats(v.z), floats(v.w)};
    }

    [[nodiscard]] std::array<Floats, 3> facing_paint(const Points& points) const {
        const Spread& place = spot_;
        const Floats x = place[0] - points.offset[0], y = place[1] - points.offset[1],
                     z = place[2] - points.offset[2];
        const Floats facing = points.normal[0] * x + points.normal[1] * y + points.normal[2] * z;
        const Floats distance = max(sqrt(x * x + y * y + z * z), floats(1e-4f));
        const Floats amount = sqrt(clamp(abs(facing) / distance, 0, 1));
        return {points.paint[0] * amount, points.paint[1] * amount, points.paint[2] * amount};
    }

    [[nodiscard]] std::array<Floats, 3> light(const Points& points) const {
        std::array<Floats, 3> added{};
        bool is_lit = false;
        for (int i = 0; i < light_count_; ++i) {
            const auto& [place, colour] = lights_[i];
            const Floats x = place[0] - points.offset[0], y = place[1] - points.offset[1],
                         z = place[2] - points.offset[2];
            const Floats squared = x * x + y * y + z * z;
            // The margin keeps a vertex's light from depending on the three beside it.
            if (!any(squared * place[3] * place[3] < 1.01f)) continue;
            is_lit = true;
            const Floats distance = max(sqrt(squared), floats(1e-4f));
            const Floats fade = max(1 - distance * place[3], Floats{});
            const Floats facing =
                points.normal[0] * x + points.normal[1] * y + points.normal[2] * z;
            const Floats amount = max(facing / distance, Floats{}) * fade * fade;
            added = {added[0] + colour[0] * amount, added[1] + colour[1] * amount,
                     added[2] + colour[2] * amount};
        }
        if (!is_lit) return points.colour;
        const auto lit = [&](int i) {
            return clamp(points.colour[i] + points.paint[i] * added[i], 0, 255);
        };
        return {lit(0), lit(1), lit(2)};
    }

    Spread eye_{}, spot_{};
    std::array<Spread, 4> to_clip_{};
    std::array<Light, most_moving_lights> lights_{};
    int light_count_;
    bool paint_only_, has_paint_;
    bool is_mirror_ = false;
    Spread mirror_{};  // the corner of its picture, and the size of a texel
    std::array<Floats, 2> to_steps_{}, middle_{}, fog_line_{};
    Floats step_{}, most_nearness_{};
};

}  // namespace murk::software
