#include "game/shelf/json.hpp"

#include <fast_float/fast_float.h>

#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr char32_t stray_byte = 0xdc00;  // plus the byte

void write_string(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const std::string_view before = text;
        const auto byte = static_cast<std::uint8_t>(text.front());
        const char32_t character = take_character(text);
        std::string encoded;
        append_character(encoded, character);
        if (!before.starts_with(encoded)) {
            text = before.substr(1);
            out += format_text("\\u{:04x}", static_cast<std::uint32_t>(stray_byte + byte));
        } else if (byte < ' ') {
            out += format_text("\\u{:04x}", byte);
        } else {
            if (byte == '"' || byte == '\\') out += '\\';
            out += encoded;
        }
    }
    out += '"';
}

struct JsonWriter {
    std::string& out;

    void operator()(std::monostate /*nothing*/) const { out += "null"; }
    void operator()(bool flag) const { out += flag ? "true" : "false"; }
    void operator()(double number) const {
        out += std::isfinite(number) ? format_text("{}", number) : "null";
    }
    void operator()(const std::string& text) const { write_string(out, text); }
    void operator()(const Datum::Json& json) const { out += json.text; }
    void operator()(const Datum::List& list) const {
        out += '[';
        for (const char* comma = ""; const Datum& item : list) {
            out += std::exchange(comma, ",");
            std::visit(*this, item.value);
        }
        out += ']';
    }
    void operator()(const Datum::Table& table) const {
        out += '{';
        for (const char* comma = ""; const auto& [key, item] : table) {
            out += std::exchange(comma, ",");
            write_string(out, key);
            out += ':';
            std::visit(*this, item.value);
        }
        out += '}';
    }
};

/// Each function returns false if the text is malformed.
class JsonReader {
public:
    JsonReader(std::string_view text, int deepest_kept)
        : rest_(text), deepest_kept_(deepest_kept) {}

    bool read_all(Datum& datum) { return read_value(datum, 0) && take("") && rest_.empty(); }

private:
    bool take(std::string_view token) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        if (!rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    bool read_value(Datum& datum, int depth) {
        if (depth > deepest_json || ++values_ > most_json_values) return false;
        if (take("{")) return read_table(datum.value.emplace<Datum::Table>(), depth);
        if (take("[")) return read_list(datum.value.emplace<Datum::List>(), depth);
        if (take("\"")) return read_string(datum.value.emplace<std::string>());
        if (take("null")) return true;
        if (const bool yes = take("true"); yes || take("false")) {
            datum.value = yes;
            return true;
        }
        double& number = datum.value.emplace<double>();
        const auto [end, error] =
            fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        rest_.remove_prefix(end - rest_.data());
        return error == std::errc{} && std::isfinite(number);
    }

    bool read_list(Datum::List& list, int depth) {
        if (take("]")) return true;
        do {
            if (!read_value(list.emplace_back(), depth + 1)) return false;
        } while (take(","));
        return take("]");
    }

    bool read_table(Datum::Table& table, int depth) {
        if (take("}")) return true;
        do {
            std::string key;
            if (!take("\"") || !read_string(key) || !take(":") ||
                !read_value(table[key], depth + 1)) {
                return false;
            }
            if (depth >= deepest_kept_) table.clear();
        } while (take(","));
        return take("}");
    }

    bool read_string(std::string& text) {
        while (true) {
            const std::size_t stop = rest_.find_first_of("\"\\");
            if (stop == std::string_view::npos) return false;
            text += rest_.substr(0, stop);
            const bool ends = rest_[stop] == '"';
            rest_.remove_prefix(stop + 1);
            if (ends) return true;
            if (!read_escape(text)) return false;
        }
    }

    bool read_escape(std::string& text) {
        constexpr std::string_view letters = "\"\\/bfnrt", meanings = "\"\\/\b\f\n\r\t";
        if (rest_.empty()) return false;
        if (const std::size_t at = letters.find(rest_.front()); at != std::string_view::npos) {
            text += meanings[at];
            rest_.remove_prefix(1);
            return true;
        }
        std::uint32_t code = 0;
        if (!read_code("u", code)) return false;
        if (code >= stray_byte + 0x80 && code <= stray_byte + 0xff) {
            text += static_cast<char>(code - stray_byte);
            return true;
        }
        if (code >= 0xd800 && code < 0xe000) {
            std::uint32_t low = 0;
            if (code >= 0xdc00 || !read_code("\\u", low) || low >> 10 != 0xdc00 >> 10) return false;
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        }
        append_character(text, code);
        return true;
    }

    bool read_code(std::string_view lead, std::uint32_t& code) {
        constexpr std::size_t digits = 4;
        if (!rest_.starts_with(lead) || rest_.size() < lead.size() + digits) return false;
        const char* first = rest_.data() + lead.size();
        rest_.remove_prefix(lead.size() + digits);
        return std::from_chars(first, first + digits, code, 16).ptr == first + digits;
    }

    std::string_view rest_;
    int deepest_kept_;
    std::size_t values_ = 0;
};

}  // namespace

std::string write_json(const Datum& datum) {
    std::string text;
    std::visit(JsonWriter{text}, datum.value);
    return text;
}

std::optional<Datum> read_json(std::string_view text, int deepest_kept) {
    Datum datum;
    if (!JsonReader{text, deepest_kept}.read_all(datum)) return std::nullopt;
    return datum;
}

}  // namespace murk
