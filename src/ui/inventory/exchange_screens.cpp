// The chest and the trader: their items on the left, and the player's on the right.
#include "game/items/trade.hpp"
#include "ui/inventory/item_screen.hpp"
#include "ui/inventory/screens.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

class ExchangeScreen : public ItemScreen {
public:
    void tick(const Input& input, UiContext& ui) final {
        if (!tick_menu(input, ui)) browse(input, ui);
        // The game is paused, so nothing but a choice made here can change what is shown.
        if (input.now != TickInput{}) refill(ui.theme());
    }

    void draw(Frame& frame, const UiContext& ui) const final {
        const Theme& theme = ui.theme();
        draw_backdrop(frame);
        const ShortText way_out = theme.short_words("{cancel}: Back"_words);
        for (const Side side : {Theirs, Ours}) {
            const Rect panel = panel_of(side);
            const IVec2 at{panel.x + 4, panel.y - theme.line_height() - 2};
            const TextStyle style = side == side_ ? theme.highlight() : theme.text();
            const Rgba8 quiet = theme.muted(theme.settings.text_colour, 0.7f);
            draw_pair(frame.quads, style, at, panel.width - 8, theme.short_words(headings_[side]),
                      side == Theirs ? std::string_view{way_out} : figure_,
                      side == Theirs ? quiet : style.colour);
            grids_[side].draw(frame.quads, theme, icons_, side == side_);
        }
        draw_foot(frame, ui, grids_[side_].current().item, aside_);
    }

protected:
    enum Side : std::uint8_t { Theirs, Ours };

    ExchangeScreen(UiContext& ui, std::array<const char*, 2> headings)
        : ItemScreen(ui), inventory_(ui.game.progress().inventory), headings_(headings) {}

    /// Sets the grids, `figure_` and `aside_`.
    virtual void refill(const Theme& theme) = 0;
    virtual void pick(const Item& item, int count, UiContext& ui) = 0;

    Inventory& inventory_;
    std::array<ItemGrid, 2> grids_{ItemGrid{panel_of(Theirs), 3}, ItemGrid{panel_of(Ours), 3}};
    Side side_ = Theirs;
    std::string figure_;  // shown over the player's panel
    std::string aside_;   // shown beside the item's name

private:
    static Rect panel_of(Side side) {
        constexpr int width = interface_size.x / 2 - margin - 1;
        return {side == Theirs ? margin : interface_size.x - margin - width, panel_top, width,
                ItemGrid::panel_height};
    }

    void browse(const Input& input, UiContext& ui) {
        const int half = panel_of(Theirs).width / 2;
        if (backs_out(input) || clicks_in(input, {margin + half, 0, half, panel_top - 1}))
            return close(ui);
        const std::pair before{side_, grids_[side_].cursor};
        const IVec2 step = keys_.step(input);
        if (step != IVec2{0} && !grids_[side_].move(step) && step.x == (side_ == Ours ? -1 : 1)) {
            side_ = side_ == Ours ? Theirs : Ours;
            grids_[side_].enter_from(grids_[before.first]);
        }
        bool clicked = false;
        for (const Side side : {Theirs, Ours}) {
            if (!grids_[side].point(input)) continue;
            side_ = side;
            clicked = input.pressed(Action::Click);
        }
        if (before != std::pair{side_, grids_[side_].cursor}) moved(ui);
        const ItemCell& cell = grids_[side_].current();
        if ((clicked || accepts(input)) && cell.item != nullptr) pick(*cell.item, cell.count, ui);
    }

    std::array<const char*, 2> headings_;
};

class ChestScreen final : public ExchangeScreen {
public:
    explicit ChestScreen(UiContext& ui) : ExchangeScreen(ui, {"Chest"_words, "Carried"_words}) {
        if (inventory_.stored.empty()) side_ = Ours;
        refill(ui.theme());
    }

    [[nodiscard]] std::string_view name() const override { return "chest"; }

private:
    void refill(const Theme& /*theme*/) override {
        const ItemCatalogue& catalogue = *inventory_.catalogue;
        grids_[Theirs].fill(stack_cells(catalogue, inventory_.stored));
        grids_[Ours].fill(slot_cells(inventory_), catalogue.slots.has_value());
        if (catalogue.slots)
            figure_ =
                std::to_string(slots_used(inventory_)) + "/" + std::to_string(*catalogue.slots);
    }

