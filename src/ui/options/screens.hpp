#pragma once

#include "core/control.hpp"
#include "ui/interface.hpp"
#include "ui/options/catalogue.hpp"

namespace murk {

std::unique_ptr<Screen> option_page_screen(Interface& interface, OptionPage page);
std::unique_ptr<Screen> binding_screen(Interface& interface, Device device);

}  // namespace murk
