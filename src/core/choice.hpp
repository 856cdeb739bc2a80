#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {

/// The position of `name` in `names`, or else a ContentError that suggests one of them. `what` is a
/// word for them: "action".
inline std::size_t require_one_of(std::string_view what, std::string_view name,
                                  const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    throw ContentError{{},
                       format_text("there is no {} '{}'; {}", what, name, suggest(name, names))};
}

/// Throws a ContentError with no place, for the caller to locate.
template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    throw ContentError{{}, format_text(pattern, std::forward<Arguments>(arguments)...)};
}

/// Lists the `name` of each item, for a suggestion.
std::vector<std::string> names_among(const auto& items) {
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items) names.emplace_back(item.name);
    return names;
}

}  // namespace murk
