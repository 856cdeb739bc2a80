#pragma once

#include <functional>

#include "game/base/entity.hpp"
#include "ui/screen/screen.hpp"

namespace murk {

// Each returns null if there is nothing to show.
std::unique_ptr<Screen> journal_screen(UiContext& ui);
std::unique_ptr<Screen> code_screen(UiContext& ui, Entity lock);

/// `code` is as `dial_code` spells it. The screen stays until it is dialled or the player gives up.
std::unique_ptr<Screen> dial_screen(std::string code, std::string question,
                                    std::function<void()> on_solved);
/// Shows the closing words, then the credits, then the title screen.
std::unique_ptr<Screen> ending_screen(UiContext& ui, std::string_view words);

}  // namespace murk
