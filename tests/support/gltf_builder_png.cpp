#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

void put_big_endian(Bytes& bytes, std::size_t value) {
    for (const int shift : {24, 16, 8, 0})
        bytes.push_back(static_cast<std::uint8_t>(value >> shift));
}

void put_png_chunk(Bytes& png, std::string_view type, const Bytes& data) {
    put_big_endian(png, data.size());
    const std::size_t start = png.size();
    for (const char letter : type) png.push_back(static_cast<std::uint8_t>(letter));
    png.insert(png.end(), data.begin(), data.end());
    std::uint32_t crc = ~0u;
    for (const std::uint8_t byte : ByteView{png}.subspan(start)) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    put_big_endian(png, ~crc);
}

Bytes zlib_stored(const Bytes& data) {
    Bytes stream{0x78, 0x01};
    for (std::size_t at = 0; at < data.size(); at += 0xffff) {
        const ByteView block =
            ByteView{data}.subspan(at, std::min<std::size_t>(data.size() - at, 0xffff));
        const std::size_t size = block.size();
        stream.push_back(at + size == data.size() ? 1 : 0);
        for (const std::size_t byte : {size, size >> 8, ~size, ~size >> 8}) {
            stream.push_back(static_cast<std::uint8_t>(byte));
        }
        stream.insert(stream.end(), block.begin(), block.end());
    }
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const std::uint8_t byte : data) {
        low = (low + byte) % 65521;
        high = (high + low) % 65521;
    }
    put_big_endian(stream, high << 16 | low);
    return stream;
}

}  // namespace

Bytes png_bytes(int width, int height, const std::vector<Rgba8>& pixels) {
    Bytes header;
    put_big_endian(header, width);
    put_big_endian(header, height);
    for (const std::uint8_t byte : {8, 6, 0, 0, 0}) header.push_back(byte);  // 8-bit RGBA
    Bytes rows;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i % width == 0) rows.push_back(0);  // no filter
        const auto [r, g, b, a] = pixels[i];
        for (const std::uint8_t channel : {r, g, b, a}) rows.push_back(channel);
    }
    Bytes png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    put_png_chunk(png, "IHDR", header);
    put_png_chunk(png, "IDAT", zlib_stored(rows));
    put_png_chunk(png, "IEND", {});
    return png;
}

}  // namespace murk::test
