// Which keys and buttons do what: the `keys`, `pad` and `actions` tables of the settings.
#pragma once

#include <array>
#include <span>

#include "asset/content.hpp"
#include "core/control.hpp"

namespace murk {

/// Something that controls can be bound to.
struct Bindable {
    /// Two may share a control if they are never wanted at the same time.
    enum class When { Playing, InMenus, Always };

    std::string_view name;
    std::string_view label;  // for the player; empty if it is not theirs to change
    std::string_view keys;   // by default
    std::string_view pad;
    When when = When::Playing;
    std::optional<std::size_t> own;  // its place among the game's own actions
};

inline constexpr std::size_t most_own_actions = 32;

/// These two know only the engine's.
std::span<const Bindable> bindables();
/// Null if there is none.
const Bindable* bindable_named(std::string_view name);

/// One of the places in which a bindable holds a control.
struct KeySlot {
    const Bindable* bindable = nullptr;
    Device device = Device::Keyboard;
    std::size_t index = 0;
};

/// Such as `keys.jump`, or `actions.torch.keys`.
std::string binding_key(const Bindable& bindable, Device device);
bool is_binding_key(std::string_view key);
/// Throws a ContentError at `place` for an unknown action or control, or one that is reserved.
void check_binding(const Assignment& assignment, const Place& place = {});

/// Returns the NAME of a checked key `actions.NAME...`, or "" for any other key.
std::string own_action_of(std::string_view key);

/// Whether the game with these settings has a control that flies through walls.
bool allows_noclip(const std::vector<Assignment>& settings);

/// What a control does in menus however it is bound, as the name of a bindable; else empty.
std::string_view fixed_menu_role(Control control);
bool may_bind(const Bindable& bindable, Control control);

/// A gamepad always has a button of its own for each of pause, confirm and cancel.
class Keymap {
public:
    /// The engine's defaults.
    Keymap();
    /// The game's defaults, with its own actions.
    explicit Keymap(const GameInfo& game);

    /// Lists the engine's bindables and then the game's. Copies of a Keymap share them.
    [[nodiscard]] std::span<const Bindable* const> all() const { return table_->all; }

    /// Takes the bindings from among checked `assignments`. A control that they use is taken from
    /// whatever it would clash with, unless they give it to that too. Bindings for an action of its
    /// own that the game does not have are passed over.
    void apply(const std::vector<Assignment>& assignments);
    /// The same for a player's options. They cannot bind noclip in a game that lacks it.
    void apply_options(std::vector<Assignment> options);
    /// Puts `control` in the slot, or empties it. An action of the player's pages that loses its
    /// only control to this gets the one that was there. Does nothing with a control that is
    /// reserved.
    void rebind(const KeySlot& slot, std::optional<Control> control);

    [[nodiscard]] const std::vector<Control>& controls(const Bindable& bindable,
                                                       Device device) const;
    [[nodiscard]] bool is_bound(const Bindable& bindable) const;
    /// As a setting's value.
    [[nodiscard]] std::string text(const Bindable& bindable, Device device) const;
    /// What must be assigned to `before` to make this.
    [[nodiscard]] std::vector<Assignment> changes_from(const Keymap& before) const;

private:
    struct Table {
        std::vector<std::pair<std::string, std::string>> texts;  // own names and labels
        std::vector<Bindable> own;
        std::vector<const Bindable*> all;
    };

    std::vector<Control>& list(const Bindable& bindable, Device device);
    /// Those that hold `control` and cannot share it with `bindable`.
    [[nodiscard]] std::vector<const Bindable*> rivals(const Bindable& bindable,
                                                      Control control) const;
    void keep_pad_usable();

    Ref<Table> table_;
    std::vector<std::array<std::vector<Control>, 2>> controls_;  // by bindable, then device
};

}  // namespace murk
