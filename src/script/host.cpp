#include "script/host.hpp"

#include "game/figure/lit.hpp"
#include "game/inventory/pickup.hpp"
#include "game/progress.hpp"
#include "game/world/script_use.hpp"
#include "script/api/api.hpp"
#include "script/api/arguments.hpp"
#include "script/combat/combat.hpp"
#include "script/inventory/inventory.hpp"
#include "ui/interface.hpp"

namespace murk {
namespace {

bool runs_every_tick(Hook hook) {
    return hook == Hook::Tick || hook == Hook::Draw;
}

/// The events of these hooks may come again while the last call is still waiting.
bool runs_one_at_a_time(Hook hook) {
    return hook == Hook::Use || hook == Hook::Enter || hook == Hook::Leave || hook == Hook::Event;
}

bool stands_for_game(const Subject& subject) {
    return subject.world == nullptr || subject.entity == no_entity ||
           subject.entity == subject.world->player;
}

/// These two hold references to their arguments.
Host::PushArguments pushing(const std::string& text) {
    return [&text](lua_State* lua) { lua_pushlstring(lua, text.data(), text.size()); };
}

Host::PushArguments pushing(const std::optional<Value>& value) {
    return [&value](lua_State* lua) {
        if (value) push_value(lua, *value);
    };
}

}  // namespace

Host::Host(Game& played, Interface& shown, Scripts::Mode chosen_mode, bool loading)
    : game(played),
      interface(shown),
      mode(chosen_mode),
      rereading(loading),
      tasks(sandbox, [this](Task& task, const Failure& failure) { on_failure(task, failure); }) {
    // Lua copies this pointer into every new thread.
    *static_cast<Host**>(lua_getextraspace(sandbox.state())) = this;
    open_api(sandbox.state());
    lend_item_hooks(*this);
    modules.load_all();
    saved.note_top_levels();
    rereading = false;
}

void Host::tick(const Input& tick_input, std::span<const Event> events) {
    step(tick_input, events);
    skipper_.tick(*this);
    tell_quest_news();
}

void Host::step(const Input& tick_input, std::span<const Event> events) {
    sandbox.begin_tick();
    saved.wake(world());
    const bool playing = mode == Scripts::Mode::Play;
    const bool first = last_world_ == nullptr;
    const bool arrived = last_world_ != &world() || (was_travelling_ && !game.travelling());
    input = playing ? tick_input : Input{};
    hud.clear();
    if (!first) ++ticks;
    if (arrived && !first) stagehand.release_all();
    if (last_world_ != &world()) {
        for (Task& task : tasks.all()) task.follows_player |= task.cutscenes > 0;
    }

    for (const Event& event : events) {
        if (event.kind == Event::Kind::Spawned) attach({&world(), event.entity});
    }
    if (first) call_game(playing ? Hook::Start : Hook::Title);
    if (arrived && playing) call_game(Hook::Arrive, pushing(world().level->name));
    carry_tasks_on();
    if (playing) {
        for (const Event& event : events) deliver(event);
        settle_pickups(world());
        call_game(Hook::Tick);
    }
    call_entities(Hook::Tick);
    if (playing) {
        judge_blows(*this);
        call_entities(Hook::Draw);
        call_game(Hook::Draw);
    }

    // An entity that has just been spawned is drawn before the game's next tick could light it.
    if (std::ranges::count(world().events, Event::Kind::Spawned, &Event::kind) > 0)
        light_entities(world());
    end_orphans();
    waiting.tick();
    tasks.sweep();
    roster.sweep(sandbox.state(), world());
    last_world_ = &world();
    was_travelling_ = game.travelling();
    game.progress().story.holds_player =
        !playing || in_cutscene() || interface.dialogue().is_open();
}

void Host::resume() {
    std::vector<Entity> spawned;
    std::erase_if(world().events, [&](const Event& event) {
        if (event.kind == Event::Kind::Spawned) spawned.push_back(event.entity);
        return event.kind == Event::Kind::Spawned;
    });
    for (const Entity entity : spawned) attach({&world(), entity});
    call_game(Hook::Load);
    tasks.sweep();
    last_world_ = &world();
}

void Host::attach(const Subject& subject) {
    if (!exists(subject)) return;
    entt::registry& registry = subject.world->registry;
    const Identity& identity = registry.get<Identity>(subject.entity);
    const std::string kind_name = identity.kind, script = get_text(identity.parameters, "script");
    std::vector<Kind*> kinds;
    for (const std::string& name : {kind_name, script == kind_name ? "" : script}) {
        if (Kind* kind = name == game_script ? nullptr : modules.kind(name)) kinds.push_back(kind);
    }
    if (kinds.empty() || !exists(subject) || !roster[subject].kinds.empty()) return;

    roster[subject].kinds = kinds;
    for (Kind* kind : kinds) {
        if (!(*kind)[Hook::Use]) continue;
        Usable& usable = use_by_script(*subject.world, subject.entity);
        usable.prompt = kind->prompt.value_or(usable.prompt);
    }
    call_entity(subject, roster.reinstate(subject) ? Hook::Load : Hook::Spawn);
}

std::optional<Value> Host::ask(const Subject& subject, Hook hook, const PushArguments& push) {
    return stands_for_game(subject) ? call_game(hook, push) : call_entity(subject, hook, push);
}

bool Host::has_hook(const Subject& subject, Hook hook) {
    const auto has_it = [&](Kind* kind) { return kind != nullptr && (*kind)[hook].has_value(); };
    if (stands_for_game(subject)) return has_it(modules.kind(std::string{game_script}));
    const auto& entries = roster.of(subject.world);
    const auto found = entries.find(subject.entity);
    return found != entries.end() && std::ranges::any_of(found->second.kinds, has_it);
}

void Host::report(const Problem& problem) {
    if (problem.severity == Severity::Warning) return game.problems.push_back(problem);
    constexpr std::uint64_t quiet_ticks = 5 * ticks_a_second;
    const auto [last, is_new] =
        reported_at_.try_emplace({problem.place.file, problem.place.line}, ticks);
    if (!is_new && ticks - last->second < quiet_ticks) return;
    last->second = ticks;
    game.problems.push_back(problem);
}

bool Host::in_cutscene() const {
    return tasks.any([](const Task& task) { return task.cutscenes > 0; });
}

bool Host::is_away(const Task& task) const {
    const WorldRef home = task.source.subject.world;
    return home != nullptr && home != &game.world() && !task.follows_player;
}

World& Host::hook_world() {
    const Task* task = tasks.running();
    return task != nullptr && is_away(*task) ? *task->source.subject.world : world();
}

void Host::clear_stage() {
    if (in_cutscene()) return;
    stagehand.release_all();
    for (Task& task : tasks.all()) {
        if (task.scene == Task::Scene::Running) task.scene = Task::Scene::Over;
    }
}

void Host::deliver(const Event& event) {
    const Subject subject{&world(), event.entity};
    if (event.kind == Event::Kind::Used) call_entity(subject, Hook::Use);
    if (event.kind == Event::Kind::Entered) call_entity(subject, Hook::Enter);
    if (event.kind == Event::Kind::Left) call_entity(subject, Hook::Leave);
    if (event.kind == Event::Kind::Frame) call_entity(subject, Hook::Event, pushing(event.text));
    if (event.kind != Event::Kind::Hooked) return;
    const auto* name = std::ranges::find(hook_names, event.text);
    if (name != hook_names.end())
        ask(subject, static_cast<Hook>(name - hook_names.begin()), pushing(event.detail));
}

std::optional<Value> Host::call(const Source& source, const PushArguments& push) {
    const std::optional<int> function = (*source.kind)[source.hook];
    if (!function || !exists(source.subject)) return std::nullopt;
    if (runs_every_tick(source.hook) &&
        std::ranges::count(roster[source.subject].switched_off, source) > 0) {
        return std::nullopt;
    }
    if (runs_one_at_a_time(source.hook) && tasks.is_waiting(source)) return std::nullopt;

    lua_State* lua = sandbox.state();
    const int base = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *function);
    if (source.subject.world != nullptr) roster.push(lua, source.subject);
    if (push) push(lua);
    return tasks.start(source, lua_gettop(lua) - base - 1);
}

