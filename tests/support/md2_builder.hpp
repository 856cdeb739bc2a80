#pragma once

#include "core/serial.hpp"

namespace murk::test {

/// An MD2 file of one triangle that faces forward, with a frame for each name. In frame N its first
/// corner is N above the origin; the others are 4 above that and 2 to its left.
inline std::string md2_bytes(const std::vector<std::string>& frames, std::string skin_name = "") {
    const int skins = skin_name.empty() ? 0 : 1;
    const int count = static_cast<int>(frames.size());
    const int uvs_at = 68 + 64 * skins;
    Writer out;
    const auto put_name = [&](std::string name, std::size_t size) {
        name += '\0';
        name.resize(size, '7');  // real files leave garbage after the name
        for (const char letter : name) out.put(letter);
    };
    out.put(std::array{'I', 'D', 'P', '2'});
    out.put(std::array{8, 8, 4, 52, skins, 3, 3, 1, 0, count});
    out.put(std::array{68, uvs_at, uvs_at + 12, uvs_at + 24, -1, uvs_at + 24 + 52 * count});
    if (skins > 0) put_name(std::move(skin_name), 64);
    out.put(std::array<std::int16_t, 6>{0, 3, 0, 0, 7, 3});
    out.put(std::array<std::int16_t, 6>{0, 1, 2, 0, 1, 2});
    for (int i = 0; i < count; ++i) {
        out.put(std::array<float, 6>{1, 0.5f, 2, 0, 0, static_cast<float>(i)});
        put_name(frames[i], 16);
        out.put(std::array<std::uint8_t, 12>{0, 0, 0, 0, 0, 0, 2, 0, 0, 4, 0, 0});
    }
    return std::string{text_of(out.bytes)};
}

}  // namespace murk::test
