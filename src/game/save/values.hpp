// Plain values in a save.
#pragma once

#include "asset/properties.hpp"
#include "core/ledger.hpp"

namespace murk {

/// Each is empty if `datum` has no such thing.
const Datum& part_of(const Datum& datum, std::string_view key);
const Datum::Table& table_in(const Datum& datum);
const Datum::List& list_in(const Datum& datum);
std::string_view text_in(const Datum& datum);

inline bool is_empty(const Datum& datum) {
    return std::holds_alternative<std::monostate>(datum.value);
}

/// Makes `datum` a table if it is not one, and gives the place for `key` in it.
Datum& place_for(Datum& datum, std::string_view key);
/// Null if `datum` has no such thing.
Datum* find_part(Datum& datum, std::string_view key);

void keep_value(Ledger ledger, std::string_view key, std::optional<Value>& value);
void keep_properties(Ledger ledger, std::string_view key, Properties& properties);
/// As hexadecimal, since a number would lose the lowest bits.
void keep_bits(Ledger ledger, std::string_view key, std::uint64_t& bits);

/// Brings a position or a velocity that was read within what the game can work with.
Vec3 within_reason(Vec3 vector);
/// The same, and a rotation that is far from unit length becomes none.
Placement within_reason(const Placement& placement);

}  // namespace murk
