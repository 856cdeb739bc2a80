// How the interface looks and sounds in one game.
#pragma once

#include "asset/content.hpp"
#include "frame/sound.hpp"
#include "ui/text/text.hpp"

namespace murk {

class Theme {
public:
    Theme(const Content& content, const InterfaceSettings& chosen, std::string_view language = {});

    /// Pixels between a panel's edge and what is on it.
    static constexpr int padding = 8;

    [[nodiscard]] TextStyle coloured(Rgba8 colour, Align align = Align::Left, int width = 0) const {
        return {font_.get(), colour, Rgba8{}, align, width};
    }
    [[nodiscard]] TextStyle text(Align align = Align::Left, int width = 0) const {
        return coloured(settings.text_colour, align, width);
    }
    [[nodiscard]] TextStyle highlight(Align align = Align::Left, int width = 0) const {
        return coloured(settings.highlight_colour, align, width);
    }
    /// Returns the style for text that matters less, or that cannot be changed.
    [[nodiscard]] TextStyle faint(float strength = 2.0f / 3, Align align = Align::Left) const {
        return coloured(muted(settings.text_colour, strength), align);
    }
    [[nodiscard]] int line_height() const { return line_step(text()); }

    /// Translates text. An action in braces, such as `{attack}`, becomes the name of its key.
    [[nodiscard]] std::string words(std::string_view text,
                                    const std::vector<std::string>& parts = {}) const;
    /// Does the same without allocating, for text that is drawn in every frame.
    [[nodiscard]] ShortText short_words(std::string_view text,
                                        std::initializer_list<std::string> parts = {}) const;
    void set_language(std::string_view language);

    /// Mixes `fraction` of the way from the panel's colour to `colour`.
    [[nodiscard]] Rgba8 muted(Rgba8 colour, float fraction) const;

    /// Halves the brightness of all that has been drawn.
    static void dim(std::vector<Quad>& quads);
    void draw_panel(std::vector<Quad>& quads, Rect place) const;
    /// Draws the logo, or else the title, centred on `middle`.
    void draw_title(std::vector<Quad>& quads, std::string_view title, IVec2 middle) const;

    [[nodiscard]] bool has_sound(std::string_view name) const {
        return content_->find<Sound>(name) != nullptr;
    }
    /// Adds the game's sound of this name to `sounds`, if it has one.
    void play(std::string_view sound, std::vector<SoundCue>& sounds) const;

    InterfaceSettings settings;
    std::map<std::string, std::string, std::less<>> key_names;  // by action

private:
    [[nodiscard]] ShortText with_keys_named(std::string_view text) const;

    const Content* content_;
    const StringTable* strings_;
    Ref<Font> font_;
    Ref<Font> title_font_;
    Ref<Texture> logo_;
    Ref<Texture> panel_;
};

}  // namespace murk
