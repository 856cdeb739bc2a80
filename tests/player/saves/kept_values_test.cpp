// What a script keeps in its local variables stays good across loads and levels.
#include "game/visited_level.hpp"
#include "player/saves/small_game.hpp"

namespace murk::test {
namespace {

class KeptValues : public Theatre {
protected:
    void go_to(const std::string& name) {
        session->game().travel(name, "");
        play("60");
    }
};

TEST_F(KeptValues, LocalsStillNameTheirTablesAfterLoads) {
    script("game", R"(
        murk.data.stats = murk.data.stats or { deep = {} }
        local stats, deep = murk.data.stats, murk.data.stats.deep
        local kept = { list = murk.data.stats }
        local bag, late = setmetatable({}, { __index = { size = 7 } }), nil
        local usual = { x = 1 }
        murk.data.place, murk.data.once = usual, true
        return {
        start = function()
            late = { n = 0 }
            stats.n, deep.n, bag.n = 0, 0, 0
            murk.data.bag, murk.data.late = bag, late
            murk.data.place, murk.data.once = { x = 5 }, nil
        end,
        load = function()
            for _, each in ipairs { stats, deep, bag, late } do each.n = each.n + 1 end
            local data = murk.data
            assert(kept.list == data.stats and bag.size == 7 and data.once == nil)
            murk.flags.all = table.concat({ data.stats.n, data.stats.deep.n, data.bag.n, data.late.n,
                                            data.place.x, usual.x }, " ")
        end })");
    begin();
    for (int i = 0; i < 3; ++i) save_and_load();
    EXPECT_EQ(flag("all"), "3 3 3 3 5 1");
}

TEST_F(KeptValues, ADefaultThatAnUpdateAddsIsThereInAnOldSave) {
    begin_with("murk.data.old = 1");
    save_and_load([&] {
        script("game", R"(
            murk.data.seen, murk.data.count = murk.data.seen or {}, murk.data.count or 4
            local seen = murk.data.seen
            return { load = function()
                seen.a = 2
                murk.flags.sum = murk.data.old + murk.data.seen.a + murk.data.count
            end })");
    });
    EXPECT_EQ(flag("sum"), "7");
}

TEST_F(KeptValues, ThePlayerIsOneValueInEveryLevel) {
    add_cellar();
    script("game", R"(
        local player = murk.player()
        return {
        start = function()
            player.data.steps, murk.data.who = 3, player
            murk.travel("cellar")
            player.position = murk.vec(3, 0, 3)
        end,
        load = function()
            murk.flags.same = murk.data.who == player and player == murk.player()
            murk.flags.steps = murk.player().data.steps
        end })");
    begin();
    play("60");
    EXPECT_EQ(feet().x, 3);
    save_and_load();
    EXPECT_EQ(flag("same"), "true");
    EXPECT_EQ(flag("steps"), "3");
}

TEST_F(KeptValues, ThePlayersDataOfEachLevelInAnOlderSaveIsJoined) {
    add_cellar();
    script("game", R"(return { load = function()
        local data = murk.player().data
        murk.flags.all = data.a .. data.b .. data.c end })");
    begin();
    Datum saved = session->snapshot();
    make_child(saved, "scripts") = read_json(R"json({"levels": {
        "cellar": {"(player)": {"data": {"table": ["a", 1, "b", 2]}}},
        "main": {"(player)": {"data": {"table": ["b", 3, "c", 4]}}}}})json")
                                       .value();
    session->restore(saved);
    EXPECT_EQ(flag("all"), "134");
}

TEST_F(KeptValues, ADistantLevelIsUnloadedAndComesBackAsItWas) {
    for (const char* name : {"b", "c", "d"}) {
        GltfBuilder room;
        room.object("Floor").floor({-5, -5}, {5, 5});
        room.write(folder / "levels" / (std::string{name} + ".glb"));
    }
    puppet("Elf", 9);
    script("wisp", R"(return { prompt = "Touch", load = function() end,
        use = function(self) murk.flags.used = self.data.note() .. self.prompt end,
        spawn = function(self)
            self.data.note, self.prompt = function() return "kept " end, "Again"
            while true do murk.wait(0.1) murk.flags.turns = (murk.flags.turns or 0) + 1 end
        end })");
    script("game", R"(local gone, wisp, elf
        return { start = function()
            elf = murk.find("Elf")
            gone = murk.spawn("prop", murk.vec(0, 0, 0))
            gone:remove()
            wisp = murk.spawn("wisp", murk.vec(0, 1, -1))
        end, tick = function()
            if murk.pressed("jump") then elf.position = murk.vec(4, 0, 4) end
            murk.flags.exist = tostring(gone.exists) .. tostring(wisp.exists)
        end })");
    begin();
    const VisitedLevel& first = *world().visit;
    const std::weak_ptr<const Model> model = content->get<Model>("puppet");
    for (const char* name : {"b", "c", "d"}) go_to(name);
    EXPECT_EQ(first.loaded(), nullptr);
    EXPECT_TRUE(model.expired());
    EXPECT_EQ(flag("exist"), "falsetrue");
    EXPECT_THAT(write_json(session->snapshot()), HasSubstr(R"("prompt":"Again")"));
    EXPECT_EQ(first.loaded(), nullptr) << "saving loads nothing";

    play("1 jump");
    const std::string turns = flag("turns");
    for (const char* name : {"b", "main"}) go_to(name);
    play("1 use\n1");
    EXPECT_EQ(flag("exist"), "falsetrue");
    EXPECT_EQ(flag("used"), "kept Again");
    EXPECT_NE(flag("turns"), turns);
    EXPECT_EQ(position_of("Elf").x, 4);
    EXPECT_THAT(log(), Not(HasSubstr("error")));
}

}  // namespace
}  // namespace murk::test
