#include "probe/map/floor_plan.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "game/base/geometry.hpp"

namespace murk::probing {

FloorPlan::FloorPlan(Canvas& canvas, const Rect& plot, const Explored& level)
    : canvas_(canvas),
      level_(level),
      site_(*level.site),
      plot_(plot),
      stands_(level.reached_stands()) {
    for (const Stand* stand : stands_) floor_.add(stand->feet());
    std::ranges::stable_sort(stands_, {}, [](const Stand* stand) { return stand->feet().y; });
    Aabb shown = floor_;
    for (const Thing& thing : site_.things) {
        if (thing.needed || thing.is(spawn_kind)) shown.add(thing.place.position);
    }
    const Vec3 size = shown.size() * 1.1f + 3.0f;
    centre_ = shown.centre();
    scale_ = std::min(plot_.width / size.x, plot_.height / size.z);
}

Vec2 FloorPlan::pixel(Vec3 point) const {
    return Vec2{plot_.x + plot_.width / 2, plot_.y + plot_.height / 2} +
           Vec2{point.x - centre_.x, point.z - centre_.z} * scale_;
}

/// The floor that a stand speaks for: up to a wall, or else far enough to meet its neighbours'.
Aabb FloorPlan::patch_around(Vec3 feet) const {
    const float cell = level_.survey.cell;
    const Vec3 knee = feet + up * site_.settings.step_height;
    Aabb patch;
    for (const Vec3& way : grid_ways) {
        const auto wall = site_.solid->cast_ray({knee, way, 1.8f * cell});
        patch.add(feet + way * (wall ? wall->distance : cell));
    }
    return patch;
}

void FloorPlan::draw_patch(const Aabb& patch, Rgba8 colour) {
    const IVec2 min = glm::floor(pixel(patch.min)), max = glm::ceil(pixel(patch.max));
    canvas_.fill({min.x, min.y, max.x - min.x, max.y - min.y}, colour);
}

void FloorPlan::draw_floor() {
    for (const Triangle& triangle : site_.solid->triangles()) {
        if (normalize_or(triangle.cross(), {}).y > 0.7f)
            canvas_.triangle(pixel(triangle.a), pixel(triangle.b), pixel(triangle.c), other_floor);
    }
    for (const Stand* stand : stands_) {
        const float height =
            (stand->feet().y - floor_.centre().y) / std::max(floor_.size().y, 2.0f);
        draw_patch(patch_around(stand->feet()),
                   to_rgba8(glm::mix(to_vec3(low_floor), to_vec3(high_floor), height + 0.5f)));
    }
}

void FloorPlan::draw_extent(const Finding& finding) {
    const Rgba8 tint =
        to_rgba8(glm::mix(to_vec3(finding_colour(finding.kind)), to_vec3(white), 0.4f));
    for (const Vec3& point : finding.extent) {
        const Aabb speck = Aabb{point, point}.grown(Vec3{level_.survey.cell / 2});
        draw_patch(finding.kind == "hole" ? speck : patch_around(point), tint);
    }
}

void FloorPlan::draw_walls() {
    const float reach = site_.settings.radii.x + level_.survey.cell;
    const float steepest = portable::cos(glm::radians(site_.settings.slope_limit));
    for (const Stand* stand : stands_) {
        if (!stand->hindered) continue;
        const Vec3 cut = stand->feet() + up * (site_.settings.step_height + 0.15f);
        const Aabb box = Aabb{cut, cut}.grown({reach, 0, reach});
        site_.solid->visit_triangles(box, [&](std::uint32_t, const Triangle& triangle) {
            const float upright = std::abs(normalize_or(triangle.cross(), up).y);
            // Cuts through a bank at every height would black it out.
            if (upright < steepest) draw_cut(triangle, box, upright < 0.2f ? ink : faint_ink);
        });
    }
}

void FloorPlan::draw_cut(const Triangle& triangle, const Aabb& box, Rgba8 colour) {
    std::vector<Vec3> ends;
    const float height = box.min.y;
    for (const auto& [a, b] :
         {std::pair{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}) {
        if ((a.y < height) != (b.y < height))
            ends.push_back(glm::mix(a, b, (height - a.y) / (b.y - a.y)));
    }
    if (ends.size() != 2) return;
    const auto span = box_crossing(box.grown(up), ends[0], ends[1]);
    if (!span) return;
    const Vec3 from = glm::mix(ends[0], ends[1], span->x), to = glm::mix(ends[0], ends[1], span->y);
    // A wall behind another would only double the line.
    const Vec3 sight = (from + to) / 2.0f - box.centre();
    if (site_.solid->blocks({box.centre(), normalize_or(sight, up), glm::length(sight) - 0.02f}))
        return;
    canvas_.line(pixel(from), pixel(to), colour == ink ? std::clamp(scale_ / 12, 1.0f, 3.0f) : 0.6f,
                 colour);
}

void FloorPlan::draw_grid() {
    float step = 1;
    for (int i = 0; step * scale_ < 48; ++i) step *= i % 3 == 1 ? 2.5f : 2;
    const int lines = std::max(plot_.width, plot_.height) / (step * scale_) / 2 + 1;
    constexpr Rgba8 rule{ink.r, ink.g, ink.b, 22};
    for (int i = -lines; i <= lines; ++i) {
        const Vec3 mark = (glm::round(centre_ / step) + static_cast<float>(i)) * step;
        const IVec2 at = pixel(mark);
        if (plot_.contains({at.x, plot_.y})) {
            canvas_.fill({at.x, plot_.y, 1, plot_.height}, rule);
            canvas_.text(format_text("{}", mark.x + 0.0f), {at.x, plot_.y + plot_.height + 4},
                         {.colour = faint_ink, .align = Align::Centre});
        }
        if (plot_.contains({plot_.x, at.y})) {
            canvas_.fill({plot_.x, at.y, plot_.width, 1}, rule);
            canvas_.text(format_text("{}", 0.0f - mark.z), {plot_.x - 4, at.y - 6},
                         {.colour = faint_ink, .align = Align::Right});
        }
    }
}

}  // namespace murk::probing
