#include <optional>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/font/bmfont.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

constexpr int largest_image_measure = 1 << 16, last_code_point = 0x10ffff;

/// A record's fields as checked values.
struct BmFields {
    const BmRecord& record;
    Place place;

    [[nodiscard]] std::string word(std::string_view key) const {
        const std::string* value = record.find(key);
        return value ? lower_case(trim(*value)) : "";
    }

    [[nodiscard]] const std::string& text(std::string_view key) const {
        if (const std::string* value = record.find(key)) return *value;
        throw ContentError{place, format_text("'{}' has no '{}'; add it, or export the font again",
                                              record.tag, key)};
    }

    /// Some tools write fractions of a pixel.
    [[nodiscard]] int number(std::string_view key, int low, int high,
                             std::optional<int> otherwise = {}) const {
        if (otherwise && !record.find(key)) return *otherwise;
        const std::optional<double> value = parse_number(text(key));
        if (value && *value >= low && *value <= high) return int(std::lround(*value));
        throw ContentError{place, format_text("{} is '{}'; it must be a number from {} to {}", key,
                                              text(key).substr(0, 40), low, high)};
    }

    [[nodiscard]] int measure(std::string_view key) const {
        return number(key, -largest_font_measure, largest_font_measure);
    }
    [[nodiscard]] int extent(std::string_view key, std::optional<int> otherwise = {}) const {
        return number(key, 0, largest_image_measure, otherwise);
    }
};

class BmParser {
public:
    explicit BmParser(Problems& problems) : problems_(problems) {}

    void read(const BmFields& fields) {
        const std::string& tag = fields.record.tag;
        if (tag == "char") {
            read_glyph(fields);
        } else if (tag == "kerning") {
            font_.kernings.push_back({character(fields, "first"), character(fields, "second"),
                                      fields.measure("amount")});
        } else if (tag == "page") {
            if (!is_utf8(fields.text("file"))) throw stray_byte_error(fields.place);
            font_.pages[fields.extent("id")] = {fields.text("file"), fields.place.line};
        } else if (tag == "info") {
            read_info(fields);
        } else if (tag == "common") {
            read_common(fields);
        } else if (tag == "distancefield") {
            read_distance_field(fields);
        } else if (tag == "chars" || tag == "kernings") {
            (tag == "chars" ? promised_glyphs_ : promised_kernings_) =
                fields.number("count", -1, 1 << 30, 0);
        } else if (fields.record.find("xadvance") || fields.record.find("amount")) {
            if (std::isalpha(std::uint8_t(tag[0])) != 0) {
                throw ContentError{fields.place, format_text("unknown record '{}'; {}", tag,
                                                             suggest(tag, {"char", "kerning"}))};
            }
        }
    }

    BmFont finish(const Place& place) {
        if (font_.line_height == 0) {
            throw ContentError{place,
                               "this is not a TTF or OTF font, nor a BMFont file with a 'common' "
                               "line; export it as one of these"};
        }
        check_count(promised_glyphs_, font_.glyphs.size(), "characters", place);
        check_count(promised_kernings_, font_.kernings.size(), "kerning pairs", place);
        return std::move(font_);
    }

private:
    void check_count(int promised, std::size_t found, const char* what, const Place& place) {
        if (promised <= int(found)) return;
        problems_.warn(
            place, format_text("it promises {} {} but has {}; if it is cut short, export it again",
                               promised, what, found));
    }

    void read_info(const BmFields& fields) {
        font_.size =
            std::abs(fields.number("size", -largest_font_measure, largest_font_measure, 0));
        const std::string charset = fields.word("unicode") == "0" ? fields.word("charset") : "";
        is_windows_1252_ = charset == "ansi";
        if (!charset.empty() && !is_windows_1252_) {
            problems_.warn(fields.place,
                           "its characters are not numbered in Unicode, so those past ASCII may be "
                           "wrong; export it as Unicode");
        }
    }

    void read_common(const BmFields& fields) {
        font_.line_height = fields.number("lineheight", 1, largest_font_measure);
        font_.base = fields.measure("base");
        font_.page_size = {fields.extent("scalew", 0), fields.extent("scaleh", 0)};
        font_.is_outline_encoded = fields.word("alphachnl") == "2";
    }

    void read_distance_field(const BmFields& fields) {
        const std::string type = fields.word("fieldtype");
        if (type == "none") return;
        font_.field = type.starts_with('m') ? DistanceField::Median : DistanceField::OneChannel;
        font_.distance_range = float(fields.number("distancerange", 1, largest_font_measure, 4));
    }

    void read_glyph(const BmFields& fields) {
        const Glyph glyph{character(fields, "id"),
                          std::uint32_t(fields.extent("page", 0)),
                          {fields.extent("x"), fields.extent("y")},
                          {fields.extent("width"), fields.extent("height")},
                          {fields.measure("xoffset"), fields.measure("yoffset")},
                          fields.measure("xadvance")};
        font_.glyphs.push_back({glyph, fields.number("chnl", 0, 255, 15), fields.place.line});
    }

    [[nodiscard]] char32_t character(const BmFields& fields, std::string_view key) const {
        const int id = fields.number(key, -1, last_code_point);
        if (id < 0) return replacement_character;  // BMFont's "invalid character" glyph
        return is_windows_1252_ && id <= 0xff ? windows_1252_character(std::uint8_t(id))
                                              : char32_t(id);
    }

    Problems& problems_;
    BmFont font_;
    bool is_windows_1252_ = false;
    int promised_glyphs_ = 0, promised_kernings_ = 0;
};

}  // namespace

BmFont parse_bmfont(ByteView file, const Place& place, Problems& problems) {
    BmParser parser{problems};
    for (const BmRecord& record : read_bmfont_records(file, place)) {
        parser.read({record, {place.file, record.line}});
    }
    return parser.finish(place);
}

}  // namespace murk
