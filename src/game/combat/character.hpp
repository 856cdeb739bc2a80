// The player's body and mind.
#pragma once

#include "asset/content.hpp"
#include "core/ledger.hpp"

namespace murk {

struct Character {
    float health = 100;
};

Character new_character(const Content& content);
void keep(Ledger ledger, Character& character);

}  // namespace murk
