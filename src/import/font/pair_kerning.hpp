#pragma once

#include <optional>
#include <vector>

#include "core/bytes.hpp"

namespace murk {

/// The kerning in an OpenType font's GPOS table, which FreeType does not read. Any bytes are safe.
class PairKerning {
public:
    explicit PairKerning(Bytes table);

    /// For each glyph of `seconds`, what is added to the advance of `first` before it, in the
    /// font's units.
    [[nodiscard]] std::vector<int> after(unsigned first, std::span<const unsigned> seconds) const;

private:
    [[nodiscard]] std::size_t word(std::size_t offset) const;
    [[nodiscard]] std::size_t linked(std::size_t base, std::size_t field) const;
    void add_lookup(std::size_t lookup);
    [[nodiscard]] std::optional<std::size_t> last_up_to(unsigned glyph, std::size_t list,
                                                        std::size_t stride) const;
    [[nodiscard]] std::optional<std::size_t> number_in(std::size_t coverage, unsigned glyph) const;
    [[nodiscard]] std::size_t class_in(std::size_t classes, unsigned glyph) const;
    [[nodiscard]] std::optional<int> advance_in(std::size_t subtable, std::size_t number,
                                                unsigned first, unsigned second) const;

    Bytes table_;
    std::vector<std::size_t> subtables_;  // offsets into the table, as are the parameters above
};

}  // namespace murk
