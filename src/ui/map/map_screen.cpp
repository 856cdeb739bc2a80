// The map screen, which has a page for each level visited.
#include <algorithm>
#include <set>

#include "game/interaction/locks.hpp"
#include "game/kinds.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/map/map_screen.hpp"
#include "ui/widgets/gestures.hpp"
#include "ui/widgets/page.hpp"

namespace murk {
namespace {

constexpr std::array<std::string_view, 4> sign_names{"Door"_words, "Locked"_words, "Way out"_words,
                                                     "Save"_words};

struct MapPage {
    std::string level;
    std::string title;
    std::optional<MapLayout> plan;  // surveyed when it is first turned to
};

Rect map_window(const Theme& theme) {
    const Rect body = page_body(theme);
    return {body.x, body.y - 2, body.width, body.height - theme.line_height()};
}

MapSign sign_of(const PlacedEntity& placed, World* world) {
    const Entity entity = world != nullptr ? world->find(placed.name) : no_entity;
    const bool* locked = entity != no_entity ? lock_of(*world, entity) : nullptr;
    if (locked != nullptr && *locked) return MapSign::LockedDoor;
    return find_kind(built_in_kinds(), placed.kind).map_sign.value_or(MapSign::Exit);
}

class MapScreen : public Screen {
public:
    explicit MapScreen(const UiContext& ui) {
        const Game& game = ui.game;
        const std::vector<std::string> levels = game.content().names<Level>();
        for (const std::string& level : levels) {
            const bool is_here = level == game.status().level;
            if (!is_here && !game.progress().story.trails.contains(level)) continue;
            const Settings settings = game.content().info().settings_for(level, {});
            if (!is_here && !settings.ui.map) continue;
            if (is_here) page_ = pages_.size();
            pages_.push_back({level, settings.place.empty() ? level : settings.place});
        }
    }

    [[nodiscard]] std::string_view name() const override { return "map"; }

    void tick(const Input& input, UiContext& ui) override {
        // The survey waits, since a menu may make this screen only to see if it exists.
        if (ticks_++ == 0) open_page(ui);
        if (cancels(input) || input.pressed(Action::Map)) return close(ui);
        const MapView before = view_;
        const std::size_t page_before = page_;
        if (accepts(input) || clicks_in(input, view_.window)) {
            zoom(input, ui);
        } else if (zoomed_) {
            pan(input);
        } else {
            turn_page(input, ui);
        }
        if (view_ != before && page_ == page_before) redraw(ui);
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        std::vector<Quad>& quads = frame.quads;
        const bool can_turn = pages_[page_].plan && !zoomed_ && pages_.size() > 1;
        draw_page(quads, theme, theme.short_words(pages_[page_].title), can_turn);
        if (!pages_[page_].plan) return;
        quads.insert(quads.end(), picture_.begin(), picture_.end());
        draw_player(quads, ui);

        const std::string_view back = "{cancel}: Back"_words;
        if (zoomed_)
            return draw_hints(quads, theme, {"◀ ▲ ▼ ▶ Move"_words, "{use}: Zoom"_words, back});
        draw_hints(quads, theme,
                   {plan().storeys.size() > 1 ? "▲ ▼ Floor"_words : "", "{use}: Zoom"_words, back});
    }

private:
    [[nodiscard]] const MapLayout& plan() const { return pages_[page_].plan.value(); }
    [[nodiscard]] bool shows_here(const Game& game) const {
        return pages_[page_].level == game.status().level;
    }

    void open_page(UiContext& ui) {
        const Game& game = ui.game;
        MapPage& page = pages_[page_];
        if (!page.plan) {
            const auto& trails = game.progress().story.trails;
            const auto trail = trails.find(page.level);
            std::vector<Vec3> marks =
                trail != trails.end() ? trail->second.marks() : std::vector<Vec3>{};
            if (shows_here(game)) marks.push_back(game.status().position);
            page.plan = survey_map(game.content(), game.content().get<Level>(page.level), marks,
                                   ui.game.visited(page.level));
        }
        view_ = whole_ = whole_map_view(plan(), map_window(ui.theme()));
        if (shows_here(game)) view_.storey = plan().storey_at(game.status().position.y);
        redraw(ui);
    }

