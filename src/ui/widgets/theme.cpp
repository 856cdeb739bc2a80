#include "ui/widgets/theme.hpp"

namespace murk {
namespace {

constexpr Rgba8 as_painted{128, 128, 128};

/// Draws a nine-slice panel. Edges and middle are tiled, since stretching would smear the pixels.
void draw_sliced(std::vector<Quad>& quads, const Ref<Texture>& picture, Rect place) {
    const IVec2 size{picture->width, picture->height};
    const IVec2 whole{place.width, place.height};
    const IVec2 corner = glm::min(size / 3, whole / 2);
    // Returns the source offset and length of the tile that begins `at` pixels along one axis.
    const auto tile = [&](int axis, int at) -> IVec2 {
        const int last = whole[axis] - corner[axis], third = size[axis] / 3;
        if (at < corner[axis]) return {0, corner[axis]};
        if (at >= last) return {size[axis] - corner[axis], corner[axis]};
        return {third, std::min(size[axis] - 2 * third, last - at)};
    };
    for (int y = 0; y < whole.y; y += tile(1, y).y) {
        for (int x = 0; x < whole.x; x += tile(0, x).y) {
            const IVec2 across = tile(0, x), down = tile(1, y);
            quads.push_back({{place.x + x, place.y + y, across.y, down.y},
                             as_painted,
                             picture,
                             {across.x, down.x, across.y, down.y},
                             Blend::Average});
        }
    }
}

void draw_outline(std::vector<Quad>& quads, Rect place, Rgba8 colour) {
    const auto [x, y, width, height] = place;
    // Uprights are two pixels wide, since composite video would wash out a single column.
    for (const Rect side :
         {Rect{x + 1, y, width - 2, 1}, Rect{x + 1, y + height - 1, width - 2, 1},
          Rect{x, y + 1, 2, height - 2}, Rect{x + width - 2, y + 1, 2, height - 2}}) {
        quads.push_back({side, colour});
    }
}

}  // namespace

Theme::Theme(const Content& content, const InterfaceSettings& chosen, std::string_view language)
    : settings(chosen),
      content_(&content),
      strings_(content.info().strings(language)),
      font_(content.find<Font>(chosen.font)),
      title_font_(content.find<Font>(chosen.title_font)),
      logo_(content.find<Texture>(chosen.logo)),
      panel_(content.find<Texture>(chosen.panel)) {}

std::string Theme::words(std::string_view text, const std::vector<std::string>& parts) const {
    return std::string{with_keys_named(translate(strings_, text, parts))};
}

ShortText Theme::short_words(std::string_view text,
                             std::initializer_list<std::string> parts) const {
    ShortText translated;
    append_translation(translated, strings_, text, parts);
    return with_keys_named(translated);
}

ShortText Theme::with_keys_named(std::string_view text) const {
    ShortText said;
    for (std::size_t open = 0; (open = text.find('{')) != std::string::npos;) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close == std::string::npos) break;
        const auto key = key_names.find(text.substr(open + 1, close - open - 1));
        const bool is_key = text[close] == '}' && key != key_names.end();
        said += text.substr(0, open);
        said += is_key ? translation_of(strings_, key->second) : "{";
        text.remove_prefix((is_key ? close : open) + 1);
    }
    return said += text;
}

void Theme::set_language(std::string_view language) {
    strings_ = content_->info().strings(language);
}

Rgba8 Theme::muted(Rgba8 colour, float fraction) const {
    return to_rgba8(glm::mix(to_vec3(settings.panel_colour), to_vec3(colour), fraction));
}

void Theme::dim(std::vector<Quad>& quads) {
    quads.push_back({.place = whole_interface, .blend = Blend::Average});
}

void Theme::draw_panel(std::vector<Quad>& quads, Rect place) const {
    if (panel_) return draw_sliced(quads, panel_, place);
    // Blending twice leaves a quarter of what is behind.
    const Rect inside{place.x + 1, place.y + 1, place.width - 2, place.height - 2};
    quads.insert(quads.end(), 2,
                 {.place = inside, .colour = settings.panel_colour, .blend = Blend::Average});
    draw_outline(quads, place, settings.border_colour);
}

void Theme::draw_title(std::vector<Quad>& quads, std::string_view title, IVec2 middle) const {
    if (logo_) {
        const int width = logo_->width, height = logo_->height;
        quads.push_back({{middle.x - width / 2, middle.y - height / 2, width, height},
                         as_painted,
                         logo_,
                         {0, 0, width, height},
                         Blend::Average});
        return;
    }
    TextStyle style = highlight(Align::Centre, interface_size.x - 4 * padding);
    if (title_font_) {
        style.font = title_font_.get();
        style.colour = {255, 255, 255};
    } else {
        style.scale = 2;
    }
    draw_text(quads, title, middle - IVec2{style.width, measure_text(title, style).y} / 2, style);
}

void Theme::play(std::string_view sound, std::vector<SoundCue>& sounds) const {
    if (Ref<Sound> found = content_->find<Sound>(sound)) sounds.push_back({std::move(found)});
}

}  // namespace murk
