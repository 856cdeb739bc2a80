#include "import/gltf/parse.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace murk::gltf {
namespace {

using Json = nlohmann::json;

/// Copying and printing JSON recurse, and each value takes up to 200 bytes, so it is measured
/// before it is parsed.
void check_json_size(std::string_view text, const Place& place) {
    constexpr int deepest = 100, most_values = 10'000'000;
    int depth = 0, values = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\\') ++i;
        if (c == '"') in_string = !in_string;
        if (in_string) continue;
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        values += c == ',' || c == '{' || c == '[';
        if (depth > deepest)
            throw ContentError{place,
                               "the JSON nests over 100 deep; flatten its custom properties"};
        if (values > most_values)
            throw ContentError{place,
                               "the JSON has over 10 million values; split it into smaller files"};
    }
}

Json parse_json(ByteView bytes, Place place) {
    const std::string text = decode_text(bytes);
    if (!trim(text).starts_with('{')) {
        throw ContentError{place, "this is not a glTF or GLB file; export it as glTF 2.0"};
    }
    check_json_size(text, place);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view{text}.substr(0, error.byte - 1);
        place.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
        throw ContentError{place, error.byte > text.size()
                                      ? "the file is cut short; copy or export it again"
                                      : "this is not valid JSON; mend it or export it again"};
    } catch (const Json::out_of_range&) {
        throw ContentError{place, "a number in it is too large; mend it or export it again"};
    }
}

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

/// The standard allows `1.0` for an index or a count, which tinygltf would pass over.
void make_whole_numbers_integers(Json& json) {
    if (json.is_structured()) {
        for (Json& inner : json) make_whole_numbers_integers(inner);
    } else if (json.is_number_float()) {
        const double number = json.get<double>();
        if (!std::signbit(number) && number < 0x1p31 && number == std::floor(number))
            json = static_cast<std::uint32_t>(number);
    }
}

/// tinygltf would also pass over a whole transform for one `null`, which is JavaScript's NaN.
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

/// tinygltf 2.7 also refuses indices with no buffer view, which is how Draco stores them. Such
/// accessors borrow view 0 while it parses. Returns their numbers.
std::vector<std::size_t> lend_views(Json& root) {
    std::vector<std::size_t> borrowers;
    const std::span<Json> accessors = items_of(root, "accessors");
    for (std::size_t i = 0; i < accessors.size(); ++i) {
        if (items_of(root, "bufferViews").empty() || !accessors[i].is_object()) continue;
        if (accessors[i].emplace("bufferView", 0).second) borrowers.push_back(i);
    }
    return borrowers;
}

std::string first_complaint(std::string_view complaints) {
    std::string_view line = trim(split(trim(complaints), '\n').front()).substr(0, 200);
    if (line.ends_with('.')) line.remove_suffix(1);
    return line.empty() ? "a required part is missing" : std::string{line};
}

}  // namespace

Parsed parse(ByteView json, const Place& place, Problems& problems) {
    Json root = parse_json(json, place);
    check_version(root, place);
    check_extensions(root, place);
    check_transforms(root, place);
    make_whole_numbers_integers(root);
    Parsed parsed{{}, take_resources(root, "buffers"), take_resources(root, "images")};
    fill_optional_members(root);
    const std::vector<std::size_t> borrowers = lend_views(root);

    const std::string text = root.dump();
    std::string errors;
    std::string warnings;
    if (!tinygltf::TinyGLTF{}.LoadASCIIFromString(&parsed.model, &errors, &warnings, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        throw ContentError{
            place, format_text("not valid glTF: {}; export it again", first_complaint(errors))};
    }
    if (!errors.empty()) {
        problems.warn(place, format_text("part of the file was left out: {}; export it again",
                                         first_complaint(errors)));
    }
    for (const std::size_t accessor : borrowers) parsed.model.accessors[accessor].bufferView = -1;
    return parsed;
}

}  // namespace murk::gltf
