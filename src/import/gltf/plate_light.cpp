// Reads what blender/murk/bounce.py and mirrors.py leave in a file's extras.
#include "core/serial.hpp"
#include "import/gltf/accessor.hpp"
#include "import/gltf/scene_parts.hpp"

namespace murk::gltf {

SourcePlateLight read_plate_light(Document& document) {
    const Json& extras = member(document.root(), "extras");
    SourcePlateLight light{.has_reflections = member(extras, "mirrors_in_plates") == true};
    const Json& source = member(extras, "bounced_light");
    if (!source.is_object()) return light;

    constexpr std::size_t most_terms = 64;
    document.subject = "the room's bounced light";
    BouncedLight& grid = light.bounce;
    grid.origin = document.numbers(member(source, "origin"), Vec3{0}, "origin");
    grid.spacing = document.numbers(member(source, "spacing"), Vec3{0}, "spacing");
    grid.counts =
        glm::clamp(document.numbers(member(source, "counts"), Vec3{0}, "size"), 0.0f, 1e6f);
    for (const Json& term : items_in(member(source, "terms"))) {
        if (light.terms.size() == most_terms) document.damaged("it has too many terms");
        std::vector<Vec3> sides =
            read_finite_table(document, index_in(member(term, "probes")), 3, "probes").as<Vec3>();
        const float step = document.number(member(term, "step"), 0, "step");
        for (Vec3& side : sides) side = (side - 32768.0f) * step;
        for (std::size_t i = 0; i + 9 <= sides.size(); i += 9)
            std::copy_n(&sides[i], 9, grid.probes.emplace_back().begin());
        light.terms.push_back(properties_of(term));
        grid.conditions.push_back(0);
    }
    try {
        validate(grid, 1);
    } catch (const BadData&) {
        document.damaged("its probes do not fill its grid");
    }
    document.subject.clear();
    return light;
}

}  // namespace murk::gltf
