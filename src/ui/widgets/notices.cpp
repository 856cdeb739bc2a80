#include "ui/widgets/notices.hpp"

#include "core/tick.hpp"

namespace murk {
namespace {

constexpr TextStyle problem_style{.width = interface_size.x - 2 * Theme::padding};
constexpr int problem_gap = 2;  // rows

int box_height(std::string_view problem) {
    return measure_text(problem, problem_style).y + 6;
}

}  // namespace

void Notices::caption(std::string text) {
    constexpr int most_stacked = 3, ticks_a_character = 4;
    if (captions_this_tick_ > 0 && caption_.text.ends_with(text) && !text.empty()) return;
    if (captions_this_tick_++ % most_stacked > 0 && !text.empty() && !caption_.text.empty())
        text = caption_.text + '\n' + text;
    const int ticks =
        2 * ticks_a_second + ticks_a_character * static_cast<int>(count_characters(text));
    caption_ = {std::move(text), ticks};
}

void Notices::show_problem(const Problem& problem) {
    constexpr std::size_t most_shown = 3;
    constexpr int most_lines = 5;
    if (problems_.size() == most_shown) return;  // The first are the causes, and the log has all.
    problems_.push_back(
        {std::string{split_pages(describe(problem), problem_style, most_lines).front()},
         15 * ticks_a_second});
}

void Notices::tick() {
    captions_this_tick_ = 0;
    caption_.ticks_left = std::max(caption_.ticks_left - 1, 0);
    for (Notice& problem : problems_) --problem.ticks_left;
    std::erase_if(problems_, [](const Notice& problem) { return problem.ticks_left <= 0; });
}

void Notices::draw_caption(std::vector<Quad>& quads, const Theme& theme) const {
    if (caption_.ticks_left == 0 || caption_.text.empty()) return;
    constexpr int bottom = 196;
    const TextStyle style = theme.text(Align::Centre, interface_size.x - 6 * Theme::padding);
    const IVec2 size = measure_text(caption_.text, style);
    quads.push_back({.place = {(interface_size.x - size.x) / 2 - 6, bottom - size.y - 2,
                               size.x + 12, size.y + 4},
                     .blend = Blend::Average});
    draw_text(quads, caption_.text, {(interface_size.x - style.width) / 2, bottom - size.y}, style);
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
