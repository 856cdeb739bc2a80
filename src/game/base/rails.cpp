#include "game/base/rails.hpp"

#include <algorithm>

namespace murk {

Rails::Rails(const Track& track) : looped_(track.looped && track.points.size() > 2) {
    const std::vector<Vec3>& corners = track.points;
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (!looped_ && (i == 0 || i == count - 1)) {
            extend_to(corners[i]);
        } else {
            round_corner(corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]);
        }
    }
    if (points_.empty()) extend_to({});
    if (looped_) extend_to(points_.front());
}

void Rails::extend_to(Vec3 point) {
    const float distance =
        points_.empty() ? 0 : distances_.back() + glm::distance(points_.back(), point);
    if (!points_.empty() && distance <= distances_.back()) return;
    points_.push_back(point);
    distances_.push_back(distance);
}

void Rails::round_corner(Vec3 before, Vec3 corner, Vec3 after) {
    // The curve starts this many metres from the corner, and so cuts a right angle by 0.35 m.
    constexpr float widest = 1;
    const auto towards = [&](Vec3 neighbour) {
        return corner + normalize_or(neighbour - corner, {}) *
                            std::min(glm::distance(corner, neighbour) / 2, widest);
    };
    const Vec3 from = towards(before), to = towards(after);
    constexpr int pieces = 12;
    for (int i = 0; i <= pieces; ++i) {
        const float t = static_cast<float>(i) / pieces;
        extend_to(glm::mix(glm::mix(from, corner, t), glm::mix(corner, to, t), t));
    }
}

float Rails::on_track(float distance) const {
    if (looped_ && length() > 0) distance -= std::floor(distance / length()) * length();
    return std::clamp(distance, 0.0f, length());
}

Vec3 Rails::point(float distance) const {
    distance = on_track(distance);
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) -
                                               distances_.begin());
    if (next == points_.size()) return points_.back();
    const float share =
        (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
    return points_[next - 1] + (points_[next] - points_[next - 1]) * share;
}

Vec3 Rails::direction(float distance) const {
    const float half_wheelbase = std::min(0.5f, length() / 8);
    return normalize_or(point(distance + half_wheelbase) - point(distance - half_wheelbase),
                        {0, 0, -1});
}

float Rails::nearest(Vec3 place) const {
    float best = 0, least = infinity;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Vec3 from = points_[i - 1], piece = points_[i] - from;
        const float share =
            std::clamp(glm::dot(place - from, piece) / length_squared(piece), 0.0f, 1.0f);
        const float miss = length_squared(from + piece * share - place);
        if (miss < least) {
            least = miss;
            best = glm::mix(distances_[i - 1], distances_[i], share);
        }
    }
    return best;
}

}  // namespace murk
