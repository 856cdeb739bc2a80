// Drawing on the interface's 320 by 240 grid.
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr int furthest_pixel = 10'000;

std::vector<Quad>& canvas(lua_State* lua) {
    constexpr std::size_t most_quads = 20'000;
    ScriptHost& host = host_of(lua);
    const Task& task = host.tasks.current();
    const bool on_screen = host.screen != nullptr && host.screen->is_drawing;
    if (!on_screen && task.source.hook != Hook::Draw) refuse("only a draw hook can draw");
    std::vector<Quad>& quads = on_screen ? host.screen->quads : host.hud;
    if (quads.size() >= most_quads) {
        quads.clear();
        refuse("a tick can draw {} letters, rectangles and pictures", most_quads);
    }
    return quads;
}

IVec2 pixel_at(lua_State* lua, int index) {
    return {Argument{lua, index, "x"}.whole(-furthest_pixel, furthest_pixel),
            Argument{lua, index + 1, "y"}.whole(-furthest_pixel, furthest_pixel)};
}

Blend blend_in(const Options& options) {
    static const std::vector<std::string> names{"opaque", "average", "add", "subtract", "quarter"};
    return static_cast<Blend>(require_one_of("blend", options["blend"].text_or("opaque"), names));
}

Rgba8 colour_in(const Options& options, Rgba8 usual) {
    const Argument colour = options["colour"];
    return colour.given() ? colour.colour() : usual;
}

/// White becomes 128, which leaves a texture as it is.
Rgba8 tint_in(const Options& options) {
    return to_rgba8(to_vec3(colour_in(options, {255, 255, 255})) * (128.0f / 255));
}

int murk_text(lua_State* lua) {
    static const std::vector<std::string> alignments{"left", "centre", "right"};
    ScriptHost& host = host_of(lua);
    const ShortText text = host.interface.theme().short_words(Argument{lua, 1, "text"}.view());
    const IVec2 at = pixel_at(lua, 2);
    const Options options{lua, 4, {"colour", "font", "align", "width", "scale", "shadow"}};
    TextStyle style = host.interface.theme().text();
    style.colour = colour_in(options, style.colour);
    if (const Argument font = options["font"]; font.given())
        style.font = host.game.content().get<Font>(font.text()).get();
    style.align = static_cast<Align>(
        require_one_of("alignment", options["align"].text_or("left"), alignments));
    style.width = options["width"].whole_or(0, 0, furthest_pixel);
    style.scale = options["scale"].whole_or(1, 1, 16);
    style.shadow = options["shadow"].boolean_or(true) ? std::optional{Rgba8{}} : std::nullopt;
    draw_text(canvas(lua), text, at, style);
    const IVec2 size = measure_text(text, style);
    lua_pushinteger(lua, size.x);
    lua_pushinteger(lua, size.y);
    return 2;
}

int murk_rect(lua_State* lua) {
    const IVec2 at = pixel_at(lua, 1);
    const Rect place{at.x, at.y, Argument{lua, 3, "width"}.whole(-furthest_pixel, furthest_pixel),
                     Argument{lua, 4, "height"}.whole(-furthest_pixel, furthest_pixel)};
    const Options options{lua, 5, {"colour", "blend"}};
    const Quad quad{
        .place = place, .colour = colour_in(options, {255, 255, 255}), .blend = blend_in(options)};
    std::vector<Quad>& quads = canvas(lua);
    // A gauge that has run past empty is not a mistake.
    if (place.width > 0 && place.height > 0) quads.push_back(quad);
    return 0;
}

int murk_picture(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const std::string name = Argument{lua, 1, "name"}.text();
    const IVec2 at = pixel_at(lua, 2);
    const Options options{lua, 4, {"width", "height", "colour", "blend"}};
    const Blend blend = blend_in(options);
    const Ref<Texture> texture = host.interface.picture(name, blend);
    canvas(lua).push_back(
        {.place = {at.x, at.y, options["width"].whole_or(texture->width, 0, furthest_pixel),
                   options["height"].whole_or(texture->height, 0, furthest_pixel)},
         .colour = tint_in(options),
         .texture = texture,
         .source = {0, 0, texture->width, texture->height},
         // With no mode, only the picture's half-transparent pixels blend.
         .blend = options["blend"].given() ? blend : Blend::Average});
    return 0;
}

int murk_model(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const Ref<Model> model = host.game.content().get<Model>(Argument{lua, 1, "name"}.text());
    const IVec2 at = pixel_at(lua, 2);
    const int side = Argument{lua, 4, "size"}.whole(1, interface_size.x);
    const Options options{lua, 5, {"yaw", "pitch", "roll", "colour"}};
    const auto turn_about = [&](const char* key, Vec3 axis) {
        return portable::angle_axis(glm::radians(options[key].number_or(0, -1e9, 1e9)), axis);
    };
    const Quat yaw = turn_about("yaw", up), pitch = turn_about("pitch", {1, 0, 0});
    const Quat turn = turn_about("roll", {0, 0, 1}) * pitch * yaw;
    const Rgba8 tint = tint_in(options);
    std::vector<Quad>& quads = canvas(lua);
    const auto [texture, is_new] = host.interface.model_pictures.get(model, side, turn);
    constexpr int steps_a_model = 50'000;
    if (is_new) host.sandbox.charge(lua, steps_a_model + 10 * side * side);
    quads.push_back({{at.x, at.y, side, side}, tint, texture, {0, 0, side, side}});
    return 0;
}

int murk_edges(lua_State* lua) {
    const int margin = interface_margin(host_of(lua).game.settings().look.aspect);
    lua_pushinteger(lua, -margin);
    lua_pushinteger(lua, interface_size.x + margin);
    return 2;
}

}  // namespace

const ApiPart hud_api{.functions = {{"text", murk_text},
                                    {"rect", murk_rect},
                                    {"picture", murk_picture},
                                    {"model", murk_model},
                                    {"edges", murk_edges}}};

}  // namespace murk
