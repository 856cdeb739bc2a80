#pragma once

#include <memory>

#include "ui/screen/screen.hpp"

namespace murk {

/// Returns null if the level has no map.
std::unique_ptr<Screen> map_screen(UiContext& ui);

}  // namespace murk
