// The chest and the trader: their items on the left, and the player's on the right.
#include "game/inventory/trade.hpp"
#include "game/progress.hpp"
#include "game/world/world.hpp"
#include "ui/inventory/item_screen.hpp"
#include "ui/inventory/screens.hpp"

namespace murk {
namespace {

class ExchangeScreen : public ItemScreen {
public:
    void tick(const Input& input, Interface& interface) final {
        if (!tick_menu(input, interface)) browse(input, interface);
        refill();
    }

    void draw(Frame& frame, const Interface& interface) const final {
        const Theme& theme = interface.theme();
        draw_backdrop(frame);
        for (const Side side : {Theirs, Ours}) {
            const Rect panel = panel_of(side);
            const auto [heading, figure] = heading_of(side, theme);
            draw_pair(frame.quads, side == side_ ? theme.highlight() : theme.text(),
                      {panel.x + 4, panel.y - theme.line_height() - 2}, panel.width - 8, heading,
                      figure);
            grids_[side].draw(frame.quads, theme, icons_, side == side_);
        }
        const Item* item = grids_[side_].current().item;
        draw_foot(frame, interface, item, item != nullptr ? aside_for(*item, theme) : "");
    }

protected:
    enum Side : std::uint8_t { Theirs, Ours };

    explicit ExchangeScreen(Interface& interface)
        : ItemScreen(interface), inventory_(interface.game.progress().inventory) {}

    virtual void refill() = 0;
    virtual void pick(const Item& item, int count, Interface& interface) = 0;
    [[nodiscard]] virtual std::pair<std::string, std::string> heading_of(
        Side side, const Theme& theme) const = 0;
    [[nodiscard]] virtual std::string aside_for(const Item& /*item*/,
                                                const Theme& /*theme*/) const {
        return "";
    }

    Inventory& inventory_;
    std::array<ItemGrid, 2> grids_{ItemGrid{panel_of(Theirs), 3}, ItemGrid{panel_of(Ours), 3}};
    Side side_ = Theirs;

private:
    static Rect panel_of(Side side) {
        constexpr int width = interface_size.x / 2 - margin - 1;
        return {side == Theirs ? margin : interface_size.x - margin - width, panel_top, width,
                ItemGrid::panel_height};
    }

    void browse(const Input& input, Interface& interface) {
        if (backs_out(input)) {
            closed = true;
            return interface.play("menu_back");
        }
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
        if (before != std::pair{side_, grids_[side_].cursor}) moved(interface);
        const ItemCell& cell = grids_[side_].current();
        if ((clicked || accepts(input)) && cell.item != nullptr)
            pick(*cell.item, cell.count, interface);
    }
};

class ChestScreen final : public ExchangeScreen {
public:
    explicit ChestScreen(Interface& interface) : ExchangeScreen(interface) {
        if (inventory_.stored.empty()) side_ = Ours;
        refill();
    }

    [[nodiscard]] std::string_view name() const override { return "chest"; }

private:
    void refill() override {
        const Catalogue& catalogue = *inventory_.catalogue;
        grids_[Theirs].fill(holding_cells(catalogue, inventory_.stored));
        grids_[Ours].fill(slot_cells(inventory_), catalogue.slots.has_value());
    }

    void pick(const Item& item, int count, Interface& interface) override {
        const int stack = std::min(count, item.stack);
        const int shifted = side_ == Ours ? store_items(inventory_, item.name, stack)
                                          : fetch_items(inventory_, item.name, stack);
        report(shifted > 0 ? Deed{true, "", "menu_accept"}
                           : Deed{.words = interface.theme().words("There is no room."_words)},
               interface);
    }

    [[nodiscard]] std::pair<std::string, std::string> heading_of(
        Side side, const Theme& theme) const override {
        if (side == Theirs) return {theme.words("Chest"_words), ""};
        const std::optional<int> slots = inventory_.catalogue->slots;
        return {theme.words("Carried"_words),
                slots ? std::to_string(slots_used(inventory_)) + "/" + std::to_string(*slots) : ""};
    }
};

class TradeScreen final : public ExchangeScreen {
public:
    TradeScreen(Interface& interface, Stall stall)
        : ExchangeScreen(interface), stall_(std::move(stall)) {
        message_ = interface.theme().words(stall_.greeting);
        refill();
    }

