#include <algorithm>
#include <optional>
#include <set>

#include "import/binary.hpp"
#include "import/font/outline_font.hpp"

namespace murk {
namespace {

// Each bounds the work that a crafted table can ask for.
constexpr std::size_t most_kerning_lookups = 256, most_kerning_subtables = 512;

/// All places in the table are offsets from its start.
class PairKerning {
public:
    explicit PairKerning(ByteView table) : table_(table) {
        const std::size_t features = linked(0, 6), lookups = linked(0, 8);
        std::set<std::size_t> wanted;
        for (std::size_t i = 0; i < word(features); ++i) {
            const std::size_t record = features + 2 + 6 * i, feature = features + word(record + 4);
            if (big_endian_at(table_, record) != big_endian_at(bytes_of("kern"), 0)) continue;
            for (std::size_t j = 0; j < std::min(word(feature + 2), most_kerning_lookups); ++j) {
                if (wanted.size() < most_kerning_lookups) wanted.insert(word(feature + 4 + 2 * j));
            }
        }
        for (const std::size_t number : wanted) add_lookup(linked(lookups, 2 + 2 * number));
    }

    [[nodiscard]] std::vector<int> after(unsigned first, std::span<const unsigned> seconds) const {
        std::vector<std::optional<int>> found(seconds.size());
        for (const std::size_t subtable : subtables_) {
            const std::optional<std::size_t> number = number_in(linked(subtable, 2), first);
            for (std::size_t i = 0; number && i < seconds.size(); ++i) {
                if (!found[i]) found[i] = advance_in(subtable, *number, first, seconds[i]);
            }
        }
        std::vector<int> amounts(found.size());
        std::ranges::transform(found, amounts.begin(),
                               [](auto amount) { return amount.value_or(0); });
        return amounts;
    }

private:
    [[nodiscard]] std::size_t word(std::size_t offset) const {
        return big_endian_at(table_, offset, 2);
    }

    [[nodiscard]] std::size_t linked(std::size_t base, std::size_t field) const {
        return base + word(base + field);
    }

    void add_lookup(std::size_t lookup) {
        constexpr std::size_t pairs = 2, extension = 9;
        for (std::size_t i = 0; i < word(lookup + 4) && subtables_.size() < most_kerning_subtables;
             ++i) {
            const std::size_t subtable = linked(lookup, 6 + 2 * i);
            if (word(lookup) == pairs) subtables_.push_back(subtable);
            if (word(lookup) == extension && word(subtable + 2) == pairs)
                subtables_.push_back(subtable + big_endian_at(table_, subtable + 4));
        }
    }

    /// A list is a count, then records of `stride` bytes in order of the glyph that each begins
    /// with.
    [[nodiscard]] std::optional<std::size_t> last_up_to(unsigned glyph, std::size_t list,
                                                        std::size_t stride) const {
        std::size_t low = 0, high = word(list);
        while (low < high) {
            const std::size_t middle = (low + high) / 2;
            if (word(list + 2 + middle * stride) <= glyph) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low > 0 ? std::optional{list + 2 + (low - 1) * stride} : std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> number_in(std::size_t coverage, unsigned glyph) const {
        const bool has_ranges = word(coverage) == 2;
        const std::optional<std::size_t> record =
            last_up_to(glyph, coverage + 2, has_ranges ? 6 : 2);
        if (!record || glyph > word(*record + (has_ranges ? 2 : 0))) return std::nullopt;
        return has_ranges ? word(*record + 4) + glyph - word(*record)
                          : (*record - coverage - 4) / 2;
    }

    [[nodiscard]] std::size_t class_in(std::size_t classes, unsigned glyph) const {
        if (word(classes) == 1) {
            const std::size_t number = glyph - word(classes + 2);
            return number < word(classes + 4) ? word(classes + 6 + 2 * number) : 0;
        }
        const std::optional<std::size_t> range = last_up_to(glyph, classes + 2, 6);
        return range && glyph <= word(*range + 2) ? word(*range + 4) : 0;
    }

    /// Nothing if this subtable leaves the pair to later ones.
    [[nodiscard]] std::optional<int> advance_in(std::size_t subtable, std::size_t number,
                                                unsigned first, unsigned second) const {
        // A pair's values hold a word for each bit of the two formats.
        constexpr std::size_t advance_bit = 4;
        const std::size_t format = word(subtable + 4);
        const std::size_t size = 2 * (std::popcount(format) + std::popcount(word(subtable + 6)));
        std::size_t values = 0;
        if (word(subtable) == 1) {
            const auto pair = last_up_to(second, linked(subtable, 10 + 2 * number), 2 + size);
            if (!pair || word(*pair) != second) return std::nullopt;
            values = *pair + 2;
        } else {
            const std::size_t row = class_in(linked(subtable, 8), first),
                              column = class_in(linked(subtable, 10), second);
            if (row >= word(subtable + 12) || column >= word(subtable + 14)) return std::nullopt;
            values = subtable + 16 + (row * word(subtable + 14) + column) * size;
        }
        if ((format & advance_bit) == 0) return 0;
        return std::int16_t(word(values + 2 * std::popcount(format & (advance_bit - 1))));
    }

    ByteView table_;
    std::vector<std::size_t> subtables_;
};

}  // namespace

std::vector<std::vector<int>> read_pair_kerning(ByteView table, std::span<const unsigned> glyphs) {
    const PairKerning pairs{table};
    std::vector<std::vector<int>> rows;
    for (const unsigned first : glyphs) rows.push_back(pairs.after(first, glyphs));
    return rows;
}

}  // namespace murk
