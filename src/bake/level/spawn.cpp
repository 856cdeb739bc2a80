#include <algorithm>

#include "bake/geometry/surface.hpp"
#include "bake/level/steps.hpp"
#include "collide/collision_mesh.hpp"
#include "core/random.hpp"

namespace murk {
namespace {

constexpr int compass_points = 24;

float compass_yaw(int point) {
    return wrap_degrees(360.0f * float(point) / compass_points);
}

/// What it is like to stand somewhere. Fractions are of the compass.
struct Standpoint {
    Vec3 feet;
    float score = 0;             // 0 where there is no standing
    float walled = 0;            // fraction in which a wall is seen
    float clearance = infinity;  // metres to the nearest obstacle
};

class SpawnFinder {
public:
    SpawnFinder(const std::vector<Triangle>& solid, const PlayerSettings& player)
        : mesh_(solid), player_(player) {}

    /// `inside_out` seeks ground, and walls, on the backs of faces.
    [[nodiscard]] Standpoint best(bool inside_out) const {
        Standpoint found;
        for (const Vec3& feet : candidates(inside_out)) {
            const Standpoint standpoint = judge(feet, inside_out);
            if (standpoint.score > found.score) found = standpoint;
        }
        return found;
    }

    [[nodiscard]] float longest_view(Vec3 feet) const {
        std::array<float, compass_points> views{};
        for (int i = 0; i < compass_points; ++i)
            views[i] = view(feet, look_direction(compass_yaw(i)));
        // Neighbours count too, so that a wide view beats a glimpse through a slit.
        int widest = 0;
        float most = 0;
        for (int i = 0; i < compass_points; ++i) {
            const float beside = std::min(views[(i + 1) % compass_points],
                                          views[(i + compass_points - 1) % compass_points]);
            if (const float breadth = views[i] + beside; breadth > most * 1.001f) {
                most = breadth;
                widest = i;
            }
        }
        return compass_yaw(widest);
    }

    [[nodiscard]] Vec3 top() const {
        const Aabb& box = mesh_.bounds();
        return box.empty() ? Vec3{0} : Vec3{box.centre().x, box.max.y, box.centre().z};
    }

private:
    /// Points spread evenly over the walkable ground, after the one under the level's middle.
    [[nodiscard]] std::vector<Vec3> candidates(bool inside_out) const {
        constexpr int wanted = 600;
        const float steepest = portable::cos(glm::radians(std::min(player_.slope_limit, 35.0f)));
        std::vector<Triangle> ground;
        double area = 0;
        for (const Triangle& t : mesh_.triangles()) {
            if (normalize_or(t.cross(), Vec3{0}).y * (inside_out ? -1.0f : 1.0f) < steepest)
                continue;
            ground.push_back(t);
            area += area_of(t);
        }
        std::vector<Vec3> points;
        if (const auto hit = mesh_.cast_ray({top() + up, -up});
            hit && hit->normal.y >= steepest && hit->front_face != inside_out) {
            points.push_back(top() + up * (1 - hit->distance));
        }
        Random random{1};
        double owed = 0.5;
        for (const Triangle& t : ground) {
            for (owed += area_of(t) / area * wanted; owed >= 1; --owed) {
                const float across = std::sqrt(random.unit());
                points.push_back(t.a + (t.b - t.a + (t.c - t.b) * random.unit()) * across);
            }
        }
        return points;
    }

    /// Metres of level that can be seen: the void beyond it is no view.
    [[nodiscard]] float view(Vec3 feet, Vec3 direction) const {
        float reach = infinity;
        for (const int axis : {0, 2}) {
            if (std::abs(direction[axis]) < 1e-4f) continue;
            const Vec3 side = direction[axis] > 0 ? mesh_.bounds().max : mesh_.bounds().min;
            reach = std::min(reach, (side[axis] - feet[axis]) / direction[axis]);
        }
        const auto hit = mesh_.cast_ray({feet + up * player_.eye_height, direction, reach});
        return hit ? hit->distance : reach;
    }

    [[nodiscard]] Standpoint judge(Vec3 feet, bool inside_out) const {
        const float height = player_.height;
        Standpoint here{feet};
        const auto roof = mesh_.cast_ray({feet + up * (height * 0.01f), up});
        if (roof && roof->distance < height * 1.05f) return here;

        float behind = 0, supported = 0, space = 0;
        for (int i = 0; i < compass_points; ++i) {
            const Vec3 direction = look_direction(compass_yaw(i));
            for (const float level : {0.25f, 0.55f, 0.95f}) {
                const auto hit = mesh_.cast_ray({feet + up * (height * level), direction});
                if (hit) here.clearance = std::min(here.clearance, hit->distance);
                if (level < 0.9f) continue;
                space += std::min(hit ? hit->distance : infinity, height * 8) / (height * 8);
                if (hit)
                    (hit->front_face != inside_out ? here.walled : behind) += 1.0f / compass_points;
            }
            const Vec3 beside = feet + direction * (height * (i % 2 ? 1.0f : 0.3f));
            if (mesh_.blocks({beside + up * (height / 2), -up, height})) supported += 1;
        }
        if (here.clearance < player_.radius * 1.1f || behind > 0.6f) return here;

        const Aabb& box = mesh_.bounds();
        const float elbow_room = std::min(here.clearance / (height * 1.5f), 1.0f);
        const float footing = 0.05f + supported / compass_points;
        const float off_centre =
            glm::length(horizontal(feet - box.centre())) / (glm::length(box.size()) + 1);
        const float aloft = (feet.y - box.min.y) / (box.size().y + height);
        here.score = elbow_room * footing * footing * (0.1f + here.walled * here.walled) * space *
                     portable::pow(1 - behind, 4.0f) * (1 - off_centre) * (1 - aloft / 2);
        return here;
    }

    CollisionMesh mesh_;
    PlayerSettings player_;
};

}  // namespace

Placement choose_spawn(const std::vector<Triangle>& solid, const PlayerSettings& player,
                       bool backs_show) {
    if (solid.empty()) return {};
    const SpawnFinder finder{solid, player};
    Standpoint best = finder.best(false);
    if (best.score == 0 || (backs_show && best.walled == 0)) {
        const Standpoint within = finder.best(true);
        const bool in_a_room = within.walled > 0.5f && within.clearance > player.height * 0.75f;
        if (best.score == 0 || in_a_room) best = within;
    }
    if (best.score == 0) return {finder.top()};
    return {best.feet, look_rotation(finder.longest_view(best.feet))};
}

}  // namespace murk
