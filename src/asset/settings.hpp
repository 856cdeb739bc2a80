// Everything that game.toml and --set can change. A field's initial value is its default, and the
// table in settings.cpp gives its key, range, unit and meaning.
#pragma once

#include <optional>
#include <string>

#include "asset/schema/key.hpp"
#include "core/colour.hpp"
#include "core/problem.hpp"

namespace murk {

enum class Aspect { Standard, Wide };
enum class Composite { Off, Yiq, Ntsc };
enum class Scaling { Fill, Integer };
enum class RendererChoice { Auto, OpenGl, Software };
enum class Controls { Tank, Camera };
enum class PlayerView { First, Follow };

/// The widths of the two shapes of picture, in square pixels at 240 lines. The wide one is a little
/// under 16:9, so that the same whole number is added on each side.
inline constexpr int standard_columns = 320, wide_columns = 426;

constexpr int columns_of(Aspect aspect) {
    return aspect == Aspect::Wide ? wide_columns : standard_columns;
}

struct LookSettings {
    int width = 320;
    int height = 240;
    bool snap = true;
    bool affine = true;
    bool tessellate = true;
    float warp = 0.4f;
    bool dither = true;
    int colour_depth = 15;
    bool moving_lights = true;
    bool animate_textures = true;
    bool fog = true;
    float fog_near = 25;
    float fog_far = 80;
    Rgba8 fog_colour{104, 116, 132};
    bool sky = true;
    Rgba8 sky_colour{44, 62, 104};
    std::optional<Rgba8> background;
    Composite composite = Composite::Yiq;
    float notch = 1;
    float i_bandwidth = 1.3f;
    float q_bandwidth = 0.6f;
    float scanlines = 0;
    float mask = 0;
    float curvature = 0;
    float brightness = 1;
    bool less_flashing = false;
    bool clean_text = false;
    bool outlines = false;
    Aspect aspect = Aspect::Standard;
    float vhs = 0;
    float vhs_noise = 0.3f;
    float vhs_tracking = 0.3f;
    float vhs_wobble = 0.3f;
};

struct WeatherSettings {
    float rain = 0;
    float snow = 0;
    float wind = 0;
    float wind_direction = 0;
};

struct WindowSettings {
    int width = 960;
    int height = 720;
    bool fullscreen = false;
    bool vsync = true;
    Scaling scaling = Scaling::Fill;
    RendererChoice renderer = RendererChoice::Auto;
    int frame_rate = 0;
};

struct PlayerSettings {
    float height = 1.8f;
    float radius = 0.35f;
    float step = 0.35f;
    float slope_limit = 45;
    float walk_speed = 3;
    float run_speed = 6;
    float jump_height = 0.9f;
    float gravity = 20;
    float eye_height = 1.65f;
    float fov = 60;
    float head_bob = 1;
    Controls controls = Controls::Tank;
    std::string model;
    float walk_clip_speed = 0;
    float run_clip_speed = 0;
    float crouch_height = 0;
    float crouch_speed = 1.5f;
    float climb_speed = 2;
    float swim_speed = 2;
    PlayerView view = PlayerView::First;
    float follow_distance = 3;
};

struct ControlSettings {
    float mouse_sensitivity = 0.12f;
    float turn_speed = 150;
    float dead_zone = 0.2f;
    float look_dead_zone = 0.2f;
    bool invert_look = false;
};

struct InterfaceSettings {
    std::string font;
    std::string title_font;
    std::string logo;
    std::string panel;
    Rgba8 text_colour{232, 228, 216};
    Rgba8 highlight_colour{255, 208, 112};
    Rgba8 panel_colour{16, 20, 32};
    Rgba8 border_colour{136, 136, 152};
    float text_speed = 45;
    bool prompts = true;
    bool hud = true;
    bool compass = false;
    bool map = true;
};

struct SoundSettings {
    std::string ambience;
    std::string music;
    std::string title_music;
    float reverb = 0;
    float room_size = 0.5f;
    float muffling = 0.8f;
    float volume = 1;
    float effects_volume = 1;
    float music_volume = 1;
};

struct SaveSettings {
    int slots = 4;
    bool autosave = true;
    bool anywhere = false;
};

struct BakeSettings {
    float chunk_size = 16;
    int texture_size = 256;
    int palette = 0;
    Rgba8 ambient{72, 72, 80};
    float exposure = 1;
    bool shadows = true;
    float occlusion = 0.6f;
    float occlusion_range = 1.2f;
    float longest_edge = 4;
    float shortest_edge = 0.7f;
};

struct Settings {
    std::string title;
    std::string first_level;
    std::string id;
    std::string version;
    std::string place;
    std::string language;
    std::string demo;
    std::string credits;
    LookSettings look;
    WindowSettings window;
    PlayerSettings player;
    ControlSettings controls;
    InterfaceSettings ui;
    SoundSettings sound;
    SaveSettings saves;
    BakeSettings bake;
    WeatherSettings weather;
};

/// One `key = value` as a maker wrote it.
struct Assignment {
    std::string key;
    std::string value;

    bool operator==(const Assignment&) const = default;
};

/// Throws a ContentError at `place` for an unknown key or an impossible value.
void assign(Settings& settings, const Assignment& assignment, const Place& place = {});

/// At 16:9, widens the picture and the window if their sizes are 4:3. Any other size was meant.
void fit_to_aspect(Settings& settings);

const Schema& setting_keys();
/// Returns the value of a setting as `assign` would take it, or "" for an unknown key.
std::string setting_text(Settings settings, std::string_view key);

}  // namespace murk
