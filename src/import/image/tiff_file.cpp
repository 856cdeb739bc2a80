#include "import/image/tiff_file.hpp"

#include <tiffio.h>
#include <glm/gtc/packing.hpp>

#include <climits>
#include <cstring>

#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/image/formats.hpp"

namespace murk {
namespace {

template <class T>
T tiff_field(TIFF* file, std::uint32_t tag, T fallback) {
    TIFFGetField(file, tag, &fallback);
    return fallback;
}

int tiff_length(TIFF* file, std::uint32_t tag, std::uint32_t fallback = 0) {
    return static_cast<int>(std::min<std::uint32_t>(tiff_field(file, tag, fallback), INT_MAX));
}

}  // namespace

/// The strips or tiles. A strip is a tile as wide as the picture.
struct TiffFile::Blocks {
    bool tiled = false;
    int width = 0;
    int height = 0;
    int channels = 0;  // in each: one, if the planes are separate
    std::size_t row_size = 0;
};

TiffFile::TiffFile(ByteView bytes, Place place)
    : place_(std::move(place)), stream_{bytes}, file_(nullptr, TIFFClose) {
    open();
    TIFF* file = file_.get();
    width = tiff_length(file, TIFFTAG_IMAGEWIDTH);
    height = tiff_length(file, TIFFTAG_IMAGELENGTH);
    check_image_size(width, height, place_);
    orientation = tiff_field<std::uint16_t>(file, TIFFTAG_ORIENTATION, 1);
    channels = tiff_field<std::uint16_t>(file, TIFFTAG_SAMPLESPERPIXEL, 1);
    bits = tiff_field<std::uint16_t>(file, TIFFTAG_BITSPERSAMPLE, 1);

    const int format = tiff_field<std::uint16_t>(file, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    floating = format == SAMPLEFORMAT_IEEEFP;
    if (!floating && format != SAMPLEFORMAT_UINT && format != SAMPLEFORMAT_VOID) {
        unsupported("signed or complex samples");
    }
    if (bits != 32 && (floating ? bits != 16 && bits != 64 : bits < 1 || bits > 16)) {
        unsupported(format_text("{}-bit samples", bits));
    }
    if (channels > 16) unsupported(format_text("{} channels", channels));
    const auto compression = tiff_field<std::uint16_t>(file, TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    if (!TIFFIsCODECConfigured(compression)) {
        unsupported(format_text("compression method {}", compression));
    }
    read_colours();
    read_alpha();
}

void TiffFile::open() {
    // libtiff would print its own messages, which name neither the file nor a fix.
    [[maybe_unused]] static const bool silenced = [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
        return true;
    }();
    const auto read = [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
        auto& [bytes, at] = *static_cast<Stream*>(handle);
        if (at >= bytes.size() || size <= 0) return 0;
        const auto given = std::min<std::size_t>(size, bytes.size() - at);
        std::memcpy(data, &bytes[at], given);
        at += given;
        return static_cast<tmsize_t>(given);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int from) -> toff_t {
        auto& [bytes, at] = *static_cast<Stream*>(handle);
        return at = offset + (from == SEEK_CUR ? at : from == SEEK_END ? bytes.size() : 0);
    };
    const auto size = [](thandle_t handle) -> toff_t {
        return static_cast<Stream*>(handle)->bytes.size();
    };
    const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
    const auto close = [](thandle_t) { return 0; };
    file_.reset(
        TIFFClientOpen("", "rm", &stream_, read, write, seek, close, size, nullptr, nullptr));
    if (!file_) damaged();
}

void TiffFile::read_colours() {
    TIFF* file = file_.get();
    const std::uint16_t usual = channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB;
    switch (tiff_field(file, TIFFTAG_PHOTOMETRIC, usual)) {
        case PHOTOMETRIC_MINISBLACK: colours = Colours::Grey; break;
        case PHOTOMETRIC_MINISWHITE: colours = Colours::InvertedGrey; break;
        case PHOTOMETRIC_PALETTE: colours = Colours::Palette; break;
        case PHOTOMETRIC_RGB: colours = Colours::Rgb; break;
        case PHOTOMETRIC_SEPARATED: colours = Colours::Cmyk; break;
        case PHOTOMETRIC_YCBCR:
            if (tiff_field<std::uint16_t>(file, TIFFTAG_COMPRESSION, 0) != COMPRESSION_JPEG ||
                tiff_field<std::uint16_t>(file, TIFFTAG_PLANARCONFIG, 0) == PLANARCONFIG_SEPARATE) {
                unsupported("YCbCr colour");
            }
            TIFFSetField(file, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
            colours = Colours::Rgb;
            break;
        default: unsupported("Lab, LogLuv or raw colour");
    }
    if (channels < colour_channels()) damaged();
    if (colours != Colours::Palette) return;
    std::uint16_t *red = nullptr, *green = nullptr, *blue = nullptr;
    if (floating || bits > 16 || !TIFFGetField(file, TIFFTAG_COLORMAP, &red, &green, &blue)) {
        damaged();
    }
    const std::size_t size = std::size_t{1} << bits;
    palette = {{{red, size}, {green, size}, {blue, size}}};
}

/// The first extra channel that is called alpha, or else the first of any kind.
void TiffFile::read_alpha() {
    if (channels == colour_channels()) return;
    alpha_channel = colour_channels();
    std::uint16_t count = 0;
    std::uint16_t* kinds = nullptr;
    TIFFGetField(file_.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    for (int i = 0; i < std::min<int>(count, channels - colour_channels()); ++i) {
        if (kinds[i] == EXTRASAMPLE_UNSPECIFIED) continue;
        alpha_channel += i;
        premultiplied = kinds[i] == EXTRASAMPLE_ASSOCALPHA;
        return;
    }
}

int TiffFile::colour_channels() const {
    if (colours == Colours::Cmyk) return 4;
    return colours == Colours::Rgb ? 3 : 1;
}

float TiffFile::full_scale() const {
    return floating ? 1 : static_cast<float>((std::uint64_t{1} << bits) - 1);
}

TiffFile::Blocks TiffFile::blocks() const {
    TIFF* file = file_.get();
    Blocks blocks{TIFFIsTiled(file) != 0};
    blocks.width = blocks.tiled ? tiff_length(file, TIFFTAG_TILEWIDTH) : width;
    blocks.height = blocks.tiled
                        ? tiff_length(file, TIFFTAG_TILELENGTH)
                        : std::min(tiff_length(file, TIFFTAG_ROWSPERSTRIP, height), height);
    const auto fits = [](int side, int whole) { return side > 0 && side <= whole + 2048; };
    if (!fits(blocks.width, width) || !fits(blocks.height, height) ||
        std::int64_t{blocks.width} * blocks.height > 10240 * 10240) {
        damaged();
    }
    const bool separate =
        tiff_field<std::uint16_t>(file, TIFFTAG_PLANARCONFIG, 0) == PLANARCONFIG_SEPARATE;
    blocks.channels = separate ? 1 : channels;
    blocks.row_size = (static_cast<std::size_t>(blocks.width) * blocks.channels * bits + 7) / 8;
    if (blocks.row_size * blocks.height > 2 * largest_file) unsupported("strips of over 2 GB");
    return blocks;
}

/// libtiff has put whole words in this machine's order. Other sizes are packed, high bit first.
float TiffFile::sample(ByteView row, std::size_t index) const {
    if (bits == 8) return row[index];
    if (bits == 16) {
        const auto word = little_endian_at<std::uint16_t>(row, 2 * index);
        return floating ? glm::unpackHalf1x16(word) : static_cast<float>(word);
    }
    if (bits == 32) {
        return floating ? little_endian_at<float>(row, 4 * index)
                        : static_cast<float>(little_endian_at<std::uint32_t>(row, 4 * index));
    }
    if (bits == 64)
        return static_cast<float>(
            std::clamp(little_endian_at<double>(row, 8 * index), -1e30, 1e30));
    int value = 0;
    for (std::size_t bit = index * bits; bit < (index + 1) * bits; ++bit) {
        value = value << 1 | (row[bit / 8] >> (7 - bit % 8) & 1);
    }
    return static_cast<float>(value);
}

void TiffFile::read(const Visit& visit) {
    const Blocks shape = blocks();
    // Left untouched until it is decoded into, so that a false size costs nothing.
    const auto block =
        std::make_unique_for_overwrite<std::uint8_t[]>(shape.row_size * shape.height);
    std::vector<float> samples;
    const auto read_block = [&](std::uint32_t number, int plane, int top, int left) {
        const int rows = std::min(shape.height, height - top);
        const auto size =
            static_cast<tmsize_t>(shape.row_size * (shape.tiled ? shape.height : rows));
        const auto decode = shape.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
        if (decode(file_.get(), number, block.get(), size) != size) damaged();
        samples.resize(std::min(shape.width, width - left));
        for (int y = 0; y < rows; ++y) {
            const ByteView row{&block[y * shape.row_size], shape.row_size};
            for (int channel = 0; channel < shape.channels; ++channel) {
                for (std::size_t x = 0; x < samples.size(); ++x)
                    samples[x] = sample(row, x * shape.channels + channel);
                visit(static_cast<std::size_t>(top + y) * width + left, plane + channel, samples);
            }
        }
    };
    std::uint32_t number = 0;
    for (int plane = 0; plane < channels; plane += shape.channels) {
        for (int top = 0; top < height; top += shape.height) {
            for (int left = 0; left < width; left += shape.width) {
                read_block(number++, plane, top, left);
            }
        }
    }
}

void TiffFile::damaged() const {
    throw ContentError{place_, "the TIFF image is damaged or cut short; save it again"};
}

void TiffFile::unsupported(const std::string& what) const {
    throw ContentError{
        place_,
        format_text("a TIFF with {} cannot be read; save it as RGB with 8 or 16 bits", what)};
}

}  // namespace murk
