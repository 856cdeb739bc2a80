#include "bake/markup/entities.hpp"

#include <algorithm>
#include <set>

#include "bake/markup/vocabulary.hpp"
#include "core/choice.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

/// Keeps the object's forward and, as nearly as can be, its up. Mirroring falls to the X axis.
Placement placement_of(const Mat4& world) {
    const Vec3 x{world[0]}, y{world[1]}, z{world[2]};
    const Vec3 back = normalize_or(z, normalize_or(glm::cross(x, y), {0, 0, 1}));
    const Vec3 aside = std::abs(back.y) < 0.9f ? glm::normalize(glm::cross(up, back))
                                               : glm::normalize(glm::cross({0, 0, -1}, back));
    const Vec3 right = normalize_or(glm::cross(y, back), aside);
    return {Vec3{world[3]},
            glm::normalize(glm::quat_cast(Mat3{right, glm::cross(back, right), back}))};
}

Vec3 scale_of(const Mat4& world) {
    const Mat3 axes{world};
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

/// Returns the object's bounds, relative to its placement.
Aabb volume_of(const MarkedScene& marked, int node) {
    const Mat4& world = marked.scene().nodes[node].world;
    const Mat3 to_entity =
        glm::mat3_cast(glm::conjugate(placement_of(world).rotation)) * Mat3{world};
    Aabb volume;
    for (const SourcePrimitive& primitive : marked.primitives(node)) {
        for (const Vec3& position : primitive.positions) volume.add(to_entity * position);
    }
    return volume.empty() ? Aabb{-scale_of(world), scale_of(world)} : volume;
}

int named_object(const MarkedScene& marked, int node, std::string_view key, std::string_view hint) {
    const std::string name = get_text(marked.markup(node), key);
    const int found = marked.find(name);
    if (found >= 0) return found;
    throw ContentError{marked.place(node),
                       format_text("'{}' names '{}', but there is no such object{}; {}", key, name,
                                   hint, suggest_name(name, marked.names()))};
}

void add_travel(const MarkedScene& marked, int node, PlacedEntity& lift) {
    const bool scripted = lift.parameters.contains("script");
    Vec3 travel{0, KeyValues{lift_kind.keys, lift.parameters}.number("rise", scripted, 0), 0};
    if (lift.parameters.contains("to")) {
        const int target = named_object(marked, node, "to", "");
        travel = Vec3{marked.scene().nodes[target].world[3]} - lift.placement.position;
    }
    if (travel == Vec3{0} && !scripted) {
        throw ContentError{marked.place(node),
                           "this lift goes nowhere; give it 'rise' in metres, "
                           "or 'to', the name of an object at its other end"};
    }
    lift.parameters["travel"] = std::vector<double>{travel.x, travel.y, travel.z};
}

void add_track(const MarkedScene& marked, int node, PlacedEntity& cart) {
    if (!cart.parameters.contains("track")) {
        throw ContentError{
            marked.place(node),
            "this cart has no 'track'; set it to the name of the mesh it runs along"};
    }
    const int track = named_object(
        marked, node, "track", " (a mesh of bare edges must be exported with Loose Edges ticked)");
    cart.track = read_track(marked, track, cart.placement);
}

/// The mirrored leaf of a double door opens as the mirror image of the other.
void mirror_door(Properties& parameters) {
    if (parameters.contains("slide")) {
        parameters["slide"] = -double{get_number(parameters, "slide", 0)};
    }
    if (parameters.contains("swing") ||
        !(parameters.contains("slide") || parameters.contains("rise"))) {
        parameters["swing"] = -double{KeyValues{door_kind.keys, parameters}.number("swing")};
    }
}

}  // namespace

PlacedEntity read_entity(const MarkedScene& marked, int node, Problems& problems) {
    const SourceNode& object = marked.scene().nodes[node];
    PlacedEntity entity{get_text(marked.markup(node), "entity"), object.name,
                        placement_of(object.world), scale_of(object.world),
                        volume_of(marked, node)};
    entity.line = object.line;
    entity.parameters = marked.markup(node);
    entity.parameters.erase("entity");
    problems.attempt([&] {
        if (is_a(entity, lift_kind)) add_travel(marked, node, entity);
        if (is_a(entity, cart_kind)) add_track(marked, node, entity);
    });
    // Even a level with errors must be valid, and a valid cart has a track.
    if (is_a(entity, cart_kind) && entity.track.points.empty())
        entity.track.points = {entity.placement.position, entity.placement.to_world({0, 0, -1})};
    if (is_a(entity, door_kind) && glm::determinant(Mat3{object.world}) < 0)
        mirror_door(entity.parameters);
    return entity;
}

MarkedZone read_zone(const MarkedScene& marked, int node) {
    return {get_text(marked.markup(node), "zone"), marked.place(node),
            placement_of(marked.scene().nodes[node].world), volume_of(marked, node)};
}

void order_entities(std::vector<PlacedEntity>& entities) {
    std::set<std::string> taken;
    for (const PlacedEntity& entity : entities) taken.insert(entity.name);
    std::map<std::string, int> copies;
    for (PlacedEntity& entity : entities) {
        const auto [original, is_first] = copies.try_emplace(entity.name, 0);
        if (is_first) continue;
        do {
            entity.name = format_text("{}.{:03}", original->first, ++original->second);
        } while (!taken.insert(entity.name).second);
    }
    const std::vector<std::string> names = names_among(entities);
    std::ranges::sort(entities, {}, &PlacedEntity::name);
    for (PlacedEntity& entity : entities) {
        if (entity.parent < 0) continue;
        const auto parent =
            std::ranges::lower_bound(entities, names[entity.parent], {}, &PlacedEntity::name);
        entity.parent = static_cast<int>(parent - entities.begin());
    }
}

}  // namespace murk
