#include "core/format.hpp"
#include "core/text.hpp"
#include "import/room/line.hpp"

namespace murk {
namespace {

LightKind take_light_kind(RoomLine& line) {
    const std::string kind = lower_case(line.word("kind of light"));
    if (kind == "point") return LightKind::Point;
    if (kind == "spot") return LightKind::Spot;
    if (kind == "sun") return LightKind::Sun;
    line.refuse(format_text("'{:.40}' is not a kind of light", kind));
}

Vec3 take_light_colour(const RoomLine& line, Properties& options) {
    auto option = options.extract("colour");
    if (!option) option = options.extract("color");
    if (!option) return Vec3{1};
    const auto colour = parse_colour(as_text(option.mapped()));
    if (!colour) line.refuse("the colour is not of the form #rrggbb");
    return srgb_decode(to_vec3(*colour) / 255.0f);
}

}  // namespace

RoomLight read_room_light(RoomLine& line) {
    constexpr float lumens_a_watt = 683;
    Properties options = line.options();
    const auto amount = [&](const std::string& key, double fallback) {
        const double number = line.take_number(options, key, fallback);
        if (number < 0) line.refuse(format_text("the {} cannot be negative", key));
        return static_cast<float>(number);
    };

    SourceLight light{format_text("light {}", line.place().line), take_light_kind(line)};
    const bool sun = light.kind == LightKind::Sun;
    const Vec3 position{line.point()};
    light.colour = take_light_colour(line, options);
    light.intensity = amount("power", sun ? 3 : 200) * lumens_a_watt / (sun ? 1 : 4 * pi);
    light.range = amount("range", 0);
    light.outer_cone = glm::radians(std::clamp(amount("cone", 45), 1.0f, 180.0f)) / 2;
    light.inner_cone = light.outer_cone * 0.85f;

    Vec3 target = sun ? Vec3{0} : position - up;
    if (const auto at = line.take_numbers(options, "at", 3); !at.empty()) {
        target = {at[0], at[1], at[2]};
    }
    const std::vector<std::string> keys{"power",  "colour",  "range", "cone",   "at",   "flicker",
                                        "shadow", "dynamic", "when",  "unless", "blink"};
    for (const auto& [key, value] : options) {
        if (std::ranges::count(keys, key) > 0) continue;
        throw ContentError{line.place(),
                           format_text("a light has no '{:.40}'; {}", key, suggest(key, keys))};
    }
    light.properties = std::move(options);
    return {line.place().line, std::move(light), position, normalize_or(target - position, -up)};
}

}  // namespace murk
