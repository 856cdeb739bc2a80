#include "cli/hostile/capped.hpp"
#include "core/format.hpp"
#include "support/md2_builder.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view piece, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += piece;
    return text;
}

TEST_F(Capped, AFileThatIsTooLargeIsNotEvenRead) {
    level.write(game / "levels/a.glb");
    const std::tuple<const char*, int, const char*> cases[] = {
        {"levels/b.glb", 1025, "b.glb: error: larger than 1 GiB"},
        {"scripts/game.lua", 1000, "game.lua: error: larger than 64 MiB"},
        {"items.toml", 1000, "items.toml: error: larger than 8 MiB"}};
    for (const auto& [name, megabytes, message] : cases) {
        const Path file = folder.write(game / name, "");
        std::filesystem::resize_file(file, std::uintmax_t(megabytes) << 20);
        EXPECT_THAT(refusal(game), HasSubstr(message));
        std::filesystem::remove(file);
    }
}

TEST_F(Capped, HugeCountsAndDeepNestingAreRefused) {
    const std::string gltf = R"({"asset": {"version": "2.0"}, )";
    const auto entities = [&](const std::string& kind, int count) {
        return gltf + R"("nodes": [)" +
               repeated(R"({"extras": {"entity": ")" + kind + R"("}},)", count) + "{}]}";
    };
    const std::array<std::string, 3> cases[] = {
        {"frames.md2", md2_bytes({"a"}).replace(40, 4, "\xff\xff\xff\x7f"),
         "its frames should end at"},
        {"cycle.gltf", gltf + R"("nodes": [{"children": [1]}, {"children": [0]}]})",
         "a cycle of parents"},
        {"values.gltf", gltf + R"("extras": [)" + repeated("0,", 10'000'000) + "0]}",
         "10 million values"},
        {"markers.gltf", entities("marker", 20'001), "over 20000 entities"},
        {"enemies.gltf", entities("enemy", 2001), "over 2000 enemies"}};
    for (const auto& [name, contents, message] : cases)
        EXPECT_THAT(refusal(folder.write(name, contents)), HasSubstr(message));

    level.write(game / "levels/a.glb");
    folder.write(game / "strings/de.toml", "a = " + repeated("[", 100'000));
    folder.write(game / "scripts/game.lua", "return " + repeated("{", 100'000));
    folder.write(game / "pictures/a.pcx",
                 std::string{"\12\5\1\10\0\0\0\0\xff\xff\xff\xff", 12} + repeated(" ", 200));
    const std::string said = refusal(game);
    for (const char* message :
         {"maximum nested value depth", "nested too deeply", "65536 by 65536"})
        EXPECT_THAT(said, HasSubstr(message));
}

TEST_F(Capped, OnlyTheFirstOfEndlessMistakesAreListed) {
    level.write(game / "levels/a.glb");
    std::string tables;
    for (int i = 0; i < 20'000; ++i) tables += format_text("text{} = 1\n", i);
    folder.write(game / "strings/de.toml", tables);
    const std::string said = refusal(game);
    EXPECT_EQ(std::ranges::count(said, '\n'), 2001);
    EXPECT_THAT(said.substr(said.size() - 100), HasSubstr("de.toml: error: there are more"));
}

TEST_F(Capped, AnEnemyFindsThePlayerOnALitTriangle100KilometresWideAmongOnesOfNoArea) {
    level.object("Plain").triangle({-5e4f, 0, 5e4f}, {5e4f, 0, 5e4f}, {0, 0, -5e4f});
    level.object("Nothing")
        .triangle({}, {}, {})
        .triangle({-5e4f, 0, -1}, {0, 0, -1}, {5e4f, 0, -1});
    level.object("Lamp").at({0, 3, 0}).light("point", 5000);
    level.object("Sun").rotated(Quat{0.8f, -0.6f, 0, 0}).light("directional", 600);
    level.object("Ghoul").at({0, 0, -4}).property("entity", "enemy").property("actor", "ghoul");
    level.write(game / "levels/a.glb");
    folder.write(game / "actors.toml", "[ghoul]\nattacks.claw = { damage = 5 }");
    const Outcome outcome = murk({"replay", game.string(), folder.write("wait", "400").string(),
                                  "--level", "a", "--trace", (folder / "trace").string()});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const nlohmann::json end = read_trace(folder / "trace").back();
    EXPECT_NEAR(end["pos"][1].get<double>(), 0, 0.05);
    EXPECT_LT(end.at("health").get<double>(), 100);
}

}  // namespace
}  // namespace murk::test
