// The JSON of a glTF file. Whatever is absent or of the wrong type reads as null, empty or the
// fallback, so every index, length and number is checked where it is used.
#pragma once

#include <nlohmann/json.hpp>

#include "asset/properties.hpp"
#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk::gltf {

using Json = nlohmann::json;

/// Throws a ContentError, with the line of the fault.
Json parse_json(ByteView bytes, const Place& place);

const Json& member(const Json& object, const char* key);
/// Follows a path of keys.
template <class... Keys>
const Json& member(const Json& object, const char* key, const char* next, Keys... rest) {
    return member(member(object, key), next, rest...);
}
const Json& extension(const Json& object, const char* name);

std::span<const Json> items_in(const Json& list);
std::string_view text_in(const Json& value);
std::string name_of(const Json& object);
double number_or(const Json& value, double fallback);
/// The standard allows `1.0` for a whole number. Nothing for a negative one.
std::optional<std::uint64_t> size_in(const Json& value);
/// -1 for none.
int index_in(const Json& value);
/// The custom properties of a node, mesh, material, light or camera.
Properties properties_of(const Json& object);

}  // namespace murk::gltf
