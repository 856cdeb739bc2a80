#include "script/api/api.hpp"

#include "asset/code.hpp"
#include "script/host/arguments.hpp"
#include "ui/story/screens.hpp"

namespace murk {
namespace {

const Sheets& quests_of(lua_State* lua) {
    return host_of(lua).game.content().info().quests;
}

std::string quest_argument(lua_State* lua) {
    std::string name = Argument{lua, 1, "quest"}.text();
    if (quests_of(lua).empty()) refuse("there is no quest '{}'; describe it in quests.toml", name);
    if (!quests_of(lua).contains(name)) require_one_of("quest", name, names_of(quests_of(lua)));
    return name;
}

void announce_quest(lua_State* lua, std::string_view news, const std::string& quest) {
    ScriptHost& host = host_of(lua);
    host.quest_news[quest] = host.world().words(news, {quest_title(quests_of(lua), quest)});
}

int murk_quest(lua_State* lua) {
    const Quest* quest = find_quest(host_of(lua).game.progress().story, quest_argument(lua));
    if (quest != nullptr) {
        push_value(lua, quest->stage);
    } else {
        lua_pushnil(lua);
    }
    push_value(lua, quest != nullptr && quest->finished);
    return 2;
}

int murk_advance_quest(lua_State* lua) {
    Story& story = host_of(lua).game.progress().story;
    const std::string quest = quest_argument(lua), stage = Argument{lua, 2, "stage"}.text();
    // The check is skipped for the current stage, since a script may set that in every tick.
    if (const Quest* begun = find_quest(story, quest);
        begun == nullptr || stage.empty() || begun->stage != stage)
        require_one_of("stage", stage, inner_names(sheet_named(quests_of(lua), quest), "stages"));
    const bool is_new = find_quest(story, quest) == nullptr;
    const bool changed = advance_quest(story, quest, stage);
    // News that a quest has begun is not replaced before it has been seen.
    if (changed && !host_of(lua).quest_news.contains(quest))
        announce_quest(lua, is_new ? "New quest: {1}"_words : "Journal updated: {1}"_words, quest);
    return give(lua, changed);
}

int murk_finish_quest(lua_State* lua) {
    const std::string quest = quest_argument(lua);
    const bool changed = finish_quest(host_of(lua).game.progress().story, quest);
    if (changed) announce_quest(lua, "Quest finished: {1}"_words, quest);
    return give(lua, changed);
}

int murk_ask_code(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const std::string typed = Argument{lua, 1, "code"}.text();
    std::optional<std::string> code = dial_code(typed);
    if (!code) refuse("'code' must be {}, not '{}'", code_rule, typed);
    std::string question = Argument{lua, 2, "text"}.text_or("");
    host.tasks.require_waiting(lua);

    const auto solved = std::make_shared<bool>(false);
    if (host.mode == ScriptMode::Play) {
        host.interface.open(dial_screen(std::move(*code), std::move(question), [solved, &host] {
            *solved = true;
            host.interface.play("unlock");
        }));
    }
    // The game waits for the screen, so the next tick comes after it has closed.
    return host.tasks.wait(lua,
                           [solved](lua_State* thread) -> Waited { return give(thread, *solved); });
}

int murk_translate(lua_State* lua) {
    constexpr int most_parts = 9;
    const std::string text = Argument{lua, 1, "text"}.text();
    if (lua_gettop(lua) > most_parts + 1) refuse("a text can have {} parts", most_parts);
    std::vector<std::string> parts;
    std::size_t longest = 1;
    for (int i = 2; i <= lua_gettop(lua); ++i)
        longest = std::max(longest, parts.emplace_back(Argument{lua, i, "a part"}.text()).size());
    Sandbox::of(lua).charge(lua,
                            std::ranges::count(text, '{') * static_cast<std::int64_t>(longest));
    return give(lua, host_of(lua).world().words(text, parts));
}

int murk_ending(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const std::string words = Argument{lua, 1, "words"}.text_or("");
    const Argument music = Options{lua, 2, {"music"}}["music"];
    const std::string tune = music.text_or("ending");
    if (music.given() && !tune.empty()) (void)host.game.content().get<Sound>(tune);
    if (host.mode == ScriptMode::Title || std::exchange(host.game.ended, true)) return 0;

    SoundSettings& sound = host.world().settings.sound;
    if (music.given() || host.game.content().find<Sound>(tune)) sound.music = tune;
    sound.ambience.clear();
    host.world().registry.clear<SoundSource>();
    host.interface.open(ending_screen(host.interface, words));
    return 0;
}

}  // namespace

const ApiPart quest_api{.functions = {{"quest", murk_quest},
                                      {"advance_quest", murk_advance_quest},
                                      {"finish_quest", murk_finish_quest},
                                      {"ask_code", murk_ask_code},
                                      {"translate", murk_translate},
                                      {"ending", murk_ending}}};

}  // namespace murk
