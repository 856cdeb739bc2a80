#pragma once

#include "ui/interface.hpp"

namespace murk {

// Each returns null if there is nothing to show.
std::unique_ptr<Screen> save_screen(Interface& interface);
std::unique_ptr<Screen> load_screen(Interface& interface);
std::unique_ptr<Screen> game_over_screen(Interface& interface);

/// Returns the slot of the newest save that can be loaded.
std::optional<int> latest_save(const Interface& interface);

}  // namespace murk
