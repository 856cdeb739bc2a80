// A TIFF's samples as they are stored. libtiff's RGBA interface would multiply colour by alpha,
// and so lose a plate's background.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/bytes.hpp"
#include "core/problem.hpp"

struct tiff;

namespace murk {

class TiffFile {
public:
    enum class Colours { Grey, InvertedGrey, Palette, Rgb, Cmyk };

    /// Part of one channel of one row, which starts at pixel number `first` of the stored picture.
    using Visit =
        std::function<void(std::size_t first, int channel, std::span<const float> samples)>;

    /// Throws a ContentError, as does `read`.
    TiffFile(ByteView bytes, Place place);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    void read(const Visit& visit);

    [[nodiscard]] int colour_channels() const;
    /// The largest integer sample, or 1 for floating point.
    [[nodiscard]] float full_scale() const;

    int width = 0;  // as stored, before `orientation`
    int height = 0;
    int orientation = 1;  // the tag's value, 1 to 8
    int channels = 0;
    int bits = 0;
    bool floating = false;
    Colours colours = Colours::Grey;
    int alpha_channel = -1;
    bool premultiplied = false;
    std::array<std::span<const std::uint16_t>, 3> palette;  // red, green and blue

private:
    struct Stream {
        ByteView bytes;
        std::uint64_t at = 0;
    };
    struct Blocks;

    void open();
    void read_colours();
    void read_alpha();
    [[nodiscard]] Blocks blocks() const;
    [[nodiscard]] float sample(ByteView row, std::size_t index) const;
    [[noreturn]] void damaged() const;
    [[noreturn]] void unsupported(const std::string& what) const;

    Place place_;
    Stream stream_;
    std::unique_ptr<tiff, void (*)(tiff*)> file_;
};

}  // namespace murk
