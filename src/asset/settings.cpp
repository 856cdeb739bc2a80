#include "asset/settings.hpp"

#include <algorithm>
#include <variant>

#include "asset/keymap.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

template <class T>
struct Ranged {
    T* field;
    double low, high;
};

template <class T>
struct OneOf {
    T* field;
    std::vector<std::pair<std::string, T>> choices;
};

using SettingField = std::variant<std::string*, bool*, Rgba8*, std::optional<Rgba8>*, Ranged<int>,
                                  Ranged<float>, OneOf<int>, OneOf<Composite>, OneOf<Scaling>,
                                  OneOf<RendererChoice>, OneOf<Controls>>;

Ranged<int> within(int& field, int low, int high) {
    return {&field, double(low), double(high)};
}

Ranged<float> within(float& field, double low, double high) {
    return {&field, low, high};
}

std::vector<std::pair<std::string, SettingField>> setting_table(Settings& s) {
    return {
        {"title", &s.title},
        {"first_level", &s.first_level},
        {"id", &s.id},
        {"version", &s.version},
        {"place", &s.place},
        {"language", &s.language},
        {"demo", &s.demo},
        {"credits", &s.credits},
        {"look.width", within(s.look.width, 64, 1920)},
        {"look.height", within(s.look.height, 48, 1440)},
        {"look.snap", &s.look.snap},
        {"look.affine", &s.look.affine},
        {"look.tessellate", &s.look.tessellate},
        {"look.warp", within(s.look.warp, 0.1, 4)},
        {"look.dither", &s.look.dither},
        {"look.colour_depth", OneOf<int>{&s.look.colour_depth, {{"15", 15}, {"24", 24}}}},
        {"look.moving_lights", &s.look.moving_lights},
        {"look.animate_textures", &s.look.animate_textures},
        {"look.fog", &s.look.fog},
        {"look.fog_near", within(s.look.fog_near, 0.1, 1e6)},
        {"look.fog_far", within(s.look.fog_far, 1, 1e6)},
        {"look.fog_colour", &s.look.fog_colour},
        {"look.sky", &s.look.sky},
        {"look.sky_colour", &s.look.sky_colour},
        {"look.background", &s.look.background},
        {"look.composite",
         OneOf<Composite>{
             &s.look.composite,
             {{"off", Composite::Off}, {"yiq", Composite::Yiq}, {"ntsc", Composite::Ntsc}}}},
        {"look.notch", within(s.look.notch, 0, 1)},
        {"look.i_bandwidth", within(s.look.i_bandwidth, 0.3, 6)},
        {"look.q_bandwidth", within(s.look.q_bandwidth, 0.3, 6)},
        {"look.scanlines", within(s.look.scanlines, 0, 1)},
        {"look.mask", within(s.look.mask, 0, 1)},
        {"look.curvature", within(s.look.curvature, 0, 1)},
        {"look.brightness", within(s.look.brightness, 0.5, 2)},
        {"look.less_flashing", &s.look.less_flashing},
        {"look.clean_text", &s.look.clean_text},
        {"look.outlines", &s.look.outlines},
        {"window.width", within(s.window.width, 64, 8192)},
        {"window.height", within(s.window.height, 48, 8192)},
        {"window.fullscreen", &s.window.fullscreen},
        {"window.vsync", &s.window.vsync},
        {"window.scaling",
         OneOf<Scaling>{&s.window.scaling,
                        {{"fill", Scaling::Fill}, {"integer", Scaling::Integer}}}},
        {"window.renderer", OneOf<RendererChoice>{&s.window.renderer,
                                                  {{"auto", RendererChoice::Auto},
                                                   {"opengl", RendererChoice::OpenGl},
                                                   {"software", RendererChoice::Software}}}},
        {"player.height", within(s.player.height, 0.1, 100)},
        {"player.radius", within(s.player.radius, 0.05, 50)},
        {"player.step", within(s.player.step, 0, 50)},
        {"player.slope_limit", within(s.player.slope_limit, 1, 85)},
        {"player.walk_speed", within(s.player.walk_speed, 0, 200)},
        {"player.run_speed", within(s.player.run_speed, 0, 200)},
        {"player.jump_height", within(s.player.jump_height, 0, 100)},
        {"player.gravity", within(s.player.gravity, 0.1, 200)},
        {"player.eye_height", within(s.player.eye_height, 0.05, 100)},
        {"player.fov", within(s.player.fov, 1, 150)},
        {"player.head_bob", within(s.player.head_bob, 0, 4)},
        {"player.controls",
         OneOf<Controls>{&s.player.controls,
                         {{"tank", Controls::Tank}, {"camera", Controls::Camera}}}},
        {"player.model", &s.player.model},
        {"player.walk_clip_speed", within(s.player.walk_clip_speed, 0, 200)},
        {"player.run_clip_speed", within(s.player.run_clip_speed, 0, 200)},
        {"controls.mouse_sensitivity", within(s.controls.mouse_sensitivity, 0, 10)},
        {"controls.turn_speed", within(s.controls.turn_speed, 0, 1000)},
        {"controls.dead_zone", within(s.controls.dead_zone, 0, 0.9)},
        {"controls.look_dead_zone", within(s.controls.look_dead_zone, 0, 0.9)},
        {"controls.invert_look", &s.controls.invert_look},
        {"ui.font", &s.ui.font},
        {"ui.title_font", &s.ui.title_font},
        {"ui.logo", &s.ui.logo},
        {"ui.panel", &s.ui.panel},
        {"ui.text_colour", &s.ui.text_colour},
        {"ui.highlight_colour", &s.ui.highlight_colour},
        {"ui.panel_colour", &s.ui.panel_colour},
        {"ui.border_colour", &s.ui.border_colour},
        {"ui.prompts", &s.ui.prompts},
        {"ui.hud", &s.ui.hud},
        {"ui.compass", &s.ui.compass},
        {"ui.map", &s.ui.map},
        {"ui.text_speed", within(s.ui.text_speed, 0, 1000)},
        {"sound.ambience", &s.sound.ambience},
        {"sound.music", &s.sound.music},
        {"sound.title_music", &s.sound.title_music},
        {"sound.reverb", within(s.sound.reverb, 0, 1)},
        {"sound.room_size", within(s.sound.room_size, 0, 1)},
        {"sound.volume", within(s.sound.volume, 0, 1)},
        {"sound.effects_volume", within(s.sound.effects_volume, 0, 1)},
        {"sound.music_volume", within(s.sound.music_volume, 0, 1)},
        {"saves.slots", within(s.saves.slots, 1, 99)},
        {"saves.autosave", &s.saves.autosave},
        {"saves.anywhere", &s.saves.anywhere},
        {"bake.chunk_size", within(s.bake.chunk_size, 1, 1000)},
        {"bake.texture_size", within(s.bake.texture_size, 8, 4096)},
        {"bake.palette", OneOf<int>{&s.bake.palette, {{"0", 0}, {"16", 16}, {"256", 256}}}},
        {"bake.ambient", &s.bake.ambient},
        {"bake.exposure", within(s.bake.exposure, 0, 1e4)},
        {"bake.shadows", &s.bake.shadows},
        {"bake.occlusion", within(s.bake.occlusion, 0, 1)},
        {"bake.occlusion_range", within(s.bake.occlusion_range, 0.01, 100)},
        {"bake.longest_edge", within(s.bake.longest_edge, 0.1, 1e6)},
        {"bake.shortest_edge", within(s.bake.shortest_edge, 0.05, 1e6)},
    };
}

