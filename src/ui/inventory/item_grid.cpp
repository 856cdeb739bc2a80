#include "ui/inventory/item_grid.hpp"

#include <algorithm>

#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

ItemCell counted_cell(const Item& item, int count) {
    return {&item, count, count > 1 ? std::to_string(count) : ""};
}

void draw_cell_frame(std::vector<Quad>& quads, const Rect& place, Rgba8 colour) {
    const auto [x, y, width, height] = place;
    for (const Rect side : {Rect{x, y, width, 2}, Rect{x, y + height - 2, width, 2},
                            Rect{x, y, 2, height}, Rect{x + width - 2, y, 2, height}}) {
        quads.push_back({side, colour});
    }
}

void draw_cell(std::vector<Quad>& quads, const Theme& theme, const Icons& icons,
               const ItemCell& cell, const Rect& place, bool lit) {
    const InterfaceSettings& colours = theme.settings;
    const Rgba8 tint = lit ? colours.highlight_colour : colours.border_colour;
    const float strength = lit ? 0.24f : cell.item != nullptr ? 0.22f : 0.1f;
    quads.push_back({{place.x + 1, place.y + 1, place.width - 2, place.height - 2},
                     theme.muted(tint, strength)});
    if (cell.item == nullptr) return;
    icons.draw(quads, *cell.item, IVec2{place.x, place.y} + place.width / 2, cell.faded);
    if (!cell.label.empty()) {
        const IVec2 size = measure_text(cell.label, theme.text());
        const IVec2 at = IVec2{place.x + place.width - 3, place.y + place.height - 1} - size;
        // The label has a dark backing, or a pale icon would swallow it.
        quads.insert(
            quads.end(), 2,
            {.place = {at.x - 2, at.y + 1, size.x + 4, size.y - 1}, .blend = Blend::Average});
        draw_text(quads, cell.label, at, theme.text());
    }
    if (!cell.equipped) return;
    // A folded corner marks what is equipped, and needs no translating.
    constexpr int fold = 11;
    for (int y = 0; y < fold; ++y)
        quads.push_back({{place.x + 1, place.y + 1 + y, fold - y, 1}, colours.highlight_colour});
}

}  // namespace

std::vector<ItemCell> slot_cells(const Inventory& inventory) {
    constexpr std::size_t most_cells = 999;
    const ItemCatalogue& catalogue = *inventory.catalogue;
    std::vector<ItemCell> cells;
    for (const Stack& stack : inventory.carried) {
        const Item& item = catalogue.get(stack.item);
        for (int left = item.takes_slot ? stack.count : 0; left > 0;) {
            const bool splits = catalogue.slots && cells.size() < most_cells;
            ItemCell& cell =
                cells.emplace_back(counted_cell(item, splits ? std::min(left, item.stack) : left));
            cell.equipped = left == stack.count && is_equipped(inventory, item.name);
            left -= cell.count;
        }
    }
    cells.resize(std::max<std::size_t>(cells.size(), catalogue.slots.value_or(0)));
    return cells;
}

std::vector<ItemCell> stack_cells(const ItemCatalogue& catalogue, const ItemStacks& stacks) {
    std::vector<ItemCell> cells;
    for (const Stack& stack : stacks)
        cells.push_back(counted_cell(catalogue.get(stack.item), stack.count));
    return cells;
}

IVec2 GridKeys::step(const Input& input) {
    constexpr int delay = 22, interval = 6;  // ticks
    const IVec2 pressed{pressed_step(input, Action::Left, Action::Right),
                        pressed_step(input, Action::Forward, Action::Back)};
    if (pressed != IVec2{0}) {
        ticks_held_ = 0;
        return held_ = pressed.y != 0 ? IVec2{0, pressed.y} : pressed;
    }
    if (glm::dot(input.axes() * Vec2{1, -1}, Vec2{held_}) < 0.5f) held_ = IVec2{0};
    ticks_held_ = held_ == IVec2{0} ? 0 : ticks_held_ + 1;
    return ticks_held_ >= delay && ticks_held_ % interval == 0 ? held_ : IVec2{0};
}

