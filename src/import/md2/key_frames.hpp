// MD2 files have no clips, only a list of named frames.
#pragma once

#include "import/source_scene.hpp"

namespace murk {

inline constexpr float md2_frames_per_second = 10;

struct FrameRun {
    std::string name;
    int first = 0;
    int last = 0;

    bool operator==(const FrameRun&) const = default;
};

/// Neighbouring frames whose names differ only in their closing digits make one run.
std::vector<FrameRun> group_frames(const std::vector<std::string>& names);

/// Plays the run on every node of `scene` that has key frames. One with too few holds its last.
Clip key_frame_clip(const SourceScene& scene, const FrameRun& run, float frames_per_second);

/// The run that `key_frame_clip` made `clip` from.
FrameRun run_of(const Clip& clip);

}  // namespace murk
