#include "game/picture/plate_scenery.hpp"

#include "game/camera/screens.hpp"

namespace murk {

struct PlateScenery {
    Mesh mesh;
    std::vector<Material> materials;  // one a plate
};

namespace {

/// A plate with the view that it was rendered from. The projection spans its whole width.
struct PlacedPlate {
    const Plate* plate;
    Placement eye;
    Mat4 projection;

    /// `uv` has its origin at the top left. `depth` is metres along the view axis.
    [[nodiscard]] Vec3 point_at(Vec2 uv, float depth) const {
        const Vec4 axis = projection * Vec4{0, 0, -depth, 1};
        const float y = ((1 - 2 * uv.y) * axis.w - axis.y) / projection[1][1];
        const float x =
            ((2 * uv.x - 1) * axis.w - axis.x - projection[1][0] * y) / projection[0][0];
        return eye.to_world({x, y, -depth});
    }

    /// Tests whether the plate shows the point, and a little round it.
    [[nodiscard]] bool shows(Vec3 point) const {
        const Vec3 seen = eye.to_local(point);
        const Vec4 clip = projection * Vec4{seen, 1};
        if (seen.z >= 0 || !(std::max(std::abs(clip.x), std::abs(clip.y)) < 0.97f * clip.w))
            return false;
        const IVec2 at{Vec2{1 + clip.x / clip.w, 1 - clip.y / clip.w} / 2.0f *
                       Vec2{plate->width, plate->height}};
        return std::abs(plate->depth[at.y * plate->width + at.x] + seen.z) < -0.01f * seen.z;
    }

    /// Returns how many pixels the plate gives a surface, to some scale. It is 0 for one so steep
    /// that it is more likely the gap between an edge and what lies behind.
    [[nodiscard]] float detail(Vec3 point, Vec3 normal) const {
        const Vec3 to_eye = projection[2][3] != 0 ? normalize_or(eye.position - point, up)
                                                  : eye.rotation * Vec3{0, 0, 1};
        const float cosine = glm::dot(to_eye, normal);
        const float scale = static_cast<float>(plate->height) * projection[1][1] /
                            (projection * Vec4{eye.to_local(point), 1}).w;
        return cosine > 0.13f ? cosine * scale * scale : 0;
    }
};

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
            bits |= k != number && others[k].shows(point) ? 1U << k : 0;
    }
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const Vertex* grid = &mesh.vertices[first];
        const Triangle triangle{grid[a].position, grid[b].position, grid[c].position};
        const Vec3 normal = normalize_or(triangle.cross(), {}), centre = triangle.centre();
        const float detail = own.detail(centre, normal);
        if (!(detail > 0)) return;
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
    for (const Camera& camera : world.level->cameras) {
        if (!camera.plate || camera.plate->depth.empty()) return scenery;
        Mat4& lens = plates.emplace_back(PlacedPlate{&*camera.plate, camera.eye, camera.projection})
                         .projection;
        for (int k = 0; k < 4; ++k)
            lens[k].x *= standard_columns / static_cast<float>(camera.plate->columns);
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
    if (!scenery) scenery = std::make_shared<PlateScenery>(scenery_from_plates(world));
    if (scenery->mesh.batches.empty()) return false;
    frame.still.push_back({&scenery->mesh, scenery->materials});
    frame.look.fog = frame.look.sky = false;
    frame.look.background = Rgba8{};
    return true;
}

}  // namespace murk
