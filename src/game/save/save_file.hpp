// The bytes of a save. docs/formats.md describes them; every later release must read them.
#pragma once

#include "core/archive.hpp"
#include "game/base/json.hpp"

namespace murk {

inline constexpr std::uint32_t save_version = 1;
inline constexpr std::size_t largest_save = 64 << 20;  // bytes
/// The playthrough of a save that names none.
inline constexpr std::uint64_t first_playthrough = 1;

enum class SaveFault : std::uint8_t { None, Missing, Damaged, Newer };

struct DecodedSave {
    SaveFault fault = SaveFault::None;
    Datum contents;
};

std::string encode_save(const Datum& contents, std::uint32_t version = save_version);
/// Tables deeper than `deepest_kept` are checked and then left out.
DecodedSave decode_save(std::string_view file, int deepest_kept = deepest_json);
/// Decoding to this depth gives little more than the label, and takes little memory.
inline constexpr int save_label_depth = 2;

}  // namespace murk