    [[nodiscard]] std::string_view name() const override { return "trade"; }

private:
    [[nodiscard]] int purse() const { return count_of(inventory_, inventory_.catalogue->money); }

    void refill() override {
        std::vector<ItemCell> wares;
        for (const Item* item : on_offer(inventory_, stall_))
            wares.push_back({item, 1, std::to_string(item->price), false, item->price > purse()});
        grids_[Theirs].fill(std::move(wares));
        std::vector<ItemCell> carried = slot_cells(inventory_);
        for (ItemCell& cell : carried)
            cell.faded = cell.item != nullptr && offer_for(inventory_, stall_, *cell.item) == 0;
        grids_[Ours].fill(std::move(carried), inventory_.catalogue->slots.has_value());
    }

    [[nodiscard]] Choice deal(const Item& item, int count, const Theme& theme) {
        const bool buying = side_ == Theirs;
        const std::int64_t each = buying ? item.price : offer_for(inventory_, stall_, item);
        return {theme.words(buying ? "Buy {1} for {2}"_words : "Sell {1} for {2}"_words,
                            {std::to_string(count), std::to_string(each * count)}),
                [=, this, &item](Interface& interface) {
                    World& world = interface.game.world();
                    report(buying ? buy_items(world, item, count)
                                  : sell_items(world, stall_, item, count),
                           interface);
                }};
    }

    void pick(const Item& item, int count, Interface& interface) override {
        const Theme& theme = interface.theme();
        message_.clear();
        if (side_ == Ours && offer_for(inventory_, stall_, item) == 0)
            return report({.words = theme.words("That cannot be sold."_words)}, interface);
        constexpr int most_bought = 10;
        const int many = side_ == Ours ? count
                         : item.is_unique()
                             ? 1
                             : std::min({most_bought, item.stack, purse() / std::max(item.price, 1),
                                         room_for(inventory_, item.name)});
        std::vector choices{deal(item, 1, theme)};
        if (many > 1) choices.push_back(deal(item, many, theme));
        choices.push_back({"Cancel"_words, [](Interface&) {}});
        interface.play("menu_accept");
        offer(std::move(choices), grids_[side_].place_of(grids_[side_].cursor), interface);
    }

    [[nodiscard]] std::pair<std::string, std::string> heading_of(
        Side side, const Theme& theme) const override {
        if (side == Theirs) return {theme.words("Buy"_words), ""};
        const Item* money = inventory_.catalogue->find(inventory_.catalogue->money);
        return {theme.words("Sell"_words),
                money != nullptr ? std::to_string(purse()) + " " + theme.words(money->title) : ""};
    }

    [[nodiscard]] std::string aside_for(const Item& item, const Theme& theme) const override {
        if (side_ == Theirs)
            return theme.words("You have {1}"_words,
                               {std::to_string(count_of(inventory_, item.name))});
        const int paid = offer_for(inventory_, stall_, item);
        return paid > 0 ? theme.words("Sells for {1}"_words, {std::to_string(paid)}) : "";
    }

    Stall stall_;
};

}  // namespace

std::unique_ptr<Screen> chest_screen(Interface& interface) {
    return std::make_unique<ChestScreen>(interface);
}

std::unique_ptr<Screen> trade_screen(Interface& interface, Entity trader) {
    const World& world = interface.game.world();
    // A script may use a trader and then remove them.
    if (!world.registry.valid(trader)) return nullptr;
    return trade_screen(interface, stall_of(world, trader));
}

std::unique_ptr<Screen> trade_screen(Interface& interface, Stall stall) {
    return std::make_unique<TradeScreen>(interface, std::move(stall));
}

}  // namespace murk
