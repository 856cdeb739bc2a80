#pragma once

#include <map>
#include <vector>

#include "support/checksums.hpp"

namespace murk::test {

/// Tables by name, as 16-bit words.
using FontTables = std::map<std::string, std::vector<int>>;

/// Kerns `xx` by -300, through an extension lookup and classes.
inline const std::vector<int> kerning_by_class{
    1, 0,      0,      10, 24,                      // the header
    1, 0x6b65, 0x726e, 8,  0,  1,  0,               // the feature 'kern' is lookup 0
    1, 4,      9,      0,  1,  8,  1,  2,    0, 8,  // which extends to a subtable of pairs
    2, 32,     5,      0,  42, 50, 2,  2,     // with a placement and an advance for 2 by 2 classes
    0, 0,      0,      0,  0,  0,  50, -300,  //
    2, 1,      1,      1,  0,                 // it covers glyph 1
    1, 1,      1,      1,                     // which is in class 1 when first
    2, 1,      1,      1,  1};                // and when second

/// A TrueType font of 1000 units to the em, in which `x` is a box from (130, 0) to (430, 480) with
/// an advance of 600, and `xx` is kerned by -100. `tables` replace its own, or add to them.
inline std::string box_font(FontTables tables = {}) {
    std::vector<int> head(27), hhea(18), maxp(16);
    head[9] = 1000;
    hhea[2] = 800, hhea[3] = -200, hhea[4] = 100, hhea[17] = 2;
    maxp[0] = 1, maxp[2] = 2;
    tables.insert(
        {{"cmap", {0, 1, 3, 1, 0, 12, 6, 12, 0, 'x', 1, 1}},
         {"glyf", {1, 130, 0, 430, 480, 3, 0, 0x101, 0x101, 130, 0, 300, 0, 0, 480, 0, -480}},
         {"head", head},
         {"hhea", hhea},
         {"hmtx", {500, 0, 600, 130}},
         {"kern", {0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, -100}},
         {"loca", {0, 0, 17}},
         {"maxp", maxp}});
    const auto bytes = [](const std::vector<int>& words) {
        std::string text;
        for (const int word : words) text += {char(word >> 8), char(word)};
        return text;
    };
    std::string list = bytes({1, 0, int(tables.size()), 0, 0, 0}), bodies;
    for (const auto& [name, words] : tables) {
        const int offset = int(12 + 16 * tables.size() + bodies.size());
        list += name + bytes({0, 0, 0, offset, 0, int(2 * words.size())});
        bodies += bytes(words);
    }
    return with_font_checksums(list + bodies);
}

}  // namespace murk::test
