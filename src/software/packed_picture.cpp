#include "software/packed_picture.hpp"

namespace murk::software {

MURK_INNER_LOOP void PackedPicture::pack(Framebuffer& picture, bool blue_first) {
    const IVec2 size = picture.size;
    const int stride = stride_ = picture.columns + 8;
    pixels_.resize(static_cast<std::size_t>(stride) * (picture.strip_count() * strip_rows + 2));
    std::uint32_t* const first = &pixels_[stride + 4];
    const Planes planes{picture};
    for (int y = 0, at = 0; y < size.y; y += strip_rows) {
        for (int x = 0; x < size.x; x += 4, at += 2 * block_pixels) {
            const auto columns = [&](int block) {
                const auto [r, g, b] = planes.read(block);
                const Words low = (blue_first ? b : r) | g << 8,
                            high = (blue_first ? r : b) | 0xff00;
                return std::array{interleave<0>(low, high), interleave<1>(low, high)};
            };
            const std::array left = columns(at), right = columns(at + block_pixels);
            const std::array rows = transpose(left[0], left[1], right[0], right[1]);
            unrolled<strip_rows>([&](int i) { store(first + (y + i) * stride + x, rows[i]); });
        }
    }
    for (int y = 0; y < size.y; ++y) {
        std::uint32_t* const row = first + y * stride;
        row[-1] = row[0];
        row[size.x] = row[size.x - 1];
    }
    std::copy_n(first - 1, size.x + 2, first - 1 - stride);
    std::copy_n(first - 1 + (size.y - 1) * stride, size.x + 2, first - 1 + size.y * stride);
}

}  // namespace murk::software
