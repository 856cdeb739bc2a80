#include "tiff_writer.hpp"

#include <cstring>

namespace murk::test {
namespace {

constexpr int block_side = 16;

void put_sample(const TiffRecipe& recipe, std::uint8_t* row, std::size_t index, double value) {
    const auto whole = static_cast<std::uint16_t>(recipe.floating ? 0 : value);
    if (recipe.floating) {
        const auto number = static_cast<float>(value);
        std::memcpy(row + index * 4, &number, 4);
    } else if (recipe.bits == 16) {
        std::memcpy(row + index * 2, &whole, 2);
    } else {
        for (int i = 0; i < recipe.bits; ++i) {
            const std::size_t bit = index * recipe.bits + i;
            row[bit / 8] |= (whole >> (recipe.bits - 1 - i) & 1) << (7 - bit % 8);
        }
    }
}

void set_tags(const TiffRecipe& recipe, TIFF* file) {
    TIFFSetField(file, TIFFTAG_IMAGEWIDTH, recipe.width);
    TIFFSetField(file, TIFFTAG_IMAGELENGTH, recipe.height);
    TIFFSetField(file, TIFFTAG_SAMPLESPERPIXEL, recipe.channels);
    TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, recipe.bits);
    TIFFSetField(file, TIFFTAG_PHOTOMETRIC, recipe.photometric);
    TIFFSetField(file, TIFFTAG_COMPRESSION, recipe.compression);
    TIFFSetField(file, TIFFTAG_ORIENTATION, recipe.orientation);
    TIFFSetField(file, TIFFTAG_PLANARCONFIG,
                 recipe.separate ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    if (recipe.floating) TIFFSetField(file, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    if (recipe.photometric == PHOTOMETRIC_YCBCR) {
        TIFFSetField(file, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    }
    if (recipe.tiled) TIFFSetField(file, TIFFTAG_TILEWIDTH, block_side);
    TIFFSetField(file, recipe.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block_side);
    const auto extra = static_cast<std::uint16_t>(recipe.extra);
    if (recipe.extra >= 0) TIFFSetField(file, TIFFTAG_EXTRASAMPLES, 1, &extra);
    if (const std::size_t size = recipe.palette.size() / 3) {
        const std::uint16_t* red = recipe.palette.data();
        TIFFSetField(file, TIFFTAG_COLORMAP, red, red + size, red + 2 * size);
    }
}

Bytes block_at(const TiffRecipe& recipe, int left, int top, int plane,
               const TiffRecipe::Samples& samples) {
    const int across = recipe.tiled ? block_side : recipe.width;
    const int down = recipe.tiled ? block_side : std::min(block_side, recipe.height - top);
    const int together = recipe.separate ? 1 : recipe.channels;
    const std::size_t row = (across * together * recipe.bits + 7) / 8;
    Bytes block(row * down);
    for (int y = 0; y < down; ++y) {
        for (int i = 0; i < across * together; ++i) {
            put_sample(recipe, &block[y * row], i,
                       samples(left + i / together, top + y, plane + i % together));
        }
    }
    return block;
}

}  // namespace

Path TiffRecipe::write(const Path& path, const Samples& samples) const {
    TIFF* file = TIFFOpen(path.c_str(), big_endian ? "wb" : "wl");
    set_tags(*this, file);
    std::uint32_t number = 0;
    for (int plane = 0; plane < (separate ? channels : 1); ++plane) {
        for (int top = 0; top < height; top += block_side) {
            for (int left = 0; left < width; left += tiled ? block_side : width) {
                Bytes block = block_at(*this, left, top, plane, samples);
                (tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(file, number++, block.data(),
                                                                       std::ssize(block));
            }
        }
    }
    TIFFClose(file);
    return path;
}

}  // namespace murk::test
