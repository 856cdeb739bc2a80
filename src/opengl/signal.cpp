#include "opengl/signal.hpp"

#include "core/format.hpp"

namespace murk {

void Signal::transmit(const gl::Target& picture, const gl::Target& output, const SignalPlan& plan) {
    if (plan.composite == Composite::Ntsc) {
        // I and Q are signed, so they need a floating-point target.
        if (!yiq_ || yiq_->size != picture.size) yiq_.emplace(picture.size, GL_RGBA16F);
        yiq_->draw_into();
    } else {
        output.draw_into();
    }
    glBindTexture(GL_TEXTURE_2D, picture.colour);

    if (plan.composite == Composite::Off) {
        use(Step::Rgb, 0, plan);
        cover_.draw();
    } else if (plan.composite == Composite::Yiq) {
        limit_bandwidth(Step::YiqToRgb, plan);
    } else {
        limit_bandwidth(Step::Yiq, plan);
        output.draw_into();
        glBindTexture(GL_TEXTURE_2D, yiq_->colour);
        const GLuint program =
            use(Step::Ntsc, 3 * plan.clocks_per_pixel > clocks_per_cycle + 1 ? 1 : 0, plan);
        glUniform1i(glGetUniformLocation(program, "u_field"), plan.field);
        glUniform1f(glGetUniformLocation(program, "u_clocks_per_pixel"), plan.clocks_per_pixel);
        cover_.draw();
    }
}

void Signal::limit_bandwidth(Step step, const SignalPlan& plan) {
    const auto count = static_cast<int>(plan.taps.size());
    const GLuint program = use(step, count - 1, plan);
    glUniform3fv(glGetUniformLocation(program, "u_taps"), count, &plan.taps.front().x);
    cover_.draw();
}

GLuint Signal::use(Step step, int variant, const SignalPlan& plan) {
    const bool brightens = plan.gamma != 1 && step != Step::Yiq;
    auto found = programs_.find({step, variant, brightens});
    if (found == programs_.end()) {
        const std::string_view file = step == Step::Rgb    ? "rgb.frag"
                                      : step == Step::Ntsc ? "ntsc.frag"
                                                           : "yiq.frag";
        const std::string defines = format_text(
            "#define {} {}\n{}", step == Step::Ntsc ? "CLOCKS_SPAN_THREE_PIXELS" : "REACH", variant,
            step == Step::Yiq ? "#define KEEP_YIQ"
            : brightens       ? "#define BRIGHTEN"
                              : "");
        found = programs_
                    .emplace(std::tuple{step, variant, brightens},
                             gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                                               {GL_FRAGMENT_SHADER, {"signal", file}}},
                                              defines))
                    .first;
    }
    const GLuint program = found->second;
    glUseProgram(program);
    // floor(8.25 * level) repeats a 5-bit level's top bits below it, so that 31 gives 255.
    const Vec2 levels = plan.colour_depth == 15 ? Vec2{31, 8.25f} : Vec2{255, 1};
    glUniform2fv(glGetUniformLocation(program, "u_levels"), 1, &levels.x);
    if (brightens) glUniform1f(glGetUniformLocation(program, "u_gamma"), plan.gamma);
    return program;
}

}  // namespace murk
