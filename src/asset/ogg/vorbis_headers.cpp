// The layouts are those of the Vorbis I specification. What stb_vorbis checks well is left to it.
#include "asset/ogg/vorbis_headers.hpp"

#include <algorithm>
#include <cmath>

#include "asset/ogg/ogg_page.hpp"
#include "core/portable_math.hpp"
#include "core/serial.hpp"

namespace murk {
namespace {

constexpr const char* unreadable_vorbis = "a sound's Vorbis header is unreadable";
constexpr std::size_t identity_size = 30, channels_at = 11, rate_at = 12;

void expect(bool holds) {
    require(holds, unreadable_vorbis);
}

std::array<Bytes, 3> header_packets(ByteView pages) {
    constexpr std::size_t full_segment = 255;  // a shorter one ends its packet
    std::array<Bytes, 3> packets;
    std::size_t whole = 0;
    for (ByteView page; !(page = ogg::first_page(pages)).empty();) {
        const ByteView segments = page.subspan(ogg::page_segments, page[ogg::page_segment_count]);
        // Where a page is at odds with itself, stb_vorbis would read other packets than these.
        const bool continues = (page[ogg::page_flags] & ogg::continued_page_flag) != 0;
        if (page[ogg::page_version] != 0 || segments.empty() || continues == packets[whole].empty())
            break;
        std::ptrdiff_t at = ogg::page_segments + std::ssize(segments);
        for (const std::uint8_t size : segments) {
            packets[whole].insert(packets[whole].end(), page.begin() + at,
                                  page.begin() + at + size);
            at += size;
            if (size < full_segment && ++whole == packets.size()) return packets;
        }
        pages = pages.subspan(page.size());
    }
    throw BadData{unreadable_vorbis};
}

/// A header's fields in order, from the lowest bit of each byte.
class VorbisBits {
public:
    explicit VorbisBits(ByteView packet) : packet_(packet) {
        skip(7 * 8);  // the packet's type, and "vorbis"
    }

    void skip(std::uint64_t count) {
        expect(count <= packet_.size() * 8 - used_);
        used_ += count;
    }

    std::uint64_t take(std::uint64_t count) {
        const std::uint64_t first = used_;
        skip(count);
        std::uint64_t value = 0;
        for (std::uint64_t bit = used_; bit-- > first;)
            value = value << 1 | (packet_[bit / 8] >> bit % 8 & 1);
        return value;
    }

    bool take_flag() { return take(1) != 0; }

private:
    ByteView packet_;
    std::uint64_t used_ = 0;
};

class VorbisSetup {
public:
    explicit VorbisSetup(ByteView packet) : bits_(packet) {}

    void check(int channels) {
        for (auto left = bits_.take(8) + 1; left > 0; --left) read_book();
        bits_.skip((bits_.take(6) + 1) * 16);
        for (auto left = bits_.take(6) + 1; left > 0; --left) check_floor();
        for (auto left = bits_.take(6) + 1; left > 0; --left) check_residue();
        for (auto left = bits_.take(6) + 1; left > 0; --left) check_mapping(channels);
    }

private:
    struct Book {
        std::uint64_t dimensions = 0, entries = 0, used_entries = 0;
    };

    /// A few bits can ask for a table of gigabytes. Encoders ask for a few hundred thousand cells.
    void allow_table(const Book& book) {
        constexpr std::uint64_t most_cells = 4'000'000;
        cells_ += book.entries * book.dimensions;
        expect(cells_ <= most_cells);
    }

    void read_book() {
        constexpr std::uint64_t most_entries = 1 << 16;
        bits_.skip(24);
        Book book{.dimensions = bits_.take(16), .entries = bits_.take(24)};
        expect(book.dimensions > 0 && book.entries > 0 && book.entries <= most_entries);
        allow_table(book);
        book.used_entries = count_codewords(book.entries);
        if (const std::uint64_t lookup = bits_.take(4); lookup != 0) {
            bits_.skip(64);
            const std::uint64_t width = bits_.take(4) + 1;
            bits_.skip(1 +
                       width * (lookup == 1 ? grid_side(book) : book.entries * book.dimensions));
        }
        books_.push_back(book);
    }

