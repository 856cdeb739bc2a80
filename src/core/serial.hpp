// Plain data to bytes and back: numbers, enums, glm types, strings, arrays, vectors, maps,
// optionals, variants, Refs and structs of these. Fields go in order, with no names or padding.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <typeindex>
#include <variant>

#include "core/bytes.hpp"
#include "core/fields.hpp"
#include "core/math.hpp"

namespace murk {

/// Bytes that do not hold what they should.
struct BadData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws BadData unless `condition` holds.
inline void require(bool condition, const char* otherwise) {
    if (!condition) throw BadData{otherwise};
}

/// Types copied as they lie in memory. Add only those with no padding and no invalid values.
template <class T>
inline constexpr bool is_raw_data =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_enum_v<T> ||
    std::is_same_v<T, Mat4> || std::is_same_v<T, Quat> || std::is_same_v<T, Triangle>;
template <glm::length_t N, class T>
inline constexpr bool is_raw_data<glm::vec<N, T>> = true;

class Writer {
public:
    Bytes bytes;

    template <class T>
    void put(const T& value) {
        if constexpr (is_raw_data<T>) {
            put_raw(&value, sizeof value);
        } else {
            visit_fields(value, [this](const auto&... fields) { (this->put(fields), ...); });
        }
    }
    void put(bool value) { bytes.push_back(value ? 1 : 0); }
    void put(const std::string& text) {
        put_count(text.size());
        put_raw(text.data(), text.size());
    }
    template <class T>
    void put(const std::vector<T>& items) {
        put_count(items.size());
        if constexpr (is_raw_data<T>) {
            put_raw(items.data(), items.size() * sizeof(T));
        } else {
            for (const T& item : items) put(item);
        }
    }
    template <class T, std::size_t N>
    void put(const std::array<T, N>& items) {
        for (const T& item : items) put(item);
    }
    template <class Key, class T, class Less>
    void put(const std::map<Key, T, Less>& items) {
        put_count(items.size());
        for (const auto& [key, item] : items) {
            put(key);
            put(item);
        }
    }
    template <class T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) put(*value);
    }
    template <class... T>
    void put(const std::variant<T...>& value) {
        put_count(value.index());
        std::visit([this](const auto& held) { this->put(held); }, value);
    }
    /// Shared data is written where it first appears; after that its number stands for it.
    template <class T>
    void put(const Ref<T>& shared) {
        if (!shared) return put_count(0);
        const auto [known, is_new] = numbers_.try_emplace(shared.get(), numbers_.size() + 1);
        put_count(known->second);
        if (is_new) put(*shared);
    }

private:
    void put_raw(const void* data, std::size_t size) {
        if (size == 0) return;
        bytes.resize(bytes.size() + size);
        std::memcpy(bytes.data() + bytes.size() - size, data, size);
    }
    void put_count(std::size_t count) { put(static_cast<std::uint32_t>(count)); }

    std::map<const void*, std::size_t> numbers_;
};

/// Never reads past the end, and allocates only in proportion to the bytes that are there.
class Reader {
public:
    explicit Reader(ByteView bytes) : rest_(bytes) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    template <class T>
    void get(T& value) {
        if constexpr (is_raw_data<T>) {
            std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
        } else {
            visit_fields(value, [this](auto&... fields) { (this->get(fields), ...); });
        }
    }
    void get(bool& value) { value = take(1)[0] != 0; }
    void get(std::string& text) { text = text_of(take(get_count())); }
    template <class T>
    void get(std::vector<T>& items) {
        const std::size_t count = get_count();
        items.clear();
        if constexpr (is_raw_data<T>) {
            const ByteView raw = take(count * sizeof(T));
            items.resize(count);
            if (count > 0) std::memcpy(static_cast<void*>(items.data()), raw.data(), raw.size());
        } else {
            for (std::size_t i = 0; i < count; ++i) get(items.emplace_back());
        }
    }
    template <class T, std::size_t N>
    void get(std::array<T, N>& items) {
        for (T& item : items) get(item);
    }
    template <class Key, class T, class Less>
    void get(std::map<Key, T, Less>& items) {
        items.clear();
        for (std::size_t left = get_count(); left > 0; --left) {
            Key key{};
            get(key);
            get(items[key]);
        }
    }
    template <class T>
    void get(std::optional<T>& value) {
        value.reset();
        if (take(1)[0] != 0) get(value.emplace());
    }
    template <class... T>
    void get(std::variant<T...>& value) {
        const std::size_t wanted = get_count();
        require(wanted < sizeof...(T), "a value is of no known type");
        std::size_t index = 0;
        ((index++ == wanted ? get(value.template emplace<T>()) : void()), ...);
    }
    template <class T>
    void get(Ref<T>& shared) {
        const std::size_t number = get_count();
        if (number == shared_.size() + 1) {
            const auto fresh = std::make_shared<T>();
            shared_.emplace_back(typeid(T), fresh);
            get(*fresh);
        }
        require(number <= shared_.size() && (number == 0 || shared_[number - 1].first == typeid(T)),
                "a reference leads nowhere");
        shared =
            number == 0 ? nullptr : std::static_pointer_cast<const T>(shared_[number - 1].second);
    }

private:
    ByteView take(std::size_t size) {
        require(size <= rest_.size(), "it ends too soon");
        const ByteView taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }
    std::size_t get_count() {
        std::uint32_t count = 0;
        get(count);
        return count;
    }

    ByteView rest_;
    std::vector<std::pair<std::type_index, std::shared_ptr<const void>>> shared_;
};

template <class T>
Bytes to_bytes(const T& value) {
    Writer writer;
    writer.put(value);
    return std::move(writer.bytes);
}

/// Throws BadData.
template <class T>
T from_bytes(ByteView bytes) {
    T value{};
    Reader reader{bytes};
    reader.get(value);
    require(reader.at_end(), "it goes on past its end");
    return value;
}

}  // namespace murk
