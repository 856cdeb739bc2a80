// Each function reduces its argument and sums a Taylor series, using only the operations that
// IEEE 754 defines to the bit. It works in a wider type than it returns: double for a float, and
// a pair of doubles for a double. The build must not fuse multiplies with adds (-ffp-contract=off).
#include "core/portable_math.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#if FLT_EVAL_METHOD != 0 || defined(__FAST_MATH__)
#error "Murk needs plain IEEE 754 arithmetic: no x87 registers and no -ffast-math."
#endif

namespace murk::portable {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double inf = std::numeric_limits<double>::infinity();

/// The number hi + lo, where hi is that sum rounded. It has about 104 bits.
struct DoubleDouble {
    double hi = 0, lo = 0;
};

constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b, from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

constexpr DoubleDouble renormalize(double large, double small) {
    const double sum = large + small;
    return {sum, small - (sum - large)};
}

/// Dekker's product, from halves of 26 bits. Neither factor may pass 2^995.
constexpr DoubleDouble exact_product(double a, double b) {
    const auto upper_half = [](double x) {
        const double spread = x * (0x1p27 + 1);
        return spread - (spread - x);
    };
    const double a1 = upper_half(a), a2 = a - a1, b1 = upper_half(b), b2 = b - b1, product = a * b;
    return {product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2};
}

constexpr DoubleDouble operator-(DoubleDouble a) {
    return {-a.hi, -a.lo};
}

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exact_sum(a.hi, b.hi);
    return exact_sum(sum.hi, sum.lo + (a.lo + b.lo));
}

constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
    return a + -b;
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exact_product(a.hi, b.hi);
    return renormalize(product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double first = a.hi / b.hi;
    return renormalize(first, (a - b * DoubleDouble{first}).hi / b.hi);
}

double rounded(double x) {
    return x;
}

double rounded(DoubleDouble x) {
    return x.hi;
}

double square_root(double x) {
    return std::sqrt(x);
}

DoubleDouble square_root(DoubleDouble x) {
    if (x.hi == 0) return {};
    const double root = std::sqrt(x.hi);
    return renormalize(root, (x - exact_product(root, root)).hi / (2 * root));
}

template <class Wide>
constexpr Wide constant(DoubleDouble x) {
    if constexpr (std::is_same_v<Wide, double>)
        return x.hi;
    else
        return x;
}

constexpr DoubleDouble half_pi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr DoubleDouble ln_2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// For |x| below 2^51. The sum has no bits left for a fraction.
double nearest_whole(double x) {
    return (x + 0x1.8p52) - 0x1.8p52;
}

/// x 2^power, for |power| up to 2044. Two steps let the result overflow or become subnormal.
double scale(double x, int power) {
    const auto two_to = [](int n) { return std::bit_cast<double>(std::uint64_t(n + 1023) << 52); };
    return x * two_to(power / 2) * two_to(power - power / 2);
}

/// The e for which 2^e <= x < 2^(e+1), for a finite x above 0.
int exponent_of(double x) {
    if (x < DBL_MIN) return exponent_of(x * 0x1p64) - 64;
    return int(std::bit_cast<std::uint64_t>(x) >> 52) - 1023;
}

struct Series {
    std::array<DoubleDouble, 18> coefficients;
    int float_terms, double_terms;
    int wide_terms;  // The terms after these are so small that a plain double serves.
};

/// The coefficients 1/first!, 1/(first + step)!, 1/(first + 2 step)! and so on.
constexpr auto inverse_factorials(int first, int step) {
    decltype(Series::coefficients) result;
    DoubleDouble value{1};
    int reached = 0;
    for (DoubleDouble& coefficient : result) {
        while (reached < first) value = value / DoubleDouble{double(++reached)};
        coefficient = value;
        first += step;
    }
    return result;
}

/// The coefficients 1, 1/3, 1/5 and so on.
constexpr auto inverse_odd_numbers() {
    decltype(Series::coefficients) result;
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = DoubleDouble{1} / DoubleDouble{double(2 * i + 1)};
    return result;
}

