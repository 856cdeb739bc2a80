// What a tick's input says to a screen, by key, button or mouse.
#pragma once

#include "frame/quad.hpp"
#include "game/input.hpp"

namespace murk {

class Interface;
class Screen;

/// "Yes" or "go on", by key or button.
bool accepts(const Input& input);
bool cancels(const Input& input);
/// Cancels, or uses the inventory key or the right mouse button, which close screens of items too.
bool backs_out(const Input& input);
/// Closes the screen, with its sound, if the player has backed out of it.
bool closes_on_cancel(Screen& screen, const Input& input, Interface& interface);
bool clicks_in(const Input& input, Rect place);
/// -1, 0 or 1.
int pressed_step(const Input& input, Action less, Action more);

}  // namespace murk
