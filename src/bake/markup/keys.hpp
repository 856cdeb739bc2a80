// Checks custom properties against the keys that Murk knows.
#pragma once

#include "asset/properties.hpp"
#include "core/problem.hpp"

namespace murk {

enum class KeyType { Flag, Number, WholeNumber, Pair, Text, Choice };

/// What a text names. A clip is one of the `model` beside it, and words are for the player.
enum class Refers { Nothing, Words, Model, Clip, Sound, Picture, Script, Item, Actor, Quest };

struct MarkupKey {
    std::string name;
    KeyType type = KeyType::Text;
    double low = -1e6;  // for numbers
    double high = 1e6;
    std::vector<std::string> choices;
    Refers refers = Refers::Nothing;
    bool many = false;  // a list, or a text with commas
    /// In a sheet, a part of `name` may be `*`, which stands for any name of this sort.
    Refers wildcard = Refers::Nothing;
};

MarkupKey flag_key(const char* name);
MarkupKey text_key(const char* name, Refers refers = Refers::Nothing);
MarkupKey list_key(const char* name, Refers refers = Refers::Nothing);
MarkupKey number_key(const char* name, double low, double high);
MarkupKey whole_key(const char* name, double low, double high);
MarkupKey choice_key(const char* name, std::vector<std::string> choices);
/// `key`, whose `*` must name one of these.
MarkupKey for_each_of(Refers wildcard, MarkupKey key);

using MarkupKeys = std::vector<MarkupKey>;

MarkupKeys joined(MarkupKeys first, const MarkupKeys& second);

/// The key that `typed` names, whatever its case and spacing; null if none does.
const MarkupKey* find_key(const MarkupKeys& keys, std::string_view typed);

/// `value` as `key` holds it. Throws a ContentError at `place` if it will not do.
Value read_value(const MarkupKey& key, std::string_view name, const Value& value,
                 const Place& place);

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
