#include "bake/material/material_baker.hpp"

#include <algorithm>

#include "bake/geometry/surface.hpp"
#include "bake/material/glow_layer.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

const std::vector<std::string> blend_names{"average", "add", "subtract", "quarter"};

/// Sets the tint, glow and unlit flag, and returns the image to draw with: a surface has only one.
Ref<Image> apply_emission(const SourceMaterial& source, BakedMaterial& baked) {
    constexpr float shining = 0.5f;
    baked.tint = Vec3{source.base_colour};
    const float strength = largest_of(source.emission);
    const bool is_black = largest_of(baked.tint) < 0.01f;
    if (strength >= shining || (strength > 0 && is_black)) {
        baked.takes_paint = is_black;  // where there is nothing else that paint could be for
        baked.tint = source.emission / std::max(strength, 1.0f);
        baked.material.unlit = true;
        return source.emission_image;
    }
    baked.glow = source.emission;
    return source.image;
}

bool is_half_transparent(const ImageCache::Alphas& alphas, float scale) {
    for (std::size_t value = 0; value < alphas.size(); ++value) {
        const float alpha = float(value) / 255 * scale;
        if (alphas[value] && alpha >= clear_alpha && alpha < solid_alpha) return true;
    }
    return false;
}

Blend choose_blend(const SourceMaterial& source, const Properties& markup, bool translucent) {
    const auto named = std::ranges::find(blend_names, get_text(markup, "blend"));
    if (named != blend_names.end()) return Blend(1 + (named - blend_names.begin()));
    return source.alpha_mode == AlphaMode::Blend && translucent ? Blend::Average : Blend::Opaque;
}

TextureRecipe alpha_recipe(const SourceMaterial& source, Blend blend, bool per_texel) {
    const float scale = source.base_colour.a;
    const bool blended = blend != Blend::Opaque;
    if (source.alpha_mode == AlphaMode::Opaque) {
        return {blended ? AlphaUse::BlendAll : AlphaUse::Ignore};
    }
    if (source.alpha_mode == AlphaMode::Mask) {
        return {blended ? AlphaUse::BlendAll : AlphaUse::CutOut, scale, source.alpha_cutoff};
    }
    if (!blended) return {AlphaUse::CutOut, scale, 0.5f};
    if (blend != Blend::Average) return {AlphaUse::Fade, scale, 1.0f / 64};
    return {per_texel ? AlphaUse::BlendSome : AlphaUse::BlendAll, scale, clear_alpha};
}

int frame_count(const Image& image, const Properties& markup, const Place& place,
                Problems& problems) {
    const int frames = int(get_number(markup, "frames", 1));
    if (image.width % frames != 0) {
        problems.warn(place, format_text("its image is {} wide, which does not divide into {} "
                                         "frames; make the image a row of equal frames",
                                         image.width, frames));
    }
    return std::min(frames, image.width);
}

/// Gives the recipe its tiles, unless they would change nothing: then materials share their work.
TileFit keep_tiles_apart(const Image& image, const MaterialUse& use, TextureRecipe& recipe) {
    const IVec2 size = recipe.frame_size(image), shrunk = recipe.shrunk_size(image);
    if (size == shrunk && recipe.palette == 0) return {};
    recipe.tiles = find_tiles(use.primitives, size);
    TileFit fit{recipe.tiles, size, shrunk};
    if (recipe.palette == 0 && !fit.moves_uvs()) recipe.tiles.clear();
    return fit;
}

/// Edge pixels sample exactly at UV 0 or 1, where a repeating texture would show its far side.
Wrap choose_wrap(Wrap asked, float low, float high, float scroll) {
    constexpr float slack = 1e-3f;
    return low <= high && low >= -slack && high <= 1 + slack && scroll == 0 ? Wrap::Clamp : asked;
}

void apply_motion(const SourceMaterial& source, const MaterialUse& use, const Properties& markup,
                  Material& material) {
    if (const auto scroll = markup.find("scroll"); scroll != markup.end()) {
        const auto& speeds = std::get<std::vector<double>>(scroll->second);
        material.scroll = {speeds[0], speeds[1]};
    }
    if (material.frames.size() > 1)
        material.frames_per_second = KeyValues{material_keys(), markup}.number("fps");
    material.wrap_u = choose_wrap(source.wrap_u, use.uv_min.x, use.uv_max.x, material.scroll.x);
    material.wrap_v = choose_wrap(source.wrap_v, use.uv_min.y, use.uv_max.y, material.scroll.y);
}

