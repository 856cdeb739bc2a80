#pragma once

#include "game/progress.hpp"
#include "game/world/world.hpp"
#include "theatre/theatre.hpp"
#include "ui/interface.hpp"

namespace murk::test {

class StoryStage : public Theatre {
protected:
    [[nodiscard]] std::string screen() {
        const Screen* open = session->interface().screen();
        return open != nullptr ? std::string{open->name()} : "";
    }

    /// Whether the letters of `text` are on screen, one after another, in the built-in font.
    [[nodiscard]] bool shows(std::string_view text) {
        Frame frame;
        session->draw(1, frame);
        std::vector<Quad> wanted;
        draw_text(wanted, text, {});
        std::erase_if(frame.quads,
                      [](const Quad& quad) { return !quad.texture || quad.colour == Rgba8{}; });
        return std::search(frame.quads.begin(), frame.quads.end(), wanted.begin(), wanted.end(),
                           [](const Quad& a, const Quad& b) { return a.source == b.source; }) !=
               frame.quads.end();
    }

    [[nodiscard]] Progress& progress() { return session->game().progress(); }
};

}  // namespace murk::test
