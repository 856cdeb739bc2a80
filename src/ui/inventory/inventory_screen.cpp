// The screen that shows what the player carries, and what can be done with it.
#include "game/combat/weapons.hpp"
#include "game/progress/item_hooks.hpp"
#include "ui/inventory/item_screen.hpp"
#include "ui/inventory/screens.hpp"
#include "ui/map/map_screen.hpp"
#include "ui/story/screens.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

class InventoryScreen final : public ItemScreen {
public:
    explicit InventoryScreen(UiContext& ui)
        : ItemScreen(ui),
          world_(ui.game.world()),
          inventory_(ui.game.progress().inventory),
          grid_(grid_panel, columns_for(inventory_.catalogue->slots.value_or(0))) {
        add_tabs(ui);
        refill();
    }

    [[nodiscard]] std::string_view name() const override { return "inventory"; }

    void tick(const Input& input, UiContext& ui) override {
        ++ticks_;
        if (!tick_menu(input, ui)) browse(input, ui);
        // The game is paused, so nothing but a choice made here can change what is carried.
        if (input.now != TickInput{}) refill();
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        draw_backdrop(frame);
        for (std::size_t i = 0; i < tabs_.size(); ++i) draw_tab(frame.quads, i, theme);
        draw_status_panel(frame.quads, status_panel, ui.game, theme, ticks_);
        grid_.draw(frame.quads, theme, icons_, !tab_);
        const ItemCell& cell = grid_.current();
        const char* aside = combining_ != nullptr ? "Combine"_words
                            : cell.equipped       ? "Equipped"_words
                                                  : "";
        draw_foot(frame, ui, tab_ ? nullptr : cell.item, theme.short_words(aside));
    }

private:
    enum class Page : std::uint8_t { Items, Notes, Map, Journal, Close };

    struct Tab {
        Page page;
        std::string words;
        Rect place;
    };

    static constexpr Rect status_panel{margin, panel_top, 114, ItemGrid::panel_height};
    static constexpr Rect grid_panel{124, panel_top, 188, ItemGrid::panel_height};

    static int columns_for(int slots) { return slots == 6 || slots == 9 ? 3 : 4; }

    void add_tabs(UiContext& ui) {
        const auto is_note = [](const auto& entry) { return !entry.second.note.empty(); };
        tabs_.push_back({Page::Items, "Items"_words});
        if (std::ranges::any_of(inventory_.catalogue->items, is_note))
            tabs_.push_back({Page::Notes, "Notes"_words});
        if (map_screen(ui)) tabs_.push_back({Page::Map, "Map"_words});
        if (journal_screen(ui)) tabs_.push_back({Page::Journal, "Journal"_words});
        tabs_.push_back({Page::Close, "Close"_words});

        const Theme& theme = ui.theme();
        const int width = (interface_size.x - 2 * margin) / static_cast<int>(tabs_.size());
        int x = margin;
        for (Tab& tab : tabs_) {
            tab.words = fitted(theme.words(tab.words), theme.text(), width - 4);
            tab.place = {std::exchange(x, x + width), heading_top - 1, width,
                         panel_top - heading_top - 1};
        }
    }

    void draw_tab(std::vector<Quad>& quads, std::size_t index, const Theme& theme) const {
        const Tab& tab = tabs_[index];
        const auto [x, y, width, height] = tab.place;
        const bool showing = tab.page == page_, lit = index == tab_;
        if (lit) {
            quads.push_back({{x + 1, y, width - 2, height},
                             to_rgba8(to_vec3(theme.settings.highlight_colour) * 0.3f)});
        }
        draw_text(quads, tab.words, {x + width / 2, y + (height - theme.line_height()) / 2 - 1},
                  showing || lit ? theme.highlight(Align::Centre) : theme.text(Align::Centre));
        if (showing)
            quads.push_back(
                {{x + 6, y + height - 1, width - 12, 1}, theme.settings.highlight_colour});
    }

    void refill() {
        const ItemCatalogue& catalogue = *inventory_.catalogue;
        std::vector<ItemCell> cells = page_ == Page::Items
                                          ? slot_cells(inventory_)
                                          : stack_cells(catalogue, inventory_.carried);
        if (page_ == Page::Notes)
            std::erase_if(cells, [](const ItemCell& cell) { return cell.item->note.empty(); });
        for (ItemCell& cell : cells) {
            if (cell.item != nullptr && !cell.item->ammo.empty() && cell.count == 1)
                cell.label = "(" + std::to_string(rounds_loaded(world_, cell.item->name)) + ")";
        }
        grid_.fill(std::move(cells), page_ == Page::Items && catalogue.slots);
    }