bool is_all_black(const Ref<Texture>& texture) {
    return std::ranges::all_of(texture->texels,
                               [](Texel texel) { return (texel & ~texel_blend_bit) == 0; });
}

}  // namespace

void MaterialUse::add(const SourcePrimitive& primitive) {
    if (!primitives.insert(&primitive).second) return;
    for (const Vec2& uv : primitive.uvs) {
        uv_min = glm::min(uv_min, uv);
        uv_max = glm::max(uv_max, uv);
    }
    for (const Vec4& colour : primitive.colours) {
        least_alpha = std::min(least_alpha, colour.a);
        least_paint = std::min({least_paint, colour.r, colour.g, colour.b});
    }
}

bool BakedMaterial::has_holes() const {
    return !material.frames.empty() && std::ranges::count(material.frames[0]->texels, 0) > 0;
}

Vec3 BakedMaterial::paint(Vec3 vertex_colour) const {
    const Vec3 linear = glm::clamp(takes_paint ? vertex_colour * tint : tint, 0.0f, 8.0f);
    return share_of(glm::min(srgb_encode(linear) * material.neutral(), 255.0f));
}

Vec3 BakedMaterial::share_of(Vec3 painted) const {
    return glm::clamp((painted - paint_floor * material.neutral()) / (1 - paint_floor), 0.0f,
                      255.0f);
}

Vec3 BakedMaterial::shade(Vec3 painted, Vec3 light) const {
    if (material.unlit) return painted;
    if (glow == Vec3{0}) return painted * light;
    const float neutral = material.neutral();
    return srgb_encode(srgb_decode(painted * light / neutral) + glow) * neutral;
}

const Schema& material_keys() {
    static const Schema keys{
        flag_key("unlit", false, "Shown as painted, whatever the light"),
        choice_key("blend", blend_names, nullptr, "How it mixes with what is behind it"),
        {.name = "scroll",
         .type = KeyType::Pair,
         .low = -1000,
         .high = 1000,
         .default_value = std::vector{0.0, 0.0},
         .help = "Texture widths and heights a second, left and up"},
        whole_key("frames", 1, 256, 1, "", "The image is a row of this many equal frames"),
        number_key("fps", 0, 1000, 8, "", "Frames shown a second"),
        flag_key("decal", false, "Wins against a surface that it lies on"),
        choice_key("palette", {"0", "16", "256"}, nullptr,
                   "Colours in this texture, or 0 for any. Overrides bake.palette"),
        text_key("surface", Refers::Nothing, "Names the footsteps heard on it, such as wood"),
        text_key("screen", Refers::Camera, "Shows this camera live, as a monitor does"),
        flag_key("mirror", false, "Reflects. Its faces must be flat"),
    };
    return keys;
}

Properties material_overrides(Properties markup) {
    std::erase_if(markup, [](const auto& item) { return !find_key(material_keys(), item.first); });
    return markup;
}

BakedMaterial MaterialBaker::bake(const SourceMaterial& source, const MaterialUse& use,
                                  const std::string& file) {
    const Place place{file, 0, source.name};
    warn_of_slips(source.properties, material_keys(), place, problems_);
    const Properties markup =
        overlay(read_keys(use.overrides, material_keys(), place, problems_),
                read_keys(source.properties, material_keys(), place, problems_));
    BakedMaterial baked = bake_side(source, use, markup, place);
    baked.material.screen = get_text(markup, "screen");
    baked.material.mirror = get_bool(markup, "mirror", false);
    if (const auto pane = source.properties.find("murk_pane"); pane != source.properties.end()) {
        std::vector<double> n = as_numbers(pane->second).value_or(std::vector<double>{});
        n.resize(6);
        baked.material.pane = {glm::clamp(glm::dvec3{n[0], n[1], n[2]}, 0.0, 1.0),
                               glm::clamp(glm::dvec3{n[3], n[4], n[5]}, 0.0, 1.0)};
    }
    if (const auto fade = source.properties.find("murk_fade"); fade != source.properties.end()) {
        const auto shares = as_numbers(fade->second).value_or(std::vector<double>{});
        for (const double share : shares.size() > 1 ? shares : std::vector<double>{})
            baked.material.fade.push_back(share > 0 ? float(std::min(share, 1.0)) : 0);
    }
    if (baked.material.mirror && !baked.material.screen.empty())
        problems_.error(place, "a material cannot be both a 'screen' and a 'mirror'; remove one");
    if (baked.material.is_live() || !source.back || !source.double_sided ||
        baked.material.frames.empty())
        return baked;
    if (source.back->mirrored) {
        baked.back = share(mirrored(baked));
    } else {
        SourceMaterial behind = source;
        behind.image = source.back->image;
        behind.emission_image = source.back->emission_image;
        baked.back = share(bake_side(behind, use, markup, place));
    }
    return baked;
}

