#include <gmock/gmock.h>

#include "blender/blender_fixture.hpp"

namespace murk::test {
namespace {

float lowest_point_of(const SourceScene& scene, const std::string& name) {
    const SourceMesh& mesh = scene.meshes.at(node_named(scene, name).mesh);
    Aabb bounds;
    for (const Vec3& point : mesh.primitives.at(0).positions) bounds.add(point);
    return bounds.min.y;
}

// The script is run by itself, as it is where Blender cannot be confined.
TEST_F(RealBlender, SimulationsKeepTheirBakesAndLeaveTheirCachesAlone) {
    // Blender 3.4 now and then crashes as it shuts down after simulating, so it is spared that.
    const auto run = [&](const char* script, const std::vector<std::string>& arguments) {
        const ScratchFolder temporary;
        run_script(script, arguments, {"TMPDIR=" + temporary.path().string()},
                   {"--python-expr", "import os; os._exit(0)"});
    };
    run("simulations.py", {folder.path().string()});
    const nlohmann::json blenders = answers();
    const bool has_fluids = blenders.at("fluids");
    std::vector<std::string> written{"Elsewhere", "Smoke", "blendcache_simulated"};
    if (!has_fluids) std::erase(written, "Smoke");
    EXPECT_EQ(blenders.at("written"), nlohmann::json(written));
    EXPECT_THAT(blenders.at("written_once_moved"), testing::IsEmpty());

    const auto dates = [&] {
        std::map<Path, std::filesystem::file_time_type> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()})
            found[entry] = entry.last_write_time();
        return found;
    };
    const auto before = dates();
    run("../../blender/murk/headless.py",
        {(folder / "simulated.blend").string(), (cache / "out.glb").string()});
    EXPECT_TRUE(dates() == before);
    const SourceScene scene = exported_scene(cache.path());
    EXPECT_EQ(blenders.at("lowest").size(), has_fluids ? 2 : 1);
    for (const auto& baked : blenders.at("lowest").items())
        EXPECT_EQ(lowest_point_of(scene, baked.key()), baked.value().get<float>()) << baked.key();
    if (!has_fluids) return;

    // In a game, the fluid's cache is now outside the folder.
    folder.write("game/game.toml", "id = \"pool\"\n");
    std::filesystem::create_directories(folder / "game/levels");
    std::filesystem::copy_file(folder / "simulated.blend", folder / "game/levels/a.blend");
    EXPECT_THAT(murk({"build", (folder / "game").string(), "-o", (cache / "x").string()}).err,
                testing::HasSubstr("--allow " + (folder / "Pool").string()));
}

}  // namespace
}  // namespace murk::test
