#include "script/host/host.hpp"

#include "game/enemy/enemy_ref.hpp"
#include "game/figure/light_probe.hpp"
#include "game/items/pickup.hpp"
#include "game/things/parenting.hpp"
#include "game/world/entities.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

bool runs_every_tick(Hook hook) {
    return hook == Hook::Tick || hook == Hook::Draw;
}

/// The events of these hooks may come again while the last call is still waiting.
bool runs_one_at_a_time(Hook hook) {
    return hook == Hook::Use || hook == Hook::Enter || hook == Hook::Leave || hook == Hook::Event;
}

bool stands_for_game(const EntityRef& subject) {
    return subject.world == nullptr || subject.entity == no_entity ||
           subject.entity == subject.world->player;
}

/// These two hold references to their arguments.
ScriptHost::PushArguments pushing(const std::string& text) {
    return [&text](lua_State* lua) { lua_pushlstring(lua, text.data(), text.size()); };
}

ScriptHost::PushArguments pushing(const std::optional<Value>& value) {
    return [&value](lua_State* lua) {
        if (value) push_value(lua, *value);
    };
}

}  // namespace

ScriptHost::ScriptHost(Game& played, Interface& shown, ScriptMode chosen_mode, ScriptClocks clocks,
                       void (*open_api)(lua_State*), bool loading)
    : game(played),
      interface(shown),
      mode(chosen_mode),
      rereading(loading),
      sandbox(clocks),
      tasks(sandbox, [this](Task& task, const Failure& failure) { on_failure(task, failure); }) {
    // Lua copies this pointer into every new thread.
    *static_cast<ScriptHost**>(lua_getextraspace(sandbox.state())) = this;
    open_api(sandbox.state());
    install_item_hooks(*this);
    modules.load_all();
    saved.note_top_levels();
    rereading = false;
}

void ScriptHost::tick(const Input& tick_input, std::span<const Event> events) {
    step(tick_input, events);
    skipper.tick(*this);
    tell_quest_news();
}

void ScriptHost::step(const Input& tick_input, std::span<const Event> events) {
    sandbox.begin_tick();
    saved.wake(world());
    for (const auto& [old, entity] : std::exchange(game.companions_moved, {})) {
        const EntityRef from{last_world_, old}, to{&world(), entity};
        entities.move(sandbox.state(), from, to);
        for (Task& task : tasks.all()) {
            if (task.source.subject == from) task.source.subject = to;
        }
    }
    const bool playing = mode == ScriptMode::Play;
    const bool first = last_world_ == nullptr;
    const bool arrived = last_world_ != &world() || (was_travelling_ && !game.travelling());
    input = playing ? tick_input : Input{};
    hud.clear();
    if (!first) ++ticks;
    sounds.tick(world());
    if (arrived && !first) camera_control.release_all();
    if (last_world_ != &world()) {
        for (Task& task : tasks.all()) task.follows_player |= task.cutscenes > 0;
    }

    for (const Event& event : events) {
        if (event.kind == Event::Kind::Spawned) attach({&world(), event.entity});
    }
    if (first) call_game(playing ? Hook::Start : Hook::Title);
    if (arrived && playing) call_game(Hook::Arrive, pushing(world().level->name));
    resume_tasks();
    if (playing) {
        for (const Event& event : events) deliver(event);
        collect_pickups(world());
        call_game(Hook::Tick);
    }
    call_entities(Hook::Tick);
    if (playing) {
        run_blow_hooks(*this);
        call_entities(Hook::Draw);
        call_game(Hook::Draw);
    }

    move_children(world());
    // An entity that has just been spawned is drawn before the game's next tick could light it.
    if (std::ranges::count(world().events, Event::Kind::Spawned, &Event::kind) > 0)
        update_light_probes(world());
    end_orphans();
    waiting.tick();
    tasks.sweep();
    entities.sweep(sandbox.state(), world());
    last_world_ = &world();
    was_travelling_ = game.travelling();
    game.progress().story.holds_player =
        !playing || in_cutscene() || interface.dialogue().is_open();
}

