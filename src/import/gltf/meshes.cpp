#include <numeric>

#include "import/gltf/accessor.hpp"
#include "import/gltf/scene_parts.hpp"
#include "import/source_scene.hpp"

namespace murk::gltf {
namespace {

/// The values of a primitive's `mode`.
enum Topology : int { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

/// A primitive's vertex data, compressed or not.
class Attributes {
public:
    Attributes(Document& document, const Json& source)
        : document_(document), source_(source), draco_(decode_draco(document, source)) {
        if (!member(source, "attributes").is_object())
            document.warn("a part of it has no vertices, and is left out; export the file again");
    }

    std::vector<Vec3> positions() {
        const Table table = find("POSITION");
        if (table.rows() > 0 && table.width != 3) document_.damaged("its positions are not 3D");
        if (!table.is_finite()) {
            document_.refuse("a vertex is at NaN or infinity; delete it and export again");
        }
        count_ = table.rows();
        return table.as<Vec3>();
    }

    /// A row a vertex, or none. Call `positions` first.
    Table read(const std::string& name) {
        Table table = find(name);
        if (table.rows() != 0 && table.rows() != count_) {
            document_.damaged(
                format_text("it has {} vertices but {} values of {}", count_, table.rows(), name));
        }
        if (table.is_finite()) return table;
        document_.warn(
            format_text("its {} includes NaN or infinity, read as 0; look for "
                        "collapsed faces",
                        name));
        std::ranges::replace_if(
            table.values, [](float v) { return !std::isfinite(v); }, 0.0f);
        return table;
    }

    [[nodiscard]] bool has(const std::string& name) const {
        return member(source_, "attributes").contains(name);
    }
    [[nodiscard]] int mode() const {
        const int stated = index_in(member(source_, "mode"));
        return draco_ || stated == -1 ? Triangles : stated;
    }

    std::vector<std::uint32_t> indices() {
        std::vector<std::uint32_t> indices;
        if (draco_) {
            indices = std::move(draco_->triangles);
        } else if (const int listed = index_in(member(source_, "indices")); listed != -1) {
            indices = read_indices(document_, listed);
        } else {
            indices.resize(count_);
            std::iota(indices.begin(), indices.end(), 0);
        }
        for (const std::uint32_t index : indices) {
            if (index < count_) continue;
            document_.damaged(
                format_text("index {} is out of range: it has {} vertices", index, count_));
        }
        return indices;
    }

private:
    Table find(const std::string& name) {
        if (draco_ && draco_->attributes.contains(name)) return draco_->attributes[name];
        return has(name)
                   ? read_table(document_, index_in(member(source_, "attributes", name.c_str())))
                   : Table{};
    }

