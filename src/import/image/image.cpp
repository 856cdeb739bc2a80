#include "import/image/image.hpp"

#include <stb_image.h>

#include <algorithm>
#include <climits>

#include "core/format.hpp"
#include "import/image/formats.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

/// Feeds stb_image, and notices when it needs a byte past the end. Left alone, it fills the rest of
/// a TGA or BMP that is cut short with black.
struct ImageStream {
    ByteView rest;
    const char* look_ahead = nullptr;  // stb_image's own buffer: the first that it asks to fill
    bool overran = false;

    static int read(void* user, char* data, int size) {
        auto& stream = *static_cast<ImageStream*>(user);
        if (!stream.look_ahead) stream.look_ahead = data;
        const auto wanted = static_cast<std::size_t>(size);
        const std::size_t needed = data == stream.look_ahead ? 1 : wanted;
        stream.overran |= stream.rest.size() < needed;
        const std::size_t given = std::min(wanted, stream.rest.size());
        std::copy_n(stream.rest.begin(), given, data);
        stream.rest = stream.rest.subspan(given);
        return static_cast<int>(given);
    }
    static void skip(void* user, int size) {
        ByteView& rest = static_cast<ImageStream*>(user)->rest;
        rest = rest.subspan(std::min(static_cast<std::size_t>(size), rest.size()));
    }
    static int at_end(void* user) { return static_cast<ImageStream*>(user)->rest.empty(); }
};

/// stb_image knows GIF, Photoshop, Radiance, PNM and Softimage files too, and is careless with
/// them.
bool is_other_format(ByteView bytes) {
    return std::ranges::any_of(
        std::array{"GIF8", "8BPS", "#?R", "P5", "P6", "\x53\x80\xf6\x34"},
        [&](const char* start) { return text_of(bytes).starts_with(start); });
}

/// It has a size and no pixels.
Image read_stb_header(ByteView bytes, const Place& place) {
    Image image;
    int channels = 0;
    if (is_other_format(bytes) ||
        !stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &image.width,
                               &image.height, &channels)) {
        throw ContentError{
            place,
            "not an image that Murk can read; save it as PNG, JPEG, WebP, TIFF, TGA, BMP or PCX"};
    }
    // A BMP stored from the top down gives its height as negative.
    image.height = std::abs(std::max(image.height, -INT_MAX));
    check_image_size(image.width, image.height, place);
    return image;
}

Image decode_with_stb(ByteView bytes, const Place& place) {
    Image image = read_stb_header(bytes, place);
    int channels = 0;
    if (is_png(bytes)) check_png_chunks(bytes, place);

    ImageStream stream{bytes};
    const stbi_io_callbacks callbacks{ImageStream::read, ImageStream::skip, ImageStream::at_end};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_callbacks(&callbacks, &stream, &image.width, &image.height, &channels, 4),
        stbi_image_free};
    if (!pixels || stream.overran) throw damaged_image(place);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * 4);
    return image;
}

}  // namespace

bool is_image_file(const Path& file) {
    return std::ranges::count(image_extensions, extension_of(file)) > 0;
}

Image read_image(const Path& path) {
    Image image = decode_image(read_source_file(path), {path.string()});
    image.name = path.filename().string();
    return image;
}

Image decode_image(ByteView bytes, const Place& place) {
    if (is_webp(bytes)) return decode_webp(bytes, place);
    if (is_tiff(bytes)) return decode_tiff(bytes, place);
    return is_pcx(bytes) ? decode_pcx(bytes, place) : decode_with_stb(bytes, place);
}

Image decode_image_later(ByteView bytes, const std::optional<Path>& file) {
    constexpr int most_pixels_held = 256 * 256;
    const bool has_own_reader = is_tiff(bytes) || is_pcx(bytes);
    Image image = has_own_reader   ? decode_image(bytes, {})
                  : is_webp(bytes) ? read_webp_header(bytes, {})
                                   : read_stb_header(bytes, {});
    if (image.width * image.height <= most_pixels_held)
        return has_own_reader ? image : decode_image(bytes, {});
    Image later{.width = image.width, .height = image.height};
    if (file) {
        later.decode = [path = *file] { return read_image(path); };
    } else {
        later.decode = [kept = share(Bytes{bytes.begin(), bytes.end()})] {
            return decode_image(*kept, {});
        };
    }
    return later;
}

Ref<Image> chequer_image(std::string name, int side, int square, Rgba8 even, Rgba8 odd) {
    Image image{std::move(name), side, side};
    for (int i = 0; i < side * side; ++i)
        image.pixels.push_back((i % side / square + i / side / square) % 2 == 0 ? even : odd);
    return share(std::move(image));
}

Ref<Image> placeholder_image() {
    return chequer_image("placeholder", 32, 4, {88, 88, 96}, {200, 80, 176});
}

void check_image_size(int width, int height, const Place& place) {
    constexpr std::int64_t most_pixels = 8192 * 8192;
    if (width > 0 && height > 0 && std::int64_t{width} * height <= most_pixels) return;
    throw ContentError{place, format_text("the image is {} by {} pixels; save it with at least one "
                                          "and no more than 8192 by 8192",
                                          width, height)};
}

ContentError damaged_image(const Place& place) {
    return {place, "the image is damaged or cut short; save it again"};
}

}  // namespace murk
