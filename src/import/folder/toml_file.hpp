// TOML as a flat list, which keeps the parser, slow to compile, in one place.
#pragma once

#include "asset/properties.hpp"
#include "core/file.hpp"

namespace murk {

struct TomlValue {
    std::vector<std::string> keys;  // from the top; an item of an array has its number from 0
    Value value;                    // only an array of numbers stays whole
    int line = 0;
    std::string as_written;  // a text before it was `normalised`, as keys and values are
};

/// The tables at the top level, empty ones included, each with its line.
using TomlTables = std::map<std::string, int>;

/// In the order of the file. Throws a ContentError with the line.
std::vector<TomlValue> read_toml_file(const Path& path, TomlTables* tables = nullptr);

/// With dots between.
std::string join_keys(std::span<const std::string> keys);

}  // namespace murk
