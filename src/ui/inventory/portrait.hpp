// An item's model shown on its own, large or as an icon.
#pragma once

#include "frame/frame.hpp"
#include "game/inventory/catalogue.hpp"

namespace murk {

struct Model;

/// The way round in which it is easiest to tell, for a viewer on the +Z axis.
Quat portrait_turn(const Model& model);

/// Adds the model, lit from the front, about the origin and within a metre of it.
void add_portrait(MovingMesh& moving, const Model& model, Quat turn);

/// The model filling a square of `side` texels, with holes round it.
Texture paint_icon(const Model& model, int side);

/// Makes each icon when it is first wanted.
class Icons {
public:
    static constexpr int side = 38;  // pixels

    explicit Icons(const Content& content) : content_(content) {}

    void draw(std::vector<Quad>& quads, const Item& item, IVec2 middle, bool faded = false) const;

private:
    const Content& content_;
    mutable std::map<const Item*, Ref<Texture>> made_;
};

}  // namespace murk
