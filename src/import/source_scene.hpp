// What every scene reader produces: the file's contents, checked but not yet baked. Every index is
// in range, every number is finite, and -1 means none.
#pragma once

#include <functional>
#include <glm/ext/vector_uint4_sized.hpp>
#include <optional>
#include <string_view>

#include "asset/bounced_light.hpp"
#include "asset/condition.hpp"
#include "asset/light.hpp"
#include "asset/material.hpp"
#include "asset/model.hpp"
#include "asset/properties.hpp"
#include "core/colour.hpp"
#include "core/problem.hpp"

namespace murk {

struct Image {
    std::string name;
    int width = 0;
    int height = 0;
    std::vector<Rgba8> pixels;  // top row first, not premultiplied
    /// A scene holds a large texture as this in place of its pixels, so that only those being
    /// worked on take memory. It throws a ContentError if the image turns out to be damaged.
    std::function<Image()> decode;
};

enum class AlphaMode { Opaque, Mask, Blend };

/// How a double-sided material differs from behind, where it has the same UVs.
struct SourceBack {
    bool mirrored = false;  // its images are the front's, with left and right swapped
    Ref<Image> image;       // otherwise these take their places
    Ref<Image> emission_image;
};

struct SourceMaterial {
    std::string name;
    Vec4 base_colour{1};  // linear
    Ref<Image> image;     // materials that share an image share this pointer
    Wrap wrap_u = Wrap::Repeat;
    Wrap wrap_v = Wrap::Repeat;
    AlphaMode alpha_mode = AlphaMode::Opaque;
    float alpha_cutoff = 0.5f;
    bool double_sided = false;
    bool unlit = false;
    Vec3 emission;  // linear
    Ref<Image> emission_image;
    Properties properties;
    std::optional<SourceBack> back;
};

/// Each vertex array is empty or as long as `positions`.
struct SourcePrimitive {
    int material = 0;  // always valid: readers add a default material when one is needed
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;  // empty means flat
    std::vector<Vec2> uvs;      // the set that the texture uses, with its transform applied
    std::vector<Vec4> colours;  // linear
    std::vector<glm::u16vec4> joints;
    std::vector<Vec4> weights;
    std::vector<std::uint32_t> triangles;  // three indices each, counter-clockwise
    std::vector<std::uint32_t> edges;      // two indices each: loose edges only
    std::vector<MorphTarget> targets;      // as many in every primitive of a mesh
};

struct SourceMesh {
    std::string name;
    std::vector<SourcePrimitive> primitives;
    Properties properties;
};

struct SourceLight {
    std::string name;
    LightKind kind = LightKind::Point;
    Vec3 colour{1};        // linear
    float intensity = 1;   // as the file has it: by the standard, candela, or lux for a sun
    float range = 0;       // metres, or 0 for no limit
    float inner_cone = 0;  // radians from the axis
    float outer_cone = pi / 4;
    Properties properties;
};

struct DepthImage {
    int width = 0;
    int height = 0;
    std::vector<float> metres;  // along the view axis, top row first; infinity for nothing
};

/// A camera's pre-rendered picture. The picture and its depth each span the camera's whole width
/// and are centred on its height, whatever their own shapes.
struct SourcePlate {
    Ref<Image> picture;  // null for none; any size; alpha is the foreground's mask
    DepthImage depth;
    /// Of a large plate, which then has only its sizes here: gives it whole. It may throw.
    std::function<SourcePlate()> decode;
};

/// What a camera shows while a condition holds. A missing picture leaves what is under it.
struct SourcePlateVariant {
    Condition condition;
    SourcePlate still;                // over the camera's own plate
    std::vector<SourcePlate> frames;  // of a loop, each over that
    float fps = 0;
    bool is_part = false;  // The pictures' alpha says how much of them to take, and is no mask.
};

inline constexpr std::size_t most_plate_frames = 240;

struct SourceCamera {
    std::string name;
    Mat4 projection{1};  // for a 4:3 picture
    Properties properties;
    SourcePlate plate;
    float shape = 4.0f / 3;  // the width over the height of the view that the maker framed
    std::vector<SourcePlateVariant> variants;
};

/// Lights and cameras point along their node's -Z.
struct SourceNode {
    std::string name;  // never empty
    int parent = -1;
    Mat4 world{1};
    int mesh = -1;
    int light = -1;
    int camera = -1;
    Properties properties;
    NodeTransform local;
    int skin = -1;                     // with one, `world` is where the skin holds the mesh at rest
    std::vector<float> morph_weights;  // one for each target of the mesh
    int line = 0;                      // in a text file, or 0
    bool implied = false;              // the reader made its mesh up: the maker modelled none
    bool is_bone = false;              // of any armature, whether or not a mesh is skinned to it
};

/// What Murk's exporter says of the light and the mirrors in a room's plates.
struct SourcePlateLight {
    BouncedLight bounce;            // Its conditions are all 0.
    std::vector<Properties> terms;  // the `when` and `unless` of each
    bool has_reflections = false;   // Plates show the scenery in mirrors.
};

struct SourceScene {
    std::string file;
    std::string generator;          // the program that wrote the file
    std::vector<SourceNode> nodes;  // parents come before their children
    std::vector<SourceMesh> meshes;
    std::vector<SourceMaterial> materials;
    std::vector<SourceLight> lights;
    std::vector<SourceCamera> cameras;
    std::vector<ModelSkin> skins;
    std::vector<Clip> clips;              // each with a name of its own
    int key_frames = 0;                   // of an MD2 file, where each is a morph target
    std::vector<std::string> companions;  // the other files that were read
    bool fixed_cameras = false;           // a room even if it has no zones, as a `.room` file is
    /// What Blender's timeline plays, if Murk exported the file. Otherwise that may be any clip.
    std::optional<std::vector<Clip>> timeline;
    SourcePlateLight plate_light;

    [[nodiscard]] Place place_of(const SourceNode& node) const {
        return {file, node.line, node.name};
    }
};

/// Every instance of every triangle, with no morph weights applied. Those of a mirrored node are
/// turned over, so that they still face outwards.
std::vector<Triangle> world_triangles(const SourceScene& scene);
/// Both are of the `world_triangles` that the maker modelled, and leave out implied ones.
std::size_t triangle_count(const SourceScene& scene);
Aabb scene_bounds(const SourceScene& scene);

/// Keeps the names of a scene's clips apart: a repeated `run` becomes `run_2`, then `run_3`.
class ClipNamer {
public:
    std::string unique(const std::string& name);

private:
    std::map<std::string, int> uses_;
};

/// Major and minor, if a glTF file's generator is Blender's own exporter.
std::optional<std::pair<int, int>> blender_exporter_version(std::string_view generator);

}  // namespace murk
