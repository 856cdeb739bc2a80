// The records of an MD2 file, checked but otherwise as stored.
#include <algorithm>
#include <cstring>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/binary.hpp"
#include "import/md2/md2.hpp"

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

/// A name ends at its first NUL, if it has one. Garbage often follows.
std::string stored_name(std::span<const char> field) {
    const std::string_view text{field.data(), field.size()};
    return std::string{trim(replace_stray_bytes(text.substr(0, text.find('\0'))))};
}

/// The file's bytes, read only within their bounds.
struct Md2Bytes {
    ByteView bytes;
    const Place& place;

    [[noreturn]] void damaged(const std::string& cause) const {
        throw ContentError{place, cause + "; copy or export the model again"};
    }

    [[nodiscard]] ByteView section(std::int64_t at, std::int64_t size, const char* what) const {
        if (size == 0) return {};
        if (at >= 0 && at + size <= std::ssize(bytes)) return bytes.subspan(at, size);
        damaged(format_text("the file is cut short: it has {} bytes, and its {} should end at {}",
                            bytes.size(), what, at + size));
    }

    template <class Record>
    void read(std::vector<Record>& records, std::int64_t at, std::int64_t count,
              const char* what) const {
        const ByteView stored = section(at, count * std::int64_t{sizeof(Record)}, what);
        records.resize(count);
        if (count > 0) std::memcpy(records.data(), stored.data(), stored.size());
    }
};

void check_counts(const Md2Header& header, const Md2Bytes& source) {
    const std::array<std::pair<const char*, int>, 6> counts{{{"skin width", header.skin_width},
                                                             {"skin height", header.skin_height},
                                                             {"vertex count", header.vertices},
                                                             {"UV count", header.texels},
                                                             {"triangle count", header.triangles},
                                                             {"frame count", header.frames}}};
    for (const auto& [what, count] : counts) {
        if (count < 1) source.damaged(format_text("its {} is {}", what, count));
    }
    if (header.skins < 0) source.damaged("its skin count is negative");
    if (header.frame_size < 40 + 4 * std::int64_t{header.vertices}) {
        source.damaged(format_text("its frames of {} bytes cannot hold {} vertices",
                                   header.frame_size, header.vertices));
    }
}

Md2Header read_md2_header(const Md2Bytes& source) {
    if (!std::string_view{"IDP2"}.starts_with(text_of(source.bytes).substr(0, 4))) {
        throw ContentError{source.place,
                           "this is not an MD2 model; export it as Quake II MD2 or as glTF"};
    }
    const auto header =
        little_endian_at<Md2Header>(source.section(0, sizeof(Md2Header), "header"), 0);
    if (header.version != 8) {
        throw ContentError{source.place,
                           format_text("this is MD2 version {}; export it as version 8, "
                                       "which is Quake II's",
                                       header.version)};
    }
    check_counts(header, source);
    return header;
}

void check_corners(const Md2File& file, int vertices, const Md2Bytes& source) {
    for (std::size_t i = 0; i < file.triangles.size(); ++i) {
        const auto check = [&](const char* what, int index, std::int64_t count) {
            if (index < count) return;
            source.damaged(
                format_text("triangle {} has {} index {}, which is out of "
                            "range: there are {}",
                            i, what, index, count));
        };
        check("vertex", std::ranges::max(file.triangles[i].vertices), vertices);
        check("UV", std::ranges::max(file.triangles[i].texels), std::ssize(file.texels));
    }
}

Md2Frame read_md2_frame(ByteView bytes, std::size_t vertices, const Md2Bytes& source) {
    const auto header = little_endian_at<Md2FrameHeader>(bytes, 0);
    const Vec3 scale{header.scale[0], header.scale[1], header.scale[2]};
    const Vec3 offset{header.offset[0], header.offset[1], header.offset[2]};
    Md2Frame frame{stored_name(header.name)};
    constexpr float reach = 1e9f;
    if (!glm::all(glm::lessThan(glm::abs(scale) * 255.0f + glm::abs(offset), Vec3{reach}))) {
        source.damaged(
            format_text("frame '{}' has a scale or position that is NaN or "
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
    const Md2Bytes source{bytes, place};
    const Md2Header header = read_md2_header(source);
    Md2File file{{header.skin_width, header.skin_height}};
    std::vector<std::array<char, 64>> skin_names;
    source.read(skin_names, header.skins_at, header.skins, "skin names");
    for (const auto& name : skin_names) file.skin_names.push_back(stored_name(name));
    source.read(file.texels, header.texels_at, header.texels, "UVs");
    source.read(file.triangles, header.triangles_at, header.triangles, "triangles");
    const std::int64_t frame_size = header.frame_size;
    const ByteView frames = source.section(header.frames_at, header.frames * frame_size, "frames");
    check_corners(file, header.vertices, source);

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
            read_md2_frame(frames.subspan(i * frame_size), header.vertices, source));
    }
    return file;
}

}  // namespace murk
