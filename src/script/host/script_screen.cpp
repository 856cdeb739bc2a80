#include "script/host/script_screen.hpp"

#include "script/host/host.hpp"
#include "ui/front/front_menu.hpp"

namespace murk {
namespace {

class ScriptScreen final : public Screen {
public:
    explicit ScriptScreen(const std::shared_ptr<ScreenState>& state)
        : state_(state), pauses_(state->pauses) {}

    [[nodiscard]] std::string_view name() const override { return "script"; }
    [[nodiscard]] bool pauses() const override { return pauses_; }

    void tick(const Input& input, UiContext& ui) override {
        const std::shared_ptr<ScreenState> state = state_.lock();
        if (!state || state->is_over) {
            closed = true;
        } else if (state->cancels && input.pressed(Action::Cancel)) {
            state->is_over = true;
            close(ui);
        } else if (input.pressed(Action::Pause) && state->host.mode == ScriptMode::Play) {
            ui.open(pause_menu(ui));
        } else {
            state->run(input);
            closed = state->is_over;
        }
    }

    void draw(Frame& frame, const UiContext& /*ui*/) const override {
        if (const std::shared_ptr<ScreenState> state = state_.lock())
            frame.quads.insert(frame.quads.end(), state->quads.begin(), state->quads.end());
    }

private:
    std::weak_ptr<ScreenState> state_;
    bool pauses_;
};

}  // namespace

ScreenState::~ScreenState() {
    for (const int function : {tick, draw})
        luaL_unref(host.sandbox.state(), LUA_REGISTRYINDEX, function);
}

void ScreenState::run(const Input& input) {
    // While the game waits, the scripts get no tick of their own.
    const bool is_paused = host.interface.is_paused();
    if (is_paused) {
        host.sandbox.begin_tick();
        host.sounds.tick(host.world());
    }
    if (input.now.pointer) pointer = input.now.pointer;
    const Input games_input = std::exchange(host.input, input);
    result = call(tick);
    if (result == Value{false}) result.reset();
    is_over |= result.has_value();
    if (!is_over) run_draw();
    host.input = games_input;

    std::vector<SoundCue>& sounds = host.world().sounds;
    host.interface.sounds.insert(host.interface.sounds.end(), sounds.begin(), sounds.end());
    sounds.clear();
    if (is_paused) host.tasks.sweep();
}

void ScreenState::run_draw() {
    quads.clear();
    is_drawing = true;
    call(draw);
    is_drawing = false;
}

std::optional<Value> ScreenState::call(int function) {
    if (function == LUA_NOREF) return std::nullopt;
    // Starting a task throws if the script that opens the screen has run out of steps.
    struct Restore {
        ScreenState*& running;
        ScreenState* before;
        ~Restore() { running = before; }
    } const restore{host.screen, std::exchange(host.screen, this)};
    lua_rawgeti(host.sandbox.state(), LUA_REGISTRYINDEX, function);
    return host.tasks.start({source.subject, source.kind, Hook::Screen}, 0);
}

std::unique_ptr<Screen> script_screen(const std::shared_ptr<ScreenState>& state) {
    return std::make_unique<ScriptScreen>(state);
}

}  // namespace murk
