#pragma once

#include <array>
#include <string_view>

namespace murk {

/// What flies from a victim.
inline constexpr std::array<std::string_view, 4> hit_effects{"blood", "dust", "sparks", "slime"};
/// What a projectile can be made of.
inline constexpr std::array<std::string_view, 3> glowing_effects{"fire", "frost", "venom"};

}  // namespace murk
