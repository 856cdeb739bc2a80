#include "import/gltf/document.hpp"
#include "import/gltf/scene_parts.hpp"
#include "import/image/image.hpp"

namespace murk::gltf {
namespace {

Wrap wrap_of(const Json& mode) {
    constexpr int clamp_to_edge = 33071, mirrored_repeat = 33648;
    if (index_in(mode) == clamp_to_edge) return Wrap::Clamp;
    return index_in(mode) == mirrored_repeat ? Wrap::Mirror : Wrap::Repeat;
}

AlphaMode alpha_mode_of(std::string_view name) {
    if (name == "MASK") return AlphaMode::Mask;
    return name == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
}

Vec3 emission_of(const Document& document, const Json& source) {
    const Json& strength =
        member(extension(source, "KHR_materials_emissive_strength"), "emissiveStrength");
    const Vec3 colour = document.numbers(member(source, "emissiveFactor"), Vec3{0}, "emission");
    constexpr float blinding = 1e6f;
    return glm::clamp(colour * document.number(strength, 1, "emission strength"), 0.0f, blinding);
}

std::string image_name(const Json& image, int index) {
    const std::string_view uri = text_in(member(image, "uri"));
    if (!uri.empty() && !uri.starts_with("data:")) return decode_percents(uri);
    return name_of(image).empty() ? format_text("image {}", index) : name_of(image);
}

const Json& texture_of(const Document& document, const Json& use) {
    return document.at(document.list("textures"), index_in(member(use, "index")), "texture");
}

}  // namespace

UsedMaterial MaterialReader::use(int material) {
    if (const auto known = used_.find(material); known != used_.end()) return known->second;
    UsedMaterial used{static_cast<int>(materials_.size())};
    if (material == -1) {
        materials_.push_back({"default"});
    } else {
        const Json& source = document_.at(document_.list("materials"), material, "material");
        const std::string user =
            std::exchange(document_.subject, subject_of("material", name_of(source), material));
        materials_.push_back(read(source, used.mapping));
        if (materials_.back().name.empty()) materials_.back().name = document_.subject;
        document_.subject = user;
    }
    return used_[material] = used;
}

SourceMaterial MaterialReader::read(const Json& source, UvMapping& mapping) {
    const Json& metallic = member(source, "pbrMetallicRoughness");
    const Json& glossy = extension(source, "KHR_materials_pbrSpecularGlossiness");
    const bool is_glossy = glossy.is_object() && member(metallic, "baseColorTexture").is_null();
    const Json& base =
        is_glossy ? member(glossy, "diffuseTexture") : member(metallic, "baseColorTexture");
    const Json& factor =
        is_glossy ? member(glossy, "diffuseFactor") : member(metallic, "baseColorFactor");
    const Json& glow = member(source, "emissiveTexture");

    SourceMaterial material{name_of(source)};
    material.base_colour = glm::clamp(document_.numbers(factor, Vec4{1}, "colour"), 0.0f, 1.0f);
    material.image = image_of(base);
    material.alpha_mode = alpha_mode_of(text_in(member(source, "alphaMode")));
    material.alpha_cutoff = document_.number(member(source, "alphaCutoff"), 0.5, "alpha cutoff");
    material.double_sided = member(source, "doubleSided") == true;
    material.unlit = extension(source, "KHR_materials_unlit").is_object();
    material.emission = emission_of(document_, source);
    if (material.emission != Vec3{0}) material.emission_image = image_of(glow);
    material.properties = properties_of(source);

    if (!material.image && !material.emission_image) return material;
    if (const Json& back = extension(source, "MURK_materials_back"); back.is_object()) {
        material.back =
            SourceBack{member(back, "mirrored") == true, image_of(member(back, "baseColorTexture")),
                       image_of(member(back, "emissiveTexture"))};
    }
    const Json& shown = material.image ? base : glow;
    mapping = mapping_of(shown);
    if (const int index = index_in(member(texture_of(document_, shown), "sampler")); index != -1) {
        const Json& sampler = document_.at(document_.list("samplers"), index, "sampler");
        material.wrap_u = wrap_of(member(sampler, "wrapS"));
        material.wrap_v = wrap_of(member(sampler, "wrapT"));
    }
    return material;
}

UvMapping MaterialReader::mapping_of(const Json& use) const {
    const Json& transform = extension(use, "KHR_texture_transform");
    const auto pair = [&](const char* key, Vec2 fallback) {
        return document_.numbers(member(transform, key), fallback, "texture transform");
    };
    const Vec2 scale = pair("scale", Vec2{1});
    const float angle = document_.number(member(transform, "rotation"), 0, "rotation");
    const int set = index_in(member(transform, "texCoord"));
    return {set >= 0 ? set : std::max(index_in(member(use, "texCoord")), 0),
            {Vec3{portable::cos(angle), -portable::sin(angle), 0} * scale.x,
             Vec3{portable::sin(angle), portable::cos(angle), 0} * scale.y,
             Vec3{pair("offset", {}), 1}}};
}

Ref<Image> MaterialReader::image_of(const Json& use) {
    if (index_in(member(use, "index")) == -1) return nullptr;
    const Json& texture = texture_of(document_, use);
    int index = index_in(member(texture, "source"));
    if (index == -1) index = index_in(member(extension(texture, "EXT_texture_webp"), "source"));
    Ref<Image>& image = images_[index];
    if (image) return image;
    if (index == -1) {
        document_.warn("its texture has no PNG, JPEG or WebP image; export it with one");
        return image = placeholder_image();
    }

    const Json& resource = document_.at(document_.list("images"), index, "image");
    const std::string name = image_name(resource, index);
    const std::string user = std::exchange(document_.subject, "");
    try {
        Image loaded = load_image(resource);
        loaded.name = name;
        image = share(std::move(loaded));
    } catch (const ContentError& error) {
        document_.warn(format_text("{}: a chequer stands in for the texture '{:.300}': {}", user,
                                   name, error.problem().message));
        image = placeholder_image();
    }
    document_.subject = user;

    constexpr std::size_t most_pixels = std::size_t{512} << 20;
    pixels_loaded_ += static_cast<std::size_t>(image->width) * image->height;
    if (pixels_loaded_ > most_pixels) {
        document_.refuse("the file's textures come to over 512 megapixels; make them smaller");
    }
    return image;
}

Image MaterialReader::load_image(const Json& source) {
    const std::string_view uri = text_in(member(source, "uri"));
    if (uri.empty())
        return decode_image_later(document_.view_bytes(index_in(member(source, "bufferView"))), {});
    const Bytes bytes = document_.fetch(uri);
    return decode_image_later(bytes, document_.file_named(uri));
}

}  // namespace murk::gltf
