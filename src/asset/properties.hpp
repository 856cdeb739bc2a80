// Blender's custom properties. Reading is lenient about types, since a maker may type a number
// into a text field, and Blender 3.4 has no true-or-false property.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace murk {

using Value = std::variant<bool, double, std::string, std::vector<double>>;
using Properties = std::map<std::string, Value, std::less<>>;

/// These are empty when the value cannot be read as that type.
std::optional<bool> as_bool(const Value& value);
std::optional<double> as_number(const Value& value);
std::optional<std::vector<double>> as_numbers(const Value& value);
std::string as_text(const Value& value);

/// These return `fallback` when the key is absent or its value cannot be read as that type.
bool get_bool(const Properties& properties, std::string_view key, bool fallback);
float get_number(const Properties& properties, std::string_view key, float fallback);
std::string get_text(const Properties& properties, std::string_view key,
                     std::string_view fallback = {});

}  // namespace murk
