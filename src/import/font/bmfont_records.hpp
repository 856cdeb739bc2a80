// BMFont's text, XML and binary forms, each brought to the same list of records.
#pragma once

#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk {

/// Such as `char id=65 x=0`. The tag and the keys are in lower case.
struct BmRecord {
    std::string tag;
    int line = 0;
    std::vector<std::pair<std::string, std::string>> fields;

    void add(std::string_view key, std::string_view value);
    /// Null if there is no such field.
    [[nodiscard]] const std::string* find(std::string_view key) const;
};

/// Throws ContentError.
std::vector<BmRecord> read_bmfont_records(ByteView file, const Place& place);

}  // namespace murk
