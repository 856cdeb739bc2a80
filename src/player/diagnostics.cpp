#include "player/diagnostics.hpp"

#include "core/format.hpp"
#include "ui/text/text.hpp"

namespace murk {

void Diagnostics::count_frame(double seconds) {
    frame_seconds_ += (seconds - frame_seconds_) * 0.05;
}

void Diagnostics::draw(const Status& status, const DrawCounts& counts, bool opengl,
                       std::vector<Quad>& quads) const {
    const char* footing = status.noclip     ? "noclip"
                          : status.riding   ? "riding"
                          : status.grounded ? "grounded"
                                            : "in the air";
    std::string text = format_text(
        "{:.0f} fps in {}, {} triangles, {} draws\n{}: {} of {} chunks\nfeet {:.2f}, {:.2f}, "
        "{:.2f}\nlook {:.0f}, {:.0f}; {}",
        1 / frame_seconds_, opengl ? "OpenGL" : "software", counts.triangles, counts.calls,
        status.level, status.loaded_chunks, status.chunks, status.position.x, status.position.y,
        status.position.z, status.yaw, status.pitch, footing);
    if (!status.camera.empty()) text += format_text("\ncamera {}", status.camera);
    const IVec2 size = measure_text(text);
    quads.push_back({.place = {4, 4, size.x + 8, size.y + 6}, .blend = Blend::Average});
    draw_text(quads, text, {8, 7});
}

}  // namespace murk
