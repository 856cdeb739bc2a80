#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Letters added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
    for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& names) {
    constexpr std::size_t longest_name = 100;
    const std::string wanted = lower_case(trim(typed).substr(0, longest_name));
    std::size_t best = std::clamp<std::size_t>(wanted.size() / 3, 1, 3) + 1;
    std::optional<std::string> nearest;
    for (const std::string& name : names) {
        if (name.empty()) continue;
        const std::size_t distance =
            edit_distance(wanted, lower_case(name.substr(0, longest_name)));
        if (distance < best) {
            best = distance;
            nearest = name;
        }
    }
    return nearest;
}

std::string suggest(std::string_view typed, const std::vector<std::string>& names) {
    if (const auto nearest = nearest_name(typed, names)) {
        return format_text("did you mean '{}'?", *nearest);
    }
    // What has no name, such as the root of a model, cannot be asked for.
    std::vector<std::string> choices = names;
    std::erase(choices, "");
    return choices.empty() ? "there are none" : "choose from " + quoted_list(choices);
}

std::string quoted_list(const std::vector<std::string>& names) {
    constexpr std::size_t most = 40;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        list += format_text("{}'{}'", i > 0 ? ", " : "", names[i]);
    }
    if (names.size() > most) list += format_text(" and {} more", names.size() - most);
    return list;
}

}  // namespace murk
