// Records which opaque triangle is nearest at each pixel, so that each pixel is shaded only once.
#pragma once

#include "software/interpolators.hpp"

namespace murk::software {

/// A second picture of the same opaque triangles, for a spot's first step. Making it along with the
/// first saves finding their pixels and texels again.
struct PaintLayer {
    Planes planes;
    const std::uint8_t* wanted = nullptr;  // Where set, only blocks whose byte is not 0 need it.
};

class VisibilityBuffer {
public:
    explicit VisibilityBuffer(Framebuffer& target);

    /// Fits it to the target.
    void begin();

    /// A triangle's number for each of the target's pixels, or 0 where none is waiting.
    [[nodiscard]] std::uint16_t* numbers() { return numbers_.data(); }
    /// The number that the next triangle to be added will have. It is below 32768.
    [[nodiscard]] int next_number() const { return static_cast<int>(triangles_.size()); }
    [[nodiscard]] bool has_room_for(std::size_t count) const {
        return triangles_.size() + count <= capacity;
    }
    /// Its texture must last until it is resolved.
    void add(const AffineInterpolator& triangle) { triangles_.push_back(triangle); }

    /// Shades the pixels that are waiting, and forgets their triangles.
    void resolve(const PixelShader& shader, const PaintLayer* paint);

private:
    static constexpr std::size_t capacity = 1 << 14;

    template <class Read>
    void shade(std::span<const std::uint16_t> columns, int y, const PixelShader& shader,
               const PaintLayer* paint, Read&& triangles_at);

    Framebuffer& target_;
    std::vector<std::uint16_t> numbers_;
    std::vector<AffineInterpolator> triangles_;  // by number; the first is blank
    // The x of each block in a strip that shows one triangle, and of each that shows more.
    std::vector<std::uint16_t> whole_, mixed_;
};

}  // namespace murk::software