    void turn_page(const Input& input, UiContext& ui) {
        int turn = pressed_step(input, Action::Left, Action::Right);
        const int half = interface_size.x / 2, top = view_.window.y;
        if (clicks_in(input, {0, 0, half, top})) turn = -1;
        if (clicks_in(input, {half, 0, half, top})) turn = 1;
        if (turn != 0 && pages_.size() > 1) {
            page_ = (page_ + (turn > 0 ? 1 : pages_.size() - 1)) % pages_.size();
            ui.play("page");
            return open_page(ui);
        }
        int climb = pressed_step(input, Action::Back, Action::Forward);
        if (clicks_in(input, {0, top + view_.window.height, interface_size.x, top})) climb = 1;
        const int storeys = static_cast<int>(plan().storeys.size());
        if (climb == 0 || storeys < 2) return;
        view_.storey = (view_.storey + storeys + climb) % storeys;
        ui.play("menu_move");
    }

    void zoom(const Input& input, UiContext& ui) {
        constexpr float least_scale = 4;
        const Vec3 feet = ui.game.status().position;
        zoomed_ = !zoomed_;
        if (!zoomed_) {
            view_.middle = whole_.middle;
        } else if (input.pressed(Action::Click) && input.now.pointer) {
            view_.middle = view_.place_at(*input.now.pointer);
        } else if (shows_here(ui.game)) {
            view_.middle = {feet.x, feet.z};
        }
        view_.scale = zoomed_ ? std::max(2 * whole_.scale, least_scale) : whole_.scale;
        ui.play("menu_move");
    }

    void pan(const Input& input) {
        constexpr float speed = 3;  // pixels a tick
        const Vec2 reach = Vec2{view_.window.width, view_.window.height} / (2 * whole_.scale);
        view_.middle = glm::clamp(view_.middle + input.axes() * Vec2{speed, -speed} / view_.scale,
                                  whole_.middle - reach, whole_.middle + reach);
    }

    void redraw(UiContext& ui) {
        const Theme& theme = ui.theme();
        // The backing is solid, since the game showing through would be taken for part of the plan.
        picture_.assign(1, {view_.window, theme.settings.panel_colour});
        draw_floors(picture_, plan(), view_, theme);
        World* world = ui.game.visited(pages_[page_].level);
        std::set<MapSign> signs;
        for (const auto& [placed, bounds] : plan().landmarks) {
            const IVec2 at{view_.pixel_of(bounds.centre())};
            if (!view_.window.contains(at) || plan().storey_at(bounds.min.y) != view_.storey)
                continue;
            const MapSign sign = *signs.insert(sign_of(*placed, world)).first;
            const Vec3 size = bounds.size() * view_.scale;
            draw_sign(picture_, sign, at, IVec2{size.x, size.z}, theme);
        }
        draw_legend(theme, signs);
    }

    void draw_legend(const Theme& theme, const std::set<MapSign>& signs) {
        const Rect window = view_.window;
        IVec2 at{window.x, window.y + window.height + 2};
        int end = window.x + window.width;
        if (const std::size_t storeys = plan().storeys.size(); storeys > 1) {
            const std::string floor = theme.words(
                "Floor {1}/{2}"_words, {std::to_string(view_.storey + 1), std::to_string(storeys)});
            draw_text(picture_, floor, {end, at.y}, theme.highlight(Align::Right));
            end -= measure_text(floor, theme.text()).x + Theme::padding;
        }
        for (const MapSign sign : signs) {
            constexpr int sign_width = 11;
            const std::string label = theme.words(sign_names.at(static_cast<std::size_t>(sign)));
            const int width = sign_width + measure_text(label, theme.text()).x;
            if (at.x + width > end) return;
            draw_sign(picture_, sign, at + IVec2{4, theme.line_height() / 2}, {7, 0}, theme);
            draw_text(picture_, label, at + IVec2{sign_width, 0}, theme.text());
            at.x += width + Theme::padding;
        }
    }

    void draw_player(std::vector<Quad>& quads, const UiContext& ui) const {
        const Status status = ui.game.status();
        const IVec2 at{view_.pixel_of(status.position)};
        if (!shows_here(ui.game) || !view_.window.contains(at)) return;
        constexpr int blink_ticks = 24;
        const Theme& theme = ui.theme();
        Rgba8 colour =
            ticks_ / blink_ticks % 2 == 0 ? Rgba8{255, 255, 255} : theme.settings.highlight_colour;
        if (plan().storey_at(status.position.y) != view_.storey) colour = theme.muted(colour, 0.4f);
        draw_player_arrow(quads, at, status.yaw, colour);
    }

    std::vector<MapPage> pages_;
    std::size_t page_ = 0;
    MapView whole_;
    MapView view_;
    bool zoomed_ = false;
    std::vector<Quad> picture_;  // the parts that stay still
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<Screen> map_screen(UiContext& ui) {
    if (!ui.game.settings().ui.map) return nullptr;
    return std::make_unique<MapScreen>(ui);
}

}  // namespace murk
