#pragma once

#include "asset/settings.hpp"
#include "bake/markup/keys.hpp"
#include "bake/material/image_cache.hpp"
#include "bake/material/texture.hpp"

namespace murk {

/// What the geometry that wears a material asks of it.
struct MaterialUse {
    Properties overrides;  // an object's properties, which win over the material's own
    Vec2 uv_min{infinity};
    Vec2 uv_max{-infinity};
    float least_alpha = 1;  // of the vertex colours
    float least_paint = 1;  // of their red, green and blue
    std::set<const SourcePrimitive*> primitives;

    /// Takes in the primitive's UVs and vertex colours. It must last until the material is baked.
    void add(const SourcePrimitive& primitive);
};

struct BakedMaterial {
    Material material;
    Vec3 tint{1};         // linear; multiplies the vertex colours
    Vec3 glow;            // linear; emission too faint to make the material unlit
    bool hidden = false;  // wholly transparent: draw nothing
    std::string surface;
    TileFit fit_uv;  // every UV goes through this
    /// If there is one, the same triangles are drawn again with it.
    Ref<BakedMaterial> next_layer;
    /// If there is one, it is what the triangles show from behind.
    Ref<BakedMaterial> back;
    bool takes_paint = true;  // vertex colours tint it
    float paint_floor = 0;    // encoded paint, 0..1, up to which it is black

    [[nodiscard]] bool has_holes() const;
    /// The console's vertex colour, 0..255, that shows a linear `vertex_colour` as painted.
    [[nodiscard]] Vec3 paint(Vec3 vertex_colour = Vec3{1}) const;
    /// Its own vertex colour, where a layer with no `paint_floor` has `painted`.
    [[nodiscard]] Vec3 share_of(Vec3 painted) const;
    /// `paint` under a multiplier from `display_light`, with the glow on top.
    [[nodiscard]] Vec3 shade(Vec3 painted, Vec3 light) const;
};

/// The properties that a material takes.
const Schema& material_keys();
/// Those of an object's properties that are for its materials.
Properties material_overrides(Properties markup);

/// Bakes materials; those that make the same use of an image share one Texture.
class MaterialBaker {
public:
    MaterialBaker(const BakeSettings& settings, Problems& problems)
        : settings_(settings), problems_(problems) {}

    /// `file` is for messages.
    BakedMaterial bake(const SourceMaterial& source, const MaterialUse& use,
                       const std::string& file);

private:
    struct BakedImage {
        Ref<Image> image;
        TextureRecipe recipe;
        std::vector<Ref<Texture>> frames;
    };

    BakedMaterial bake_side(const SourceMaterial& source, const MaterialUse& use,
                            const Properties& markup, const Place& place);
    BakedMaterial mirrored(BakedMaterial baked);
    BakedMaterial bake_layer(const SourceMaterial& source, const MaterialUse& use,
                             const Properties& markup, const Place& place);
    std::vector<Ref<Texture>> frames_of(const Ref<Image>& image, const TextureRecipe& recipe,
                                        const Place& place);

    BakeSettings settings_;
    Problems& problems_;
    ImageCache decoder_{problems_};
    std::vector<BakedImage> images_;
    std::map<Ref<Texture>, Ref<Texture>> mirrors_;
};

}  // namespace murk
