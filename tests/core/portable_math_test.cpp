#include "core/portable_math.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <random>

namespace murk {
namespace {

/// Checks a result against the C library's in long double, which has 11 bits more than a double.
template <class Real>
testing::AssertionResult rounds_well(Real got, long double truth) {
    using Limits = std::numeric_limits<Real>;
    const auto nearest = Real(truth);
    bool good = std::signbit(got) == std::signbit(nearest);
    if (std::isnan(truth))
        good = std::isnan(got) && !std::signbit(got);
    else if (std::isinf(nearest) || truth == 0)
        good = good && got == nearest;
    else if (std::abs(truth) < Limits::min())
        good = good && std::abs(got - truth) < Limits::denorm_min();
    else
        good = std::abs(got - truth) <= std::ldexp(0.51L, std::ilogb(truth) + 1 - Limits::digits);
    if (good) return testing::AssertionSuccess();
    return testing::AssertionFailure() << std::hexfloat << got << " should be " << truth;
}

template <class Real>
void check_every_function(Real x, Real y) {
    const long double a = x, b = y;
    const auto check = [&](const char* name, Real got, long double truth) {
        EXPECT_TRUE(rounds_well(got, truth)) << name << " of " << std::hexfloat << x << ", " << y;
    };
    check("sin", portable::sin(x), std::sin(a));
    check("cos", portable::cos(x), std::cos(a));
    check("tan", portable::tan(x), std::tan(a));
    check("asin", portable::asin(x), std::asin(a));
    check("acos", portable::acos(x), std::acos(a));
    check("atan", portable::atan(x), std::atan(a));
    check("atan2", portable::atan2(x, y), std::atan2(a, b));
    check("exp", portable::exp(x), std::exp(a));
    check("log", portable::log(x), std::log(a));
    check("pow", portable::pow(x, y), std::pow(a, b));
    check("hypot", portable::hypot(x, y), std::hypot(a, b));
    if constexpr (std::is_same_v<Real, float>)
        check("tanh", portable::tanh(x), std::tanh(a));
    else
        check("log to a base", portable::log(x, y), std::log(a) / std::log(b));
}

/// Draws from the ranges in which the functions take different paths.
double any_argument(std::mt19937_64& random) {
    const double unit = double(random() >> 11) * 0x1p-52 - 1;
    const int whole = int(random() % 141) - 70;
    switch (random() % 9) {
        case 0: return unit;
        case 1: return unit * 8;
        case 2: return unit * 760;
        case 3: return whole;
        case 4: return std::ldexp(unit, whole);
        case 5: return std::ldexp(unit, whole * 15 - 26);
        case 6: return 1 + std::ldexp(unit, -std::abs(whole));
        case 7: return double(random() % 2000000) * 1.5707963267948966;
        default: return unit * 0x1p1023 * 2;
    }
}

TEST(PortableMath, AgreesWithLongDoubleOverEveryRange) {
    std::mt19937_64 random{1};  // NOLINT(bugprone-random-generator-seed)
    for (int i = 0; i < 20000 && !HasFailure(); ++i) {
        const double x = any_argument(random), y = any_argument(random);
        check_every_function(x, y);
        check_every_function(float(x), float(y));
    }
}

template <class Real>
void check_special_values() {
    using Limits = std::numeric_limits<Real>;
    const std::vector<Real> sizes{0,
                                  Limits::denorm_min(),
                                  Limits::min(),
                                  0.5,
                                  1,
                                  2,
                                  2.5,
                                  3,
                                  65,
                                  Limits::max(),
                                  Limits::infinity(),
                                  Limits::quiet_NaN()};
    for (const Real x : sizes)
        for (const Real y : sizes)
            for (int signs = 0; signs < 4; ++signs)
                check_every_function(signs & 1 ? -x : x, signs & 2 ? -y : y);
}

TEST(PortableMath, SpecialValuesBehaveAsInC) {
    check_special_values<float>();
    check_special_values<double>();
    // No double is nearer to a multiple of pi/2 than this.
    check_every_function(std::ldexp(6381956970095103.0, 797), 1.0);
}

TEST(PortableMath, ExactCasesAreExact) {
    for (int n = -1074; n < 1024; ++n) {
        ASSERT_EQ(portable::pow(2.0, n), std::ldexp(1.0, n));
        ASSERT_EQ(portable::log(std::ldexp(1.0, n), 2.0), n);
    }
    for (double base = 2; base < 200; ++base)
        for (double n = 0, value = 1; value < 0x1p53; ++n, value *= base) {
            ASSERT_EQ(portable::pow(base, n), value);
            ASSERT_EQ(portable::log(value, base), n);
        }
    EXPECT_EQ(portable::pow(10.0, 23.0), 1e23);
    EXPECT_EQ(portable::pow(10.0, -3.0), 0.001);
    EXPECT_EQ(portable::pow(81.0, 0.75), 27);
    EXPECT_EQ(portable::pow(10.0f, 2.0f), 100);
    EXPECT_EQ(portable::log(1e15, 10.0), 15);
    EXPECT_EQ(portable::hypot(3.0, 4.0), 5);
}

// Accuracy leaves a few last bits open. Every compiler and processor must settle them alike.
TEST(PortableMath, GivesTheSameBitsEverywhere) {
    std::mt19937_64 random{2};  // NOLINT(bugprone-random-generator-seed)
    std::uint64_t hash = 0;
    const auto add_all = [&](auto x, auto y) {
        for (const double value :
             {portable::sin(x), portable::cos(x), portable::tan(x), portable::asin(x),
              portable::acos(x), portable::atan2(x, y), portable::exp(x), portable::log(x),
              portable::pow(x, y), portable::hypot(x, y)})
            hash = std::rotl(hash, 7) * 0x100000001b3 + std::bit_cast<std::uint64_t>(value);
    };
    for (int i = 0; i < 20000; ++i) {
        const double x = any_argument(random), y = any_argument(random);
        add_all(x, y);
        add_all(float(x), float(y));
    }
    EXPECT_EQ(hash, 17584579809464348110U);
}

}  // namespace
}  // namespace murk
