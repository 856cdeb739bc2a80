#include "game/picture/plate_scenery.hpp"

#include "game/camera/screens.hpp"
#include "game/picture/plate_states.hpp"

namespace murk {

struct PlateScenery {
    Mesh mesh;
    std::vector<Material> materials;  // one a plate
    std::uint64_t variants = 0;       // a hash of those that it was made from
};

namespace {

/// A triangle that faces its plate less than this is taken to span an edge and what lies behind.
constexpr float least_facing = 0.13f;
/// Depths that differ by less than this share are of one surface.
constexpr float same_depth = 0.01f;

/// A plate with the view that it was rendered from.
struct PlacedPlate {
    const Plate* plate;
    Vec3 eye;
    /// Takes an offset from the eye to u, v and depth. In perspective, u and v are times the depth.
    /// They run from 0 to 1, from the top left.
    Mat4 lens;
    bool has_perspective;
    Mat4 inverse = glm::inverse(lens);

    [[nodiscard]] Vec3 project(Vec3 point) const { return transform_point(lens, point - eye); }

    [[nodiscard]] Vec3 point_at(Vec2 uv, float depth) const {
        return eye + transform_point(inverse, {uv * (has_perspective ? depth : 1), depth});
    }

    /// Returns how far behind the point the plate's surface is, as a share of the point's depth. It
    /// is -1 for a point outside the picture, or near its edge.
    [[nodiscard]] float gap_behind(Vec3 point) const {
        const Vec3 seen = project(point);
        const Vec2 uv = Vec2{seen} / (has_perspective ? seen.z : 1);
        if (!(seen.z > 0 && std::abs(uv.x - 0.5f) < 0.485f && std::abs(uv.y - 0.5f) < 0.485f))
            return -1;
        const IVec2 at{uv * Vec2{plate->width, plate->height}};
        return plate->depth[at.y * plate->width + at.x] / seen.z - 1;
    }

    /// Returns the cosine between a surface's normal and the way to the eye.
    [[nodiscard]] float facing(Vec3 point, Vec3 normal) const {
        return glm::dot(normal,
                        normalize_or(has_perspective ? eye - point : -Vec3{inverse[2]}, up));
    }

