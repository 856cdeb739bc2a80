#include "core/format.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

using LuaNumbers = Theatre;

// The answers are from 50-digit arithmetic. glibc rounds each of these the other way.
TEST_F(LuaNumbers, PowersAreMurksOwnWhetherFoldedOrRun) {
    begin_with(R"(
        local x, y = tonumber("13.3"), tonumber("2.1")
        assert(13.3 ^ 2.1 == 0x1.ca44503a09e29p+7, "folded")
        assert(x ^ y == 0x1.ca44503a09e29p+7, "run")
        assert("15" ^ 3.5 == 0x1.987a8ce394908p+13, "from a string")
        print(2 ^ 10, 10 ^ 2, math.log(8, 2), math.log(125, 5), math.sin(0), -5.5 % 2, 1e300 % 7))");
    EXPECT_EQ(log(), "1024.0\t100.0\t3.0\t3.0\t0.0\t0.5\t1.0\n");
}

TEST_F(LuaNumbers, EachFunctionIsThePortableOne) {
    std::string script;
    Random random{1};
    const auto expect = [&](const char* name, double (*function)(double), double x) {
        script += format_text("assert(math.{0}({1}) == {2}, '{0}')\n", name, x, function(x));
    };
    // The C library differs in about one result in a thousand, so only those are worth asking for.
    const auto check = [&](const char* name, double (*ours)(double), double (*theirs)(double)) {
        expect(name, ours, 0.5);
        for (int i = 0; i < 20'000; ++i) {
            if (const double x = random.between(0.001f, 1); ours(x) != theirs(x))
                return expect(name, ours, x);
        }
    };
    check("sin", portable::sin, ::sin);
    check("cos", portable::cos, ::cos);
    check("tan", portable::tan, ::tan);
    check("asin", portable::asin, ::asin);
    check("acos", portable::acos, ::acos);
    check("atan", portable::atan, ::atan);
    check("exp", portable::exp, ::exp);
    check("log", portable::log, ::log);
    begin_with(script + "print(math.atan(1, -1) == math.pi * 0.75, math.atan(0, -1) == math.pi)");
    EXPECT_EQ(log(), "true\ttrue\n");
}

TEST_F(LuaNumbers, NanHasNoSignAndOthersPrintAsInC) {
    begin_with(R"(
        for _, nan in ipairs { 0 / 0, -(0 / 0) } do
            print(nan, nan .. "", ("%f|%5.1g|%s|%+e"):format(nan, nan, nan, nan), table.concat { nan },
                  string.pack(">d", nan):byte(1, 2))
        end
        print(-1 / 0, 1e100, -0.0, 0.1, ("%.2f %e %a %q %5d"):format(2.675, 1e-5, 3, 0.5, 7)))");
    const std::string nans = "nan\tnan\tnan|  nan|nan|+nan\tnan\t127\t248\n";
    EXPECT_EQ(log(),
              nans + nans + "-inf\t1e+100\t-0.0\t0.1\t2.67 1.000000e-05 0x1.8p+1 0x1p-1     7\n");
}

TEST_F(LuaNumbers, PackedSizesAreThoseOfA64BitMachine) {
    begin_with(R"(
        print(string.packsize("lLT"), string.packsize("!bXlb"), #string.pack("ss2c3", "a", "b", "c"))
        print(string.unpack("lTs", string.pack("lTs", -1 << 40, 1 << 50, "text"))))");
    EXPECT_EQ(log(), "24\t9\t15\n-1099511627776\t1125899906842624\ttext\t29\n");
}

TEST_F(LuaNumbers, BuiltInFunctionsAsKeysComeByNameAndNotByAddress) {
    begin_with(R"(
        local names, seen = { [ipairs {}] = "iterator" }, {}
        for _, name in ipairs { "tan", "abs", "sqrt", "floor", "cos" } do names[math[name]] = name end
        for _, name in pairs(names) do seen[#seen + 1] = name end
        print(table.concat(seen, " ")))");
    EXPECT_EQ(log(), "abs cos floor sqrt tan iterator\n");
}

}  // namespace
}  // namespace murk::test
