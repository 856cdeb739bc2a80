#include "script/scripts.hpp"

#include "game/progress.hpp"
#include "game/save/values.hpp"
#include "game/world/kinds.hpp"
#include "game/world/slots.hpp"
#include "script/host.hpp"

namespace murk {
namespace {

/// Each script's top level runs again, but the save already holds what it did to the game.
std::unique_ptr<Host> host_for_loaded(Game& game, Interface& interface) {
    World& world = game.world();
    const auto keep_touchable = [&](Ledger ledger) {
        keep_properties(ledger, "flags", game.flags);
        ledger("character", game.progress().character);
        ledger("inventory", game.progress().inventory);
        ledger("story", game.progress().story);
        ledger("wants_autosave", game.wants_autosave);
        keep_bits(ledger, "random", world.random.state);
        ledger("music", world.settings.sound.music);
        ledger("names_made", names_made(world));
    };
    const Fade fade = game.fade;
    Datum before;
    keep_touchable(Ledger::writing(before));
    std::vector<Event> waiting = std::exchange(world.events, {});
    auto host = std::make_unique<Host>(game, interface, Scripts::Mode::Play, true);
    for (const Event& event : std::exchange(world.events, std::move(waiting))) {
        if (event.kind == Event::Kind::Spawned && world.registry.valid(event.entity))
            remove_entity(world, event.entity);
    }
    keep_touchable(Ledger::reading(before));
    game.fade = fade;
    return host;
}

}  // namespace

Scripts::Scripts(Game& game, Interface& interface, Mode mode)
    : host_(std::make_unique<Host>(game, interface, mode)) {}

Scripts::Scripts(Game& game, Interface& interface, const Datum& saved)
    : host_(host_for_loaded(game, interface)) {
    host_->saved.read(saved);
    host_->resume();
}

Scripts::~Scripts() = default;

void Scripts::tick(const Input& input, std::span<const Event> events) {
    host_->tick(input, events);
}

Datum Scripts::write() {
    return host_->saved.write();
}

bool Scripts::is_mid_hook() const {
    return host_->waiting.first_holder() != nullptr;
}

void Scripts::log_waiting_hook() {
    host_->waiting.log_holder();
}

void Scripts::log_unsaved_loops() {
    host_->waiting.log_unsaved_loops();
}

bool Scripts::holds_controls() const {
    return host_->in_cutscene();
}

std::span<const Quad> Scripts::hud() const {
    return host_->hud;
}

}  // namespace murk
