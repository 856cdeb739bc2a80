#include "cli/release/windows_resources.hpp"

#include <cstring>
#include <map>

#include "core/embedded.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// By type, and then by number.
using Resources = std::map<std::uint32_t, std::map<std::uint32_t, Bytes>>;
enum ResourceType : std::uint32_t { Icon = 3, IconGroup = 14, Version = 16, Manifest = 24 };
/// Every language's Windows falls back on this one.
constexpr std::uint16_t us_english = 0x409, utf16_code_page = 1200;

/// Appends each number in little-endian order.
template <class Word>
void put_words(Bytes& bytes, std::initializer_list<std::size_t> numbers) {
    for (const std::size_t number : numbers) {
        for (std::size_t i = 0; i < sizeof(Word); ++i)
            bytes.push_back(static_cast<std::uint8_t>(number >> (8 * i)));
    }
}

std::size_t rounded_up(std::size_t size, std::size_t step) {
    return (size + step - 1) / step * step;
}

void pad_to(Bytes& bytes, std::size_t step) {
    bytes.resize(rounded_up(bytes.size(), step));
}

/// UTF-16, ending with a zero. A block's size has 16 bits, so a very long text is cut.
Bytes utf16_of(std::string_view text) {
    constexpr std::size_t most_bytes = 1024;
    Bytes bytes;
    while (!text.empty() && bytes.size() < most_bytes) {
        const std::size_t point = take_character(text);
        if (point < 0x10000)
            put_words<std::uint16_t>(bytes, {point});
        else
            put_words<std::uint16_t>(bytes, {0xd7c0 + (point >> 10), 0xdc00 + (point & 0x3ff)});
    }
    put_words<std::uint16_t>(bytes, {0});
    return bytes;
}

/// A node of the tree that VS_VERSIONINFO is. The length of a text is counted in words.
Bytes version_block(std::string_view key, const Bytes& value, bool is_text,
                    const std::vector<Bytes>& children = {}) {
    Bytes block;
    put_words<std::uint16_t>(block, {0, value.size() / (is_text ? 2 : 1), is_text ? 1U : 0U});
    append(block, utf16_of(key));
    pad_to(block, 4);
    append(block, value);
    for (const Bytes& child : children) {
        pad_to(block, 4);
        append(block, child);
    }
    block[0] = static_cast<std::uint8_t>(block.size());
    block[1] = static_cast<std::uint8_t>(block.size() >> 8);
    return block;
}

std::array<std::size_t, 4> version_numbers(std::string_view version) {
    std::array<std::size_t, 4> numbers{};
    std::size_t index = 0;
    bool in_number = false;
    for (const char c : version) {
        const bool is_digit = c >= '0' && c <= '9';
        if (in_number && !is_digit && ++index == numbers.size()) break;
        if (is_digit) numbers[index] = std::min<std::size_t>(numbers[index] * 10 + c - '0', 0xffff);
        in_number = is_digit;
    }
    return numbers;
}

Bytes version_resource(const ProgramDetails& details) {
    const auto [major, minor, patch, build] = version_numbers(details.version);
    const std::size_t high = major << 16 | minor, low = patch << 16 | build;
    constexpr std::size_t signature = 0xfeef04bd, layout = 0x10000, windows_nt = 0x40004, app = 1;
    Bytes fixed, translation;
    put_words<std::uint32_t>(
        fixed, {signature, layout, high, low, high, low, 0, 0, windows_nt, app, 0, 0, 0});
    put_words<std::uint16_t>(translation, {us_english, utf16_code_page});

    const auto text = [](std::string_view key, std::string_view value) {
        return version_block(key, utf16_of(value), true);
    };
    const Bytes texts = version_block(
        "040904B0", {}, true,
        {text("FileDescription", details.title), text("FileVersion", details.version),
         text("OriginalFilename", details.file_name), text("ProductName", details.title),
         text("ProductVersion", details.version)});
    return version_block("VS_VERSION_INFO", fixed, false,
                         {version_block("StringFileInfo", {}, true, {texts}),
                          version_block("VarFileInfo", {}, true,
                                        {version_block("Translation", translation, false)})});
}

void add_icon(Resources& resources, const GameIcon& icon) {
    constexpr std::array<std::size_t, 5> sides{16, 32, 48, 64, 256};
    constexpr std::size_t planes = 1, bits = 32;
    Bytes& group = resources[IconGroup][1];
    put_words<std::uint16_t>(group, {0, 1, sides.size()});
    for (std::uint32_t number = 1; number <= sides.size(); ++number) {
        const std::size_t side = sides[number - 1];
        const Bytes& png = resources[Icon][number] = icon.png(static_cast<int>(side));
        put_words<std::uint8_t>(group, {side % 256, side % 256, 0, 0});
        put_words<std::uint16_t>(group, {planes, bits});
        put_words<std::uint32_t>(group, {png.size()});
        put_words<std::uint16_t>(group, {number});
    }
}

