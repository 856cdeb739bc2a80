// An entity's animated model.
#pragma once

#include "game/animation/animator.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Figure {
    /// A model that a bone carries.
    struct Held {
        std::string bone;
        Ref<Model> model;
    };

    Ref<Model> model;
    Vec3 scale{1};
    Animator animator;
    std::vector<Held> held;
    float lift = 0;  // metres from the entity's origin up to the model's

    [[nodiscard]] Mat4 to_world(const Placement& place) const {
        return NodeTransform{place.to_world(up * lift), place.rotation, scale}.matrix();
    }
};

Figure& add_figure(World& world, Entity entity, Ref<Model> model, Vec3 scale = Vec3{1});

/// Moves every clip on by a tick, and lists the events passed.
void animate_figures(World& world);

}  // namespace murk