    std::uint64_t count_codewords(std::uint64_t entries) {
        std::uint64_t used = 0;
        if (const bool is_ordered = bits_.take_flag(); is_ordered) {
            bits_.skip(5);
            while (used < entries) used += bits_.take(std::bit_width(entries - used));
            return used;
        }
        const bool is_sparse = bits_.take_flag();
        double share = 0;  // of all possible codewords
        for (std::uint64_t i = 0; i < entries; ++i) {
            if (is_sparse && !bits_.take_flag()) continue;
            const int length = int(bits_.take(5)) + 1;
            share += std::ldexp(1.0, -length);
            expect(length < 32 && share <= 1);  // stb_vorbis leaks as it refuses these
            ++used;
        }
        return used;
    }

    static std::uint64_t grid_side(const Book& book) {
        // With more, stb_vorbis's sum overflows, and it reads the rest of the header otherwise.
        constexpr std::uint64_t most_dimensions = 16;
        expect(book.dimensions <= most_dimensions);
        std::uint64_t side = 1;
        while (portable::pow(double(side + 1), double(book.dimensions)) <= double(book.entries))
            ++side;
        return side;
    }

    [[nodiscard]] const Book& book_at(std::uint64_t number) const {
        expect(number < books_.size());
        return books_[number];
    }

    static void require_codewords(const Book& book) { expect(book.used_entries > 0); }

    void check_floor() {
        expect(bits_.take(16) == 1);
        std::vector<std::uint64_t> partitions(bits_.take(5)), class_sizes;
        for (std::uint64_t& kind : partitions) {
            kind = bits_.take(4);
            class_sizes.resize(std::max<std::size_t>(class_sizes.size(), kind + 1));
        }
        for (std::uint64_t& size : class_sizes) {
            size = bits_.take(3) + 1;
            const std::uint64_t subclass_bits = bits_.take(2);
            if (subclass_bits > 0) require_codewords(book_at(bits_.take(8)));
            for (int left = 1 << subclass_bits; left > 0; --left) {
                if (const auto number = bits_.take(8)) require_codewords(book_at(number - 1));
            }
        }
        bits_.skip(2);
        const std::uint64_t width = bits_.take(4);
        for (const std::uint64_t kind : partitions) bits_.skip(class_sizes[kind] * width);
    }

    void check_residue() {
        bits_.skip(16 + 24 + 24);
        const std::uint64_t partition_size = bits_.take(24) + 1, classes = bits_.take(6) + 1;
        const Book& class_book = book_at(bits_.take(8));
        require_codewords(class_book);
        allow_table(class_book);
        int passes = 0;
        for (std::uint64_t i = 0; i < classes; ++i) {
            passes += std::popcount(bits_.take(3));
            if (bits_.take_flag()) passes += std::popcount(bits_.take(5));
        }
        for (; passes > 0; --passes)
            expect(partition_size % book_at(bits_.take(8)).dimensions == 0);
    }

    void check_mapping(int channels) {
        constexpr std::uint64_t most_submaps = 15;  // the format allows one more than stb_vorbis
        bits_.skip(16);
        const std::uint64_t submaps = bits_.take_flag() ? bits_.take(4) + 1 : 1;
        expect(submaps <= most_submaps);
        if (bits_.take_flag())
            bits_.skip((bits_.take(8) + 1) * 2 * std::bit_width(unsigned(channels - 1)));
        bits_.skip(2 + (submaps > 1 ? 4 * channels : 0) + 24 * submaps);
    }

    VorbisBits bits_;
    std::vector<Book> books_;
    std::uint64_t cells_ = 0;
};

void check_vorbis_comments(ByteView packet) {
    constexpr std::uint64_t most_comments = 100'000;
    VorbisBits bits{packet};
    bits.skip(bits.take(32) * 8);
    const std::uint64_t comments = bits.take(32);
    expect(comments <= most_comments);
    for (std::uint64_t i = 0; i < comments; ++i) bits.skip(bits.take(32) * 8);
    expect(bits.take_flag());
}

}  // namespace

VorbisHeaders::VorbisHeaders(ByteView pages) : packets_(header_packets(pages)) {
    expect(packets_[0].size() == identity_size);
}

int VorbisHeaders::channels() const {
    return packets_[0][channels_at];
}

std::uint32_t VorbisHeaders::rate() const {
    return from_bytes<std::uint32_t>(ByteView{packets_[0]}.subspan(rate_at, 4));
}

void VorbisHeaders::validate() const {
    check_vorbis_comments(packets_[1]);
    VorbisSetup{packets_[2]}.check(channels());
}

}  // namespace murk
