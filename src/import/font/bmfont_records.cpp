// BMFont's text, XML and binary forms, each brought to the same list of records.
#include <pugixml.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/text.hpp"
#include "import/font/bmfont.hpp"

namespace murk {
namespace {

constexpr std::size_t largest_bmfont_file = 64 << 20, most_bmfont_records = 1'000'000;
constexpr std::string_view blanks = " \t";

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
        const std::string_view key = take_up_to(text, text.find_first_of(" \t="));
        skip_blanks(text);
        if (!text.starts_with('=')) continue;
        text.remove_prefix(1);
        record.add(key, take_field_value(text));
    }
    return record;
}

class RecordList {
public:
    explicit RecordList(const Place& place) : place_(place) {}

    void add(BmRecord record) {
        if (record.fields.empty()) return;
        check_record_count(records.size() + 1);
        records.push_back(std::move(record));
    }

    void read_text(std::string_view text) {
        for (int line = 1; !text.empty(); ++line) {
            add(parse_record(take_up_to(text, text.find('\n')), line));
            take_up_to(text, 1);
        }
    }

    void read_xml(std::string_view untidy) {
        // Some tools write letter=""" for the quotation mark here too.
        const std::string text = replace_all(untidy, R"(=""")", R"(="&quot;")");
        // A record has at most two tags. This refuses too many before they take any memory.
        check_record_count(std::ranges::count(text, '<') / 2);
        std::ptrdiff_t counted = 0;
        auto line_at = [&, line = 1](std::ptrdiff_t offset) mutable {
            const std::ptrdiff_t from =
                std::exchange(counted, std::clamp(offset, counted, std::ssize(text)));
            return line += int(std::count(text.begin() + from, text.begin() + counted, '\n'));
        };
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer(
            text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) {
            throw ContentError{{place_.file, line_at(result.offset)},
                               "a tag here is malformed or never closed; check its quotes, or "
                               "export the font again"};
        }
        // It visits every node in order, as none is found.
        (void)document.find_node([&](pugi::xml_node node) {
            BmRecord record{lower_case(node.name()), line_at(node.offset_debug())};
            for (const pugi::xml_attribute field : node.attributes())
                record.add(field.name(), field.value());
            add(std::move(record));
            return false;
        });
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

    void check_record_count(std::size_t count) const {
        if (count > most_bmfont_records)
            throw ContentError{place_, "it has over a million records; export fewer characters"};
    }

    std::string_view take_bytes(std::string_view& bytes, std::size_t count) const {
        if (count > bytes.size()) throw ContentError{place_, "it is cut short; export it again"};
        return take_up_to(bytes, count);
    }

    int take_number(std::string_view& bytes, int size) const {
        std::uint32_t value = 0;
        std::memcpy(&value, take_bytes(bytes, std::abs(size)).data(), std::abs(size));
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
            const std::string name{take_up_to(block, block.find('\0'))};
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

void BmRecord::add(std::string_view key, std::string_view value) {
    constexpr std::size_t most_fields = 64;
    if (fields.size() < most_fields) fields.emplace_back(lower_case(key), value);
}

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
    // Editors and web pages turn spaces into no-break spaces.
    const std::string text = replace_all(decode_text(file, place.file), "\u00a0", " ");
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