/// Directories by type, number and language, then a record of each resource, then their bytes.
/// `address` is where the section will be in memory.
Bytes resource_section(const Resources& resources, std::size_t address) {
    constexpr std::size_t header = 16, entry = 8, record = 16, subdirectory = 0x80000000;
    std::size_t count = 0;
    for (const auto& [type, of_type] : resources) count += of_type.size();
    const std::size_t numbers_at = header + entry * resources.size();
    const std::size_t languages_at = numbers_at + header * resources.size() + entry * count;
    const std::size_t records_at = languages_at + (header + entry) * count;
    const std::size_t data_at = records_at + record * count;

    const auto begin_directory = [](Bytes& bytes, std::size_t entries) {
        put_words<std::uint32_t>(bytes, {0, 0, 0, entries << 16});
    };
    Bytes types, numbers, languages, records, data;
    begin_directory(types, resources.size());
    for (const auto& [type, of_type] : resources) {
        put_words<std::uint32_t>(types, {type, subdirectory | (numbers_at + numbers.size())});
        begin_directory(numbers, of_type.size());
        for (const auto& [number, bytes] : of_type) {
            put_words<std::uint32_t>(numbers,
                                     {number, subdirectory | (languages_at + languages.size())});
            begin_directory(languages, 1);
            put_words<std::uint32_t>(languages, {us_english, records_at + records.size()});
            put_words<std::uint32_t>(records,
                                     {address + data_at + data.size(), bytes.size(), 0, 0});
            append(data, bytes);
            pad_to(data, 8);
        }
    }
    for (const Bytes* part : {&numbers, &languages, &records, &data}) append(types, *part);
    return types;
}

/// The fields of a PE32+ file's headers, by their offsets from its signature.
class PeHeaders {
public:
    static constexpr std::size_t section_count = 6, optional_size = 20, optional = 24,
                                 section_alignment = 56, file_alignment = 60, image_size = 80,
                                 headers_size = 84, checksum = 88, resource_table = 152;

    explicit PeHeaders(Bytes& program) : program_(program) {
        constexpr std::size_t offset_of_signature = 0x3c, signature = 0x4550, pe32_plus = 0x20b;
        start_ = get(offset_of_signature);
        require(get(0) == signature && (get(optional) & 0xffff) == pe32_plus);
    }

    [[nodiscard]] std::size_t start() const { return start_; }
    [[nodiscard]] std::size_t get(std::size_t field) const {
        std::uint32_t value = 0;
        std::memcpy(&value, place_of(field), sizeof value);
        return value;
    }
    void set(std::size_t field, std::initializer_list<std::size_t> values) {
        Bytes bytes;
        put_words<std::uint32_t>(bytes, values);
        require(start_ + field + bytes.size() <= program_.size());
        std::ranges::copy(bytes, place_of(field));
    }

    static void require(bool holds) {
        if (!holds) throw ContentError{{}, "the player for windows is damaged; install Murk again"};
    }

private:
    [[nodiscard]] std::uint8_t* place_of(std::size_t field) const {
        require(start_ + field + 4 <= program_.size());
        return &program_[start_ + field];
    }

    Bytes& program_;
    std::size_t start_ = 0;
};

}  // namespace

Bytes with_windows_resources(Bytes program, const ProgramDetails& details, const GameIcon& icon) {
    Resources resources;
    add_icon(resources, icon);
    resources[Version][1] = version_resource(details);
    append(resources[Manifest][1], bytes_of(manifest_files().front().text));

    using Pe = PeHeaders;
    Pe headers{program};
    constexpr std::size_t section_header = 40;
    const std::size_t place = Pe::optional + (headers.get(Pe::optional_size) & 0xffff) +
                              section_header * (headers.get(Pe::section_count) & 0xffff);
    const std::size_t file_step = headers.get(Pe::file_alignment),
                      memory_step = headers.get(Pe::section_alignment),
                      address = headers.get(Pe::image_size);
    Pe::require(headers.start() + place + section_header <= headers.get(Pe::headers_size) &&
                headers.get(Pe::resource_table) == 0 && file_step > 0 && file_step <= 0x10000 &&
                memory_step > 0);

    const Bytes section = resource_section(resources, address);
    pad_to(program, file_step);
    constexpr std::size_t name_start = 0x7273722e, name_end = 0x63;  // ".rsrc"
    constexpr std::size_t readable_data = 0x40000040;
    headers.set(place,
                {name_start, name_end, section.size(), address,
                 rounded_up(section.size(), file_step), program.size(), 0, 0, 0, readable_data});
    headers.set(Pe::section_count, {headers.get(Pe::section_count) + 1});
    headers.set(Pe::image_size, {address + rounded_up(section.size(), memory_step)});
    headers.set(Pe::resource_table, {address, section.size()});
    // Only drivers need one, and zero means that there is none.
    headers.set(Pe::checksum, {0});
    append(program, section);
    pad_to(program, file_step);
    return program;
}

}  // namespace murk
