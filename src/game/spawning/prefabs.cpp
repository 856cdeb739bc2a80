#include "game/spawning/spawning.hpp"

#include "asset/sheets.hpp"
#include "core/choice.hpp"
#include "core/text.hpp"
#include "game/mechanism/body.hpp"
#include "game/things/free_body.hpp"
#include "game/things/parenting.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

constexpr std::string_view original_key = "copy_of";

using CopyNames = std::map<std::string, std::string, std::less<>>;

bool is_part_of(const Level& level, const PlacedEntity& part, const PlacedEntity& root) {
    const std::string prefix = root.name + "/";
    const PlacedEntity* above = &part;
    // The count ends a loop of parents in a damaged pack.
    for (int depth = 0; depth <= 16; ++depth) {
        if (above == &root || above->name.starts_with(prefix)) return true;
        if (above->parent < 0) break;
        above = &level.entities[above->parent];
    }
    return false;
}

/// A property that names a part of the prefab is made to name the copy of that part.
void redirect_names(Properties& parameters, const CopyNames& names, const EntityKind& kind) {
    for (auto& [key, value] : parameters) {
        const KeySpec* spec = find_exact_key(kind.keys, key);
        if (spec == nullptr) spec = find_exact_key(common_entity_keys(), key);
        if (!std::holds_alternative<std::string>(value) ||
            (spec != nullptr && spec->refers != Refers::Marker && key != "watch"))
            continue;
        std::string list;
        for (const std::string& name :
             spec != nullptr ? get_texts(parameters, key) : std::vector{as_text(value)}) {
            const auto copy = names.find(name);
            list += (list.empty() ? "" : ",") + (copy != names.end() ? copy->second : name);
        }
        value = list;
    }
}

PlacedEntity copy_of(const PlacedEntity& part, Vec3 origin, const Placement& to) {
    PlacedEntity copy{part.kind,
                      {},
                      {to.to_world(part.placement.position - origin),
                       glm::normalize(to.rotation * part.placement.rotation)},
                      part.scale,
                      part.volume,
                      part.parameters};
    if (const auto travel = copy.parameters.find("travel"); travel != copy.parameters.end()) {
        if (const auto old = as_numbers(travel->second); old && old->size() == 3) {
            const Vec3 turned = to.rotation * Vec3{(*old)[0], (*old)[1], (*old)[2]};
            travel->second = std::vector<double>{turned.x, turned.y, turned.z};
        }
    }
    return copy;
}

}  // namespace

Entity respawn(World& world, PlacedEntity placed, std::optional<std::uint32_t> slot) {
    const std::string name = get_text(placed.parameters, original_key);
    const PlacedEntity* original =
        name.empty() ? nullptr : find_by_name(world.level->entities, name);
    if (original == nullptr || original->kind != placed.kind || !original->track.points.empty()) {
        if (find_kind(world.kinds, placed.kind).moves)
            refuse("a {} can only be placed in a level", placed.kind);
        return spawn_placed(world, placed, slot);
    }
    placed.mesh = original->mesh;
    placed.solid = original->solid;
    const Entity entity = spawn_placed(world, placed, slot);
    if (auto* own = world.registry.try_get<KinematicBody>(entity)) {
        own->source = original;
        add_travelling_light(world, entity);
    }
    return entity;
}

std::vector<Entity> spawn_prefab(World& world, const std::string& prefab, Vec3 position, float turn,
                                 const std::string& name) {
    const Level& level = *world.level;
    const PlacedEntity* root = find_by_name(level.entities, prefab);
    if (root == nullptr) {
        for (const PlacedEntity& placed : level.entities) {
            if (placed.name.starts_with(prefab + "/"))
                refuse("'{}' is not itself an entity; give the instance entity = \"marker\"",
                       prefab);
        }
        refuse("no entity called '{}' was placed in this level; {}", prefab,
               suggest(prefab, names_among(level.entities)));
    }
    std::vector<const PlacedEntity*> parts{root};
    for (const PlacedEntity& placed : level.entities) {
        if (&placed != root && is_part_of(level, placed, *root)) parts.push_back(&placed);
    }
    if (room_for_entities(world) < parts.size())
        refuse("a level can hold {} entities; remove some first", most_entities);

    const std::string own = claim_name(world, prefab, name);
    CopyNames names;
    std::set<std::string> taken;
    for (const PlacedEntity* part : parts) {
        if (part->is_spawn() || !part->track.points.empty())
            refuse("'{}' is a {}, which cannot be copied", part->name, part->kind);
        const bool is_prefixed = part->name.starts_with(prefab + "/");
        const std::string& copy = names[part->name] =
            part == root ? own : own + "/" + part->name.substr(is_prefixed ? prefab.size() + 1 : 0);
        if (world.find(copy) != no_entity || !taken.insert(copy).second)
            refuse("this level already has an entity called '{}'", copy);
    }

    std::vector<Entity> made;
    for (const PlacedEntity* part : parts) {
        PlacedEntity copy =
            copy_of(*part, root->placement.position, {position, look_rotation(turn)});
        copy.name = names.at(part->name);
        redirect_names(copy.parameters, names, find_kind(world.kinds, part->kind));
        copy.parameters[std::string{original_key}] = part->name;
        made.push_back(respawn(world, std::move(copy), {}));
    }
    for (std::size_t i = 1; i < parts.size(); ++i) {
        if (parts[i]->parent < 0) continue;
        const auto named = names.find(level.entities[parts[i]->parent].name);
        if (named == names.end()) continue;
        const Entity parent = world.find(named->second);
        link_as_placed(world, made[i], parent, world.registry.get<SpawnRecord>(parent).placement);
    }
    move_children(world, made.front());
    disturb(world, made.front());
    return made;
}

}  // namespace murk
