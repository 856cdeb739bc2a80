#include "ui/interface.hpp"

#include "game/world/use.hpp"

namespace murk {
namespace {

void draw_prompt(std::vector<Quad>& quads, const Theme& theme, std::string_view key,
                 std::string_view action) {
    constexpr int gap = 6;
    const int key_width = measure_text(key, theme.text()).x + 2 * gap;
    const int width = key_width + gap + measure_text(action, theme.text()).x;
    const IVec2 at{(interface_size.x - width) / 2, 208};
    quads.push_back(
        {.place = {at.x, at.y - 1, width + gap, theme.line_height() + 2}, .blend = Blend::Average});
    draw_text(quads, key, at + IVec2{gap, 0}, theme.highlight());
    draw_text(quads, action, at + IVec2{key_width + 2, 0}, theme.text());
}

}  // namespace

Interface::Interface(const Content& content, const Settings& settings, bool at_title)
    : theme_(content, settings.ui),
      has_title_screen_(content.info().has_title_screen),
      at_title_(at_title) {
    if (at_title) menu_ = FrontMenu::title_screen(theme_, settings.title);
}

Request Interface::tick(const Input& input) {
    took_input_ = menu_ || dialogue_.is_open();
    if (!is_paused()) notices_.tick();

    if (menu_) {
        const Request request = menu_->tick(input, theme_, sounds);
        if (request == Request::Resume) menu_.reset();
        return request;
    }
    if (input.pressed(Action::Pause)) {
        menu_ = FrontMenu::pause_menu(theme_, has_title_screen_);
        theme_.play("menu_accept", sounds);
    } else {
        dialogue_.tick(input, sounds);
    }
    return Request::None;
}

void Interface::follow(const Game& game, bool has_controls) {
    prompt_.clear();
    if (!has_controls || at_title_ || game.travelling() || !game.settings().ui.prompts) return;
    const Entity target = use_target(game.world());
    if (target == no_entity) return;
    if (const auto* usable = game.world().registry.try_get<Usable>(target))
        prompt_ = usable->prompt;
}

void Interface::draw(std::span<const Quad> hud, std::vector<Quad>& quads) const {
    quads.insert(quads.end(), hud.begin(), hud.end());
    if (menu_) {
        menu_->draw(quads, theme_);
    } else if (dialogue_.is_open()) {
        dialogue_.draw(quads);
    } else {
        notices_.draw_caption(quads, theme_);
        if (!prompt_.empty()) draw_prompt(quads, theme_, use_key, prompt_);
    }
    notices_.draw_problems(quads);
}

}  // namespace murk
