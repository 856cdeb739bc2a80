#include "ui/save/screens.hpp"

namespace murk {

std::unique_ptr<Screen> save_screen(Interface&) {
    return nullptr;
}
std::unique_ptr<Screen> load_screen(Interface&) {
    return nullptr;
}
std::unique_ptr<Screen> game_over_screen(Interface&) {
    return nullptr;
}
std::optional<int> latest_save(const Interface&) {
    return std::nullopt;
}

}  // namespace murk
