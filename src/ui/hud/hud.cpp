#include "ui/hud/hud.hpp"

#include "core/format.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/weapons.hpp"
#include "ui/hud/gauges.hpp"

namespace murk {
namespace {

constexpr int hud_margin = 10;  // pixels; a curved screen hides its corners
constexpr Rgba8 health_colour{216, 52, 44}, magic_colour{72, 120, 240}, power_colour{240, 196, 72},
    spent_colour{150, 112, 56}, poison_colour{176, 96, 224};

/// Returns where the HUD begins. It ends as far from the other side.
int hud_left(const World& world) {
    return hud_margin - interface_margin(world.settings.look.aspect);
}

struct GaugeRow {
    ShortText label;
    float value, most;
    Rgba8 colour;
};

void draw_gauges(std::vector<Quad>& quads, const World& world, const Theme& theme) {
    const Character& character = world.progress.character;
    const bool poisoned = character.poisoned > 0;
    const std::array<GaugeRow, 2> both{
        {{theme.short_words("HP"_words), std::ceil(character.health), character.max_health,
          poisoned ? poison_colour : health_colour},
         {theme.short_words("MP"_words), std::floor(character.magic), character.max_magic,
          magic_colour}}};
    const auto rows = std::span{both}.first(character.max_magic > 0 ? 2 : 1);
    const Weapon* weapon = equipped_weapon(world);
    const bool shows_power = weapon != nullptr && !weapon->shoots;

    constexpr int inset = Theme::padding, gap = 4, bar_width = 54, bar_height = 7, power_height = 5;
    int label_width = 0, number_width = 0;
    for (const GaugeRow& row : rows) {
        label_width = std::max(label_width, measure_text(row.label, theme.text()).x);
        const std::string widest(format_text("{:.0f}", row.most).size(), '0');
        number_width = std::max(number_width, measure_text(widest, theme.text()).x);
    }
    const int line = theme.line_height(), left = hud_left(world) + inset;
    const int width = label_width + bar_width + number_width + 2 * gap;
    const int height = line * static_cast<int>(rows.size()) + (shows_power ? power_height + 4 : 0);
    theme.draw_panel(quads, {left - inset, hud_margin, width + 2 * inset, height + 10});

    int top = hud_margin + 5;
    for (const GaugeRow& row : rows) {
        draw_text(quads, row.label, {left, top}, theme.highlight());
        draw_gauge(quads, theme,
                   {left + label_width + gap, top + (line - bar_height) / 2, bar_width, bar_height},
                   row.value / row.most, row.colour);
        TextStyle style = theme.text(Align::Right);
        if (&row == &rows.front() && player_condition(world) == HealthState::Danger)
            style.colour = {255, 112, 96};
        draw_text(quads, format_text("{:.0f}", row.value), {left + width, top}, style);
        top += line;
    }
    if (shows_power) {
        draw_gauge(quads, theme, {left, top + 2, width, power_height}, character.power,
                   character.power < 1 ? spent_colour : power_colour);
    }
    if (!poisoned) return;
    draw_text(quads, theme.short_words(poisoned_style.words), {left, hud_margin + height + 12},
              theme.coloured(poisoned_style.colour));
}

void draw_condition(std::vector<Quad>& quads, const World& world, const Theme& theme) {
    constexpr int lingering_ticks = 3 * ticks_a_second;
    const Character& character = world.progress.character;
    const HealthState condition = player_condition(world);
    const bool in_danger = condition == HealthState::Danger;
    const bool poisoned = character.poisoned > 0;
    if (character.since_change > lingering_ticks && !in_danger && !poisoned) return;

    const ConditionStyle look = condition_style(condition);
    const TextStyle style = theme.coloured(poisoned ? poisoned_style.colour : look.colour);
    const ShortText name =
        theme.short_words(poisoned && !in_danger ? poisoned_style.words : look.words);
    constexpr int trace_width = 50, inset = Theme::padding;
    const int height = std::max(theme.line_height() + 10, 26), left = hud_left(world);
    theme.draw_panel(
        quads, {left, hud_margin, trace_width + measure_text(name, style).x + 3 * inset, height});
    draw_pulse(quads, {left + inset, hud_margin + 5, trace_width, height - 9}, condition,
               style.colour, world.ticks);
    draw_text(quads, name,
              {left + trace_width + 2 * inset, hud_margin + (height - theme.line_height()) / 2},
              style);
}

/// Describes what the next attack will spend: rounds loaded and carried, or else magic.
ShortText supplies_text(const World& world, const Theme& theme) {
    ShortText text;
    const auto add = [&](std::string_view gap, std::string_view part) {
        if (!std::string_view{text}.empty()) text += gap;
        text += part;
    };
    const Weapon* weapon = equipped_weapon(world);
    if (weapon != nullptr && weapon->magazine > 0)
        text += std::to_string(rounds_loaded(world, weapon->name));
    if (weapon != nullptr && !weapon->ammo.empty())
        add(" / ", std::to_string(count_of(world.progress.inventory, weapon->ammo)));
    const Weapon* spell = equipped_spell(world);
    if (is_third_person(world) && spell != nullptr && spell->magic_cost > 0) {
        add("   ", theme.short_words("MP"_words));
        add(" ", format_text("{:.0f}", std::floor(world.progress.character.magic)));
    }
    return text;
}

void draw_supplies(std::vector<Quad>& quads, const World& world, const Theme& theme) {
    const ShortText supplies = supplies_text(world, theme);
    const std::string_view text = supplies;
    if (text.empty()) return;
    const IVec2 size = measure_text(text, theme.text()) + IVec2{18, 10};
    const IVec2 at = interface_size - size - IVec2{hud_left(world), hud_margin};
    theme.draw_panel(quads, {at.x, at.y, size.x, size.y});
    draw_text(quads, text, at + IVec2{9, 5}, theme.text());
}

void draw_sight(std::vector<Quad>& quads, const World& world, const Theme& theme) {
    const Weapon* weapon = equipped_weapon(world);
    if (weapon == nullptr || !weapon->shoots) return;
    // The follow camera's dot is edged, or it would be lost in pale fog.
    if (is_following(world))
        quads.push_back({{interface_size.x / 2 - 2, interface_size.y / 2 - 2, 4, 4}, {8, 8, 8}});
    quads.push_back(
        {{interface_size.x / 2 - 1, interface_size.y / 2 - 1, 2, 2}, theme.settings.text_colour});
}

/// Draws a name over a wide gauge, at the foot of the picture.
void draw_banner(std::vector<Quad>& quads, const Theme& theme, std::string_view name, int width,
                 float share, Rgba8 colour) {
    constexpr int top = 223, height = 7;
    const TextStyle style = theme.text(Align::Centre, interface_size.x - 2 * hud_margin);
    const IVec2 size = measure_text(name, style);
    if (!name.empty()) {
        quads.push_back({.place = {(interface_size.x - size.x) / 2 - 6, top - size.y - 3,
                                   size.x + 12, size.y + 3},
                         .colour = {110, 110, 110},
                         .blend = Blend::Subtract});
    }
    draw_text(quads, name, {hud_margin, top - size.y - 1}, style);
    draw_gauge(quads, theme, {(interface_size.x - width) / 2, top, width, height}, share, colour);
}

void draw_boss_gauge(std::vector<Quad>& quads, const World& world, const Theme& theme) {
    if (const std::optional<Grab>& hold = world.combat.grab) {
        return draw_banner(quads, theme, theme.short_words("Struggle!"_words), 80,
                           static_cast<float>(hold->presses) / std::max(hold->grip.presses, 1),
                           power_colour);
    }
    const Vec3 player = body_of(world, world.player).feet;
    const Vitals* boss = nullptr;
    float nearest = infinity;
    for (const auto [entity, vitals, transform] :
         world.registry.view<Awake, Vitals, Transform>().each()) {
        const float distance = glm::distance(transform.now.position, player);
        if (!vitals.shows_gauge || !vitals.alive() || distance >= nearest) continue;
        nearest = distance;
        boss = &vitals;
    }
    if (boss == nullptr) return;
    draw_banner(quads, theme, theme.short_words(boss->title), 168, boss->health / boss->max_health,
                health_colour);
}

}  // namespace

void draw_hud(std::vector<Quad>& quads, const Game& game, const Theme& theme) {
    const World& world = game.world();
    const InterfaceSettings& settings = world.settings.ui;
    if (!settings.hud || world.scripted_view || !world.progress.character.alive()) return;
    const bool fights = world.player_rules.fights;
    if (is_third_person(world)) {
        if (fights) draw_condition(quads, world, theme);
        if (world.weapon_state.aiming || weapon_in_use(world) != nullptr)
            draw_supplies(quads, world, theme);
        if (is_following(world) && world.weapon_state.aiming) draw_sight(quads, world, theme);
        if (is_following(world) && settings.compass) {
            const int middle = interface_size.x - hud_left(world) - compass_width / 2;
            draw_compass(quads, theme, {middle, hud_margin}, world.follow.yaw);
        }
    } else if (world.camera == nullptr) {
        if (fights) draw_gauges(quads, world, theme);
        const int middle =
            fights ? interface_size.x - hud_left(world) - compass_width / 2 : interface_size.x / 2;
        if (settings.compass) draw_compass(quads, theme, {middle, hud_margin}, game.status().yaw);
        draw_supplies(quads, world, theme);
        draw_sight(quads, world, theme);
    }
    draw_boss_gauge(quads, world, theme);
}

}  // namespace murk
