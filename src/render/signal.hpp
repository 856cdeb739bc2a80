// The cable between the console and the television.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "asset/settings.hpp"
#include "render/gl.hpp"

namespace murk {

class Signal {
public:
    /// Turns the console's `picture` into 8-bit colour in `output`, which is the same size.
    /// `field` counts sixtieths of a second.
    void transmit(const gl::Target& picture, const gl::Target& output, const LookSettings& look,
                  int field);

private:
    enum class Pass { Rgb, YiqToRgb, Yiq, Ntsc };

    GLuint use(Pass pass, int variant, const LookSettings& look);
    void limit_bandwidth(Pass pass, const LookSettings& look);

    std::map<std::tuple<Pass, int, bool>, gl::Program> programs_;
    std::optional<gl::Target> yiq_;
    std::vector<Vec3> taps_;
    gl::Cover cover_;
};

}  // namespace murk
