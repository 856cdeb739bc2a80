#include "asset/keymap.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "asset/words.hpp"
#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

using When = Bindable::When;

constexpr Bindable every_bindable[] = {
    {"forward", "Forward"_words, "W, Up", "L-stick Up, D-pad Up"},
    {"back", "Backward"_words, "S, Down", "L-stick Down, D-pad Down"},
    {"left", "Go left"_words, "A", "L-stick Left, D-pad Left"},
    {"right", "Go right"_words, "D", "L-stick Right, D-pad Right"},
    {"turn_left", "Turn left"_words, "Left", "R-stick Left"},
    {"turn_right", "Turn right"_words, "Right", "R-stick Right"},
    {"look_up", "Look up"_words, "Page Up", "R-stick Up"},
    {"look_down", "Look down"_words, "Page Down", "R-stick Down"},
    {"run", "Run"_words, "Left Shift, Right Shift", "LB, L3"},
    {"jump", "Jump"_words, "Space", "B"},
    {"crouch", "Crouch"_words, "X, Left Ctrl", "R3"},
    {"use", "Use"_words, "E", "A"},
    {"attack", "Attack"_words, "Left Click, F", "RT"},
    {"aim", "Aim"_words, "Right Click, C", "LT"},
    {"magic", "Magic"_words, "Q", "X"},
    {"reload", "Reload"_words, "R", "RB"},
    {"inventory", "Inventory"_words, "Tab, I", "Y"},
    {"map", "Map"_words, "M", "Select"},
    {"pause", "Pause"_words, "Escape", "Start", When::Always},
    {"confirm", "Confirm"_words, "Enter, Space", "A", When::InMenus},
    {"cancel", "Cancel"_words, "Escape, Backspace", "B", When::InMenus},
    // `murk build` takes this key away unless the game gives it.
    {"noclip", "", "F4", ""},
};

constexpr std::size_t most_controls = 4;  // few enough that a pad always has a button to spare
constexpr std::array both_devices{Device::Keyboard, Device::Pad};

bool is_escape(Control control) {
    static const Control escape = control_named("Escape").value();
    return control == escape;
}

std::vector<Control> read_controls(const Bindable& bindable, Device device, std::string_view text,
                                   const Place& place) {
    std::vector<Control> controls;
    for (const std::string_view piece : split(text, ',')) {
        const std::string_view name = trim(piece);
        if (name.empty()) continue;
        const std::optional<Control> control = control_named(name, device);
        if (!control) {
            const auto nearest = nearest_name(name, control_names(device));
            refuse_at(place, "no {} is called '{}'; {}", device == Device::Pad ? "button" : "key",
                      name,
                      nearest ? "did you mean '" + *nearest + "'?" : "docs/options.md lists them");
        }
        if (!may_bind(bindable, *control)) {
            refuse_at(place, "'{}' is reserved, so choose another for {}", name,
                      binding_key(bindable, device));
        }
        if (std::ranges::count(controls, *control) == 0) controls.push_back(*control);
    }
    if (controls.size() > most_controls) {
        refuse_at(place, "{} takes at most {} controls", binding_key(bindable, device),
                  most_controls);
    }
    return controls;
}

/// A key of the settings, in its parts. A TOML array arrives as `keys.jump.0`, `keys.jump.1` and
/// so on, which gives the index.
struct BindingKey {
    std::string action;
    bool is_own = false;
    std::optional<Device> device;  // none for the name of a game's own action
    std::size_t index = 0;
};

void check_own_name(std::string_view name, const Place& place) {
    constexpr std::size_t longest = 32;
    if (name.empty() || name.size() > longest || name[0] < 'a' ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != name.npos) {
        refuse_at(place,
                  "'{}' cannot be an action; begin with a letter from a to z, and use "
                  "up to {} of those, digits and _",
                  name, longest);
    }
    // Recordings have these words too.
    constexpr std::array<std::string_view, 6> words{"click",   "look", "move",
                                                    "pointer", "wait", "idle"};
    if (bindable_named(name) != nullptr || std::ranges::count(words, name) > 0) {
        refuse_at(place,
                  "Murk already uses the name '{}'; choose another, or set its "
                  "controls under [keys] and [pad]",
                  name);
    }
}