void ItemGrid::fill(std::vector<ItemCell> cells, bool exact) {
    cells_ = std::move(cells);
    if (!exact || cells_.empty())
        cells_.resize(static_cast<std::size_t>(std::max(last_row() + 1, rows)) * columns_);
    cursor = std::min(cursor, count() - 1);
    first_row_ = std::min(first_row_, std::max(last_row() + 1 - rows, 0));
    follow_cursor();
}

bool ItemGrid::move(IVec2 step) {
    const IVec2 to = IVec2{cursor % columns_, cursor / columns_} + step;
    if (to.x < 0 || to.x >= columns_ || to.y < 0 || to.y > last_row()) return false;
    const int before = std::exchange(cursor, std::min(to.y * columns_ + to.x, count() - 1));
    follow_cursor();
    return cursor != before;
}

void ItemGrid::enter_from(const ItemGrid& other) {
    const int row =
        std::min(first_row_ + other.cursor / other.columns_ - other.first_row_, last_row());
    cursor = std::min(row * columns_ + (other.panel_.x < panel_.x ? 0 : columns_ - 1), count() - 1);
    follow_cursor();
}

bool ItemGrid::point(const Input& input) {
    if (!input.now.pointer) return false;
    for (const int way : {-1, 1}) {
        if (!arrow(way).value_or(Rect{}).contains(*input.now.pointer)) continue;
        if (input.pressed(Action::Click)) {
            first_row_ += way;
            cursor = std::min(cursor + (shows(cursor) ? 0 : way * columns_), count() - 1);
        }
        return false;
    }
    for (int cell = first_row_ * columns_; shows(cell); ++cell) {
        if (!place_of(cell).contains(*input.now.pointer)) continue;
        cursor = cell;
        return true;
    }
    return false;
}

void ItemGrid::draw(std::vector<Quad>& quads, const Theme& theme, const Icons& icons,
                    bool focused) const {
    theme.draw_panel(quads, panel_);
    for (int cell = first_row_ * columns_; shows(cell); ++cell) {
        const bool lit = focused && cell == cursor;
        draw_cell(quads, theme, icons, cells_[cell], place_of(cell), lit);
        if (lit || cell == marked) {
            draw_cell_frame(quads, place_of(cell),
                            lit ? theme.settings.highlight_colour : theme.settings.text_colour);
        }
    }
    for (const int way : {-1, 1}) {
        const std::optional<Rect> place = arrow(way);
        constexpr int height = 5;
        for (int y = 0; place && y < height; ++y) {
            const int half = 1 + (way < 0 ? y : height - 1 - y);
            quads.push_back({{place->x + place->width / 2 - half, place->y + 2 + y, 2 * half, 1},
                             theme.settings.highlight_colour});
        }
    }
}

Rect ItemGrid::place_of(int cell) const {
    const IVec2 size = IVec2{columns_, std::min(last_row() + 1, rows)} * cell_side;
    return {panel_.x + (panel_.width - size.x) / 2 + cell % columns_ * cell_side,
            panel_.y + (panel_.height - size.y) / 2 + (cell / columns_ - first_row_) * cell_side,
            cell_side, cell_side};
}

bool ItemGrid::shows(int cell) const {
    return cell >= first_row_ * columns_ &&
           cell < std::min((first_row_ + rows) * columns_, count());
}

std::optional<Rect> ItemGrid::arrow(int way) const {
    if (way < 0 ? first_row_ == 0 : first_row_ + rows > last_row()) return std::nullopt;
    return Rect{panel_.x, way < 0 ? panel_.y - 1 : panel_.y + panel_.height - 8, panel_.width, 9};
}

void ItemGrid::follow_cursor() {
    first_row_ = std::clamp(first_row_, cursor / columns_ - rows + 1, cursor / columns_);
}

}  // namespace murk
