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

/// The `lift` that a model needs at a scale of 1: Quake II's figures have their origin at the hips.
float lift_for(const Model& model);

/// Whether it is partway through a clip that plays once.
bool is_gesturing(const Figure& figure);
/// Plays `idle`, or with none holds the start of `walk`, since the rest pose may well be a T.
void stand(Figure& figure, std::optional<std::uint32_t> idle, std::optional<std::uint32_t> walk,
           float fade = PlayOptions{}.fade);

/// Moves every clip on by a tick, and lists the events passed.
void animate_figures(World& world);

}  // namespace murk
