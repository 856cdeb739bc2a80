#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

TEST(Budgets, CountWhatCanBeSeenFromWhereThePlayerCanStand) {
    const ScratchFolder folder;
    GltfBuilder level;
    std::vector<Rgba8> pixels(64 * 32, {200, 0, 0});
    level.material("Brick").texture(64, 32, pixels);
    level.object("Start").property("entity", "spawn");
    level.object("Floor").material("Brick").floor({-4, -4}, {4, 4});
    // Ten tiles within the fog, and forty beyond it on ground that cannot be reached.
    for (int i = 0; i < 50; ++i) {
        const Vec2 corner{static_cast<float>(i % 10) - 5, i < 10 ? -30 : -200 - 2 * (i / 10)};
        level.object("Tile" + std::to_string(i)).floor(corner, corner + 0.5f);
    }
    const Outcome checked =
        run_murk({"check", level.write(folder / "yard.glb").string(), "--json"});
    ASSERT_EQ(checked.status, 0) << checked.err;
    const nlohmann::json budget = nlohmann::json::parse(checked.out)["budgets"]["levels"][0];
    EXPECT_EQ(budget["triangles_in_view"], 2 + 10 * 2);
    EXPECT_EQ(budget["texture_bytes"], 64 * 32 * 2);
    EXPECT_EQ(budget["console_texture_bytes"], 1024 * 1024 - 2 * 320 * 240 * 2);
}

}  // namespace
}  // namespace murk::test
