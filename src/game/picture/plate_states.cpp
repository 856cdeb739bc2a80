#include "game/picture/plate_states.hpp"

#include "game/light/switched_light.hpp"

namespace murk {

struct PlateStates {
    struct State {
        std::shared_ptr<Plate> plate;  // a copy, for a camera with variants
        const PlateVariant* variant = nullptr;
        std::uint32_t picture = 0;  // of its loop
    };

    std::vector<Camera> cameras;  // the level's, with those copies for plates
    std::vector<State> states;
};

namespace {

void update_plate(const World& world, const Camera& baked, double ticks,
                  PlateStates::State& state) {
    const PlateVariant& variant = *baked.variants.all[variant_number(world, baked.variants)];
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

}  // namespace

std::size_t variant_number(const World& world, const PlateVariants& variants) {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < variants.flags.size(); ++bit)
        number |= std::size_t{is_shown(world, variants.flags[bit])} << bit;
    return number;
}

void show_plates(const World& world, Frame& frame) {
    const std::vector<Camera>& baked = world.level->cameras;
    std::shared_ptr<PlateStates>& kept = world.caches.plate_states;
    if (!kept) {
        // All are copied on arrival, so that no cut has to wait for it.
        kept = std::make_shared<PlateStates>(PlateStates{baked});
        kept->states.resize(baked.size());
        for (std::size_t i = 0; i < baked.size(); ++i) {
            if (baked[i].variants.all.empty()) continue;
            kept->cameras[i].plate = kept->states[i].plate =
                std::make_shared<Plate>(*baked[i].plate);
            update_plate(world, baked[i], frame.ticks, kept->states[i]);
        }
    }
    frame.cameras = kept->cameras;
    if (world.camera == nullptr) return;
    const auto live = static_cast<std::size_t>(world.camera - baked.data());
    if (kept->states[live].plate) update_plate(world, baked[live], frame.ticks, kept->states[live]);
    frame.plate = kept->cameras[live].plate;
}

}  // namespace murk
