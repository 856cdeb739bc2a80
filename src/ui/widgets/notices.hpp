// Captions and problems, which show for a while and need no answer.
#pragma once

#include "ui/widgets/theme.hpp"

namespace murk {

class Notices {
public:
    /// Shows the player a caption for long enough to read it, in place of the last one. Those that
    /// come in one tick share two lines, and any that do not fit wait their turn.
    void caption(std::string text, const Theme& theme);
    /// Shows the maker a problem.
    void show_problem(const Problem& problem);

    /// A caption that is hidden waits, unless there has been time to read it.
    void tick(bool shows_caption);
    void draw_caption(std::vector<Quad>& quads, const Theme& theme) const;
    /// This uses the default font, in case the game's own is at fault.
    void draw_problems(std::vector<Quad>& quads, int top = 0) const;
    /// Returns how many rows of pixels the problems cover.
    [[nodiscard]] int problems_height() const;

private:
    struct Notice {
        std::string text;
        int ticks_left = 0;
    };

    struct Caption {
        std::string text;
        int ticks_shown = 0;
        bool is_owed = false;  // It had to wait, and so is put back if it is replaced too soon.
    };

    std::vector<Caption> captions_;       // The first is showing.
    std::size_t captions_this_tick_ = 0;  // They are at the front.
    std::vector<Notice> problems_;
};

}  // namespace murk
