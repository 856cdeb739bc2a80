// Our poses against Blender's own.
#include <nlohmann/json.hpp>

#include "bake/level/bake_level.hpp"
#include "core/format.hpp"
#include "import/scene_file.hpp"
#include "posed.hpp"

namespace murk::test {
namespace {

/// For the shell.
constexpr std::string_view blender_program = R"("${MURK_BLENDER:-blender}")";

#define SKIP_WITHOUT_BLENDER()                                                              \
    if (std::system(format_text("command -v {} >/dev/null", blender_program).c_str()) != 0) \
    GTEST_SKIP() << "Blender is not installed"

/// The greatest distance from a point of `from` to the nearest of `to`.
float widest_gap(const std::vector<Vec3>& from, const std::vector<Vec3>& to) {
    float widest = 0;
    for (const Vec3& point : from) {
        float nearest = infinity;
        for (std::size_t i = 0; i < to.size() && nearest > widest; ++i) {
            nearest = std::min(nearest, length_squared(point - to[i]));
        }
        widest = std::max(widest, nearest);
    }
    return std::sqrt(widest);
}

void add_points(std::vector<Vec3>& points, const Mesh& mesh, Vec3 origin = {}) {
    for (const Vertex& vertex : mesh.vertices) points.push_back(origin + vertex.position);
}

/// `time` is in seconds along Blender's timeline.
std::vector<Vec3> points_of_model(const Path& file, const std::string& name, double time) {
    Problems problems;
    const Model model = bake_model_file(file, {}, problems).model;
    const std::optional<std::uint32_t> found = name == "Anim_0" ? 0 : find_clip(model, name);
    const Clip& clip = model.clips.at(found.value_or(UINT32_MAX));
    std::vector<Vec3> points;
    add_points(points, drawn_at(model, &clip, time - clip.start));
    return points;
}

std::vector<Vec3> points_of_level(const Path& file, double time) {
    Problems problems;
    const BakedLevel baked = bake_level(read_scene(file, problems), {.light = false}, problems);
    std::vector<Vec3> points;
    for (const Chunk& chunk : baked.chunks) add_points(points, chunk.mesh);
    for (const PlacedEntity& entity : baked.level.entities) {
        const auto model =
            std::ranges::find(baked.models, get_text(entity.parameters, "model"), &Model::name);
        if (model == baked.models.end()) continue;
        const Clip& clip = model->clips.at(0);
        add_points(points, drawn_at(*model, &clip, time - clip.start), entity.placement.position);
    }
    return points;
}

/// `tolerance` is a fraction of the model's size. A record with no clip's name is of a level.
void expect_blenders_pose(const nlohmann::json& record, float tolerance) {
    const Path file = record["file"].get<std::string>();
    const std::string name = record["clip"];
    const double time = record["time"];
    SCOPED_TRACE(format_text("{} {} {}", file.string(), name, time));
    const std::vector<Vec3> ours =
        name.empty() ? points_of_level(file, time) : points_of_model(file, name, time);
    Aabb bounds;
    std::vector<Vec3> theirs;
    for (const std::array<float, 3> point : record["points"]) {
        bounds.add(theirs.emplace_back(point[0], point[1], point[2]));
    }
    const float gap = std::max(widest_gap(ours, theirs), widest_gap(theirs, ours));
    EXPECT_LT(gap / glm::length(bounds.size()), tolerance);
}

nlohmann::json ask_blender(const ScratchFolder& scratch, const std::string& arguments,
                           const char* script = "blender_poses.py") {
    const std::string command =
        format_text("{} -b --factory-startup --python-exit-code 1 -P '{}' -- '{}' {} >'{}' 2>&1",
                    blender_program, (source_folder() / "tests/game/animation" / script).string(),
                    (scratch / "poses.json").string(), arguments, (scratch / "log").string());
    EXPECT_EQ(std::system(command.c_str()), 0) << read_text_file(scratch / "log");
    return nlohmann::json::parse(read_text_file(scratch / "poses.json"));
}

TEST(BlenderPoses, MatchForAnExportedRig) {
    SKIP_WITHOUT_BLENDER();
    const ScratchFolder scratch;
    const nlohmann::json records = ask_blender(scratch, "");
    ASSERT_EQ(records.size(), 5u);
    // Blender's poses have the walk's travel in them.
    scratch.write("poses.toml", "[clips.walk]\nin_place = false\n");
    for (const nlohmann::json& record : records) expect_blenders_pose(record, 1e-5f);

    Problems problems;
    const Model model = bake_model_file(scratch / "poses.glb", {}, problems).model;
    EXPECT_NEAR(model.clips.at(0).loop_seconds, 20 / 24.0, 1e-5);
}

/// For a longer run, set MURK_SEEDS to the first seed and how many, such as "100 300".
TEST(BlenderPoses, MatchForRandomScenes) {
    SKIP_WITHOUT_BLENDER();
    const char* seeds = std::getenv("MURK_SEEDS");
    const ScratchFolder scratch;
    const nlohmann::json records =
        ask_blender(scratch, seeds != nullptr ? seeds : "0 12", "random_clips.py");
    ASSERT_FALSE(records.empty());
    for (const nlohmann::json& record : records) expect_blenders_pose(record, 5e-3f);
}

TEST(BlenderPoses, MatchForThirdPartyModels) {
    SKIP_WITHOUT_BLENDER();
    SKIP_WITHOUT_CORPUS();
    std::string models;
    for (const char* name :
         {"SimpleSkin/simple_skin.gltf", "RiggedFigure/RiggedFigure.glb", "Fox/Fox.glb",
          "CesiumMan/CesiumMan.glb", "KenneyCharacter/character.glb",
          "AnimatedMorphCube/AnimatedMorphCube.gltf"}) {
        models += format_text(" '{}'", (corpus_folder() / "gltf" / name).string());
    }
    const ScratchFolder scratch;
    const nlohmann::json records = ask_blender(scratch, models);
    EXPECT_GE(records.size(), 30u);
    // Between keys Blender blends a rotation's components, where glTF asks for an even turn.
    for (const nlohmann::json& record : records) expect_blenders_pose(record, 1e-3f);
}

}  // namespace
}  // namespace murk::test
