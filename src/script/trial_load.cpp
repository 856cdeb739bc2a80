#include "script/scripts.hpp"

#include <set>

#include "asset/script/lua_tokens.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/kinds.hpp"
#include "script/api/api.hpp"
#include "script/host/host.hpp"

namespace murk {
namespace {

/// The names by which a game's levels and scripts ask for scripts.
struct ScriptUses {
    std::set<std::string> for_hooks{std::string{game_script}};
    std::set<std::string> required;

    void add(const Level& level) {
        for (const PlacedEntity& entity : level.entities)
            for_hooks.insert({entity.kind, get_text(entity.parameters, "script")});
    }

    /// Finds `murk.spawn("NAME"`, `script = "NAME"` and `require "NAME"`.
    void add(const Script& script) {
        const std::vector<LuaToken> tokens = lua_tokens(script.source);
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            const bool is_joined = i + 1 < tokens.size() && tokens[i + 1].text == "..";
            if (!tokens[i].is_string || is_joined) continue;
            const auto follows = [&](std::initializer_list<std::string_view> words) {
                return words.size() <= i &&
                       std::ranges::equal(words,
                                          std::span{tokens}.subspan(i - words.size(), words.size()),
                                          {}, {}, &LuaToken::text);
            };
            if (follows({"murk", ".", "spawn", "("}) || follows({"{", "script", "="}) ||
                follows({",", "script", "="})) {
                for_hooks.insert(tokens[i].text);
            }
            if (follows({"require"}) || follows({"require", "("})) required.insert(tokens[i].text);
        }
    }
};

/// A `Game.lua` would be read like any other script, but its hooks would never run.
void check_game_script_name(const Content& content, const ScriptUses& uses,
                            std::vector<Problem>& problems) {
    if (content.find<Script>(game_script)) return;
    for (const std::string& name : content.names<Script>()) {
        if (lower_case(name) != game_script) continue;
        if (uses.for_hooks.contains(name) || uses.required.contains(name)) continue;
        problems.push_back(
            {Severity::Error,
             {content.get<Script>(name)->file},
             format_text("its hooks would never run; rename it to {}.lua, in lower case",
                         game_script)});
    }
}

/// With a `Door.lua`, each door of a level becomes an entity of that script, and is no door.
void warn_of_hidden_kinds(const Content& content, const ScriptUses& uses,
                          std::vector<Problem>& problems) {
    for (const std::string& name : content.names<Script>()) {
        const std::string kind = lower_case(name);
        if (kind == name || !uses.for_hooks.contains(name) || built_in_kind(kind) == nullptr)
            continue;
        problems.push_back({Severity::Warning,
                            {content.get<Script>(name)->file},
                            format_text("this takes the place of the built-in kind '{0}'; to add "
                                        "hooks to that kind, rename it to {0}.lua",
                                        kind)});
    }
}

}  // namespace

std::vector<Problem> trial_load_scripts(const Content& content, ScriptClocks clocks) {
    const std::vector<std::string> scripts = content.names<Script>();
    if (scripts.empty()) return {};
    ScriptUses uses;
    for (const std::string& name : content.names<Level>()) uses.add(*content.get<Level>(name));
    for (const std::string& name : scripts) uses.add(*content.get<Script>(name));
    // Whatever is dropped becomes a pickup.
    if (!content.info().items.empty()) uses.for_hooks.emplace(pickup_kind_name);

    Game game{content, {}};
    Interface interface { game, {}, false };
    ScriptHost host{game, interface, Scripts::Mode::Play, clocks, open_api};
    for (const std::string& name : uses.for_hooks) host.modules.kind(name);
    std::vector<Problem> problems = game.problems;
    check_game_script_name(content, uses, problems);
    warn_of_hidden_kinds(content, uses, problems);
    return problems;
}

}  // namespace murk
