#include "bake/level/conditions.hpp"

#include "bake/level/layout.hpp"
#include "bake/room/bake_room.hpp"
#include "core/format.hpp"
#include "game/base/entity_kind.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

constexpr std::size_t most_conditions = 1000;  // Each is tested in every tick.

bool has_flags(const Condition& condition) {
    return !condition.when.empty() || !condition.unless.empty();
}

}  // namespace

std::uint32_t ConditionList::number_of(const MarkedScene& marked, int node, std::uint32_t parent) {
    const Properties& markup = marked.markup(node);
    // On any other entity, `blink` is the maker's own parameter.
    const bool blinks =
        markup.contains("blink") && get_text(markup, "entity", light_kind_name) == light_kind_name;
    if (!blinks && !markup.contains("when") && !markup.contains("unless")) return parent;
    const Place place = marked.place(node);
    Condition condition = read_condition(markup, all_[parent]);
    try {
        if (blinks) condition.blink = blink_pattern(get_text(markup, "blink"), place.object);
    } catch (const ContentError& error) {
        problems_.error(place, error.problem().message);
    }
    for (const std::string& flag : condition.when) {
        if (!std::ranges::binary_search(condition.unless, flag)) continue;
        problems_.warn(place, format_text("it is never there, since '{}' is in both 'when' and "
                                          "'unless', its own or a parent's; remove one",
                                          flag));
    }
    if (markup.contains("zone"))
        problems_.warn(place, "a zone is always there; remove its 'when', 'unless' or 'blink'");
    if (!has_flags(condition) && condition.blink.empty()) return always;

    Properties lists;
    write_condition(condition, lists);
    const auto [known, is_new] =
        numbers_.try_emplace(format_text("{},,{},,{}", get_text(lists, "when"),
                                         get_text(lists, "unless"), condition.blink),
                             static_cast<std::uint32_t>(all_.size()));
    if (!is_new) return known->second;
    if (all_.size() > most_conditions) {
        throw ContentError{place, format_text("the level has over {} different settings of 'when', "
                                              "'unless' and 'blink'; let objects share them",
                                              most_conditions)};
    }
    all_.push_back(std::move(condition));
    return known->second;
}

void ConditionList::give_to(PlacedEntity& entity, std::uint32_t condition) const {
    write_condition(all_[condition], entity.parameters);
    if (!is_a(entity, light_kind)) return;
    entity.parameters.erase("blink");
    if (!all_[condition].blink.empty()) entity.parameters["blink"] = all_[condition].blink;
}

void check_conditions(const Layout& layout, const Level& level, Problems& problems) {
    for (const PlacedMesh& mesh : layout.meshes) {
        const ObjectFlags& flags = mesh.flags;
        if (flags.condition == always) continue;
        const Place place = mesh.scene->place_of(*mesh.node);
        if (flags.sky) {
            problems.warn(place,
                          "the sky is always there; remove 'when', 'unless' and 'blink' from it");
        } else if (flags.mover >= 0) {
            const Condition whole = read_condition(level.entities[flags.mover].parameters);
            if (whole.implies(level.conditions[flags.condition])) continue;
            problems.warn(place,
                          "a door, lift or cart comes and goes as a whole, and does not blink; put "
                          "'when' and 'unless' on the object that has 'entity'");
        }
    }
}

void check_plates_follow(const Layout& layout, const Level& level, Problems& problems) {
    if (!is_wholly_plated(level)) return;
    std::vector<std::string> shown;
    for (const Camera& camera : level.cameras)
        std::ranges::copy(camera.variants.names, std::back_inserter(shown));
    const auto check = [&](const Place& place, std::uint32_t number, const char* instead) {
        const Condition& condition = level.conditions[number];
        for (const std::vector<std::string>* flags : {&condition.when, &condition.unless}) {
            for (const std::string& flag : *flags) {
                if (std::ranges::count(shown, flag) > 0) continue;
                problems.warn(place, format_text("no plate changes with '{}', so this will not be "
                                                 "seen to come and go; add one that does, or {}",
                                                 flag, instead));
            }
        }
    };
    for (const Lamp& lamp : layout.lights) {
        if (!lamp.is_entity && !get_bool(lamp.markup, "dynamic", false))
            check(lamp.place, lamp.condition, "make it dynamic, to light only what moves");
    }
    for (const PlacedMesh& mesh : layout.meshes) {
        const ObjectFlags& flags = mesh.flags;
        if (flags.visible && !flags.sky && flags.mover < 0 && !flags.billboard)
            check(mesh.scene->place_of(*mesh.node), flags.condition, "make it a prop with a model");
    }
}

}  // namespace murk
