#include "game/particles/shelter.hpp"

#include <algorithm>
#include <utility>

#include "game/particles/sprites.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

constexpr std::size_t most_shelter_tiles = 320;
/// Chunks within this many metres of a tile cast shadows on it.
constexpr float shadow_reach = 8;

float cross_of(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

}  // namespace

Shelter::Shelter() {
    Random random;
    for (int i = 0; i < lines_a_tile; ++i) {
        const Vec2 jitter{random.unit(), random.unit()};
        places_[i] = (Vec2{IVec2{i % lines_a_side, i / lines_a_side}} + jitter) * line_spacing;
    }
    tiles_.reserve(most_shelter_tiles);
    covers_.reserve(256);
}

Shelter::Span Shelter::span_of(const Aabb& box) const {
    const Vec3 half = box.size() / 2.0f;
    const Vec2 middle = lines_.through(box.centre());
    const Vec2 reach = Vec2{half.x, half.z} + glm::abs(lines_.slant) * half.y;
    return {middle - reach, middle + reach};
}

bool Shelter::is_near(const Span& span, float metres) const {
    const Vec2 low = corner_ - metres, high = corner_ + (shelter_tile_side + metres);
    return span.low.x <= high.x && span.low.y <= high.y && span.high.x >= low.x &&
           span.high.y >= low.y;
}

void Shelter::begin(const World& world, float fraction, const FallLines& lines) {
    world_ = &world;
    lines_ = lines;
    covers_.clear();
    for (const auto& [index, chunk] : world.chunks.loaded()) {
        if (world.conditions.holds[chunk.condition] != 0) {
            covers_.push_back(
                {span_of(world.level->chunks[index]), &chunk.mesh, chunk.solid.get(), index, {}});
        }
    }
    for (const auto [entity, own, transform] :
         world.registry.view<Awake, KinematicBody, Transform>(entt::exclude<Invisible>).each()) {
        Aabb bounds;
        for (const Batch& batch : own.source->mesh.batches) bounds.add(batch.bounds);
        if (bounds.empty()) continue;
        const Placement place = transform.at(fraction);
        covers_.push_back(
            {span_of(transform_box(place.matrix(), bounds)), &own.source->mesh, nullptr, 0, place});
    }
}

void Shelter::enter(IVec2 cell) {
    corner_ = Vec2{cell} * shelter_tile_side;
    std::uint64_t key = hash_bytes({reinterpret_cast<const std::uint8_t*>(&lines_), sizeof lines_});
    for (const Cover& cover : covers_) {
        if (!cover.place && is_near(cover.span, shadow_reach))
            key = Random{key + cover.chunk}.next();
    }
    tile_ = tiles_.data();
    bool is_known = false;
    for (Tile& tile : tiles_) {
        is_known = tile.cell == cell && tile.key == key;
        if (is_known || tile.last_used < tile_->last_used) tile_ = &tile;
        if (is_known) break;
    }
    if (!is_known) {
        if (tiles_.size() < most_shelter_tiles) tile_ = &tiles_.emplace_back();
        *tile_ = {cell, key};
        for (const Cover& cover : covers_) {
            if (!cover.place) land_on(cover, tile_->landings);
        }
        choose_lamps();
    }
    tile_->last_used = ++uses_;

    // Most doors stand still for most of the time.
    for (const Cover& cover : covers_) {
        if (!cover.place || !is_near(cover.span, lines_.clearance)) continue;
        key = Random{key + reinterpret_cast<std::uintptr_t>(cover.mesh)}.next() +
              hash_bytes({reinterpret_cast<const std::uint8_t*>(&*cover.place), sizeof(Placement)});
    }
    if (std::exchange(tile_->movers_key, key) == key) return;
    tile_->with_movers = tile_->landings;
    for (const Cover& cover : covers_) {
        if (cover.place) land_on(cover, tile_->with_movers);
    }
}

/// What is seen stops a line, whether or not it is solid.
void Shelter::land_on(const Cover& cover, Landings& landings) const {
    if (!is_near(cover.span, lines_.clearance)) return;
    const Mesh& mesh = *cover.mesh;
    // Under a painted plate, what is solid is all that there is.
    if (world_->level->fixed_cameras && mesh.indices.empty() && cover.solid != nullptr) {
        for (const Triangle& triangle : cover.solid->triangles()) land_on(triangle, landings);
    }
    for (const Batch& batch : mesh.batches) {
        // Shafts of light and sheets of mist are no roofs, but glass is.
        if (fades_by_colour(world_->level->materials[batch.material].blend) ||
            (!cover.place && !is_near(span_of(batch.bounds), lines_.clearance)))
            continue;
        const auto corner = [&](std::uint32_t i) {
            const Vec3 position = mesh.vertices[mesh.indices[batch.first_index + i]].position;
            return cover.place ? cover.place->to_world(position) : position;
        };
        for (std::uint32_t i = 0; i < batch.index_count; i += 3)
            land_on({corner(i), corner(i + 1), corner(i + 2)}, landings);
    }
}

