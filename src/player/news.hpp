#pragma once

#include <chrono>

#include "ui/theme.hpp"

namespace murk {

/// A short notice from the program rather than the game. It goes by the clock, even in a pause.
class News {
public:
    void tell(std::string text);
    /// At the top, clear of the game's own captions and menus.
    void draw(const Theme& theme, std::vector<Quad>& quads) const;

private:
    std::string text_;
    std::chrono::steady_clock::time_point ends_;
};

}  // namespace murk
