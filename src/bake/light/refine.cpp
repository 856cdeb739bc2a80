// Adds vertices where the light needs them.
#include <algorithm>
#include <numeric>
#include <queue>

#include "bake/geometry/splitter.hpp"
#include "bake/light/face_probe.hpp"
#include "bake/light/passes.hpp"
#include "core/parallel.hpp"

namespace murk {
namespace {

constexpr float visible_error = 0.04f;   // of the paint: a little over one 5-bit step
constexpr float least_priority = 8e-4f;  // error squared times square metres
constexpr int rough_rays = 8;

/// One lamp's shadow may be lost in the light of another that can be switched off. So a face is
/// judged with none of those, and with those of each of a few conditions alone.
std::vector<Lighting::Lamps> switched_cases(const Lighting::Lamps& lamps) {
    constexpr std::size_t most_cases = 9;
    if (std::ranges::all_of(lamps, [](const Light* lamp) { return lamp->condition == always; }))
        return {};
    auto groups = Lighting::by_condition(lamps);
    const Lighting::Lamps steady = std::exchange(groups[always], {});
    std::vector<Lighting::Lamps> cases;
    for (const auto& [condition, group] : groups) {
        if (cases.size() == most_cases) break;
        if (steady.size() + group.size() == lamps.size()) continue;
        Lighting::Lamps& lit = cases.emplace_back(steady);
        lit.insert(lit.end(), group.begin(), group.end());
    }
    return cases;
}

/// Quick estimates of the light on one face.
class FaceSurvey {
public:
    FaceSurvey(const Surface& surface, const Face& face, const Lighting& lighting)
        : face_(face),
          lighting_(lighting),
          triangle_(surface.triangle(face)),
          normals_(surface.corner(face, 0).normal, surface.corner(face, 1).normal,
                   surface.corner(face, 2).normal),
          probe_(lighting.occluders(), triangle_, face.normal),
          lamps_(lighting.lamps_near(triangle_.bounds())),
          cases_(switched_cases(lamps_)) {}

    /// The most by which the light differs from a blend of that at the corners.
    [[nodiscard]] float error() const {
        return worst_case([&](const Lighting::Lamps& lamps) {
            const auto light = [&](Vec3 weights) { return light_at(weights, lamps, rough_rays); };
            const Mat3 corners{light({1, 0, 0}), light({0, 1, 0}), light({0, 0, 1})};
            float worst = 0;
            for (const Vec3& weights : telling_points())
                worst = std::max(worst, largest_of(glm::abs(light(weights) - corners * weights)));
            return worst;
        });
    }

    /// Where the edge from that corner to the next passes under a wall between light and dark.
    [[nodiscard]] std::optional<Vec3> leak(int corner, Vec3 from, Vec3 to) const {
        constexpr float wall_area = 0.4f;  // square metres; posts and table legs hide nothing
        constexpr float contrast = 0.15f;
        constexpr float least_piece = 0.02f;
        const Vec3 start = probe_.corner(corner), end = probe_.corner(corner + 1);
        const std::vector<Crossing> walls = lighting_.occluders().crossings(start, end);
        if (walls.empty() || walls.front().entering < 0 || walls.back().entering > 0 ||
            walls.front().area < wall_area || walls.back().area < wall_area) {
            return std::nullopt;
        }
        const Mat3 weights{1};
        const auto difference = [&](const Lighting::Lamps& lamps) {
            return largest_of(glm::abs(light_at(weights[corner], lamps, 0) -
                                       light_at(weights[(corner + 1) % 3], lamps, 0)));
        };
        if (worst_case(difference) < contrast) return std::nullopt;

        // The probe's edge runs a little inside the real one, so find the walls again on that.
        const Vec3 lift = face_.normal * lift_at(from);
        const std::vector<Crossing> met = lighting_.occluders().crossings(from + lift, to + lift);
        if (met.empty()) return std::nullopt;
        const float along = (met.front().distance + met.back().distance) / 2;
        const float length = glm::distance(from, to);
        if (along < least_piece || along > length - least_piece) return std::nullopt;
        return from + (to - from) * (along / length);
    }

private:
    template <class Measure>
    [[nodiscard]] float worst_case(const Measure& measure) const {
        float worst = measure(lamps_);
        for (const Lighting::Lamps& lamps : cases_) worst = std::max(worst, measure(lamps));
        return worst;
    }

    [[nodiscard]] Vec3 light_at(Vec3 weights, const Lighting::Lamps& lamps, int rays) const {
        const SamplePoints samples = probe_.at(weights);
        const RayStart start{samples.near, face_.normal};
        const Vec3 position =
            samples.buried ? samples.near : Mat3{triangle_.a, triangle_.b, triangle_.c} * weights;
        const Vec3 normal = normalize_or(normals_ * weights, face_.normal);
        return lighting_.shade({position, normal, face_.shading, {&start, 1}, face_.condition},
                               lamps, rays);
    }

