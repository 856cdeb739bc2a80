#include "game/picture/plate_shadows.hpp"

#include "game/figure/light_probe.hpp"

namespace murk {
namespace {

/// The rest of the frame's shadows are left for walkers.
constexpr std::ptrdiff_t most_prop_shadows = 10;

/// How much of the light comes from the strongest lamp, from 0 to 1.
float key_share(const ActorLight& light) {
    const Vec3 key = light.strongest_beam().colour;
    return glm::length(key) / std::max(glm::length(light.ambient + key), 1e-3f);
}

float darkness_for(float share) {
    return 0.45f + 0.25f * share;
}

/// A weak lamp leaves the shadow underneath, and a low one would stretch it across the room.
Vec3 towards_shadow_light(const ActorLight& light) {
    constexpr float longest = 1.3f;  // times the height
    const Vec3 towards = light.strongest_beam().towards;
    const Vec3 level = horizontal(towards);
    const float rise = std::max({towards.y, glm::length(level) / longest, 1e-3f});
    return glm::normalize(up + level * (std::min(key_share(light) * 3, 1.0f) / rise));
}

/// A door's own light is baked, so its shadow goes by the light where it was placed.
ActorLight light_for_shadow(const World& world, Entity entity, const Placement& place,
                            Vec3 centre) {
    if (world.registry.all_of<LightProbe>(entity)) return light_on(world, entity);
    const Placement& placed = world.registry.get<KinematicBody>(entity).source->placement;
    return measure_light(world, placed.to_world(place.to_local(centre)), owner_of(entity));
}

}  // namespace

PlateShadow walker_shadow(Vec3 ground, const Walker& walker, const ActorLight& light,
                          float presence) {
    const float share = key_share(light);
    const Vec3 away = -horizontal(light.strongest_beam().towards) *
                      (walker.settings.radii.y * 1.5f * std::min(share * 1.5f, 1.0f));
    return {ground, ground + away, walker.settings.radii.x, darkness_for(share) * presence};
}

void add_prop_shadow(const World& world, Entity entity, const Placement& place,
                     std::size_t first_batch, Frame& frame) {
    if (!frame.plate || !get_bool(world.identity_of(entity).parameters, "shadow", true)) return;
    // Glass and flames cast no shadow.
    const Mesh& mesh = frame.moving.mesh;
    Aabb bounds;
    std::uint32_t first = ~0U, last = 0;
    for (const Batch& batch : std::span{mesh.batches}.subspan(first_batch)) {
        if (frame.moving.materials[batch.material]->blend != Blend::Opaque) continue;
        bounds.add(batch.bounds);
        for (std::uint32_t i = 0; i < batch.index_count; ++i) {
            first = std::min(first, mesh.indices[batch.first_index + i]);
            last = std::max(last, mesh.indices[batch.first_index + i]);
        }
    }
    // What is this large is part of the room, and one convex shadow would not fit it.
    constexpr float largest = 6;  // metres
    if (first > last || !(largest_of(bounds.size()) < largest)) return;

    const ActorLight light = light_for_shadow(world, entity, place, bounds.centre());
    const Vec3 towards = towards_shadow_light(light);
    const Vec3 foot{bounds.centre().x, bounds.min.y, bounds.centre().z};
    const Vec3 cast = -horizontal(towards) * (bounds.size().y / towards.y);
    const Vec3 tip = foot + cast + normalize_or(cast, Vec3{0}) * (largest_of(bounds.size()) / 2);
    const PlateShadow shadow{
        foot, tip, 0, darkness_for(key_share(light)),
        shadow_volume(std::span{mesh.vertices}.subspan(first, last - first + 1),
                      glm::mat3_cast(place.rotation), foot, towards)};

    // When there are too many, those that look smallest are left out.
    const auto apparent_size = [&](const PlateShadow& each) {
        if (!each.volume) return infinity;
        return length_squared(each.volume->bounds.size()) /
               std::max(length_squared(each.foot - frame.view.eye.position), 1.0f);
    };
    std::vector<PlateShadow>& all = frame.shadows;
    all.reserve(most_plate_shadows);
    const auto is_of_prop = [](const PlateShadow& each) { return each.volume.has_value(); };
    if (all.size() < most_plate_shadows &&
        std::ranges::count_if(all, is_of_prop) < most_prop_shadows)
        return all.push_back(shadow);
    PlateShadow& smallest = *std::ranges::min_element(all, {}, apparent_size);
    if (apparent_size(smallest) < apparent_size(shadow)) smallest = shadow;
}

}  // namespace murk
