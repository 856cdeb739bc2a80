// Dialogue, waiting and cutscenes.
#include "game/spawning/checks.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

struct Speech {
    std::string text;
    std::string speaker;
    std::vector<std::string> choices;
    std::vector<int> numbers;  // of each choice, in the script's list
    std::string voice;         // a sound
    int cancel = 0;            // the number of the choice that the cancel key makes
};

/// A speaker that comes straight from string.gsub is followed by its count.
bool has_speech_options(lua_State* lua, int index) {
    return lua_type(lua, index) != LUA_TNUMBER;
}

std::string voice_in(lua_State* lua, const Options& options) {
    std::string name = options["voice"].text_or("");
    if (name.empty()) return name;
    const Game& game = host_of(lua).game;
    (void)game.content().get<Sound>(name);
    const std::string dubbed = name + "_" + game.settings().language;
    return game.content().find<Sound>(dubbed) ? dubbed : name;
}

std::uint32_t start_voice(ScriptHost& host, const std::string& name) {
    if (name.empty()) return 0;
    host.interface.dialogue().mute();
    return host.sounds.start({name, {host.game.content().find<Sound>(name)}}, host.world(),
                             host.world());
}

/// Speakers take turns, and each gets its own answer before the next opens the box.
int speak(lua_State* lua, Speech speech) {
    ScriptHost& host = host_of(lua);
    host.tasks.require_waiting(lua);
    std::size_t bytes = speech.text.size() + speech.speaker.size();
    for (const std::string& choice : speech.choices) bytes += choice.size();
    Wait wait = [&host, &task = host.tasks.current(), speech = std::move(speech),
                 voice = std::uint32_t{0}](lua_State* thread) mutable -> Waited {
        Dialogue& dialogue = host.interface.dialogue();
        if (dialogue.is_open() || host.mode == ScriptMode::Title) return still_waiting;
        if (std::exchange(task.talking, false)) {
            host.sounds.stop(voice);
            if (speech.choices.empty()) return 0;
            if (const auto answer = dialogue.answer()) {
                return give(thread, speech.numbers[*answer]);
            }
            // Something else took the box over, so the question is asked again.
        }
        if (host.tasks.any([](const Task& other) { return other.talking; })) return still_waiting;
        dialogue.open(speech.text, speech.speaker, speech.choices);
        if (const auto found = std::ranges::find(speech.numbers, speech.cancel);
            found != speech.numbers.end())
            dialogue.cancel_with(found - speech.numbers.begin());
        voice = start_voice(host, speech.voice);
        task.talking = true;
        return still_waiting;
    };
    wait(lua);
    return host.tasks.wait(lua, std::move(wait), bytes);
}

int murk_say(lua_State* lua) {
    Speech speech{Argument{lua, 1, "text"}.text(), Argument{lua, 2, "speaker"}.text_or("")};
    if (has_speech_options(lua, 3)) speech.voice = voice_in(lua, {lua, 3, {"voice"}});
    return speak(lua, std::move(speech));
}

int murk_choose(lua_State* lua) {
    constexpr std::size_t most_choices = 8;
    Speech speech{Argument{lua, 1, "question"}.text(), Argument{lua, 3, "speaker"}.text_or("")};
    Argument{lua, 2, "choices"}.require(LUA_TTABLE);
    // A condition that fails leaves false or nil in the list, so its length cannot be trusted.
    constexpr int longest_list = 64;
    if (has_speech_options(lua, 4)) {
        const Options options{lua, 4, {"voice", "cancel"}};
        speech.voice = voice_in(lua, options);
        speech.cancel = options["cancel"].whole_or(0, 1, longest_list);
    }
    for (int i = 1; i <= longest_list; ++i, lua_pop(lua, 1)) {
        lua_rawgeti(lua, 2, i);
        if (lua_toboolean(lua, -1) == 0) continue;
        speech.choices.push_back(Argument{lua, -1, "a choice"}.text());
        speech.numbers.push_back(i);
    }
    if (const std::size_t count = speech.choices.size(); count < 1 || count > most_choices)
        refuse("'choices' must list from 1 to {} strings, not {}", most_choices, count);
    return speak(lua, std::move(speech));
}

