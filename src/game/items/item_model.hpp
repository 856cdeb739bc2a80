// The models of items.
#pragma once

#include "asset/model.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk {

/// Returns the item's model, or else a built-in pouch or sheet of paper. `item` may be null.
Ref<Model> item_model(const Content& content, const Item* item);

/// Returns the rotation that turns a flat model's broadest side to +Z, or none if it is not flat.
Quat broadside(const Aabb& bounds);

/// Returns the rotation of a model at rest: flat and tall things topple, and bottles stand.
Quat lying_down(const Aabb& bounds);

}  // namespace murk
