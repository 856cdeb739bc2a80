#include "ui/interface.hpp"

#include "game/combat/vitals.hpp"
#include "game/interaction/use.hpp"
#include "game/mechanism/door.hpp"
#include "ui/front/front_menu.hpp"
#include "ui/hud/hud.hpp"
#include "ui/inventory/screens.hpp"
#include "ui/map/map_screen.hpp"
#include "ui/movie/movie_screen.hpp"
#include "ui/save/screens.hpp"
#include "ui/story/screens.hpp"
#include "ui/widgets/speaker_face.hpp"

namespace murk {
namespace {

/// Returns what the use key would act on, unless it could do nothing.
const Usable* promptable(const World& world) {
    if (!is_alive(world, world.player) || player_holder(world) != no_entity) return nullptr;
    const Entity target = use_target(world);
    if (target == no_entity) return nullptr;
    const auto [usable, door] = world.registry.try_get<Usable, Door>(target);
    const bool stuck_open = door != nullptr && door->open && door->locked;
    return usable != nullptr && stuck_open && !usable->by_script ? nullptr : usable;
}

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

Interface::Interface(Game& played, Services given, bool at_title)
    : UiContext(played, given), at_title_(at_title) {
    game.progress().behind_title = at_title;
    if (at_title) open(title_screen(*this));
}

Request Interface::tick(const Input& input) {
    input_ = input;
    took_input_ = !screens_.empty() || dialogue_.is_open();
    if (!is_paused()) notices_.tick(!screens_.empty() || !dialogue_.is_open());
    use_pause_ticks_ = std::max(use_pause_ticks_ - 1, 0);

    if (screens_.empty()) {
        handle_keys(input);
    } else {
        screens_.back()->tick(input, *this);
        const bool top_closed = screens_.back()->closed;
        std::erase_if(screens_, [](const auto& screen) { return screen->closed; });
        if (top_closed && !screens_.empty()) screens_.back()->uncover(*this);
    }
    return std::exchange(request, {});
}

void Interface::handle_keys(const Input& input) {
    // Escape both pauses and cancels.
    if (input.pressed(Action::Pause) && !dialogue_.is_cancelled_by(input)) {
        open(pause_menu(*this));
    } else if (dialogue_.is_open()) {
        dialogue_.tick(input, sounds);
        use_pause_ticks_ = input.pressed(Action::Use) ? ticks_a_second / 2 : 0;
    } else if (has_controls_ && !game.travelling() && game.status().health > 0) {
        if (input.pressed(Action::Inventory))
            open(inventory_screen(*this));
        else if (input.pressed(Action::Map))
            open(map_screen(*this));
    }
    if (!screens_.empty()) play("menu_accept");
}

bool Interface::plays_movie() const {
    return movie() != nullptr && movie()->is_playing();
}

void Interface::hear(const Event& event) {
    if (at_title_) return;
    if (event.kind == Event::Kind::Said) dialogue_.open(event.text);
    if (event.kind == Event::Kind::Captioned) caption(event.text);
    if (event.kind == Event::Kind::Read) open(note_screen(*this, event.text));
    if (event.kind != Event::Kind::Opened) return;
    if (event.text == "save") open(save_screen(*this));
    if (event.text == "game_over") open(game_over_screen(*this));
    if (event.text == "chest") open(chest_screen(*this));
    if (event.text == "trade") open(trade_screen(*this, event.entity));
    if (event.text == "code") open(code_screen(*this, event.entity));
}

void Interface::follow(bool has_controls) {
    has_controls_ = has_controls;
    if (std::exchange(themed_for_, &game.world()) != &game.world()) {
        Theme theme{game.content(), game.settings().ui, game.settings().language};
        theme.key_names = std::move(theme_.key_names);
        theme_ = std::move(theme);
        blended_pictures_.clear();
    }
    if (dialogue_.is_placing_choices()) dialogue_.keep_clear_of(speaker_face(game.world()));
    prompt_.clear();
    if (!has_controls || at_title_ || game.travelling() || !game.settings().ui.prompts) return;
    if (const Usable* usable = promptable(game.world()))
        prompt_ = theme_.short_words(usable->prompt);
}

void Interface::draw(std::span<const Quad> hud, Frame& frame) const {
    std::vector<Quad>& quads = frame.quads;
    if (screens_.empty() && has_controls_ && !game.door_ticks() && !dialogue_.covers_hud())
        draw_hud(quads, game, theme_);
    if (!is_paused()) quads.insert(quads.end(), hud.begin(), hud.end());
    if (!screens_.empty()) {
        screens_.back()->draw(frame, *this);
        if (!is_paused()) notices_.draw_caption(quads, theme_);
    } else if (dialogue_.is_open()) {
        dialogue_.draw(quads);
    } else {
        notices_.draw_caption(quads, theme_);
        if (!prompt_.empty()) draw_prompt(quads, theme_, theme_.short_words("{use}"), prompt_);
    }
    notices_.draw_problems(quads);
}

Ref<Texture> Interface::picture(const std::string& name, Blend blend) {
    if (blend == Blend::Opaque) return game.content().get<Texture>(name);
    std::pair key{name, blend};
    if (const auto known = blended_pictures_.find(key); known != blended_pictures_.end())
        return known->second;
    Texture copy = *game.content().get<Texture>(name);
    blend_wholly(copy, blend);
    return blended_pictures_[std::move(key)] = share(std::move(copy));
}

}  // namespace murk
