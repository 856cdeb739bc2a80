#pragma once

#include "platform/process.hpp"
#include "render/renderer.hpp"

namespace murk {

/// Encodes pictures with ffmpeg, in the format that the file's extension names. An earlier file
/// stays as it was until `finish` succeeds.
class Video {
public:
    Video(Path path, IVec2 size, int ticks_a_picture);
    ~Video();

    void add(const Picture& picture);
    void finish();

private:
    Path path_;
    Path draft_;
    std::optional<Process> encoder_;
};

}  // namespace murk
