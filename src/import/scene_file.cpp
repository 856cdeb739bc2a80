#include "import/scene_file.hpp"

#include "import/gltf/gltf.hpp"
#include "import/maya/maya.hpp"
#include "import/md2/md2.hpp"
#include "import/room/room.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

SourceScene read_by_extension(const Path& path, Problems& problems) {
    const std::string extension = extension_of(path);
    if (extension == ".glb" || extension == ".gltf") return read_gltf(path, problems);
    if (extension == ".md2") return read_md2(path, problems);
    if (extension == ".room") return read_room(path, problems);
    if (extension == ".ma" || extension == ".mb") return read_maya(path, problems);
    open_file(path);  // a missing file is the more useful thing to hear of
    throw ContentError{{path.string()},
                       "this kind of file cannot be read as a scene or model; Murk reads .glb, "
                       ".gltf, .blend, .fbx, .obj, .md2, .room and .ma, so export it as glTF 2.0"};
}

template <class Item>
void normalise_names(std::vector<Item>& items) {
    for (Item& item : items) {
        item.name = normalised(item.name);
        if constexpr (requires { item.properties; }) {
            Properties properties;
            for (auto& [key, value] : item.properties) {
                if (auto* text = std::get_if<std::string>(&value)) *text = normalised(*text);
                properties.emplace(normalised(key), std::move(value));
            }
            item.properties = std::move(properties);
        }
    }
}

}  // namespace

bool is_scene_file(const Path& path) {
    return has_extension(path, {".glb", ".gltf", ".md2", ".room"});
}

bool needs_blender(const Path& path) {
    return has_extension(path, {".blend", ".fbx", ".obj"});
}

bool is_scene_or_blend(const Path& path) {
    return is_scene_file(path) || needs_blender(path);
}

SourceScene read_scene(const Path& path, Problems& problems) {
    SourceScene scene = read_by_extension(path, problems);
    normalise_names(scene.nodes);
    normalise_names(scene.meshes);
    normalise_names(scene.materials);
    normalise_names(scene.lights);
    normalise_names(scene.cameras);
    normalise_names(scene.clips);
    return scene;
}

}  // namespace murk
