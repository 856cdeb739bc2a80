#include "game/figure/figure.hpp"

#include "game/figure/lit.hpp"

namespace murk {

Figure& add_figure(World& world, Entity entity, Ref<Model> model, Vec3 scale) {
    world.registry.emplace_or_replace<Lit>(entity, Lit{.centre = model->bounds.centre() * scale});
    return world.registry.emplace_or_replace<Figure>(entity, std::move(model), scale);
}

void animate_figures(World& world) {
    struct PassedEvents {
        std::vector<std::string_view> names;
    };
    std::vector<std::string_view>& passed = world.registry.ctx().emplace<PassedEvents>().names;
    for (auto [entity, figure] : world.registry.view<Awake, Figure>().each()) {
        passed.clear();
        advance(figure.animator, *figure.model, &passed);
        for (const std::string_view name : passed)
            world.events.push_back({Event::Kind::Frame, entity, std::string{name}});
    }
}

}  // namespace murk
