#include "bake/markup/keys.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

Value read_value(const KeySpec& key, std::string_view name, const Value& value,
                 const Place& place) {
    if (auto typed = typed_value(key, value)) return std::move(*typed);
    const std::string advice = key.type == KeyType::Choice
                                   ? suggest(as_text(value), key.choices)
                                   : "write " + expected_value(key, value) +
                                         (key.type == KeyType::Flag ? " (or 1 or 0)" : "");
    throw ContentError{place, format_text("'{}' cannot be '{}'; {}", name, as_text(value), advice)};
}

Properties read_keys(const Properties& written, const Schema& keys, const Place& place,
                     Problems& problems) {
    Properties result;
    for (const auto& [name, value] : written) {
        if (const KeySpec* key = find_key(keys, name)) {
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

void warn_of_slips(const Properties& written, const Schema& keys, const Place& place,
                   Problems& problems) {
    const auto is_known = [&](const auto& item) { return find_key(keys, item.first) != nullptr; };
    if (std::ranges::all_of(written, is_known)) return;
    const std::vector<std::string> names = key_names(keys);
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
