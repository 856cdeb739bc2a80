#pragma once

#include "asset/settings.hpp"

namespace murk {

/// The value of one of `setting_keys()`, as `assign` would take it.
std::string setting_text(Settings settings, std::string_view key);

}  // namespace murk
