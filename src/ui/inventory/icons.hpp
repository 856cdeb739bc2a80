// Small pictures of items, painted from their models without the renderer.
#pragma once

#include <map>

#include "asset/content.hpp"
#include "frame/frame.hpp"
#include "frame/quad.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk {

/// Paints the model to fill a square of `side` texels, with a transparent background.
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

/// Pictures of models for scripts. A model has the same scale however it is turned.
class ModelPictures {
public:
    /// Returns the picture, and whether it had to be painted.
    std::pair<Ref<Texture>, bool> get(const Ref<Model>& model, int side, Quat turn);

private:
    struct Picture {
        Ref<Model> model;
        Quat turn;
        Ref<Texture> texture;
    };

    std::vector<Picture> kept_;  // the one that was used last is at the back
};

/// Returns the rotation that makes the model easiest to recognise, for a viewer on the +Z axis.
Quat portrait_turn(const Model& model);

/// Adds the model, lit from the front, about the origin and within a metre of it.
void add_portrait(MovingMesh& moving, const Model& model, Quat turn);

}  // namespace murk