std::optional<Value> Host::call_entity(const Subject& subject, Hook hook,
                                       const PushArguments& push) {
    const auto& entries = roster.of(subject.world);
    const auto found = entries.find(subject.entity);
    if (found == entries.end()) return std::nullopt;
    std::optional<Value> answer;
    for (Kind* kind : found->second.kinds) {
        if (std::optional<Value> given = call({subject, kind, hook}, push))
            answer = std::move(given);
    }
    return answer;
}

std::optional<Value> Host::call_game(Hook hook, const PushArguments& push) {
    Kind* kind = modules.kind(std::string{game_script});
    return kind != nullptr ? call({{}, kind, hook}, push) : std::nullopt;
}

void Host::call_entities(Hook hook) {
    // The hooks are listed first, so that whatever they spawn waits for the next tick.
    due_.clear();
    for (const auto& [entity, entry] : roster.of(&world())) {
        for (Kind* kind : entry.kinds) {
            if ((*kind)[hook]) due_.push_back({{&world(), entity}, kind, hook});
        }
    }
    for (const Source& source : due_) call(source);
}

void Host::carry_tasks_on() {
    for (Task& task : tasks.all()) {
        const Subject& subject = task.source.subject;
        if (!task.roams && !exists(subject)) continue;
        // A task in another level runs only if it holds the controls, a dialogue or a save.
        if (!is_away(task) || task.cutscenes > 0 || task.talking || waiting.holds_saves(task))
            tasks.poll(task);
    }
}

