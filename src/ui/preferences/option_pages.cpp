#include "ui/preferences/option_pages.hpp"

#include <cmath>

#include "asset/language.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

Option toggle(std::string_view label, std::string key, std::string_view help) {
    return {label, {std::move(key)}, help, {{"false", "Off"_words}, {"true", "On"_words}}};
}

struct Scale {
    double low = 0, high = 1, step = 0.1;
    float shown_scale = 100;
    std::string_view unit = "%";
};

Option slider(std::string_view label, std::string key, std::string_view help, Scale scale = {}) {
    Option option{label, {std::move(key)}, help, {}, true, scale.shown_scale, scale.unit};
    for (int i = 0; i <= std::lround((scale.high - scale.low) / scale.step); ++i)
        option.choices.push_back({format_text("{:g}", scale.low + i * scale.step)});
    return option;
}

Option sizes(std::string_view label, const std::string& table, std::string_view help, Aspect aspect,
             std::initializer_list<int> heights) {
    Option option{label, {table + ".width", table + ".height"}, help};
    for (const int height : heights) {
        Settings sized;
        sized.look.aspect = aspect;
        sized.look.width = sized.window.width = height * 4 / 3;
        sized.look.height = sized.window.height = height;
        fit_to_aspect(sized);
        const int width = table == "look" ? sized.look.width : sized.window.width;
        option.choices.push_back({format_text("{} {}", width, height)});
    }
    return option;
}

OptionPage controls_page() {
    return {"controls",
            "Controls"_words,
            false,
            {slider("Mouse speed"_words, "controls.mouse_sensitivity",
                    "How far the mouse turns you."_words, {0.02, 0.5, 0.02, 50, ""}),
             slider("Turning speed"_words, "controls.turn_speed",
                    "How fast a key or a stick turns you."_words, {60, 360, 15, 1, "°"}),
             toggle("Invert look"_words, "controls.invert_look", "Push up to look down."_words),
             slider("Move dead zone"_words, "controls.dead_zone",
                    "Raise it if you creep with the stick let go."_words, {0, 0.6, 0.05}),
             slider("Look dead zone"_words, "controls.look_dead_zone",
                    "Raise it if the view drifts."_words, {0, 0.6, 0.05}),
             {"Fixed cameras"_words,
              {"player.controls"},
              "Turn and walk, or go the way you push."_words,
              {{"tank", "Tank"_words}, {"camera", "Direct"_words}}}}};
}

OptionPage sound_page() {
    return {"sound",
            "Sound"_words,
            false,
            {slider("Volume"_words, "sound.volume", "Everything that you hear."_words),
             slider("Effects"_words, "sound.effects_volume", "Steps, blows and voices."_words),
             slider("Music"_words, "sound.music_volume", "The music alone."_words)}};
}

OptionPage picture_page() {
    return {"picture",
            "Picture"_words,
            true,
            {slider("Brightness"_words, "look.brightness", "Lifts or deepens the shadows."_words,
                    {0.5, 2, 0.1}),
             slider("Field of view"_words, "player.fov",
                    "From top to bottom, in first person."_words, {40, 100, 5, 1, "°"}),
             slider("Head bob"_words, "player.head_bob", "How the view sways as you walk."_words,
                    {0, 2, 0.25}),
             toggle("Less flashing"_words, "look.less_flashing",
                    "Softens flashes and flicker."_words)}};
}

OptionPage window_page(Aspect aspect) {
    return {"window",
            "Window"_words,
            true,
            {sizes("Size"_words, "window", "When it does not fill the screen."_words, aspect,
                   {480, 720, 960, 1200, 1440}),
             toggle("Full screen"_words, "window.fullscreen", "F11 does this too."_words),
             toggle("Vertical sync"_words, "window.vsync", "Stops the picture tearing."_words),
             {"Scaling"_words,
              {"window.scaling"},
              "As large as fits, or in equal blocks."_words,
              {{"fill", "Fill"_words}, {"integer", "Whole pixels"_words}}},
             {"Renderer"_words,
              {"window.renderer"},
              "Try Software if the picture is wrong."_words,
              {{"auto", "Automatic"_words},
               {"opengl", "OpenGL"_words},
               {"software", "Software"_words}}}}};
}

OptionPage console_page(Aspect aspect) {
    return {"console",
            "Console"_words,
            true,
            {sizes("Resolution"_words, "look", "How many pixels are drawn."_words, aspect,
                   {240, 480, 720}),
             toggle("Vertex jitter"_words, "look.snap", "Corners jump from pixel to pixel."_words),
             toggle("Texture warp"_words, "look.affine", "Textures swim as you move."_words),
             toggle("Subdivision"_words, "look.tessellate", "Tames the warp close up."_words),
             toggle("Dither"_words, "look.dither", "A fine pattern that hides banding."_words),
             {"Colours"_words,
              {"look.colour_depth"},
              "Thousands of colours, or millions."_words,
              {{"15", "15-bit"_words}, {"24", "24-bit"_words}}}}};
}

OptionPage television_page() {
    return {"television",
            "Television"_words,
            true,
            {{"Signal"_words,
              {"look.composite"},
              "Sharp, bleeding colour, or crawling dots."_words,
              {{"off", "Clean"_words}, {"yiq", "Composite"_words}, {"ntsc", "NTSC"_words}}},
             slider("Softness"_words, "look.notch", "How far Composite melts the dither."_words),
             slider("Scan lines"_words, "look.scanlines", "Dark gaps between the lines."_words),
             slider("Mask"_words, "look.mask", "The tube's coloured stripes."_words),
             slider("Curvature"_words, "look.curvature", "The bulge of the glass."_words)}};
}

OptionPage text_page(const GameInfo& game) {
    OptionPage page{
        "text",
        "Text"_words,
        true,
        {{"Text speed"_words,
          {"ui.text_speed"},
          "How fast speech appears."_words,
          {{"20", "Slow"_words},
           {"45", "Normal"_words},
           {"90", "Fast"_words},
           {"0", "At once"_words}}},
         toggle("Clean text"_words, "look.clean_text", "Keeps words sharp on any signal."_words)}};
    if (game.languages.empty()) return page;
    Option language{"Language"_words, {"language"}, "Of menus and speech."_words};
    language.choices.push_back({"", "Original"_words});
    for (const auto& [name, table] : game.languages)
        language.choices.push_back({name, language_name(game, name)});
    page.options.insert(page.options.begin(), std::move(language));
    return page;
}

}  // namespace

std::string Option::label_of(const std::string& value) const {
    if (is_slider)
        return format_text("{}{}", std::lround(parse_number(value).value_or(0) * shown_scale),
                           unit);
    for (const Choice& choice : choices) {
        if (choice.value == value && !choice.label.empty()) return choice.label;
    }
    const std::vector<std::string_view> parts = split(value, ' ');
    return keys.size() == 2 ? format_text("{}×{}", parts.front(), parts.back()) : value;
}

std::vector<OptionPage> option_pages(const GameInfo& game) {
    const Aspect aspect = game.settings_for("", {}).look.aspect;
    return {controls_page(),      sound_page(),      picture_page(), window_page(aspect),
            console_page(aspect), television_page(), text_page(game)};
}

bool is_desktop_only(const Option& option) {
    const std::string& key = option.keys.front();
    return key == "window.width" || key == "window.vsync" || key == "window.renderer";
}

std::vector<std::string> option_keys() {
    std::vector<std::string> keys{"language"};
    for (const OptionPage& page : option_pages({})) {
        for (const Option& option : page.options)
            keys.insert(keys.end(), option.keys.begin(), option.keys.end());
    }
    return keys;
}

}  // namespace murk
