// Applies the player's options over a game's own settings, and under those of the command line.
#pragma once

#include "game/game.hpp"
#include "ui/preferences/preferences.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

class LiveOptions {
public:
    /// Applies `preferences` at once. If that is null, changes last as long as this object.
    LiveOptions(Game& game, Theme& theme, Preferences* preferences);
    LiveOptions(const LiveOptions&) = delete;
    LiveOptions& operator=(const LiveOptions&) = delete;

    /// Sets an option. A value that the game has anyway is forgotten, so it follows later versions.
    void choose(const Assignment& option);
    void reset(const std::vector<std::string>& keys);

    /// Returns a number that changes whenever an option or the name of a key may have.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Is true if the command line gives the setting, so that the player cannot change it.
    [[nodiscard]] bool is_fixed(std::string_view key) const;
    /// Returns what the setting would be in this level if the player had left it alone.
    [[nodiscard]] std::string default_of(std::string_view key) const;
    [[nodiscard]] const Keymap& keymap() const { return keymap_; }
    /// Returns the text that is printed on a key or button.
    [[nodiscard]] std::string label_of(Control control) const;
    [[nodiscard]] Preferences& preferences() { return preferences_; }

private:
    [[nodiscard]] bool is_default(const Assignment& option) const;
    void apply();
    void name_keys();

    Game& game_;
    Theme& theme_;
    Preferences own_;
    Preferences& preferences_;
    std::vector<Assignment> fixed_;
    Keymap game_keymap_;
    Keymap keymap_;
    std::uint64_t revision_ = 0;
};

}  // namespace murk
