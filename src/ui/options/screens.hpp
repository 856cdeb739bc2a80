#pragma once

#include "core/control.hpp"
#include "ui/preferences/option_pages.hpp"
#include "ui/screen/screen.hpp"

namespace murk {

std::unique_ptr<Screen> option_page_screen(UiContext& ui, OptionPage page);
std::unique_ptr<Screen> binding_screen(UiContext& ui, Device device);

}  // namespace murk
