#include "ui/map/map_layout.hpp"

#include <algorithm>
#include <unordered_map>

#include "game/kinds.hpp"
#include "game/world/world.hpp"

namespace murk {
namespace {

constexpr float least_headroom = 1.2f;  // metres; floors closer than this are one
constexpr float steepest_cosine = 0.6f;

bool is_removed(const PlacedEntity& placed, const World* world) {
    if (world == nullptr) return false;
    const Entity entity = world->find(placed.name);
    return entity == no_entity || world->identity_of(entity).placed == nullptr ||
           world->registry.all_of<Absent>(entity);
}

CollisionWorld solids_near(const Content& content, const Level& level, std::span<const Vec3> marks,
                           float reach, const World* world) {
    CollisionWorld solids;
    for (std::size_t i = 0; i < level.chunks.size(); ++i) {
        const auto is_near = [&](const Vec3& mark) {
            return level.chunks[i].distance(mark) < reach + 1;
        };
        if (std::ranges::none_of(marks, is_near)) continue;
        Chunk chunk = content.chunk(level, i);
        if (world != nullptr && world->conditions.holds[chunk.condition] == 0) continue;
        if (std::vector<Triangle>& faces = chunk.solid.triangles; !faces.empty())
            solids.add_body(std::make_shared<CollisionMesh>(std::move(faces)), 0);
    }
    for (const PlacedEntity& entity : level.entities) {
        if (entity.solid.triangles.empty() || !entity.track.points.empty() ||
            is_removed(entity, world))
            continue;
        solids.add_body(std::make_shared<CollisionMesh>(entity.solid.triangles), 0,
                        entity.placement);
    }
    return solids;
}

class MapBuilder {
public:
    MapBuilder(MapLayout& plan, CollisionWorld solids, float reach)
        : plan_(plan), solids_(std::move(solids)), reach_(reach) {}

    void spread_from(std::span<const Vec3> marks) {
        for (const Vec3& mark : marks) {
            const IVec2 square{glm::floor(Vec2{mark.x, mark.z} / plan_.tile_size)};
            // A rider's feet may be well above the ground.
            constexpr float deepest = 2;
            if (const auto height = step_to(mark, square, deepest)) add({square, *height}, {mark});
        }
        for (std::size_t i = 0; i < plan_.tiles.size(); ++i) spread(i);
    }

    /// Returns the commonest heights among floors that have another above or below.
    [[nodiscard]] std::vector<float> storeys() const {
        std::map<int, float> areas;  // by height, to the nearest metre
        for (const auto& [key, heights] : columns_) {
            if (heights.size() < 2) continue;
            for (const float height : heights)
                areas[static_cast<int>(std::lround(height))] += plan_.tile_size * plan_.tile_size;
        }
        constexpr float smallest_area = 4;
        std::vector<float> heights;
        while (!areas.empty()) {
            const auto [height, area] = *std::ranges::max_element(
                areas, {}, [](const auto& entry) { return entry.second; });
            if (area < smallest_area) break;
            heights.push_back(static_cast<float>(height));
            areas.erase(areas.lower_bound(height - 1), areas.upper_bound(height + 1));
        }
        std::ranges::sort(heights);
        return heights;
    }

    [[nodiscard]] bool has_solid_above(Vec3 feet) const {
        constexpr float highest = 100;  // metres
        return solids_.blocks({feet + up * 0.5f, up, highest});
    }

private:
    struct Origin {
        Vec3 mark;
        float walked = 0;  // metres from it, tile by tile
    };

    /// Returns the height of the floor in `square`, if it can be walked to from `feet`.
    [[nodiscard]] std::optional<float> step_to(Vec3 feet, IVec2 square, float drop) const {
        const float knee = std::max(0.45f, 1.2f * plan_.tile_size);
        const Vec3 from = feet + up * knee, to = plan_.place_of({square, from.y});
        if (solids_.blocks({from, normalize_or(to - from, up), glm::distance(from, to)}))
            return std::nullopt;
        const std::optional<Hit> floor = solids_.cast_ray({to, -up, knee + drop});
        if (!floor || floor->contact.normal.y < steepest_cosine) return std::nullopt;
        return floor->contact.point.y;
    }

    void add(const Tile& tile, const Origin& origin) {
        std::vector<float>& heights =
            columns_[std::uint64_t{static_cast<std::uint32_t>(tile.square.x)} << 32 |
                     static_cast<std::uint32_t>(tile.square.y)];
        const auto is_this = [&](float height) {
            return std::abs(height - tile.height) < least_headroom;
        };
        if (std::ranges::any_of(heights, is_this)) return;
        heights.push_back(tile.height);
        plan_.tiles.push_back(tile);
        origins_.push_back(origin);
    }

