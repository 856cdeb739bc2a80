#include "import/font/bmfont_records.hpp"

#include <algorithm>
#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr std::size_t largest_bmfont_file = 64 << 20, most_bmfont_records = 1'000'000;
constexpr std::string_view blanks = " \t\n";

std::string_view take_up_to(std::string_view& text, std::size_t end) {
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(taken.size());
    return taken;
}

void skip_blanks(std::string_view& text) {
    take_up_to(text, text.find_first_not_of(blanks));
}

std::string_view take_field_value(std::string_view& text) {
    skip_blanks(text);
    if (!text.starts_with('"') && !text.starts_with('\''))
        return take_up_to(text, text.find_first_of(blanks));
    const char quote = take_up_to(text, 1)[0];
    // The text form has no escapes: some tools write letter=""" for the quotation mark.
    std::size_t end = text.find(quote);
    while (end < text.size() - 1 && text[end + 1] == quote) ++end;
    const std::string_view value = take_up_to(text, end);
    take_up_to(text, 1);
    return value;
}

BmRecord parse_record(std::string_view text, int line) {
    skip_blanks(text);
    BmRecord record{lower_case(take_up_to(text, text.find_first_of(blanks))), line};
    for (skip_blanks(text); !text.empty(); skip_blanks(text)) {
        std::string key = lower_case(take_up_to(text, text.find_first_of(" \t\n=")));
        skip_blanks(text);
        if (!text.starts_with('=')) continue;
        text.remove_prefix(1);
        const std::string_view value = take_field_value(text);
        if (record.fields.size() < 64) record.fields.emplace_back(std::move(key), value);
    }
    return record;
}

/// Editors and web pages turn spaces into no-break spaces.
std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        append_character(plain, character == 0xa0 ? U' ' : character);
    }
    return plain;
}

char32_t xml_entity(std::string_view name) {
    constexpr std::pair<std::string_view, char32_t> named[]{
        {"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}};
    for (const auto& [known, character] : named) {
        if (name == known) return character;
    }
    if (!name.starts_with('#')) return 0;
    const bool is_hex = name.starts_with("#x");
    std::uint32_t code = 0;
    std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code,
                    is_hex ? 16 : 10);
    return code <= 0x10ffff ? code : 0;
}

std::string without_xml_entities(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t end = text[0] == '&' ? text.substr(0, 12).find(';') : text.npos;
        if (const char32_t character = end != text.npos ? xml_entity(text.substr(1, end - 1)) : 0) {
            append_character(plain, character);
            text.remove_prefix(end + 1);
        } else {
            plain += take_up_to(text, 1);
        }
    }
    return plain;
}

/// Where the tag or comment at the start of `text` has its `>`.
std::size_t end_of_xml_tag(std::string_view text) {
    if (text.starts_with("<!--")) return std::min(text.find("-->"), text.size()) + 2;
    char quote = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (quote != 0) {
            if (text[i] == quote) quote = 0;
        } else if (text[i] == '>') {
            return i;
        } else if ((text[i] == '"' || text[i] == '\'') && text[i - 1] != text[i]) {
            quote = text[i];
        }
    }
    return text.size();
}

class RecordList {
public:
    explicit RecordList(const Place& place) : place_(place) {}

    void add(BmRecord record) {
        if (record.fields.empty()) return;
        if (records.size() == most_bmfont_records) {
            throw ContentError{place_, "it has over a million records; export fewer characters"};
        }
        records.push_back(std::move(record));
    }

    void read_text(std::string_view text) {
        for (int line = 1; !text.empty(); ++line) {
            add(parse_record(take_up_to(text, text.find('\n')), line));
            take_up_to(text, 1);
        }
    }

