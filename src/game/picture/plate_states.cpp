#include "game/picture/plate_states.hpp"

#include "game/light/switched_light.hpp"

namespace murk {

std::size_t variant_number(const World& world, const PlateVariants& variants) {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < variants.flags.size(); ++bit)
        number |= std::size_t{is_shown(world, variants.flags[bit])} << bit;
    return number;
}

void PlateStates::show(const World& world, Frame& frame) {
    const std::vector<Camera>& cameras = world.level->cameras;
    if (level_.lock() != world.level) {
        // All are copied on arrival, so that no cut has to wait for it.
        level_ = world.level;
        cameras_ = cameras;
        states_.assign(cameras.size(), {});
        for (std::size_t i = 0; i < cameras.size(); ++i) {
            if (cameras[i].variants.all.empty()) continue;
            cameras_[i].plate = states_[i].plate = std::make_shared<Plate>(*cameras[i].plate);
            update(world, i, frame.ticks);
        }
    }
    frame.cameras = cameras_;
    if (world.camera == nullptr) return;
    const auto live = static_cast<std::size_t>(world.camera - cameras.data());
    if (states_[live].plate) update(world, live, frame.ticks);
    frame.plate = cameras_[live].plate;
}

void PlateStates::update(const World& world, std::size_t camera, double ticks) {
    const Camera& baked = world.level->cameras[camera];
    const PlateVariant& variant = *baked.variants.all[variant_number(world, baked.variants)];
    State& state = states_[camera];
    const bool is_new = state.variant != &variant;
    if (is_new && state.variant != nullptr) {
        lift_patch(*state.plate, state.variant->loop, *baked.plate);
        lift_patch(*state.plate, state.variant->still, *baked.plate);
    }
    if (is_new) lay_patch(*state.plate, variant.still);
    state.variant = &variant;
    if (variant.loop.pictures == 0) return;
    const double seconds = world.settings.look.animate_textures ? ticks / 60 : 0;
    const auto picture = static_cast<std::uint32_t>(
        static_cast<std::uint64_t>(seconds * variant.fps + 1e-4) % variant.loop.pictures);
    if (std::exchange(state.picture, picture) != picture || is_new)
        lay_patch(*state.plate, variant.loop, picture);
}

}  // namespace murk