void Shelter::land_on(const Triangle& triangle, Landings& landings) const {
    const float clearance = lines_.clearance;
    const Vec2 a = lines_.through(triangle.a) - corner_, b = lines_.through(triangle.b) - corner_,
               c = lines_.through(triangle.c) - corner_;
    const Vec2 low = glm::min(a, glm::min(b, c)) - clearance,
               high = glm::max(a, glm::max(b, c)) + clearance;
    if (high.x < 0 || high.y < 0 || low.x >= shelter_tile_side || low.y >= shelter_tile_side)
        return;
    const float area = cross_of(b - a, c - a);
    if (!(std::abs(area) > 1e-7f)) return;

    // These give a line's weights of b and c, from its offset from a.
    const Vec2 to_b = Vec2{c.y - a.y, a.x - c.x} / area, to_c = Vec2{a.y - b.y, b.x - a.x} / area;
    const Vec3 slack =
        Vec3{glm::length(to_b + to_c), glm::length(to_b), glm::length(to_c)} * clearance;
    const Vec2 slope = to_b * (triangle.b.y - triangle.a.y) + to_c * (triangle.c.y - triangle.a.y);
    const float raised = triangle.a.y + glm::length(slope) * clearance;
    const float top = std::max({triangle.a.y, triangle.b.y, triangle.c.y});
    const Vec3 normal = triangle.cross();
    const bool is_level = 3 * normal.y * normal.y > length_squared(normal);
    const IVec2 first{glm::max(low / line_spacing, 0.0f)},
        last{glm::min(high / line_spacing, lines_a_side - 1.0f)};
    for (int row = first.y; row <= last.y; ++row) {
        for (int i = row * lines_a_side + first.x; i <= row * lines_a_side + last.x; ++i) {
            const Vec2 offset = places_[i] - a;
            const float of_b = glm::dot(offset, to_b), of_c = glm::dot(offset, to_c);
            if (of_b + of_c > 1 + slack.x || of_b < -slack.y || of_c < -slack.z) continue;
            const float height = std::min(raised + glm::dot(offset, slope), top);
            if (height > landings[i].height) landings[i] = {height, is_level};
        }
    }
}

void Shelter::choose_lamps() {
    Tile& tile = *tile_;
    const std::vector<Light>& lights = world_->level->lights;
    std::array<float, std::tuple_size_v<decltype(tile.lamps)>> strengths{};
    for (std::uint32_t i = 0; i < lights.size(); ++i) {
        const Light& light = lights[i];
        const float metres =
            light.kind == LightKind::Sun
                ? 0
                : lines_.distance(corner_ + shelter_tile_side / 2, light.position) -
                      0.71f * shelter_tile_side;
        if (!light.baked || (metres > 0 && metres > light.range)) continue;
        const float strength = (light.strength.r + light.strength.g + light.strength.b) /
                               std::max(metres * std::abs(metres), 1.0f);
        const auto weakest = std::ranges::min_element(strengths) - strengths.begin();
        if (strength <= strengths[weakest]) continue;
        if (strengths[weakest] == 0) ++tile.lamp_count;
        strengths[weakest] = strength;
        tile.lamps[weakest] = i;
    }
}

Vec3 Shelter::lamplight(int index, Vec3 point) {
    Tile& tile = *tile_;
    Vec3 sum;
    for (std::size_t i = 0; i < tile.lamp_count; ++i) {
        const Light& light = world_->level->lights[tile.lamps[i]];
        const float level = world_->conditions.light_levels[light.condition];
        const auto bit = static_cast<std::uint8_t>(1U << i);
        if (level <= 0 || (tile.tested[index] & ~tile.lit[index] & bit) != 0) continue;
        const Vec3 strength = illuminate(light, point).strength * level;
        if (strength == Vec3{0}) continue;
        if ((tile.tested[index] & bit) == 0) {
            // One ray, at the height of a head, serves the whole line.
            const float ground = tile.landings[index].height;
            const Vec3 from = lines_.at_height(
                line(index), ground > -infinity ? ground + 1.5f : light.position.y);
            const Illumination seen = illuminate(light, from);
            constexpr float housing = 0.4f;  // metres; a lamp's own does not hide it
            const Ray ray{from, seen.towards, seen.distance - housing};
            const auto shades = [&](const Cover& cover) {
                return cover.solid != nullptr && is_near(cover.span, shadow_reach) &&
                       cover.solid->blocks(ray);
            };
            tile.tested[index] |= bit;
            if (light.shadows && ray.length > 0 && std::ranges::any_of(covers_, shades)) continue;
            tile.lit[index] |= bit;
        }
        sum += strength;
    }
    return sum;
}

}  // namespace murk
