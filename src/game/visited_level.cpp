#include "game/visited_level.hpp"

#include "core/control.hpp"
#include "game/base/json.hpp"
#include "game/base/values.hpp"
#include "game/game.hpp"
#include "game/kinds.hpp"
#include "game/save/level_state.hpp"
#include "game/tick.hpp"
#include "game/world/entities.hpp"

namespace murk {

VisitedLevel::VisitedLevel(Game& game, std::string name, const Datum& saved)
    : game_(game), name_(std::move(name)), state_(is_empty(saved) ? "" : write_json(saved)) {}

World& VisitedLevel::load() {
    const Content& content = game_.content();
    auto world = std::make_unique<World>(content, game_.progress(), name_,
                                         content.info().settings_for(name_, game_.overrides()),
                                         built_in_kinds());
    populate(*world);
    world->visit = this;
    record_initial_state(*world);
    std::vector<Entity> ids;
    ids.reserve(slots_.size());
    for (const Slot& slot : slots_) ids.push_back(slot.id);
    if (!state_.empty()) read_level(write(), *world, ids);

    for (const Slot& slot : std::exchange(slots_, {})) {
        if (!slot.script_usable || !world->registry.valid(slot.id)) continue;
        use_by_script(*world, slot.id) = *slot.script_usable;
    }
    std::string{}.swap(state_);
    world_ = std::move(world);
    return *world_;
}

void VisitedLevel::unload() {
    if (!world_) return;
    std::string state = write_json(write());
    // Each JSON value takes two bytes or more, so a shorter text is within the reader's limit.
    if (state.size() > 2 * most_json_values) return;
    state_ = std::move(state);
    state_.shrink_to_fit();

    const entt::registry& registry = world_->registry;
    // EnTT's storage lists free ids as well as live ones, but not slots that were never used.
    const auto& ids = *registry.storage<Entity>();
    for (const Entity id : std::span{ids.data(), ids.size()}) {
        slots_.resize(std::max<std::size_t>(slots_.size(), owner_of(id) + 1));
        Slot& slot = slots_[owner_of(id)];
        slot.id = id;
        if (!registry.valid(slot.id)) continue;
        slot.name = name_of(slot.id);
        if (const Usable* usable = script_usable(slot.id)) slot.script_usable = *usable;
    }
    world_.reset();
}

Datum VisitedLevel::write() const {
    return world_ ? write_level(*world_) : read_json(state_).value_or(Datum{});
}

Datum::Json VisitedLevel::write_as_json() const {
    return {state_.empty() ? write_json(write()) : state_};
}

bool VisitedLevel::has(Entity entity) const {
    if (world_) return world_->registry.valid(entity);
    const std::uint32_t index = owner_of(entity);
    return index < slots_.size() && slots_[index].id == entity && !slots_[index].name.empty();
}

const std::string& VisitedLevel::name_of(Entity entity) const {
    return world_ ? world_->registry.get<Identity>(entity).name : slots_[owner_of(entity)].name;
}

const Usable* VisitedLevel::script_usable(Entity entity) const {
    if (!world_) {
        const std::optional<Usable>& stored = slots_[owner_of(entity)].script_usable;
        return stored ? &*stored : nullptr;
    }
    const auto* usable = world_->registry.try_get<Usable>(entity);
    return usable != nullptr && usable->by_script ? usable : nullptr;
}

}  // namespace murk