    void pick(const Item& item, int count, UiContext& ui) override {
        const int stack = std::min(count, item.stack);
        const int shifted = side_ == Ours ? store_items(inventory_, item.name, stack)
                                          : fetch_items(inventory_, item.name, stack);
        report(shifted > 0 ? ItemResult{true, "", "menu_accept"}
                           : ItemResult{.words = ui.theme().words("There is no room."_words)},
               ui);
    }
};

class TradeScreen final : public ExchangeScreen {
public:
    TradeScreen(UiContext& ui, Wares shop)
        : ExchangeScreen(ui, {"Buy"_words, "Sell"_words}), shop_(std::move(shop)) {
        message_ = ui.theme().words(shop_.greeting);
        refill(ui.theme());
    }

    [[nodiscard]] std::string_view name() const override { return "trade"; }

private:
    [[nodiscard]] int purse() const { return count_of(inventory_, inventory_.catalogue->money); }

    void refill(const Theme& theme) override {
        std::vector<ItemCell> wares;
        for (const Item* item : on_offer(inventory_, shop_))
            wares.push_back({item, 1, std::to_string(item->price), false, item->price > purse()});
        grids_[Theirs].fill(std::move(wares));
        std::vector<ItemCell> carried = slot_cells(inventory_);
        for (ItemCell& cell : carried)
            cell.faded = cell.item != nullptr && offer_for(inventory_, shop_, *cell.item) == 0;
        grids_[Ours].fill(std::move(carried), inventory_.catalogue->slots.has_value());
        if (const Item* money = inventory_.catalogue->find(inventory_.catalogue->money))
            figure_ = std::to_string(purse()) + " " + theme.words(money->title);
        const Item* item = grids_[side_].current().item;
        aside_ = item != nullptr ? aside_for(*item, theme) : "";
    }

    [[nodiscard]] MenuEntry deal(const Item& item, int count, const Theme& theme) {
        const bool buying = side_ == Theirs;
        const std::int64_t each = buying ? item.price : offer_for(inventory_, shop_, item);
        return {theme.words(buying ? "Buy {1} for {2}"_words : "Sell {1} for {2}"_words,
                            {std::to_string(count), std::to_string(each * count)}),
                [=, this, &item](UiContext& ui) {
                    World& world = ui.game.world();
                    report(buying ? buy_items(world, item, count)
                                  : sell_items(world, shop_, item, count),
                           ui);
                }};
    }

    void pick(const Item& item, int count, UiContext& ui) override {
        const Theme& theme = ui.theme();
        message_.clear();
        if (side_ == Ours && offer_for(inventory_, shop_, item) == 0)
            return report({.words = theme.words("That cannot be sold."_words)}, ui);
        constexpr int most_bought = 10;
        const int many = side_ == Ours ? count
                         : item.is_unique()
                             ? 1
                             : std::min({most_bought, item.stack, purse() / std::max(item.price, 1),
                                         room_for(inventory_, item.name)});
        std::vector choices{deal(item, 1, theme)};
        if (many > 1) choices.push_back(deal(item, many, theme));
        choices.push_back({"Cancel"_words, [](UiContext&) {}});
        ui.play("menu_accept");
        offer(std::move(choices), grids_[side_].place_of(grids_[side_].cursor), ui);
    }

    [[nodiscard]] std::string aside_for(const Item& item, const Theme& theme) const {
        if (side_ == Theirs)
            return theme.words("You have {1}"_words,
                               {std::to_string(count_of(inventory_, item.name))});
        const int paid = offer_for(inventory_, shop_, item);
        return paid > 0 ? theme.words("Sells for {1}"_words, {std::to_string(paid)}) : "";
    }

    Wares shop_;
};

}  // namespace

std::unique_ptr<Screen> chest_screen(UiContext& ui) {
    return std::make_unique<ChestScreen>(ui);
}

std::unique_ptr<Screen> trade_screen(UiContext& ui, Entity trader) {
    const World& world = ui.game.world();
    // A script may use a trader and then remove them.
    if (!world.registry.valid(trader)) return nullptr;
    return trade_screen(ui, wares_of(world, trader));
}

std::unique_ptr<Screen> trade_screen(UiContext& ui, Wares shop) {
    return std::make_unique<TradeScreen>(ui, std::move(shop));
}

}  // namespace murk
