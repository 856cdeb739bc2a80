#pragma once

#include "ui/screen/screen.hpp"

namespace murk {

// Each returns null if there is nothing to show.
std::unique_ptr<Screen> save_screen(UiContext& ui);
std::unique_ptr<Screen> load_screen(UiContext& ui);
std::unique_ptr<Screen> game_over_screen(UiContext& ui);

/// Returns the slot of the newest save that can be loaded.
std::optional<int> latest_save(const UiContext& ui);

}  // namespace murk
