// The game moves a walker itself, so a walk that also travels would run ahead and snap back.
#include "bake/model/clips.hpp"
#include "bake/model/posing.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// The median over its vertices, which a limb that ends elsewhere than it began does not sway.
Vec3 travel_of(const Model& model, const Clip& clip) {
    const std::vector<Vec3> first = posed_points(model, clip, 0);
    std::vector<Vec3> moves = posed_points(model, clip, clip.seconds);
    std::ranges::transform(moves, first, moves.begin(), std::minus{});
    Vec3 travel{0};
    for (const int axis : {0, 2}) {
        if (moves.empty()) break;
        const auto middle = moves.begin() + std::ssize(moves) / 2;
        std::ranges::nth_element(moves, middle, {}, [&](const Vec3& move) { return move[axis]; });
        travel[axis] = (*middle)[axis];
    }
    return travel;
}

}  // namespace

bool is_named_as_a_gait(std::string_view clip) {
    constexpr std::array gaits{"walk",  "run",  "jog",  "sprint", "strafe", "sneak",
                               "crawl", "limp", "trot", "gallop", "swim"};
    const auto is_upper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const std::string lower = lower_case(clip);
    for (std::size_t i = 0; i < lower.size(); ++i) {
        const bool follows_letter = i > 0 && lower[i - 1] >= 'a' && lower[i - 1] <= 'z';
        if (follows_letter && !(is_upper(clip[i]) && !is_upper(clip[i - 1]))) continue;
        const std::string_view word = std::string_view{lower}.substr(i);
        if (std::ranges::any_of(gaits, [&](const char* gait) { return word.starts_with(gait); }))
            return true;
    }
    return false;
}

void take_out_root_motion(const Model& model, Clip& clip) {
    const Vec3 travel = travel_of(model, clip);
    // A walk on the spot need not end in quite the pose that it began in.
    constexpr float least_travel = 0.1f;  // of the model's size
    if (!model.parts.empty() &&
        !(glm::length(travel) > least_travel * glm::length(rest_bounds(model).size())))
        return;
    const Vec3 from = model.nodes[0].rest.translation, to = from - travel;
    clip.curves.push_back({0,
                           CurveTarget::Translation,
                           Interpolation::Linear,
                           {clip.start, clip.start + clip.seconds},
                           {from.x, from.y, from.z, to.x, to.y, to.z}});
}

bool has_root_motion_taken_out(const Clip& clip) {
    return std::ranges::count(clip.curves, 0u, &ClipCurve::node) > 0;
}

}  // namespace murk
