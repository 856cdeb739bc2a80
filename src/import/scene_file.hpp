#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Whether a game takes this kind of file as a level or model. It takes no Maya scene, since makers
/// keep one beside the room that it was imported to.
bool is_scene_file(const Path& path);
/// Whether Blender must make a scene file of it: a .blend, .fbx or .obj.
bool needs_blender(const Path& path);
/// Either of those.
bool is_scene_or_blend(const Path& path);

/// Reads a glTF, GLB, MD2, .room or Maya ASCII file. Throws a ContentError when it is unusable;
/// lesser faults, such as a missing texture, go to `problems`.
SourceScene read_scene(const Path& path, Problems& problems);

}  // namespace murk
