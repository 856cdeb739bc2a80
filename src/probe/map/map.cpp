#include "core/format.hpp"
#include "probe/explored.hpp"
#include "probe/map/floor_plan.hpp"

namespace murk::probing {
namespace {

constexpr int legend_height = 64;
constexpr Rgba8 camera_colour{70, 70, 80};

struct Symbol {
    const EntityKind& kind;
    std::string_view caption;
    Rgba8 colour;
};

/// Lists the kinds that the map shows, in the order of the legend.
std::vector<Symbol> entity_symbols() {
    return {{spawn_kind, "spawn", {20, 130, 60}},  {exit_kind, "exit", {20, 80, 210}},
            {door_kind, "door", {140, 84, 30}},    {lift_kind, "lift", {0, 130, 140}},
            {cart_kind, "cart", {90, 90, 150}},    {pickup_kind, "pickup", {176, 130, 0}},
            {chest_kind, "chest", {120, 110, 40}}, {save_point_kind, "save point", {0, 150, 200}},
            {npc_kind, "person", {190, 80, 130}},  {enemy_kind, "enemy", {110, 70, 70}}};
}

void draw_legend(Canvas& canvas) {
    canvas.clip = {0, 0, canvas.picture.width, canvas.picture.height};
    IVec2 pen{36, canvas.picture.height - legend_height + 6};
    const auto add = [&](std::string_view caption, Rgba8 colour, bool square) {
        if (square) canvas.fill({pen.x, pen.y + 1, 10, 10}, colour);
        if (!square) canvas.disc(Vec2{pen} + Vec2{5, 6}, 4, colour);
        canvas.text(caption, pen + IVec2{14, 0}, {.colour = ink});
        pen.x += measure_text(caption).x + 26;
    };
    for (const Symbol& symbol : entity_symbols()) add(symbol.caption, symbol.colour, false);
    add("camera", camera_colour, false);
    pen = {36, pen.y + 18};
    add("reached, low", low_floor, true);
    add("high", high_floor, true);
    add("not reached", other_floor, true);
    add("wall", ink, true);
    for (const auto& [kind, colour] : finding_colours) add(kind, colour, true);
    canvas.text("The grid is Blender's X and Y, in metres.", {36, pen.y + 18},
                {.colour = faint_ink});
}

struct Label {
    std::string text;
    Vec2 at;
    Rgba8 colour;
};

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
          plot_{place.x + 36, place.y + 40, place.width - 48, place.height - 64},
          plan_(canvas, plot_, level) {}

    void draw(const std::vector<Finding>& findings) {
        canvas_.clip = plot_;
        plan_.draw_floor();
        for (const Finding& finding : findings) {
            if (finding.level == level_.name()) plan_.draw_extent(finding);
        }
        plan_.draw_walls();
        canvas_.clip = place_;
        plan_.draw_grid();
        canvas_.clip = plot_;
        draw_things();
        draw_cameras();
        draw_findings(findings);
        for (const Label& label : labels_) draw_label(label);
        draw_heading(std::ranges::count(findings, level_.name(), &Finding::level));
    }

private:
    void draw_marker(Vec2 at, float radius, Rgba8 colour) {
        canvas_.disc(at, radius + 1.5f, white);
        canvas_.disc(at, radius, colour);
        const int half = static_cast<int>(radius) + 1;
        taken_.push_back(
            {static_cast<int>(at.x) - half, static_cast<int>(at.y) - half, 2 * half, 2 * half});
    }

