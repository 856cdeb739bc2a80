// Serialization. One `serialize` function for each type serves to save it, load it and hash it.
#pragma once

#include <algorithm>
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
class Archive {
public:
    static Archive writing(Datum& datum) { return {&datum, nullptr, nullptr}; }
    static Archive reading(const Datum& datum) { return {nullptr, &datum, nullptr}; }
    /// Stirs whatever would have been written into `hash`, and allocates nothing.
    static Archive hashing(std::uint64_t& hash) { return {nullptr, nullptr, &hash}; }

    [[nodiscard]] bool is_reading() const { return source_ != nullptr; }

    /// Calls `serialize(Archive, T&)`, which may be overloaded beside any T.
    template <class T>
    void operator()(std::string_view key, T& value) const {
        if (const std::optional<Archive> inner = entry(key)) serialize(*inner, value);
    }

    /// Does the same, and clamps a value that it reads, since a save may hold anything.
    template <class T>
    void operator()(std::string_view key, T& value, std::type_identity_t<T> low,
                    std::type_identity_t<T> high) const {
        (*this)(key, value);
        if (is_reading()) value = std::clamp(value, low, high);
    }

    /// Returns the entry for `key`. It is empty only when reading what is not there.
    [[nodiscard]] std::optional<Archive> entry(std::string_view key) const;
    /// Makes this a list of `held` items, or when reading gives the length of the one that is here.
    [[nodiscard]] std::size_t list(std::size_t held) const;
    [[nodiscard]] Archive item(std::size_t index) const;
    /// Tells whether there is a value here. That is `held`, unless reading.
    [[nodiscard]] bool present(bool held) const;
    /// Returns null unless reading.
    [[nodiscard]] const Datum* source() const { return source_; }

    void flag(bool& value) const;
    /// Only a finite number is read.
    void number(double& value) const;
    void text(std::string& value) const;

private:
    Archive(Datum* target, const Datum* source, std::uint64_t* hash)
        : target_(target), source_(source), hash_(hash) {}

    void stir(std::uint64_t bits) const;

    Datum* target_;
    const Datum* source_;
    std::uint64_t* hash_;
};

inline void serialize(Archive archive, bool& value) {
    archive.flag(value);
}

inline void serialize(Archive archive, std::string& value) {
    archive.text(value);
}

/// Whole numbers are exact up to 2^53. One that its type cannot hold is not read.
template <class T>
requires std::is_arithmetic_v<T>
void serialize(Archive archive, T& value) {
    auto number = static_cast<double>(value);
    archive.number(number);
    constexpr auto highest = static_cast<double>(std::numeric_limits<T>::max());
    constexpr auto lowest = static_cast<double>(std::numeric_limits<T>::lowest());
    if (archive.is_reading() && number >= lowest && number < highest + 1)
        value = static_cast<T>(number);
}

/// Saves an enum by name, so that it may be reordered. `names` are in its order.
template <class Enum, std::size_t N>
void serialize_enum(Archive archive, std::string_view key, Enum& value,
                    const std::array<std::string_view, N>& names) {
    std::string name{names.at(static_cast<std::size_t>(value))};
    archive(key, name);
    for (std::size_t i = 0; i < N; ++i) {
        if (names[i] == name) value = static_cast<Enum>(i);
    }
}

void serialize(Archive archive, Vec2& value);
void serialize(Archive archive, Vec3& value);
void serialize(Archive archive, Quat& value);
void serialize(Archive archive, Placement& value);

template <class T>
void serialize(Archive archive, std::vector<T>& items) {
    items.resize(archive.list(items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) serialize(archive.item(i), items[i]);
}

template <class T>
void serialize(Archive archive, std::optional<T>& value) {
    if (!archive.present(value.has_value())) return value.reset();
    serialize(archive, value ? *value : value.emplace());
}

template <class T, class Less>
void serialize(Archive archive, std::map<std::string, T, Less>& items) {
    if (archive.is_reading()) {
        items.clear();
        if (const auto* table = std::get_if<Datum::Table>(&archive.source()->value)) {
            for (const auto& [key, datum] : *table) items[key];
        }
    }
    for (auto& [key, item] : items) archive(key, item);
}

}  // namespace murk
