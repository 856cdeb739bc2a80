#pragma once

#include <chrono>

#include "ui/widgets/theme.hpp"

namespace murk {

/// A short notice from the program rather than the game. It goes by the clock, even in a pause.
class News {
public:
    void tell(std::string text);
    /// Just below the row `top`, so that it is clear of errors, captions and menus.
    void draw(const Theme& theme, std::vector<Quad>& quads, int top) const;

private:
    std::string text_;
    std::chrono::steady_clock::time_point ends_;
};

}  // namespace murk
