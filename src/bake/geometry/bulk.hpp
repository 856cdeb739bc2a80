#pragma once

#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace murk {

template <class T>
struct UnfilledAllocator : std::allocator<T> {
    static_assert(std::is_trivially_destructible_v<T>);

    UnfilledAllocator() = default;
    template <class Other>
    explicit UnfilledAllocator(const UnfilledAllocator<Other>& /*other*/) {}

    template <class... Arguments>
    void construct([[maybe_unused]] T* place, Arguments&&... arguments) {
        if constexpr (sizeof...(Arguments) > 0)
            std::construct_at(place, std::forward<Arguments>(arguments)...);
    }
};

/// A vector that `resize` does not fill. Fresh memory costs most when it is first touched, and this
/// leaves that to the cores that write the items.
template <class T>
using Bulk = std::vector<T, UnfilledAllocator<T>>;

}  // namespace murk
