// State as named values. One function for each type serves to save it, load it and hash it.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// Plain data of any shape.
struct Datum {
    using List = std::vector<Datum>;
    using Table = std::map<std::string, Datum, std::less<>>;
    /// A part that is left as JSON, which takes a tenth of the room. It can only be written out.
    struct Json {
        std::string text;
    };

    std::variant<std::monostate, bool, double, std::string, List, Table, Json> value;
};

/// One place in a Datum. Reading leaves a value alone if the Datum lacks it, or has another type
/// there, so a field added later keeps its default. Keys can never change: saves hold them.
class Ledger {
public:
    static Ledger writing(Datum& datum) { return {&datum, nullptr, nullptr}; }
    static Ledger reading(const Datum& datum) { return {nullptr, &datum, nullptr}; }
    /// Stirs whatever would have been written into `hash`, and allocates nothing.
    static Ledger hashing(std::uint64_t& hash) { return {nullptr, nullptr, &hash}; }

    [[nodiscard]] bool is_reading() const { return source_ != nullptr; }

    /// Calls `keep(Ledger, T&)`, which may be overloaded beside any T.
    template <class T>
    void operator()(std::string_view key, T& value) const {
        if (const std::optional<Ledger> inner = entry(key)) keep(*inner, value);
    }

    /// Empty only when reading what is not there.
    [[nodiscard]] std::optional<Ledger> entry(std::string_view key) const;
    /// Those of the table being read.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// Makes this a list of `held` items, or when reading gives the length of the one that is here.
    [[nodiscard]] std::size_t list(std::size_t held) const;
    [[nodiscard]] Ledger item(std::size_t index) const;
    /// Whether there is a value here: `held`, unless reading.
    [[nodiscard]] bool present(bool held) const;
    /// Null unless reading.
    [[nodiscard]] const Datum* source() const { return source_; }

    void flag(bool& value) const;
    /// Only a finite number is read.
    void number(double& value) const;
    void text(std::string& value) const;

private:
    Ledger(Datum* target, const Datum* source, std::uint64_t* hash)
        : target_(target), source_(source), hash_(hash) {}

    void stir(std::uint64_t bits) const;

    Datum* target_;
    const Datum* source_;
    std::uint64_t* hash_;
};

inline void keep(Ledger ledger, bool& value) {
    ledger.flag(value);
}

inline void keep(Ledger ledger, std::string& value) {
    ledger.text(value);
}

/// Whole numbers are exact up to 2^53. One that its type cannot hold is not read.
template <class T>
requires std::is_arithmetic_v<T>
void keep(Ledger ledger, T& value) {
    auto number = static_cast<double>(value);
    ledger.number(number);
    constexpr auto highest = static_cast<double>(std::numeric_limits<T>::max());
    constexpr auto lowest = static_cast<double>(std::numeric_limits<T>::lowest());
    if (ledger.is_reading() && number >= lowest && number < highest + 1)
        value = static_cast<T>(number);
}

/// By name, so that the enum may be reordered. `names` are in its order.
template <class Enum, std::size_t N>
void keep_named(Ledger ledger, std::string_view key, Enum& value,
                const std::array<std::string_view, N>& names) {
    std::string name{names.at(static_cast<std::size_t>(value))};
    ledger(key, name);
    for (std::size_t i = 0; i < N; ++i) {
        if (names[i] == name) value = static_cast<Enum>(i);
    }
}

void keep(Ledger ledger, Vec2& value);
void keep(Ledger ledger, Vec3& value);
void keep(Ledger ledger, Quat& value);
void keep(Ledger ledger, Placement& value);

template <class T>
void keep(Ledger ledger, std::vector<T>& items) {
    items.resize(ledger.list(items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) keep(ledger.item(i), items[i]);
}

template <class T>
void keep(Ledger ledger, std::optional<T>& value) {
    if (!ledger.present(value.has_value())) return value.reset();
    keep(ledger, value ? *value : value.emplace());
}

template <class T, class Less>
void keep(Ledger ledger, std::map<std::string, T, Less>& items) {
    if (ledger.is_reading()) {
        items.clear();
        for (const std::string& key : ledger.keys()) items[key];
    }
    for (auto& [key, item] : items) ledger(key, item);
}

}  // namespace murk
