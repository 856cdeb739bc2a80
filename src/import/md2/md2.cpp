#include "import/md2/md2.hpp"

#include "core/choice.hpp"
#include "core/format.hpp"
#include "import/image/image.hpp"
#include "import/md2/key_frames.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

Vec3 from_quake_axes(Vec3 v) {
    return {v.y, v.z, v.x};
}

/// Smooth across UV seams. The stored normals are too coarse to use: there are only 162.
std::vector<Vec3> frame_normals(const Md2File& file, const Md2Frame& frame) {
    std::vector<Vec3> normals(frame.positions.size());
    for (const Md2Triangle& triangle : file.triangles) {
        const auto [a, b, c] = triangle.vertices;
        const Vec3 cross =
            Triangle{frame.positions[a], frame.positions[c], frame.positions[b]}.cross();
        for (const std::uint16_t vertex : triangle.vertices) normals[vertex] += cross;
    }
    for (Vec3& normal : normals) normal = normalize_or(from_quake_axes(normal), up);
    return normals;
}

/// Makes one vertex of each pair of position and UV. Returns the position that each one uses.
std::vector<std::uint16_t> join_corners(const Md2File& file, SourcePrimitive& primitive) {
    std::vector<std::uint16_t> sources;
    std::map<std::pair<std::uint16_t, std::uint16_t>, std::size_t> known;
    for (const Md2Triangle& triangle : file.triangles) {
        for (const int corner : {0, 2, 1}) {
            const std::pair key{triangle.vertices[corner], triangle.texels[corner]};
            const auto [entry, is_new] = known.try_emplace(key, sources.size());
            primitive.triangles.push_back(static_cast<std::uint32_t>(entry->second));
            if (!is_new) continue;
            sources.push_back(key.first);
            const auto [s, t] = file.texels[key.second];
            primitive.uvs.push_back((Vec2{s, t} + 0.5f) / Vec2{file.skin_size});
        }
    }
    return sources;
}

SourcePrimitive md2_primitive(const Md2File& file) {
    SourcePrimitive primitive;
    const std::vector<std::uint16_t> sources = join_corners(file, primitive);
    for (const Md2Frame& frame : file.frames) {
        const std::vector<Vec3> normals = frame_normals(file, frame);
        MorphTarget& target = primitive.targets.emplace_back();
        for (std::size_t i = 0; i < sources.size(); ++i) {
            const Vec3 position = from_quake_axes(frame.positions[sources[i]]);
            if (primitive.targets.size() == 1) {
                primitive.positions.push_back(position);
                primitive.normals.push_back(normals[sources[i]]);
            }
            target.positions.push_back(position - primitive.positions[i]);
            target.normals.push_back(normals[sources[i]] - primitive.normals[i]);
        }
    }
    return primitive;
}

/// Stored names often lead to their author's disk, so only the file name counts. After them come
/// the model's own name, `skin`, and the folder's only image.
std::optional<Path> find_skin(const Path& model, const std::vector<std::string>& stored) {
    std::vector<Path> images = folder_contents(model.parent_path());
    const auto models = std::ranges::count(images, ".md2", extension_of);
    std::erase_if(images, [](const Path& file) { return !is_image_file(file); });
    std::map<std::string, Path> by_name;
    for (const Path& image : images) by_name.emplace(folded_name(image.filename().string()), image);

    std::vector<std::string> names = stored;
    names.insert(names.end(), {model.filename().string(), "skin"});
    for (const std::string& name : names) {
        Path wanted = stored_path(folded_name(name.substr(name.find_last_of("/\\") + 1)));
        if (by_name.contains(wanted.string())) return by_name[wanted.string()];
        for (const std::string_view extension : image_extensions) {
            wanted.replace_extension(extension);
            if (by_name.contains(wanted.string())) return by_name[wanted.string()];
        }
    }
    if (images.size() == 1 && models == 1) return images.front();
    return std::nullopt;
}

Ref<Image> load_skin(const Path& model, const Md2File& file, SourceScene& scene,
                     Problems& problems) {
    const std::optional<Path> found = find_skin(model, file.skin_names);
    if (!found) {
        const bool named = !file.skin_names.empty() && !file.skin_names[0].empty();
        problems.warn({scene.file},
                      format_text("{0}, so a chequer stands in; put {1}.png beside the model, or "
                                  "set 'skin' in {1}.toml",
                                  named ? "its skin '" + file.skin_names[0] + "' is missing"
                                        : "it names no skin and none was found",
                                  model.stem().string()));
        return placeholder_image();
    }
    scene.companions.push_back(found->string());
    try {
        return share(read_image(*found));
    } catch (const ContentError& error) {
        problems.warn({scene.file},
                      format_text("a chequer stands in for the skin '{}': {}",
                                  found->filename().string(), error.problem().message));
        return placeholder_image();
    }
}

}  // namespace

SourceScene read_md2(const Path& path, Problems& problems, const Ref<Image>& skin) {
    SourceScene scene{path.string()};
    const Md2File file = parse_md2(read_source_file(path), {scene.file}, problems);
    const std::string name = path.stem().string();
    scene.key_frames = static_cast<int>(file.frames.size());
    scene.materials.push_back({.name = name,
                               .image = skin ? skin : load_skin(path, file, scene, problems),
                               .wrap_u = Wrap::Clamp,
                               .wrap_v = Wrap::Clamp});
    scene.meshes.push_back({name});
    scene.meshes[0].primitives.push_back(md2_primitive(file));
    scene.nodes.push_back({.name = name, .mesh = 0});
    scene.nodes[0].morph_weights.resize(file.frames.size());

    for (const FrameRun& run : group_frames(names_among(file.frames))) {
        scene.clips.push_back(key_frame_clip(scene, run, md2_frames_per_second));
    }
    return scene;
}

}  // namespace murk
