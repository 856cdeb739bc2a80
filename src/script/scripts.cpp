#include "script/scripts.hpp"

namespace murk {

class Host {};

Scripts::Scripts(Game& /*game*/, Interface& /*interface*/, Mode /*mode*/) {}
Scripts::~Scripts() = default;
void Scripts::tick(const Input& /*input*/, std::span<const Event> /*events*/) {}
bool Scripts::holds_controls() const {
    return host_ != nullptr;
}
std::span<const Quad> Scripts::hud() const {
    return {};
}
void check_scripts(const std::vector<Script>& /*scripts*/, Problems& /*problems*/) {}

}  // namespace murk
