#include "core/archive.hpp"

#include <bit>

#include "core/bytes.hpp"

namespace murk {

namespace {

template <class T>
const T* held_in(const Datum* datum) {
    return datum == nullptr ? nullptr : std::get_if<T>(&datum->value);
}

template <class T>
void serialize_components(Archive archive, T& value) {
    constexpr auto count = static_cast<std::size_t>(T::length());
    if (archive.list(count) != count) return;
    for (int i = 0; i < T::length(); ++i) serialize(archive.item(i), value[i]);
}

}  // namespace

std::optional<Archive> Archive::entry(std::string_view key) const {
    if (target_ != nullptr) {
        if (held_in<Datum::Table>(target_) == nullptr) target_->value = Datum::Table{};
        return writing(std::get<Datum::Table>(target_->value)[std::string{key}]);
    }
    if (hash_ != nullptr) {
        stir(hash_bytes(bytes_of(key)));
        return *this;
    }
    if (const auto* table = held_in<Datum::Table>(source_)) {
        if (const auto found = table->find(key); found != table->end())
            return reading(found->second);
    }
    return std::nullopt;
}

std::size_t Archive::list(std::size_t held) const {
    if (is_reading()) {
        const auto* items = held_in<Datum::List>(source_);
        return items == nullptr ? 0 : items->size();
    }
    if (target_ != nullptr) target_->value = Datum::List(held);
    stir(held);
    return held;
}

Archive Archive::item(std::size_t index) const {
    if (target_ != nullptr) return writing(std::get<Datum::List>(target_->value).at(index));
    return is_reading() ? reading(std::get<Datum::List>(source_->value).at(index)) : *this;
}

bool Archive::present(bool held) const {
    if (is_reading()) return held_in<std::monostate>(source_) == nullptr;
    if (target_ != nullptr && held) target_->value = Datum::Table{};
    stir(held ? 1 : 0);
    return held;
}

void Archive::flag(bool& value) const {
    if (const auto* found = held_in<bool>(source_)) value = *found;
    if (target_ != nullptr) target_->value = value;
    stir(value ? 1 : 0);
}

void Archive::number(double& value) const {
    if (const auto* found = held_in<double>(source_); found != nullptr && std::isfinite(*found))
        value = *found;
    if (target_ != nullptr) target_->value = value;
    stir(std::bit_cast<std::uint64_t>(value));
}

void Archive::text(std::string& value) const {
    if (const auto* found = held_in<std::string>(source_)) value = *found;
    if (target_ != nullptr) target_->value = value;
    if (hash_ != nullptr) stir(hash_bytes(bytes_of(value)));
}

void Archive::stir(std::uint64_t bits) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    if (hash_ != nullptr) *hash_ = (std::rotl(*hash_, 27) ^ bits) * golden_ratio + 1;
}

void serialize(Archive archive, Vec2& value) {
    serialize_components(archive, value);
}

void serialize(Archive archive, Vec3& value) {
    serialize_components(archive, value);
}

void serialize(Archive archive, Quat& value) {
    serialize_components(archive, value);
}

void serialize(Archive archive, Placement& value) {
    archive("position", value.position);
    archive("rotation", value.rotation);
}

}  // namespace murk
