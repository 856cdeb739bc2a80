#include "import/gltf/json.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "core/text.hpp"

namespace murk::gltf {
namespace {

/// Each value takes up to 200 bytes once it is parsed, so they are counted first.
void check_json_size(std::string_view text, const Place& place) {
    constexpr int deepest = 100, most_values = 10'000'000;
    int depth = 0, values = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            for (++i; i < text.size() && text[i] != '"';) i += text[i] == '\\' ? 2 : 1;
        }
        if (c == '}' || c == ']') --depth;
        const bool opens = c == '{' || c == '[';
        if (opens && ++depth > deepest)
            throw ContentError{place,
                               "the JSON nests over 100 deep; flatten its custom properties"};
        if ((opens || c == ',') && ++values > most_values) {
            throw ContentError{place,
                               "the JSON has over 10 million values; split it into smaller files"};
        }
    }
}

std::optional<Value> property_in(const Json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number()) return value.get<double>();
    if (value.is_string()) return value.get<std::string>();
    // Blender writes a pointer to another object as its name and type.
    if (member(value, "name").is_string() && value.contains("type")) return name_of(value);
    std::vector<double> numbers;
    for (const Json& item : items_in(value)) {
        if (!item.is_number() && !item.is_boolean()) return std::nullopt;
        numbers.push_back(number_or(item, 0));
    }
    return numbers.empty() ? std::nullopt : std::optional<Value>{std::move(numbers)};
}

}  // namespace

Json parse_json(ByteView bytes, const Place& place) {
    const std::string text = decode_text(bytes, place.file);
    if (!trim(text).starts_with('{'))
        throw ContentError{place, "this is not a glTF or GLB file; export it as glTF 2.0"};
    check_json_size(text, place);
    require_utf8(text, place);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const auto breaks =
            std::ranges::count(std::string_view{text}.substr(0, error.byte - 1), '\n');
        throw ContentError{{place.file, 1 + static_cast<int>(breaks)},
                           error.byte > text.size()
                               ? "the file is cut short; copy or export it again"
                               : "this is not valid JSON; mend it or export it again"};
    } catch (const Json::out_of_range&) {
        throw ContentError{place, "a number in it is too large; mend it or export it again"};
    }
}

const Json& member(const Json& object, const char* key) {
    static const Json null;
    const auto found = object.find(std::string_view{key});
    return found == object.end() ? null : *found;
}

const Json& extension(const Json& object, const char* name) {
    return member(object, "extensions", name);
}

std::span<const Json> items_in(const Json& list) {
    if (!list.is_array()) return {};
    return list.get_ref<const Json::array_t&>();
}

std::string_view text_in(const Json& value) {
    if (!value.is_string()) return {};
    return value.get_ref<const std::string&>();
}

std::string name_of(const Json& object) {
    return std::string{text_in(member(object, "name"))};
}

double number_or(const Json& value, double fallback) {
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    return value.is_number() ? value.get<double>() : fallback;
}

std::optional<std::uint64_t> size_in(const Json& value) {
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number >= 0x1p63 || number != std::floor(number)) return std::nullopt;
    return static_cast<std::uint64_t>(number);
}

int index_in(const Json& value) {
    const std::optional<std::uint64_t> size = size_in(value);
    return size ? static_cast<int>(std::min<std::uint64_t>(*size, INT_MAX)) : -1;
}

Properties properties_of(const Json& object) {
    Properties properties;
    const Json& extras = member(object, "extras");
    if (!extras.is_object()) return properties;
    for (const auto& [key, value] : extras.get_ref<const Json::object_t&>()) {
        if (std::optional<Value> property = property_in(value))
            properties[key] = std::move(*property);
    }
    return properties;
}

}  // namespace murk::gltf
