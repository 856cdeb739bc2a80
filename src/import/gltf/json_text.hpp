// The JSON of a glTF file, with its lists cut into slices that can be parsed on all cores.
#pragma once

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk::gltf {

using Json = nlohmann::json;

/// Items in a row, of a list.
struct JsonSlice {
    std::size_t first = 0;  // the number of its first item
    std::size_t count = 0;
    std::string_view text;  // with commas between them, but no brackets
};

/// Whatever parses throws a ContentError. Whole numbers come out as integers, even `1.0`.
class JsonText {
public:
    /// `bytes` must outlive this.
    JsonText(ByteView bytes, Place place);
    JsonText(const JsonText&) = delete;
    JsonText& operator=(const JsonText&) = delete;

    /// Takes the list of that name out of the root, unparsed. Empty if there is none.
    std::vector<JsonSlice> take_list(const char* key);
    /// The root, with every list that has not been taken. Call it once, after `take_list`.
    Json take_root();
    /// An array of the slice's `count` items.
    [[nodiscard]] Json parse(const JsonSlice& slice) const;

private:
    std::string cut_out_lists();
    [[nodiscard]] Json parse_piece(const std::string& piece) const;
    [[noreturn]] void explain_fault() const;

    Place place_;
    std::string decoded_;
    std::string_view text_;
    std::vector<std::vector<JsonSlice>> lists_;
    Json root_;  // in which each list holds only its place in `lists_`
};

}  // namespace murk::gltf
