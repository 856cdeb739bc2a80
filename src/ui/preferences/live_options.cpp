#include "ui/preferences/live_options.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/camera/camera.hpp"
#include "ui/preferences/option_pages.hpp"

namespace murk {

LiveOptions::LiveOptions(Game& game, Theme& theme, Preferences* preferences)
    : game_(game),
      theme_(theme),
      preferences_(preferences != nullptr ? *preferences : own_),
      fixed_(game.overrides()) {
    game_keymap_ = Keymap{game.content().info()};
    preferences_.awaited.reset();
    apply();
}

void LiveOptions::choose(const Assignment& option) {
    if (is_default(option))
        preferences_.forget(option.key);
    else
        preferences_.set(option);
    apply();
}

void LiveOptions::reset(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) preferences_.forget(key);
    apply();
}

bool LiveOptions::is_fixed(std::string_view key) const {
    return std::ranges::any_of(
        fixed_, [&](const Assignment& given) { return lower_case(trim(given.key)) == key; });
}

std::string LiveOptions::default_of(std::string_view key) const {
    return setting_text(game_.content().info().settings_for(game_.status().level, {}), key);
}

std::string LiveOptions::label_of(Control control) const {
    const std::string name = name_of(control);
    const auto cap = preferences_.keycaps.find(name);
    const bool differs = control.kind == Control::Kind::Key && cap != preferences_.keycaps.end();
    return differs ? cap->second : name;
}

bool LiveOptions::is_default(const Assignment& option) const {
    if (is_binding_key(option.key)) {
        Keymap changed = game_keymap_;
        changed.apply({option});
        return changed.changes_from(game_keymap_).empty();
    }
    if (std::ranges::count(option_keys(), option.key) == 0) return false;
    const GameInfo& info = game_.content().info();
    const auto has_it = [&](std::string_view level) {
        return setting_text(info.settings_for(level, {}), option.key) == option.value;
    };
    return has_it("") && std::ranges::all_of(info.level_settings,
                                             [&](const auto& own) { return has_it(own.first); });
}

void LiveOptions::apply() {
    std::vector<Assignment> overrides = preferences_.chosen();
    keymap_ = game_keymap_;
    keymap_.apply_options(overrides);
    keymap_.apply(fixed_);

    const float fov = game_.settings().player.fov;
    overrides.insert(overrides.end(), fixed_.begin(), fixed_.end());
    game_.change_overrides(std::move(overrides));
    // The camera is updated here, since a paused game would not show the change.
    if (game_.settings().player.fov != fov) update_camera(game_.world());

    theme_.settings.text_speed = game_.settings().ui.text_speed;
    theme_.set_language(game_.settings().language);
    name_keys();
    ++revision_;
}

void LiveOptions::name_keys() {
    const Device used = preferences_.device;
    const Device other = used == Device::Pad ? Device::Keyboard : Device::Pad;
    for (const Bindable* bindable : keymap_.all()) {
        const std::vector<Control>& controls =
            keymap_.controls(*bindable, keymap_.controls(*bindable, used).empty() ? other : used);
        theme_.key_names[std::string{bindable->name}] =
            controls.empty() ? "(no key)"_words : label_of(controls.front());
    }
}

}  // namespace murk
