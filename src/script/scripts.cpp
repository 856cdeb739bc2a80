#include "script/scripts.hpp"

#include "script/host.hpp"

namespace murk {

Scripts::Scripts(Game& game, Interface& interface, Mode mode)
    : host_(std::make_unique<Host>(game, interface, mode)) {}

Scripts::~Scripts() = default;

void Scripts::tick(const Input& input, std::span<const Event> events) {
    host_->tick(input, events);
}

bool Scripts::holds_controls() const {
    return host_->in_cutscene();
}

std::span<const Quad> Scripts::hud() const {
    return host_->hud;
}

}  // namespace murk
