// The screen that shows a note, a page at a time.
#include "core/random.hpp"
#include "core/text.hpp"
#include "game/progress/progress.hpp"
#include "game/sheets/catalogue.hpp"
#include "ui/inventory/screens.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr Rect paper_place{46, 8, 228, 224};
constexpr int paper_margin = 18, paper_width = paper_place.width - 2 * paper_margin;

/// Paints paper that is browned towards a torn edge, and creased where it was folded.
Texture aged_paper() {
    constexpr int width = paper_place.width, height = paper_place.height;
    Texture texture{width, height};
    Random speckle{3};
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const auto x = static_cast<float>(column), y = static_cast<float>(row);
            const float tear =
                2 + portable::sin(x * 0.11f + y * 0.13f) +
                portable::sin(x * 0.37f - y * 0.29f) * portable::sin((x + y) * 0.05f);
            const float inside = std::min({x, y, width - 1 - x, height - 1 - y}) - tear;
            const float stain = portable::sin(x * 0.045f + 2 * portable::sin(y * 0.031f)) *
                                portable::sin(y * 0.052f + 1.5f * portable::sin(x * 0.027f));
            const float age = 0.75f * portable::exp(-inside / 7) + 0.07f * (stain + 1) +
                              (row == height / 2 ? 0.12f : 0) + speckle.between(0, 0.07f);
            const glm::ivec3 colour{
                glm::mix(Vec3{28.5f, 26.5f, 21.5f}, Vec3{17, 12, 6}, std::min(age, 1.0f))};
            texture.texels.push_back(
                inside < 0 ? 0 : static_cast<Texel>(colour.r | colour.g << 5 | colour.b << 10));
        }
    }
    return texture;
}

TextStyle in_ink(TextStyle style, Rgba8 colour = {40, 24, 16}) {
    style.colour = colour;
    style.shadow.reset();
    return style;
}

/// Splits a note at each line that is only `---`.
std::vector<std::string> note_sections(std::string_view text) {
    std::vector<std::string> sections{""};
    for (const std::string_view line : split(text, '\n')) {
        if (trim(line) == "---") {
            sections.emplace_back();
        } else {
            sections.back().append(line).append("\n");
        }
    }
    return sections;
}

class NoteScreen final : public Screen {
public:
    NoteScreen(const Item& item, const Theme& theme)
        : title_(fitted(theme.words(item.title), theme.text(), paper_width)) {
        const int lines = std::max((foot_of(theme) - body_of(theme)) / theme.line_height(), 1);
        for (const std::string& section : note_sections(theme.words(item.note))) {
            for (const std::string_view page :
                 split_pages(trim(section), theme.text(Align::Left, paper_width), lines)) {
                if (!trim(page).empty()) pages_.emplace_back(trim(page));
            }
        }
        if (pages_.empty()) pages_.emplace_back();
    }

    [[nodiscard]] std::string_view name() const override { return "note"; }

    void tick(const Input& input, UiContext& ui) override {
        const bool click = input.pressed(Action::Click);
        const bool back = input.pressed(Action::Left) || input.pressed(Action::Forward) ||
                          (click && input.now.pointer && input.now.pointer->x < paper_place.x + 60);
        const bool onward = accepts(input) || (click && !back);
        const bool on_last = page_ + 1 == pages_.size();
        const std::size_t before = page_;
        if (backs_out(input) || (onward && on_last)) {
            closed = true;
        } else if (back && page_ > 0) {
            --page_;
        } else if (!on_last &&
                   (onward || input.pressed(Action::Right) || input.pressed(Action::Back))) {
            ++page_;
        }
        if (closed || page_ != before) ui.play("page");
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        static const Ref<Texture> paper = share(aged_paper());
        constexpr Rgba8 red_ink{104, 28, 20};
        const Theme& theme = ui.theme();
        std::vector<Quad>& quads = frame.quads;
        Theme::dim(quads);
        Theme::dim(quads);
        quads.push_back({paper_place, {128, 128, 128}, paper, {0, 0, paper->width, paper->height}});

        constexpr int left = paper_place.x + paper_margin, middle = interface_size.x / 2;
        const TextStyle centred = in_ink(theme.text(Align::Centre), red_ink);
        draw_text(quads, title_, {middle, title_top}, centred);
        quads.push_back({{left, body_of(theme) - 6, paper_width, 1}, {144, 104, 72}});
        draw_text(quads, pages_[page_], {left, body_of(theme)},
                  in_ink(theme.text(Align::Left, paper_width)));
        if (pages_.size() == 1) return;
        const int foot = foot_of(theme);
        draw_text(quads, std::to_string(page_ + 1) + " / " + std::to_string(pages_.size()),
                  {middle, foot}, centred);
        if (page_ > 0) draw_text(quads, "◀", {left + 4, foot}, centred);
        if (page_ + 1 < pages_.size())
            draw_text(quads, "▶", {left + paper_width - 4, foot}, centred);
    }

private:
    static constexpr int title_top = paper_place.y + 12;

    static int body_of(const Theme& theme) { return title_top + theme.line_height() + 8; }
    static int foot_of(const Theme& theme) {
        return paper_place.y + paper_place.height - 10 - theme.line_height();
    }

    std::string title_;
    std::vector<std::string> pages_;
    std::size_t page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> note_screen(UiContext& ui, const std::string& item) {
    const Item* found = ui.game.progress().inventory.catalogue->find(item);
    if (found == nullptr || found->note.empty()) return nullptr;
    ui.play("page");
    return std::make_unique<NoteScreen>(*found, ui.theme());
}

}  // namespace murk
