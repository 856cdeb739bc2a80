#include "import/image/formats.hpp"

namespace murk {
namespace {

constexpr std::size_t pcx_header_size = 128;
constexpr std::size_t pcx_palette_size = 768;

ContentError pcx_cut_short(const Place& place) {
    return {place, "the PCX image is cut short; save it again"};
}

/// Some writers let a run carry on into the next row, so all rows are unpacked as one.
Bytes unpack_runs(ByteView packed, std::size_t size, const Place& place) {
    Bytes unpacked;
    for (std::size_t at = 0; unpacked.size() < size;) {
        const bool is_run = at < packed.size() && packed[at] >= 0xc0;
        const std::size_t count = is_run ? packed[at++] & 63 : 1;
        if (at >= packed.size()) throw pcx_cut_short(place);
        unpacked.insert(unpacked.end(), count, packed[at++]);
    }
    return unpacked;
}

}  // namespace

bool is_pcx(ByteView bytes) {
    // A TGA may also start 10, 0, 1, but only with a colour map, which would make its second
    // byte 1.
    return bytes.size() >= 4 && bytes[0] == 10 && bytes[1] != 1 && bytes[1] <= 5 && bytes[2] == 1;
}

Image decode_pcx(ByteView bytes, const Place& place) {
    if (bytes.size() < pcx_header_size) throw pcx_cut_short(place);
    const auto word = [&](std::size_t at) { return bytes[at] | bytes[at + 1] << 8; };
    Image image{"", word(8) - word(4) + 1, word(10) - word(6) + 1};
    check_image_size(image.width, image.height, place);
    const std::size_t planes = bytes[65];
    const std::size_t row = word(66);
    if (bytes[3] != 8 || (planes != 1 && planes != 3 && planes != 4) || word(66) < image.width) {
        throw ContentError{place,
                           "this kind of PCX cannot be read; save it with 256 colours or 24 bits"};
    }

    const std::size_t palette_size = planes == 1 ? pcx_palette_size : 0;
    if (bytes.size() < pcx_header_size + palette_size) throw pcx_cut_short(place);
    const ByteView palette = bytes.last(palette_size);
    const ByteView packed = bytes.first(bytes.size() - palette_size).subspan(pcx_header_size);
    const Bytes rows = unpack_runs(packed, row * planes * image.height, place);

    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint8_t* at = &rows[y * row * planes + x];
            Rgba8& pixel = image.pixels.emplace_back();
            pixel = planes == 1
                        ? Rgba8{palette[*at * 3], palette[*at * 3 + 1], palette[*at * 3 + 2]}
                        : Rgba8{at[0], at[row], at[row * 2]};
            if (planes == 4) pixel.a = at[row * 3];
        }
    }
    return image;
}

}  // namespace murk
