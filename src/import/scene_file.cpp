#include "import/scene_file.hpp"

#include "import/gltf/gltf.hpp"
#include "import/md2/md2.hpp"

namespace murk {

bool is_scene_file(const Path& path) {
    const std::string extension = extension_of(path);
    return extension == ".glb" || extension == ".gltf" || extension == ".md2";
}

SourceScene read_scene(const Path& path, Problems& problems) {
    if (!is_scene_file(path)) {
        open_file(path);  // a missing file is the more useful thing to hear of
        throw ContentError{{path.string()},
                           "this kind of file cannot be read as a scene or model; Murk reads .glb, "
                           ".gltf and .md2, so export it as glTF 2.0"};
    }
    return extension_of(path) == ".md2" ? read_md2(path, problems) : read_gltf(path, problems);
}

}  // namespace murk
