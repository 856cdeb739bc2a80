#include "import/md2/md2_file.hpp"

#include <algorithm>
#include <cstring>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/binary.hpp"

namespace murk {
namespace {

struct Md2Header {
    std::array<char, 4> magic;
    std::int32_t version, skin_width, skin_height, frame_size;
    std::int32_t skins, vertices, texels, triangles, commands, frames;
    std::int32_t skins_at, texels_at, triangles_at, frames_at, commands_at, end_at;
};

struct Md2FrameHeader {
    std::array<float, 3> scale;
    std::array<float, 3> offset;
    std::array<char, 16> name;
};

static_assert(sizeof(Md2Header) == 68 && sizeof(Md2FrameHeader) == 40 && sizeof(Md2Triangle) == 12);

ContentError md2_damaged(const Place& place, const std::string& cause) {
    return {place, cause + "; copy or export the model again"};
}

/// A name ends at its first NUL, if it has one. Garbage often follows.
std::string stored_name(std::span<const char> field) {
    const std::string_view text{field.data(), field.size()};
    return std::string{trim(replace_stray_bytes(text.substr(0, text.find('\0'))))};
}

ByteView md2_section(ByteView bytes, std::int64_t at, std::int64_t size, const char* what,
                     const Place& place) {
    if (size == 0) return {};
    if (at < 0 || at + size > std::ssize(bytes)) {
        throw md2_damaged(place, format_text("the file is cut short: it has {} bytes, and its {} "
                                             "should end at {}",
                                             bytes.size(), what, at + size));
    }
    return bytes.subspan(at, size);
}

template <class Record>
std::vector<Record> md2_records(ByteView bytes, std::int64_t at, std::int64_t count,
                                const char* what, const Place& place) {
    const ByteView section =
        md2_section(bytes, at, count * std::int64_t{sizeof(Record)}, what, place);
    std::vector<Record> records(count);
    if (count > 0) std::memcpy(records.data(), section.data(), section.size());
    return records;
}

void check_counts(const Md2Header& header, const Place& place) {
    const std::array<std::pair<const char*, int>, 6> counts{{{"skin width", header.skin_width},
                                                             {"skin height", header.skin_height},
                                                             {"vertex count", header.vertices},
                                                             {"UV count", header.texels},
                                                             {"triangle count", header.triangles},
                                                             {"frame count", header.frames}}};
    for (const auto& [what, count] : counts) {
        if (count < 1) throw md2_damaged(place, format_text("its {} is {}", what, count));
    }
    if (header.skins < 0) throw md2_damaged(place, "its skin count is negative");
    if (header.frame_size < 40 + 4 * std::int64_t{header.vertices}) {
        throw md2_damaged(place, format_text("its frames of {} bytes cannot hold {} vertices",
                                             header.frame_size, header.vertices));
    }
}

Md2Header read_md2_header(ByteView bytes, const Place& place) {
    if (!std::string_view{"IDP2"}.starts_with(text_of(bytes).substr(0, 4))) {
        throw ContentError{place, "this is not an MD2 model; export it as Quake II MD2 or as glTF"};
    }
    const Md2Header header = md2_records<Md2Header>(bytes, 0, 1, "header", place).front();
    if (header.version != 8) {
        throw ContentError{place, format_text("this is MD2 version {}; export it as version 8, "
                                              "which is Quake II's",
                                              header.version)};
    }
    check_counts(header, place);
    return header;
}

void check_corners(const Md2File& file, int vertices, const Place& place) {
    for (std::size_t i = 0; i < file.triangles.size(); ++i) {
        const auto check = [&](const char* what, int index, std::int64_t count) {
            if (index < count) return;
            throw md2_damaged(place, format_text("triangle {} has {} index {}, which is out of "
                                                 "range: there are {}",
                                                 i, what, index, count));
        };
        check("vertex", std::ranges::max(file.triangles[i].vertices), vertices);
        check("UV", std::ranges::max(file.triangles[i].texels), std::ssize(file.texels));
    }
}

Md2Frame read_md2_frame(ByteView bytes, std::size_t vertices, const Place& place) {
    const auto header = little_endian_at<Md2FrameHeader>(bytes, 0);
    const Vec3 scale{header.scale[0], header.scale[1], header.scale[2]};
    const Vec3 offset{header.offset[0], header.offset[1], header.offset[2]};
    Md2Frame frame{stored_name(header.name)};
    constexpr float reach = 1e9f;
    if (!glm::all(glm::lessThan(glm::abs(scale) * 255.0f + glm::abs(offset), Vec3{reach}))) {
        throw md2_damaged(place, format_text("frame '{}' has a scale or position that is NaN or "
                                             "far too large",
                                             frame.name));
    }
    frame.positions.reserve(vertices);
    for (std::size_t i = 0; i < vertices; ++i) {
        const std::uint8_t* stored = &bytes[sizeof header + 4 * i];
        frame.positions.push_back(Vec3{stored[0], stored[1], stored[2]} * scale + offset);
    }
    return frame;
}

}  // namespace

Md2File parse_md2(ByteView bytes, const Place& place, Problems& problems) {
    const Md2Header header = read_md2_header(bytes, place);
    Md2File file{{header.skin_width, header.skin_height}};
    using SkinName = std::array<char, 64>;
    for (const SkinName& name :
         md2_records<SkinName>(bytes, header.skins_at, header.skins, "skin names", place)) {
        file.skin_names.push_back(stored_name(name));
    }
    file.texels = md2_records<std::array<std::int16_t, 2>>(bytes, header.texels_at, header.texels,
                                                           "UVs", place);
    file.triangles =
        md2_records<Md2Triangle>(bytes, header.triangles_at, header.triangles, "triangles", place);
    const std::int64_t frame_size = header.frame_size;
    const ByteView frames =
        md2_section(bytes, header.frames_at, header.frames * frame_size, "frames", place);
    check_corners(file, header.vertices, place);

    constexpr std::int64_t most_posed_corners = 30'000'000;
    if (std::max<std::int64_t>(header.triangles * std::int64_t{3}, header.vertices) *
            header.frames >
        most_posed_corners) {
        throw ContentError{place, format_text("{} frames of {} triangles come to over 10 million; "
                                              "use fewer of either",
                                              header.frames, header.triangles)};
    }
    if (header.triangles > 4096 || header.vertices > 2048 || header.frames > 512) {
        problems.warn(place,
                      "this is past Quake II's limits of 4096 triangles, 2048 vertices and "
                      "512 frames; it works here, but as glTF it would take less memory");
    }
    for (int i = 0; i < header.frames; ++i) {
        file.frames.push_back(
            read_md2_frame(frames.subspan(i * frame_size), header.vertices, place));
    }
    return file;
}

}  // namespace murk
