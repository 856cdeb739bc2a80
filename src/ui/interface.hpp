// Everything drawn over the game, and who gets the input.
#pragma once

#include "game/base/event.hpp"
#include "game/world/world.hpp"
#include "ui/inventory/icons.hpp"
#include "ui/screen/screen.hpp"
#include "ui/widgets/notices.hpp"

namespace murk {

class Interface : public UiContext {
public:
    Interface(Game& played, Services given, bool at_title);

    /// Handles the input. Call it before the game's tick.
    Request tick(const Input& input);
    /// Is true if that input was for the interface, so that the game must not act on it.
    [[nodiscard]] bool took_input() const { return took_input_; }
    /// Is true just after the use key has closed the dialogue box, when one more press of it is
    /// likely to be a spare one.
    [[nodiscard]] bool ignores_use() const { return use_pause_ticks_ > 0; }
    /// Returns the last tick's input, whoever it was for.
    [[nodiscard]] const Input& input() const { return input_; }
    /// Shows whatever the event asks for.
    void hear(const Event& event);
    /// Updates the prompt and theme after the game's tick. `has_controls` is false in a cutscene.
    void follow(bool has_controls);

    /// `hud` is what scripts drew. It goes under the dialogue box and the screens.
    void draw(std::span<const Quad> hud, Frame& frame) const;

    void caption(std::string_view text) { notices_.caption(theme_.words(text), theme_); }
    void show_problem(const Problem& problem) { notices_.show_problem(problem); }
    /// Returns the row of pixels where the problems on screen end.
    [[nodiscard]] int problems_bottom() const { return notices_.problems_height(); }

    [[nodiscard]] bool at_title() const { return at_title_; }
    [[nodiscard]] bool is_paused() const {
        return at_title_ ? movie() != nullptr : std::ranges::any_of(screens_, &Screen::pauses);
    }
    /// Is true while a movie runs. The game is then paused, but the picture is not still.
    [[nodiscard]] bool plays_movie() const;
    [[nodiscard]] bool wants_pointer() const { return !screens_.empty() || dialogue_.is_asking(); }

    /// As on the console, a blend mode acts only on the texels that are marked for it. So unless
    /// `blend` is opaque, this returns a copy with every texel marked. Throws a ContentError.
    Ref<Texture> picture(const std::string& name, Blend blend);

    ModelPictures model_pictures;

private:
    void handle_keys(const Input& input);

    const World* themed_for_ = nullptr;  // A level may have a theme of its own.

    bool at_title_;
    Input input_;
    bool took_input_ = false;
    bool has_controls_ = true;
    int use_pause_ticks_ = 0;

    Notices notices_;
    std::string prompt_;
    std::map<std::pair<std::string, Blend>, Ref<Texture>> blended_pictures_;  // of this level
};

}  // namespace murk
