// Makes a changed file's checksums right again, as someone who crafted it would.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace murk::test {

inline std::string with_ogg_checksums(std::string file) {
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return at < file.size() ? std::uint8_t(file[at]) : 0;
    };
    for (std::size_t page = 0, end = 0; page + 27 <= file.size(); page = end) {
        end = page + 27 + byte(page + 26);
        for (std::size_t i = 0; i < byte(page + 26); ++i) end += byte(page + 27 + i);
        file.replace(page + 22, 4, 4, '\0');
        std::uint32_t sum = 0;
        for (std::size_t at = page; at < std::min(end, file.size()); ++at) {
            sum ^= byte(at) << 24;
            for (int bit = 0; bit < 8; ++bit) sum = sum << 1 ^ (sum >> 31) * 0x04c11db7;
        }
        for (int i = 0; i < 4; ++i) file[page + 22 + i] = char(sum >> 8 * i);
    }
    return file;
}

inline std::string with_font_checksums(std::string file) {
    const auto number = [&](std::size_t at, std::size_t end) {
        std::uint32_t value = 0;
        for (std::size_t i = at; i < at + 4; ++i)
            value = value << 8 | (i < end ? std::uint8_t(file[i]) : 0);
        return value;
    };
    const std::size_t tables = std::min(number(4, file.size()) >> 16, 64u);
    for (std::size_t entry = 12; entry + 16 <= std::min(12 + 16 * tables, file.size());
         entry += 16) {
        const std::size_t start = number(entry + 8, file.size());
        const std::size_t end = std::min(start + number(entry + 12, file.size()), file.size());
        std::uint32_t sum = 0;
        for (std::size_t at = start; at < end; at += 4) sum += number(at, end);
        for (int i = 0; i < 4; ++i) file[entry + 7 - i] = char(sum >> 8 * i);
    }
    return file;
}

}  // namespace murk::test