BindingKey read_binding_key(std::string_view typed, const Place& place) {
    const std::string key = lower_case(trim(typed));
    std::vector<std::string_view> parts = split(key, '.');
    BindingKey read{std::string{parts.at(1)}, parts[0] == "actions"};
    if (read.is_own) {
        check_own_name(read.action, place);
        if (parts.size() == 3 && parts[2] == "name") return read;
        if (parts.size() < 3 || (parts[2] != "keys" && parts[2] != "pad")) {
            refuse_at(place,
                      "'{}' is not a setting; [actions.{}] takes 'name', "
                      "'keys' and 'pad'",
                      key, read.action);
        }
        parts[0] = parts[2];
        parts.erase(parts.begin() + 2);
    } else if (bindable_named(read.action) == nullptr) {
        refuse_at(place, "no action is called '{0}' (a game's own goes under [actions.{0}]); {1}",
                  read.action, suggest(read.action, names_among(every_bindable)));
    }
    const double index = parts.size() == 2 ? 0 : parse_number(parts[2]).value_or(-1);
    if (parts.size() > 3 || index < 0 || index >= most_controls) {
        refuse_at(place, "{}.{} takes a list of at most {} names", parts[0], parts[1],
                  most_controls);
    }
    read.device = parts[0] == "pad" ? Device::Pad : Device::Keyboard;
    read.index = static_cast<std::size_t>(index);
    return read;
}

std::size_t index_of(const Bindable& bindable) {
    return bindable.own ? std::size(every_bindable) + *bindable.own : &bindable - every_bindable;
}

}  // namespace

std::span<const Bindable> bindables() {
    return every_bindable;
}

const Bindable* bindable_named(std::string_view name) {
    return find_by_name(every_bindable, name);
}

std::string binding_key(const Bindable& bindable, Device device) {
    const char* table = device == Device::Pad ? "pad" : "keys";
    return bindable.own ? format_text("actions.{}.{}", bindable.name, table)
                        : format_text("{}.{}", table, bindable.name);
}

bool is_binding_key(std::string_view key) {
    const std::string plain = lower_case(trim(key));
    return plain.starts_with("keys.") || plain.starts_with("pad.") || plain.starts_with("actions.");
}

void check_binding(const Assignment& assignment, const Place& place) {
    const BindingKey key = read_binding_key(assignment.key, place);
    const Bindable own{.name = key.action, .own = 0};
    if (key.device)
        read_controls(key.is_own ? own : *bindable_named(key.action), *key.device, assignment.value,
                      place);
}

std::string own_action_of(std::string_view key) {
    if (!is_binding_key(key)) return "";
    const BindingKey read = read_binding_key(key, {});
    return read.is_own ? read.action : "";
}

bool allows_noclip(const std::vector<Assignment>& settings) {
    Keymap keymap;
    keymap.apply(settings);
    return keymap.is_bound(*bindable_named("noclip"));
}

std::string_view fixed_menu_role(Control control) {
    static constexpr std::pair<std::string_view, std::string_view> roles[] = {
        {"Up", "forward"},       {"Down", "back"},         {"Left", "left"},
        {"Right", "right"},      {"D-pad Up", "forward"},  {"D-pad Down", "back"},
        {"D-pad Left", "left"},  {"D-pad Right", "right"}, {"Wheel Up", "forward"},
        {"Wheel Down", "back"},  {"Enter", "confirm"},     {"Num Enter", "confirm"},
        {"Left Click", "click"}, {"Escape", "cancel"}};
    const std::string name = name_of(control);
    for (const auto& [holder, role] : roles) {
        if (holder == name) return role;
    }
    return {};
}

bool may_bind(const Bindable& bindable, Control control) {
    if (is_escape(control)) return bindable.name == "pause" || bindable.name == "cancel";
    const std::string name = name_of(control);
    if (name == "F3" || name == "F11" || name == "F12") return false;
    const std::string_view role = fixed_menu_role(control);
    return bindable.when == When::Playing || role.empty() || role == bindable.name;
}

Keymap::Keymap() : Keymap(GameInfo{}) {}

Keymap::Keymap(const GameInfo& game) {
    const auto table = std::make_shared<Table>();
    for (const std::string& name : game.actions) {
        std::string label = name;
        for (const auto& [key, value] : game.settings) {
            if (lower_case(key) == "actions." + name + ".name" && !value.empty()) label = value;
        }
        table->texts.emplace_back(name, label);
    }
    for (const auto& [name, label] : table->texts)
        table->own.push_back({.name = name, .label = label, .own = table->own.size()});
    for (const std::span<const Bindable> some :
         {bindables(), std::span{std::as_const(table->own)}}) {
        for (const Bindable& bindable : some) {
            table->all.push_back(&bindable);
            controls_.push_back({read_controls(bindable, Device::Keyboard, bindable.keys, {}),
                                 read_controls(bindable, Device::Pad, bindable.pad, {})});
        }
    }
    table_ = table;
    apply(game.settings);
}

