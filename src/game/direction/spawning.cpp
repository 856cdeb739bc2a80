#include "game/direction/spawning.hpp"

#include "asset/entity_kinds.hpp"
#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/enemy/enemy.hpp"
#include "game/figure/figure.hpp"
#include "game/inventory/catalogue.hpp"
#include "game/progress.hpp"
#include "game/world/kinds.hpp"
#include "game/world/slots.hpp"

namespace murk {
namespace {

void check_size(const Properties& parameters, std::string_view key, double most) {
    const auto found = parameters.find(key);
    if (found == parameters.end()) return;
    const std::optional<double> number = as_number(found->second);
    if (!number || *number < 0 || *number > most)
        throw ContentError{{}, format_text("'{}' must be a number from 0 to {}", key, most)};
}

void check_parameters(const World& world, const std::string& kind, const Properties& parameters) {
    const Content& content = world.content;
    const auto named = [&](std::string_view key) { return get_text(parameters, key); };
    if (!named("script").empty()) (void)content.get<Script>(named("script"));
    if (!named("sound").empty()) (void)content.get<Sound>(named("sound"));
    if (!named("model").empty()) {
        const Ref<Model> model = content.get<Model>(named("model"));
        if (!named("clip").empty() && !find_clip(*model, named("clip")))
            throw ContentError{{}, no_such_clip(*model, named("clip"))};
    }
    if (kind == "enemy") check_enemy(world, parameters);
    if (kind == "pickup" && !named("item").empty())
        (void)world.progress.inventory.catalogue->get(named("item"));
    if (kind == "exit")
        check_destination(content, get_text(parameters, "level", world.level->name),
                          named("spawn"));
    if (kind == "emitter" && parameters.contains("effect"))
        require_one_of("effect", named("effect"), {emitter_effects.begin(), emitter_effects.end()});
    if (kind == "npc" || kind == "prop" || kind == "emitter" || kind == "sound" || kind == "exit") {
        for (const char* key : {"radius", "height", "rate", "size", "volume", "reach"})
            check_size(parameters, key, 100);
        check_size(parameters, "range", 10'000);
    }
}

}  // namespace

std::vector<std::string> known_kinds(const Content& content) {
    std::vector<std::string> kinds = content.names<Script>();
    kinds.insert(kinds.end(), built_in_kind_names.begin(), built_in_kind_names.end());
    return kinds;
}

Entity spawn_entity(World& world, const std::string& kind, Vec3 position, Properties parameters) {
    if (is_mechanism(kind) || kind == "spawn")
        throw ContentError{{}, format_text("a {} can only be placed in a level", kind)};
    require_one_of("entity kind", kind, known_kinds(world.content));
    check_parameters(world, kind, parameters);
    if (room_for_entities(world) == 0) {
        throw ContentError{
            {}, format_text("a level can hold {} entities; remove some first", most_entities)};
    }
    const std::string name = get_text(parameters, "name");
    if (!name.empty() && world.find(name) != no_entity)
        throw ContentError{{}, format_text("this level already has an entity called '{}'", name)};

    PlacedEntity placed{.kind = kind, .name = name, .placement = {position}};
    const Ref<Model> model = world.content.find<Model>(get_text(parameters, "model"));
    const float reach = kind == "emitter" ? 0.1f : 0.5f;
    placed.volume = model ? model->bounds : Aabb{Vec3{-reach}, Vec3{reach}};
    placed.parameters = std::move(parameters);
    return spawn_placed(world, placed);
}

void check_destination(const Content& content, std::string_view level, std::string_view spawn) {
    std::vector<std::string> spawns;
    for (const PlacedEntity& entity : content.get<Level>(level)->entities) {
        if (entity.kind == "spawn") spawns.push_back(entity.name);
    }
    if (!spawn.empty()) require_one_of("spawn", spawn, spawns);
}

}  // namespace murk
