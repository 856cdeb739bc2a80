#include "opengl/signal.hpp"

#include "core/format.hpp"

namespace murk {

void Signal::transmit(const gl::Target& picture, const gl::Target& output, const SignalPlan& plan) {
    const GLuint sent = plan.tape.lines.empty() ? picture.colour : play_tape(picture, plan);
    if (plan.composite == Composite::Ntsc) {
        // I and Q are signed, so they need a floating-point target.
        if (!yiq_ || yiq_->size != picture.size) yiq_.emplace(picture.size, GL_RGBA16F);
        yiq_->draw_into();
    } else {
        output.draw_into();
    }
    glBindTexture(GL_TEXTURE_2D, sent);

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

GLuint Signal::play_tape(const gl::Target& picture, const SignalPlan& plan) {
    if (!taped_ || taped_->size != picture.size) taped_.emplace(picture.size, GL_RGBA8);
    taped_->draw_into();
    glActiveTexture(GL_TEXTURE1);
    const gl::Texture lines = gl::make_texture({picture.size.y, 1}, GL_RGBA32I, GL_RGBA_INTEGER,
                                               GL_INT, plan.tape.lines.data());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, picture.colour);
    const GLuint program = use(Step::Tape, 0, plan);
    glUniform1i(glGetUniformLocation(program, "u_lines"), 1);
    glUniform1i(glGetUniformLocation(program, "u_grain_bits"), plan.tape.grain_bits);
    cover_.draw();
    return taped_->colour;
}

void Signal::limit_bandwidth(Step step, const SignalPlan& plan) {
    const auto count = static_cast<int>(plan.taps.size());
    const GLuint program = use(step, count - 1, plan);
    glUniform3fv(glGetUniformLocation(program, "u_taps"), count, &plan.taps.front().x);
    cover_.draw();
}

GLuint Signal::use(Step step, int variant, const SignalPlan& plan) {
    const bool brightens = plan.gamma != 1 && step != Step::Yiq && step != Step::Tape;
    auto found = programs_.find({step, variant, brightens});
    if (found == programs_.end()) {
        const std::string_view file = step == Step::Rgb    ? "rgb.frag"
                                      : step == Step::Tape ? "tape.frag"
                                      : step == Step::Ntsc ? "ntsc.frag"
                                                           : "yiq.frag";
        const std::string defines = format_text(
            "#define NOISE_LENGTH {}\n#define SNOW_LIFT {}\n#define {} {}\n{}", tape_noise_length,
            tape_snow_lift, step == Step::Ntsc ? "CLOCKS_SPAN_THREE_PIXELS" : "REACH", variant,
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
    const bool is_from_tape = step != Step::Tape && !plan.tape.lines.empty();
    const Vec2 levels = plan.colour_depth == 15 && !is_from_tape ? Vec2{31, 8.25f} : Vec2{255, 1};
    glUniform2fv(glGetUniformLocation(program, "u_levels"), 1, &levels.x);
    if (brightens) glUniform1f(glGetUniformLocation(program, "u_gamma"), plan.gamma);
    return program;
}

}  // namespace murk
