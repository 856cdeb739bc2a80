#include "bake/markup/vocabulary.hpp"

#include <map>

#include "asset/entity_kinds.hpp"
#include "bake/material/material_baker.hpp"
#include "bake/sheets/vocabulary.hpp"

namespace murk {
namespace {

std::map<std::string_view, MarkupKeys> keys_by_kind() {
    constexpr double far = 10'000, hour = 3600;
    return {
        {"trigger", {text_key("say", Refers::Words)}},
        {"exit",
         joined({text_key("level"), text_key("spawn"), flag_key("use"), number_key("reach", 0, 100),
                 text_key("sound", Refers::Sound), choice_key("transition", {"fade", "door"})},
                lock_markup())},
        {"door",
         joined({number_key("swing", -360, 360), number_key("slide", -far, far),
                 number_key("rise", -far, far), number_key("seconds", 0, hour), flag_key("open"),
                 number_key("close_after", 0, hour), text_key("sound", Refers::Sound)},
                lock_markup())},
        {"lift",
         {number_key("rise", -far, far), text_key("to"), number_key("speed", 0.001, 1000),
          number_key("wait", 0, hour), text_key("sound", Refers::Sound)}},
        {"cart",
         {text_key("track"), number_key("seat", -100, 100), text_key("sound", Refers::Sound)}},
        {"npc", joined({text_key("model", Refers::Model), text_key("clip", Refers::Clip),
                        text_key("say", Refers::Words), number_key("radius", 0, 100),
                        number_key("height", 0, 100)},
                       trader_markup())},
        {"prop",
         {text_key("model", Refers::Model), text_key("clip", Refers::Clip),
          text_key("say", Refers::Words), flag_key("solid"), number_key("radius", 0, 100),
          number_key("height", 0, 100)}},
        {"sound",
         {text_key("sound", Refers::Sound), number_key("range", 0, far),
          number_key("volume", 0, 100)}},
        {"emitter",
         {choice_key("effect", {emitter_effects.begin(), emitter_effects.end()}),
          number_key("rate", 0, 100), number_key("size", 0, 100)}},
        {"pickup", pickup_markup()},
        {"chest", {text_key("model", Refers::Model)}},
        {"enemy", enemy_markup()},
        {"save_point",
         {text_key("model", Refers::Model), text_key("clip", Refers::Clip),
          text_key("say", Refers::Words), text_key("place", Refers::Words)}},
    };
}

}  // namespace

const MarkupKeys& object_keys() {
    static const MarkupKeys keys =
        joined({flag_key("collide"), flag_key("visible"), flag_key("shadow"), flag_key("billboard"),
                flag_key("sky"), text_key("scatter"), number_key("scatter_scale", 0, 0.95),
                text_key("entity"), text_key("script", Refers::Script), text_key("zone")},
               material_keys());
    return keys;
}

const MarkupKeys& light_keys() {
    static const MarkupKeys keys{number_key("flicker", 0, 1), flag_key("dynamic")};
    return keys;
}

const std::vector<EntityKind>& built_in_kinds() {
    static const std::vector<EntityKind> kinds = [] {
        std::map<std::string_view, MarkupKeys> keys = keys_by_kind();
        std::vector<EntityKind> all;
        all.reserve(built_in_kind_names.size());
        for (const std::string_view name : built_in_kind_names)
            all.push_back({std::string{name}, std::move(keys[name]), is_mechanism(name)});
        return all;
    }();
    return kinds;
}

const EntityKind* built_in_kind(std::string_view name) {
    for (const EntityKind& kind : built_in_kinds()) {
        if (kind.name == name) return &kind;
    }
    return nullptr;
}

}  // namespace murk
