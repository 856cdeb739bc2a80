#pragma once

#include "ui/interface.hpp"

namespace murk {

struct Item;
struct Stall;

// Each returns null if there is nothing to show.
std::unique_ptr<Screen> inventory_screen(Interface& interface);
std::unique_ptr<Screen> examine_screen(Interface& interface, const Item& item);
std::unique_ptr<Screen> note_screen(Interface& interface, const std::string& item);
std::unique_ptr<Screen> chest_screen(Interface& interface);
std::unique_ptr<Screen> trade_screen(Interface& interface, Entity trader);
std::unique_ptr<Screen> trade_screen(Interface& interface, Stall stall);

}  // namespace murk
