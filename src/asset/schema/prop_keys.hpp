// What the baker and the game both need to know of a prop's keys.
#pragma once

#include "asset/properties.hpp"

namespace murk {

inline bool is_breakable(const Properties& prop) {
    return get_number(prop, "health", 0) > 0;
}

/// Is true of a prop to push, climb or break, which is solid unless it says otherwise.
inline bool is_obstacle(const Properties& prop) {
    return get_bool(prop, "push", false) || get_bool(prop, "climb", false) || is_breakable(prop);
}

}  // namespace murk
