// The options that the player has changed, and the text of the file that keeps them.
#pragma once

#include <map>

#include "asset/keymap.hpp"

namespace murk {

class Preferences {
public:
    Preferences();
    /// Warns of each line that cannot be used, and keeps it in the file.
    Preferences(std::string_view text, const std::string& file, Problems& problems);

    [[nodiscard]] std::vector<Assignment> chosen() const;
    /// Returns the file's text, with its comments and whatever else was in it.
    [[nodiscard]] std::string text() const;

    /// `option` must have passed `check_option`.
    void set(const Assignment& option);
    void forget(std::string_view key);

    /// Copies only those that pass `is_presentation_option`.
    [[nodiscard]] Preferences for_demo() const;

    // These are not kept in the file. `set` takes the first two as `device` and `keycap.NAME`.
    Device device = Device::Keyboard;            // the one last used, which prompts name
    std::map<std::string, std::string> keycaps;  // what keys say, where their names differ
    std::optional<KeySlot> awaited;              // the next control pressed is bound to this

private:
    struct Line {
        std::string text;
        Assignment option;  // no key if the line has none
        bool usable = false;
    };

    std::vector<Line> lines_;
};

/// Throws a ContentError at `place` unless this is something that a player may choose.
void check_option(const Assignment& option, const Place& place = {});

/// Is true for the picture, the sound and the window, which cannot change the course of a game.
bool is_presentation_option(const Assignment& option);

}  // namespace murk
