#include "import/gltf/json_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk::gltf {
namespace {

bool needs_decoding(ByteView bytes) {
    return std::ranges::any_of(bytes, [](std::uint8_t c) { return c >= 0x80 || c == '\r'; });
}

/// The place of the quote that closes the string opened at `start`, or else past the end.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    std::size_t i = start + 1;
    while (i < text.size() && text[i] != '"') i += text[i] == '\\' ? 2 : 1;
    return i;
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

/// Copying and printing JSON recurse, and each value takes up to 200 bytes, so it is measured
/// before it is parsed.
void check_json_size(int depth, int values, const Place& place) {
    constexpr int deepest = 100, most_values = 10'000'000;
    if (depth > deepest)
        throw ContentError{place, "the JSON nests over 100 deep; flatten its custom properties"};
    if (values > most_values) {
        throw ContentError{place,
                           "the JSON has over 10 million values; split it into smaller files"};
    }
}

}  // namespace

JsonText::JsonText(ByteView bytes, Place place) : place_(std::move(place)), text_(text_of(bytes)) {
    if (needs_decoding(bytes)) text_ = decoded_ = decode_text(bytes);
    if (!trim(text_).starts_with('{')) {
        throw ContentError{place_, "this is not a glTF or GLB file; export it as glTF 2.0"};
    }
    root_ = parse_piece(cut_out_lists());
}

/// Gives the text that is left.
std::string JsonText::cut_out_lists() {
    constexpr std::size_t slice_size = 32 << 10;  // bytes; what they parse to stays in the cache
    std::string rest;
    std::size_t start = 0;  // of the text that is in neither `rest` nor a slice yet
    JsonSlice slice;
    int depth = 0, values = 0;
    bool in_list = false;
    const auto end_slice = [&](std::size_t end) {
        slice.text = text_.substr(start, end - start);
        lists_.back().push_back(slice);
        slice = {slice.first + slice.count};
    };
    for (std::size_t i = 0; i < text_.size(); ++i) {
        const char c = text_[i];
        if (c == '"') {
            i = end_of_string(text_, i);
        } else if (c == '{' || c == '[') {
            check_json_size(++depth, ++values, place_);
            if (depth != 2 || c != '[') continue;
            rest.append(text_.substr(start, i + 1 - start)).append(std::to_string(lists_.size()));
            lists_.emplace_back();
            in_list = true;
            start = i + 1;
            slice = {};
        } else if (c == ',') {
            check_json_size(depth, ++values, place_);
            if (!in_list || depth != 2) continue;
            ++slice.count;
            if (i - start < slice_size) continue;
            end_slice(i);
            start = i + 1;
        } else if ((c == '}' || c == ']') && --depth == 1 && in_list) {
            ++slice.count;
            const bool blank = text_.find_first_not_of(" \t\n", start) == i;
            if (!blank || slice.first > 0) end_slice(i);
            in_list = false;
            start = i;
        }
        if (depth < 0) explain_fault();
    }
    if (in_list) explain_fault();
    return rest.append(text_.substr(start));
}

std::vector<JsonSlice> JsonText::take_list(const char* key) {
    const auto found = root_.find(key);
    if (found == root_.end() || !found->is_array()) return {};
    std::vector<JsonSlice> slices = std::move(lists_[found->front().get<std::size_t>()]);
    root_.erase(found);
    return slices;
}

Json JsonText::take_root() {
    for (Json& member : root_) {
        if (!member.is_array()) continue;
        const auto number = member.front().get<std::size_t>();
        member.clear();
        for (const JsonSlice& slice : lists_[number]) {
            for (Json& item : parse(slice)) member.push_back(std::move(item));
        }
    }
    return std::move(root_);
}

Json JsonText::parse(const JsonSlice& slice) const {
    Json items = parse_piece(format_text("[{}]", slice.text));
    if (items.size() != slice.count) explain_fault();
    return items;
}

Json JsonText::parse_piece(const std::string& piece) const {
    Json json = Json::parse(piece, nullptr, false);
    if (json.is_discarded()) explain_fault();
    make_whole_numbers_integers(json);
    return json;
}

/// Only the whole text can say on which line it is.
void JsonText::explain_fault() const {
    Place place = place_;
    const char* message = "this is not valid JSON; mend it or export it again";
    try {
        [[maybe_unused]] const Json whole = Json::parse(text_);
    } catch (const Json::parse_error& error) {
        place.line =
            1 + static_cast<int>(std::ranges::count(text_.substr(0, error.byte - 1), '\n'));
        if (error.byte > text_.size()) message = "the file is cut short; copy or export it again";
    } catch (const Json::out_of_range&) {
        message = "a number in it is too large; mend it or export it again";
    }
    throw ContentError{place, message};
}

}  // namespace murk::gltf
