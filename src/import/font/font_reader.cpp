#include "import/font/font_reader.hpp"

#include "core/format.hpp"
#include "import/font/bmfont.hpp"
#include "import/font/outline_font.hpp"
#include "import/source_file.hpp"

namespace murk {

Font read_font(const Path& path, const FontOptions& options, Problems& problems) {
    constexpr int smallest_size = 4, largest_size = 128, usual_size = 12;
    const Place place{path.string()};
    if (options.size != 0 && (options.size < smallest_size || options.size > largest_size)) {
        throw ContentError{place, format_text("its size is set to {}; choose from {} to {} pixels",
                                              options.size, smallest_size, largest_size)};
    }
    const Bytes file = read_source_file(path);
    if (text_of(file).starts_with("wOF")) {
        throw ContentError{place, "this is a WOFF web font; use its TTF or OTF file"};
    }
    if (is_outline_font(file)) {
        return bake_outline_font(file, options.size != 0 ? options.size : usual_size, place);
    }
    return bake_bmfont(parse_bmfont(file, place, problems), path, options, problems);
}

}  // namespace murk
