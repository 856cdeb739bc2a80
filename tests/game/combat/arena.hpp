// A floor to fight on.
#pragma once

#include "game/combat/steps.hpp"
#include "game/progress/progress.hpp"
#include "playground/playground.hpp"

namespace murk::test {

/// The player starts at the origin, facing -Z.
class Arena : public Playground {
protected:
    Arena() {
        level.object("Start").property("entity", "spawn");
        level.object("Floor").floor({-30, -30}, {30, 30});
    }

    /// Gives the player the item `arm`, equipped, and `player`'s other keys.
    void arm(const std::string& keys, const std::string& player = "") {
        folder.write("items.toml",
                     "[shells]\nstack = 99\n[mail]\nslot = 'armour'\ndefence = 30\n"
                     "[arm]\n" +
                         keys);
        folder.write("actors.toml", "[player]\nitems.arm = 1\nequipped = ['arm']\n" + player);
    }

    void use_fixed_camera() {
        level.object("Only").at({0, 3, 8}).rotated(look_rotation(0, -15)).camera(60);
        level.object("Zone").box({-30, 0, -30}, {30, 3, 30}).property("zone", "Only");
    }

    /// It is 0.35 m in radius, has 1000 health once `fight` has begun, and never moves by itself.
    GltfObject& dummy(const std::string& name, Vec3 feet) {
        dummies_.push_back(name);
        return level.object(name).at(feet).property("entity", "npc");
    }

    void fight(const Start& start = {}) {
        begin(start);
        for (const std::string& name : dummies_) {
            const Entity entity = world().find(name);
            world().registry.emplace<Vitals>(entity, 1000.0f, 1000.0f).weight = 0;
            world().registry.emplace_or_replace<Hostile>(entity);
        }
        play("2");
    }

    Character& hero() { return game->progress().character; }
    Vitals& vitals(const std::string& name) { return *vitals_of(world(), world().find(name)); }
    float wounds(const std::string& name) { return 1000 - vitals(name).health; }

    int count_events(Event::Kind kind, std::string_view text) {
        return static_cast<int>(std::ranges::count_if(world().events, [&](const Event& event) {
            return event.kind == kind && event.text == text;
        }));
    }

private:
    std::vector<std::string> dummies_;
};

}  // namespace murk::test
