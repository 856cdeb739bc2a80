// The journal has a page for each quest begun: what to do next, and under it what has been done.
#include <algorithm>

#include "game/progress/progress.hpp"
#include "game/progress/story.hpp"
#include "ui/story/screens.hpp"
#include "ui/widgets/gestures.hpp"
#include "ui/widgets/page.hpp"

namespace murk {
namespace {

constexpr int journal_indent = 12;  // pixels

struct JournalLine {
    std::string text;
    bool is_past = false;
    bool opens_entry = false;
};

struct JournalPage {
    std::string title;
    bool finished = false;
    std::vector<JournalLine> lines;
};

JournalPage page_of(const Quest& quest, const Sheets& quests, const Theme& theme) {
    JournalPage page{theme.words(quest_title(quests, quest.name)), quest.finished};
    const TextStyle style = theme.text(Align::Left, page_body(theme).width - 2 * journal_indent);
    const auto add_entry = [&](const std::string& key, bool is_past) {
        const std::string text = theme.words(get_text(sheet_named(quests, quest.name), key));
        if (text.empty()) return;
        if (!page.lines.empty()) page.lines.emplace_back();
        bool first = true;
        for (const std::string_view line : split_pages(text, style, 1))
            page.lines.push_back({std::string{line}, is_past, std::exchange(first, false)});
    };
    if (quest.finished) add_entry("outcome", false);
    add_entry("stages." + quest.stage, quest.finished);
    for (auto stage = quest.behind.rbegin(); stage != quest.behind.rend(); ++stage)
        add_entry("stages." + *stage, true);
    return page;
}

class JournalScreen : public Screen {
public:
    explicit JournalScreen(const UiContext& ui) {
        const Sheets& sheets = ui.game.content().info().quests;
        const std::vector<Quest>& quests = ui.game.progress().story.quests;
        for (auto quest = quests.rbegin(); quest != quests.rend(); ++quest) {
            if (sheets.contains(quest->name)) pages_.push_back(page_of(*quest, sheets, ui.theme()));
        }
        std::ranges::stable_sort(pages_, {}, &JournalPage::finished);
    }

    [[nodiscard]] std::string_view name() const override { return "journal"; }

    void tick(const Input& input, UiContext& ui) override {
        if (cancels(input)) return close(ui);
        if (pages_.empty()) return;
        const Rect text = text_area(ui.theme());
        const int half = interface_size.x / 2, count = static_cast<int>(pages_.size());
        int turn = pressed_step(input, Action::Left, Action::Right);
        int scroll = pressed_step(input, Action::Forward, Action::Back);
        if (clicks_in(input, {0, 0, interface_size.x, text.y}))
            turn = input.now.pointer.value_or(IVec2{}).x < half ? -1 : 1;
        if (clicks_in(input, text))
            scroll = input.now.pointer.value_or(IVec2{}).y < text.y + text.height / 2 ? -1 : 1;

        if (turn != 0 && count > 1) {
            page_ = (page_ + count + turn) % count;
            first_line_ = 0;
            ui.play("page");
        }
        constexpr int lines_a_scroll = 3;
        const int hidden = static_cast<int>(pages_[page_].lines.size()) - lines_shown(ui.theme());
        const int first = std::clamp(first_line_ + scroll * lines_a_scroll, 0, std::max(hidden, 0));
        if (std::exchange(first_line_, first) != first) ui.play("menu_move");
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        std::vector<Quad>& quads = frame.quads;
        if (pages_.empty()) {
            const Rect body = draw_page(quads, theme, theme.short_words("Journal"_words));
            draw_text(quads, theme.short_words("Nothing is written here yet."_words),
                      {body.x, body.y + body.height / 3}, theme.text(Align::Centre, body.width));
            return draw_hints(quads, theme, {"{cancel}: Back"_words});
        }
        const JournalPage& page = pages_[page_];
        const Rect body = draw_page(quads, theme, page.title, pages_.size() > 1);
        const TextStyle quiet = theme.faint(0.6f);
        draw_text(quads,
                  theme.short_words(page.finished ? "Finished"_words : "What to do next"_words),
                  {body.x, body.y}, theme.highlight());
        draw_lines(quads, theme, quiet);
        if (pages_.size() == 1) return draw_hints(quads, theme, {"{cancel}: Back"_words});

        draw_text(quads, std::to_string(page_ + 1) + " / " + std::to_string(pages_.size()),
                  {body.x + body.width, body.y}, theme.faint(0.6f, Align::Right));
        draw_hints(quads, theme, {"◀ ▶ Quest"_words, "{cancel}: Back"_words});
    }

private:
    static Rect text_area(const Theme& theme) {
        const Rect body = page_body(theme);
        const int label = theme.line_height() + 6;
        return {body.x, body.y + label, body.width, body.height - label};
    }

    static int lines_shown(const Theme& theme) {
        return std::max(text_area(theme).height / theme.line_height(), 1);
    }

    void draw_lines(std::vector<Quad>& quads, const Theme& theme, const TextStyle& quiet) const {
        const std::vector<JournalLine>& lines = pages_[page_].lines;
        const Rect area = text_area(theme);
        const int count = static_cast<int>(lines.size());
        const int end = std::min(first_line_ + lines_shown(theme), count);
        for (int i = first_line_; i < end; ++i) {
            const JournalLine& line = lines[i];
            const int y = area.y + (i - first_line_) * theme.line_height();
            if (line.opens_entry)
                draw_text(quads, "•", {area.x + 2, y}, line.is_past ? quiet : theme.highlight());
            draw_text(quads, line.text, {area.x + journal_indent, y},
                      line.is_past ? quiet : theme.text());
        }
        const int right = area.x + area.width;
        if (first_line_ > 0) draw_text(quads, "▲", {right, area.y}, theme.highlight(Align::Right));
        if (end < count) {
            draw_text(quads, "▼", {right, area.y + area.height - theme.line_height()},
                      theme.highlight(Align::Right));
        }
    }

    std::vector<JournalPage> pages_;  // the unfinished first, and of those the latest
    int page_ = 0;
    int first_line_ = 0;
};

}  // namespace

std::unique_ptr<Screen> journal_screen(UiContext& ui) {
    if (ui.game.content().info().quests.empty()) return nullptr;
    return std::make_unique<JournalScreen>(ui);
}

}  // namespace murk