void Host::tell_quest_news() {
    if (quest_news.empty() || mode != Scripts::Mode::Play || game.progress().story.holds_player)
        return;
    for (const auto& [quest, news] : std::exchange(quest_news, {})) interface.caption(news);
    world().play_sound("quest", std::nullopt);
}

void Host::end_orphans() {
    for (Task& task : tasks.all()) {
        if (!task.over && !task.roams && !exists(task.source.subject)) end(task);
    }
    for (const std::optional<Source>& holder : stagehand.holders()) {
        if (holder && !exists(holder->subject) &&
            !tasks.any([&](const Task& task) { return task.source == *holder; })) {
            stagehand.release(*holder);
        }
    }
}

void Host::end(Task& task) {
    task.over = true;
    if (std::exchange(task.cutscenes, 0) > 0) clear_stage();
}

void Host::on_failure(Task& task, const Failure& failure) {
    const Source& source = task.source;
    Problem problem = failure.problem;
    if (source.subject.world != nullptr && exists(source.subject)) {
        const Subject& subject = source.subject;
        problem.place.object = subject.world.level()->name_of(subject.entity);
    }
    const bool switched_off =
        source.hook != Hook::TopLevel && (failure.runaway || runs_every_tick(source.hook));
    if (switched_off) {
        problem.message += format_text(" (the {} hook is now off)",
                                       hook_names.at(static_cast<std::size_t>(source.hook)));
        roster[source.subject].switched_off.push_back(source);
    }
    report(problem);
    end(task);
    stagehand.release(source);
    if (!failure.runaway) return;

    // The script's other entities, and whatever else this hook started, would fail in the same way.
    if (switched_off) (*source.kind)[source.hook].reset();
    for (Task& other : tasks.all()) {
        if (!other.over && !other.running && other.source == source) end(other);
    }
    sandbox.recover_memory();
}

}  // namespace murk
