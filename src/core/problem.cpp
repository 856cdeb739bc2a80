#include "core/problem.hpp"

#include <algorithm>

#include "core/format.hpp"

namespace murk {

std::string describe(const Problem& problem) {
    const Place& place = problem.place;
    std::string text = place.file;
    if (place.line > 0) text += format_text(":{}", place.line);
    if (!text.empty()) text += ": ";
    text += problem.severity == Severity::Error ? "error: " : "warning: ";
    if (!place.object.empty()) text += format_text("object '{}': ", place.object);
    return text + problem.message;
}

ContentError::ContentError(Place place, std::string message)
    : problem_{Severity::Error, std::move(place), std::move(message)}, text_(describe(problem_)) {}

void Problems::add(Problem problem) {
    // Each is compared with all before it, so a file of nothing but mistakes would take hours.
    constexpr std::ptrdiff_t most_listed = 2000;
    const std::ptrdiff_t listed =
        std::ranges::count(problems_, problem.severity, &Problem::severity);
    if (listed > most_listed || std::ranges::find(problems_, problem) != problems_.end()) return;
    if (listed == most_listed) {
        problem.place = {problem.place.file};
        problem.message = format_text("there are more; mend these {} to see them", most_listed);
    }
    problems_.push_back(std::move(problem));
}

void Problems::warn(Place place, std::string message) {
    add({Severity::Warning, std::move(place), std::move(message)});
}

void Problems::error(Place place, std::string message) {
    add({Severity::Error, std::move(place), std::move(message)});
}

bool Problems::has_errors() const {
    return std::ranges::any_of(problems_,
                               [](const Problem& p) { return p.severity == Severity::Error; });
}

}  // namespace murk
