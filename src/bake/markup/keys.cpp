#include "bake/markup/keys.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

std::optional<Value> typed_value(const MarkupKey& key, const Value& value) {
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
            if (const auto pair = as_numbers(value); pair && pair->size() == 2) {
                if (std::ranges::all_of(*pair, in_range)) return *pair;
            }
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

std::string advice_for(const MarkupKey& key, const Value& value) {
    switch (key.type) {
        case KeyType::Flag: return "write true or false (or 1 or 0)";
        case KeyType::Pair: return "write two numbers, such as [0, 0.25]";
        case KeyType::Choice: return suggest(as_text(value), key.choices);
        default:
            return format_text(
                "write a {}number from {} to {}{}",
                key.type == KeyType::WholeNumber ? "whole " : "", key.low, key.high,
                as_text(value).find(',') != std::string::npos ? ", with a point for decimals" : "");
    }
}

}  // namespace

MarkupKey flag_key(const char* name) {
    return {name, KeyType::Flag};
}

MarkupKey text_key(const char* name, Refers refers) {
    return {.name = name, .refers = refers};
}

MarkupKey list_key(const char* name, Refers refers) {
    return {.name = name, .refers = refers, .many = true};
}

MarkupKey number_key(const char* name, double low, double high) {
    return {name, KeyType::Number, low, high};
}

MarkupKey whole_key(const char* name, double low, double high) {
    return {name, KeyType::WholeNumber, low, high};
}

MarkupKey choice_key(const char* name, std::vector<std::string> choices) {
    return {name, KeyType::Choice, 0, 0, std::move(choices)};
}

MarkupKey for_each_of(Refers wildcard, MarkupKey key) {
    key.wildcard = wildcard;
    return key;
}

MarkupKeys joined(MarkupKeys first, const MarkupKeys& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Value read_value(const MarkupKey& key, std::string_view name, const Value& value,
                 const Place& place) {
    if (auto typed = typed_value(key, value)) return std::move(*typed);
    throw ContentError{place, format_text("'{}' cannot be '{}'; {}", name, as_text(value),
                                          advice_for(key, value))};
}

const MarkupKey* find_key(const MarkupKeys& keys, std::string_view typed) {
    std::string name = lower_case(trim(typed));
    std::ranges::replace(name, ' ', '_');
    const auto found = std::ranges::find(keys, name, &MarkupKey::name);
    return found == keys.end() ? nullptr : &*found;
}

Properties read_keys(const Properties& written, const MarkupKeys& keys, const Place& place,
                     Problems& problems) {
    Properties result;
    for (const auto& [name, value] : written) {
        if (const MarkupKey* key = find_key(keys, name)) {
            const Value& typed = value;
            problems.attempt([&] {
                result.insert_or_assign(key->name, read_value(*key, key->name, typed, place));
            });
        } else {
            result[name] = value;
        }
    }
    return result;
}

void warn_of_slips(const Properties& written, const MarkupKeys& keys, const Place& place,
                   Problems& problems) {
    const auto is_known = [&](const auto& item) { return find_key(keys, item.first) != nullptr; };
    if (std::ranges::all_of(written, is_known)) return;
    std::vector<std::string> names;
    names.reserve(keys.size());
    for (const MarkupKey& key : keys) names.push_back(key.name);
    for (const auto& [name, value] : written) {
        if (find_key(keys, name)) continue;
        if (const auto meant = nearest_name(name, names)) {
            problems.warn(place, format_text("the property '{}' does nothing; did you mean '{}'?",
                                             name, *meant));
        }
    }
}

Properties overlay(Properties winner, const Properties& other) {
    winner.insert(other.begin(), other.end());
    return winner;
}

}  // namespace murk
