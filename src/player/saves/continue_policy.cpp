#include "player/saves/continue_policy.hpp"

#include "game/combat/vitals.hpp"

namespace murk {

bool is_in_peril(const Game& game) {
    const World& world = game.world();
    const Character& character = game.progress().character;
    const int poison_seconds = (character.poisoned + ticks_a_second - 1) / ticks_a_second;
    const Mover& mover = world.registry.get<Walker>(world.player).mover;
    constexpr float deadly_speed = 8;  // metres a second; a jump lands more slowly
    return static_cast<float>(poison_seconds) * world.player_rules.poison_damage >=
               character.health ||
           player_holder(world) != no_entity ||
           (!mover.grounded && mover.velocity.y < -deadly_speed);
}

void ContinuePolicy::loaded(const Game& game, const SaveLabel& label) {
    life_ = Life{label.serial, game.ticks, game.progress().character.poisoned > 0};
}

void ContinuePolicy::watch(const Game& game) {
    if (!life_) return;
    constexpr std::uint64_t early = 30 * ticks_a_second, sudden = 10 * ticks_a_second;
    const Character& character = game.progress().character;
    const std::uint64_t lived = game.ticks - life_->began;
    if (character.alive()) {
        life_->poisoned &= character.poisoned > 0;
        if (lived < early || life_->poisoned) return;
        early_deaths_ = 0;
        fatal_.erase(life_->serial);
        life_.reset();
    } else if (character.dying > 1) {  // The `die` hook has had its chance to heal.
        if (++early_deaths_ > 1 && lived < sudden) fatal_.insert(life_->serial);
        life_.reset();
    }
}

std::optional<ContinuePolicy::Choice> ContinuePolicy::choose(SaveSlots& saves,
                                                             std::uint64_t playthrough) const {
    const auto is_own = [&](const SaveLabel& label) { return label.playthrough == playthrough; };
    const std::optional<int> newest = saves.newest(is_own);
    if (!newest) return std::nullopt;
    const std::optional<int> survivable = saves.newest(
        [&](const SaveLabel& label) { return is_own(label) && !fatal_.contains(label.serial); });
    return Choice{survivable.value_or(*newest), survivable && survivable != newest, !survivable};
}

void ContinuePolicy::help(Game& game) const {
    if (early_deaths_ == 0) return;
    Character& character = game.progress().character;
    character.poisoned = 0;
    character.health = std::max(character.health, character.max_health / 2);
    character.invulnerable = std::max(character.invulnerable, 2 * ticks_a_second);
}

}  // namespace murk