    /// Puts it in the nearest free place, with a line to it if that is not beside its marker. It is
    /// left out if there is no such place.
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
                canvas_.fill(rect, {255, 255, 255, 215});
                canvas_.text(label.text, corner + IVec2{2, 0}, {.colour = label.colour});
                taken_.push_back(rect);
                return;
            }
        }
    }

    void draw_outline(const Thing& thing, Rgba8 colour) {
        for (int corner = 0; corner < 8; ++corner) {
            const auto point = [&](int i) {
                return plan_.pixel(thing.place.to_world(thing.box.corner(i)));
            };
            for (const int axis : {1, 2, 4}) {
                if ((corner & axis) == 0)
                    canvas_.line(point(corner), point(corner | axis), 1.2f, colour);
            }
        }
    }

    void draw_things() {
        for (const Symbol& symbol : entity_symbols()) {
            for (const Thing& thing : site_.things) {
                const bool is_mere_effect =
                    thing.is(door_kind) && thing.placed->solid.triangles.empty();
                if (!thing.is(symbol.kind) || is_mere_effect) continue;
                const std::vector<Vec3>& track = thing.placed->track.points;
                for (std::size_t i = 1; i < track.size(); ++i)
                    canvas_.line(plan_.pixel(track[i - 1]), plan_.pixel(track[i]), 1.5f,
                                 symbol.colour);
                const bool has_shape =
                    !thing.box.empty() && (thing.is(exit_kind) || thing.is(door_kind) ||
                                           thing.is(lift_kind) || thing.is(cart_kind));
                if (has_shape) draw_outline(thing, symbol.colour);
                const Vec2 at =
                    plan_.pixel(thing.place.to_world(has_shape ? thing.box.centre() : Vec3{0}));
                draw_marker(at, thing.is(enemy_kind) ? 2.5f : 3.5f, symbol.colour);
                if (thing.is(enemy_kind)) continue;
                const std::string lock = thing.key.empty() ? "" : " [" + thing.key + "]";
                labels_.push_back({thing.placed->name + lock, at, symbol.colour});
            }
        }
    }

    void draw_cameras() {
        if (!site_.level().fixed_cameras) return;
        for (const Camera& camera : site_.level().cameras) {
            const Vec2 at = plan_.pixel(camera.eye.position);
            const std::vector<Vec3>& track = camera.track.points;
            for (std::size_t i = camera.track.looped ? 0 : 1; i < track.size(); ++i) {
                const Vec3 from = track[(i + track.size() - 1) % track.size()];
                canvas_.line(plan_.pixel(from), plan_.pixel(track[i]), 1, camera_colour);
            }
            for (const float side : {-1.0f, 1.0f}) {
                const Vec3 edge = camera.eye.rotation * Vec3{side / camera.projection[0][0], 0, -1};
                const Vec3 way = normalize_or(horizontal(edge), {});
                canvas_.line(at, at + Vec2{way.x, way.z} * 22.0f, 1, camera_colour);
            }
            draw_marker(at, 3.5f, camera_colour);
            labels_.push_back({camera.name, at, camera_colour});
        }
    }

    void draw_findings(const std::vector<Finding>& findings) {
        for (std::size_t i = 0; i < findings.size(); ++i) {
            const Finding& finding = findings[i];
            if (finding.level != level_.name()) continue;
            const Rgba8 colour = finding_colour(finding.kind);
            const Vec2 at = plan_.pixel(finding.position);
            draw_marker(at, 9, colour);
            canvas_.text(std::to_string(i + 1), IVec2{at} + IVec2{1, -6},
                         {.colour = white, .align = Align::Centre});
            labels_.insert(labels_.begin(), {finding.kind, at, colour});
        }
    }

    void draw_heading(std::ptrdiff_t findings) {
        canvas_.clip = place_;
        canvas_.text(level_.name(), {plot_.x, place_.y + 10}, {.colour = ink, .scale = 2});
        std::string note = findings == 0
                               ? "no findings"
                               : format_text("{} finding{}", findings, findings == 1 ? "" : "s");
        if (!level_.survey.complete) note = "partly explored; " + note;
        canvas_.text(
            note, {plot_.x + plot_.width, place_.y + 20},
            {.colour = findings == 0 ? faint_ink : finding_colour("hole"), .align = Align::Right});
    }

    Canvas& canvas_;
    const Explored& level_;
    const Site& site_;
    Rect place_, plot_;
    FloorPlan plan_;
    std::vector<Rect> taken_;    // by markers and labels, so that none hides another
    std::vector<Label> labels_;  // the first get the best places
};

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
