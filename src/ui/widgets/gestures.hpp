// What a tick's input says to a screen, by key, button or mouse.
#pragma once

#include "frame/quad.hpp"
#include "game/input/input.hpp"

namespace murk {

/// Is true for "yes" or "go on", by key or button.
bool accepts(const Input& input);
bool cancels(const Input& input);
/// Is true for cancel, the inventory key or the right mouse button, which all close item screens.
bool backs_out(const Input& input);
bool clicks_in(const Input& input, Rect place);
/// Returns -1 if `less` was pressed, 1 if `more` was, and otherwise 0.
int pressed_step(const Input& input, Action less, Action more);

}  // namespace murk
