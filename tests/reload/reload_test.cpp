// Edits a game's files under a session, with no window and no thread.
#include <thread>

#include "cli/reload/handover.hpp"
#include "game/progress/progress.hpp"
#include "game/world/world.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Reload : public testing::Test, protected Troupe {
protected:
    void run(const Start& start = {.level = "main"}, bool may_rewind = true) {
        save_level();
        folder.write("game.toml", "first_level = 'main'");
        rebaker.emplace(BakeRequest{folder.path()});
        const Ref<Content> first = rebaker->bake_first();
        handover.emplace(first, start, may_rewind);
        playing = std::make_unique<Session>(*first, start);
        ASSERT_EQ(settle(), 0);
    }

    void save_level() { level.write(folder / "levels/main.glb"); }

    bool frame() {
        std::unique_ptr<Session> next = handover->successor(*playing, {});
        if (!next) return false;
        playing = std::move(next);
        return true;
    }

    /// How many times the session was replaced.
    int settle() {
        int reloads = 0;
        for (int i = 0; i < 6; ++i) {
            // Files are dated by a coarse clock, and the next edit must get a date of its own.
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
            if (std::optional<Edition> edition = rebaker->poll()) handover->offer(*edition);
            reloads += frame() ? 1 : 0;
        }
        return reloads;
    }

    void walk(std::string_view lines) {
        for_each_tick(lines, [&](const TickInput& input) {
            frame();
            playing->tick(input);
        });
    }

    [[nodiscard]] Vec3 where() const { return playing->game().status().position; }
    [[nodiscard]] std::string says(std::string_view name) const {
        return get_text(playing->game().flags, name, "nil");
    }
    [[nodiscard]] std::string errors() const {
        std::string text;
        for (const Problem& error : handover->errors()) text += describe(error);
        return text;
    }

    std::optional<Rebaker> rebaker;
    std::optional<Handover> handover;
    std::unique_ptr<Session> playing;
};

std::string counting(const std::string& more) {
    return "return { tick = function() murk.flags.ticks = (murk.flags.ticks or 0) + 1 " + more +
           " end }";
}

TEST_F(Reload, KeepsThePlayerAndProgressThroughASaveByRename) {
    script("game", counting(""));
    run();
    walk("60 forward");
    const Vec3 before = where();
    const double ticks = std::stod(says("ticks"));
    std::filesystem::rename(folder / "scripts/game.lua", folder / "scripts/game.lua~");
    EXPECT_FALSE(rebaker->poll());
    script("game", counting("murk.flags.edited = true"));
    EXPECT_EQ(settle(), 1);
    EXPECT_EQ(where(), before);
    walk("1");
    EXPECT_EQ(std::stod(says("ticks")), ticks + 1);
    EXPECT_EQ(says("edited"), "true");

    script("game", counting("murk.flags.edited = true"));
    folder.write("scripts/.game.lua.swp", "nothing of ours");
    EXPECT_EQ(settle(), 0);
}

TEST_F(Reload, ABadEditShowsUntilItIsMended) {
    script("game", counting(""));
    run();
    script("game", "\nreturn {");
    EXPECT_EQ(settle(), 0);
    EXPECT_THAT(errors(), HasSubstr("game.lua:2"));
    script("game", counting(""));
    EXPECT_EQ(settle(), 0);
    EXPECT_EQ(errors(), "");

    const Bytes whole = read_file(folder / "levels/main.glb");
    folder.write("levels/main.glb", text_of(whole).substr(0, whole.size() / 2));
    EXPECT_EQ(settle(), 0);
    EXPECT_THAT(errors(), HasSubstr("main.glb"));

    level.object("Bell").property("entity", "bell");
    save_level();
    EXPECT_EQ(settle(), 0);
    EXPECT_THAT(errors(), HasSubstr("'bell'"));
    script("bell", "return { spawn = function() murk.flags.rung = true end }");
    EXPECT_GE(settle(), 1);
    EXPECT_EQ(errors(), "");
    EXPECT_EQ(says("rung"), "true");
}

TEST_F(Reload, ALevelComesFirstInDraftAndThenAsABuildWouldHaveIt) {
    level.object("Lamp").at({0, 3, 0}).light("point", 5000);
    run();
    level.object("Crate").box({1, 0, 1}, {2, 2, 2});
    save_level();
    EXPECT_EQ(settle(), 2);
    Problems problems;
    const PackEntries built = bake_game({folder.path()}, problems).entries;
    ASSERT_TRUE(built.contains(chunk_entry("main", 0))) << describe_all(problems);
    for (const auto& [name, bytes] : built)
        EXPECT_TRUE(playing->game().content().pack().read(name) == bytes) << name;
}

