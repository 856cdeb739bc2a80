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

}  // namespace murk
