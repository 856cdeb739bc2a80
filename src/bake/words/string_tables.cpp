#include "bake/words/string_tables.hpp"

namespace murk {

std::vector<Path> read_string_tables(GameSource&, Problems&) {
    return {};
}

}  // namespace murk
