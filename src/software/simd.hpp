// The compiler's 128-bit vectors, which become SSE2, NEON or WebAssembly SIMD. Every operation here
// gives the same bits on each. SSE2 is named only where compilers do not find its instruction.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/math.hpp"

namespace murk::software {

static_assert(std::endian::native == std::endian::little);

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Uints = std::uint32_t __attribute__((vector_size(16)));
/// Eight pixels of one channel. Being unsigned, they may wrap.
using Words = std::uint16_t __attribute__((vector_size(16)));
using Longs = std::uint64_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));

inline constexpr Floats four_steps{0, 1, 2, 3};
inline constexpr Words eight_steps{0, 1, 2, 3, 4, 5, 6, 7};

template <class To, class From>
To as(From from) {
    return __builtin_bit_cast(To, from);
}

/// Neither needs its address aligned.
template <class Vector>
Vector load(const void* from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
}
template <class Vector>
void store(void* to, Vector vector) {
    std::memcpy(to, &vector, sizeof vector);
}

inline Floats floats(float value) {
    return Floats{value, value, value, value};
}
inline Floats floats(const Vec4& v) {
    return Floats{v.x, v.y, v.z, v.w};
}
/// The low 16 bits of `value` in every lane.
inline Words words(int value) {
    return Words{} + static_cast<std::uint16_t>(value);
}

/// One of four lanes, copied to all.
template <int index, class Vector>
Vector lane(Vector v) {
    return __builtin_shufflevector(v, v, index, index, index, index);
}
/// The low 16 bits of one of four lanes, copied to all eight.
template <int index>
Words low_word(Ints v) {
    constexpr int i = 2 * index;
    return __builtin_shufflevector(as<Words>(v), as<Words>(v), i, i, i, i, i, i, i, i);
}

/// A mask has every bit of a lane set, or none.
template <class Vector, class Mask>
Vector select(Mask mask, Vector yes, Vector no) {
    return as<Vector>((as<Ints>(mask) & as<Ints>(yes)) | (~as<Ints>(mask) & as<Ints>(no)));
}

template <class Mask>
bool any(Mask mask) {
#ifdef __SSE2__
    return _mm_movemask_epi8(as<__m128i>(mask)) != 0;
#else
    return (as<Longs>(mask)[0] | as<Longs>(mask)[1]) != 0;
#endif
}

/// These two give `b` if either is NaN.
inline Floats min(Floats a, Floats b) {
#ifdef __SSE2__
    return _mm_min_ps(a, b);
#else
    return select(a < b, a, b);
#endif
}
inline Floats max(Floats a, Floats b) {
#ifdef __SSE2__
    return _mm_max_ps(a, b);
#else
    return select(a > b, a, b);
#endif
}

/// These two take the lanes as signed.
inline Words min(Words a, Words b) {
#ifdef __SSE2__
    return as<Words>(_mm_min_epi16(as<__m128i>(a), as<__m128i>(b)));
#else
    return select(as<Shorts>(a) < as<Shorts>(b), a, b);
#endif
}
inline Words max(Words a, Words b) {
#ifdef __SSE2__
    return as<Words>(_mm_max_epi16(as<__m128i>(a), as<__m128i>(b)));
#else
    return select(as<Shorts>(a) > as<Shorts>(b), a, b);
#endif
}

/// NaN gives `low`, which makes the result safe to convert.
template <class Vector>
Vector clamp(Vector v, Vector low, Vector high) {
    return min(max(v, low), high);
}
inline Floats clamp(Floats v, float low, float high) {
    return clamp(v, floats(low), floats(high));
}

inline Floats abs(Floats v) {
    return as<Floats>(as<Ints>(v) & 0x7fffffff);
}

inline Floats sqrt(Floats v) {
#ifdef __SSE2__
    return _mm_sqrt_ps(v);
#else
    return Floats{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
#endif
}

inline Floats to_floats(Ints v) {
    return __builtin_convertvector(v, Floats);
}
/// For these two each lane must fit an int: processors disagree about the rest.
inline Ints truncate(Floats v) {
    return __builtin_convertvector(v, Ints);
}
inline Ints floor_to_ints(Floats v) {
    const Ints whole = truncate(v);
    return whole + (to_floats(whole) > v);
}

/// Each lane must fit a signed 16-bit number.
inline Words narrow(Ints first, Ints second) {
#ifdef __SSE2__
    return as<Words>(_mm_packs_epi32(as<__m128i>(first), as<__m128i>(second)));
#else
    return __builtin_shufflevector(as<Words>(first), as<Words>(second), 0, 2, 4, 6, 8, 10, 12, 14);
#endif
}

/// Joins the first four lanes of each, or the last four, into 32-bit lanes.
template <int half>
Ints interleave(Words low, Words high) {
    constexpr int i = 4 * half;
    return as<Ints>(
        __builtin_shufflevector(low, high, i, i + 8, i + 1, i + 9, i + 2, i + 10, i + 3, i + 11));
}
template <int half>
Floats widen(Words v) {
    return to_floats(interleave<half>(v, Words{}));
}

/// Rounds eight values to 0..255.
inline Words to_levels(Floats first, Floats second) {
    return narrow(truncate(clamp(first + 0.5f, 0, 255)), truncate(clamp(second + 0.5f, 0, 255)));
}

/// A mask of the first `count` of eight lanes. `count` must fit a signed 16-bit number.
inline Words first_lanes(Words count) {
    return as<Words>(as<Shorts>(count) > as<Shorts>(eight_steps));
}
inline Words first_lanes(int count) {
    return first_lanes(words(count));
}

}  // namespace murk::software