/// Stores `text` in a field. Returns what the field takes if `text` will not do.
struct SettingReader {
    std::string_view text;

    template <class T>
    static std::string store(T* field, std::optional<T> value, std::string otherwise) {
        if (!value) return otherwise;
        *field = *value;
        return "";
    }

    std::string operator()(std::string* field) const {
        *field = text;
        return "";
    }
    std::string operator()(bool* field) const {
        return store(field, parse_bool(text), "true or false");
    }
    std::string operator()(Rgba8* field) const {
        return store(field, parse_colour(text), "a colour such as \"#ff8800\"");
    }
    std::string operator()(std::optional<Rgba8>* field) const { return (*this)(&field->emplace()); }
    template <class T>
    std::string operator()(const Ranged<T>& ranged) const {
        std::optional<double> number = parse_number(text);
        if (!number && ranged.low == 0 && ranged.high == 1) number = parse_bool(text);
        if (number && *number >= ranged.low && *number <= ranged.high &&
            (std::is_floating_point_v<T> || *number == std::floor(*number))) {
            *ranged.field = static_cast<T>(*number);
            return "";
        }
        return format_text("a {}number from {} to {}{}", std::is_integral_v<T> ? "whole " : "",
                           ranged.low, ranged.high,
                           text.find(',') != text.npos ? ", with a point for decimals" : "");
    }
    template <class T>
    std::string operator()(const OneOf<T>& one) const {
        std::vector<std::string> names;
        for (const auto& [name, value] : one.choices) {
            if (name == lower_case(text)) return store(one.field, std::optional{value}, "");
            names.push_back(name);
        }
        return "one of " + quoted_list(names);
    }
};

struct SettingWriter {
    std::string operator()(const std::string* field) const { return *field; }
    std::string operator()(const bool* field) const { return *field ? "true" : "false"; }
    std::string operator()(const Rgba8* field) const {
        return format_text("#{:02x}{:02x}{:02x}", field->r, field->g, field->b);
    }
    std::string operator()(const std::optional<Rgba8>* field) const {
        return *field ? (*this)(&**field) : "";
    }
    template <class T>
    std::string operator()(const Ranged<T>& ranged) const {
        return format_text("{}", *ranged.field);
    }
    template <class T>
    std::string operator()(const OneOf<T>& one) const {
        for (const auto& [name, value] : one.choices) {
            if (value == *one.field) return name;
        }
        return "";
    }
};

}  // namespace

void assign(Settings& settings, const Assignment& assignment, const Place& place) {
    // These are the same in every level, and go into a Keymap.
    if (is_binding_key(assignment.key)) return check_binding(assignment, place);

    std::string key = lower_case(trim(assignment.key));
    if (const std::size_t at = key.find("color"); at != std::string::npos) key.insert(at + 4, "u");

    for (const auto& [name, field] : setting_table(settings)) {
        if (name != key) continue;
        const std::string wanted = std::visit(SettingReader{trim(assignment.value)}, field);
        if (wanted.empty()) return;
        throw ContentError{
            place, format_text("{} is '{}', but must be {}", key, assignment.value, wanted)};
    }
    const auto nearest = nearest_name(key, setting_keys());
    throw ContentError{place, format_text("no setting is called '{}'; {}", assignment.key,
                                          nearest ? format_text("did you mean '{}'?", *nearest)
                                                  : "docs/settings.md lists them")};
}

std::string setting_text(Settings settings, std::string_view key) {
    for (const auto& [name, field] : setting_table(settings)) {
        if (name == key) return std::visit(SettingWriter{}, field);
    }
    return "";
}

std::vector<std::string> setting_keys() {
    Settings unused;
    std::vector<std::string> keys;
    for (const auto& entry : setting_table(unused)) keys.push_back(entry.first);
    return keys;
}

}  // namespace murk