int murk_caption(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    std::string text = Argument{lua, 1, "text"}.text();
    if (host.mode == ScriptMode::Play) host.interface.caption(std::move(text));
    return 0;
}

int wait_for(lua_State* lua, double seconds) {
    ScriptHost& host = host_of(lua);
    host.skipper.note_wait(host, lua, ticks_in(seconds));
    return host.tasks.wait_ticks(lua, ticks_in(seconds));
}

int murk_wait(lua_State* lua) {
    const Argument seconds{lua, 1, "seconds"};
    return wait_for(lua, seconds.given() ? seconds.number(0, longest_seconds) : 0);
}

/// Is true if the task's cutscene is over, or the player has gone to another level.
bool has_lost_camera_control(ScriptHost& host) {
    const Task& task = host.tasks.current();
    return task.outlived_its_scene() || host.is_away(task);
}

int murk_fade(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const auto darkness = static_cast<float>(Argument{lua, 1, "darkness"}.number(0, 1));
    const float seconds = Argument{lua, 2, "seconds"}.number_or(0, 0, longest_seconds);
    if (seconds > 0) host.tasks.require_waiting(lua);
    if (!has_lost_camera_control(host))
        host.camera_control.fade(host.tasks.current().source, darkness, seconds);
    return seconds > 0 ? wait_for(lua, seconds) : 0;
}

int move_camera(lua_State* lua, const CameraShot& goal, float seconds, bool ease) {
    ScriptHost& host = host_of(lua);
    host.camera_control.move = {current_shot(host.world()), goal, ease, ticks_in(seconds)};
    Wait wait = [&host, turn = host.camera_control.camera_turn()](lua_State*) -> Waited {
        if (host.camera_control.camera_turn() != turn) return 0;
        CameraMove& move = host.camera_control.move;
        const float fraction = static_cast<float>(++move.done) / static_cast<float>(move.ticks);
        glide_to_shot(host.world(),
                      mix(move.from, move.goal, move.ease ? eased(fraction) : fraction));
        return move.done == move.ticks ? Waited{0} : still_waiting;
    };
    return host.tasks.wait(lua, std::move(wait));
}

/// Plays a camera's keys, or with null the timeline's markers, and waits until they end.
int play_keys(lua_State* lua, const Camera* camera) {
    ScriptHost& host = host_of(lua);
    const Vec2 span = playing_span(host.world(), camera);
    host.tasks.require_waiting(lua);
    host.camera_control.take_camera(host.tasks.current().source);
    play_camera(host.world(), camera, span.x, true);
    Wait wait = [&host, camera, span, turn = host.camera_control.camera_turn(),
                 done = std::int64_t{0}](lua_State*) mutable -> Waited {
        if (host.camera_control.camera_turn() != turn) return 0;
        const bool ends = ++done >= ticks_in(span.y - span.x);
        const auto seconds =
            static_cast<float>(span.x + static_cast<double>(done) / ticks_a_second);
        play_camera(host.world(), camera, ends ? span.y : seconds, false);
        return ends ? Waited{0} : still_waiting;
    };
    return host.tasks.wait(lua, std::move(wait));
}

