// Checks custom properties against the keys that Murk knows.
#pragma once

#include "asset/schema/key.hpp"
#include "core/problem.hpp"

namespace murk {

/// Converts `value` to the key's type. Throws a ContentError at `place` if it cannot.
Value read_value(const KeySpec& key, std::string_view name, const Value& value, const Place& place);

/// Returns `written` with each of `keys` spelt and typed as it should be. A bad value is reported
/// and dropped. Other properties pass through untouched.
Properties read_keys(const Properties& written, const Schema& keys, const Place& place,
                     Problems& problems);

/// Warns of properties that look like misspellings of `keys`. Other tools' properties are ignored.
void warn_of_slips(const Properties& written, const Schema& keys, const Place& place,
                   Problems& problems);

/// Merges two sets of properties. Where they share a key, `winner` has the value.
Properties overlay(Properties winner, const Properties& other);

}  // namespace murk
