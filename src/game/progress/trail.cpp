// A trail is encoded as the steps from each mark to the next, along X, Y and Z in quarter metres.
// Each number has its sign in its lowest bit, and takes a letter for every five bits.
#include <algorithm>
#include <utility>

#include "game/progress/story.hpp"

namespace murk {
namespace {

constexpr float mark_grain = 0.25f;  // metres; less than the player is wide, so no wall is crossed
constexpr float mark_spacing = 1.5f;
constexpr float furthest_mark = 1e6f;
constexpr std::size_t most_marks = 50'000;

/// Letters of the first half end a number, and those of the second say that more follows.
constexpr std::string_view trail_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::uint32_t letter_base = 32;

void encode_step(std::string& text, int step) {
    auto rest = static_cast<std::uint32_t>(std::abs(step) * 2 + (step < 0 ? 1 : 0));
    for (; rest >= letter_base; rest /= letter_base)
        text += trail_letters[letter_base + rest % letter_base];
    text += trail_letters[rest];
}

std::optional<int> decode_step(std::string_view& text) {
    constexpr std::uint32_t heaviest = 1U << 25;
    std::uint32_t sum = 0;
    for (std::uint32_t weight = 1; weight <= heaviest && !text.empty(); weight *= letter_base) {
        const std::size_t letter = trail_letters.find(text.front());
        text.remove_prefix(1);
        if (letter == std::string_view::npos) break;
        sum += static_cast<std::uint32_t>(letter % letter_base) * weight;
        if (letter < letter_base) return static_cast<int>(sum / 2) * (sum % 2 == 0 ? 1 : -1);
    }
    return std::nullopt;
}

bool add_mark(std::vector<Vec3>& marks, std::string& encoded, Vec3 mark) {
    if (marks.size() >= most_marks || !(glm::length(mark) < furthest_mark)) return false;
    const Vec3 step = (mark - (marks.empty() ? Vec3{0} : marks.back())) / mark_grain;
    for (int axis = 0; axis < 3; ++axis) encode_step(encoded, static_cast<int>(step[axis]));
    marks.push_back(mark);
    return true;
}

}  // namespace

void Trail::visit(Vec3 feet) {
    const auto is_near = [&](const Vec3& mark) {
        return length_squared(mark - feet) < mark_spacing * mark_spacing;
    };
    if (std::none_of(marks_.rbegin(), marks_.rend(), is_near))
        add_mark(marks_, encoded_, glm::round(feet / mark_grain) * mark_grain);
}

void serialize(Archive archive, Trail& trail) {
    archive.text(trail.encoded_);
    if (!archive.is_reading()) return;
    const std::string saved = std::exchange(trail, {}).encoded_;
    std::string_view rest = saved;
    for (Vec3 mark{0};;) {
        const std::optional<int> x = decode_step(rest), y = decode_step(rest),
                                 z = decode_step(rest);
        if (!x || !y || !z) return;
        mark += Vec3{*x, *y, *z} * mark_grain;
        if (!add_mark(trail.marks_, trail.encoded_, mark)) return;
    }
}

}  // namespace murk
