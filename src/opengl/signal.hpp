// The cable between the console and the television.
#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "opengl/gl.hpp"
#include "render/television.hpp"

namespace murk {

class Signal {
public:
    /// Turns the console's `picture` into 8-bit colour in `output`, which is the same size.
    void transmit(const gl::Target& picture, const gl::Target& output, const SignalPlan& plan);

private:
    enum class Step { Tape, Rgb, YiqToRgb, Yiq, Ntsc };

    GLuint use(Step step, int variant, const SignalPlan& plan);
    /// Returns the texture that it has drawn.
    GLuint play_tape(const gl::Target& picture, const SignalPlan& plan);
    void limit_bandwidth(Step step, const SignalPlan& plan);

    std::map<std::tuple<Step, int, bool>, gl::Program> programs_;
    std::optional<gl::Target> taped_, yiq_;
    gl::Cover cover_;
};

}  // namespace murk
