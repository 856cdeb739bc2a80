#include "asset/enemy/rule_keys.hpp"
#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/enemy/enemy.hpp"
#include "game/enemy/rules.hpp"

namespace murk {
namespace {

std::vector<std::string> rule_names_like(std::string_view typed) {
    const std::string_view part = wildcard_in(typed);
    std::vector<std::string> names;
    for (const RuleKey& key : rule_keys()) {
        std::string& name = names.emplace_back(key.name);
        if (const std::size_t star = name.find('*'); star != std::string::npos)
            name.replace(star, 1, part.empty() ? "NAME" : part);
    }
    return names;
}

void check_rule_number(const RuleKey& rule, const std::string& key, const Value& value) {
    const bool whole = rule.holds == RuleKey::Holds::Whole;
    const std::optional<double> number = as_number(value);
    if (number && *number >= rule.low && *number <= rule.high &&
        (!whole || *number == std::floor(*number)))
        return;
    throw ContentError{{},
                       format_text("'{}' must be a {}number from {} to {}", key,
                                   whole ? "whole " : "", rule.low, rule.high)};
}

void check_marker(const World& world, const std::string& name) {
    if (world.find(name) != no_entity) return;
    std::vector<std::string> markers;
    for (const PlacedEntity& placed : world.level->entities) {
        if (placed.kind == "marker") markers.push_back(placed.name);
    }
    require_one_of("marker", name, markers);
}

}  // namespace

void check_enemy_rule(const World& world, const std::string& key, const Value& value,
                      const Model* model) {
    using Holds = RuleKey::Holds;
    const RuleKey* rule = find_rule_key(key);
    if (rule == nullptr) {
        throw ContentError{
            {},
            format_text("an enemy has no rule '{}'; {}", key, suggest(key, rule_names_like(key)))};
    }
    const Content& content = world.content;
    if (key.starts_with("drops."))
        require_one_of("item", wildcard_in(key), names_of(content.info().items));
    const std::string text = as_text(value);
    if (rule->holds == Holds::Number || rule->holds == Holds::Whole)
        check_rule_number(*rule, key, value);
    if (rule->holds == Holds::Flag && !as_bool(value))
        throw ContentError{{}, format_text("'{}' must be true or false", key)};
    if (rule->holds == Holds::Choice)
        require_one_of(split(key, '.').back(), text, {rule->choices.begin(), rule->choices.end()});
    if (text.empty()) return;
    if (rule->holds == Holds::Model) (void)content.get<Model>(text);
    if (rule->holds == Holds::Sound) (void)content.get<Sound>(text);
    if (rule->holds == Holds::Clip && model != nullptr && !find_clip(*model, text))
        throw ContentError{{}, no_such_clip(*model, text)};
    for (const std::string& name : get_texts({{key, value}}, key)) {
        if (rule->holds == Holds::Items)
            require_one_of("item", name, names_of(content.info().items));
        if (rule->holds == Holds::Markers) check_marker(world, name);
    }
}

void check_enemy(const World& world, const Properties& parameters) {
    const Sheets& actors = world.content.info().actors;
    const std::string actor = get_text(parameters, "actor");
    std::vector<std::string> names = names_of(actors);
    std::erase(names, player_sheet);
    if (!actor.empty()) require_one_of("actor", actor, names);
    const Ref<Model> model = world.content.find<Model>(
        get_text(parameters, "model", get_text(sheet_named(actors, actor), "model")));
    for (const auto& [key, value] : parameters) {
        if (find_rule_key(key) != nullptr || !wildcard_in(key).empty())
            check_enemy_rule(world, key, value, model.get());
    }
}

}  // namespace murk
