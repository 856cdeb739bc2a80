#include "core/control.hpp"

#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

using NamedControls = std::vector<std::pair<std::string, Control>>;

NamedControls make_named_controls() {
    using enum Control::Kind;
    NamedControls all;
    const auto add = [&](Control::Kind kind, int code, std::string_view names) {
        for (const std::string_view name : split(names, ','))
            all.emplace_back(name, Control{kind, code++});
    };
    add(Key, 4, "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0");
    add(Key, 40, "Enter,Escape,Backspace,Tab,Space,Minus,Equals,Left Bracket,Right Bracket");
    add(Key, 49, "Backslash,Hash,Semicolon,Apostrophe,Backtick,Comma,Full Stop,Slash,Caps Lock");
    add(Key, 58, "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,Print Screen,Scroll Lock,Pause,Insert");
    add(Key, 74, "Home,Page Up,Delete,End,Page Down,Right,Left,Down,Up,Num Lock");
    add(Key, 84, "Num Slash,Num Star,Num Minus,Num Plus,Num Enter");
    add(Key, 89, "Num 1,Num 2,Num 3,Num 4,Num 5,Num 6,Num 7,Num 8,Num 9,Num 0,Num Point");
    add(Key, 224, "Left Ctrl,Left Shift,Left Alt,Left Super");
    add(Key, 228, "Right Ctrl,Right Shift,Right Alt,Right Super");
    add(MouseButton, 1, "Left Click,Middle Click,Right Click,Mouse 4,Mouse 5");
    add(Wheel, 1, "Wheel Up");
    add(Wheel, -1, "Wheel Down");
    add(PadButton, 0, "A,B,X,Y,Select,Guide,Start,L3,R3,LB,RB");
    add(PadButton, 11, "D-pad Up,D-pad Down,D-pad Left,D-pad Right");
    add(PadAxisUp, 0, "L-stick Right,L-stick Down,R-stick Right,R-stick Down,LT,RT");
    add(PadAxisDown, 0, "L-stick Left,L-stick Up,R-stick Left,R-stick Up");
    // Other names that people reach for. Only the first of a control's names is ever written.
    add(Key, 40, "Return,Esc");
    add(Key, 55, "Period");
    add(Key, 224, "Ctrl,Shift,Alt");
    add(PadButton, 4, "Back");
    return all;
}

const NamedControls& named_controls() {
    static const NamedControls all = make_named_controls();
    return all;
}

std::string squeezed(std::string_view name) {
    std::string letters;
    for (const std::string_view word : split_words(name)) letters += lower_case(word);
    std::erase_if(letters, [](char c) { return c == '-' || c == '_'; });
    return letters;
}

std::optional<Control> numbered_control(std::string_view name, std::string_view word,
                                        Control::Kind kind, int most) {
    if (!name.starts_with(word)) return std::nullopt;
    const double code = parse_number(name.substr(word.size())).value_or(0);
    if (code < 1 || code > most || code != std::floor(code)) return std::nullopt;
    return Control{kind, static_cast<int>(code)};
}

}  // namespace

std::optional<Control> control_named(std::string_view name, Device device) {
    using enum Control::Kind;
    const std::string wanted = squeezed(name);
    for (const auto& [known, control] : named_controls()) {
        if (control.device() == device && squeezed(known) == wanted) return control;
    }
    if (device == Device::Pad) return numbered_control(wanted, "button", PadButton, 31);
    if (const auto button = numbered_control(wanted, "mouse", MouseButton, 31)) return button;
    return numbered_control(wanted, "key", Key, 511);
}

std::string name_of(Control control) {
    for (const auto& [name, known] : named_controls()) {
        if (known == control) return name;
    }
    const char* word = control.device() == Device::Pad      ? "Button"
                       : control.kind == Control::Kind::Key ? "Key"
                                                            : "Mouse";
    return format_text("{} {}", word, control.code);
}

std::vector<std::string> control_names(Device device) {
    std::vector<std::string> names;
    for (const auto& [name, control] : named_controls()) {
        if (control.device() == device) names.push_back(name);
    }
    return names;
}

}  // namespace murk
