#include "bake/level/plate_light.hpp"

namespace murk {

void add_bounced_light(const SourcePlateLight& source, float exposure, Level& level) {
    level.bounce = source.bounce;
    for (Irradiance& light : level.bounce.probes) {
        for (Vec3& side : light) side = glm::clamp(side * exposure, -1e6f, 1e6f);
    }
    std::vector<Condition>& known = level.conditions;
    for (std::size_t term = 1; term < source.terms.size(); ++term) {
        const Condition wanted = read_condition(source.terms[term]);
        const auto found = std::ranges::find_if(known, [&](const Condition& each) {
            return each.implies(wanted) && wanted.implies(each);
        });
        level.bounce.conditions[term] = std::uint32_t(found - known.begin());
        if (found == known.end()) known.push_back(wanted);
    }
}

void mark_mirrors_in_plates(const SourcePlateLight& source, FlatLevel& flat) {
    if (!source.has_reflections) return;
    for (BakedMaterial& baked : flat.materials)
        baked.material.reflects_in_plates = baked.material.mirror;
    // What moves is in no plate, so all of its reflection must be drawn.
    const auto unmark = [&](const Surface& surface) {
        for (const Face& face : surface.faces)
            flat.materials[face.material].material.reflects_in_plates = false;
    };
    for (const auto& [entity, mover] : flat.movers) unmark(mover.surface);
    for (const FlatBillboard& billboard : flat.billboards) unmark(billboard.surface);
}

}  // namespace murk