void ScriptHost::resume() {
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

void ScriptHost::attach(const EntityRef& subject) {
    if (!exists(subject)) return;
    entt::registry& registry = subject.world->registry;
    const Identity& identity = registry.get<Identity>(subject.entity);
    const std::string kind_name = identity.kind, script = get_text(identity.parameters, "script");
    std::vector<HookTable*> kinds;
    for (const std::string& name : {kind_name, script == kind_name ? "" : script}) {
        if (HookTable* kind = name == game_script ? nullptr : modules.kind(name))
            kinds.push_back(kind);
    }
    if (kinds.empty() || !exists(subject) || !entities[subject].kinds.empty()) return;

    entities[subject].kinds = kinds;
    for (HookTable* kind : kinds) {
        if (!(*kind)[Hook::Use]) continue;
        Usable& usable = use_by_script(*subject.world, subject.entity);
        usable.prompt = kind->prompt.value_or(usable.prompt);
    }
    call_entity(subject, entities.reinstate(subject) ? Hook::Load : Hook::Spawn);
}

std::optional<Value> ScriptHost::ask(const EntityRef& subject, Hook hook,
                                     const PushArguments& push) {
    return stands_for_game(subject) ? call_game(hook, push) : call_entity(subject, hook, push);
}

bool ScriptHost::has_hook(const EntityRef& subject, Hook hook) {
    const auto has_it = [&](HookTable* kind) {
        return kind != nullptr && (*kind)[hook].has_value();
    };
    if (stands_for_game(subject)) return has_it(modules.kind(std::string{game_script}));
    const auto& entries = entities.of(subject.world);
    const auto found = entries.find(subject.entity);
    return found != entries.end() && std::ranges::any_of(found->second.kinds, has_it);
}

void ScriptHost::report(const Problem& problem) {
    if (problem.severity == Severity::Warning) return game.problems.push_back(problem);
    constexpr std::uint64_t quiet_ticks = 5 * ticks_a_second;
    const auto [last, is_new] =
        reported_at_.try_emplace({problem.place.file, problem.place.line}, ticks);
    if (!is_new && ticks - last->second < quiet_ticks) return;
    last->second = ticks;
    game.problems.push_back(problem);
}

bool ScriptHost::in_cutscene() const {
    return tasks.any([](const Task& task) { return task.cutscenes > 0; });
}

bool ScriptHost::is_away(const Task& task) const {
    const WorldRef home = task.source.subject.world;
    return home != nullptr && home != &game.world() && !task.follows_player;
}

World& ScriptHost::hook_world() {
    const Task* task = tasks.running();
    return task != nullptr && is_away(*task) ? *task->source.subject.world : world();
}

void ScriptHost::release_after_cutscene() {
    if (in_cutscene()) return;
    camera_control.release_all();
    for (Task& task : tasks.all()) {
        if (task.scene == Task::Scene::Running) task.scene = Task::Scene::Over;
    }
}

void ScriptHost::deliver(const Event& event) {
    const EntityRef subject{&world(), event.entity};
    if (event.kind == Event::Kind::Used) call_entity(subject, Hook::Use);
    if (event.kind == Event::Kind::Entered) call_entity(subject, Hook::Enter);
    if (event.kind == Event::Kind::Left) call_entity(subject, Hook::Leave);
    if (event.kind == Event::Kind::Frame) call_entity(subject, Hook::Event, pushing(event.text));
    if (event.kind != Event::Kind::Hooked) return;
    const auto* name = std::ranges::find(hook_names, event.text);
    if (name != hook_names.end())
        ask(subject, static_cast<Hook>(name - hook_names.begin()), pushing(event.detail));
}

std::optional<Value> ScriptHost::call(const HookId& source, const PushArguments& push) {
    const std::optional<int> function = (*source.kind)[source.hook];
    if (!function || !exists(source.subject)) return std::nullopt;
    if (runs_every_tick(source.hook) &&
        std::ranges::count(entities[source.subject].switched_off, source) > 0) {
        return std::nullopt;
    }
    if (runs_one_at_a_time(source.hook) && tasks.is_waiting(source)) return std::nullopt;

    lua_State* lua = sandbox.state();
    const int base = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *function);
    if (source.subject.world != nullptr) entities.push(lua, source.subject);
    if (push) push(lua);
    return tasks.start(source, lua_gettop(lua) - base - 1);
}