    /// Returns how many pixels the plate gives a square metre of a surface.
    [[nodiscard]] float detail(Vec3 point, Vec3 normal) const {
        const float cosine = facing(point, normal);
        const float metres = glm::length(inverse[1]) * (has_perspective ? project(point).z : 1);
        const float scale = static_cast<float>(plate->height) / metres;
        return cosine > least_facing ? cosine * scale * scale : 0;
    }
};

PlacedPlate placed_plate(const Camera& camera, const Plate& plate) {
    if (plate.pan) return {&plate, camera.eye.position, plate.pan->lens, true};
    const Mat4 rows = glm::transpose(View{camera.eye, camera.projection}.offset_to_clip());
    const float narrowing = standard_columns / static_cast<float>(plate.columns);
    const Vec4 depth{camera.eye.rotation * Vec3{0, 0, -1}, 0};
    const Mat4 lens{(rows[3] + rows[0] * narrowing) / 2.0f, (rows[3] - rows[1]) / 2.0f, depth,
                    Vec4{0, 0, 0, 1}};
    return {&plate, camera.eye.position, glm::transpose(lens), camera.projection[2][3] != 0};
}

Material material_of_plate(const Plate& plate) {
    Texture texture{plate.width, plate.height};
    texture.texels.reserve(plate.pixels.size());
    for (const Rgba8 pixel : plate.pixels) {
        texture.texels.push_back(static_cast<Texel>(pixel.r >> 3 | pixel.g >> 3 << 5 |
                                                    pixel.b >> 3 << 10 | texel_blend_bit));
    }
    return {.frames = {share(std::move(texture))},
            .wrap_u = Wrap::Clamp,
            .wrap_v = Wrap::Clamp,
            .unlit = true};
}

/// Lays a grid over one plate's depth, and leaves out what another plate shows better.
void add_plate_grid(std::span<const PlacedPlate> plates, std::uint32_t number, Mesh& mesh) {
    constexpr int columns = 96, rows = 72, rows_in_batch = 8;  // of cells
    const PlacedPlate& own = plates[number];
    const IVec2 size{own.plate->width, own.plate->height};
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto others = plates.first(std::min<std::size_t>(plates.size(), 32));
    std::vector<std::uint32_t> shown_by;  // for each vertex, a bit for each of `others`
    for (int i = 0; i < (columns + 1) * (rows + 1); ++i) {
        const IVec2 at =
            IVec2{i % (columns + 1), i / (columns + 1)} * (size - 1) / IVec2{columns, rows};
        const Vec2 uv = (Vec2{at} + 0.5f) / Vec2{size};
        constexpr float furthest = 1000;  // metres; the sky is put there
        const float depth = own.plate->depth[at.y * size.x + at.x];
        const Vec3 point = own.point_at(uv, depth < furthest ? std::max(depth, 0.0f) : furthest);
        mesh.vertices.push_back({.position = point, .uv = uv, .colour = {128, 128, 128}});
        std::uint32_t& bits = shown_by.emplace_back();
        for (std::uint32_t k = 0; k < others.size(); ++k)
            bits |= k != number && std::abs(others[k].gap_behind(point)) < same_depth ? 1U << k : 0;
    }
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        std::array corners{mesh.vertices[first + a], mesh.vertices[first + b],
                           mesh.vertices[first + c]};
        const Triangle triangle{corners[0].position, corners[1].position, corners[2].position};
        const Vec3 normal = normalize_or(triangle.cross(), {}), centre = triangle.centre();
        const auto another_sees = [&](Vec3 point, float least_gap) {
            return std::ranges::any_of(others, [&](const PlacedPlate& other) {
                return &other != &own && other.gap_behind(point) > least_gap;
            });
        };
        const float facing = own.facing(centre, normal);
        if (facing <= least_facing) {
            // It is laid flat on what is behind, unless another plate knows what is there.
            float depth = 0;
            for (const Vertex& each : corners)
                depth = std::max(depth, own.project(each.position).z);
            const Vec2 middle = (corners[0].uv + corners[1].uv + corners[2].uv) / 3.0f;
            if (another_sees(own.point_at(middle, depth), -same_depth)) return;
            for (Vertex& each : corners) {
                each.position = own.point_at(each.uv, depth);
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(each);
            }
            return;
        }
        // A slanted one that another plate sees through is a skin between two thin things.
        if (facing < 0.6f && another_sees(centre, 5 * same_depth)) return;
        const float detail = own.detail(centre, normal);
        const std::uint32_t bits = shown_by[a] & shown_by[b] & shown_by[c];
        for (std::uint32_t k = 0; k < others.size(); ++k) {
            // The margin makes two plates overlap where one takes over, and so leaves no crack.
            if ((bits >> k & 1) != 0 && others[k].detail(centre, normal) > 1.3f * detail) return;
        }
        for (const std::uint32_t corner : {a, b, c}) mesh.indices.push_back(first + corner);
    };
    Batch batch{number, static_cast<std::uint32_t>(mesh.indices.size())};
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t at = row * (columns + 1), end = at + columns; at < end; ++at) {
            add_triangle(at, at + columns + 1, at + columns + 2);
            add_triangle(at, at + columns + 2, at + 1);
        }
        batch.index_count = static_cast<std::uint32_t>(mesh.indices.size()) - batch.first_index;
        if ((row + 1) % rows_in_batch != 0 || batch.index_count == 0) continue;
        measure(batch, mesh);
        mesh.batches.push_back(batch);
        batch = {number, static_cast<std::uint32_t>(mesh.indices.size())};
    }
}

PlateScenery scenery_from_plates(const World& world) {
    PlateScenery scenery;
    std::vector<PlacedPlate> plates;
    std::vector<Plate> changed;
    changed.reserve(world.level->cameras.size());
    for (const Camera& camera : world.level->cameras) {
        if (!camera.plate || camera.plate->depth.empty()) return scenery;
        const PlateVariants& variants = camera.variants;
        const Plate& plate =
            variants.all.empty()
                ? *camera.plate
                : changed.emplace_back(
                      with_variant(*camera.plate, *variants.all[variant_number(world, variants)]));
        plates.push_back(placed_plate(camera, plate));
    }
    // A room with a screen or a mirror has kept its own scenery for that to show.
    if (!live_materials(world).empty()) return scenery;
    for (std::uint32_t i = 0; i < plates.size(); ++i) {
        scenery.materials.push_back(material_of_plate(*plates[i].plate));
        add_plate_grid(plates, i, scenery.mesh);
    }
    return scenery;
}

}  // namespace

bool add_plate_scenery(const World& world, Frame& frame) {
    if (frame.plate || frame.is_inner() || !world.level->fixed_cameras) return false;
    std::shared_ptr<PlateScenery>& scenery = world.caches.plate_scenery;
    std::uint64_t variants = 0;
    for (const Camera& camera : world.level->cameras)
        variants = variants * 17 + variant_number(world, camera.variants);
    if (!scenery || scenery->variants != variants) {
        scenery = std::make_shared<PlateScenery>(scenery_from_plates(world));
        scenery->variants = variants;
    }
    if (scenery->mesh.batches.empty()) return false;
    frame.still.push_back({&scenery->mesh, scenery->materials});
    frame.look.fog = frame.look.sky = false;
    frame.look.background = Rgba8{};
    return true;
}

}  // namespace murk
