// Holds the manual and the annotations in lua/ to the real API.
#include <set>

#include "core/text.hpp"
#include "game/input/input.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

using Names = std::set<std::string>;

std::string source_file(const char* name) {
    return read_text_file(source_folder() / name);
}

/// The files of a folder, one after another.
std::string source_files(const char* folder, std::string_view extension) {
    std::string all;
    for (const auto& file : std::filesystem::directory_iterator{source_folder() / folder}) {
        if (file.path().extension() == extension) all += read_text_file(file.path()) + "\n\n";
    }
    return all;
}

std::string all_of(const std::vector<std::string>& pieces) {
    std::string all;
    for (const std::string& piece : pieces) all += piece + "\n";
    return all;
}

/// Each piece of `text` that follows `open`, up to the next `close`.
std::vector<std::string> pieces_between(std::string_view text, std::string_view open,
                                        std::string_view close) {
    std::vector<std::string> pieces;
    for (auto at = text.find(open); at != std::string_view::npos; at = text.find(open, at)) {
        at += open.size();
        const std::size_t end = text.find(close, at);
        pieces.emplace_back(text.substr(at, end - at));
        at = end == std::string_view::npos ? end : end + close.size();
    }
    return pieces;
}

/// The words that directly follow any of `prefixes`.
Names words_after(std::string_view text, std::initializer_list<std::string_view> prefixes) {
    Names names;
    for (const std::string_view prefix : prefixes) {
        for (auto at = text.find(prefix); at != std::string_view::npos;
             at = text.find(prefix, at)) {
            at += prefix.size();
            names.emplace(
                text.substr(at, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at) - at));
        }
    }
    names.erase("");
    return names;
}

class Reference : public Theatre {
protected:
    /// The names that an error about a wrong name offers.
    Names offered_for(const std::string& code, std::string_view lead) {
        begin_with(code);
        const std::vector<std::string> names =
            pieces_between(log().substr(log().find(lead)), "'", "'");
        return {names.begin(), names.end()};
    }
    Names annotated(const std::string& type) const {
        const std::string fields =
            all_of(pieces_between(annotations, "@class murk." + type + "\n", "\n\n"));
        Names names = words_after(fields, {"@field "});
        names.merge(words_after(annotations, {"function " + type + ":"}));
        return names;
    }

    const std::string docs = source_files("docs", ".md");
    const std::string annotations = source_files("lua", ".lua");
};

TEST_F(Reference, ListsEveryMemberOfMurk) {
    begin_with("for name in pairs(murk) do print('murk.' .. name) end");
    const Names real = words_after(log(), {"murk."});
    EXPECT_GT(real.size(), 20);
    EXPECT_EQ(words_after(docs, {"\n| `murk."}), real);
    EXPECT_EQ(words_after(annotations, {"\nfunction murk.", "\nmurk."}), real);
}

TEST_F(Reference, ListsEveryMemberOfEntitiesAndVectors) {
    const Names entity = offered_for("print(murk.player().qqqqqq)", "It has");
    EXPECT_EQ(words_after(docs, {"| `entity.", "| `entity:"}), entity);
    EXPECT_EQ(annotated("Entity"), entity);
    const Names vector = offered_for("print(murk.vec(0, 0, 0).qqqqqq)", "choose from");
    EXPECT_EQ(words_after(docs, {"`vector.", "`vector:"}), vector);
    EXPECT_EQ(annotated("Vector"), vector);
    const Names sound = offered_for("print(murk.sound('bell').qqqqqq)", "choose from");
    EXPECT_EQ(words_after(source_file("docs/sound.md"), {"| `sound.", ", `sound.", "| `sound:"}),
              sound);
    EXPECT_EQ(annotated("Sound"), sound);
}

TEST_F(Reference, ListsEveryHook) {
    const auto documented = [&](std::string_view heading) {
        return words_after(all_of(pieces_between(docs, heading, "\n\n")), {"\n| `"});
    };
    const Names game = offered_for("end, qqqqqq = function()", "choose from");
    EXPECT_EQ(documented("| Game hook"), game);
    EXPECT_EQ(annotated("GameHooks"), game);

    script("imp", "return { qqqqqq = function() end }");
    Names entity = offered_for("murk.spawn('imp', murk.player())", "choose from");
    EXPECT_EQ(documented("| Entity hook"), entity);
    entity.insert("prompt");
    EXPECT_EQ(annotated("Hooks"), entity);
}

TEST_F(Reference, AnnotatesEveryAction) {
    const std::string alias = all_of(pieces_between(annotations, "@alias murk.Action\n", "\n\n"));
    Names real;
    for (const std::string_view name : action_names) real.emplace(name);
    EXPECT_EQ(words_after(alias, {"|\""}), real);
}

/// An example that starts with its file's name is a whole script, and the rest are hooks' bodies.
TEST_F(Reference, EveryExampleRunsToItsEnd) {
    add_cellar();
    puppet("elf", 6);
    puppet("Watched", 2).property("entity", "watched").box({-0.5f, 0, -0.5f}, {0.5f, 2, 0.5f});
    level.object("Door").box({5, 0, 0}, {6, 2, 1}).property("entity", "door");
    const std::vector<std::string> examples =
        pieces_between(source_file("docs/lua.md"), "```lua\n", "```");
    EXPECT_GE(examples.size(), 8);
    for (const std::string& example : examples) {
        SCOPED_TRACE(example);
        const bool whole = example.starts_with("-- scripts/");
        const bool of_game = !whole || example.starts_with("-- scripts/game.lua");
        script("example", whole ? example : "return { start = function() " + example + " end }");
        script(of_game ? "watched" : "game", "return {}");
        script(of_game ? "game" : "watched", R"(
            local hooks = {}
            for name, hook in pairs(require "example") do
                if name ~= "prompt" then
                    murk.flags[name] = "unfinished"
                    hooks[name] = function(...) hook(...) murk.flags[name] = "finished" end
                end
            end
            return hooks)");
        begin();
        play("40 forward\n1 use jump");
        for (int i = 0; i < 8; ++i) play("59\n1 confirm");
        EXPECT_EQ(log(), "");
        EXPECT_FALSE(session->game().flags.empty());
        for (const auto& [name, state] : session->game().flags)
            EXPECT_NE(as_text(state), "unfinished") << name;
    }
}

}  // namespace
}  // namespace murk::test
