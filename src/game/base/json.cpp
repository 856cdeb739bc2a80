#include "game/base/json.hpp"

#include <fast_float/fast_float.h>
#include <rapidjson/reader.h>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr char32_t stray_byte = 0xdc00;  // plus the byte

void write_string(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const auto byte = static_cast<std::uint8_t>(text.front());
        const std::string_view before = text;
        const bool is_replaced = take_character(text) == replacement_character;
        const std::string_view encoded = before.substr(0, before.size() - text.size());
        if (is_replaced && encoded.size() == 1) {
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

/// UTF-8, in which the escape of a stray byte stands for that byte.
struct ByteEncoding : rapidjson::UTF8<> {
    template <class Stream>
    static void Encode(Stream& out, unsigned code) {
        if (code >= stray_byte + 0x80 && code <= stray_byte + 0xff)
            return out.Put(static_cast<char>(code - stray_byte));
        UTF8::Encode(out, code);
    }
};

/// Builds a Datum from RapidJSON's events. A function that returns false ends the parse.
class DatumBuilder : public rapidjson::BaseReaderHandler<ByteEncoding, DatumBuilder> {
public:
    DatumBuilder(Datum& root, int deepest_kept) : root_(root), deepest_kept_(deepest_kept) {}

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): RapidJSON calls them by name
    bool Null() { return add(std::monostate{}); }
    bool Bool(bool flag) { return add(flag); }
    /// RapidJSON's own reading of numbers is not exact, and loses the sign of -0.
    bool RawNumber(const char* digits, std::size_t size, bool /*copy*/) {
        double number = 0;
        return fast_float::from_chars(digits, digits + size, number).ec == std::errc{} &&
               add(number);
    }
    bool String(const char* text, std::size_t size, bool /*copy*/) {
        return add(std::string{text, size});
    }
    bool Key(const char* text, std::size_t size, bool /*copy*/) {
        key_ = {text, size};
        return true;
    }
    bool StartArray() { return add(Datum::List{}) && enter(); }
    bool StartObject() { return add(Datum::Table{}) && enter(); }
    bool EndArray(std::size_t /*items*/) { return leave(); }
    bool EndObject(std::size_t /*members*/) { return leave(); }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
    template <class Value>
    bool add(Value value) {
        if (std::ssize(open_) > deepest_json || ++values_ > most_json_values) return false;
        newest_ = &next_place();
        newest_->value.emplace<Value>(std::move(value));
        return true;
    }

    Datum& next_place() {
        if (open_.empty()) return root_;
        if (auto* list = std::get_if<Datum::List>(&open_.back()->value))
            return list->emplace_back();
        drop_deep_members();
        return std::get<Datum::Table>(open_.back()->value)[std::string{key_}];
    }

    bool enter() {
        open_.push_back(newest_);
        return true;
    }

    bool leave() {
        drop_deep_members();
        open_.pop_back();
        return true;
    }

    void drop_deep_members() {
        auto* table = std::get_if<Datum::Table>(&open_.back()->value);
        if (table != nullptr && std::ssize(open_) > deepest_kept_) table->clear();
    }

    Datum& root_;
    int deepest_kept_;
    std::vector<Datum*> open_;  // the lists and tables that have yet to end, outermost first
    Datum* newest_ = nullptr;
    std::string_view key_;  // in the text that is being parsed
    std::size_t values_ = 0;
};

}  // namespace

std::string write_json(const Datum& datum) {
    std::string text;
    std::visit(JsonWriter{text}, datum.value);
    return text;
}

std::optional<Datum> read_json(std::string_view text, int deepest_kept) {
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
    std::string copy{text};  // The parser decodes strings in place.
    rapidjson::GenericInsituStringStream<ByteEncoding> stream{copy.data()};
    rapidjson::GenericReader<ByteEncoding, ByteEncoding> reader;
    Datum datum;
    DatumBuilder builder{datum, deepest_kept};
    // The parser takes a NUL for the end of the text.
    if (reader.Parse<flags>(stream, builder).IsError() || stream.Tell() != text.size())
        return std::nullopt;
    return datum;
}

}  // namespace murk
