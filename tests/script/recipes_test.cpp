// Runs every Lua block of docs/recipes/ in a small scene.
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/movie_builder.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

struct Recipe {
    std::string title, settings, code;
};

/// A `toml` block is the game.toml of the Lua blocks that follow it under the same heading, unless
/// its first line names particles.toml.
std::vector<Recipe> read_recipes(const Path& page) {
    const std::string text = read_text_file(page);
    std::vector<Recipe> recipes;
    Recipe next;
    std::string* block = nullptr;
    for (const std::string_view line : split(text, '\n')) {
        if (line == "```lua") {
            block = &recipes.emplace_back(next).code;
        } else if (line == "```toml") {
            block = &next.settings;
        } else if (line == "```") {
            block = nullptr;
        } else if (block != nullptr) {
            *block += std::string{line} + "\n";
        } else if (line.starts_with("## ")) {
            next = {page.filename().string() + ": " + std::string{line.substr(3)}};
        }
    }
    return recipes;
}

/// The scene holds whatever the recipes look for by name.
struct RecipeScene : Troupe {
    RecipeScene() {
        const auto place = [&](const char* name, const char* kind, Vec3 at) -> GltfObject& {
            return level.object(name).at(at).property("entity", kind);
        };
        puppet("Customer", 8);
        for (const char* movie : {"movies/opening.mp4", "movies/logo.mp4", "movies/ending.mp4"})
            folder.write(movie, plain_movie_bytes(1));
        place("Till", "marker", {3, 0, -8});
        place("Street", "marker", {3, 0, -12});
        place("Door", "door", {8, 0, 0}).box({0, 0, 0}, {1, 2, 0.1f});
        place("Drawer", "door", {-8, 0.5f, 0}).box({0, 0, 0}, {1, 0.1f, 1}).property("slide", 0.5);
        place("Key", "prop", {0.5f, 0.2f, 0.5f}).parent("Drawer").property("model", "lantern");
        place("Bottle", "prop", {5, 0.1f, 5}).property("model", "lantern").property("carry", true);
        place("Trap", "marker", {-5, 0, 8});
        place("Lid", "door", {1, 0, 0}).parent("Trap").box({0, 0, 0}, {1, 0.1f, 1});
        place("Statue", "prop", {-4, 0, 4}).property("model", "puppet").property("push", true);
        place("Plinth", "marker", {-4, 0, 6});
        place("Pane", "prop", {9, 1, 9}).box({0, 0, 0}, {1, 1, 0.1f}).property("health", 5);
        for (const char* camera : {"Yard", "Aisle", "Cellar"}) level.object(camera).camera(60);
        level.object("Watcher").at({4, 3, 4}).camera(60).property("pan", true);
        level.object("Crane").camera(60);
        level.edit([](nlohmann::json& file) {
            nlohmann::json& extras = file["cameras"].back()["extras"];
            extras["timeline_spans"] = {0, 2};
            for (const int second : {0, 2}) {
                for (const int number : {second, 0, 1 + second, 5, 0, 0, 0, 1})
                    extras["keyed_views"].push_back(number);
                const Mat4 lens = perspective(60);
                for (int i = 0; i < 16; ++i) extras["keyed_views"].push_back(lens[i / 4][i % 4]);
            }
        });
        level.material("CCTV").property("screen", "Yard");
        level.object("Monitor").at({-3, 1, -6}).material("CCTV").box({0, 0, 0}, {1, 1, 1});
    }
};

/// Notes in a flag for each hook that it has begun, and then that it has ended.
constexpr const char* watched_hooks = R"(
    local hooks = {}
    local played = { spawn = 1, use = 1, enter = 1, tick = 1, draw = 1, start = 1, arrive = 1 }
    for name, hook in pairs(require "recipe") do
        hooks[name] = hook
        if played[name] then
            local flag = "hook " .. name
            murk.flags[flag] = false
            hooks[name] = function(...) hook(...) murk.flags[flag] = true end
        end
    end
    return hooks)";

/// A block that starts with its file's name is a whole script, and any other is a hook's body. An
/// entity's script goes on a prop that the player walks into and uses twice.
void expect_to_run(const Recipe& recipe) {
    SCOPED_TRACE(recipe.title + "\n" + recipe.code);
    const bool whole = recipe.code.starts_with("-- scripts/");
    const bool of_game = !whole || recipe.code.starts_with("-- scripts/game.lua");
    RecipeScene scene;
    if (recipe.settings.starts_with("# particles.toml"))
        scene.folder.write("particles.toml", recipe.settings);
    else
        scene.game_toml = recipe.settings;
    scene.script("recipe",
                 whole ? recipe.code : "return { start = function() " + recipe.code + " end }");
    scene.script(of_game ? "game" : "watched", watched_hooks);
    if (!of_game) {
        const bool of_npc = split(recipe.code, '\n').front().ends_with("for an npc");
        scene.level.object("Watched").at({0, 0, -2}).property("entity", of_npc ? "npc" : "prop");
        scene.level.object("Watched").property("model", "puppet").property("script", "watched");
    }
    scene.begin();
    scene.play("32 forward\n1 use\n30\n1 use jump");
    for (int i = 0; i < 20; ++i) scene.play("59\n1 confirm");
    EXPECT_EQ(scene.log(), "");
    int hooks = 0;
    for (const auto& [name, ended] : scene.session->game().flags) {
        if (!name.starts_with("hook ")) continue;
        ++hooks;
        EXPECT_EQ(as_text(ended), "true") << name << " did not run to its end";
    }
    EXPECT_GT(hooks, 0);
}

TEST(Recipes, EveryBlockRunsToItsEnd) {
    int count = 0;
    for (const auto& page : std::filesystem::directory_iterator{source_folder() / "docs/recipes"}) {
        if (page.path().extension() != ".md") continue;
        for (const Recipe& recipe : read_recipes(page.path())) {
            expect_to_run(recipe);
            ++count;
        }
    }
    EXPECT_GE(count, 10);
}

}  // namespace
}  // namespace murk::test
