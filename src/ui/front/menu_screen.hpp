// A screen that is one menu. Its entries are listed afresh each time that it comes to the top.
#pragma once

#include <functional>

#include "ui/interface.hpp"
#include "ui/menu.hpp"

namespace murk {

class MenuScreen : public Screen {
public:
    void tick(const Input& input, Interface& interface) override;
    void uncover(Interface& interface) override;
    /// Draws the heading over the menu, on a dimmed picture.
    void draw(Frame& frame, const Interface& interface) const override;

protected:
    struct Entry {
        std::string label;
        std::function<void(Interface&)> act;
    };

    explicit MenuScreen(std::string heading) : heading_(std::move(heading)) {}

    [[nodiscard]] virtual std::vector<Entry> entries(Interface& interface) = 0;
    virtual void place(Menu& menu, const Theme& theme) const;
    virtual void back_out(Interface& interface);
    [[nodiscard]] Entry closing(std::string label);

    Menu menu_;
    std::string selected_;  // a label; it stays selected when the entries change

private:
    [[nodiscard]] int heading_height(const Theme& theme) const;

    std::string heading_;
    std::vector<Entry> entries_;
};

template <class Kind, class... Arguments>
std::unique_ptr<Screen> make_menu_screen(Interface& interface, Arguments&&... arguments) {
    auto screen = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    screen->uncover(interface);
    return screen;
}

}  // namespace murk
