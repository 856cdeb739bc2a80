// What a tick's input says to a screen, by key, button or mouse.
#pragma once

#include "frame/quad.hpp"
#include "game/input.hpp"

namespace murk {

class Interface;
class Screen;

/// Is true for "yes" or "go on", by key or button.
bool accepts(const Input& input);
bool cancels(const Input& input);
/// Is true for cancel, the inventory key or the right mouse button, which all close item screens.
bool backs_out(const Input& input);
/// Closes the screen, with its sound, if the player has backed out of it.
bool closes_on_cancel(Screen& screen, const Input& input, Interface& interface);
bool clicks_in(const Input& input, Rect place);
/// Returns -1 if `less` was pressed, 1 if `more` was, and otherwise 0.
int pressed_step(const Input& input, Action less, Action more);

}  // namespace murk
