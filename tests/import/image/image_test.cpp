#include "import/image/image.hpp"

#include <stb_image_write.h>

#include "core/random.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int sample_width = 13;
constexpr int sample_height = 7;

std::vector<Rgba8> sample_pixels() {
    Random random{5};
    std::vector<Rgba8> pixels(sample_width * sample_height);
    for (Rgba8& pixel : pixels)
        pixel = to_rgba8(Vec3{random.unit(), random.unit(), random.unit()} * 255.0f);
    return pixels;
}

void append_bytes(void* bytes, void* data, int size) {
    std::copy_n(static_cast<std::uint8_t*>(data), size,
                std::back_inserter(*static_cast<Bytes*>(bytes)));
}

/// PNG, TGA and BMP.
std::array<Bytes, 3> lossless_samples() {
    const std::vector<Rgba8> pixels = sample_pixels();
    std::array<Bytes, 3> files{png_bytes(sample_width, sample_height, pixels)};
    stbi_write_tga_to_func(append_bytes, &files[1], sample_width, sample_height, 4, pixels.data());
    stbi_write_bmp_to_func(append_bytes, &files[2], sample_width, sample_height, 4, pixels.data());
    return files;
}

/// 3 by 2, in rows of 4 bytes. Palette entry N is red N.
Bytes pcx_file(std::uint8_t planes, const Bytes& packed) {
    Bytes file{10, 5, 1, 8, 1, 0, 0, 0, 3, 0, 1, 0};
    file.resize(128);
    file[65] = planes;
    file[66] = 4;
    std::ranges::copy(packed, std::back_inserter(file));
    if (planes > 1) return file;
    file.push_back(12);
    for (int i = 0; i < 768; ++i) file.push_back(static_cast<std::uint8_t>(i % 3 == 0 ? i / 3 : 0));
    return file;
}

TEST(Images, LosslessFormatsKeepEveryPixel) {
    for (const Bytes& file : lossless_samples()) {
        const Image image = decode_image(file, {});
        EXPECT_EQ(image.width, sample_width);
        EXPECT_EQ(image.pixels, sample_pixels());
    }
}

TEST(Images, JpegKeepsItsColour) {
    const std::vector<Rgba8> pixels(64, {200, 100, 50});
    Bytes file;
    stbi_write_jpg_to_func(append_bytes, &file, 8, 8, 4, pixels.data(), 95);
    EXPECT_LT(glm::distance(to_vec3(decode_image(file, {}).pixels.at(9)), {200, 100, 50}), 4);
}

TEST(Images, PcxRunsMayCrossRows) {
    const Image image = decode_image(pcx_file(1, {1, 0xc1, 200, 0xc3, 9, 2, 3, 0}), {});
    const auto red = [](std::uint8_t level) { return Rgba8{level, 0, 0}; };
    EXPECT_THAT(image.pixels, ElementsAre(red(1), red(200), red(9), red(9), red(2), red(3)));
}

TEST(Images, PcxPlanesAreRedGreenAndBlue) {
    const Image image = decode_image(pcx_file(3, {0xc4, 1, 0xc4, 2, 0xc4, 3, 0xcc, 7}), {});
    EXPECT_EQ(image.pixels.at(2), (Rgba8{1, 2, 3}));
    EXPECT_EQ(image.pixels.at(3), (Rgba8{7, 7, 7}));
}

TEST(Images, CutShortAtAnyLengthIsAnError) {
    const auto [png, tga, bmp] = lossless_samples();
    for (const Bytes& file : {png, tga, bmp, pcx_file(3, {0xd7, 1, 2})}) {
        for (std::size_t size = 0; size < file.size(); ++size) {
            ASSERT_THAT(error_from([&] { decode_image(ByteView{file}.first(size), {"a.img"}); }),
                        HasSubstr("a.img: error"))
                << size << " of " << file.size();
        }
    }
}

TEST(Images, AHugeSizeIsRefusedBeforeItIsAllocated) {
    EXPECT_THAT(error_from([] { decode_image(png_bytes(16000, 16000, {{}}), {}); }),
                HasSubstr("16000 by 16000"));
}

TEST(Images, APngChunkLargerThanItsFileIsRefusedBeforeItIsAllocated) {
    Bytes file = png_bytes(1, 1, {{}});
    const std::size_t size_at = text_of(file).find("IDAT") - 4;
    std::ranges::copy(Bytes{0x7f, 0, 0, 0}, &file.at(size_at));
    EXPECT_THAT(error_from([&] { decode_image(file, {}); }), HasSubstr("claims 2130706432 bytes"));
}

}  // namespace
}  // namespace murk::test
