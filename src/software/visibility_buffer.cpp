#include "software/visibility_buffer.hpp"

namespace murk::software {

VisibilityBuffer::VisibilityBuffer(Framebuffer& target) : target_(target) {
    triangles_.reserve(capacity);
    triangles_.resize(1);
}

void VisibilityBuffer::begin() {
    grow(numbers_, target_.value_count());
    for (auto* list : {&whole_, &mixed_}) grow(*list, target_.columns / block_columns);
}

/// The texels are addressed in a loop of their own, which shortens the chain of work that waits for
/// each.
template <class Read>
void VisibilityBuffer::shade(std::span<const std::uint16_t> columns, int y,
                             const PixelShader& shader, const PaintLayer* paint,
                             Read&& triangles_at) {
    const Planes planes{target_};
    std::uint16_t* const numbers = numbers_.data();
    const int start = target_.index(0, y);
    constexpr std::size_t run = 32;
    std::array<TexelOffsets, run> offsets;
    std::array<Words, run> texels;
    for (; !columns.empty(); columns = columns.subspan(std::min(run, columns.size()))) {
        const auto each_block = [&](auto&& work) {
            for (std::size_t i = 0, count = std::min(run, columns.size()); i < count; ++i) {
                const std::ptrdiff_t x = columns[i], at = start + x * strip_rows;
                work(i, BlockPlace{columns[i], y}, at, triangles_at(numbers + at));
            }
        };
        each_block(
            [&](std::size_t i, const BlockPlace& place, std::ptrdiff_t, const auto& triangles) {
                offsets[i] = AffineInterpolator::offsets(triangles, place);
            });
        each_block([&](std::size_t i, const BlockPlace&, std::ptrdiff_t, const auto& triangles) {
            texels[i] = AffineInterpolator::fetch(triangles, offsets[i]);
        });
        const auto write = [&](const Planes& to, std::ptrdiff_t at, const Colours& colour) {
            if constexpr (std::is_reference_v<decltype(triangles_at(numbers))>) {
                to.write(at, colour);
            } else {
                to.write(at, colour, as<Words>(load<Shorts>(numbers + at) > 0));
            }
        };
        for (std::size_t i = 0; paint != nullptr && i < std::min(run, columns.size()); ++i) {
            const std::ptrdiff_t at = start + std::ptrdiff_t{columns[i]} * strip_rows;
            if (paint->wanted != nullptr && paint->wanted[at >> 3] == 0) continue;
            const Shades shades =
                AffineInterpolator::shades(triangles_at(numbers + at), {columns[i], y}, true);
            write(paint->planes, at, faded(modulate(texels[i], shades.colour), shades.fog));
        }
        each_block(
            [&](std::size_t i, const BlockPlace& place, std::ptrdiff_t at, const auto& triangles) {
                write(planes, at,
                      shader.shade(texels[i], AffineInterpolator::shades(triangles, place), at));
                store(numbers + at, Words{});
            });
    }
}

MURK_INNER_LOOP void VisibilityBuffer::resolve(const PixelShader& shader, const PaintLayer* paint) {
    if (triangles_.size() == 1) return;
    const AffineInterpolator* const triangles = triangles_.data();
    for (int y = 0; y < target_.size.y; y += strip_rows) {
        std::uint16_t *whole = whole_.data(), *mixed = mixed_.data();
        const std::uint16_t* block = &numbers_[target_.index(0, y)];
        for (int x = 0, end = target_.size.x; x < end; x += block_columns, block += block_pixels) {
            const auto left = load<std::uint64_t>(block), right = load<std::uint64_t>(block + 4);
            const bool differs = ((left ^ right) | (left ^ std::rotl(left, 16))) != 0;
            *whole = *mixed = static_cast<std::uint16_t>(x);
            whole += static_cast<std::size_t>(left != 0) & static_cast<std::size_t>(!differs);
            mixed += static_cast<std::size_t>(differs);
        }
        shade({whole_.data(), whole}, y, shader, paint,
              [&](const std::uint16_t* numbers) -> const AffineInterpolator& {
                  return triangles[*numbers];
              });
        shade({mixed_.data(), mixed}, y, shader, paint, [&](const std::uint16_t* numbers) {
            AffineInterpolator::Eight pixels;
            unrolled<block_pixels>([&](int i) { pixels[i] = triangles + numbers[i]; });
            return pixels;
        });
    }
    triangles_.resize(1);
}

}  // namespace murk::software
