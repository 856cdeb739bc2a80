#pragma once

#include <array>

#include "core/bytes.hpp"

namespace murk {

/// The three packets that an Ogg Vorbis stream begins with.
class VorbisHeaders {
public:
    /// Throws BadData unless they are all there.
    explicit VorbisHeaders(ByteView pages);

    [[nodiscard]] int channels() const;
    [[nodiscard]] std::uint32_t rate() const;

    /// stb_vorbis trusts the lengths and sizes in the second and third, and overruns its memory if
    /// they lie. Throws BadData unless they are safe to give it.
    void validate() const;

private:
    std::array<Bytes, 3> packets_;  // identity, comments and setup
};

}  // namespace murk