std::optional<Value> ScriptHost::call_entity(const EntityRef& subject, Hook hook,
                                             const PushArguments& push) {
    const auto& entries = entities.of(subject.world);
    const auto found = entries.find(subject.entity);
    if (found == entries.end()) return std::nullopt;
    std::optional<Value> answer;
    for (HookTable* kind : found->second.kinds) {
        if (std::optional<Value> given = call({subject, kind, hook}, push))
            answer = std::move(given);
    }
    return answer;
}

std::optional<Value> ScriptHost::call_game(Hook hook, const PushArguments& push) {
    HookTable* kind = modules.kind(std::string{game_script});
    return kind != nullptr ? call({{}, kind, hook}, push) : std::nullopt;
}

void ScriptHost::call_entities(Hook hook) {
    // The hooks are listed first, so that whatever they spawn waits for the next tick.
    due_.clear();
    for (const auto& [entity, entry] : entities.of(&world())) {
        if (world().registry.all_of<Absent>(entity)) continue;
        for (HookTable* kind : entry.kinds) {
            if ((*kind)[hook]) due_.push_back({{&world(), entity}, kind, hook});
        }
    }
    for (const HookId& source : due_) call(source);
}

void ScriptHost::resume_tasks() {
    for (Task& task : tasks.all()) {
        const EntityRef& subject = task.source.subject;
        if (!task.roams && !exists(subject)) continue;
        // A task in another level runs only if it holds the controls, a dialogue or a save.
        if (!is_away(task) || task.cutscenes > 0 || task.talking || waiting.holds_saves(task))
            tasks.poll(task);
    }
}

void ScriptHost::tell_quest_news() {
    if (quest_news.empty() || mode != ScriptMode::Play || game.progress().story.holds_player)
        return;
    for (const auto& [quest, news] : std::exchange(quest_news, {})) interface.caption(news);
    world().play_sound("quest");
}

void ScriptHost::end_orphans() {
    for (Task& task : tasks.all()) {
        if (!task.over && !task.roams && !exists(task.source.subject)) end(task);
    }
    for (const std::optional<HookId>& holder : camera_control.holders()) {
        if (holder && !exists(holder->subject) &&
            !tasks.any([&](const Task& task) { return task.source == *holder; })) {
            camera_control.release(*holder);
        }
    }
}

void ScriptHost::end(Task& task) {
    task.over = true;
    if (std::exchange(task.cutscenes, 0) > 0) release_after_cutscene();
}

void ScriptHost::on_failure(Task& task, const Failure& failure) {
    const HookId& source = task.source;
    Problem problem = failure.problem;
    if (source.subject.world != nullptr && exists(source.subject)) {
        const EntityRef& subject = source.subject;
        problem.place.object = subject.world.level()->name_of(subject.entity);
    }
    const bool switched_off =
        source.hook < Hook::TopLevel && (failure.runaway || runs_every_tick(source.hook));
    if (switched_off) {
        problem.message += format_text(" (the {} hook is now off)",
                                       hook_names.at(static_cast<std::size_t>(source.hook)));
        entities[source.subject].switched_off.push_back(source);
    }
    // A broken screen closes, or the player could never leave it.
    if (source.hook == Hook::Screen && task.is_hook) screen->is_over = true;
    report(problem);
    end(task);
    camera_control.release(source);
    if (!failure.runaway) return;

    // The script's other entities, and whatever else this hook started, would fail in the same way.
    if (switched_off) (*source.kind)[source.hook].reset();
    for (Task& other : tasks.all()) {
        if (!other.over && !other.running && other.source == source) end(other);
    }
    sandbox.recover_memory();
}

}  // namespace murk
