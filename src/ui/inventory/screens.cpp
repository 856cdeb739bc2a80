#include "ui/inventory/screens.hpp"

namespace murk {

std::unique_ptr<Screen> inventory_screen(Interface&) {
    return nullptr;
}
std::unique_ptr<Screen> note_screen(Interface&, const std::string&) {
    return nullptr;
}
std::unique_ptr<Screen> chest_screen(Interface&, Entity) {
    return nullptr;
}
std::unique_ptr<Screen> trade_screen(Interface&, Entity) {
    return nullptr;
}

}  // namespace murk
