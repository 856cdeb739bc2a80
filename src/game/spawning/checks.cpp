#include "game/spawning/checks.hpp"

#include "core/choice.hpp"
#include "game/particles/own_effects.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk {

namespace {

void check_reference(const World& world, Refers refers, const std::string& name,
                     const Model* model) {
    const Content& content = world.content;
    if (name.empty()) return;
    if (refers == Refers::Model) (void)content.get<Model>(name);
    if (refers == Refers::Sound) (void)content.get<Sound>(name);
    if (refers == Refers::Script) (void)content.get<Script>(name);
    if (refers == Refers::Effect) (void)styles_of(world, name);
    if (refers == Refers::Item) (void)world.progress.inventory.catalogue->get(name);
    if (refers == Refers::Clip && model != nullptr && !find_clip(*model, name))
        throw ContentError{{}, no_such_clip(*model, name)};
    if (refers == Refers::Marker && world.find(name) == no_entity)
        require_one_of("marker", name, names_of_kind(world.level->entities, marker_kind_name));
    if (refers != Refers::Actor) return;
    std::vector<std::string> actors = names_of(content.info().actors);
    std::erase(actors, player_sheet);
    require_one_of("actor", name, actors);
}

}  // namespace

void check_value(const World& world, const KeySpec& key, const std::string& name,
                 const Value& value, const Model* model) {
    const std::vector<std::string_view> parts = split(name, '.');
    if (key.wildcard != Refers::Nothing)
        check_reference(world, key.wildcard, std::string{parts[1]}, model);
    if (key.type == KeyType::Choice) require_one_of(parts.back(), as_text(value), key.choices);
    if (!typed_value(key, value)) refuse("'{}' must be {}", name, expected_value(key, value));
    for (const std::string& text :
         key.many ? get_texts({{name, value}}, name) : std::vector{as_text(value)})
        check_reference(world, key.refers, text, model);
}

void check_parameters(const World& world, const EntityKind& kind, const Properties& parameters) {
    const Ref<Model> model = world.content.find<Model>(get_text(parameters, "model"));
    for (const auto& [name, value] : parameters) {
        const KeySpec* key = find_exact_key(kind.keys, name);
        if (key == nullptr) key = find_exact_key(common_entity_keys(), name);
        if (key != nullptr) check_value(world, *key, name, value, model.get());
    }
    if (kind.check != nullptr) kind.check(world, parameters);
}

void check_destination(const Content& content, std::string_view level, std::string_view spawn) {
    const Ref<Level> found = content.get<Level>(level);
    if (!spawn.empty())
        require_one_of("spawn", spawn, names_of_kind(found->entities, spawn_kind_name));
}

}  // namespace murk
