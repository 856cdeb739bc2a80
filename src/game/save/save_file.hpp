// The bytes of a save. docs/formats.md describes them; every later release must read them.
#pragma once

#include "core/archive.hpp"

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
DecodedSave decode_save(std::string_view file);
/// Decodes little more than the label, so that a long game's save takes little memory.
DecodedSave decode_save_label(std::string_view file);

}  // namespace murk
