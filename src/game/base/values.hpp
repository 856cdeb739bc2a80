// Helpers for the plain values in a save.
#pragma once

#include "asset/properties.hpp"
#include "core/archive.hpp"

namespace murk {

/// Each of these returns an empty value if `datum` holds no such thing.
const Datum& child_of(const Datum& datum, std::string_view key);
const Datum::Table& table_in(const Datum& datum);
const Datum::List& list_in(const Datum& datum);
std::string_view text_in(const Datum& datum);

inline bool is_empty(const Datum& datum) {
    return std::holds_alternative<std::monostate>(datum.value);
}

/// Makes `datum` a table if it is not one, and returns its entry for `key`.
Datum& make_child(Datum& datum, std::string_view key);
/// Returns null if `datum` has no such entry.
Datum* find_child(Datum& datum, std::string_view key);

void serialize_value(Archive archive, std::string_view key, std::optional<Value>& value);
void serialize_properties(Archive archive, std::string_view key, Properties& properties);
/// Saves 64 bits as hexadecimal, since a JSON number would lose the lowest.
void serialize_bits(Archive archive, std::string_view key, std::uint64_t& bits);

/// Clamps a loaded position or velocity to a range that the game can work with.
Vec3 sanitized(Vec3 vector);
/// Does the same, and resets a rotation that is far from unit length.
Placement sanitized(const Placement& placement);

}  // namespace murk
