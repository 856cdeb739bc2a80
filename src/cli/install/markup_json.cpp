#include "cli/install/markup_json.hpp"

#include <nlohmann/json.hpp>

#include "bake/markup/vocabulary.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {
namespace {

const char* word_for(KeyType type) {
    switch (type) {
        case KeyType::Flag: return "flag";
        case KeyType::Number: return "number";
        case KeyType::WholeNumber: return "whole_number";
        case KeyType::Pair: return "pair";
        case KeyType::Choice: return "choice";
        case KeyType::Text: break;
    }
    return "text";
}

const char* word_for(Refers refers) {
    switch (refers) {
        case Refers::Words: return "words";
        case Refers::Model: return "model";
        case Refers::Clip: return "clip";
        case Refers::Sound: return "sound";
        case Refers::Picture: return "picture";
        case Refers::Script: return "script";
        case Refers::Item: return "item";
        case Refers::Actor: return "actor";
        case Refers::Quest: return "quest";
        case Refers::Nothing: break;
    }
    return "";
}

nlohmann::ordered_json keys_json(const MarkupKeys& keys) {
    auto list = nlohmann::ordered_json::array();
    for (const MarkupKey& key : keys) {
        list.push_back({{"name", key.name},
                        {"type", word_for(key.type)},
                        {"low", key.low},
                        {"high", key.high},
                        {"choices", key.choices},
                        {"refers", word_for(key.refers)},
                        {"many", key.many}});
    }
    return list;
}

}  // namespace

std::string markup_json() {
    nlohmann::ordered_json markup{{"object", keys_json(object_keys())},
                                  {"material", keys_json(material_keys())},
                                  {"light", keys_json(light_keys())}};
    for (const EntityKind& kind : built_in_kinds()) {
        markup["kinds"].push_back(
            {{"name", kind.name}, {"moves", kind.moves}, {"keys", keys_json(kind.keys)}});
    }
    return markup.dump() + '\n';
}

}  // namespace murk
