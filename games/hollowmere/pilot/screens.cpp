// Works the menus by their keys, and checks each time that the game did as it was asked.
#include "core/format.hpp"
#include "game/items/trade.hpp"
#include "game/save/save_slots.hpp"
#include "pilot.hpp"
#include "ui/inventory/item_grid.hpp"

namespace murk::pilot {
namespace {

constexpr int glance = 40;           // ticks
constexpr int exchange_columns = 3;  // on each side of a chest or a stall

void expect_screen(Pilot& pilot, std::string_view name) {
    const auto is_open = [&] { return pilot.screen() == name; };
    pilot.hold_until({}, is_open, 2, format_text("the {} screen", name));
    pilot.wait(glance);
}

void close_screen(Pilot& pilot) {
    pilot.wait(glance);
    if (!pilot.screen().empty()) pilot.tap(Action::Cancel);
}

int cell_of(const std::vector<ItemCell>& cells, std::string_view item) {
    const auto found = std::ranges::find_if(cells, [&](const ItemCell& cell) {
        return cell.item != nullptr && cell.item->name == item;
    });
    if (found == cells.end()) throw Lost{format_text("there is no '{}' to choose", item)};
    return static_cast<int>(found - cells.begin());
}

void tap_times(Pilot& pilot, Action action, int times) {
    for (int i = 0; i < times; ++i) pilot.tap(action, 8);
}

/// Up and left come first, because the last row may be short.
void pick_cell(Pilot& pilot, int from, int to, int columns) {
    const IVec2 step{to % columns - from % columns, to / columns - from / columns};
    tap_times(pilot, Action::Forward, -step.y);
    tap_times(pilot, Action::Left, -step.x);
    tap_times(pilot, Action::Right, step.x);
    tap_times(pilot, Action::Back, step.y);
    pilot.tap(Action::Confirm, 20);
}

int inventory_columns(const Inventory& inventory) {
    const int slots = inventory.catalogue->slots.value_or(0);
    return slots == 6 || slots == 9 ? 3 : 4;
}

/// Opens the inventory and the item's list of choices. Gives its cell.
int open_choices(Pilot& pilot, std::string_view item) {
    const int cell = cell_of(slot_cells(pilot.inventory()), item);
    pilot.tap(Action::Inventory);
    expect_screen(pilot, "inventory");
    pick_cell(pilot, 0, cell, inventory_columns(pilot.inventory()));
    return cell;
}

/// Throws Lost unless `work` changes how many of the item are carried.
void expect_change(Pilot& pilot, std::string_view item, const std::function<void()>& work) {
    const int before = count_of(pilot.inventory(), item);
    work();
    if (count_of(pilot.inventory(), item) == before)
        throw Lost{format_text("the game refused, and the player still has {} '{}'", before, item)};
}

}  // namespace

bool read_on(Pilot& pilot) {
    constexpr int ticks_a_line = 150, ticks_a_page = 240, longest = 300 * ticks_a_second;
    const Game& game = pilot.session.game();
    const Dialogue& dialogue = pilot.session.interface().dialogue();
    const int start = pilot.ticks();
    int reading = 0;
    while (!dialogue.is_asking() && !game.ended) {
        const bool note = pilot.screen() == "note";
        const bool busy = dialogue.is_open() || game.travelling() || !game.fade.done() ||
                          game.progress().story.holds_player || !pilot.character().alive();
        if (!note && (!busy || !pilot.screen().empty())) break;
        if (pilot.ticks() - start > longest) throw Lost{"the controls are never given back"};
        reading = note || dialogue.is_open() ? reading + beat : 0;
        if (reading < (note ? ticks_a_page : ticks_a_line)) {
            pilot.wait(beat);
        } else {
            pilot.tap(Action::Confirm, 2 * beat);
            reading = 0;
        }
    }
    return pilot.ticks() > start;
}

bool has_controls(Pilot& pilot) {
    return !pilot.session.interface().wants_pointer() && !pilot.session.game().ended;
}

bool regain_controls(Pilot& pilot) {
    const bool waited = read_on(pilot);
    if (pilot.session.interface().dialogue().is_asking()) throw Lost{"a question needs an answer"};
    if (!pilot.screen().empty() && !pilot.session.game().ended)
        throw Lost{"a screen is still open"};
    return waited;
}

void answer(Pilot& pilot, int choice) {
    if (!pilot.session.interface().dialogue().is_asking()) throw Lost{"nobody is asking"};
    pilot.wait(glance);
    tap_times(pilot, Action::Back, choice - 1);
    tap_times(pilot, Action::Forward, -choice);
    pilot.tap(Action::Confirm);
    read_on(pilot);
}

void equip(Pilot& pilot, std::string_view item) {
    if (is_equipped(pilot.inventory(), item)) return;
    open_choices(pilot, item);
    pilot.tap(Action::Confirm);
    if (!is_equipped(pilot.inventory(), item))
        throw Lost{format_text("'{}' cannot be equipped", item)};
    close_screen(pilot);
}

void consume(Pilot& pilot, std::string_view item) {
    open_choices(pilot, item);
    expect_change(pilot, item, [&] { pilot.tap(Action::Confirm); });
    close_screen(pilot);
}

void combine(Pilot& pilot, std::string_view one, std::string_view other) {
    const Inventory& inventory = pilot.inventory();
    const int second = cell_of(slot_cells(inventory), other), first = open_choices(pilot, one);
    // Combine is the last choice, or the one before Drop.
    tap_times(pilot, Action::Forward, inventory.catalogue->get(one).is_unique() ? 1 : 2);
    pilot.tap(Action::Confirm, glance);
    expect_change(pilot, other,
                  [&] { pick_cell(pilot, first, second, inventory_columns(inventory)); });
    close_screen(pilot);
}

void buy(Pilot& pilot, Entity trader, std::span<const std::string> items) {
    expect_screen(pilot, "trade");
    int cursor = 0;
    for (const std::string& item : items) {
        std::vector<ItemCell> wares;
        for (const Item* ware : on_offer(pilot.inventory(), wares_of(pilot.world(), trader)))
            wares.push_back({ware});
        const int cell = cell_of(wares, item);
        pick_cell(pilot, std::exchange(cursor, cell), cell, exchange_columns);
        expect_change(pilot, item, [&] { pilot.tap(Action::Confirm, glance); });
    }
    close_screen(pilot);
    read_on(pilot);
}

void store(Pilot& pilot, std::string_view item) {
    expect_screen(pilot, "chest");
    // It opens on the chest's side, unless that is empty.
    if (!pilot.inventory().stored.empty()) tap_times(pilot, Action::Right, exchange_columns);
    const int cell = cell_of(slot_cells(pilot.inventory()), item);
    expect_change(pilot, item, [&] { pick_cell(pilot, 0, cell, exchange_columns); });
    close_screen(pilot);
}

void fetch(Pilot& pilot, std::string_view item) {
    expect_screen(pilot, "chest");
    const Inventory& inventory = pilot.inventory();
    const int cell = cell_of(stack_cells(*inventory.catalogue, inventory.stored), item);
    expect_change(pilot, item, [&] { pick_cell(pilot, 0, cell, exchange_columns); });
    close_screen(pilot);
}

void dial(Pilot& pilot, std::string_view digits) {
    expect_screen(pilot, "code");
    for (const char digit : digits) {
        tap_times(pilot, Action::Forward, digit - '0');
        pilot.tap(Action::Right);
    }
    pilot.tap(Action::Confirm, glance);
    if (pilot.screen() == "code") throw Lost{"that is not the code"};
    read_on(pilot);
}

void save(Pilot& pilot) {
    expect_screen(pilot, "save");
    SaveSlots& shelf = *pilot.session.interface().services.saves;
    const bool replaces = !shelf.slot(1).empty();
    pilot.tap(Action::Confirm, glance);
    if (replaces) {
        pilot.tap(Action::Back);
        pilot.tap(Action::Confirm, glance);
    }
    const std::optional<SaveLabel>& label = shelf.slot(1).label;
    if (!label || label->ticks != pilot.session.game().ticks) throw Lost{"nothing was saved"};
    pilot.tap(Action::Confirm);
}

}  // namespace murk::pilot
