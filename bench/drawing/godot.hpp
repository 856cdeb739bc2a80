// The other engine that a maker might choose, drawing the same scene.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "core/file.hpp"
#include "frame/frame.hpp"

namespace murk::bench {

/// Gathers a scene from its frames, for godot.gd. Godot gets every chunk that was in any view, and
/// the actors as the first frame posed them, all unshaded. It has no sky, fog, animation, interface
/// or television.
class GodotScene {
public:
    void add(const Frame& frame);
    /// CPU milliseconds a frame, in a window of this size. Empty unless $MURK_GODOT names Godot.
    [[nodiscard]] std::optional<double> measure(IVec2 window) const;

private:
    void add_batch(const Mesh& mesh, const Batch& batch, const Material& material);
    std::int32_t number_of(const Material& material);

    Ref<Plate> plate_;
    std::set<const Mesh*> chunks_;
    std::map<const Material*, std::int32_t> numbers_;
    Bytes materials_, batches_, views_;
    std::int32_t batch_count_ = 0, view_count_ = 0;
};

}  // namespace murk::bench
