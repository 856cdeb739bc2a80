// Words that show for a while and need no answer.
#pragma once

#include "ui/theme.hpp"

namespace murk {

class Notices {
public:
    /// For the player. It takes the place of the last one, or goes under it if they come in one
    /// tick, and stays long enough to be read.
    void caption(std::string text);
    /// For the maker.
    void show_problem(const Problem& problem);

    void tick();
    void draw_caption(std::vector<Quad>& quads, const Theme& theme) const;
    /// In the default font, in case it is the game's own that is at fault.
    void draw_problems(std::vector<Quad>& quads, int top = 0) const;
    /// How many rows that covers.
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
