// Visits every field of a plain struct, so that no list of fields can fall out of date.
#pragma once

#include <cstddef>

namespace murk {
namespace detail {

struct AnyField {
    template <class T>
    operator T() const;
};

template <class T, class... Fields>
constexpr std::size_t field_count() {
    if constexpr (requires { T{Fields{}..., AnyField{}}; }) {
        return field_count<T, Fields..., AnyField>();
    } else {
        return sizeof...(Fields);
    }
}

}  // namespace detail

/// Calls `visit` once with all the fields of `value`: an aggregate with no base and no C array.
template <class T, class Visit>
void visit_fields(T& value, Visit&& visit) {
    constexpr std::size_t count = detail::field_count<T>();
    static_assert(count >= 1 && count <= 16, "group some fields into a struct of their own");
#define MURK_FIELDS(number, ...)       \
    if constexpr (count == (number)) { \
        auto& [__VA_ARGS__] = value;   \
        visit(__VA_ARGS__);            \
    }
    MURK_FIELDS(1, a)
    MURK_FIELDS(2, a, b)
    MURK_FIELDS(3, a, b, c)
    MURK_FIELDS(4, a, b, c, d)
    MURK_FIELDS(5, a, b, c, d, e)
    MURK_FIELDS(6, a, b, c, d, e, f)
    MURK_FIELDS(7, a, b, c, d, e, f, g)
    MURK_FIELDS(8, a, b, c, d, e, f, g, h)
    MURK_FIELDS(9, a, b, c, d, e, f, g, h, i)
    MURK_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    MURK_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    MURK_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    MURK_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    MURK_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    MURK_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    MURK_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef MURK_FIELDS
}

}  // namespace murk