    void browse(const Input& input, UiContext& ui) {
        if (backs_out(input)) {
            closed = combining_ == nullptr;
            stop_combining();
            return ui.play("menu_back");
        }
        if (input.pressed(Action::Map)) return turn_to(Page::Map, ui);

        const std::pair before{tab_, grid_.cursor};
        steer(keys_.step(input));
        const bool clicked = point(input) && input.pressed(Action::Click);
        if (before != std::pair{tab_, grid_.cursor}) moved(ui);
        if (!clicked && !accepts(input)) return;

        const Item* item = grid_.current().item;
        if (tab_) {
            turn_to(tabs_[*tab_].page, ui);
        } else if (item != nullptr && combining_ != nullptr) {
            const Item& first = *combining_;
            stop_combining();
            report(combine_items(world_, first, *item), ui);
        } else if (item != nullptr) {
            message_.clear();
            ui.play("menu_accept");
            offer(choices_for(*item, grid_.current().count), grid_.place_of(grid_.cursor), ui);
        }
    }

    void steer(IVec2 step) {
        if (step == IVec2{0}) return;
        if (tab_) {
            tab_ = (*tab_ + tabs_.size() + step.x) % tabs_.size();
            if (step.y > 0) tab_.reset();
        } else if (!grid_.move(step) && step.y < 0) {
            tab_ = page_ == Page::Items ? 0 : 1;
        }
    }

    /// Follows the pointer, and returns whether it is on anything.
    bool point(const Input& input) {
        if (grid_.point(input)) {
            tab_.reset();
            return true;
        }
        for (std::size_t i = 0; input.now.pointer && i < tabs_.size(); ++i) {
            if (!tabs_[i].place.contains(*input.now.pointer)) continue;
            tab_ = i;
            return true;
        }
        return false;
    }

    void turn_to(Page page, UiContext& ui) {
        ui.play(page == Page::Close ? "menu_back" : "menu_accept");
        closed = page == Page::Close;
        if (page == Page::Map) ui.open(map_screen(ui));
        if (page == Page::Journal) ui.open(journal_screen(ui));
        if (page != Page::Items && page != Page::Notes) return;
        page_ = page;
        tab_.reset();
        grid_.cursor = 0;
        grid_.marked.reset();
    }

    void stop_combining() {
        combining_ = nullptr;
        grid_.marked.reset();
        message_.clear();
    }

    void toggle_equipped(const Item& item, UiContext& ui) {
        if (is_equipped(inventory_, item.name)) {
            unequip_item(inventory_, item.name);
        } else {
            equip_item(inventory_, item.name);
        }
        ui.play("equip");
    }

    [[nodiscard]] bool target_accepts_items() const {
        const Entity target = apply_target(world_);
        return inventory_.hooks && target != no_entity && inventory_.hooks->accepts_items(target);
    }

    std::vector<MenuEntry> choices_for(const Item& item, int count) {
        std::vector<MenuEntry> choices;
        const auto add = [&](bool offered, const char* words, std::function<void(UiContext&)> act) {
            if (offered) choices.push_back({words, std::move(act)});
        };
        add(!item.slot.empty(),
            is_equipped(inventory_, item.name) ? "Unequip"_words : "Equip"_words,
            [this, &item](UiContext& shown) { toggle_equipped(item, shown); });
        add(!item.note.empty(), "Read"_words,
            [&item](UiContext& shown) { shown.open(note_screen(shown, item.name)); });
        add(item.usable || target_accepts_items(), "Use"_words,
            [this, &item](UiContext& shown) { report(use_item(world_, item), shown); });
        add(true, "Examine"_words,
            [&item](UiContext& shown) { shown.open(examine_screen(shown, item)); });
        add(may_combine(world_, item), "Combine"_words, [this, &item](UiContext& shown) {
            combining_ = &item;
            grid_.marked = grid_.cursor;
            message_ = shown.theme().words("Combine {1} with what?"_words, {item.title});
        });
        add(!item.is_unique(), "Drop"_words, [this, &item, count](UiContext& shown) {
            report(drop_items(world_, item, count), shown);
        });
        return choices;
    }

    World& world_;
    Inventory& inventory_;
    ItemGrid grid_;
    std::vector<Tab> tabs_;
    std::optional<std::size_t> tab_;  // the cursor, while it is not in the grid
    Page page_ = Page::Items;
    const Item* combining_ = nullptr;
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<Screen> inventory_screen(UiContext& ui) {
    if (ui.game.progress().inventory.catalogue->items.empty()) return nullptr;
    return std::make_unique<InventoryScreen>(ui);
}

}  // namespace murk
