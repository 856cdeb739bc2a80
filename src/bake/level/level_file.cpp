#include "bake/level/level_file.hpp"

#include "bake/geometry/blocks.hpp"
#include "bake/material/screens.hpp"
#include "bake/model/bake_model.hpp"
#include "bake/room/bake_room.hpp"
#include "core/choice.hpp"
#include "import/scene_file.hpp"

namespace murk {
namespace {

SourceScene scene_in(const Path& file, const Path& readable, BakedFile& made, Problems& problems) {
    SourceScene scene = read_scene(readable, problems);
    scene.file = file.string();
    made.note_inputs({scene.companions.begin(), scene.companions.end()});
    add_mentions(scene, made.mentions);
    fit_screens(scene);
    return scene;
}

std::vector<PlateReport> report_plates(const Level& level) {
    std::vector<PlateReport> reports;
    for (const Camera& camera : level.cameras) {
        const Ref<Plate>& plate = camera.plate;
        if (!plate || (!plate->pan && camera.variants.all.empty())) continue;
        PlateReport report{camera.name,
                           {plate->width, plate->height},
                           plate->pan ? 2.0f * plate->pan->reach : Vec2{0},
                           camera.variants.names};
        for (const Ref<PlateVariant>& variant : camera.variants.all)
            report.loop_pictures = std::max(report.loop_pictures, variant->loop.pictures);
        reports.push_back(std::move(report));
    }
    return reports;
}

void find_screen_cameras(BakedLevel& baked, Severity severity, const std::string& file,
                         Problems& problems) {
    const auto find = [&](std::vector<Material>& materials) {
        match_screen_cameras(materials, baked.level);
        check_screen_cameras(materials, baked.level, severity, file, problems);
    };
    find(baked.level.materials);
    for (Model& model : baked.models) find(model.materials);
}

/// Each chunk is let go as it is written, so that the next can have its memory.
void store_chunks(const std::string& level, std::vector<Chunk> chunks, BakedFile& made) {
    constexpr std::size_t block = 64;
    std::vector<Bytes> written(chunks.size());
    std::vector<std::uint64_t> grounds(chunks.size());
    parallel_each(chunks.size(), block, [&](std::size_t i) {
        grounds[i] = bake_key("solid", chunks[i].solid.triangles, chunks[i].condition);
        written[i] = to_bytes(std::exchange(chunks[i], {}));
        written[i].shrink_to_fit();
    });
    made.ground = bake_key("ground", grounds);
    for (std::size_t i = 0; i < written.size(); ++i)
        made.entries[chunk_entry(level, i)] = std::move(written[i]);
}

}  // namespace

Path depend_on(const Path& file, const ExportedBlend& exported, BakedFile& made) {
    // Read only to put them on the trail: while `made` is recalled, nothing exports this.
    for (const Path& input : exported.inputs) Problems{}.attempt([&] { read_file(input); });
    made.note_inputs(exported.inputs);
    made.note_inputs({file});
    return exported.scene;
}

BakedFile bake_level_file(const Path& file, const Path& readable, LevelContext context,
                          const FindModelFile& find_model, const ExportFile& export_file,
                          Problems& problems) {
    BakedFile made;
    const auto export_part = [&](const Path& part) {
        return depend_on(part, export_file(part), made);
    };
    context.find_model = [&](const std::string& name) -> Ref<SourceScene> {
        const std::optional<Path> model = find_model(name);
        return model ? share(scene_in(*model, export_part(*model), made, problems)) : nullptr;
    };
    SourceScene scene = scene_in(file, readable, made, problems);
    made.report = {scene.file, triangle_count(scene), scene_bounds(scene), names_among(scene.clips),
                   {},         scene_cameras(scene)};
    BakedLevel baked = bake_level(scene, context, problems);
    // A bare file with no camera may be a model, whose cameras are in the levels that use it.
    find_screen_cameras(
        baked, context.bare && baked.level.cameras.empty() ? Severity::Warning : Severity::Error,
        scene.file, problems);
    const bool can_pose = !scene.clips.empty() || !scene.skins.empty();
    scene = {};

    made.report.plates = report_plates(baked.level);
    made.store(context.name, baked.level);
    for (const Model& model : baked.models) made.store(model.name, model);
    store_chunks(context.name, std::move(baked.chunks), made);
    for (const PlacedEntity& entity : baked.level.entities) {
        if (entity.name == automatic_spawn_name || is_keyed_scenery(entity, context.name)) continue;
        made.report.entities.push_back({entity.kind, entity.name, entity.placement.position});
    }
    // A bare file may as well be a model, for `shot` to pose.
    if (context.bare && can_pose) {
        const BakedModel posed =
            bake_model_file(file, context.bake, problems, {readable, true, export_part});
        made.store(context.name, posed.model);
        if (posed.model.clips.size() > made.report.clips.size() || extension_of(file) == ".fbx")
            made.report.clips = clip_names(posed.model);
        if (extension_of(file) == ".md2") made.report.scale = posed.scale;
    }
    return made;
}

}  // namespace murk
