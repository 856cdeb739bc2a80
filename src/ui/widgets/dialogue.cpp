#include "ui/widgets/dialogue.hpp"

#include "core/text.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr int lines_a_page = 3;
constexpr int box_margin = 12;  // pixels; a television hides the picture's edges

}  // namespace

void Dialogue::open(std::string_view text, std::string_view speaker,
                    std::vector<std::string> choices) {
    const std::string translated = theme_.words(text);
    const std::vector<std::string_view> pages = split_pages(translated, style(), lines_a_page);
    pages_ = {pages.begin(), pages.end()};
    speaker_ = theme_.words(speaker);
    blip_ = "text_tick_" + replace_all(lower_case(speaker), " ", "_");
    if (!theme_.has_sound(blip_)) blip_ = "text_tick";
    page_ticks_ = 0;
    hurried_ = false;
    answer_.reset();
    cancel_choice_.reset();
    choices_ = {std::move(choices), theme_};
    keep_clear_of({});
    is_placing_ = !choices_.empty();
}

void Dialogue::keep_clear_of(Rect face) {
    const Rect asking = question_box();
    const int right = asking.x + asking.width, width = choices_.panel().width;
    const int lowest = asking.y - 2, over_name = lowest - name_tab(asking).height;
    const int under_face = face.y + face.height;
    const auto top_at = [&](int left) {
        const bool is_beside = left >= face.x + face.width || left + width <= face.x;
        return is_beside || face.y >= lowest ? box_margin : std::max(under_face, box_margin);
    };
    // The places are to the right, to the left, and over a face that is low. The first that shows
    // most is taken.
    struct Space {
        int left, top, bottom;
    };
    const std::array<Space, 3> spaces{{{right - width, top_at(right - width), lowest},
                                       {asking.x, top_at(asking.x), over_name - 4},
                                       {right - width, box_margin, std::min(face.y, lowest)}}};
    const auto height_in = [&](const Space& space) {
        choices_.limit_height(space.bottom - space.top);
        return std::min(choices_.panel().height, space.bottom - space.top);
    };
    const Space best = *std::ranges::max_element(spaces, {}, height_in);
    choices_.limit_height(best.bottom - best.top);
    choices_.put({best.left, std::max(best.bottom, box_margin + choices_.panel().height)}, {0, 1});
    is_placing_ = !is_asking();
}

void Dialogue::skip() {
    if (!is_open() || choices_.empty()) return close();
    pages_.erase(pages_.begin(), pages_.end() - 1);
    hurried_ = true;
}

bool Dialogue::is_asking() const {
    return pages_.size() == 1 && !choices_.empty() && page_is_typed();
}

void Dialogue::tick(const Input& input, std::vector<SoundCue>& sounds) {
    if (!is_open()) return;
    if (is_cancelled_by(input)) {
        theme_.play("menu_back", sounds);
        answer_ = cancel_choice_;
        return close();
    }
    if (is_asking()) {
        answer_ = choices_.tick(input, theme_, sounds);
        if (answer_) close();
        return;
    }

    const bool goes_on = accepts(input) || input.pressed(Action::Click);
    if (!page_is_typed()) {
        constexpr int ticks_a_tap = 4;
        if (page_ticks_ % ticks_a_tap == 0) theme_.play(blip_, sounds);
        hurried_ = goes_on;
    } else if (goes_on) {
        pages_.erase(pages_.begin());
        page_ticks_ = 0;
        hurried_ = false;
    }
    ++page_ticks_;
}

void Dialogue::draw(std::vector<Quad>& quads) const {
    if (!is_open()) return;
    const Rect place = pages_.size() == 1 && !choices_.empty() ? question_box() : box();
    if (!speaker_.empty()) {
        const Rect tab = name_tab(place);
        theme_.draw_panel(quads, tab);
        draw_text(quads, speaker_, {tab.x + Theme::padding, tab.y + 4}, theme_.highlight());
    }
    theme_.draw_panel(quads, place);
    draw_text(quads, pages_.front(), IVec2{place.x, place.y} + Theme::padding, style(),
              characters_shown());

    constexpr int blink_ticks = 20;
    if (is_asking()) {
        choices_.draw(quads, theme_);
    } else if (page_is_typed() && page_ticks_ / blink_ticks % 3 != 0) {
        draw_text(quads, "▼",
                  {place.x + place.width - 5, place.y + place.height - theme_.line_height() - 2},
                  theme_.highlight(Align::Right));
    }
}

Rect Dialogue::box() const {
    const int height = lines_a_page * theme_.line_height() + 2 * Theme::padding;
    return {box_margin, interface_size.y - box_margin - height, interface_size.x - 2 * box_margin,
            height};
}

Rect Dialogue::question_box() const {
    Rect place = box();
    if (pages_.empty()) return place;
    const int spare = lines_a_page * theme_.line_height() -
                      std::max(measure_text(pages_.back(), style()).y, theme_.line_height());
    place.y += spare;
    place.height -= spare;
    return place;
}

Rect Dialogue::name_tab(Rect over) const {
    if (speaker_.empty()) return {};
    return {over.x, over.y - theme_.line_height() - 10,
            measure_text(speaker_, theme_.text()).x + 2 * Theme::padding, theme_.line_height() + 8};
}

TextStyle Dialogue::style() const {
    return theme_.text(Align::Left, box().width - 3 * Theme::padding);
}

std::size_t Dialogue::characters_shown() const {
    const float speed = theme_.settings.text_speed;
    if (hurried_ || speed == 0) return every_character;
    return static_cast<std::size_t>(static_cast<float>(page_ticks_) * speed / ticks_a_second);
}

bool Dialogue::page_is_typed() const {
    return characters_shown() >= count_characters(pages_.front());
}

}  // namespace murk
