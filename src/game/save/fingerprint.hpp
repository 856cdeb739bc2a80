// The facts that let a later version of the game recognise a placed entity in a save.
#pragma once

#include <set>

#include "asset/content.hpp"
#include "core/archive.hpp"

namespace murk {

using NameSet = std::set<std::string, std::less<>>;

struct Fingerprint {
    std::string kind;
    Placement home;
    std::uint64_t likeness = 0;      // a hash of its kind, position and properties
    std::string role;                // its `script` and `actor` properties
    std::vector<std::string> gives;  // the items that can be had from it, in order
    std::string key;                 // the item that unlocks it
};

Fingerprint fingerprint_of(const PlacedEntity& placed, const GameInfo& info);
void write_fingerprint(Datum& record, Fingerprint fingerprint);
Fingerprint read_fingerprint(const Datum& record);

/// Completes a record that has no `role`, `gives` or `key`, by trying each of `items` in place of
/// those that `placed` now names. Returns false if none of them gives the saved likeness.
bool recover_fingerprint(Fingerprint& saved, const PlacedEntity& placed, const GameInfo& info,
                         const NameSet& items);

/// Is true if the two were placed within a quarter of a metre.
bool is_in_same_place(const Fingerprint& a, const Fingerprint& b);

}  // namespace murk
