// The screen that shows one item, large and turning.
#include "game/items/item_model.hpp"
#include "ui/inventory/icons.hpp"
#include "ui/inventory/item_screen.hpp"
#include "ui/inventory/screens.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

/// Adds a pool of light behind the item, so that a dark one has an outline.
void add_halo(MovingMesh& moving, Vec3 colour) {
    static const Material glow{.name = "halo", .unlit = true};
    constexpr std::uint32_t sides = 16;
    constexpr float behind = -1.5f, radius = 2.9f;  // metres
    std::array<Vertex, sides + 1> vertices;
    std::array<std::uint32_t, 3 * sides> indices{};
    vertices[sides] = {.position = {0, 0, behind}, .colour = to_rgba8(colour)};
    for (std::uint32_t i = 0; i < sides; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / sides;
        vertices[i] = {
            .position = {radius * portable::cos(angle), radius * portable::sin(angle), behind}};
        indices[3 * i] = sides;
        indices[3 * i + 1] = i;
        indices[3 * i + 2] = (i + 1) % sides;
    }
    moving.add(glow, vertices, indices);
}

class ExamineScreen final : public Screen {
public:
    ExamineScreen(const Item& item, Ref<Model> model)
        : item_(item), model_(std::move(model)), turn_(portrait_turn(*model_)) {}

    [[nodiscard]] std::string_view name() const override { return "examine"; }

    void tick(const Input& input, UiContext& ui) override {
        ++ticks_;
        constexpr float by_key = 2.5f, by_pixel = 1.2f, by_itself = 0.6f;  // degrees
        Vec2 turn = input.axes() * by_key + input.now.look * Vec2{-1, 1};
        const bool dragging = input.held(Action::Click) && input.before.holds(Action::Click);
        if (dragging && input.now.pointer && input.before.pointer)
            turn += Vec2{*input.now.pointer - *input.before.pointer} * Vec2{by_pixel, -by_pixel};
        // The item stops turning by itself once the player has turned it.
        handled_ = handled_ || turn != Vec2{0};
        if (!handled_) turn.x = by_itself;
        turn_ = glm::normalize(look_rotation(turn.x, -turn.y) * turn_);

        if (backs_out(input) || accepts(input)) close(ui);
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        frame.clear();
        frame.ticks += ticks_;
        frame.look.sky = frame.look.fog = false;
        frame.look.background = Rgba8{};
        // This view makes the item fill the picture above its description.
        frame.view = widened({{{0, -0.45f, 5.6f}}, perspective(30)}, frame.look.aspect);
        add_halo(frame.moving, to_vec3(theme.settings.border_colour) * 0.3f + 16.0f);
        add_portrait(frame.moving, *model_, turn_);
        draw_item_words(frame.quads, theme, theme.short_words(item_.title), "",
                        theme.short_words(item_.description), ticks_);
    }

private:
    const Item& item_;
    Ref<Model> model_;
    Quat turn_;
    int ticks_ = 0;
    bool handled_ = false;
};

}  // namespace

std::unique_ptr<Screen> examine_screen(UiContext& ui, const Item& item) {
    return std::make_unique<ExamineScreen>(item, item_model(ui.game.content(), &item));
}

}  // namespace murk
