#include "game/light/light_entity.hpp"

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

KeySpec blink_key() {
    return text_key("blink", Refers::Nothing,
                    "Goes on and off: 'faulty', or tenths of a second such as 'xxxx..'");
}

Schema light_entity_keys() {
    return {
        flag_key("on", true, "Starts lit"),
        {.name = "colour",
         .type = KeyType::Colour,
         .default_value = std::string{"#ffffff"},
         .help = "Such as #ffd0a0"},
        number_key("power", 0, most_watts, 200, "W", "As a lamp's in Blender"),
        number_key("range", 0, 1000, 0, "m",
                   "It fades to nothing here, if not sooner. 0 is no limit"),
        number_key("cone", 0, 160, 0, "°", "Makes it a spot this wide"),
        number_key("softness", 0, 1, 0.5, "", "The share of a spot's cone over which it fades"),
        flag_key("shadow", true, "A spot casts shadows"),
        number_key("flicker", 0, 1, 0, "", "This fraction of the light wavers like a flame"),
        blink_key(),
    };
}

void check_light(const World& /*world*/, const Properties& parameters) {
    (void)blink_pattern(get_text(parameters, "blink"), "");
}

void add_light(World& world, Entity entity) {
    const Identity& identity = world.identity_of(entity);
    const KeyValues values = identity.values();
    world.registry.emplace<LightSource>(
        entity,
        LightSource{values.flag("on"), parse_colour(values.text("colour")).value_or(Rgba8{}),
                    values.number("power"), values.number("range"), values.number("cone"),
                    values.number("softness"), values.number("flicker"), values.flag("shadow"),
                    blink_pattern(values.text("blink"), identity.name)});
}

void serialize_light(Archive archive, World& world, Entity entity) {
    LightSource& source = world.registry.get<LightSource>(entity);
    archive("on", source.on);
    archive("power", source.power, 0, most_watts);
    archive("red", source.colour.r);
    archive("green", source.colour.g);
    archive("blue", source.colour.b);
}

Placement aim_of_light(const World& world, Entity entity, Placement place) {
    // A model's front is its +Z.
    if (world.registry.all_of<Figure>(entity)) place.rotation *= Quat{0, 0, 1, 0};
    return place;
}

Light light_from(const World& world, const LightSource& source, const Placement& aim) {
    const LightKind kind = source.cone > 0 ? LightKind::Spot : LightKind::Point;
    const Vec3 strength = srgb_decode(to_vec3(source.colour) / 255.0f) *
                          (strength_of(kind, source.power) * world.settings.bake.exposure);
    const float half = glm::radians(source.cone) / 2;
    return {.kind = kind,
            .position = aim.position,
            .direction = aim.rotation * Vec3{0, 0, -1},
            .strength = strength,
            .range = std::min(natural_range(strength), source.range > 0 ? source.range : infinity),
            .inner_cosine = portable::cos(half * (1 - source.softness)),
            .outer_cosine = portable::cos(half),
            .flicker = source.flicker,
            .baked = false,
            .shadows = source.shadows && kind == LightKind::Spot};
}

}  // namespace murk
