#include "import/gltf/parse.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "import/gltf/json_text.hpp"

namespace murk::gltf {
namespace {

/// Null unless `object` is an object that has `key`.
Json& json_member(Json& object, const char* key, Json& null) {
    return object.is_object() && object.contains(key) ? object[key] : null;
}

std::span<Json> items_of(Json& object, const char* key) {
    if (!object.is_object() || !object.contains(key) || !object[key].is_array()) return {};
    return object[key].get_ref<Json::array_t&>();
}

std::string take_text(Json& object, const char* key) {
    if (!object.is_object() || !object.contains(key) || !object[key].is_string()) return {};
    return std::move(object[key].get_ref<std::string&>());
}

void check_version(Json& root, const Place& place) {
    Json null;
    const Json& version = json_member(json_member(root, "asset", null), "version", null);
    if (version.is_null()) {
        throw ContentError{place, "this JSON has no glTF asset.version; export it as glTF 2.0"};
    }
    const std::string text = version.is_string() ? version.get<std::string>() : version.dump();
    if (text != "2" && !text.starts_with("2.")) {
        throw ContentError{place,
                           format_text("this is glTF version {:.20}; export it as glTF 2.0", text)};
    }
    root["asset"]["version"] = text;
}

void check_extensions(Json& root, const Place& place) {
    constexpr std::array<std::string_view, 5> known{
        "KHR_draco_mesh_compression", "KHR_lights_punctual", "KHR_mesh_quantization",
        "KHR_texture_transform", "EXT_mesh_gpu_instancing"};
    for (const Json& entry : items_of(root, "extensionsRequired")) {
        const std::string name = entry.is_string() ? entry.get<std::string>() : entry.dump();
        // Those about materials that we do not read describe gloss and glass, which we never show.
        if (name.starts_with("KHR_materials_") || std::ranges::count(known, name) > 0) continue;
        const char* fix = name.find("texture") != std::string::npos   ? "with PNG or JPEG images"
                          : name.find("meshopt") != std::string::npos ? "uncompressed or with Draco"
                                                                      : "without that extension";
        throw ContentError{place, format_text("it requires the glTF extension {:.80}, which Murk "
                                              "does not support; export it {}",
                                              name, fix)};
    }
}

std::vector<Resource> take_resources(Json& root, const char* key) {
    std::vector<Resource> resources;
    for (Json& item : items_of(root, key)) {
        Json null;
        const Json& view = json_member(item, "bufferView", null);
        resources.push_back({take_text(item, "name"), take_text(item, "uri"),
                             view.is_number_integer() ? view.get<int>() : -1});
    }
    root.erase(key);
    return resources;
}

/// tinygltf would pass over a whole transform for one `null`, which is JavaScript's NaN.
void check_transforms(Json& root, const Place& place) {
    for (Json& node : items_of(root, "nodes")) {
        for (const char* key : {"translation", "rotation", "scale", "matrix"}) {
            if (std::ranges::all_of(items_of(node, key), &Json::is_number)) continue;
            throw ContentError{
                {place.file, 0, take_text(node, "name")},
                format_text(
                    "its {} holds something that is not a number; mend it or export it again",
                    key)};
        }
    }
}

/// tinygltf 2.7 complains of these, which the standard allows.
void fill_optional_members(Json& root) {
    for (Json& skin : items_of(root, "skins")) {
        if (skin.is_object()) skin.emplace("inverseBindMatrices", -1);
    }
    for (Json& animation : items_of(root, "animations")) {
        for (Json& channel : items_of(animation, "channels")) {
            Json null;
            Json& target = json_member(channel, "target", null);
            if (target.is_object()) target.emplace("node", -1);
        }
    }
}

/// tinygltf would check a primitive's indices against accessors that it is not shown, so they pass
/// through it as an attribute of this name.
constexpr const char* hidden_indices = " indices";

void hide_indices(Json& root) {
    for (Json& mesh : items_of(root, "meshes")) {
        for (Json& primitive : items_of(mesh, "primitives")) {
            Json null;
            const Json indices = std::exchange(json_member(primitive, "indices", null), nullptr);
            Json& attributes = json_member(primitive, "attributes", null);
            if (attributes.is_object() && indices.is_number_integer())
                attributes[hidden_indices] = indices;
        }
    }
}

void restore_indices(tinygltf::Model& model) {
    for (tinygltf::Mesh& mesh : model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            if (const auto hidden = primitive.attributes.extract(hidden_indices))
                primitive.indices = hidden.mapped();
        }
    }
}

std::string first_complaint(std::string_view complaints) {
    std::string_view line = trim(split(trim(complaints), '\n').front()).substr(0, 200);
    if (line.ends_with('.')) line.remove_suffix(1);
    return line.empty() ? "a required part is missing" : std::string{line};
}

/// What tinygltf makes of some of the file.
struct Loaded {
    tinygltf::Model model;
    std::string errors;  // that it carried on past
};

Loaded load(Json& root, const Place& place) {
    check_transforms(root, place);
    fill_optional_members(root);
    hide_indices(root);
    const std::string text = root.dump();
    Loaded loaded;
    std::string warnings;
    if (!tinygltf::TinyGLTF{}.LoadASCIIFromString(&loaded.model, &loaded.errors, &warnings,
                                                  text.data(), static_cast<unsigned>(text.size()),
                                                  "")) {
        throw ContentError{place, format_text("not valid glTF: {}; export it again",
                                              first_complaint(loaded.errors))};
    }
    restore_indices(loaded.model);
    return loaded;
}

std::size_t items_in(const std::vector<JsonSlice>& slices) {
    return slices.empty() ? 0 : slices.back().first + slices.back().count;
}

/// Shows tinygltf each slice as a file of its own. `errors` gains what it carried on past.
template <class Item>
std::vector<Item> load_list(const JsonText& text, const std::vector<JsonSlice>& slices,
                            const char* key, std::vector<Item> tinygltf::Model::*list,
                            const Place& place, std::string& errors) {
    std::vector<Item> items(items_in(slices));
    std::vector<std::string> faults(slices.size());
    parallel_for(slices.size(), [&](std::size_t i) {
        Json root;
        root["asset"]["version"] = "2.0";
        root[key] = text.parse(slices[i]);
        Loaded loaded = load(root, place);
        std::ranges::move(loaded.model.*list, items.begin() + slices[i].first);
        faults[i] = std::move(loaded.errors);
    });
    for (const std::string& fault : faults) errors += fault;
    return items;
}

template <class Item>
std::vector<Item> read_list(const JsonText& text, const std::vector<JsonSlice>& slices,
                            Item (*read)(const Json&, std::size_t, const Place&),
                            const Place& place) {
    std::vector<Item> items(items_in(slices));
    parallel_for(slices.size(), [&](std::size_t i) {
        for (std::size_t number = slices[i].first; const Json& item : text.parse(slices[i])) {
            items[number] = read(item, number, place);
            ++number;
        }
    });
    return items;
}

}  // namespace

Parsed parse(ByteView json, const Place& place, Problems& problems) {
    JsonText text{json, place};
    const auto views = text.take_list("bufferViews"), accessors = text.take_list("accessors");
    const auto meshes = text.take_list("meshes"), nodes = text.take_list("nodes");
    Json root = text.take_root();
    check_version(root, place);
    check_extensions(root, place);
    Parsed parsed{{},
                  take_resources(root, "buffers"),
                  take_resources(root, "images"),
                  read_list(text, views, read_buffer_view, place),
                  read_list(text, accessors, read_accessor, place)};
    auto [model, errors] = load(root, place);
    model.meshes = load_list(text, meshes, "meshes", &tinygltf::Model::meshes, place, errors);
    model.nodes = load_list(text, nodes, "nodes", &tinygltf::Model::nodes, place, errors);
    if (!errors.empty()) {
        problems.warn(place, format_text("part of the file was left out: {}; export it again",
                                         first_complaint(errors)));
    }
    parsed.model = std::move(model);
    return parsed;
}

}  // namespace murk::gltf
