#include "probe/script_names.hpp"

#include <algorithm>

#include "asset/script/lua_tokens.hpp"
#include "game/kinds.hpp"

namespace murk::probing {
namespace {

/// Tests whether the string that follows `code` is only counted, taken or compared.
bool only_asks(std::string_view code) {
    return code.ends_with("murk.count(") || code.ends_with("murk.take(") || code.ends_with("==") ||
           code.ends_with("~=");
}

constexpr std::array<std::string_view, 5> engine_parameters{"key", "model", "script", "sound",
                                                            "clip"};

}  // namespace

ScriptNames::ScriptNames(const Content& content) {
    for (const std::string& name : content.names<Script>())
        read(name, content.get<Script>(name)->source);
    for (const std::string& level : content.names<Level>()) {
        for (const PlacedEntity& entity : content.get<Level>(level)->entities) {
            if (!runs_script(entity)) continue;
            for (const auto& [key, value] : entity.parameters) {
                const bool built_in =
                    (is_a(entity, pickup_kind) && key == "item") ||
                    (is_a(entity, exit_kind) && (key == "level" || key == "spawn"));
                if (built_in || std::ranges::count(engine_parameters, key) > 0) continue;
                for (std::string& name : get_texts(entity.parameters, key))
                    names_.insert(std::move(name));
            }
        }
    }
}

bool ScriptNames::runs_script(const PlacedEntity& entity) const {
    return entity.parameters.contains("script") || scripts_.contains(entity.kind);
}

bool ScriptNames::leads_away(const PlacedEntity& entity) const {
    return leading_away_.contains(get_text(entity.parameters, "script")) ||
           leading_away_.contains(entity.kind);
}

void ScriptNames::read(const std::string& script, std::string_view source) {
    scripts_.insert(script);
    std::string code;  // without spaces or comments, and with a quote for each string
    for (const LuaToken& token : lua_tokens(source)) {
        if (token.is_string && !only_asks(code)) names_.insert(token.text);
        code += token.is_string ? "\"" : token.text;
    }
    std::erase_if(code, [](char letter) { return letter == '(' || letter == ')'; });
    for (const char* call :
         {"murk.travel", "murk.ending", "player.position=", "player:hurt", "player:set_health"}) {
        if (code.find(call) != std::string::npos) leading_away_.insert(script);
    }
}

}  // namespace murk::probing
