#include "render/signal.hpp"

#include "core/format.hpp"

namespace murk {
namespace {

constexpr float video_clock = 53.69318f;  // MHz; 15 times the colour carrier
constexpr float clocks_a_line = 2560;     // across the picture
constexpr float clocks_a_cycle = 15;

/// Weights of Y, I and Q for the centre pixel and then for each pair of pixels further out.
void find_taps(std::vector<Vec3>& taps, const LookSettings& look, float notch) {
    const float clocks_a_pixel = clocks_a_line / static_cast<float>(look.width);
    // A Gaussian that is 3 dB down at f cycles a pixel has a sigma of 0.1325 / f.
    const Vec2 sigma =
        0.1325f * video_clock / clocks_a_pixel / Vec2{look.i_bandwidth, look.q_bandwidth};
    // A mean over one cycle removes the carrier, and with it most of the dither.
    const float half_cycle = clocks_a_cycle / 2 / clocks_a_pixel;
    // Beyond this, the weights together are under 1 part in 400.
    const float reach = std::max(3 * std::max(sigma.x, sigma.y), half_cycle);

    taps.clear();
    Vec3 total{0};
    for (int pixels = 0; pixels <= std::lround(reach); ++pixels) {
        const auto x = static_cast<float>(pixels);
        const float overlap = std::min(x + 0.5f, half_cycle) - std::max(x - 0.5f, -half_cycle);
        const float luma =
            glm::mix(pixels == 0 ? 1.0f : 0.0f, std::max(overlap, 0.0f) / (2 * half_cycle), notch);
        taps.emplace_back(luma, glm::exp(-0.5f * x * x / (sigma * sigma)));
        total += taps.back() * (pixels == 0 ? 1.0f : 2.0f);
    }
    for (Vec3& tap : taps) tap /= total;
}

}  // namespace

void Signal::transmit(const gl::Target& picture, const gl::Target& output, const LookSettings& look,
                      int field) {
    if (look.composite == Composite::Ntsc) {
        // I and Q are signed, so they need a floating-point target.
        if (!yiq_ || yiq_->size != picture.size) yiq_.emplace(picture.size, GL_RGBA16F);
        yiq_->draw_into();
    } else {
        output.draw_into();
    }
    glBindTexture(GL_TEXTURE_2D, picture.colour);

    if (look.composite == Composite::Off) {
        use(Pass::Rgb, 0, look);
        cover_.draw();
    } else if (look.composite == Composite::Yiq) {
        limit_bandwidth(Pass::YiqToRgb, look);
    } else {
        limit_bandwidth(Pass::Yiq, look);
        output.draw_into();
        glBindTexture(GL_TEXTURE_2D, yiq_->colour);
        const float clocks_a_pixel = clocks_a_line / static_cast<float>(look.width);
        const GLuint program =
            use(Pass::Ntsc, 3 * clocks_a_pixel > clocks_a_cycle + 1 ? 1 : 0, look);
        glUniform1i(glGetUniformLocation(program, "u_field"), field);
        glUniform1f(glGetUniformLocation(program, "u_clocks_a_pixel"), clocks_a_pixel);
        cover_.draw();
    }
}

void Signal::limit_bandwidth(Pass pass, const LookSettings& look) {
    // A real decoder makes its own notch.
    find_taps(taps_, look, pass == Pass::Yiq ? 0 : look.notch);
    const auto count = static_cast<int>(taps_.size());
    const GLuint program = use(pass, count - 1, look);
    glUniform3fv(glGetUniformLocation(program, "u_taps"), count, &taps_.front().x);
    cover_.draw();
}

GLuint Signal::use(Pass pass, int variant, const LookSettings& look) {
    const bool brightens = look.brightness != 1 && pass != Pass::Yiq;
    auto found = programs_.find({pass, variant, brightens});
    if (found == programs_.end()) {
        const std::string_view file = pass == Pass::Rgb    ? "rgb.frag"
                                      : pass == Pass::Ntsc ? "ntsc.frag"
                                                           : "yiq.frag";
        const std::string defines = format_text(
            "#define {} {}\n{}", pass == Pass::Ntsc ? "CLOCKS_SPAN_THREE_PIXELS" : "REACH", variant,
            pass == Pass::Yiq ? "#define KEEP_YIQ"
            : brightens       ? "#define BRIGHTEN"
                              : "");
        found = programs_
                    .emplace(std::tuple{pass, variant, brightens},
                             gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                                               {GL_FRAGMENT_SHADER, {"signal", file}}},
                                              defines))
                    .first;
    }
    const GLuint program = found->second;
    glUseProgram(program);
    // floor(8.25 * level) repeats a 5-bit level's top bits below it, so that 31 gives 255.
    const Vec2 levels = look.colour_depth == 15 ? Vec2{31, 8.25f} : Vec2{255, 1};
    glUniform2fv(glGetUniformLocation(program, "u_levels"), 1, &levels.x);
    if (brightens) glUniform1f(glGetUniformLocation(program, "u_gamma"), 1 / look.brightness);
    return program;
}

}  // namespace murk
