// What an item looks like.
#pragma once

#include "asset/model.hpp"
#include "game/inventory/catalogue.hpp"

namespace murk {

/// Its own, or else a built-in pouch or sheet of paper. Never null. `item` may be.
Ref<Model> item_model(const Content& content, const Item* item);

/// Turns the broadest side of something flat to face +Z. Anything else is left as it is.
Quat broadside(const Aabb& bounds);

/// How it comes to rest on the ground: flat and tall things topple, and bottles stand.
Quat lying_down(const Aabb& bounds);

}  // namespace murk