constexpr Series sin_series{inverse_factorials(1, 2), 7, 10, 3};   // of -x^2, for |x| <= pi/4
constexpr Series cos_series{inverse_factorials(0, 2), 7, 11, 4};   // the same
constexpr Series exp_series{inverse_factorials(0, 1), 11, 17, 4};  // of x, for |x| <= ln(2)/2
constexpr Series atan_series{inverse_odd_numbers(), 5, 9, 2};      // of -x^2, for |x| <= 1/16
constexpr Series atanh_series{inverse_odd_numbers(), 9, 15, 4};    // of x^2, for |x| <= 0.172

template <const Series& series>
double sum_series(double x, int first = 0, int end = series.float_terms) {
    double sum = series.coefficients[end - 1].hi;
    for (int i = end - 2; i >= first; --i) sum = sum * x + series.coefficients[i].hi;
    return sum;
}

template <const Series& series>
DoubleDouble sum_series(DoubleDouble x) {
    DoubleDouble sum{sum_series<series>(x.hi, series.wide_terms, series.double_terms)};
    for (int i = series.wide_terms - 1; i >= 0; --i) sum = sum * x + series.coefficients[i];
    return sum;
}

/// An angle as a number of quarter turns, of which the low two bits count, and a rest within pi/4.
template <class Wide>
struct ReducedAngle {
    unsigned quarters;
    Wide rest;
};

/// Payne and Hanek's reduction, for x from 2^20 up: multiplies by only those bits of 2/pi that
/// reach the low bits of the quotient and its fraction.
ReducedAngle<DoubleDouble> reduce_huge_angle(double x) {
    // Two words of zeros, and then the fraction of 2/pi.
    static constexpr std::array<std::uint32_t, 39> two_over_pi{
        0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599,
        0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c,
        0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639,
        0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
        0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7,
        0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046};
    // x is `digits`, in base 2^32 with the lowest first, times 2^(32 (words - 1)).
    const int power = exponent_of(x) - 52, words = (power + 32) / 32, shift = (power + 32) % 32;
    const auto mantissa = std::uint64_t(scale(x, -power));
    const std::array<std::uint64_t, 3> digits{std::uint32_t(mantissa << shift),
                                              std::uint32_t(mantissa >> (32 - shift)),
                                              mantissa >> 32 >> (32 - shift)};
    std::array<std::uint32_t, 8> quotient{};  // The last digit is the whole part.
    for (int i = 0; i < 3; ++i) {
        std::uint64_t carry = 0;
        for (int j = 0; i + j < 8; ++j) {
            carry += digits[i] * two_over_pi[words + 7 - j] + quotient[i + j];
            quotient[i + j] = std::uint32_t(carry);
            carry >>= 32;
        }
    }
    const bool past_half = quotient[6] >> 31 != 0;
    DoubleDouble fraction;
    for (int i = 0; i < 7; ++i)
        fraction =
            fraction + DoubleDouble{scale(past_half ? ~quotient[i] : quotient[i], 32 * (i - 7))};
    return {quotient[7] + (past_half ? 1 : 0), (past_half ? -fraction : fraction) * half_pi};
}

/// For a finite x that is not negative.
template <class Wide>
ReducedAngle<Wide> reduce_angle(double x) {
    if (x >= 0x1p20) {
        const auto [quarters, rest] = reduce_huge_angle(x);
        return {quarters, constant<Wide>(rest)};
    }
    // These add up to pi/2. The first three have 33 bits, so that their products are exact.
    const double n = nearest_whole(x * (1 / half_pi.hi));
    return {unsigned(n), Wide{x - n * 0x1.921fb544p+0} - Wide{n * 0x1.0b4611a6p-34} -
                             Wide{n * 0x1.3198a2ep-69} - Wide{n * 0x1.b839a252049c1p-104}};
}

template <class Wide>
Wide sine_of(unsigned quarters, Wide rest) {
    const Wide x = -(rest * rest);
    const Wide size = quarters & 1 ? sum_series<cos_series>(x) : rest * sum_series<sin_series>(x);
    return quarters & 2 ? -size : size;
}

/// Below this the sine, the tangent and their inverses round to the argument.
constexpr double tiny_angle = 0x1p-27;

template <class Wide>
double sine(double x) {
    if (!std::isfinite(x)) return nan;
    if (std::abs(x) < tiny_angle) return x;
    const auto [quarters, rest] = reduce_angle<Wide>(std::abs(x));
    return rounded(sine_of(quarters + (x < 0 ? 2 : 0), rest));
}

