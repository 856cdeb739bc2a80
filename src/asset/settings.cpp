#include "asset/settings.hpp"

#include <algorithm>
#include <functional>

#include "asset/keymap.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

namespace {

/// A key, bound to its field in one Settings.
struct BoundSetting {
    KeySpec key;
    std::function<void(const Value&)> set;  // takes a value of the key's type
    std::function<std::string()> text;
};

BoundSetting flag(const char* name, bool& field, const char* help) {
    return {flag_key(name, no_default, help),
            [&](const Value& value) { field = std::get<bool>(value); },
            [&] { return as_text(field); }};
}

template <class T>
BoundSetting number(const char* name, T& field, double low, double high, const char* unit,
                    const char* help) {
    return {
        (std::is_integral_v<T> ? whole_key : number_key)(name, low, high, no_default, unit, help),
        [&](const Value& value) { field = static_cast<T>(std::get<double>(value)); },
        [&] { return format_text("{}", field); }};
}

BoundSetting text(const char* name, std::string& field, Refers refers, const char* help) {
    return {text_key(name, refers, help), [&](const Value& value) { field = as_text(value); },
            [&] { return field; }};
}

/// `T` is a colour, or an optional one.
template <class T>
BoundSetting colour(const char* name, T& field, const char* help) {
    const auto hex = [&] {
        const std::optional<Rgba8> held = field;
        return held ? colour_text(*held) : "";
    };
    return {{.name = name, .type = KeyType::Colour, .help = help},
            [&](const Value& value) { field = parse_colour(as_text(value)).value_or(Rgba8{}); },
            hex};
}

/// The choices of an enum are in its order. Those of an integer are its values.
template <class T>
BoundSetting choice(const char* name, T& field, const std::vector<std::string>& choices,
                    const char* help) {
    const auto set = [&field, choices](const Value& value) {
        const auto index = std::ranges::find(choices, as_text(value)) - choices.begin();
        field = static_cast<T>(std::is_enum_v<T> ? index : std::stoi(as_text(value)));
    };
    const auto chosen = [&field, choices] {
        const int held = static_cast<int>(field);
        return std::is_enum_v<T> ? choices.at(held) : std::to_string(held);
    };
    return {choice_key(name, choices, nullptr, help), set, chosen};
}

std::vector<BoundSetting> setting_table(Settings& all) {
    using enum Refers;
    LookSettings& look = all.look;
    WindowSettings& window = all.window;
    PlayerSettings& player = all.player;
    ControlSettings& controls = all.controls;
    InterfaceSettings& ui = all.ui;
    SoundSettings& sound = all.sound;
    BakeSettings& bake = all.bake;
    WeatherSettings& weather = all.weather;
    return {
        text("title", all.title, Words, "The name on the window and the title screen"),
        text("first_level", all.first_level, Level, "Where a new game begins"),
        text("id", all.id, Nothing, "Names the folders of saves and options"),
        text("version", all.version, Nothing, "The version of the game, as its maker counts"),
        text("place", all.place, Words, "What saves and the map call a level"),
        text("language", all.language, Nothing, "A file of strings/"),
        text("demo", all.demo, Nothing, "The recording that plays behind an idle title screen"),
        text("credits", all.credits, Words, "The text that rolls after the ending"),

        number("look.width", look.width, 64, 1920, "px", "The picture's width"),
        number("look.height", look.height, 48, 1440, "px", "The picture's height"),
        choice("look.aspect", look.aspect, {"4:3", "16:9"}, "The picture's shape"),
        flag("look.snap", look.snap, "Vertices land on whole pixels"),
        flag("look.affine", look.affine, "Textures ignore perspective"),
        flag("look.tessellate", look.tessellate, "Triangles near the eye are subdivided"),
        number("look.warp", look.warp, 0.1, 4, "", "The longest whole edge, over its distance"),
        flag("look.dither", look.dither, "Adds the console's 4x4 pattern"),
        choice("look.colour_depth", look.colour_depth, {"15", "24"}, "The bits of a pixel"),
        flag("look.moving_lights", look.moving_lights, "Shows flickering and unbaked lights"),
        flag("look.animate_textures", look.animate_textures, "Shows scrolling and flip-books"),
        flag("look.fog", look.fog, "With no fog, the whole level is loaded and drawn"),
        number("look.fog_near", look.fog_near, 0.1, 1e6, "m", "The depth at which fog begins"),
        number("look.fog_far", look.fog_far, 1, 1e6, "m", "The fog's end, and the draw distance"),
        colour("look.fog_colour", look.fog_colour, "The colour of the fog and the horizon"),
        flag("look.sky", look.sky, "Draws a gradient, and the level's sky objects"),
        colour("look.sky_colour", look.sky_colour, "The colour overhead"),
        colour("look.background", look.background, "The colour shown with no sky"),
        choice("look.composite", look.composite, {"off", "yiq", "ntsc"}, "The video signal"),
        number("look.notch", look.notch, 0, 1, "", "How much colour carrier leaves the brightness"),
        number("look.i_bandwidth", look.i_bandwidth, 0.3, 6, "MHz", "Less smears colour further"),
        number("look.q_bandwidth", look.q_bandwidth, 0.3, 6, "MHz", "Less smears colour further"),
        number("look.scanlines", look.scanlines, 0, 1, "", "The darkness between the lines"),
        number("look.mask", look.mask, 0, 1, "", "The strength of the tube's stripes"),
        number("look.curvature", look.curvature, 0, 1, "", "The bulge of the glass"),
        number("look.vhs", look.vhs, 0, 1, "", "Multiplies the three faults of a tape"),
        number("look.vhs_noise", look.vhs_noise, 0, 1, "", "Grain, and white dashes"),
        number("look.vhs_tracking", look.vhs_tracking, 0, 1, "", "A torn band that rolls by"),
        number("look.vhs_wobble", look.vhs_wobble, 0, 1, "", "How far the lines waver sideways"),
        number("look.brightness", look.brightness, 0.5, 2, "", "Above 1 lifts the shadows"),
        flag("look.less_flashing", look.less_flashing, "Softens flashes, shakes and flicker"),
        flag("look.clean_text", look.clean_text, "Draws the interface after the signal"),
        flag("look.outlines", look.outlines, "Outlines what is solid, zones, exits and triggers"),

        number("weather.rain", weather.rain, 0, 1, "", "How hard it rains"),
        number("weather.snow", weather.snow, 0, 1, "", "How hard it snows"),
        number("weather.wind", weather.wind, 0, 30, "m/s", "The speed of the wind"),
        number("weather.wind_direction", weather.wind_direction, -360, 360, "°", "Where it blows"),

        number("window.width", window.width, 64, 8192, "px", "The window's width"),
        number("window.height", window.height, 48, 8192, "px", "The window's height"),
        flag("window.fullscreen", window.fullscreen, "Fills the screen"),
        flag("window.vsync", window.vsync, "Waits for the display, so that nothing tears"),
        number("window.frame_rate", window.frame_rate, 0, 500, "", "A cap; 0 is none"),
        choice("window.scaling", window.scaling, {"fill", "integer"}, "How the picture is fitted"),
        choice("window.renderer", window.renderer, {"auto", "opengl", "software"}, "What draws"),

        number("player.height", player.height, 0.1, 100, "m", "The height of the body"),
        number("player.radius", player.radius, 0.05, 50, "m", "The radius of the body"),
        // Much more than the default, and the player strolls onto crates.
        number("player.step", player.step, 0, 50, "m", "The highest step that is walked up"),
        number("player.slope_limit", player.slope_limit, 1, 85, "°", "The steepest walkable slope"),
        number("player.walk_speed", player.walk_speed, 0, 200, "m/s", "The speed of a walk"),
        number("player.run_speed", player.run_speed, 0, 200, "m/s", "The speed of a run"),
        number("player.crouch_height", player.crouch_height, 0, 100, "m", "0 forbids crouching"),
        number("player.crouch_speed", player.crouch_speed, 0, 200, "m/s", "The speed crouched"),
        number("player.climb_speed", player.climb_speed, 0.1, 20, "m/s", "The speed on a ladder"),
        number("player.swim_speed", player.swim_speed, 0.1, 20, "m/s", "The speed in water"),
        number("player.jump_height", player.jump_height, 0, 100, "m", "0 forbids jumping"),
        // The default is twice the Earth's, or jumps feel floaty.
        number("player.gravity", player.gravity, 0.1, 200, "m/s²", "How fast walkers fall"),
        number("player.eye_height", player.eye_height, 0.05, 100, "m", "The height of the eye"),
        number("player.fov", player.fov, 1, 150, "°", "The vertical field of view"),
        number("player.head_bob", player.head_bob, 0, 4, "", "0 holds the eye level"),
        choice("player.view", player.view, {"first", "follow"},
               "The view, in a level with no zones"),
        number("player.follow_distance", player.follow_distance, 0.5, 40, "m", "To the camera"),
        choice("player.controls", player.controls, {"tank", "camera"}, "The steering in rooms"),
        text("player.model", player.model, Model, "The figure seen in third person"),
        number("player.walk_clip_speed", player.walk_clip_speed, 0, 200, "m/s", "0 measures it"),
        number("player.run_clip_speed", player.run_clip_speed, 0, 200, "m/s", "0 measures it"),

        number("controls.mouse_sensitivity", controls.mouse_sensitivity, 0, 10, "°", "Per count"),
        number("controls.turn_speed", controls.turn_speed, 0, 1000, "°/s", "By key or stick"),
        number("controls.dead_zone", controls.dead_zone, 0, 0.9, "", "Of the stick that moves"),
        number("controls.look_dead_zone", controls.look_dead_zone, 0, 0.9, "", "Of the other"),
        flag("controls.invert_look", controls.invert_look, "Swaps up and down"),

        text("ui.font", ui.font, Font, "The font of all text"),
        text("ui.title_font", ui.title_font, Font, "The font of the title"),
        text("ui.logo", ui.logo, Picture, "A picture shown in place of the title"),
        text("ui.panel", ui.panel, Picture, "A picture for panels, cut in thirds each way"),
        colour("ui.text_colour", ui.text_colour, "The colour of text"),
        colour("ui.highlight_colour", ui.highlight_colour, "The colour of what is selected"),
        colour("ui.panel_colour", ui.panel_colour, "The colour of panels"),
        colour("ui.border_colour", ui.border_colour, "The colour of the edges of panels"),
        flag("ui.prompts", ui.prompts, "Says what the use key would do"),
        flag("ui.hud", ui.hud, "Shows the built-in display"),
        flag("ui.compass", ui.compass, "Adds a compass to it, except in rooms"),
        flag("ui.map", ui.map, "Offers the map of places visited"),
        number("ui.text_speed", ui.text_speed, 0, 1000, "letters/s", "0 shows a page at once"),

        text("sound.ambience", sound.ambience, Sound, "The background loop"),
        text("sound.music", sound.music, Sound, "The music"),
        text("sound.title_music", sound.title_music, Sound, "The music of the title screen"),
        number("sound.reverb", sound.reverb, 0, 1, "", "How loud the echo is"),
        number("sound.room_size", sound.room_size, 0, 1, "", "How long the echo is"),
        number("sound.muffling", sound.muffling, 0, 1, "",
               "How much walls dull what is behind them"),
        number("sound.volume", sound.volume, 0, 1, "", "The volume of everything"),
        number("sound.effects_volume", sound.effects_volume, 0, 1, "", "The volume of effects"),
        number("sound.music_volume", sound.music_volume, 0, 1, "", "The volume of music"),

        number("saves.slots", all.saves.slots, 1, 99, "", "The slots besides the autosave"),
        flag("saves.autosave", all.saves.autosave, "Saves on coming through an exit"),
        flag("saves.anywhere", all.saves.anywhere, "Puts Save on the pause menu"),

        number("bake.chunk_size", bake.chunk_size, 1, 1000, "m", "The side of a chunk's cell"),
        number("bake.texture_size", bake.texture_size, 8, 4096, "px", "A texture's longest side"),
        choice("bake.palette", bake.palette, {"0", "16", "256"}, "Colours in a texture; 0 is any"),
        colour("bake.ambient", bake.ambient, "The light everywhere, in a level that has lights"),
        number("bake.exposure", bake.exposure, 0, 1e4, "", "Multiplies every light"),
        flag("bake.shadows", bake.shadows, "Lights cast shadows"),
        number("bake.occlusion", bake.occlusion, 0, 1, "", "How dark corners get"),
        number("bake.occlusion_range", bake.occlusion_range, 0.01, 100, "m", "How far that goes"),
        number("bake.longest_edge", bake.longest_edge, 0.1, 1e6, "m", "Longer edges are split"),
        number("bake.shortest_edge", bake.shortest_edge, 0.05, 1e6, "m", "Shorter ones never are"),
    };
}

/// A flag takes only the words for true and false. So does a share, as well as numbers.
std::optional<Value> parse_setting(const KeySpec& key, std::string_view typed) {
    const std::optional<bool> on = parse_bool(typed);
    if (key.type == KeyType::Flag) return on;
    if (on && key.low == 0 && key.high == 1) return *on ? 1.0 : 0.0;
    return typed_value(key, std::string{typed});
}

}  // namespace

