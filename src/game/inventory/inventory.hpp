// What the player carries and has stored.
#pragma once

#include "asset/content.hpp"
#include "core/ledger.hpp"

namespace murk {

struct Inventory {};

Inventory new_inventory(const Content& content);
void keep(Ledger ledger, Inventory& inventory);

}  // namespace murk
