// The functions of <cmath> whose last bit differs between C libraries, written so that it does not.
//
// Results are within 0.51 of a unit in the last place, or one unit where they are subnormal, so a
// result that the type can hold is exact. Infinities and signed zeros behave as in C. Every NaN
// returned is the positive quiet one. errno is never set.
//
// std::sqrt, floor, ceil, round, trunc, fmod, remainder, frexp and ldexp need no replacement,
// since IEEE 754 fixes their results.
#pragma once

namespace murk::portable {

float sin(float radians);
double sin(double radians);
float cos(float radians);
double cos(double radians);
float tan(float radians);
double tan(double radians);

float asin(float x);
double asin(double x);
float acos(float x);
double acos(double x);
float atan(float x);
double atan(double x);
float atan2(float y, float x);
double atan2(double y, double x);

float exp(float x);
double exp(double x);
float log(float x);
double log(double x);
/// The logarithm of `x` to any base, rounded once, so that log(125.0, 5.0) is 3.
double log(double x, double base);
float pow(float x, float y);
double pow(double x, double y);

float hypot(float x, float y);
double hypot(double x, double y);
float tanh(float x);

}  // namespace murk::portable
