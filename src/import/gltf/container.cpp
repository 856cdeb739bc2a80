#include "import/gltf/document.hpp"

#include <charconv>

#include "core/format.hpp"
#include "import/binary.hpp"

namespace murk::gltf {
namespace {

int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

}  // namespace

Chunks split_chunks(ByteView file, const Place& place) {
    if (!text_of(file).starts_with("glTF")) return {file, {}};

    constexpr std::size_t header_size = 12;
    constexpr std::size_t chunk_header_size = 8;
    const auto cut_short = [&] {
        return ContentError{place, format_text("the file is cut short at {} bytes; copy or export "
                                               "it again",
                                               file.size())};
    };
    if (file.size() < header_size) throw cut_short();
    if (const auto version = little_endian_at<std::uint32_t>(file, 4); version != 2) {
        throw ContentError{place,
                           format_text("this is GLB version {}; export it as glTF 2.0", version)};
    }
    const std::size_t length = little_endian_at<std::uint32_t>(file, 8);
    if (length > file.size()) throw cut_short();

    Chunks chunks;
    for (std::size_t at = header_size; at + chunk_header_size <= length;) {
        const std::size_t size = little_endian_at<std::uint32_t>(file, at);
        const std::string_view type = text_of(file.subspan(at + 4, 4));
        at += chunk_header_size;
        if (size > file.size() - at) throw cut_short();
        if (type == "JSON" && chunks.json.empty()) chunks.json = file.subspan(at, size);
        if (type.starts_with("BIN") && chunks.binary.empty())
            chunks.binary = file.subspan(at, size);
        at += size;
    }
    if (chunks.json.empty()) throw ContentError{place, "the GLB has no JSON; export it again"};
    return chunks;
}

std::optional<Bytes> decode_data_uri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos || !uri.substr(0, comma).ends_with(";base64")) return {};
    Bytes bytes;
    bytes.reserve(uri.size() / 4 * 3);
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (const char c : uri.substr(comma + 1)) {
        if (c == '=' || c == ' ' || c == '\n' || c == '\r') continue;
        const int digit = base64_digit(c);
        if (digit < 0) return {};
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> bit_count));
    }
    return bytes;
}

std::string decode_percents(std::string_view uri) {
    std::string decoded;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        std::uint8_t byte = 0;
        const char* digits = uri.data() + i + 1;
        const bool escaped = uri[i] == '%' && i + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += escaped ? static_cast<char>(byte) : uri[i];
        if (escaped) i += 2;
    }
    return decoded;
}

}  // namespace murk::gltf