template <class Wide>
double cosine(double x) {
    if (!std::isfinite(x)) return nan;
    const auto [quarters, rest] = reduce_angle<Wide>(std::abs(x));
    return rounded(sine_of(quarters + 1, rest));
}

template <class Wide>
double tangent(double x) {
    if (!std::isfinite(x)) return nan;
    if (std::abs(x) < tiny_angle) return x;
    const auto [quarters, rest] = reduce_angle<Wide>(std::abs(x));
    return rounded(sine_of(quarters + (x < 0 ? 2 : 0), rest) / sine_of(quarters + 1, rest));
}

/// The angle of (x, y), from 0 to pi. Neither is negative, and `left` mirrors x.
template <class Wide>
double angle_of(Wide y, Wide x, bool left) {
    static constexpr std::array<DoubleDouble, 9> atan_of_eighths{
        {{0, 0},
         {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
         {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
         {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
         {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
         {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
         {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
         {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
         {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};
    const bool steep = rounded(y) > rounded(x);
    if (steep) std::swap(x, y);
    const double eighths = nearest_whole(rounded(y) / rounded(x) * 8);
    const Wide near{eighths / 8}, rest = (y - near * x) / (x + near * y);
    Wide angle = constant<Wide>(atan_of_eighths[std::size_t(eighths)]) +
                 rest * sum_series<atan_series>(-(rest * rest));
    if (steep) angle = constant<Wide>(half_pi) - angle;
    if (left) angle = constant<Wide>(half_pi + half_pi) - angle;
    return rounded(angle);
}

template <class Wide>
double arc_tangent(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return nan;
    double rise = std::abs(y), run = std::abs(x);
    const double larger = std::max(rise, run);
    if (larger == 0) {
        run = 1;
    } else if (larger == inf) {
        rise = rise == inf ? 1 : 0;
        run = run == inf ? 1 : 0;
    } else if (x > 0 && rise / run < 0x1p-60) {
        return y / x;
    } else {
        const int power = exponent_of(larger);
        rise = scale(rise, -power);
        run = scale(run, -power);
    }
    return std::copysign(angle_of(Wide{rise}, Wide{run}, std::signbit(x)), y);
}

/// sqrt(1 - x^2), without the cancellation.
template <class Wide>
Wide other_side(double x) {
    return square_root((Wide{1} - Wide{x}) * (Wide{1} + Wide{x}));
}

template <class Wide>
double arc_sine(double x) {
    if (!(std::abs(x) <= 1)) return nan;
    if (std::abs(x) < tiny_angle) return x;
    return std::copysign(angle_of(Wide{std::abs(x)}, other_side<Wide>(x), false), x);
}

template <class Wide>
double arc_cosine(double x) {
    if (!(std::abs(x) <= 1)) return nan;
    return angle_of(other_side<Wide>(x), Wide{std::abs(x)}, x < 0);
}

/// Past this, e^x is infinite or zero as a double.
constexpr double exp_limit = 750;

template <class Wide>
double exponential(Wide x) {
    if (std::isnan(rounded(x))) return nan;
    if (std::abs(rounded(x)) > exp_limit) return rounded(x) > 0 ? inf : 0;
    const double twos = nearest_whole(rounded(x) * (1 / ln_2.hi));
    return scale(rounded(sum_series<exp_series>(x - Wide{twos} * constant<Wide>(ln_2))), int(twos));
}

/// For a finite x above 0: ln(m 2^e) is e ln(2) + 2 atanh((m - 1) / (m + 1)).
template <class Wide>
Wide natural_log(double x) {
    int power = exponent_of(x);
    double mantissa = scale(x, -power);
    if (mantissa > 1.4142) {
        mantissa /= 2;
        ++power;
    }
    const Wide ratio = Wide{mantissa - 1} / (Wide{mantissa} + Wide{1});
    return Wide{double(power)} * constant<Wide>(ln_2) +
           (ratio + ratio) * sum_series<atanh_series>(ratio * ratio);
}

template <class Wide>
double logarithm(double x, DoubleDouble ln_base) {
    if (!(x >= 0)) return nan;
    if (x == 0 || x == inf) return x == 0 ? -inf : inf;
    return rounded(natural_log<Wide>(x) / constant<Wide>(ln_base));
}

/// x^y, for an x that is not negative and a y that is not 0.
template <class Wide>
double power_of_size(double x, double y) {
    if (x == 1) return 1;
    if (x == 0 || x == inf) return (x == 0) == (y < 0) ? inf : 0;
    if (y == 0.5) return std::sqrt(x);
    // Multiplying is quicker, and is right where the result lies midway between two numbers, as
    // 10^23 does.
    if (std::abs(y) <= 64 && y == nearest_whole(y) && x > 0x1p-14 && x < 0x1p14) {
        Wide result{1}, square{x};
        for (auto bits = unsigned(std::abs(y));; square = square * square) {
            if (bits & 1) result = result * square;
            bits >>= 1;
            if (bits == 0) return rounded(y < 0 ? Wide{1} / result : result);
        }
    }
    const Wide ln_x = natural_log<Wide>(x);
    const double estimate = rounded(ln_x) * y;
    return exponential(std::abs(estimate) > exp_limit ? Wide{estimate} : ln_x * Wide{y});
}

template <class Wide>
double power(double x, double y) {
    if (y == 0 || x == 1) return 1;
    if (std::isnan(x) || std::isnan(y)) return nan;
    if (y == 2) return x * x;
    const double size = power_of_size<Wide>(std::abs(x), y);
    if (!std::signbit(x)) return size;
    if (y != std::floor(y)) return x == 0 || x == -inf ? size : nan;
    return y / 2 == std::floor(y / 2) ? size : -size;
}

template <class Wide>
double hypotenuse(double x, double y) {
    if (std::isinf(x) || std::isinf(y)) return inf;
    if (std::isnan(x) || std::isnan(y)) return nan;
    if (x == 0 && y == 0) return 0;
    const int twos = exponent_of(std::max(std::abs(x), std::abs(y)));
    const Wide a{scale(x, -twos)}, b{scale(y, -twos)};
    return scale(rounded(square_root(a * a + b * b)), twos);
}

}  // namespace

// clang-format off
float sin(float radians) { return float(sine<double>(radians)); }
double sin(double radians) { return sine<DoubleDouble>(radians); }
float cos(float radians) { return float(cosine<double>(radians)); }
double cos(double radians) { return cosine<DoubleDouble>(radians); }
float tan(float radians) { return float(tangent<double>(radians)); }
double tan(double radians) { return tangent<DoubleDouble>(radians); }

float asin(float x) { return float(arc_sine<double>(x)); }
double asin(double x) { return arc_sine<DoubleDouble>(x); }
float acos(float x) { return float(arc_cosine<double>(x)); }
double acos(double x) { return arc_cosine<DoubleDouble>(x); }
float atan(float x) { return float(arc_tangent<double>(x, 1)); }
double atan(double x) { return arc_tangent<DoubleDouble>(x, 1); }
float atan2(float y, float x) { return float(arc_tangent<double>(y, x)); }
double atan2(double y, double x) { return arc_tangent<DoubleDouble>(y, x); }

float exp(float x) { return float(exponential(double{x})); }
double exp(double x) { return exponential(DoubleDouble{x}); }
float log(float x) { return float(logarithm<double>(x, {1})); }
double log(double x) { return logarithm<DoubleDouble>(x, {1}); }
float pow(float x, float y) { return float(power<double>(x, y)); }
double pow(double x, double y) { return power<DoubleDouble>(x, y); }

float hypot(float x, float y) { return float(hypotenuse<double>(x, y)); }
double hypot(double x, double y) { return hypotenuse<DoubleDouble>(x, y); }
// clang-format on

double log(double x, double base) {
    const auto ordinary = [](double value) { return value > 0 && value < inf && value != 1; };
    if (ordinary(x) && ordinary(base))
        return logarithm<DoubleDouble>(x, natural_log<DoubleDouble>(base));
    const double quotient = log(x) / log(base);
    return std::isnan(quotient) ? nan : quotient;
}

float tanh(float x) {
    if (std::isnan(x)) return float(nan);
    if (std::abs(x) < 0x1p-13f) return x;
    const double decay = exp(-2.0 * std::abs(x));
    return std::copysign(float((1 - decay) / (1 + decay)), x);
}

}  // namespace murk::portable
