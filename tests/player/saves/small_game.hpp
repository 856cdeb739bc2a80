// A game with one of everything that a save holds. format1.save is of this game, so add to it but
// take nothing away.
#pragma once

#include "game/base/json.hpp"
#include "game/base/values.hpp"
#include "game/progress/progress.hpp"
#include "game/save/save_slots.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {

struct SmallGame : Troupe {
    SmallGame() {
        add_yard();
        add_parlour();
        folder.write("items.toml", R"(
[sword]
damage = 14
[herb]
heal = 30
stack = 9
[spark]
slot = "spell"
damage = 9
magic_cost = 1
)");
        folder.write("actors.toml", R"(
[player]
health = 900
items = { sword = 1, spark = 1 }
equipped = ["sword", "spark"]
[rat]
health = 30
damage = 3
experience = 40
drops.herb = 1
[toad]
health = 60
attacks.spit = { kind = "shoot", damage = 2, poison = 3, min_range = 2 }
attacks.seize = { kind = "grab", damage = 1, cool_down = 8 }
)");
        folder.write("quests.toml", "[well]\nstages.ask = \"Ask.\"\nstages.dig = \"Dig.\"\n");
        script("game", R"(
murk.flags.top_level = (murk.flags.top_level or 0) + 1
return {
    start = function() murk.data.starts = (murk.data.starts or 0) + 1 end,
    tick = function()
        if not murk.pressed("jump") or murk.level() ~= "main" then return end
        local things = murk.data.things or {}
        murk.data.things = things
        if math.random(3) == 1 and #things > 0 then
            table.remove(things, math.random(#things)):remove()
        else
            local at = murk.player().position + murk.vec(math.random() * 4 - 2, 0, -2)
            things[#things + 1] = murk.spawn(math.random(2) == 1 and "npc" or "wisp", at)
        end
    end,
})");
        script("wisp", R"(return {
    prompt = "Touch",
    spawn = function(self) self.data.age, murk.flags.wisps = 0, (murk.flags.wisps or 0) + 1 end,
    use = function(self) self.prompt = "Again " .. self.data.age end,
    tick = function(self)
        self.data.age = self.data.age + 1
        self.position = self.position + murk.vec(math.random() - 0.5, 0, 0) * 0.02
    end,
})");
    }

    void add_yard() {
        level.object("Walls").room({-7, -1, -7}, {7, 9, 7});
        level.object("Door")
            .at({2, 0, -3})
            .box({0, 0, 0}, {1.5f, 2, 0.2f})
            .property("entity", "door");
        level.object("Lift")
            .at({-5, 0, 4})
            .box({-1, -0.2f, -1}, {1, 0.1f, 1})
            .property("entity", "lift")
            .property("rise", 2);
        level.object("Track").edge({4, 0, 5}, {4, 0, -5});
        level.object("Cart")
            .at({4, 0, 2})
            .box({-0.6f, 0.1f, -0.9f}, {0.6f, 1, 0.9f})
            .property("entity", "cart")
            .property("track", "Track");
        puppet("Elf", 5);
        level.object("Wisp").at({-3, 0, -3}).property("entity", "wisp");
        level.object("Herb").at({1, 0, 2}).property("entity", "pickup").property("item", "herb");
        for (const auto& [name, x] : {std::pair{"rat", -5.0f}, {"toad", 0.0f}})
            level.object(name).at({x, 0, -6}).property("entity", "enemy").property("actor", name);
        add_exit(level, {-6, 0, 0}, "parlour");
    }

    void add_parlour() const {
        GltfBuilder parlour;
        parlour.object("Walls").room({-4, 0, -4}, {4, 4, 4});
        parlour.object("start").property("entity", "spawn");
        for (const auto& [name, side] : {std::pair{"East", 1.0f}, {"West", -1.0f}}) {
            parlour.object(name)
                .at({side * 3, 3, 3})
                .rotated(look_rotation(side * 40, -30))
                .camera(60);
            parlour.object(std::string{name} + " zone")
                .box({side * 2 - 2.5f, 0, -4}, {side * 2 + 2.5f, 3, 4})
                .property("zone", name);
        }
        parlour.object("Mouse").at({3, 0, -3}).property("entity", "enemy").property("actor", "rat");
        parlour.object("Mote").at({-2, 0, 2}).property("entity", "wisp");
        add_exit(parlour, {-3.5f, 0, 0}, "main");
        parlour.write(folder / "levels/parlour.glb");
    }

    static void add_exit(GltfBuilder& from, Vec3 at, const std::string& to) {
        from.object("Exit")
            .at(at)
            .box({-1, 0, -3}, {1, 2, 3})
            .property("entity", "exit")
            .property("level", to);
    }
};

}  // namespace murk::test
