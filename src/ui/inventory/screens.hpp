#pragma once

#include "game/base/entity.hpp"
#include "ui/screen/screen.hpp"

namespace murk {

struct Item;
struct Wares;

// Each returns null if there is nothing to show.
std::unique_ptr<Screen> inventory_screen(UiContext& ui);
std::unique_ptr<Screen> examine_screen(UiContext& ui, const Item& item);
std::unique_ptr<Screen> note_screen(UiContext& ui, const std::string& item);
std::unique_ptr<Screen> chest_screen(UiContext& ui);
std::unique_ptr<Screen> trade_screen(UiContext& ui, Entity trader);
std::unique_ptr<Screen> trade_screen(UiContext& ui, Wares shop);

}  // namespace murk
