#include "script/scripts.hpp"

#include "game/base/values.hpp"
#include "game/spawning/spawning.hpp"
#include "script/api/api.hpp"
#include "script/host/host.hpp"
#include "script/task/compile.hpp"

namespace murk {
namespace {

/// Each script's top level runs again, but the save already holds what it did to the game.
std::unique_ptr<ScriptHost> host_for_loaded(Game& game, Interface& interface, ScriptClocks clocks) {
    World& world = game.world();
    const auto serialize_script_effects = [&](Archive archive) {
        serialize_properties(archive, "flags", game.flags);
        archive("character", game.progress().character);
        archive("inventory", game.progress().inventory);
        archive("story", game.progress().story);
        archive("wants_autosave", game.wants_autosave);
        serialize_bits(archive, "random", world.random.state);
        archive("music", world.settings.sound.music);
        archive("names_made", world.index.names_made);
    };
    const Fade fade = game.fade;
    Datum before;
    serialize_script_effects(Archive::writing(before));
    std::vector<Event> waiting = std::exchange(world.events, {});
    auto host =
        std::make_unique<ScriptHost>(game, interface, Scripts::Mode::Play, clocks, open_api, true);
    for (const Event& event : std::exchange(world.events, std::move(waiting))) {
        if (event.kind == Event::Kind::Spawned && world.registry.valid(event.entity))
            remove_entity(world, event.entity);
    }
    serialize_script_effects(Archive::reading(before));
    game.fade = fade;
    return host;
}

}  // namespace

Scripts::Scripts(Game& game, Interface& interface, Mode mode, ScriptClocks clocks)
    : host_(std::make_unique<ScriptHost>(game, interface, mode, clocks, open_api)) {}

Scripts::Scripts(Game& game, Interface& interface, const Datum& saved, ScriptClocks clocks)
    : host_(host_for_loaded(game, interface, clocks)) {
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

void Scripts::describe_sound(SoundFrame& frame) {
    host_->sounds.describe(host_->world(), frame);
}

void check_scripts(const std::vector<Script>& scripts, Problems& problems) {
    const Sandbox sandbox;
    for (const Script& script : scripts) {
        if (const auto problem = compile_script(sandbox.state(), script)) problems.add(*problem);
        lua_settop(sandbox.state(), 0);
    }
}

}  // namespace murk
