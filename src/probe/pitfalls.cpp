// Holes and traps.
#include "core/format.hpp"
#include "probe/explored.hpp"
#include "probe/pilot.hpp"

namespace murk::probing {
namespace {

/// A move that ends in a hole or a trap, and where that is.
struct BadMove {
    PlannedMove planned;
    Vec3 place;
};

using Show = std::function<std::optional<Evidence>(const PlannedMove&)>;

/// Puts the plainest first, or else the first that the real game bears out.
std::optional<Evidence> choose_bad_move(std::vector<BadMove>& bad_moves, Vec3 middle,
                                        const Show& show) {
    std::ranges::stable_sort(bad_moves, {}, [&](const BadMove& bad_move) {
        const PlannedMove& planned = bad_move.planned;
        return std::tuple{planned.poses.count, planned.keys.jump_tick >= 0, planned.keys.run,
                          glm::distance(bad_move.place, middle)};
    });
    // Ever further down the list, since neighbours fail for the same reason.
    for (std::size_t i = 0; i < bad_moves.size(); i += 1 + i / 2) {
        std::optional<Evidence> evidence = show(bad_moves[i].planned);
        if (!evidence) continue;
        std::swap(bad_moves.front(), bad_moves[i]);
        return evidence;
    }
    return {};
}

std::string circumstances(const Site& site, const PlannedMove& planned) {
    std::string text = planned.keys.jump_tick >= 0 ? " with a jump" : "";
    for (const Pose pose : planned.poses) {
        text += format_text("{} '{}' has moved", pose == *planned.poses.begin() ? " when" : " and",
                            site.thing_of(pose).placed->name);
    }
    return text;
}

Finding describe_hole(const Explored& level, std::vector<BadMove>& falls) {
    Finding hole{"hole", level.name()};
    Aabb bounds;
    for (const BadMove& fall : falls) {
        hole.extent.push_back(fall.place);
        bounds.add(fall.place);
    }
    hole.evidence = choose_bad_move(
        falls, central_point(hole.extent),
        [&](const PlannedMove& planned) { return show_fall(*level.site, planned); });
    const auto& [planned, place] = falls.front();
    hole.position = place;
    if (planned.keys.forward_ticks == 0 && !planned.underfoot) {
        hole.message = format_text("there is no floor under the spawn at {}; move it over one",
                                   describe_position(place));
        return hole;
    }
    const float across = glm::length(horizontal(bounds.size()));
    hole.message = format_text(
        "the player can fall out of the world at {}{}{}; close the gap, or fence it with a wall "
        "that has visible = false",
        describe_position(place), circumstances(*level.site, planned),
        across > 6 ? format_text(", and elsewhere along an edge {:.0f} m across", across) : "");
    return hole;
}

std::uint32_t nearest_stand(const Survey& survey, Vec3 feet) {
    return std::ranges::min_element(
               survey.stands, {},
               [&](const Stand& stand) { return glm::distance(stand.feet(), feet); }) -
           survey.stands.begin();
}

}  // namespace

std::vector<Finding> find_holes(const Explored& level) {
    std::vector<BadMove> falls;
    std::vector<Vec3> points;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> joined;
    for (const Fall& fall : level.survey.falls) {
        if (fall.stand != no_index && !(level.reached[fall.stand] && level.allows(fall.move.poses)))
            continue;
        falls.push_back({fall.move, fall.brink});
        // Falls are alike if they leave the same ground or go down the same gap.
        joined.emplace_back(points.size(), points.size() + 1);
        points.insert(points.end(), {fall.brink, fall.gap});
    }
    const std::vector<std::uint32_t> groups = group_points(points, 3 * level.survey.cell, joined);
    std::map<std::uint32_t, std::vector<BadMove>> holes;
    for (std::size_t i = 0; i < falls.size(); ++i) holes[groups[2 * i]].push_back(falls[i]);

    std::vector<Finding> findings;
    findings.reserve(holes.size());
    for (auto& [group, its_falls] : holes) findings.push_back(describe_hole(level, its_falls));
    return findings;
}

std::vector<Finding> find_traps(const Explored& level) {
    const Survey& survey = level.survey;
    const std::vector<bool> free = can_get_out(*level.site, survey, level.opens);
    std::vector<std::uint32_t> point_of(survey.stands.size(), no_index);
    std::vector<Vec3> points;
    for (std::size_t i = 0; i < survey.stands.size(); ++i) {
        if (free[i] || !level.reached[i]) continue;
        point_of[i] = points.size();
        points.push_back(survey.stands[i].feet());
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> joined;
    std::vector<std::pair<std::uint32_t, BadMove>> ways_in;
    for (std::size_t i = 0; i < survey.stands.size(); ++i) {
        const Stand& from = survey.stands[i];
        for (const Link& link : from.links) {
            const std::uint32_t to = point_of[link.to];
            if (to == no_index || !level.reached[i] || !level.allows(link.poses)) continue;
            if (!free[i]) joined.emplace_back(point_of[i], to);
            if (free[i])
                ways_in.push_back(
                    {to, {{from.feet(), from.underfoot, link.keys, link.poses}, points[to]}});
        }
    }
    const std::vector<std::uint32_t> groups = group_points(points, 3 * survey.cell, joined);
    std::map<std::uint32_t, std::vector<BadMove>> traps;
    for (const auto& [point, way] : ways_in) traps[groups[point]].push_back(way);

    std::vector<Finding> findings;
    for (auto& [trap_group, ways] : traps) {
        const std::uint32_t group = trap_group;
        Finding trap{"stuck", level.name()};
        bool certain = true;
        for (std::size_t i = 0; i < survey.stands.size(); ++i) {
            if (point_of[i] == no_index || groups[point_of[i]] != group) continue;
            trap.extent.push_back(survey.stands[i].feet());
            certain &= survey.complete || survey.stands[i].exhausted || !survey.stands[i].hindered;
        }
        if (!certain) continue;
        trap.evidence =
            choose_bad_move(ways, central_point(trap.extent), [&](const PlannedMove& planned) {
                return show_trap(*level.site, planned, [&](Vec3 feet) {
                    const std::uint32_t point = point_of[nearest_stand(survey, feet)];
                    return point != no_index && groups[point] == group;
                });
            });
        const auto& [planned, place] = ways.front();
        trap.position = place;
        trap.message = format_text(
            "the player can get to {} from {}{}, and then to no spawn or exit; give this {:.1f} m² "
            "a way out, fill it in or fence it off",
            describe_position(place), describe_position(planned.start),
            circumstances(*level.site, planned), trap.extent.size() * survey.cell * survey.cell);
        findings.push_back(std::move(trap));
    }
    return findings;
}

}  // namespace murk::probing