    void read_xml(std::string_view text) {
        int line = 1;
        while (true) {
            line += int(std::ranges::count(take_up_to(text, text.find('<')), '\n'));
            if (text.empty()) return;
            const std::size_t end = end_of_xml_tag(text);
            if (end >= text.size()) {
                throw ContentError{
                    {place_.file, line},
                    "this tag is never closed; check its quotes, or export the font again"};
            }
            const std::string_view tag = take_up_to(text, end).substr(1);
            BmRecord record =
                parse_record(tag.substr(0, tag.size() - (tag.ends_with('/') ? 1 : 0)), line);
            for (auto& field : record.fields) field.second = without_xml_entities(field.second);
            add(std::move(record));
            line += int(std::ranges::count(tag, '\n'));
        }
    }

    void read_binary(std::string_view bytes) {
        if (take_bytes(bytes, 4)[3] != 3) {
            throw ContentError{
                place_, "this binary BMFont file is not version 3; export it as text or XML"};
        }
        while (!bytes.empty()) {
            const int type = take_number(bytes, 1);
            read_block(type, take_bytes(bytes, std::uint32_t(take_number(bytes, 4))));
        }
    }

    std::vector<BmRecord> records;

private:
    /// A key and its size in bytes, which is negative for a signed number.
    using Layout = std::initializer_list<std::pair<const char*, int>>;

    std::string_view take_bytes(std::string_view& bytes, std::size_t count) const {
        if (count > bytes.size()) throw ContentError{place_, "it is cut short; export it again"};
        return take_up_to(bytes, count);
    }

    int take_number(std::string_view& bytes, int size) const {
        std::uint32_t value = 0;
        for (int shift = 0; const char byte : take_bytes(bytes, std::abs(size))) {
            value |= std::uint32_t{std::uint8_t(byte)} << shift;
            shift += 8;
        }
        return size == -2 ? std::int16_t(value) : std::int32_t(value);
    }

    void take_record(std::string_view& block, const char* tag, Layout layout) {
        BmRecord record{tag};
        for (const auto& [key, size] : layout) {
            record.fields.emplace_back(key, std::to_string(take_number(block, size)));
        }
        add(std::move(record));
    }

    void read_block(int type, std::string_view block) {
        if (type == 2) {
            take_record(block, "common",
                        {{"lineheight", 2},
                         {"base", 2},
                         {"scalew", 2},
                         {"scaleh", 2},
                         {"pages", 2},
                         {"flags", 1},
                         {"alphachnl", 1},
                         {"redchnl", 1},
                         {"greenchnl", 1},
                         {"bluechnl", 1}});
        }
        for (int id = 0; type == 3 && !block.empty(); ++id) {
            const std::string name = decode_text(bytes_of(take_up_to(block, block.find('\0'))));
            add({"page", 0, {{"id", std::to_string(id)}, {"file", name}}});
            take_up_to(block, 1);
        }
        while (type == 4 && !block.empty()) {
            take_record(block, "char",
                        {{"id", 4},
                         {"x", 2},
                         {"y", 2},
                         {"width", 2},
                         {"height", 2},
                         {"xoffset", -2},
                         {"yoffset", -2},
                         {"xadvance", -2},
                         {"page", 1},
                         {"chnl", 1}});
        }
        while (type == 5 && !block.empty()) {
            take_record(block, "kerning", {{"first", 4}, {"second", 4}, {"amount", -2}});
        }
    }

    const Place& place_;
};

}  // namespace

const std::string* BmRecord::find(std::string_view key) const {
    for (const auto& field : fields) {
        if (field.first == key) return &field.second;
    }
    return nullptr;
}

std::vector<BmRecord> read_bmfont_records(ByteView file, const Place& place) {
    if (file.size() > largest_bmfont_file) {
        throw ContentError{
            place, "it is over 64 MB, too large for a BMFont file; export fewer characters"};
    }
    RecordList list{place};
    if (text_of(file).starts_with("BMF") && file.size() > 3 && file[3] < '\t') {
        list.read_binary(text_of(file));
        return std::move(list.records);
    }
    const std::string text = with_plain_spaces(decode_text(file));
    if (trim(text).starts_with('{')) {
        throw ContentError{place, "this is BMFont's JSON form; export the font as text or XML"};
    }
    if (trim(text).starts_with('<')) {
        list.read_xml(text);
    } else {
        list.read_text(text);
    }
    return std::move(list.records);
}

}  // namespace murk
