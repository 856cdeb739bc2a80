#include "probe/map/map.hpp"

#include "core/format.hpp"
#include "game/world/volumes.hpp"
#include "probe/map/canvas.hpp"

namespace murk::probing {
namespace {

constexpr Rgba8 paper{250, 249, 245}, ink{32, 34, 40}, faint_ink{120, 122, 128};
constexpr Rgba8 other_floor{229, 227, 221}, low_floor{132, 176, 204}, high_floor{214, 232, 178};
constexpr Rgba8 white{255, 255, 255};
constexpr int legend_height = 64;

struct Symbol {
    std::string_view kind, caption;
    Rgba8 colour;
};

constexpr std::array<Symbol, 11> entity_symbols{{{"spawn", "spawn", {20, 130, 60}},
                                                 {"exit", "exit", {20, 80, 210}},
                                                 {"door", "door", {140, 84, 30}},
                                                 {"lift", "lift", {0, 130, 140}},
                                                 {"cart", "cart", {90, 90, 150}},
                                                 {"pickup", "pickup", {176, 130, 0}},
                                                 {"chest", "chest", {120, 110, 40}},
                                                 {"save_point", "save point", {0, 150, 200}},
                                                 {"npc", "person", {190, 80, 130}},
                                                 {"enemy", "enemy", {110, 70, 70}},
                                                 {"camera", "camera", {70, 70, 80}}}};
constexpr std::array<Symbol, 4> finding_symbols{{{"hole", "hole", {220, 30, 30}},
                                                 {"stuck", "stuck", {236, 116, 0}},
                                                 {"unseen", "unseen", {140, 60, 210}},
                                                 {"unreachable", "unreachable", {214, 20, 140}}}};

std::optional<Rgba8> colour_for(std::span<const Symbol> symbols, std::string_view kind) {
    const auto found = std::ranges::find(symbols, kind, &Symbol::kind);
    return found != symbols.end() ? std::optional{found->colour} : std::nullopt;
}

Rgba8 translucent(Rgba8 colour, std::uint8_t alpha) {
    colour.a = alpha;
    return colour;
}

bool rects_overlap(const Rect& a, const Rect& b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/// One level's part of the sheet.
class Panel {
public:
    Panel(Canvas& canvas, const Rect& place, const Explored& level)
        : canvas_(canvas),
          level_(level),
          site_(*level.site),
          place_(place),
          plot_{place.x + 36, place.y + 40, place.width - 48, place.height - 64} {
        for (std::size_t i = 0; i < level.reached.size(); ++i) {
            if (!level.reached[i]) continue;
            stands_.push_back(&level.survey.stands[i]);
            floor_.add(stands_.back()->feet());
        }
        std::ranges::stable_sort(stands_, {}, [](const Stand* stand) { return stand->feet().y; });
        Aabb shown = floor_;
        for (const Thing& thing : site_.things) {
            if (thing.needed || thing.is("spawn")) shown.add(thing.place.position);
        }
        const Vec3 size = shown.size() * 1.1f + 3.0f;
        centre_ = shown.centre();
        scale_ = std::min(plot_.width / size.x, plot_.height / size.z);
    }

    void draw(const std::vector<Finding>& findings) {
        canvas_.clip = plot_;
        draw_floor();
        for (const Finding& finding : findings) {
            if (finding.level != level_.name()) continue;
            const Rgba8 colour = colour_for(finding_symbols, finding.kind).value_or(ink);
            const Rgba8 tint = to_rgba8(glm::mix(to_vec3(colour), to_vec3(white), 0.4f));
            for (const Vec3& point : finding.extent) {
                const Aabb speck = Aabb{point, point}.grown(Vec3{level_.survey.cell / 2});
                draw_patch(finding.kind == "hole" ? speck : patch_around(point), tint);
            }
        }
        draw_walls();
        draw_grid();
        canvas_.clip = plot_;
        draw_things();
        draw_cameras();
        draw_findings(findings);
        for (const Label& label : labels_) draw_label(label);
        draw_heading(std::ranges::count(findings, level_.name(), &Finding::level));
    }

private:
    struct Label {
        std::string text;
        Vec2 at;
        Rgba8 colour;
    };

    [[nodiscard]] Vec2 pixel(Vec3 point) const {
        return Vec2{plot_.x + plot_.width / 2, plot_.y + plot_.height / 2} +
               Vec2{point.x - centre_.x, point.z - centre_.z} * scale_;
    }

    /// The floor that a stand speaks for: up to a wall, or else far enough to meet its neighbours'.
    [[nodiscard]] Aabb patch_around(Vec3 feet) const {
        const float cell = level_.survey.cell;
        const Vec3 knee = feet + up * site_.settings.step_height;
        Aabb patch;
        for (const Vec3& way : {Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{-1, 0, 0}, Vec3{0, 0, -1}}) {
            const auto wall = site_.solid->cast_ray({knee, way, 1.8f * cell});
            patch.add(feet + way * (wall ? wall->distance : cell));
        }
        return patch;
    }

    void draw_patch(const Aabb& patch, Rgba8 colour) {
        const IVec2 min = glm::floor(pixel(patch.min)), max = glm::ceil(pixel(patch.max));
        canvas_.fill({min.x, min.y, max.x - min.x, max.y - min.y}, colour);
    }

    void draw_floor() {
        for (const Triangle& triangle : site_.solid->triangles()) {
            if (normalize_or(triangle.cross(), {}).y > 0.7f)
                canvas_.triangle(pixel(triangle.a), pixel(triangle.b), pixel(triangle.c),
                                 other_floor);
        }
        for (const Stand* stand : stands_) {
            const float height =
                (stand->feet().y - floor_.centre().y) / std::max(floor_.size().y, 2.0f);
            draw_patch(patch_around(stand->feet()),
                       to_rgba8(glm::mix(to_vec3(low_floor), to_vec3(high_floor), height + 0.5f)));
        }
    }

    /// Cuts through the level just above a step's height, wherever the player was stopped.
    void draw_walls() {
        const float reach = site_.settings.radii.x + level_.survey.cell;
        const float steepest = std::cos(glm::radians(site_.settings.slope_limit));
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

    void draw_cut(const Triangle& triangle, const Aabb& box, Rgba8 colour) {
        std::vector<Vec3> ends;
        const float height = box.min.y;
        for (const auto& [a, b] : {std::pair{triangle.a, triangle.b},
                                   {triangle.b, triangle.c},
                                   {triangle.c, triangle.a}}) {
            if ((a.y < height) != (b.y < height))
                ends.push_back(glm::mix(a, b, (height - a.y) / (b.y - a.y)));
        }
        if (ends.size() != 2) return;
        const auto span = box_crossing(box.grown(up), ends[0], ends[1]);
        if (!span) return;
        const Vec3 from = glm::mix(ends[0], ends[1], span->x),
                   to = glm::mix(ends[0], ends[1], span->y);
        // A wall behind another would only double the line.
        const Vec3 sight = (from + to) / 2.0f - box.centre();
        if (site_.solid->blocks(
                {box.centre(), normalize_or(sight, up), glm::length(sight) - 0.02f}))
            return;
        canvas_.line(pixel(from), pixel(to),
                     colour == ink ? std::clamp(scale_ / 12, 1.0f, 3.0f) : 0.6f, colour);
    }

    /// Numbered in Blender's X and Y.
    void draw_grid() {
        float step = 1;
        for (int i = 0; step * scale_ < 48; ++i) step *= i % 3 == 1 ? 2.5f : 2;
        const int lines = std::max(plot_.width, plot_.height) / (step * scale_) / 2 + 1;
        const Rgba8 rule = translucent(ink, 22);
        canvas_.clip = place_;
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

    void draw_marker(Vec2 at, float radius, Rgba8 colour) {
        canvas_.disc(at, radius + 1.5f, white);
        canvas_.disc(at, radius, colour);
        const int half = static_cast<int>(radius) + 1;
        taken_.push_back(
            {static_cast<int>(at.x) - half, static_cast<int>(at.y) - half, 2 * half, 2 * half});
    }

    void draw_outline(const Thing& thing, Rgba8 colour) {
        for (int corner = 0; corner < 8; ++corner) {
            const auto point = [&](int i) {
                return pixel(thing.place.to_world(
                    glm::mix(thing.box.min, thing.box.max, Vec3{i & 1, i >> 1 & 1, i >> 2})));
            };
            for (const int axis : {1, 2, 4}) {
                if ((corner & axis) == 0)
                    canvas_.line(point(corner), point(corner | axis), 1.2f, colour);
            }
        }
    }

    void draw_things() {
        for (const Symbol& symbol : entity_symbols) {
            for (const Thing& thing : site_.things) {
                const bool is_mere_effect =
                    thing.is("door") && thing.placed->solid.triangles.empty();
                if (!thing.is(symbol.kind) || is_mere_effect) continue;
                const std::vector<Vec3>& track = thing.placed->track.points;
                for (std::size_t i = 1; i < track.size(); ++i)
                    canvas_.line(pixel(track[i - 1]), pixel(track[i]), 1.5f, symbol.colour);
                const bool has_shape =
                    !thing.box.empty() &&
                    (thing.is("exit") || thing.is("door") || thing.is("lift") || thing.is("cart"));
                if (has_shape) draw_outline(thing, symbol.colour);
                const Vec2 at =
                    pixel(thing.place.to_world(has_shape ? thing.box.centre() : Vec3{0}));
                draw_marker(at, thing.is("enemy") ? 2.5f : 3.5f, symbol.colour);
                if (thing.is("enemy")) continue;
                const std::string lock = thing.key.empty() ? "" : " [" + thing.key + "]";
                labels_.push_back({thing.placed->name + lock, at, symbol.colour});
            }
        }
    }

    void draw_cameras() {
        if (!site_.level().fixed_cameras) return;
        const Rgba8 colour = entity_symbols.back().colour;
        for (const Camera& camera : site_.level().cameras) {
            const Vec2 at = pixel(camera.eye.position);
            for (const float side : {-1.0f, 1.0f}) {
                const Vec3 edge = camera.eye.rotation * Vec3{side / camera.projection[0][0], 0, -1};
                const Vec3 way = normalize_or(horizontal(edge), {});
                canvas_.line(at, at + Vec2{way.x, way.z} * 22.0f, 1, colour);
            }
            draw_marker(at, 3.5f, colour);
            labels_.push_back({camera.name, at, colour});
        }
    }

    void draw_findings(const std::vector<Finding>& findings) {
        for (std::size_t i = 0; i < findings.size(); ++i) {
            const Finding& finding = findings[i];
            if (finding.level != level_.name()) continue;
            const Rgba8 colour = colour_for(finding_symbols, finding.kind).value_or(ink);
            const Vec2 at = pixel(finding.position);
            draw_marker(at, 9, colour);
            canvas_.text(std::to_string(i + 1), IVec2{at} + IVec2{1, -6},
                         {.colour = white, .align = Align::Centre});
            labels_.insert(labels_.begin(), {finding.kind, at, colour});
        }
    }

    /// In the nearest free place, with a line to it if that is not beside. Left out if there is
    /// none.
    void draw_label(const Label& label) {
        const IVec2 size = measure_text(label.text) + IVec2{4, 0};
        for (const float gap : {7.0f, 13.0f, 24.0f, 38.0f}) {
            for (const Vec2& way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{0, 1}, Vec2{1, -1},
                                    Vec2{1, 1}, Vec2{-1, -1}, Vec2{-1, 1}}) {
                const Vec2 anchor = label.at + glm::normalize(way) * gap;
                const IVec2 corner = anchor + (way - 1.0f) * Vec2{size} / 2.0f;
                const Rect rect{corner.x, corner.y, size.x, size.y};
                const auto is_in_way = [&](const Rect& other) {
                    return rects_overlap(rect, other);
                };
                if (!plot_.contains(corner) || !plot_.contains(corner + size) ||
                    std::ranges::any_of(taken_, is_in_way)) {
                    continue;
                }
                if (gap > 13)
                    canvas_.line(glm::mix(label.at, anchor, 0.3f), anchor, 0.8f, label.colour);
                canvas_.fill(rect, translucent(white, 215));
                canvas_.text(label.text, corner + IVec2{2, 0}, {.colour = label.colour});
                taken_.push_back(rect);
                return;
            }
        }
    }

    void draw_heading(std::ptrdiff_t findings) {
        canvas_.clip = place_;
        canvas_.text(level_.name(), {plot_.x, place_.y + 10}, {.colour = ink, .scale = 2});
        std::string note = findings == 0
                               ? "no findings"
                               : format_text("{} finding{}", findings, findings == 1 ? "" : "s");
        if (!level_.survey.complete) note = "partly explored; " + note;
        canvas_.text(note, {plot_.x + plot_.width, place_.y + 20},
                     {.colour = findings == 0 ? faint_ink : finding_symbols[0].colour,
                      .align = Align::Right});
    }

    Canvas& canvas_;
    const Explored& level_;
    const Site& site_;
    Rect place_, plot_;
    std::vector<const Stand*> stands_;  // those reached, lowest first
    Aabb floor_;
    Vec3 centre_;
    float scale_ = 1;  // pixels a metre
    std::vector<Label> labels_;
    std::vector<Rect> taken_;
};

void draw_legend(Canvas& canvas) {
    canvas.clip = {0, 0, canvas.picture.width, canvas.picture.height};
    IVec2 pen{36, canvas.picture.height - legend_height + 6};
    const auto add = [&](std::string_view caption, Rgba8 colour, bool square) {
        if (square) canvas.fill({pen.x, pen.y + 1, 10, 10}, colour);
        if (!square) canvas.disc(Vec2{pen} + Vec2{5, 6}, 4, colour);
        canvas.text(caption, pen + IVec2{14, 0}, {.colour = ink});
        pen.x += measure_text(caption).x + 26;
    };
    for (const Symbol& symbol : entity_symbols) add(symbol.caption, symbol.colour, false);
    pen = {36, pen.y + 18};
    add("reached, low", low_floor, true);
    add("high", high_floor, true);
    add("not reached", other_floor, true);
    add("wall", ink, true);
    for (const Symbol& symbol : finding_symbols) add(symbol.caption, symbol.colour, true);
    canvas.text("The grid is Blender's X and Y, in metres.", {36, pen.y + 18},
                {.colour = faint_ink});
}

}  // namespace

Picture draw_probe_map(const std::vector<Explored>& levels, const std::vector<Finding>& findings) {
    const int count = std::max(static_cast<int>(levels.size()), 1);
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    const bool is_large = count == 1 && !levels.empty() && levels[0].survey.stands.size() > 6000;
    const IVec2 panel = is_large ? IVec2{1280, 1120} : IVec2{720, 600};
    Canvas canvas{panel * IVec2{columns, rows} + IVec2{0, legend_height}, paper};
    for (int i = 0; i < std::ssize(levels); ++i) {
        const Rect place{i % columns * panel.x, i / columns * panel.y, panel.x, panel.y};
        Panel{canvas, place, levels[i]}.draw(findings);
    }
    draw_legend(canvas);
    return std::move(canvas.picture);
}

}  // namespace murk::probing
