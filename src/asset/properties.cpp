#include "asset/properties.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

std::optional<bool> as_bool(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag;
    if (const auto number = as_number(value)) return *number != 0;
    return parse_bool(as_text(value));
}

std::optional<double> as_number(const Value& value) {
    const auto numbers = as_numbers(value);
    if (numbers && numbers->size() == 1) return numbers->front();
    return std::nullopt;
}

std::optional<std::vector<double>> as_numbers(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return std::vector{*number};
    if (const auto* numbers = std::get_if<std::vector<double>>(&value)) return *numbers;
    if (const auto* text = std::get_if<std::string>(&value)) {
        const std::string_view list = trim(*text);
        const bool bracketed = list.starts_with('[') && list.ends_with(']');
        return parse_numbers(bracketed ? list.substr(1, list.size() - 2) : list);
    }
    return std::nullopt;
}

std::string as_text(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    const std::vector<double> numbers = *as_numbers(value);
    std::string list;
    for (const double number : numbers)
        list += format_text("{}{}", list.empty() ? "" : ",", number);
    return list;
}

bool get_bool(const Properties& properties, std::string_view key, bool fallback) {
    const auto found = properties.find(key);
    return found == properties.end() ? fallback : as_bool(found->second).value_or(fallback);
}

float get_number(const Properties& properties, std::string_view key, float fallback) {
    const auto found = properties.find(key);
    if (found == properties.end()) return fallback;
    const std::optional<double> number = as_number(found->second);
    if (!number || std::isnan(*number)) return fallback;
    constexpr double largest = 1e9;  // so that any caller may make an int of it
    return static_cast<float>(std::clamp(*number, -largest, largest));
}

std::string get_text(const Properties& properties, std::string_view key,
                     std::string_view fallback) {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string{fallback} : as_text(found->second);
}

}  // namespace murk
