#include "game/save/save_file.hpp"

#include <charconv>

#include "core/bytes.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

constexpr std::string_view save_magic = "MURKSAVE ";

/// The version seeds the checksum, so that a damaged one is not taken for a later release's.
std::string save_header(std::uint32_t version, std::string_view body) {
    return format_text("{}{} {:016x}\n", save_magic, version, hash_bytes(bytes_of(body), version));
}

}  // namespace

DecodedSave decode_save(std::string_view file, int deepest_kept) {
    const std::size_t line_end = file.find('\n');
    if (!file.starts_with(save_magic) || line_end == std::string_view::npos ||
        file.size() > largest_save) {
        return {SaveFault::Damaged};
    }
    std::uint32_t version = 0;
    std::from_chars(file.data() + save_magic.size(), file.data() + line_end, version);
    const std::string_view body = file.substr(line_end + 1);
    if (version == 0 || !file.starts_with(save_header(version, body))) return {SaveFault::Damaged};
    if (version > save_version) return {SaveFault::Newer};
    std::optional<Datum> contents = read_json(body, deepest_kept);
    if (!contents || !std::holds_alternative<Datum::Table>(contents->value))
        return {SaveFault::Damaged};
    return {SaveFault::None, std::move(*contents)};
}

std::string encode_save(const Datum& contents, std::uint32_t version) {
    std::string file = write_json(contents) + '\n';
    file.insert(0, save_header(version, file));
    return file;
}

}  // namespace murk
