#include "game/base/values.hpp"

#include <charconv>

#include "core/format.hpp"

namespace murk {
namespace {

template <class T>
const T& held_or_empty(const Datum& datum) {
    static const T empty{};
    const T* held = std::get_if<T>(&datum.value);
    return held != nullptr ? *held : empty;
}

std::optional<Value> value_in(const Datum& datum) {
    if (const auto* flag = std::get_if<bool>(&datum.value)) return *flag;
    if (const auto* number = std::get_if<double>(&datum.value)) return *number;
    if (const auto* text = std::get_if<std::string>(&datum.value)) return *text;
    if (!std::holds_alternative<Datum::List>(datum.value)) return std::nullopt;
    std::vector<double> numbers;
    serialize(Archive::reading(datum), numbers);
    return numbers;
}

void write_value(Archive archive, std::string_view key, Value& value) {
    std::visit([&](auto& held) { archive(key, held); }, value);
}

}  // namespace

const Datum& child_of(const Datum& datum, std::string_view key) {
    static const Datum nothing;
    const Datum::Table& table = table_in(datum);
    const auto found = table.find(key);
    return found != table.end() ? found->second : nothing;
}

const Datum::Table& table_in(const Datum& datum) {
    return held_or_empty<Datum::Table>(datum);
}

const Datum::List& list_in(const Datum& datum) {
    return held_or_empty<Datum::List>(datum);
}

std::string_view text_in(const Datum& datum) {
    return held_or_empty<std::string>(datum);
}

Datum& make_child(Datum& datum, std::string_view key) {
    if (!std::holds_alternative<Datum::Table>(datum.value)) datum.value = Datum::Table{};
    return std::get<Datum::Table>(datum.value)[std::string{key}];
}

Datum* find_child(Datum& datum, std::string_view key) {
    auto* table = std::get_if<Datum::Table>(&datum.value);
    if (table == nullptr) return nullptr;
    const auto found = table->find(key);
    return found != table->end() ? &found->second : nullptr;
}

void serialize_value(Archive archive, std::string_view key, std::optional<Value>& value) {
    if (archive.is_reading()) {
        value = value_in(child_of(*archive.source(), key));
    } else if (value) {
        write_value(archive, key, *value);
    }
}

void serialize_properties(Archive archive, std::string_view key, Properties& properties) {
    const std::optional<Archive> inner = archive.entry(key);
    if (!inner || !inner->present(true)) return;
    if (!archive.is_reading()) {
        for (auto& [name, value] : properties) write_value(*inner, name, value);
        return;
    }
    properties.clear();
    for (const auto& [name, datum] : table_in(*inner->source())) {
        if (std::optional<Value> value = value_in(datum)) properties[name] = std::move(*value);
    }
}

void serialize_bits(Archive archive, std::string_view key, std::uint64_t& bits) {
    std::string digits = format_text("{:016x}", bits);
    archive(key, digits);
    std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16);
}

Vec3 sanitized(Vec3 vector) {
    constexpr float furthest = 1e7f;
    return glm::clamp(vector, -furthest, furthest);
}

Placement sanitized(const Placement& placement) {
    const bool is_rotation = std::abs(glm::length(placement.rotation) - 1) < 0.01f;
    return {sanitized(placement.position), is_rotation ? placement.rotation : Placement{}.rotation};
}

}  // namespace murk
