#include "ui/widgets/gestures.hpp"

namespace murk {

bool accepts(const Input& input) {
    return input.pressed(Action::Confirm) || input.pressed(Action::Use);
}

bool cancels(const Input& input) {
    return input.pressed(Action::Cancel) || input.pressed(Action::Pause);
}

bool backs_out(const Input& input) {
    return cancels(input) || input.pressed(Action::Inventory) || input.pressed(Action::Aim);
}

bool clicks_in(const Input& input, Rect place) {
    return input.pressed(Action::Click) && input.now.pointer && place.contains(*input.now.pointer);
}

int pressed_step(const Input& input, Action less, Action more) {
    return (input.pressed(more) ? 1 : 0) - (input.pressed(less) ? 1 : 0);
}

}  // namespace murk
