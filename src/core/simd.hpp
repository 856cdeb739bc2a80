// The compiler's 128-bit vectors, which become SSE2, NEON or WebAssembly SIMD. Every operation here
// gives the same bits on each. SSE2 is named only where compilers do not find its instruction.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/math.hpp"

// Marks a function that holds an inner loop: all that it calls is inlined into it. With GCC and
// glibc on x86-64 it is also compiled for AVX2, and the loader picks the version to run. Both give
// the same bits. MinGW is left out, as its GCC misaligns the 32-byte stack slots that AVX2 needs.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__)
#define MURK_INNER_LOOP [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define MURK_INNER_LOOP [[gnu::flatten, gnu::noinline]]
#endif

namespace murk::simd {

static_assert(std::endian::native == std::endian::little);

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Uints = std::uint32_t __attribute__((vector_size(16)));
/// Eight pixels of one channel. Being unsigned, they may wrap.
using Words = std::uint16_t __attribute__((vector_size(16)));
using Octets = std::uint8_t __attribute__((vector_size(16)));
using Longs = std::uint64_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));

inline constexpr Floats four_steps{0, 1, 2, 3};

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
    // SSE2's shuffle of integers needs no copy of its input, unlike its shuffle of floats.
    return as<Vector>(
        __builtin_shufflevector(as<Ints>(v), as<Ints>(v), index, index, index, index));
}

/// Swaps the rows and columns of four vectors of four lanes.
template <class Vector>
std::array<Vector, 4> transpose(Vector a, Vector b, Vector c, Vector d) {
    const Vector ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5),
                 cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5),
                 ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7),
                 cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
            __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
            __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
            __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

/// Calls `work` with each number from 0 to `count` - 1 as a constant. GCC does not unroll a loop at
/// -O2, and then keeps the vectors that it indexes in memory.
template <int count, class Work>
void unrolled(Work&& work) {
    [&]<int... i>(std::integer_sequence<int, i...>) {
        (work(std::integral_constant<int, i>{}), ...);
    }
    (std::make_integer_sequence<int, count>{});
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

/// One bit for each of a mask's four lanes.
inline unsigned bits_of(Ints mask) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_ps(as<__m128>(mask)));
#else
    const Ints bits = mask & Ints{1, 2, 4, 8};
    return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

/// Clears the lowest set bit of `lanes` and returns its number.
inline int take_lane(unsigned& lanes) {
    const int lane = std::countr_zero(lanes);
    lanes &= lanes - 1;
    return lane;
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

inline Ints min(Ints a, Ints b) {
    return a < b ? a : b;
}
inline Ints max(Ints a, Ints b) {
    return a > b ? a : b;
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

/// Joins two masks of four lanes into one of eight.
inline Words join_masks(Ints first, Ints second) {
#ifdef __SSE2__
    return as<Words>(_mm_packs_epi32(as<__m128i>(first), as<__m128i>(second)));
#else
    return __builtin_shufflevector(as<Words>(first), as<Words>(second), 0, 2, 4, 6, 8, 10, 12, 14);
#endif
}

/// Clamps each lane to a signed 16-bit number.
inline Words narrow(Ints first, Ints second) {
#ifndef __SSE2__
    first = clamp(first, Ints{} - 32768, Ints{} + 32767);
    second = clamp(second, Ints{} - 32768, Ints{} + 32767);
#endif
    return join_masks(first, second);
}

/// Takes the lanes as signed, and clamps each to 0..255.
inline Octets narrow(Words first, Words second) {
#ifdef __SSE2__
    return as<Octets>(_mm_packus_epi16(as<__m128i>(first), as<__m128i>(second)));
#else
    return __builtin_shufflevector(as<Octets>(clamp(first, Words{}, words(255))),
                                   as<Octets>(clamp(second, Words{}, words(255))), 0, 2, 4, 6, 8,
                                   10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
#endif
}

/// The top 16 bits of each signed product.
inline Words multiply_high(Words a, Words b) {
#ifdef __SSE2__
    return as<Words>(_mm_mulhi_epi16(as<__m128i>(a), as<__m128i>(b)));
#else
    const Ints even = (as<Ints>(as<Uints>(a) << 16) >> 16) * (as<Ints>(as<Uints>(b) << 16) >> 16);
    const Ints odd = (as<Ints>(a) >> 16) * (as<Ints>(b) >> 16);
    return as<Words>(as<Uints>(even) >> 16 | (as<Uints>(odd) & 0xffff0000));
#endif
}

/// Multiplies lanes from 0 to 32767, and adds each pair of products.
inline Ints multiply_pairs(Words a, Words b) {
#ifdef __SSE2__
    return as<Ints>(_mm_madd_epi16(as<__m128i>(a), as<__m128i>(b)));
#else
    return (as<Ints>(a) & 0xffff) * (as<Ints>(b) & 0xffff) +
           (as<Ints>(a) >> 16) * (as<Ints>(b) >> 16);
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

}  // namespace murk::simd
