#include "ui/hud/gauges.hpp"
#include "ui/inventory/item_screen.hpp"

namespace murk {
namespace {

std::string whole_text(double number) {
    return std::to_string(static_cast<std::int64_t>(std::ceil(number)));
}

/// Lists the statistics, most important first, since a tall font leaves room for fewer.
template <class Show>
void show_figures(const World& world, const Show& show) {
    const Character& character = world.progress.character;
    const Inventory& inventory = world.progress.inventory;
    const PlayerRules& rules = world.player_rules;
    const auto out_of = [](float now, float most) {
        return whole_text(now) + "/" + whole_text(most);
    };
    show("Health"_words, out_of(character.health, character.max_health));
    if (character.max_magic > 0)
        show("Magic"_words, out_of(std::floor(character.magic), character.max_magic));
    if (const Item* money = inventory.catalogue->find(inventory.catalogue->money))
        show(money->title, whole_text(count_of(inventory, money->name)));
    if (const float strength = player_strength(world); strength != 0)
        show("Strength"_words, whole_text(strength));
    if (const float defence = player_defence(world); defence != 0)
        show("Defence"_words, whole_text(defence));
    if (character.experience <= 0) return;
    show("Level"_words, whole_text(character.level));
    if (character.level < rules.max_level) {
        show("Next level"_words,
             whole_text(rules.experience_for(character.level + 1) - character.experience));
    }
}

}  // namespace

void draw_status_panel(std::vector<Quad>& quads, const Rect& panel, const Game& game,
                       const Theme& theme, int ticks) {
    constexpr int inset = 7, trace_height = 20;
    const int line = theme.line_height(), width = panel.width - 2 * inset;
    const int bottom = panel.y + panel.height - 3;
    const HealthState condition = player_condition(game.world());
    const auto [words, colour] =
        game.progress().character.poisoned > 0 ? poisoned_style : condition_style(condition);
    theme.draw_panel(quads, panel);

    IVec2 at{panel.x + inset, panel.y + 6};
    quads.push_back({{at.x, at.y, width, trace_height}, to_rgba8(to_vec3(colour) * 0.08f)});
    draw_pulse(quads, {at.x, at.y + 1, width, trace_height - 2}, condition, colour, ticks);
    at.y += trace_height;
    draw_text(quads, fitted(theme.short_words(words), theme.text(), width), at,
              theme.coloured(colour, Align::Centre, width));
    at.y += line + 1;

    show_figures(game.world(), [&](std::string_view name, std::string_view value) {
        if (at.y + line > bottom) return;
        draw_pair(quads, theme.text(), at, width, theme.short_words(name), value);
        at.y += line;
    });
    // Equipment is listed in whatever room the statistics leave.
    const Inventory& inventory = game.progress().inventory;
    at.y += 4;
    for (const char* slot : {"weapon", "spell", "armour", "shield"}) {
        const Item* item = inventory.catalogue->find(equipped_in(inventory, slot));
        if (item == nullptr || at.y + line > bottom) continue;
        draw_pair(quads, theme.highlight(), at, width, theme.short_words(item->title), "");
        at.y += line;
    }
}

}  // namespace murk
