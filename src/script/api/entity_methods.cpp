#include "game/interaction/use.hpp"
#include "game/movement/scripted_moves.hpp"
#include "game/spawning/spawning.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

EntityRef self_of(lua_State* lua) {
    return Argument{lua, 1, "self"}.living_entity();
}

Figure& figure_of(const EntityRef& subject) {
    entt::registry& registry = subject.world->registry;
    if (auto* figure = registry.try_get<Figure>(subject.entity)) return *figure;
    refuse("'{}' has no model; give it a 'model' property",
           registry.get<Identity>(subject.entity).name);
}

int entity_play(lua_State* lua) {
    Figure& figure = figure_of(self_of(lua));
    const std::string clip = Argument{lua, 2, "clip"}.text();
    const Options options{lua, 3, {"loop", "speed", "fade"}};
    const bool loop = options["loop"].boolean_or(true);
    const float speed = options["speed"].number_or(1, -100, 100);
    const float fade = options["fade"].number_or(PlayOptions{}.fade, 0, 100);
    play(figure.animator, *figure.model, clip, {loop, speed, fade, !loop});
    const Clip& playing = *playing_clip(figure.animator, *figure.model);
    const double seconds = loop ? playing.loop_seconds : playing.seconds;
    lua_pushnumber(lua, speed == 0 ? 0 : std::min(seconds / std::abs(speed), longest_seconds));
    return 1;
}

int entity_hold(lua_State* lua) {
    const EntityRef self = self_of(lua);
    Figure& figure = figure_of(self);
    const std::string typed = Argument{lua, 2, "bone"}.text();
    const std::vector<std::string> bones = names_among(figure.model->nodes);
    const std::optional<std::uint32_t> found = find_node(*figure.model, typed);
    const std::string& bone = bones[found ? *found : require_one_of("bone", typed, bones)];

    const Argument name{lua, 3, "model"};
    Ref<Model> model = name.given() ? self.world->content.get<Model>(name.text()) : nullptr;
    std::erase_if(figure.held, [&](const Figure::Held& held) { return held.bone == bone; });
    if (model) figure.held.push_back({bone, std::move(model)});
    return 0;
}

int entity_face(lua_State* lua) {
    const EntityRef self = self_of(lua);
    const Vec3 offset =
        horizontal(Argument{lua, 2, "target"}.position() - Argument{lua, 1, "self"}.position());
    const float seconds = Argument{lua, 3, "seconds"}.number_or(0, 0, longest_seconds);
    const float from = heading_of(*self.world, self.entity);
    const float turn = length_squared(offset) > 1e-8f ? wrap_degrees(yaw_of(offset) - from) : 0;
    // Even a turn of nothing refuses what cannot be turned, while the script's line is known.
    turn_entity(*self.world, self.entity, seconds > 0 ? from : from + turn);
    if (seconds == 0) return 0;

    return host_of(lua).tasks.wait(
        lua, [=, ticks = ticks_in(seconds), done = std::int64_t{0}](lua_State*) mutable -> Waited {
            if (!exists(self)) return 0;
            const float fraction = static_cast<float>(++done) / static_cast<float>(ticks);
            turn_entity(*self.world, self.entity, from + turn * eased(fraction));
            return done == ticks ? Waited{0} : still_waiting;
        });
}

int entity_walk_to(lua_State* lua) {
    const EntityRef self = self_of(lua);
    if (!self.world->registry.all_of<Walker>(self.entity))
        refuse("only an npc or the player can walk; set this entity's position instead");
    const Vec3 goal = Argument{lua, 2, "position"}.position();
    StraightWalk walk{goal, Argument{lua, 3, "speed"}.number_or(1, 0.01, 50)};
    ScriptHost& host = host_of(lua);
    return host.tasks.wait(lua, [self, goal, walk, &host](lua_State* thread) mutable -> Waited {
        auto state = StraightWalk::State::Blocked;
        if (exists(self) && self.world == &host.world()) {
            state = walk.steer(*self.world, self.entity);
        } else if (exists(self) && self.entity != self.world->player) {
            // Nothing walks in a level that has been left, and nobody is there to see the jump.
            const float height = self.world->placement_of(self.entity).position.y;
            place_entity(*self.world, self.entity, {goal.x, std::max(goal.y, height), goal.z});
            state = StraightWalk::State::Arrived;
        }
        if (state == StraightWalk::State::Walking) return still_waiting;
        return give(thread, state == StraightWalk::State::Arrived);
    });
}

int entity_use(lua_State* lua) {
    const auto [world, entity] = self_of(lua);
    if (world != &host_of(lua).hook_world())
        refuse("only an entity of the current level can be used");
    Sandbox::of(lua).charge(lua, 1000);
    use_default(*world, entity);
    return 0;
}

int entity_remove(lua_State* lua) {
    const EntityRef self = Argument{lua, 1, "self"}.entity();
    if (!exists(self)) return 0;
    if (self.entity == self.world->player) refuse("the player cannot be removed");
    Task& task = host_of(lua).tasks.current();
    task.roams |= task.source.subject == self;
    remove_entity(*self.world, self.entity);
    return 0;
}

}  // namespace

const ApiPart entity_method_api{.methods = {{"play", entity_play},
                                            {"hold", entity_hold},
                                            {"face", entity_face},
                                            {"walk_to", entity_walk_to},
                                            {"use", entity_use},
                                            {"remove", entity_remove}}};

}  // namespace murk