    void spread(std::size_t index) {
        constexpr float longest_drop = 0.7f;
        const Tile tile = plan_.tiles[index];
        const Origin next{origins_[index].mark, origins_[index].walked + plan_.tile_size};
        const Vec3 feet = plan_.place_of(tile);
        // The extra half lets it reach diagonally, but not wind on through a maze.
        const bool goes_on = glm::distance(feet, next.mark) < reach_ && next.walked < 1.5f * reach_;
        for (std::size_t side = 0; side < tile_sides.size(); ++side) {
            const IVec2 square = tile.square + tile_sides[side];
            const std::optional<float> height = step_to(feet, square, longest_drop);
            if (!height) plan_.tiles[index].walls |= 1U << side;
            if (height && goes_on) add({square, *height}, next);
        }
    }

    MapLayout& plan_;
    CollisionWorld solids_;
    float reach_;
    std::vector<Origin> origins_;                                    // one a tile
    std::unordered_map<std::uint64_t, std::vector<float>> columns_;  // heights, by square
};

AerialView view_from_above(const Content& content, const Level& level, std::span<const Vec3> marks,
                           const World* world) {
    AerialView view{marks};
    for (std::size_t i = 0; i < level.chunks.size(); ++i) {
        if (!view.touches(level.chunks[i])) continue;
        const Chunk chunk = content.chunk(level, i);
        if (world == nullptr || world->conditions.holds[chunk.condition] != 0)
            view.add(chunk.mesh, level.materials);
    }
    view.expose();
    return view;
}

/// Gives the plan an aerial view if a third of the player's path is under the sky.
void survey_outdoors(MapLayout& plan, const MapBuilder& builder, const Content& content,
                     std::span<const Vec3> marks, const World* world) {
    std::vector<Vec3> open{marks.begin(), marks.end()};
    std::erase_if(open, [&](const Vec3& mark) { return builder.has_solid_above(mark); });
    if (open.size() * 3 <= marks.size()) return;
    AerialView view = view_from_above(content, *plan.level, open, world);
    const auto is_hidden = [&](Vec3 feet) {
        return view.at({feet.x, feet.z}).height > feet.y + least_headroom;
    };
    // A ceiling need not be solid.
    std::erase_if(open, is_hidden);
    if (open.size() * 3 <= marks.size()) return;

    for (Tile& tile : plan.tiles) {
        // The plan is drawn over a roof, but not over a tree, or the edge of eaves or of a bridge.
        const Vec3 feet = plan.place_of(tile);
        const auto is_hidden_beside = [&](IVec2 side) {
            return is_hidden(feet + Vec3{side.x, 0, side.y});
        };
        const bool is_indoors =
            std::ranges::all_of(tile_sides, is_hidden_beside) && builder.has_solid_above(feet);
        tile.is_outdoors = !is_indoors && view.at({feet.x, feet.z}).shown == 255;
    }
    plan.aerial = std::move(view);
}

void find_landmarks(MapLayout& plan, const World* world) {
    for (const PlacedEntity& entity : plan.level->entities) {
        if (!find_kind(built_in_kinds(), entity.kind).map_sign) continue;
        if (get_bool(entity.parameters, "secret", false) || is_removed(entity, world)) continue;
        const Aabb box = entity.volume.empty() ? Aabb{Vec3{0}, Vec3{0}} : entity.volume;
        const Aabb bounds = transform_box(entity.placement.matrix(), box);
        const auto is_beside = [&](const Tile& tile) {
            return bounds.distance(plan.place_of(tile) + up * 0.75f) < 1;
        };
        if (std::ranges::any_of(plan.tiles, is_beside)) plan.landmarks.push_back({&entity, bounds});
    }
}

}  // namespace

Vec3 MapLayout::place_of(const Tile& tile) const {
    const Vec2 middle = (Vec2{tile.square} + 0.5f) * tile_size;
    return {middle.x, tile.height, middle.y};
}

int MapLayout::storey_at(float height) const {
    const auto nearest = std::ranges::min_element(
        storeys, {}, [&](float storey) { return std::abs(storey - height); });
    return static_cast<int>(nearest - storeys.begin());
}

MapLayout survey_map(const Content& content, Ref<Level> level, std::span<const Vec3> marks,
                     const World* world) {
    constexpr float widest_room = 40;  // metres
    const Vec3 size = level->bounds.size();
    // A fixed camera shows the whole of its room.
    const float reach = level->fixed_cameras ? 14 : 8;
    MapLayout plan{std::move(level), std::max(size.x, size.z) > widest_room ? 0.5f : 0.25f};
    MapBuilder builder{plan, solids_near(content, *plan.level, marks, reach, world), reach};
    builder.spread_from(marks);
    plan.storeys = builder.storeys();
    if (!plan.level->fixed_cameras) survey_outdoors(plan, builder, content, marks, world);
    find_landmarks(plan, world);
    return plan;
}

}  // namespace murk
