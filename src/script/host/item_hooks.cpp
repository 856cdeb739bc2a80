#include "game/progress/item_hooks.hpp"
#include "script/host/host.hpp"

namespace murk {
namespace {

class ScriptItemHooks final : public ItemHooks {
public:
    explicit ScriptItemHooks(ScriptHost& host) : host_(host) {}

    [[nodiscard]] HookResult take(Entity pickup) const override {
        return host_.ask({&host_.world(), pickup}, Hook::Take) == Value{false}
                   ? HookResult::Refused
                   : HookResult::Unhandled;
    }

    [[nodiscard]] HookResult gain(std::string_view item, int count) const override {
        const std::optional<Value> answer = host_.ask({}, Hook::Gain, [&](lua_State* lua) {
            lua_pushlstring(lua, item.data(), item.size());
            lua_pushinteger(lua, count);
        });
        if (answer == Value{std::string{"spent"}}) return HookResult::Handled;
        return answer == Value{false} ? HookResult::Refused : HookResult::Unhandled;
    }

    [[nodiscard]] HookResult use(std::string_view item) const override {
        return offer({}, Hook::UseItem, item);
    }

    [[nodiscard]] HookResult apply(Entity target, std::string_view item) const override {
        return offer({&host_.world(), target}, Hook::Apply, item);
    }

    [[nodiscard]] bool accepts_items(Entity target) const override {
        return host_.has_hook({&host_.world(), target}, Hook::Apply);
    }

private:
    /// A hook that waits has handled the item, whatever it goes on to return.
    [[nodiscard]] HookResult offer(const EntityRef& subject, Hook hook,
                                   std::string_view item) const {
        const auto waiting = [&] {
            return std::ranges::count_if(host_.tasks.all(), [&](const Task& task) {
                return !task.over && task.is_hook && task.source.hook == hook;
            });
        };
        const auto before = waiting();
        const std::optional<Value> answer = host_.ask(
            subject, hook, [&](lua_State* lua) { lua_pushlstring(lua, item.data(), item.size()); });
        if (answer == Value{false}) return HookResult::Refused;
        return answer || waiting() > before ? HookResult::Handled : HookResult::Unhandled;
    }

    ScriptHost& host_;
};

}  // namespace

void install_item_hooks(ScriptHost& host) {
    host.game.progress().inventory.hooks = std::make_shared<ScriptItemHooks>(host);
}

}  // namespace murk