    /// The middles of the edges, and of any pool of light small enough to lie between them.
    [[nodiscard]] std::vector<Vec3> telling_points() const {
        std::vector<Vec3> points{{0.5f, 0.5f, 0}, {0, 0.5f, 0.5f}, {0.5f, 0, 0.5f}};
        const Aabb box = triangle_.bounds();
        const float width = largest_of(box.size());
        for (const Light* lamp : lamps_) {
            const float height = glm::dot(lamp->position - triangle_.a, face_.normal);
            if (lamp->kind == LightKind::Sun || height <= 0) continue;
            if (box.distance(lamp->position) < width / 2)
                points.push_back(weights_of(lamp->position));
            const float slope = -glm::dot(lamp->direction, face_.normal);
            if (lamp->kind == LightKind::Spot && slope > 0.01f) {
                const Vec3 target = lamp->position + lamp->direction * (height / slope);
                if (box.distance(target) < width / 2) points.push_back(weights_of(target));
            }
        }
        constexpr std::size_t most_points = 12;
        points.resize(std::min(points.size(), most_points));
        return points;
    }

    /// Of the point of the face under `point`, or of one on the edge near it.
    [[nodiscard]] Vec3 weights_of(Vec3 point) const {
        const auto share = [&](Vec3 from, Vec3 to) {
            return std::max(glm::dot(glm::cross(to - from, point - from), face_.normal), 1e-12f);
        };
        const auto& [a, b, c] = triangle_;
        const Vec3 weights{share(b, c), share(c, a), share(a, b)};
        return weights / (weights.x + weights.y + weights.z);
    }

    const Face& face_;
    const Lighting& lighting_;
    Triangle triangle_;
    Mat3 normals_;  // of the corners
    FaceProbe probe_;
    Lighting::Lamps lamps_;
    std::vector<Lighting::Lamps> cases_;
};

/// How much a face is worth splitting; 0 if it is not.
float split_priority(const Surface& surface, const Face& face, const Lighting& lighting,
                     float shortest_edge) {
    if (!face.detailed) return 0;
    const float length = length_of(surface, longest_edge(surface, face));
    const float area = area_of(surface.triangle(face));
    if (length <= shortest_edge || area < shortest_edge * shortest_edge / 8) return 0;
    const float error = FaceSurvey{surface, face, lighting}.error();
    const float priority = error * error * area;
    const float fineness = std::min(shortest_edge / BakeSettings{}.shortest_edge, 1.0f);
    return error > visible_error && priority > least_priority * fineness * fineness ? priority : 0;
}

}  // namespace

void refine_for_light(Surface& surface, const Lighting& lighting, float shortest_edge,
                      std::size_t budget) {
    const std::size_t most = surface.faces.size() + budget;
    Splitter splitter{surface};
    std::priority_queue<std::pair<float, std::uint32_t>> queue;
    std::vector<float> priorities;
    std::vector<std::uint32_t> unjudged(surface.faces.size());
    std::iota(unjudged.begin(), unjudged.end(), 0u);

    while (surface.faces.size() < most) {
        priorities.resize(surface.faces.size());
        parallel_for(unjudged.size(), [&](std::size_t i) {
            priorities[unjudged[i]] =
                split_priority(surface, surface.faces[unjudged[i]], lighting, shortest_edge);
        });
        for (const std::uint32_t face : unjudged) {
            if (priorities[face] > 0) queue.emplace(priorities[face], face);
        }
        unjudged.clear();
        if (queue.empty()) break;

        // Many are split in one round, so that there are enough new faces to share among cores.
        const float floor = queue.top().first / 2;
        while (!queue.empty() && queue.top().first >= floor && surface.faces.size() < most) {
            const auto [priority, face] = queue.top();
            queue.pop();
            if (priority != priorities[face]) continue;
            splitter.bisect(face);
            priorities.resize(surface.faces.size());
            for (const std::uint32_t changed : splitter.take_changed()) {
                priorities[changed] = 0;
                unjudged.push_back(changed);
            }
        }
        std::ranges::sort(unjudged);
        unjudged.erase(std::unique(unjudged.begin(), unjudged.end()), unjudged.end());
    }
}

void cut_at_walls(Surface& surface, const Lighting& lighting) {
    std::vector<std::vector<std::pair<Edge, Vec3>>> found(surface.faces.size());
    parallel_for(found.size(), [&](std::size_t f) {
        const Face& face = surface.faces[f];
        if (!face.detailed) return;
        const FaceSurvey survey{surface, face, lighting};
        for (int i = 0; i < 3; ++i) {
            const auto cut =
                survey.leak(i, surface.points[face.point(i)], surface.points[face.point(i + 1)]);
            if (cut) found[f].emplace_back(edge_of(face, i), *cut);
        }
    });
    std::map<Edge, Vec3> cuts;
    for (const auto& some : found) cuts.insert(some.begin(), some.end());
    Splitter splitter{surface};
    for (const auto& [edge, position] : cuts) splitter.split(edge, splitter.add_point(position));
}

}  // namespace murk
