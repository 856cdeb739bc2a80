#include "game/inventory/item_hooks.hpp"
#include "game/progress.hpp"
#include "script/inventory/inventory.hpp"

namespace murk {
namespace {

class ScriptItemHooks final : public ItemHooks {
public:
    explicit ScriptItemHooks(Host& host) : host_(host) {}

    [[nodiscard]] Ruling take(Entity pickup) const override {
        return host_.ask({&host_.world(), pickup}, Hook::Take) == Value{false} ? Ruling::Refused
                                                                               : Ruling::Usual;
    }

    [[nodiscard]] Ruling gain(std::string_view item, int count) const override {
        const std::optional<Value> answer = host_.ask({}, Hook::Gain, [&](lua_State* lua) {
            lua_pushlstring(lua, item.data(), item.size());
            lua_pushinteger(lua, count);
        });
        if (answer == Value{std::string{"spent"}}) return Ruling::Replaced;
        return answer == Value{false} ? Ruling::Refused : Ruling::Usual;
    }

    [[nodiscard]] Ruling use(std::string_view item) const override {
        return offer({}, Hook::UseItem, item);
    }

    [[nodiscard]] Ruling apply(Entity target, std::string_view item) const override {
        return offer({&host_.world(), target}, Hook::Apply, item);
    }

    [[nodiscard]] bool accepts_items(Entity target) const override {
        return host_.has_hook({&host_.world(), target}, Hook::Apply);
    }

private:
    /// A hook that waits has handled the item, whatever it goes on to return.
    [[nodiscard]] Ruling offer(const Subject& subject, Hook hook, std::string_view item) const {
        const auto waiting = [&] {
            return std::ranges::count_if(host_.tasks.all(), [&](const Task& task) {
                return !task.over && task.is_hook && task.source.hook == hook;
            });
        };
        const auto before = waiting();
        const std::optional<Value> answer = host_.ask(
            subject, hook, [&](lua_State* lua) { lua_pushlstring(lua, item.data(), item.size()); });
        if (answer == Value{false}) return Ruling::Refused;
        return answer || waiting() > before ? Ruling::Replaced : Ruling::Usual;
    }

    Host& host_;
};

}  // namespace

void lend_item_hooks(Host& host) {
    host.game.progress().inventory.hooks = std::make_shared<ScriptItemHooks>(host);
}

}  // namespace murk
