#pragma once

#include "asset/pack.hpp"

namespace murk {

/// As `write_pack`, but barely compressed, for a game that is played and not shipped.
Bytes write_quick_pack(const PackEntries& entries);

}  // namespace murk
