#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

TEST(DiskCache, GivesTheSameGameWhetherEmptyFullDamagedOrUnwritable) {
    const ScratchFolder folder;
    GltfBuilder level;
    level.object("Floor").floor({-5, -5}, {5, 5});
    level.object("Lamp").at({0, 2, 0}).light("point", 5000);
    const Path file = level.write(folder / "level.glb");
    const auto build = [&](const Path& cache) {
        const Outcome built = run_murk({"build", file.string(), "-o", (folder / "game").string()},
                                       {"XDG_CACHE_HOME=" + cache.string()});
        EXPECT_EQ(built.status, 0) << built.err;
        return hash_bytes(read_file(folder / "game"));
    };
    const std::uint64_t expected = build(folder.write("not a folder", ""));
    EXPECT_EQ(build(folder / "cache"), expected);
    EXPECT_EQ(build(folder / "cache"), expected);

    std::map<Path, Bytes> entries;
    for (const auto& entry : std::filesystem::directory_iterator{folder / "cache/murk/baked"})
        entries[entry] = read_file(entry);
    ASSERT_FALSE(entries.empty());
    for (const bool cut_short : {false, true}) {
        for (auto [path, bytes] : entries) {
            bytes[bytes.size() / 2] ^= 1;
            folder.write(path, text_of(bytes).substr(0, cut_short ? 5 : bytes.size()));
        }
        EXPECT_EQ(build(folder / "cache"), expected);
        for (const auto& [path, bytes] : entries) EXPECT_TRUE(read_file(path) == bytes);
    }
}

}  // namespace
}  // namespace murk::test