void Keymap::apply(const std::vector<Assignment>& assignments) {
    std::set<std::pair<const Bindable*, Device>> given;
    for (const Assignment& assignment : assignments) {
        if (!is_binding_key(assignment.key)) continue;
        const BindingKey key = read_binding_key(assignment.key, {});
        const auto found = std::ranges::find(all(), key.action, &Bindable::name);
        if (found == all().end() || !key.device) continue;
        const Bindable* bindable = *found;
        const Device device = *key.device;
        std::vector<Control>& own = list(*bindable, device);
        if (key.index == 0) own.clear();
        given.emplace(bindable, device);
        for (const Control control : read_controls(*bindable, device, assignment.value, {})) {
            for (const Bindable* rival : rivals(*bindable, control)) {
                const bool shared = given.contains({rival, device}) &&
                                    rival->when == When::Playing && bindable->when == When::Playing;
                if (!shared) std::erase(list(*rival, device), control);
            }
            if (own.size() < most_controls) own.push_back(control);
        }
    }
    keep_pad_usable();
}

void Keymap::apply_options(std::vector<Assignment> options) {
    std::erase_if(options, [&](const Assignment& option) {
        if (!is_binding_key(option.key)) return false;
        const Bindable* bindable = bindable_named(read_binding_key(option.key, {}).action);
        return bindable != nullptr && bindable->label.empty() && !is_bound(*bindable);
    });
    apply(options);
}

void Keymap::rebind(const KeySlot& slot, std::optional<Control> control) {
    std::vector<Control>& own = list(*slot.bindable, slot.device);
    const bool filled = slot.index < own.size();
    if (!control) {
        if (filled) own.erase(own.begin() + static_cast<std::ptrdiff_t>(slot.index));
        return keep_pad_usable();
    }
    if (control->device() != slot.device || !may_bind(*slot.bindable, *control)) return;
    if (const auto held = std::ranges::find(own, *control); held != own.end()) {
        if (filled) std::swap(*held, own[slot.index]);
        return;
    }

    if (!filled) own.push_back(*control);
    const Control replaced = filled ? std::exchange(own[slot.index], *control) : *control;
    for (const Bindable* rival : rivals(*slot.bindable, *control)) {
        std::vector<Control>& theirs = list(*rival, slot.device);
        std::erase(theirs, *control);
        // The player could neither see nor undo a gift to what is not on their pages.
        if (rival->label.empty()) continue;
        if (theirs.empty() && may_bind(*rival, replaced) && rivals(*rival, replaced).empty())
            theirs.push_back(replaced);
    }
    keep_pad_usable();
}

const std::vector<Control>& Keymap::controls(const Bindable& bindable, Device device) const {
    return controls_[index_of(bindable)][static_cast<std::size_t>(device)];
}

bool Keymap::is_bound(const Bindable& bindable) const {
    return !controls(bindable, Device::Keyboard).empty() ||
           !controls(bindable, Device::Pad).empty();
}

std::string Keymap::text(const Bindable& bindable, Device device) const {
    std::string names;
    for (const Control control : controls(bindable, device))
        names += (names.empty() ? "" : ", ") + name_of(control);
    return names;
}

std::vector<Assignment> Keymap::changes_from(const Keymap& before) const {
    std::vector<Assignment> changes;
    for (const Device device : both_devices) {
        for (const Bindable* bindable : all()) {
            if (controls(*bindable, device) != before.controls(*bindable, device))
                changes.push_back({binding_key(*bindable, device), text(*bindable, device)});
        }
    }
    return changes;
}

std::vector<Control>& Keymap::list(const Bindable& bindable, Device device) {
    return controls_[index_of(bindable)][static_cast<std::size_t>(device)];
}

std::vector<const Bindable*> Keymap::rivals(const Bindable& bindable, Control control) const {
    std::vector<const Bindable*> found;
    if (is_escape(control)) return found;
    for (const Bindable* other : all()) {
        const bool overlaps = other->when == bindable.when || other->when == When::Always ||
                              bindable.when == When::Always;
        if (other != &bindable && overlaps &&
            std::ranges::count(controls(*other, control.device()), control) > 0) {
            found.push_back(other);
        }
    }
    return found;
}

void Keymap::keep_pad_usable() {
    for (const Bindable& bindable : every_bindable) {
        if (bindable.when == When::Playing || !controls(bindable, Device::Pad).empty()) continue;
        const std::string spares = format_text("{},A,B,Start,Select,X,Y,LB,RB,L3,R3", bindable.pad);
        for (const std::string_view name : split(spares, ',')) {
            const Control spare = control_named(name, Device::Pad).value();
            const std::vector<const Bindable*> holders = rivals(bindable, spare);
            const auto can_lose_it = [](const Bindable* one) { return one->when == When::Playing; };
            if (!std::ranges::all_of(holders, can_lose_it)) continue;
            for (const Bindable* holder : holders) std::erase(list(*holder, Device::Pad), spare);
            list(bindable, Device::Pad).push_back(spare);
            break;
        }
    }
}

}  // namespace murk
