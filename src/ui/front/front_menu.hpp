// The title screen and the pause menu.
#pragma once

#include "ui/screen/screen.hpp"

namespace murk {

/// Lists what the title screen offers now.
std::vector<MenuEntry> title_entries(UiContext& ui);
std::unique_ptr<Screen> title_screen(UiContext& ui);
std::unique_ptr<Screen> pause_menu(UiContext& ui);

}  // namespace murk
