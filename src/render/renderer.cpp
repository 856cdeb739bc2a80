#include "render/renderer.hpp"

#include "render/console.hpp"
#include "render/signal.hpp"
#include "render/tube.hpp"

namespace murk {
namespace {

Picture read_back(const gl::Target& target, bool bottom_row_first) {
    const int width = target.size.x, height = target.size.y;
    Picture picture{width, height, std::vector<Rgba8>(static_cast<std::size_t>(width) * height)};
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    for (Rgba8& pixel : picture.pixels) pixel.a = 255;
    for (int y = 0; bottom_row_first && y < height / 2; ++y) {
        const auto row = picture.pixels.begin() + y * width;
        std::swap_ranges(row, row + width, picture.pixels.end() - (y + 1) * width);
    }
    return picture;
}

}  // namespace

struct Renderer::Parts {
    Console console;
    Signal signal;
    Tube tube;
    std::optional<gl::Target> scene;
    std::optional<gl::Target> received;

    /// Leaves the finished small picture in `received`.
    void draw_picture(const Frame& frame, const LookSettings& look) {
        const IVec2 size{look.width, look.height};
        if (!scene || scene->size != size) {
            scene.emplace(size, GL_RGBA8, true);
            received.emplace(size, GL_RGBA8, true);
        }
        console.draw_world(frame, *scene);
        if (!look.clean_text) console.draw_interface(frame);
        signal.transmit(*scene, *received, look, static_cast<int>(std::fmod(frame.ticks, 2.0)));
        if (look.clean_text) console.draw_interface(frame);
    }
};

Renderer::Renderer(FindFunction find_gl_function) {
    const auto find = [](void* finder, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<FindFunction*>(finder))(name));
    };
    if (gladLoadGLUserPtr(find, static_cast<void*>(&find_gl_function)) < GLAD_MAKE_VERSION(4, 1)) {
        throw std::runtime_error{"the graphics driver lacks OpenGL 4.1"};
    }
    glDisable(GL_DITHER);
    glDisable(GL_MULTISAMPLE);
    glPatchParameteri(GL_PATCH_VERTICES, 3);
    parts_ = std::make_unique<Parts>();
}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, const WindowSettings& window) {
    // Over the fade that a game opens with, but not so as to hold up its first frame.
    if (parts_->scene) parts_->console.rehearse(frame, *parts_->scene);
    parts_->draw_picture(frame, frame.look);
    parts_->tube.show(*parts_->received, 0, {window.width, window.height}, window.scaling,
                      frame.look);
}

Picture Renderer::capture(const Frame& frame, Stage stage, const WindowSettings& window) {
    LookSettings look = frame.look;
    if (stage == Stage::Scene) {
        look.composite = Composite::Off;
        look.clean_text = false;
        look.brightness = 1;
    }
    parts_->draw_picture(frame, look);
    if (stage != Stage::Screen) return read_back(*parts_->received, false);

    const gl::Target glass{{window.width, window.height}, GL_RGBA8};
    parts_->tube.show(*parts_->received, glass.framebuffer, glass.size, window.scaling, look);
    return read_back(glass, true);
}

DrawCounts Renderer::last_counts() const {
    const DrawList& draws = parts_->console.last_draws();
    return {draws.triangle_count(), draws.draw_count()};
}

}  // namespace murk
