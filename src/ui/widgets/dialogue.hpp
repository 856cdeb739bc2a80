// The box in which people speak.
#pragma once

#include "ui/widgets/menu.hpp"

namespace murk {

class Dialogue {
public:
    explicit Dialogue(const Theme& theme) : theme_(theme) {}

    /// Replaces whatever is being said. All text is translated, and long text is split into pages.
    void open(std::string_view text, std::string_view speaker = {},
              std::vector<std::string> choices = {});
    /// Lets the cancel key give this choice as the answer to the question that was just opened.
    void cancel_with(std::size_t choice) { cancel_choice_ = choice; }
    /// Is true until the choices have appeared. After that they stay where they are.
    [[nodiscard]] bool is_placing_choices() const { return is_open() && is_placing_; }
    /// Moves the choices, or shortens them to a list that scrolls, so that they leave `face` in
    /// view.
    void keep_clear_of(Rect face);
    /// Leaves out the sound of typing, for a line that is spoken.
    void mute() { blip_.clear(); }
    void close() { pages_.clear(); }
    /// Closes the box, or goes straight to its question if it has one.
    void skip();
    [[nodiscard]] bool is_open() const { return !pages_.empty(); }
    /// Is true while the choices are on screen.
    [[nodiscard]] bool is_asking() const;
    /// Is true while the choices reach the top quarter of the picture, where the gauges are.
    [[nodiscard]] bool covers_hud() const {
        return is_asking() && choices_.panel().y < interface_size.y / 4;
    }
    [[nodiscard]] bool is_cancelled_by(const Input& input) const {
        return cancel_choice_ && is_asking() && input.pressed(Action::Cancel);
    }
    /// Returns the index of the choice that closed the box, if one did.
    [[nodiscard]] std::optional<std::size_t> answer() const { return answer_; }

    void tick(const Input& input, std::vector<SoundCue>& sounds);
    void draw(std::vector<Quad>& quads) const;

private:
    [[nodiscard]] Rect box() const;
    /// This box fits the last page, so that the choices above it hide less of the speaker.
    [[nodiscard]] Rect question_box() const;
    /// Is empty if the speaker has no name.
    [[nodiscard]] Rect name_tab(Rect over) const;
    [[nodiscard]] TextStyle style() const;
    [[nodiscard]] std::size_t characters_shown() const;
    [[nodiscard]] bool page_is_typed() const;

    const Theme& theme_;
    std::string speaker_;
    std::string blip_;                // the sound of typing
    std::vector<std::string> pages_;  // still to read; the first is showing
    int page_ticks_ = 0;
    bool hurried_ = false;
    Menu choices_;
    bool is_placing_ = false;
    std::optional<std::size_t> answer_, cancel_choice_;
};

}  // namespace murk
