#include "ui/story/screens.hpp"

namespace murk {

std::unique_ptr<Screen> map_screen(Interface&) {
    return nullptr;
}
std::unique_ptr<Screen> journal_screen(Interface&) {
    return nullptr;
}
std::unique_ptr<Screen> code_screen(Interface&, Entity) {
    return nullptr;
}

}  // namespace murk
