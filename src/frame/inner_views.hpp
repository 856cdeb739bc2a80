// Finds a frame's screens and mirrors, and works out what a mirror sees.
#pragma once

#include <functional>

#include "frame/frame.hpp"

namespace murk {

/// Calls `visit` for each batch in view whose material is a screen or a mirror.
void visit_live_batches(
    const Frame& frame,
    const std::function<void(const Mesh&, const Batch&, const Material&)>& visit);

/// Adds an empty inner view for each of the largest mirrors in view. Each has the whole of the
/// frame's picture until it is cropped.
void add_mirror_views(Frame& frame);

/// The part of an uncropped inner view that its mirror shows.
View view_in_mirror(const Frame& inner);
/// Cuts an inner view's picture down to that part.
void crop_to_mirror(Frame& inner);

/// Returns true if the batch is wholly in front of the mirror. Otherwise adds whatever is in front
/// to `clipped`.
bool clip_to_mirror(const Mirror& mirror, const Mesh& mesh, const Batch& batch,
                    const Material& material, MovingMesh& clipped);

}  // namespace murk
