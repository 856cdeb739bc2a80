#pragma once

#include <array>

#include "core/bytes.hpp"
#include "core/file.hpp"
#include "core/math.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Clockwise from the front.
struct Md2Triangle {
    std::array<std::uint16_t, 3> vertices;
    std::array<std::uint16_t, 3> texels;
};

struct Md2Frame {
    std::string name;
    std::vector<Vec3> positions;  // +X forward, +Y left, +Z up
};

struct Md2File {
    IVec2 skin_size;
    std::vector<std::string> skin_names;
    std::vector<std::array<std::int16_t, 2>> texels;
    std::vector<Md2Triangle> triangles;
    std::vector<Md2Frame> frames;
};

/// Throws a ContentError.
Md2File parse_md2(ByteView bytes, const Place& place, Problems& problems);

/// A Quake II model, turned to face +Z with +Y up and left in its own units: one node, whose mesh
/// is the first frame and has a morph target for every frame. Without a `skin`, one is looked for
/// beside the file. Throws a ContentError.
SourceScene read_md2(const Path& path, Problems& problems, const Ref<Image>& skin = nullptr);

}  // namespace murk
