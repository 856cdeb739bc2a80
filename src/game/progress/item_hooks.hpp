// Lets scripts take part in what is done with items.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/base/entity.hpp"

namespace murk {

enum class HookResult : std::uint8_t { Unhandled, Refused, Handled };

/// Each hook may run a script, which may change anything, so none is called inside a system.
class ItemHooks {
public:
    ItemHooks() = default;
    ItemHooks(const ItemHooks&) = delete;
    ItemHooks& operator=(const ItemHooks&) = delete;
    virtual ~ItemHooks() = default;

    [[nodiscard]] virtual HookResult take(Entity pickup) const = 0;
    [[nodiscard]] virtual HookResult gain(std::string_view item, int count) const = 0;
    [[nodiscard]] virtual HookResult use(std::string_view item) const = 0;
    [[nodiscard]] virtual HookResult apply(Entity target, std::string_view item) const = 0;
    /// Is true if the entity has an `apply` hook. This runs no script.
    [[nodiscard]] virtual bool accepts_items(Entity target) const = 0;
};

}  // namespace murk
