// Captions and problems, which show for a while and need no answer.
#pragma once

#include "ui/widgets/theme.hpp"

namespace murk {

class Notices {
public:
    /// Shows the player a caption for long enough to read it. It replaces the last one, or goes
    /// under it if they come in one tick.
    void caption(std::string text);
    /// Shows the maker a problem.
    void show_problem(const Problem& problem);

    void tick();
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

    Notice caption_;
    int captions_this_tick_ = 0;
    std::vector<Notice> problems_;
};

}  // namespace murk
