// The settings that a player may change, page by page.
#pragma once

#include "asset/content.hpp"

namespace murk {

struct Option {
    struct Choice {
        std::string value;  // with two keys, two values and a space between
        std::string label;
    };

    std::string_view label;
    std::vector<std::string> keys;
    std::string_view help;
    std::vector<Choice> choices;
    bool is_slider = false;  // its choices are rising numbers, labelled as `unit` says
    float shown_scale = 1;
    std::string_view unit;

    /// Returns the label of `value`, which need not be among the choices.
    [[nodiscard]] std::string label_of(const std::string& value) const;
};

struct OptionPage {
    std::string_view name;  // as a trace gives it
    std::string_view title;
    bool shows_game = false;
    std::vector<Option> options;
};

/// Lists the pages. The language option is left out if the game has only one.
std::vector<OptionPage> option_pages(const GameInfo& game);

/// Tests whether it would do nothing in a browser.
bool is_desktop_only(const Option& option);

/// Lists every key that the pages can change.
std::vector<std::string> option_keys();

}  // namespace murk