    Document& document_;
    const Json& source_;
    std::optional<DracoPrimitive> draco_;
    std::size_t count_ = 0;
};

void connect(const Document& document, SourcePrimitive& primitive, int mode,
             std::vector<std::uint32_t> indices) {
    const std::size_t count = indices.size();
    const auto add = [&](std::vector<std::uint32_t>& list, auto... at) {
        (list.push_back(indices[at]), ...);
    };
    switch (mode) {
        case Points: break;
        case Lines:
            for (std::size_t i = 1; i < count; i += 2) add(primitive.edges, i - 1, i);
            break;
        case LineLoop:
        case LineStrip:
            for (std::size_t i = 1; i < count; ++i) add(primitive.edges, i - 1, i);
            if (mode == LineLoop && count > 2) add(primitive.edges, count - 1, 0);
            break;
        case Triangles:
            indices.resize(count - count % 3);
            primitive.triangles = std::move(indices);
            break;
        case TriangleStrip:
            for (std::size_t i = 0; i + 2 < count; ++i) {
                add(primitive.triangles, i, i + 1 + i % 2, i + 2 - i % 2);
            }
            break;
        case TriangleFan:
            for (std::size_t i = 2; i < count; ++i) add(primitive.triangles, 0, i - 1, i);
            break;
        default: document.damaged(format_text("{} is no glTF primitive mode", mode));
    }
}

std::vector<Vec3> read_normals(Attributes& attributes) {
    std::vector<Vec3> normals = attributes.read("NORMAL").as<Vec3>();
    if (std::ranges::all_of(normals, [](Vec3 normal) { return normal == Vec3{0}; })) return {};
    for (Vec3& normal : normals) normal = normalize_or(normal, up);
    return normals;
}

std::vector<Vec2> read_uvs(const Document& document, Attributes& attributes,
                           const UvMapping& mapping) {
    const std::string name = format_text("TEXCOORD_{}", mapping.set);
    std::vector<Vec2> uvs = attributes.read(attributes.has(name) ? name : "TEXCOORD_0").as<Vec2>();
    for (Vec2& uv : uvs) {
        const Vec3 moved = mapping.transform * Vec3{uv, 1};
        if (!is_finite(moved)) document.damaged("its texture transform is far too large");
        uv = Vec2{moved};
    }
    return uvs;
}

bool is_blank(const std::vector<Vec4>& colours) {
    const auto all_are = [&](float level) {
        return std::ranges::all_of(colours, [&](Vec4 colour) {
            return length_squared(Vec3{colour} - level) < 1e-5f && colour.a == colours[0].a;
        });
    };
    return all_are(1) || all_are(0);
}

/// Since 4.1, Blender writes a blank COLOR_0, and the paint after it, if no material uses that.
bool hides_paint(const Document& document) {
    return blender_exporter_version(text_in(member(document.root(), "asset", "generator"))) >=
           std::pair{4, 1};
}

std::vector<Vec4> read_colours(const Document& document, Attributes& attributes) {
    std::vector<Vec4> colours = attributes.read("COLOR_0").as(Vec4{1});
    for (int set = 1; attributes.has(format_text("COLOR_{}", set)); ++set) {
        if (!hides_paint(document) || !is_blank(colours)) break;
        std::vector<Vec4> next = attributes.read(format_text("COLOR_{}", set)).as(Vec4{1});
        if (!is_blank(next)) colours = std::move(next);
    }
    for (Vec4& colour : colours) colour = glm::clamp(colour, 0.0f, 65504.0f);
    return colours;
}

/// Keeps the four strongest of all sets, in order, and makes them add up to 1.
void read_joints(Attributes& attributes, SourcePrimitive& primitive) {
    for (int set = 0; attributes.has(format_text("JOINTS_{}", set)); ++set) {
        const auto joints = attributes.read(format_text("JOINTS_{}", set)).as<Vec4>();
        const auto weights = attributes.read(format_text("WEIGHTS_{}", set)).as<Vec4>();
        if (joints.empty() || weights.empty()) break;
        primitive.joints.resize(joints.size());
        primitive.weights.resize(joints.size());
        for (std::size_t i = 0; i < joints.size() * 4; ++i) {
            const auto column = static_cast<int>(i % 4);
            auto joint =
                static_cast<std::uint16_t>(std::clamp(joints[i / 4][column], 0.f, 65535.f));
            float weight = std::min(weights[i / 4][column], 65535.0f);
            for (int rank = 0; rank < 4; ++rank) {
                if (weight <= primitive.weights[i / 4][rank]) continue;
                std::swap(weight, primitive.weights[i / 4][rank]);
                std::swap(joint, primitive.joints[i / 4][rank]);
            }
        }
    }
    for (Vec4& weights : primitive.weights) {
        const float sum = weights.x + weights.y + weights.z + weights.w;
        weights = sum > 1e-12f ? weights / sum : Vec4{1, 0, 0, 0};
    }
}

MorphTarget read_target(Document& document, const Json& accessors, std::size_t count) {
    const auto offsets = [&](const char* name) -> std::vector<Vec3> {
        if (!accessors.contains(name)) return {};
        const Table table =
            read_finite_table(document, index_in(member(accessors, name)), 3, "shape keys");
        if (table.rows() != count) document.damaged("a shape key does not fit its vertices");
        return table.as<Vec3>();
    };
    return {offsets("POSITION"), offsets("NORMAL")};
}

SourcePrimitive read_primitive(Document& document, MaterialReader& materials, const Json& source) {
    Attributes attributes{document, source};
    SourcePrimitive primitive;
    primitive.positions = attributes.positions();
    if (primitive.positions.empty()) return primitive;

    const UsedMaterial material = materials.use(index_in(member(source, "material")));
    primitive.material = material.index;
    connect(document, primitive, attributes.mode(), attributes.indices());
    primitive.normals = read_normals(attributes);
    primitive.uvs = read_uvs(document, attributes, material.mapping);
    primitive.colours = read_colours(document, attributes);
    read_joints(attributes, primitive);
    for (const Json& target : items_in(member(source, "targets"))) {
        primitive.targets.push_back(read_target(document, target, primitive.positions.size()));
    }
    return primitive;
}

/// Gives every primitive as many targets as the others, each with an offset for every vertex.
void even_out_targets(Document& document, SourceMesh& mesh) {
    std::size_t count = 0;
    for (const SourcePrimitive& part : mesh.primitives)
        count = std::max(count, part.targets.size());
    for (SourcePrimitive& primitive : mesh.primitives) {
        primitive.targets.resize(count);
        for (MorphTarget& target : primitive.targets) {
            if (!target.positions.empty()) continue;
            document.spend(primitive.positions.size() * 3 + 20);
            target.positions.resize(primitive.positions.size());
        }
    }
}

}  // namespace

SourceMesh read_mesh(Document& document, MaterialReader& materials, int mesh) {
    const Json& source = document.at(document.list("meshes"), mesh, "mesh");
    const std::string user =
        std::exchange(document.subject, subject_of("mesh", name_of(source), mesh));
    SourceMesh result{name_of(source), {}, properties_of(source)};
    for (const Json& entry : items_in(member(source, "primitives"))) {
        SourcePrimitive primitive = read_primitive(document, materials, entry);
        if (!primitive.positions.empty()) result.primitives.push_back(std::move(primitive));
    }
    even_out_targets(document, result);
    document.subject = user;
    return result;
}

}  // namespace murk::gltf