void assign(Settings& settings, const Assignment& assignment, const Place& place) {
    // Bindings are the same in every level, and go into a Keymap.
    if (is_binding_key(assignment.key)) return check_binding(assignment, place);
    std::string name = lower_case(trim(assignment.key));
    if (const std::size_t at = name.find("color"); at != std::string::npos)
        name.insert(at + 4, "u");
    for (const BoundSetting& setting : setting_table(settings)) {
        if (setting.key.name != name) continue;
        if (const auto value = parse_setting(setting.key, trim(assignment.value)))
            return setting.set(*value);
        throw ContentError{place, format_text("{} is '{}', but must be {}", name, assignment.value,
                                              expected_value(setting.key, assignment.value))};
    }
    const auto nearest = nearest_name(name, key_names(setting_keys()));
    throw ContentError{place, format_text("no setting is called '{}'; {}", assignment.key,
                                          nearest ? format_text("did you mean '{}'?", *nearest)
                                                  : "docs/settings.md lists them")};
}

void fit_to_aspect(Settings& settings) {
    LookSettings& look = settings.look;
    WindowSettings& window = settings.window;
    if (look.aspect != Aspect::Wide) return;
    if (look.width == look.height * 4 / 3)
        look.width = look.width * wide_columns / standard_columns;
    // A video needs an even width.
    if (window.width == window.height * 4 / 3) window.width = (window.height * 16 / 9 + 1) / 2 * 2;
}

std::string setting_text(Settings settings, std::string_view key) {
    for (const BoundSetting& setting : setting_table(settings)) {
        if (setting.key.name == key) return setting.text();
    }
    return "";
}

const Schema& setting_keys() {
    static const Schema keys = [] {
        Settings defaults;
        Schema all;
        for (const BoundSetting& setting : setting_table(defaults)) {
            KeySpec& key = all.emplace_back(setting.key);
            if (!setting.text().empty()) key.default_value = parse_setting(key, setting.text());
        }
        return all;
    }();
    return keys;
}

}  // namespace murk
