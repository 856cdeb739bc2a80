// A screen that is one menu. Its entries are listed afresh each time that it comes to the top.
#pragma once

#include <functional>

#include "ui/screen/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace murk {

class MenuScreen : public Screen {
public:
    void tick(const Input& input, UiContext& ui) override;
    void uncover(UiContext& ui) override;
    /// Draws the heading over the menu, on a dimmed picture.
    void draw(Frame& frame, const UiContext& ui) const override;

protected:
    struct Entry {
        std::string label;
        std::function<void(UiContext&)> act;
    };

    explicit MenuScreen(std::string heading) : heading_(std::move(heading)) {}

    [[nodiscard]] virtual std::vector<Entry> entries(UiContext& ui) = 0;
    virtual void place(Menu& menu, const Theme& theme) const;
    virtual void back_out(UiContext& ui);
    [[nodiscard]] Entry closing(std::string label);

    Menu menu_;
    std::string selected_;  // a label; it stays selected when the entries change

private:
    [[nodiscard]] int heading_height(const Theme& theme) const;

    std::string heading_;
    std::vector<Entry> entries_;
};

template <class Kind, class... Arguments>
std::unique_ptr<Screen> make_menu_screen(UiContext& ui, Arguments&&... arguments) {
    auto screen = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    screen->uncover(ui);
    return screen;
}

}  // namespace murk
