// Everything that game.toml and --set can change. docs/settings.md describes each key.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "core/problem.hpp"

namespace murk {

enum class Composite { Off, Yiq, Ntsc };
enum class Scaling { Fill, Integer };
enum class RendererChoice { Auto, OpenGl, Software };
enum class Controls { Tank, Camera };

struct LookSettings {
    int width = 320;  // pixels; the picture is 4:3 whatever these are
    int height = 240;
    bool snap = true;
    bool affine = true;
    bool tessellate = true;
    float warp = 0.4f;  // longest edge left whole, as a fraction of its distance; more swims more
    bool dither = true;
    int colour_depth = 15;  // bits: 15 or 24
    bool moving_lights = true;
    bool animate_textures = true;
    bool fog = true;
    float fog_near = 25;  // metres of depth
    float fog_far = 80;   // and the draw distance
    Rgba8 fog_colour{104, 116, 132};
    bool sky = true;
    Rgba8 sky_colour{44, 62, 104};    // overhead; the horizon has the fog's colour
    std::optional<Rgba8> background;  // where there is no sky; else the fog's colour, or black
    Composite composite = Composite::Yiq;
    float notch = 1;           // how much of the colour carrier is taken out of the brightness
    float i_bandwidth = 1.3f;  // MHz
    float q_bandwidth = 0.6f;
    float scanlines = 0;  // these three: 0 is off and 1 is strong
    float mask = 0;
    float curvature = 0;
    float brightness = 1;  // above 1 lifts the shadows
    bool less_flashing = false;
    bool clean_text = false;  // draws the interface after the signal pass
    bool outlines = false;    // draws what is solid, zones and exits over the picture
};

struct WindowSettings {
    int width = 960;
    int height = 720;
    bool fullscreen = false;
    bool vsync = true;
    Scaling scaling = Scaling::Fill;
    RendererChoice renderer = RendererChoice::Auto;
};

struct PlayerSettings {
    float height = 1.8f;
    float radius = 0.35f;
    float step = 0.35f;      // much more and the player strolls onto crates
    float slope_limit = 45;  // degrees
    float walk_speed = 3;    // metres a second
    float run_speed = 6;
    float jump_height = 0.9f;  // 0 forbids jumping
    float gravity = 20;        // twice the Earth's, or jumps feel floaty
    float eye_height = 1.65f;
    float fov = 60;      // degrees, vertical
    float head_bob = 1;  // 0 holds the eye level
    Controls controls = Controls::Tank;
    std::string model;          // seen in fixed-camera rooms; "" is the built-in figure
    float walk_clip_speed = 0;  // metres a second at which its feet do not slip; 0 measures that
    float run_clip_speed = 0;
};

struct ControlSettings {
    float mouse_sensitivity = 0.12f;  // degrees a count
    float turn_speed = 150;           // degrees a second, by key or stick
    float dead_zone = 0.2f;           // fraction of a stick's travel
    float look_dead_zone = 0.2f;
    bool invert_look = false;
};

/// Fonts and pictures are named as in the game's folders; "" means the built-in look.
struct InterfaceSettings {
    std::string font;
    std::string title_font;
    std::string logo;   // shown in place of the title
    std::string panel;  // cut in thirds each way: corners, edges and middle
    Rgba8 text_colour{232, 228, 216};
    Rgba8 highlight_colour{255, 208, 112};
    Rgba8 panel_colour{16, 20, 32};
    Rgba8 border_colour{136, 136, 152};
    float text_speed = 45;  // characters a second; 0 shows a page at once
    bool prompts = true;    // says what the use key would do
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
    float volume = 1;
    float effects_volume = 1;
    float music_volume = 1;
};

struct SaveSettings {
    int slots = 4;
    bool autosave = true;   // on coming through an exit
    bool anywhere = false;  // from the pause menu
};

struct BakeSettings {
    float chunk_size = 16;      // metres
    int texture_size = 256;     // longest side, in texels
    int palette = 0;            // 16, 256, or 0 for direct colour
    Rgba8 ambient{72, 72, 80};  // light everywhere in a level that has lights; white is full
    float exposure = 1;         // multiplies every light
    bool shadows = true;
    float occlusion = 0.6f;        // how dark corners get, 0..1
    float occlusion_range = 1.2f;  // metres
    float longest_edge = 4;        // metres; longer ones are always split
    float shortest_edge = 0.7f;    // metres; light splits none shorter
};

struct Settings {
    std::string title;
    std::string first_level;
    std::string id;        // names the folders of its saves and settings; "" is the title
    std::string place;     // what the player is told that the level is called
    std::string language;  // "" is the one that the game is written in
    std::string version;   // of the game, as its maker counts
    std::string demo;      // a recording, played when the title screen is left alone
    std::string credits;
    LookSettings look;
    WindowSettings window;
    PlayerSettings player;
    ControlSettings controls;
    InterfaceSettings ui;
    SoundSettings sound;
    SaveSettings saves;
    BakeSettings bake;
};

/// One `key = value` as a maker wrote it.
struct Assignment {
    std::string key;
    std::string value;
};

/// Throws a ContentError at `place` for an unknown key or an impossible value.
void assign(Settings& settings, const Assignment& assignment, const Place& place = {});

std::vector<std::string> setting_keys();

/// The value of one of `setting_keys()`, as `assign` would take it.
std::string setting_text(Settings settings, std::string_view key);

}  // namespace murk
