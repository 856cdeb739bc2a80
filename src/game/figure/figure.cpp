#include "game/figure/figure.hpp"

#include "game/figure/light_probe.hpp"

namespace murk {

Figure& add_figure(World& world, Entity entity, Ref<Model> model, Vec3 scale) {
    world.registry.emplace_or_replace<LightProbe>(
        entity, LightProbe{.centre = model->bounds.centre() * scale});
    return world.registry.emplace_or_replace<Figure>(entity, std::move(model), scale);
}

float lift_for(const Model& model) {
    const Aabb& bounds = model.bounds;
    return !bounds.empty() && bounds.min.y < -0.2f * bounds.size().y ? -bounds.min.y : 0;
}

void stand(Figure& figure, std::optional<std::uint32_t> idle, std::optional<std::uint32_t> walk,
           float fade) {
    if (!figure.play(idle, {.fade = fade})) figure.play(walk, {.speed = 0});
}

void animate_figures(World& world) {
    std::vector<std::string_view>& passed = world.caches.clip_events;
    for (auto [entity, figure] : world.registry.view<Awake, Figure>().each()) {
        passed.clear();
        advance(figure.animator, *figure.model, &passed);
        for (const std::string_view name : passed)
            world.events.push_back({Event::Kind::Frame, entity, std::string{name}});
    }
}

}  // namespace murk
