#include "ui/widgets/notices.hpp"

#include "core/tick.hpp"

namespace murk {
namespace {

constexpr TextStyle problem_style{.width = interface_size.x - 2 * Theme::padding};
constexpr int problem_gap = 2;  // rows

int box_height(std::string_view problem) {
    return measure_text(problem, problem_style).y + 6;
}

TextStyle caption_style(const Theme& theme) {
    return theme.text(Align::Centre, interface_size.x - 6 * Theme::padding);
}

int ticks_to_read(std::string_view caption) {
    constexpr int ticks_a_character = 4;
    return ticks_a_character * static_cast<int>(count_characters(caption));
}

}  // namespace

void Notices::caption(std::string text, const Theme& theme) {
    constexpr int most_lines = 2;
    constexpr std::size_t most_waiting = 16;
    if (text.empty()) {
        // This also takes back all that came in this tick.
        const std::size_t count =
            std::min(captions_.size(), std::max<std::size_t>(captions_this_tick_, 1));
        captions_.erase(captions_.begin(), captions_.begin() + std::ptrdiff_t(count));
        captions_this_tick_ = 0;
        return;
    }
    if (captions_this_tick_ > 0) {
        std::string& last = captions_[captions_this_tick_ - 1].text;
        if (last.ends_with(text)) return;
        std::string both = last + '\n' + text;
        if (measure_text(both, caption_style(theme)).y <= most_lines * theme.line_height()) {
            last = std::move(both);
            return;
        }
    } else if (!captions_.empty()) {
        Caption& shown = captions_.front();
        const bool is_owed = shown.is_owed && shown.ticks_shown < ticks_to_read(shown.text);
        shown.ticks_shown = 0;
        if (!is_owed) captions_.erase(captions_.begin());
    }
    // A script may give the same captions in every tick.
    const auto earlier = captions_.begin() + std::ptrdiff_t(captions_this_tick_);
    captions_.erase(
        std::remove_if(earlier, captions_.end(),
                       [&](const Caption& other) { return other.text.starts_with(text); }),
        captions_.end());
    captions_.insert(captions_.begin() + std::ptrdiff_t(captions_this_tick_),
                     {std::move(text), 0, captions_this_tick_ > 0});
    captions_.resize(std::min(captions_.size(), most_waiting));
    captions_this_tick_ = std::min(captions_this_tick_ + 1, most_waiting);
}

void Notices::show_problem(const Problem& problem) {
    constexpr std::size_t most_shown = 3;
    constexpr int most_lines = 5;
    if (problems_.size() == most_shown) return;  // The first are the causes, and the log has all.
    problems_.push_back(
        {std::string{split_pages(describe(problem), problem_style, most_lines).front()},
         15 * ticks_a_second});
}

void Notices::tick(bool shows_caption) {
    captions_this_tick_ = 0;
    if (!captions_.empty()) {
        Caption& first = captions_.front();
        const int needed = ticks_to_read(first.text);
        if (shows_caption || first.ticks_shown >= needed / 2) ++first.ticks_shown;
        // It stays a little longer than it needs, and longer still if nothing is waiting.
        if (first.ticks_shown >= needed + (captions_.size() > 1 ? 1 : 2) * ticks_a_second)
            captions_.erase(captions_.begin());
    }
    for (Notice& problem : problems_) --problem.ticks_left;
    std::erase_if(problems_, [](const Notice& problem) { return problem.ticks_left <= 0; });
}

void Notices::draw_caption(std::vector<Quad>& quads, const Theme& theme) const {
    if (captions_.empty()) return;
    const std::string& text = captions_.front().text;
    constexpr int bottom = 196;
    const TextStyle style = caption_style(theme);
    const IVec2 size = measure_text(text, style);
    quads.push_back({.place = {(interface_size.x - size.x) / 2 - 6, bottom - size.y - 2,
                               size.x + 12, size.y + 4},
                     .blend = Blend::Average});
    draw_text(quads, text, {(interface_size.x - style.width) / 2, bottom - size.y}, style);
}

void Notices::draw_problems(std::vector<Quad>& quads, int top) const {
    for (const Notice& problem : problems_) {
        const int height = box_height(problem.text);
        top += problem_gap;
        quads.push_back({{4, top, interface_size.x - 8, height}, {96, 8, 8}});
        draw_text(quads, problem.text, {Theme::padding, top + 3}, problem_style);
        top += height;
    }
}

int Notices::problems_height() const {
    int height = 0;
    for (const Notice& problem : problems_) height += problem_gap + box_height(problem.text);
    return height;
}

}  // namespace murk
