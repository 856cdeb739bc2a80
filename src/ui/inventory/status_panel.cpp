#include "ui/inventory/status_panel.hpp"

#include "game/combat/rules.hpp"
#include "game/progress.hpp"
#include "game/world/world.hpp"
#include "ui/inventory/item_screen.hpp"

namespace murk {
namespace {

struct Pulse {
    const char* words;
    Vec3 colour;
    int beat;  // pixels from one to the next
};

Pulse pulse_of(const World& world) {
    const std::array<Pulse, 3> pulses{{{"Fine"_words, {96, 216, 112}, 48},
                                       {"Caution"_words, {240, 192, 64}, 34},
                                       {"Danger"_words, {248, 88, 64}, 24}}};
    Pulse pulse = pulses.at(static_cast<std::size_t>(player_condition(world)));
    if (world.progress.character.poisoned > 0)
        pulse = {"Poisoned"_words, {208, 128, 248}, pulse.beat};
    return pulse;
}

/// A trace that is swept from left to right, and fades behind its tip.
void draw_pulse(std::vector<Quad>& quads, const Rect& place, const Pulse& pulse, int ticks) {
    constexpr std::array<int, 12> beat{0, 0, 0, -2, 0, 2, -8, 6, 0, -2, -3, 0};
    constexpr int step = 2;  // pixels; composite video would wash out a single column
    const auto height_at = [&](int x) {
        const auto index = static_cast<std::size_t>(x % pulse.beat / step);
        return place.y + place.height / 2 + (index < beat.size() ? beat.at(index) : 0);
    };
    quads.push_back({place, to_rgba8(pulse.colour * 0.08f)});
    for (int x = 0; x + step <= place.width; x += step) {
        const int behind = (ticks + 2 * place.width - x) % place.width;
        const float glow = 1 - 0.8f * static_cast<float>(behind) / static_cast<float>(place.width);
        const int from = height_at(x), to = height_at(x + step);
        quads.push_back({{place.x + x, std::min(from, to), step, std::abs(to - from) + 1},
                         to_rgba8(pulse.colour * glow)});
    }
}

std::string whole_text(double number) {
    return std::to_string(static_cast<std::int64_t>(std::ceil(number)));
}

struct Figures {
    std::string name;
    std::string value;
};

/// The most wanted first, since a tall font leaves room for fewer.
std::vector<Figures> figures_of(const World& world) {
    const Character& character = world.progress.character;
    const Inventory& inventory = world.progress.inventory;
    const PlayerRules& rules = player_rules(world);
    const auto out_of = [](float now, float most) {
        return whole_text(now) + "/" + whole_text(most);
    };
    std::vector<Figures> rows{{"Health"_words, out_of(character.health, character.max_health)}};
    if (character.max_magic > 0)
        rows.push_back({"Magic"_words, out_of(std::floor(character.magic), character.max_magic)});
    if (const Item* money = inventory.catalogue->find(inventory.catalogue->money))
        rows.push_back({money->title, whole_text(count_of(inventory, money->name))});
    if (const float strength = player_strength(world); strength != 0)
        rows.push_back({"Strength"_words, whole_text(strength)});
    if (const float defence = player_defence(world); defence != 0)
        rows.push_back({"Defence"_words, whole_text(defence)});
    if (character.experience <= 0) return rows;
    rows.push_back({"Level"_words, whole_text(character.level)});
    if (character.level < rules.max_level) {
        rows.push_back({"Next level"_words, whole_text(rules.experience_for(character.level + 1) -
                                                       character.experience)});
    }
    return rows;
}

}  // namespace

void draw_status_panel(std::vector<Quad>& quads, const Rect& panel, const Game& game,
                       const Theme& theme, int ticks) {
    constexpr int inset = 7, trace_height = 20;
    const int line = theme.line_height(), width = panel.width - 2 * inset;
    const int bottom = panel.y + panel.height - 3;
    const Pulse pulse = pulse_of(game.world());
    theme.draw_panel(quads, panel);

    IVec2 at{panel.x + inset, panel.y + 6};
    draw_pulse(quads, {at.x, at.y, width, trace_height}, pulse, ticks);
    at.y += trace_height;
    TextStyle coloured = theme.text(Align::Centre, width);
    coloured.colour = to_rgba8(pulse.colour);
    draw_text(quads, fitted(theme.words(pulse.words), theme.text(), width), at, coloured);
    at.y += line + 1;

    for (const auto& [name, value] : figures_of(game.world())) {
        if (at.y + line > bottom) return;
        draw_pair(quads, theme.text(), at, width, theme.words(name), value);
        at.y += line;
    }
    // What is in hand, where the figures leave room.
    const Inventory& inventory = game.progress().inventory;
    at.y += 4;
    for (const char* slot : {"weapon", "spell", "armour", "shield"}) {
        const Item* item = inventory.catalogue->find(equipped_in(inventory, slot));
        if (item == nullptr || at.y + line > bottom) continue;
        draw_pair(quads, theme.highlight(), at, width, theme.words(item->title), "");
        at.y += line;
    }
}

}  // namespace murk
