// These operations are written once for SSE2 and once for other processors.
#include "core/simd.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"

namespace murk::simd {
namespace {

TEST(Simd, IntegerOperationsAgreeWithScalarArithmetic) {
    Random random{3};
    for (int round = 0; round < 500; ++round) {
        Words a, b;
        Ints wide;
        for (int i = 0; i < 8; ++i) {
            const int shift = static_cast<int>(random.below(9));
            a[i] =
                static_cast<std::uint16_t>(static_cast<std::int16_t>(random.below(65536)) >> shift);
            b[i] = static_cast<std::uint16_t>(random.below(65536));
            wide[i / 2] = static_cast<int>(random.below(140000)) - 70000;
        }
        const auto signed_a = as<Shorts>(a), signed_b = as<Shorts>(b);
        const auto high = as<Shorts>(multiply_high(a, b)),
                   narrowed = as<Shorts>(narrow(wide, -wide));
        const Octets bytes = narrow(a, b);
        const Ints pairs = multiply_pairs(a & 0x7fff, b & 0x7fff);
        for (int i = 0; i < 8; ++i) {
            ASSERT_EQ(+high[i], signed_a[i] * signed_b[i] >> 16);
            ASSERT_EQ(+narrowed[i], std::clamp(i < 4 ? wide[i] : -wide[i - 4], -32768, 32767));
            ASSERT_EQ(+bytes[i], std::clamp(+signed_a[i], 0, 255));
            ASSERT_EQ(+bytes[i + 8], std::clamp(+signed_b[i], 0, 255));
        }
        const auto product = [&](int i) { return (a[i] & 0x7fff) * (b[i] & 0x7fff); };
        for (int i = 0; i < 4; ++i) {
            ASSERT_EQ(+pairs[i], product(2 * i) + product(2 * i + 1));
            ASSERT_EQ((bits_of(wide < 0) >> i & 1) != 0, wide[i] < 0);
        }
    }
}

}  // namespace
}  // namespace murk::simd
