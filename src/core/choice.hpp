#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {

/// Throws a ContentError with no place, for the caller to locate.
template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    throw ContentError{{}, format_text(pattern, std::forward<Arguments>(arguments)...)};
}

/// Throws a ContentError at `place`.
template <class... Arguments>
[[noreturn]] void refuse_at(const Place& place, fmt::format_string<Arguments...> pattern,
                            Arguments&&... arguments) {
    throw ContentError{place, format_text(pattern, std::forward<Arguments>(arguments)...)};
}

/// The position of `name` in `names`, or else a ContentError that suggests one of them. `what` is a
/// word for them: "action".
inline std::size_t require_one_of(std::string_view what, std::string_view name,
                                  const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    refuse("there is no {} '{}'; {}", what, name, suggest(name, names));
}

/// Returns the first item that has this `name`, or null.
auto* find_by_name(const auto& items, std::string_view name) {
    const auto found =
        std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found != std::end(items) ? &*found : nullptr;
}

/// Lists the `name` of each item, for a suggestion.
std::vector<std::string> names_among(const auto& items) {
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items) names.emplace_back(item.name);
    return names;
}

/// Lists the keys of a map.
std::vector<std::string> names_of(const auto& map) {
    std::vector<std::string> names;
    names.reserve(map.size());
    for (const auto& [name, value] : map) names.push_back(name);
    return names;
}

}  // namespace murk