TEST_F(Reload, TakesWhatStartAndSpawnNowSetUpAndKeepsWhatPlayChanged) {
    const auto write = [&](int n) {
        const std::string number = std::to_string(n);
        script("game", "return { start = function() murk.flags.untouched = " + number +
                           " murk.flags.touched = " + number + " murk.give('coin', " + number +
                           ") for i = 1, " + number +
                           " do murk.spawn('bell', murk.vec(i, 0, 0)) end end }");
        script("bell", "return { spawn = function(self) self.data.pitch = " + number +
                           " self.data.age = 0 end, tick = function(self) self.data.age = "
                           "self.data.age + 1 murk.flags[self.name] = self.data.pitch .. ' ' .. "
                           "tostring(self.data.age > 30) end }");
    };
    folder.write("items.toml", "[coin]\nstack = 99");
    level.object("Big").property("entity", "bell");
    write(1);
    run();
    walk("40");
    playing->game().flags["touched"] = 7.0;
    give_items(playing->game().progress().inventory, "coin", 10);
    write(2);
    EXPECT_EQ(settle(), 1);
    walk("1");
    EXPECT_EQ(says("untouched"), "2");
    EXPECT_EQ(says("touched"), "7");
    EXPECT_EQ(count_of(playing->game().progress().inventory, "coin"), 12);
    EXPECT_EQ(says("Big"), "2 true");
    EXPECT_EQ(says("bell#1"), "2 true");
    EXPECT_EQ(says("bell#2"), "2 false");
    EXPECT_FALSE(playing->met_error());
}

TEST_F(Reload, AnEntityWithANewParameterIsBuiltAfresh) {
    script("bell",
           "return { spawn = function(self) murk.flags[self.name] = "
           "(murk.flags[self.name] or '') .. self.params.note end }");
    GltfObject& changed = level.object("Changed").property("entity", "bell").property("note", "a");
    level.object("Same").property("entity", "bell").property("note", "a");
    run();
    changed.property("note", "b");
    save_level();
    EXPECT_GE(settle(), 1);
    EXPECT_EQ(says("Changed"), "ab");
    EXPECT_EQ(says("Same"), "a");
}

std::string scene_at_a_step(const std::string& mark) {
    return "return { tick = function() if murk.player().position.z < -5 and not murk.flags.seen "
           "then murk.flags.seen = '" +
           mark + "' murk.start(murk.cutscene, function() murk.wait(2) end) end end }";
}

TEST_F(Reload, ACutsceneIsTakenAgainFromJustBeforeIt) {
    script("game", scene_at_a_step("old"));
    run();
    walk("130 forward");
    ASSERT_FALSE(playing->game().can_save);
    script("game", scene_at_a_step("new"));
    EXPECT_EQ(settle(), 1);
    EXPECT_EQ(says("seen"), "nil");
    EXPECT_LT(where().z, -1.9f);
    walk("70 forward");
    EXPECT_EQ(says("seen"), "new");
}

TEST_F(Reload, ARecordedGameWaitsForTheCutsceneToEnd) {
    script("game", scene_at_a_step("old"));
    run({.level = "main"}, false);
    walk("130 forward");
    script("game", scene_at_a_step("new"));
    EXPECT_EQ(settle(), 0);
    walk("120");
    EXPECT_THAT(playing->game().content().get<Script>("game")->source, HasSubstr("new"));
    EXPECT_EQ(says("seen"), "old");
}

TEST_F(Reload, TheTitleScreenStaysAndAnOpeningCutsceneBeginsAgain) {
    const auto opening = [&](const std::string& mark) {
        script("game", "return { start = function() murk.flags.mark = '" + mark +
                           "' murk.cutscene(function() murk.wait(60) end) end }");
    };
    run({});
    opening("old");
    EXPECT_EQ(settle(), 1);
    EXPECT_TRUE(playing->interface().at_title());
    walk("60\n1 confirm\n60");
    ASSERT_EQ(says("mark"), "old");
    opening("new");
    EXPECT_EQ(settle(), 1);
    EXPECT_EQ(says("mark"), "new");
}

TEST_F(Reload, RestartingKeepsOnlyThePlace) {
    script("game", counting(""));
    run();
    walk("60 forward");
    const Vec3 before = where();
    handover->restart_here();
    EXPECT_TRUE(frame());
    EXPECT_LT(glm::distance(where(), before), 0.05f);
    EXPECT_EQ(says("ticks"), "1");
}

}  // namespace
}  // namespace murk::test
