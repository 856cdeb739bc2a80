#include "bake/material/material_baker.hpp"
#include "bake/material/screens.hpp"
#include "bake/model/bake_model.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/image/image.hpp"
#include "import/md2/md2.hpp"
#include "import/scene_file.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

Path find_named_file(const Path& folder, const std::string& name, const Place& place) {
    if (std::optional<Path> found = find_companion(folder, name)) return std::move(*found);
    std::vector<std::string> names;
    for (const Path& path : folder_contents(folder)) names.push_back(path.filename().string());
    throw ContentError{place, format_text("there is no file '{}' beside the model; {}", name,
                                          suggest(name, names))};
}

/// `skin` is the name of an image to use in place of the file's own, or empty.
SourceScene read_with_skin(const Path& path, const Path& folder, const std::string& skin,
                           const Place& place, Problems& problems) {
    if (skin.empty()) return read_scene(path, problems);
    const Path image_file = find_named_file(folder, skin, place);
    const Ref<Image> image = share(read_image(image_file));
    SourceScene scene =
        extension_of(path) == ".md2" ? read_md2(path, problems, image) : read_scene(path, problems);
    scene.companions.push_back(image_file.string());
    bool worn = false;
    for (SourceMaterial& material : scene.materials) {
        if (!material.image) continue;
        if (material.emission_image == material.image) material.emission_image = image;
        material.image = image;
        worn = true;
    }
    if (!worn)
        problems.warn(place, "the model has no texture for this skin to replace; give it one");
    return scene;
}

void check_part_fits(const SourceScene& part, const SourceScene& main, const Place& place,
                     Problems& problems) {
    const std::string name = Path{part.file}.filename().string();
    if ((part.key_frames > 0) != (main.key_frames > 0)) {
        throw ContentError{place, format_text("'{}' is not in the model's format; parts must be "
                                              "all MD2 or all glTF",
                                              name)};
    }
    if (part.key_frames > 1 && part.key_frames != main.key_frames) {
        problems.warn(place, format_text("'{}' has {} frames and the model has {}, so they may "
                                         "drift apart; export both with the same frames",
                                         name, part.key_frames, main.key_frames));
    }
}

/// Mixamo calls every clip `mixamo.com`, and says what it is in the file's name: `Walking`, or
/// `Knight@Walking`.
void name_clip_after_file(SourceScene& scene, const Path& file) {
    std::erase_if(scene.clips, [](const Clip& clip) { return clip.curves.empty(); });
    if (scene.clips.size() != 1) return;
    const std::string own = lower_case(scene.clips[0].name), stem = asset_name(file);
    const auto has = [&](const char* word) { return own.find(word) != std::string::npos; };
    if (std::ranges::any_of(std::array{"mixamo.com", "take 0", "armatureaction"}, has) ||
        own == "clip1" || own == "animation")
        scene.clips[0].name = stem.substr(stem.find_last_of('@', stem.size() - 2) + 1);
}

SourceScene read_part(const Path& file, const Path& folder, const PartOptions& part,
                      const ModelFileUse& use, const Place& place, Problems& problems) {
    const Path readable = needs_blender(file) && use.export_part ? use.export_part(file) : file;
    SourceScene scene = read_with_skin(readable, folder, part.skin, place, problems);
    scene.file = file.string();
    if (part.clips_only) {
        if (scene.clips.empty() || scene.key_frames > 0)
            throw ContentError{
                place,
                format_text("'{}' has no clips of bones; export it with its animation", part.file)};
        for (SourceNode& node : scene.nodes) node.mesh = -1;
    }
    if (triangle_count(scene) == 0) name_clip_after_file(scene, file);
    return scene;
}

}  // namespace

BakedModel bake_model_file(const Path& path, const BakeSettings& settings, Problems& problems,
                           const ModelFileUse& use) {
    BakedModel baked;
    const Path folder = path.parent_path();
    ModelOptions options;
    if (const auto sidecar = find_companion(folder, path.stem().string() + ".toml")) {
        options = read_model_options(*sidecar, problems);
        baked.files.push_back(*sidecar);
    }

    std::vector<SourceScene> scenes;
    scenes.push_back(read_with_skin(use.exported.empty() ? path : use.exported, folder,
                                    options.skin, {options.file, options.skin_line}, problems));
    if (triangle_count(scenes[0]) == 0 || extension_of(path) == ".fbx")
        name_clip_after_file(scenes[0], path);
    for (const PartOptions& part : options.parts) {
        const Place place{options.file, part.line};
        const Path file = find_named_file(folder, part.file, place);
        if (std::ranges::count(scenes, file.string(), &SourceScene::file) > 0) {
            throw ContentError{place, format_text("'{}' is already in the model; take it out of "
                                                  "'parts'",
                                                  part.file)};
        }
        scenes.push_back(read_part(file, folder, part, use, place, problems));
        check_part_fits(scenes.back(), scenes.front(), place, problems);
    }

    for (const SourceScene& scene : scenes) {
        baked.files.emplace_back(scene.file);
        baked.files.insert(baked.files.end(), scene.companions.begin(), scene.companions.end());
        baked.triangles += triangle_count(scene);
        baked.authored_bounds.add(scene_bounds(scene));
    }
    baked.scale = model_scale(scenes.front(), options);
    if (use.keep_units && !options.scale) options.scale = 1;
    for (SourceScene& scene : scenes) fit_screens(scene);
    MaterialBaker baker{settings, problems};
    baked.model = bake_model(scenes, options, baker, problems);
    return baked;
}

}  // namespace murk
