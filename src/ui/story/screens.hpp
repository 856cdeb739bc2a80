#pragma once

#include "ui/interface.hpp"

namespace murk {

// Each is null if there is nothing to show.
std::unique_ptr<Screen> map_screen(Interface& interface);
std::unique_ptr<Screen> journal_screen(Interface& interface);
std::unique_ptr<Screen> code_screen(Interface& interface, Entity lock);

}  // namespace murk
