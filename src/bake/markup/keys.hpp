// Checks custom properties against the keys that Murk knows.
#pragma once

#include "asset/properties.hpp"
#include "core/problem.hpp"

namespace murk {

enum class KeyType { Flag, Number, WholeNumber, Pair, Text, Choice };

struct MarkupKey {
    std::string name;
    KeyType type = KeyType::Text;
    double low = -1e6;  // for numbers
    double high = 1e6;
    std::vector<std::string> choices;
};

using MarkupKeys = std::vector<MarkupKey>;

/// The key that `typed` names, whatever its case and spacing; null if none does.
const MarkupKey* find_key(const MarkupKeys& keys, std::string_view typed);

/// `written` with each of `keys` spelt and typed as it should be. A value that will not do is
/// reported and dropped. Other properties pass through untouched.
Properties read_keys(const Properties& written, const MarkupKeys& keys, const Place& place,
                     Problems& problems);

/// Warns of properties that look like slips for one of `keys`. Other tools' are left in peace.
void warn_of_slips(const Properties& written, const MarkupKeys& keys, const Place& place,
                   Problems& problems);

/// Both sets; `winner` has the say where they share a key.
Properties overlay(Properties winner, const Properties& other);

}  // namespace murk
