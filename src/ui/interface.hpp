// Everything drawn over the game, and who gets the input.
#pragma once

#include "game/game.hpp"
#include "ui/dialogue.hpp"
#include "ui/front_menu.hpp"
#include "ui/notices.hpp"

namespace murk {

class Interface {
public:
    Interface(const Content& content, const Settings& settings, bool at_title);
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    /// Call before the game's tick.
    Request tick(const Input& input);
    /// Whether that tick's input was for the interface, so that the game must not act on it.
    [[nodiscard]] bool took_input() const { return took_input_; }
    /// Call after the game's tick. `has_controls` is false during a cutscene.
    void follow(const Game& game, bool has_controls);

    /// `hud` is what scripts drew. It goes under the dialogue box and the menus.
    void draw(std::span<const Quad> hud, std::vector<Quad>& quads) const;

    [[nodiscard]] Dialogue& dialogue() { return dialogue_; }
    [[nodiscard]] const Dialogue& dialogue() const { return dialogue_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    void caption(std::string text) { notices_.caption(std::move(text)); }
    void show_problem(const Problem& problem) { notices_.show_problem(problem); }

    [[nodiscard]] bool at_title() const { return at_title_; }
    [[nodiscard]] bool is_paused() const { return menu_ && !at_title_; }
    [[nodiscard]] bool wants_pointer() const { return menu_ || dialogue_.is_asking(); }

    std::vector<SoundCue> sounds;    // started since they were last taken
    std::string_view use_key = "E";  // as prompts name it

private:
    Theme theme_;
    bool has_title_screen_;
    bool at_title_;
    bool took_input_ = false;
    std::optional<FrontMenu> menu_;
    Dialogue dialogue_{theme_};
    Notices notices_;
    std::string prompt_;
};

}  // namespace murk
