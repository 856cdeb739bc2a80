#include "import/gltf/materials.hpp"

#include "import/gltf/container.hpp"
#include "import/image/image.hpp"

namespace murk::gltf {
namespace {

constexpr const char* transform_extension = "KHR_texture_transform";

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

AlphaMode alpha_mode_of(std::string_view name) {
    if (name == "MASK") return AlphaMode::Mask;
    return name == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
}

Vec3 emission_of(const Document& document, const tinygltf::Material& source) {
    const tinygltf::Value& extension = member(source.extensions, "KHR_materials_emissive_strength");
    const double strength = number_or(member(extension, "emissiveStrength"), 1);
    const Vec3 colour = document.numbers(source.emissiveFactor, Vec3{0}, "emission");
    constexpr float blinding = 1e6f;
    return glm::clamp(colour * document.number(strength, "emission strength"), 0.0f, blinding);
}

std::string image_name(const Resource& image, int index) {
    if (!image.uri.empty() && !image.uri.starts_with("data:")) return decode_percents(image.uri);
    return image.name.empty() ? format_text("image {}", index) : image.name;
}

}  // namespace

UsedMaterial MaterialReader::use(int material) {
    if (const auto known = used_.find(material); known != used_.end()) return known->second;
    UsedMaterial used{static_cast<int>(materials_.size())};
    if (material == -1) {
        materials_.push_back({"default"});
    } else {
        const auto& source = document_.at(document_.model.materials, material, "material");
        const std::string user =
            std::exchange(document_.subject, subject_of("material", source.name, material));
        materials_.push_back(read(source, used.mapping));
        if (source.name.empty()) materials_.back().name = document_.subject;
        document_.subject = user;
    }
    return used_[material] = used;
}

SourceMaterial MaterialReader::read(const tinygltf::Material& source, UvMapping& mapping) {
    const auto use_of = [](const tinygltf::TextureInfo& info) {
        return TextureUse{info.index, info.texCoord, &member(info.extensions, transform_extension)};
    };
    TextureUse base = use_of(source.pbrMetallicRoughness.baseColorTexture);
    std::vector<double> factor = source.pbrMetallicRoughness.baseColorFactor;
    if (const auto& old = member(source.extensions, "KHR_materials_pbrSpecularGlossiness");
        old.IsObject() && base.texture == -1) {
        const tinygltf::Value& info = member(old, "diffuseTexture");
        base = {index_in(member(info, "index")), std::max(index_in(member(info, "texCoord")), 0),
                &member(member(info, "extensions"), transform_extension)};
        factor = numbers_in(member(old, "diffuseFactor"));
    }

    SourceMaterial material{source.name};
    material.base_colour = glm::clamp(document_.numbers(factor, Vec4{1}, "colour"), 0.0f, 1.0f);
    material.image = image_of(base.texture);
    material.alpha_mode = alpha_mode_of(source.alphaMode);
    material.alpha_cutoff = document_.number(source.alphaCutoff, "alpha cutoff");
    material.double_sided = source.doubleSided;
    material.unlit = source.extensions.contains("KHR_materials_unlit");
    material.emission = emission_of(document_, source);
    if (material.emission != Vec3{0})
        material.emission_image = image_of(source.emissiveTexture.index);
    material.properties = properties_in(source.extras);

    if (!material.image && !material.emission_image) return material;
    const TextureUse shown = material.image ? base : use_of(source.emissiveTexture);
    mapping = mapping_of(shown);
    if (const int index = document_.model.textures[shown.texture].sampler; index != -1) {
        const tinygltf::Sampler& sampler = document_.at(document_.model.samplers, index, "sampler");
        material.wrap_u = wrap_of(sampler.wrapS);
        material.wrap_v = wrap_of(sampler.wrapT);
    }
    return material;
}

UvMapping MaterialReader::mapping_of(const TextureUse& use) const {
    const tinygltf::Value& transform = *use.transform;
    const auto pair = [&](const char* key, Vec2 fallback) {
        return document_.numbers(numbers_in(member(transform, key)), fallback, "texture transform");
    };
    const Vec2 scale = pair("scale", Vec2{1});
    const float angle = document_.number(number_or(member(transform, "rotation"), 0), "rotation");
    const int set = index_in(member(transform, "texCoord"));
    return {set >= 0 ? set : use.uv_set,
            {Vec3{portable::cos(angle), -portable::sin(angle), 0} * scale.x,
             Vec3{portable::sin(angle), portable::cos(angle), 0} * scale.y,
             Vec3{pair("offset", {}), 1}}};
}

Ref<Image> MaterialReader::image_of(int texture) {
    if (texture == -1) return nullptr;
    const int index = document_.at(document_.model.textures, texture, "texture").source;
    Ref<Image>& image = images_[index];
    if (image) return image;
    if (index == -1) {
        document_.warn("its texture has no PNG or JPEG image; export it with one");
        return image = placeholder_image();
    }

    const Resource& resource = document_.at(document_.images, index, "image");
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

Image MaterialReader::load_image(const Resource& resource) {
    if (resource.uri.empty()) return decode_image_later(document_.view_bytes(resource.view), {});
    const Bytes bytes = document_.fetch(resource.uri);
    return decode_image_later(bytes, document_.file_named(resource.uri));
}

}  // namespace murk::gltf
