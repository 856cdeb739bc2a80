// The title screen and the pause menu.
#pragma once

#include "ui/menu.hpp"

namespace murk {

/// What the player asked of the whole game.
enum class Request { None, NewGame, Resume, ToTitle, Quit };

class FrontMenu {
public:
    static FrontMenu title_screen(const Theme& theme, std::string title);
    static FrontMenu pause_menu(const Theme& theme, bool has_title_screen);

    Request tick(const Input& input, const Theme& theme, std::vector<SoundCue>& sounds);
    void draw(std::vector<Quad>& quads, const Theme& theme) const;

private:
    /// Request::None stands for the page of controls.
    using Items = std::vector<std::pair<std::string, Request>>;
    FrontMenu(const Items& items, const Theme& theme, std::optional<std::string> title);

    Menu menu_;
    std::vector<Request> requests_;
    std::optional<std::string> title_;  // none on the pause menu
    bool shows_controls_ = false;
};

}  // namespace murk
