#include "probe/map/map.hpp"

#include "core/format.hpp"
#include "probe/map/floor_plan.hpp"
#include "probe/map/labels.hpp"
#include "probe/map/legend.hpp"

namespace murk::probing {
namespace {

/// One level's part of the sheet.
class Panel {
public:
    Panel(Canvas& canvas, const Rect& place, const Explored& level)
        : canvas_(canvas),
          level_(level),
          site_(*level.site),
          place_(place),
          plot_{place.x + 36, place.y + 40, place.width - 48, place.height - 64},
          plan_(canvas, plot_, level),
          labeller_(canvas, plot_) {}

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
        for (const Label& label : labels_) labeller_.draw_label(label);
        draw_heading(std::ranges::count(findings, level_.name(), &Finding::level));
    }

private:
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
        for (const Symbol& symbol : entity_symbols) {
            for (const Thing& thing : site_.things) {
                const bool is_mere_effect =
                    thing.is(door_kind) && thing.placed->solid.triangles.empty();
                if (thing.placed->kind != symbol.kind || is_mere_effect) continue;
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
                labeller_.draw_marker(at, thing.is(enemy_kind) ? 2.5f : 3.5f, symbol.colour);
                if (thing.is(enemy_kind)) continue;
                const std::string lock = thing.key.empty() ? "" : " [" + thing.key + "]";
                labels_.push_back({thing.placed->name + lock, at, symbol.colour});
            }
        }
    }

    void draw_cameras() {
        if (!site_.level().fixed_cameras) return;
        const Rgba8 colour = entity_symbols.back().colour;
        for (const Camera& camera : site_.level().cameras) {
            const Vec2 at = plan_.pixel(camera.eye.position);
            for (const float side : {-1.0f, 1.0f}) {
                const Vec3 edge = camera.eye.rotation * Vec3{side / camera.projection[0][0], 0, -1};
                const Vec3 way = normalize_or(horizontal(edge), {});
                canvas_.line(at, at + Vec2{way.x, way.z} * 22.0f, 1, colour);
            }
            labeller_.draw_marker(at, 3.5f, colour);
            labels_.push_back({camera.name, at, colour});
        }
    }

    void draw_findings(const std::vector<Finding>& findings) {
        for (std::size_t i = 0; i < findings.size(); ++i) {
            const Finding& finding = findings[i];
            if (finding.level != level_.name()) continue;
            const Rgba8 colour = finding_colour(finding.kind);
            const Vec2 at = plan_.pixel(finding.position);
            labeller_.draw_marker(at, 9, colour);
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
        canvas_.text(note, {plot_.x + plot_.width, place_.y + 20},
                     {.colour = findings == 0 ? faint_ink : finding_symbols[0].colour,
                      .align = Align::Right});
    }

    Canvas& canvas_;
    const Explored& level_;
    const Site& site_;
    Rect place_, plot_;
    FloorPlan plan_;
    Labeller labeller_;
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
