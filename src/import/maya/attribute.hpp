#pragma once

#include <string_view>

namespace murk::maya {

/// An attribute's name as a file may spell it, such as `.tx`, `.translate` or `.vt[8:15]`.
struct AttributeName {
    std::string_view key;   // the short name of the whole: "t" for any of the first two
    std::size_t first = 0;  // the component or element that it starts at
};

/// `spelt` follows the dot. The key is empty for the many attributes that Murk has no use for.
AttributeName attribute_name(std::string_view spelt);

}  // namespace murk::maya
