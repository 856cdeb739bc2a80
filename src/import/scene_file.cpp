#include "import/scene_file.hpp"

#include "import/gltf/gltf.hpp"
#include "import/maya/maya.hpp"
#include "import/md2/md2.hpp"
#include "import/room/room.hpp"

namespace murk {

bool is_scene_file(const Path& path) {
    const std::string extension = extension_of(path);
    return extension == ".glb" || extension == ".gltf" || extension == ".md2" ||
           extension == ".room";
}

bool is_scene_or_blend(const Path& path) {
    return is_scene_file(path) || extension_of(path) == ".blend";
}

SourceScene read_scene(const Path& path, Problems& problems) {
    const std::string extension = extension_of(path);
    if (extension == ".glb" || extension == ".gltf") return read_gltf(path, problems);
    if (extension == ".md2") return read_md2(path, problems);
    if (extension == ".room") return read_room(path, problems);
    if (extension == ".ma" || extension == ".mb") return read_maya(path, problems);
    open_file(path);  // a missing file is the more useful thing to hear of
    throw ContentError{{path.string()},
                       "this kind of file cannot be read as a scene or model; Murk reads .glb, "
                       ".gltf, .blend, .md2, .room and .ma, so export it as glTF 2.0"};
}

}  // namespace murk
