// A walled floor with enemies on it.
#pragma once

#include "game/enemy/enemy_ref.hpp"
#include "game/progress/progress.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {

class Lair : public Theatre {
protected:
    /// `rules` is the body of the table [beast], and whatever follows it in actors.toml.
    void actors(const std::string& rules) const {
        folder.write("actors.toml", "[player]\nhealth = 1000\n[beast]\nblood = 'dust'\n" + rules);
    }
    /// At yaw 0 it faces -Z, as the player does.
    GltfObject& beast(Vec3 at, float yaw = 180, const std::string& name = "beast") {
        return level.object(name)
            .at(at)
            .rotated(look_rotation(yaw + 180))
            .property("entity", "enemy")
            .property("actor", "beast");
    }
    void wall(Vec2 from, Vec2 to, float height = 3) {
        level.object("wall " + std::to_string(++walls_))
            .box({from.x, 0, from.y}, {to.x, height, to.y});
    }

    EnemyRef creature(std::string_view name = "beast") { return {world(), world().find(name)}; }
    std::string_view state(std::string_view name = "beast") {
        return enemy_state_names[static_cast<std::size_t>(creature(name).enemy.state)];
    }
    /// The ticks that it took, or nothing.
    std::optional<int> until(const std::function<bool()>& done, int most_ticks,
                             const std::string& held = "") {
        for (int ticks = 0; ticks <= most_ticks; ++ticks, play("1 " + held)) {
            if (done()) return ticks;
        }
        return std::nullopt;
    }
    std::optional<int> until_state(std::string_view wanted, int most_ticks) {
        return until([&] { return state() == wanted; }, most_ticks);
    }

private:
    int walls_ = 0;
};

}  // namespace murk::test
