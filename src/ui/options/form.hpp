// The panel that every page of options is on: labelled rows that scroll, Reset, Back and a hint.
#pragma once

#include "ui/screen/screen.hpp"

namespace murk {

class Form {
public:
    struct Shape {
        int rows = 0;
        int columns = 1;          // of cells beside the labels; with one, left and right are steps
        bool shows_game = false;  // keeps the panel low and short
        std::vector<std::string_view> hints;  // every one that may be shown, to leave room
    };

    struct Answer {
        enum class Kind { None, Accept, Step, Click, Drag, Reset, Close };

        Kind kind = Kind::None;
        int step = 0;  // -1 or 1
        int x = 0;     // of the pointer
    };

    explicit Form(Shape shape) : shape_(std::move(shape)) {}

    /// Call this before the first use, and when the language changes.
    void lay_out(const Theme& theme);
    Answer tick(const Input& input, UiContext& ui);

    void draw(std::vector<Quad>& quads, const Theme& theme, std::string_view title,
              std::string_view hint) const;
    void draw_label(std::vector<Quad>& quads, const Theme& theme, int row,
                    std::string_view label) const;
    /// Draws text centred, and cut short if it is too wide.
    static void draw_within(std::vector<Quad>& quads, std::string_view text, Rect place,
                            TextStyle style);

    /// Is empty if the row is scrolled out of sight.
    [[nodiscard]] std::optional<Rect> cell(int row, int column) const;
    /// Is empty while Reset or Back is selected.
    [[nodiscard]] std::optional<int> row() const;
    [[nodiscard]] int column() const { return column_; }

private:
    [[nodiscard]] std::optional<Rect> row_place(int row) const;
    [[nodiscard]] Rect button(int index) const;
    [[nodiscard]] Rect scroll_bar() const;
    /// Returns -1, 0 or 1. A direction that is held repeats.
    [[nodiscard]] int pushed(const Input& input, Action less, Action more) const;
    Answer follow_keys(const Input& input);
    Answer follow_pointer(const Input& input);
    [[nodiscard]] Answer accept() const;
    void draw_scroll_bar(std::vector<Quad>& quads, const Theme& theme) const;

    Shape shape_;
    Rect panel_;
    int row_height_ = 1;
    int rows_shown_ = 1;
    int first_shown_ = 0;
    int row_ = 0;  // The row after the last holds the buttons.
    int column_ = 0;
    int button_ = 1;
    int ticks_held_ = 0;
    bool dragging_ = false;
    bool asked_to_reset_ = false;  // Reset takes a second press.
};

}  // namespace murk
