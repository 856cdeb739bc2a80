// Something that takes over the picture and the input: a menu, the inventory, a note.
#pragma once

#include "frame/frame.hpp"
#include "game/input/input.hpp"
#include "ui/screen/context.hpp"

namespace murk {

/// Only the one on top is ticked and drawn. While any is open the game waits, except at the title.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Returns the name that a trace shows.
    [[nodiscard]] virtual std::string_view name() const = 0;
    virtual void tick(const Input& input, UiContext& ui) = 0;
    /// This is called when the screen over this one has closed.
    virtual void uncover(UiContext& /*ui*/) {}
    /// `frame` holds the game's picture, which may be drawn over or replaced.
    virtual void draw(Frame& frame, const UiContext& ui) const = 0;

    /// Closes the screen, with the sound of going back.
    void close(UiContext& ui) {
        ui.play("menu_back");
        closed = true;
    }

    bool closed = false;  // A closed screen is removed at the end of the tick.
};

}  // namespace murk
