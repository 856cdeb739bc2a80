#include <gmock/gmock.h>

#include "blender/blender_fixture.hpp"

namespace murk::test {
namespace {

float lowest_point_of(const SourceScene& scene, const std::string& name) {
    const auto node = std::ranges::find(scene.nodes, name, &SourceNode::name);
    Aabb bounds;
    for (const Vec3& point : scene.meshes.at(scene.nodes.at(node - scene.nodes.begin()).mesh)
                                 .primitives.at(0)
                                 .positions)
        bounds.add(point);
    return bounds.min.y;
}

// The script is run by itself, as it is where Blender cannot be confined.
TEST_F(RealBlender, SimulationsKeepTheirBakesAndLeaveTheirCachesAlone) {
    run_script("simulations.py", {folder.path().string()});
    const nlohmann::json blenders = answers();
    EXPECT_EQ(blenders.at("written"),
              nlohmann::json({"Elsewhere", "Smoke", "blendcache_simulated"}));
    EXPECT_THAT(blenders.at("written_once_moved"), testing::IsEmpty());

    const auto dates = [&] {
        std::map<Path, std::filesystem::file_time_type> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()})
            found[entry] = entry.last_write_time();
        return found;
    };
    const auto before = dates();
    run_script("../../blender/murk/headless.py",
               {(folder / "simulated.blend").string(), (cache / "out.glb").string()});
    EXPECT_TRUE(dates() == before);
    const SourceScene scene = exported_scene(cache.path());
    for (const char* name : {"Cloth", "Pool"})
        EXPECT_EQ(lowest_point_of(scene, name), blenders.at("lowest").at(name).get<float>())
            << name;
}

}  // namespace
}  // namespace murk::test
