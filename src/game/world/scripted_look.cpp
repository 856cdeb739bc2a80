#include "game/world/scripted_look.hpp"

namespace murk {

const std::vector<std::string>& scriptable_settings() {
    static const std::vector<std::string> keys{"look.fog",
                                               "look.fog_near",
                                               "look.fog_far",
                                               "look.fog_colour",
                                               "look.sky",
                                               "look.sky_colour",
                                               "look.background",
                                               "look.animate_textures",
                                               "player.walk_speed",
                                               "player.run_speed",
                                               "sound.ambience",
                                               "sound.reverb",
                                               "sound.room_size",
                                               "ui.map",
                                               "saves.anywhere",
                                               "look.vhs",
                                               "look.vhs_noise",
                                               "look.vhs_tracking",
                                               "look.vhs_wobble",
                                               "weather.rain",
                                               "weather.snow",
                                               "weather.wind",
                                               "weather.wind_direction"};
    return keys;
}

void apply_scripted_settings(World& world) {
    std::erase_if(world.scripted_settings, [&](const auto& setting) {
        if (std::ranges::count(scriptable_settings(), setting.first) == 0) return true;
        return !Problems{}.attempt([&] {
            assign(world.settings, {setting.first, setting.second});
        });
    });
}

void serialize_scripted_look(Archive archive, World& world) {
    if (archive.is_reading() || !world.scripted_settings.empty())
        archive("settings", world.scripted_settings);
    if (archive.is_reading()) apply_scripted_settings(world);
    if (!archive.is_reading() && !is_shaking(world)) return;
    if (const auto shake = archive.entry("shake")) {
        (*shake)("strength", world.shake.strength, 0, 45);
        (*shake)("start", world.shake.start);
        (*shake)("ticks", world.shake.ticks);
    }
}

}  // namespace murk
