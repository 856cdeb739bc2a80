#include "cli/install/markup_json.hpp"

#include <nlohmann/json.hpp>

#include "bake/markup/vocabulary.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {
namespace {

// These are in the order of KeyType and of Refers.
constexpr std::array key_type_names{"flag", "number", "whole_number", "pair",
                                    "text", "choice", "colour"};
constexpr std::array refers_names{"",       "words",  "model",  "clip",  "sound",   "picture",
                                  "font",   "script", "item",   "actor", "level",   "spawn",
                                  "marker", "camera", "object", "mesh",  "pattern", "effect"};
static_assert(key_type_names.size() == std::size_t(KeyType::Colour) + 1 &&
              refers_names.size() == std::size_t(Refers::Effect) + 1);

nlohmann::ordered_json keys_json(const Schema& keys) {
    auto list = nlohmann::ordered_json::array();
    for (const KeySpec& key : keys) {
        list.push_back({{"name", key.name},
                        {"type", key_type_names.at(std::size_t(key.type))},
                        {"low", key.low},
                        {"high", key.high},
                        {"choices", key.choices},
                        {"refers", refers_names.at(std::size_t(key.refers))},
                        {"many", key.many},
                        {"unit", key.unit},
                        {"help", key.help}});
        if (key.default_value)
            std::visit([&](const auto& value) { list.back()["default"] = value; },
                       *key.default_value);
    }
    return list;
}

}  // namespace

std::string markup_json() {
    nlohmann::ordered_json markup{{"object", keys_json(object_keys())},
                                  {"material", keys_json(material_keys())},
                                  {"light", keys_json(light_keys())},
                                  {"camera", keys_json(camera_keys())}};
    for (const EntityKind& kind : built_in_kinds()) {
        markup["kinds"].push_back({{"name", kind.name},
                                   {"help", kind.help},
                                   {"moves", kind.moves},
                                   {"keys", keys_json(kind.keys)}});
    }
    return markup.dump() + '\n';
}

}  // namespace murk
