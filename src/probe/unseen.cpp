// Floor on which the player cannot be seen.
#include "core/format.hpp"
#include "game/camera/motion.hpp"
#include "game/camera/zones.hpp"
#include "probe/explored.hpp"

namespace murk::probing {
namespace {

enum class Showing : std::uint8_t { Shown, Hidden, OutOfFrame, NoZone };

bool can_be_seen_through(const Material& material) {
    return material.blend != Blend::Opaque ||
           (!material.frames.empty() && std::ranges::count(material.frames[0]->texels, 0) > 0);
}

/// What is drawn, which unlike what is solid has no unseen walls and may have one side only.
class Scenery {
public:
    explicit Scenery(const Site& site) {
        const Level& level = site.level();
        std::vector<Triangle> triangles;
        for (std::size_t i = 0; i < level.chunks.size(); ++i) {
            const Mesh mesh = site.world.content.chunk(level, i).mesh;
            for (const Batch& batch : mesh.batches) {
                const Material& material = level.materials[batch.material];
                if (can_be_seen_through(material)) continue;
                for (std::uint32_t at = 0; at < batch.index_count; at += 3) {
                    const auto corner = [&](int n) {
                        return mesh.vertices[mesh.indices[batch.first_index + at + n]].position;
                    };
                    triangles.push_back({corner(0), corner(1), corner(2)});
                    two_sided_.push_back(material.double_sided);
                }
            }
        }
        mesh_.emplace(std::move(triangles));
    }

