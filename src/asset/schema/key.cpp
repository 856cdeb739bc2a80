#include "asset/schema/key.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/colour.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

namespace {

bool matches_key_pattern(std::string_view pattern, std::string_view name) {
    const std::size_t star = pattern.find('*');
    if (star == pattern.npos) return pattern == name;
    const std::size_t end = std::min(name.find('.', star), name.size());
    return end > star && name.starts_with(pattern.substr(0, star)) &&
           name.substr(end) == pattern.substr(star + 1);
}

const std::optional<Value>& default_of_key(const Schema& keys, std::string_view name) {
    const KeySpec* key = find_exact_key(keys, name);
    assert(key != nullptr && "the engine reads only keys that it declares");
    return key->default_value;
}

}  // namespace

KeySpec flag_key(const char* name, std::optional<bool> usual, const char* help) {
    return {.name = name, .type = KeyType::Flag, .default_value = usual, .help = help};
}

KeySpec number_key(const char* name, double low, double high, std::optional<double> usual,
                   const char* unit, const char* help) {
    return {name, KeyType::Number, low, high, {}, {}, false, {}, usual, unit, help};
}

KeySpec whole_key(const char* name, double low, double high, std::optional<double> usual,
                  const char* unit, const char* help) {
    return {name, KeyType::WholeNumber, low, high, {}, {}, false, {}, usual, unit, help};
}

KeySpec text_key(const char* name, Refers refers, const char* help, const char* usual) {
    KeySpec key{.name = name, .refers = refers, .help = help};
    if (usual != nullptr) key.default_value = std::string{usual};
    return key;
}

KeySpec list_key(const char* name, Refers refers, const char* help) {
    return {.name = name, .refers = refers, .many = true, .help = help};
}

KeySpec choice_key(const char* name, std::vector<std::string> choices, const char* usual,
                   const char* help) {
    KeySpec key = text_key(name, Refers::Nothing, help, usual);
    key.type = KeyType::Choice;
    key.choices = std::move(choices);
    return key;
}

Schema joined(Schema first, const Schema& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const KeySpec* find_exact_key(const Schema& keys, std::string_view name) {
    const auto found = std::ranges::find_if(
        keys, [&](const KeySpec& key) { return matches_key_pattern(key.name, name); });
    return found == keys.end() ? nullptr : &*found;
}

const KeySpec* find_key(const Schema& keys, std::string_view typed) {
    std::string name = lower_case(trim(typed));
    std::ranges::replace(name, ' ', '_');
    return find_exact_key(keys, name);
}

std::vector<std::string> key_names(const Schema& keys, std::string_view typed) {
    const std::vector<std::string_view> parts = split(typed, '.');
    std::vector<std::string> names;
    for (const KeySpec& key : keys) {
        std::string& name = names.emplace_back(key.name);
        if (const std::size_t star = name.find('*'); star != name.npos)
            name.replace(star, 1, parts.size() > 1 && !parts[1].empty() ? parts[1] : "NAME");
    }
    return names;
}

std::optional<Value> typed_value(const KeySpec& key, const Value& value) {
    const auto in_range = [&](double number) { return number >= key.low && number <= key.high; };
    switch (key.type) {
        case KeyType::Flag:
            if (const auto flag = as_bool(value)) return *flag;
            break;
        case KeyType::Number:
        case KeyType::WholeNumber:
            if (const auto number = as_number(value); number && in_range(*number)) {
                if (key.type == KeyType::Number || *number == std::floor(*number)) return *number;
            }
            break;
        case KeyType::Pair:
            if (const auto pair = as_numbers(value);
                pair && (pair->size() == 2 || (key.many && pair->size() == 1))) {
                if (std::ranges::all_of(*pair, in_range)) return *pair;
            }
            break;
        case KeyType::Colour:
            if (parse_colour(as_text(value))) return value;
            break;
        case KeyType::Text: return std::string{trim(as_text(value))};
        case KeyType::Choice:
            for (const std::string& choice : key.choices) {
                if (choice == lower_case(trim(as_text(value)))) return choice;
            }
            break;
    }
    return std::nullopt;
}

std::string expected_value(const KeySpec& key, const Value& given) {
    switch (key.type) {
        case KeyType::Flag: return "true or false";
        case KeyType::Pair:
            return key.many ? format_text("one or two numbers from {} to {}", key.low, key.high)
                            : "two numbers, such as [0, 0.25]";
        case KeyType::Choice: return "one of " + quoted_list(key.choices);
        case KeyType::Colour: return "a colour such as \"#ff8800\"";
        default:
            return format_text(
                "a {}number from {} to {}{}", key.type == KeyType::WholeNumber ? "whole " : "",
                key.low, key.high,
                as_text(given).find(',') != std::string::npos ? ", with a point for decimals" : "");
    }
}

bool KeyValues::flag(std::string_view name) const {
    return get_bool(given, name, default_of_key(keys, name) == Value{true});
}

float KeyValues::number(std::string_view name) const {
    const Value usual = default_of_key(keys, name).value_or(0.0);
    return get_number(given, name, static_cast<float>(std::get<double>(usual)));
}

std::string KeyValues::text(std::string_view name) const {
    return get_text(given, name, as_text(default_of_key(keys, name).value_or(std::string{})));
}

}  // namespace murk
