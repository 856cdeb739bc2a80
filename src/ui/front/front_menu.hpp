// The title screen and the pause menu.
#pragma once

#include "ui/interface.hpp"

namespace murk {

std::unique_ptr<Screen> title_screen(Interface& interface);
std::unique_ptr<Screen> pause_menu(Interface& interface);

}  // namespace murk