    [[nodiscard]] bool hides(Vec3 eye, Vec3 point) const {
        const Ray ray{eye, normalize_or(point - eye, up), glm::distance(eye, point)};
        return mesh_->blocks(ray, [&](std::uint32_t triangle, Vec2) {
            return two_sided_[triangle] ||
                   glm::dot(mesh_->triangles()[triangle].cross(), ray.direction) < 0;
        });
    }

private:
    std::optional<CollisionMesh> mesh_;
    std::vector<bool> two_sided_;
};

/// Returns what would hide an actor at a pixel of the plate, once the patch is on it.
std::pair<Rgba8, float> patched_pixel(const Plate& plate, const PlatePatch& patch, int at) {
    const float own_depth = plate.depth.empty() ? infinity : plate.depth[at];
    int taken = 0;
    for (const IVec2& run : patch.runs) {
        if (at < run.x) break;
        const int place = taken + at - run.x;
        if (at < run.x + run.y)
            return {patch.pixels[place], patch.depth.empty() ? own_depth : patch.depth[place]};
        taken += run.y;
    }
    return {plate.pixels[at], own_depth};
}

/// The room is taken at its most open, so only what every variant hides is hidden.
bool plate_hides(const Camera& camera, Vec2 uv, float depth) {
    const Plate& plate = *camera.plate;
    const IVec2 size{plate.width, plate.height};
    const IVec2 pixel{glm::clamp(uv * Vec2{size}, Vec2{0}, Vec2{size - 1})};
    const auto hides = [&](const PlatePatch& patch) {
        const auto [colour, metres] = patched_pixel(plate, patch, pixel.y * size.x + pixel.x);
        return colour.a == foreground_alpha || metres < depth;
    };
    const std::vector<Ref<PlateVariant>>& variants = camera.variants.all;
    if (variants.empty()) return hides({});
    return std::ranges::all_of(variants,
                               [&](const Ref<PlateVariant>& one) { return hides(one->still); });
}

Showing showing_of_point(const Camera& camera, const View& view, Aspect aspect,
                         const Scenery& scenery, Vec3 point) {
    const Vec3 local = view.eye.to_local(point);
    Vec4 clip = view.projection * Vec4{local, 1};
    const float narrowing =
        standard_columns /
        static_cast<float>(camera.plate ? camera.plate->columns : columns_of(aspect));
    clip.x *= narrowing;
    if (local.z >= 0 || std::max(std::abs(clip.x), std::abs(clip.y)) >= clip.w)
        return Showing::OutOfFrame;
    const Vec2 screen = Vec2{clip} / clip.w;
    bool is_hidden = false;
    if (!camera.plate) {
        const Vec4 near =
            glm::inverse(view.projection) * Vec4{screen.x / narrowing, screen.y, -1, 1};
        is_hidden = scenery.hides(view.eye.to_world(Vec3{near} / near.w), point);
    } else if (const std::optional<PlatePan>& pan = camera.plate->pan) {
        const Vec3 seen = Mat3{pan->lens} * (point - view.eye.position);
        is_hidden = seen.z > 0 && plate_hides(camera, Vec2{seen} / seen.z, seen.z);
    } else {
        is_hidden = plate_hides(camera, Vec2{1 + screen.x, 1 - screen.y} / 2.0f, -local.z);
    }
    return is_hidden ? Showing::Hidden : Showing::Shown;
}

Showing showing_of_player(const World& world, const Camera& camera, const Scenery& scenery,
                          Vec3 feet, Vec3 radii) {
    const View view = settled_view(world, camera, feet + up * radii.y);
    const Aspect aspect = world.settings.look.aspect;
    const Vec3 shoulder = view.eye.rotation * Vec3{radii.x * 0.6f, 0, 0};
    Showing best = Showing::OutOfFrame;
    for (const float height : {1.0f, 1.9f, 1.5f, 0.6f, 0.2f}) {
        for (const float side : {0.0f, -1.0f, 1.0f}) {
            const Vec3 point = feet + up * (radii.y * height) + shoulder * side;
            best = std::min(best, showing_of_point(camera, view, aspect, scenery, point));
            if (best == Showing::Shown) return best;
        }
    }
    return best;
}

bool is_near_a_zone(const Site& site, Vec3 feet) {
    const Vec3 radii = site.settings.radii;
    return std::ranges::any_of(site.level().zones, [&](const Zone& zone) {
        for (const float height : {0.0f, 0.5f, 1.0f, 1.5f, 2.0f}) {
            const Vec3 point = zone.placement.to_local(feet + up * (radii.y * height));
            if (zone.box.distance(point) <= radii.x * 1.5f) return true;
        }
        return false;
    });
}

/// `live` is the camera at `from`, if there is one yet.
std::uint32_t camera_after(World& world, std::uint32_t live, Vec3 from, Vec3 to) {
    const std::vector<Camera>& cameras = world.level->cameras;
    Mover& mover = world.registry.get<Walker>(world.player).mover;
    restart_zones(world, live == no_index ? "" : cameras[live].name);
    mover.position = from;
    follow_zones(world);
    mover.position = to;
    return &follow_zones(world) - cameras.data();
}

/// Each stand with each camera that can be live there, which depends on the way that was taken.
std::set<std::pair<std::uint32_t, std::uint32_t>> live_cameras(Explored& level) {
    const std::vector<Stand>& stands = level.survey.stands;
    World& world = level.site->world;
    std::set<std::pair<std::uint32_t, std::uint32_t>> found;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> queue;
    const auto go = [&](std::uint32_t live, std::uint32_t from, std::uint32_t to) {
        const std::pair state{to,
                              camera_after(world, live, stands[from].feet(), stands[to].feet())};
        if (found.insert(state).second) queue.push_back(state);
    };
    for (const auto& [thing, stand] : level.survey.spawns) {
        if (level.reached[stand]) go(no_index, stand, stand);
    }
    while (!queue.empty()) {
        const auto [stand, live] = queue.back();
        queue.pop_back();
        for (const Link& link : stands[stand].links) {
            if (link.only_back || !level.allows(link.poses)) continue;
            // A long move may have curved, so the zones on its straight line mean nothing.
            const float length = glm::distance(stands[stand].feet(), stands[link.to].feet());
            if (length < 4 * level.survey.cell) {
                go(live, stand, link.to);
            } else if (is_near_a_zone(*level.site, stands[link.to].feet())) {
                go(no_index, link.to, link.to);
            }
        }
    }
    return found;
}

/// Zones may instead be strips that are crossed, with bare floor between them by design.
bool zones_should_cover_floor(const Explored& level) {
    const Level& room = level.site->level();
    if (room.zones.empty()) return false;
    if (room.cameras.size() == 1) return true;
    int balance = 0;
    for (const Stand* stand : level.reached_stands())
        balance += is_near_a_zone(*level.site, stand->feet()) ? 1 : -1;
    return balance > 0;
}

struct BlindSpot {
    Vec3 feet;
    Showing showing;
    std::uint32_t camera;
};

Finding describe_blind_spots(const Explored& level, const std::vector<BlindSpot>& spots) {
    Finding finding{"unseen", level.name()};
    for (const BlindSpot& spot : spots) finding.extent.push_back(spot.feet);
    finding.position = central_point(finding.extent);
    const BlindSpot& spot = *std::ranges::find(spots, finding.position, &BlindSpot::feet);
    finding.object = level.site->level().cameras[spot.camera].name;
    const std::string where = format_text("{:.1f} m² of floor at {}",
                                          spots.size() * level.survey.cell * level.survey.cell,
                                          describe_position(spot.feet));
    finding.message =
        spot.showing == Showing::NoZone
            ? format_text("no zone covers {}; stretch one over it, or block it off", where)
            : format_text(
                  "on {} the player is {} the live camera, '{}'; move that, give the floor "
                  "to another camera's zone, or block it off",
                  where,
                  spot.showing == Showing::Hidden ? "wholly hidden from" : "out of frame for",
                  finding.object);
    return finding;
}

}  // namespace

std::vector<Finding> find_unseen(Explored& level) {
    const Site& site = *level.site;
    if (!site.level().fixed_cameras) return {};
    const Scenery scenery{site};
    const bool needs_zone = zones_should_cover_floor(level);
    std::vector<BlindSpot> spots;
    std::vector<Vec3> points;
    for (const auto& [stand, camera] : live_cameras(level)) {
        const Vec3 feet = level.survey.stands[stand].feet();
        const Showing showing = needs_zone && !is_near_a_zone(site, feet)
                                    ? Showing::NoZone
                                    : showing_of_player(site.world, site.level().cameras[camera],
                                                        scenery, feet, site.settings.radii);
        if (showing == Showing::Shown || (!points.empty() && points.back() == feet)) continue;
        spots.push_back({feet, showing, camera});
        points.push_back(feet);
    }
    const std::vector<std::uint32_t> groups = group_points(points, 3 * level.survey.cell);
    std::map<std::uint32_t, std::vector<BlindSpot>> patches;
    for (std::size_t i = 0; i < spots.size(); ++i) patches[groups[i]].push_back(spots[i]);

    std::vector<Finding> findings;
    findings.reserve(patches.size());
    for (const auto& [group, patch] : patches)
        findings.push_back(describe_blind_spots(level, patch));
    return findings;
}

}  // namespace murk::probing