int murk_camera(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    // A cut may load a part of the level.
    host.sandbox.charge(lua, 10'000);
    const bool too_late = has_lost_camera_control(host);
    if (too_late && !lua_istable(lua, 1)) return 0;
    if (lua_isnoneornil(lua, 1)) {
        host.camera_control.release_camera();
        return 0;
    }
    if (lua_type(lua, 1) == LUA_TSTRING) {
        const Camera& camera = level_camera(host.world(), Argument{lua, 1, "name"}.text());
        if (!camera.keys.empty()) return play_keys(lua, &camera);
        cut_to_level_camera(host.world(), camera);
        host.camera_control.take_camera(host.tasks.current().source);
        return 0;
    }
    const Options options{lua, 1, {"eye", "target", "fov", "seconds", "ease", "timeline"}};
    if (options["timeline"].boolean_or(false)) return too_late ? 0 : play_keys(lua, nullptr);
    CameraShot goal = current_shot(host.world());
    if (const Argument eye = options["eye"]; eye.given()) goal.eye = eye.position();
    if (const Argument target = options["target"]; target.given()) goal.look_at(target.position());
    goal.fov = options["fov"].number_or(goal.fov, 1, 170);
    const float seconds = options["seconds"].number_or(0, 0, longest_seconds);
    const bool ease = options["ease"].boolean_or(true);

    if (seconds > 0) host.tasks.require_waiting(lua);
    if (too_late) return seconds > 0 ? wait_for(lua, seconds) : 0;
    host.camera_control.take_camera(host.tasks.current().source);
    if (seconds > 0) return move_camera(lua, goal, seconds, ease);
    cut_to_shot(host.world(), goal);
    return 0;
}

int finish_cutscene(lua_State* lua, int status, lua_KContext was_skippable) {
    ScriptHost& host = host_of(lua);
    host.tasks.current().skippable = was_skippable != 0;
    --host.tasks.current().cutscenes;
    host.release_after_cutscene();
    if (status != LUA_OK && status != LUA_YIELD) return lua_error(lua);
    return lua_gettop(lua);
}

int murk_cutscene(lua_State* lua) {
    Tasks& tasks = host_of(lua).tasks;
    bool skippable = true;
    if (lua_istable(lua, 1)) {
        const int top = lua_gettop(lua);
        skippable = Options{lua, 1, {"skip"}}["skip"].boolean_or(true);
        lua_settop(lua, top);
        lua_remove(lua, 1);
    }
    Argument{lua, 1, "scene"}.require(LUA_TFUNCTION);
    tasks.require_waiting(lua);
    Task& task = tasks.current();
    ++task.cutscenes;
    const lua_KContext was = std::exchange(task.skippable, task.skippable && skippable) ? 1 : 0;
    return finish_cutscene(
        lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, was, finish_cutscene), was);
}

int murk_start(lua_State* lua) {
    Tasks& tasks = host_of(lua).tasks;
    Argument{lua, 1, "work"}.require(LUA_TFUNCTION);
    tasks.start(tasks.current().source, lua_gettop(lua) - 1, false);
    return 0;
}

int murk_travel(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    std::string level = Argument{lua, 1, "level"}.text();
    std::string spawn = Argument{lua, 2, "spawn"}.text_or("");
    check_destination(host.game.content(), level, spawn);
    host.tasks.require_waiting(lua);
    if (host.mode == ScriptMode::Title)
        return host.tasks.wait(lua, [](lua_State*) { return still_waiting; });
    host.tasks.current().roams = host.tasks.current().follows_player = true;
    Wait wait = [&game = host.game, level, spawn, left = false](lua_State*) mutable -> Waited {
        if (game.travelling()) return still_waiting;
        if (std::exchange(left, true)) return 0;
        game.travel(level, spawn);
        return still_waiting;
    };
    wait(lua);
    return host.tasks.wait(lua, std::move(wait));
}

}  // namespace

const ApiPart cutscene_api{.functions = {{"say", murk_say},
                                         {"choose", murk_choose},
                                         {"caption", murk_caption},
                                         {"wait", murk_wait},
                                         {"fade", murk_fade},
                                         {"camera", murk_camera},
                                         {"cutscene", murk_cutscene},
                                         {"start", murk_start},
                                         {"travel", murk_travel}}};

}  // namespace murk