BakedMaterial MaterialBaker::bake_side(const SourceMaterial& source, const MaterialUse& use,
                                       const Properties& markup, const Place& place) {
    if (!needs_glow_layer(source)) return bake_layer(source, use, markup, place);

    constexpr float nearly_white = 0.9f;
    const GlowLayers layers = split_glow(source, use.least_paint < nearly_white);
    const Properties added = overlay({{"blend", std::string{"add"}}}, markup);
    BakedMaterial baked = bake_layer(layers.lit, use, markup, place);
    BakedMaterial glow = bake_layer(layers.glow, use, added, place);
    glow.material.unlit = true;
    glow.material.second_pass = baked.material.blend == Blend::Opaque;
    glow.takes_paint = false;
    if (layers.bright) {
        BakedMaterial bright = bake_layer(*layers.bright, use, added, place);
        bright.paint_floor = bright_paint;
        bright.material.second_pass = glow.material.second_pass;
        if (!std::ranges::all_of(bright.material.frames, is_all_black))
            glow.next_layer = share(std::move(bright));
    }
    baked.next_layer = share(std::move(glow));
    return baked;
}

BakedMaterial MaterialBaker::mirrored(BakedMaterial baked) {
    for (Ref<Texture>& frame : baked.material.frames) {
        Ref<Texture>& mirror = mirrors_[frame];
        if (!mirror) {
            Texture texture = *frame;
            for (auto row = texture.texels.begin(); row != texture.texels.end();
                 row += texture.width)
                std::reverse(row, row + texture.width);
            mirror = share(std::move(texture));
        }
        frame = mirror;
    }
    if (baked.next_layer) baked.next_layer = share(mirrored(*baked.next_layer));
    return baked;
}

BakedMaterial MaterialBaker::bake_layer(const SourceMaterial& source, const MaterialUse& use,
                                        const Properties& markup, const Place& place) {
    BakedMaterial baked;
    Material& material = baked.material;
    material.name = source.name;
    material.double_sided = source.double_sided;
    if (get_bool(markup, "decal", false)) material.overlay = Overlay::Decal;
    baked.surface = get_text(markup, "surface");
    const Ref<Image> image = apply_emission(source, baked);
    material.unlit = get_bool(markup, "unlit", source.unlit || material.unlit);

    const bool faded = use.least_alpha < solid_alpha;
    const bool half = source.alpha_mode == AlphaMode::Blend &&
                      is_half_transparent(decoder_.alphas(image, place), source.base_colour.a);
    material.blend = choose_blend(source, markup, half || faded);
    TextureRecipe recipe = alpha_recipe(source, material.blend, half && !faded);
    baked.hidden = recipe.alpha_scale < recipe.cutoff;
    if (image) {
        recipe.frames = frame_count(*image, markup, place, problems_);
        recipe.largest_side = settings_.texture_size;
        recipe.palette = int(get_number(markup, "palette", float(settings_.palette)));
        if (!markup.contains("scroll")) baked.fit_uv = keep_tiles_apart(*image, use, recipe);
        material.frames = frames_of(image, recipe, place);
    } else if (recipe.alpha_use == AlphaUse::Fade) {
        baked.tint *= srgb_decode(recipe.alpha_scale);
    }
    apply_motion(source, use, markup, material);
    return baked;
}

std::vector<Ref<Texture>> MaterialBaker::frames_of(const Ref<Image>& image,
                                                   const TextureRecipe& recipe,
                                                   const Place& place) {
    for (const BakedImage& known : images_) {
        if (known.image == image && known.recipe == recipe) return known.frames;
    }
    std::vector<Ref<Texture>> frames;
    const Ref<Image> decoded = decoder_.decoded(image, place);
    TextureRecipe fitted = recipe;
    fitted.frames = std::min(recipe.frames, decoded->width);  // a placeholder may be narrower
    if (decoded->width != image->width || decoded->height != image->height) fitted.tiles.clear();
    for (Texture& frame : bake_texture(*decoded, fitted)) frames.push_back(share(std::move(frame)));
    const auto alike = [](const Ref<Texture>& a, const Ref<Texture>& b) {
        return a->width == b->width && a->palette_size == b->palette_size && a->texels == b->texels;
    };
    for (const BakedImage& known : images_) {
        if (std::ranges::equal(known.frames, frames, alike)) frames = known.frames;
    }
    images_.push_back({image, recipe, frames});
    return frames;
}

}  // namespace murk
