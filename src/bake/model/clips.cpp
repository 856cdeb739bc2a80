#include "bake/model/clips.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/md2/key_frames.hpp"

namespace murk {
namespace {

constexpr float blender_frames_per_second = 24;
/// Frames. Key times are floats, so a frame's number comes back from one only roughly.
constexpr float frame_slack = 0.01f;

/// Makes `clip` play `part` as well.
void join_clips(Clip& clip, Clip part, std::uint32_t first_node) {
    if (part.curves.empty()) return;
    if (clip.curves.empty()) {
        clip = {clip.name, part.start, part.seconds, part.loop_seconds};
    } else if (part.start != clip.start || part.seconds != clip.seconds) {
        const float end = std::max(clip.start + clip.seconds, part.start + part.seconds);
        clip.start = std::min(clip.start, part.start);
        clip.seconds = clip.loop_seconds = end - clip.start;
    }
    for (ClipCurve& curve : part.curves) {
        curve.node += first_node;
        clip.curves.push_back(std::move(curve));
    }
}

class ClipCutter {
public:
    ClipCutter(Model& model, std::span<const PlacedScene> scenes, const ModelOptions& options)
        : model_(model),
          scenes_(scenes),
          options_(options),
          key_frames_(scenes.front().scene->key_frames),
          fps_(options.fps.value_or(key_frames_ > 0 ? md2_frames_per_second
                                                    : blender_frames_per_second)) {}

    void add_own_clips() {
        if (key_frames_ > 0) {
            for (const Clip& clip : scenes_.front().scene->clips) {
                model_.clips.push_back(key_frames(run_of(clip), fps_));
            }
            return;
        }
        std::map<std::string, std::size_t> known;
        for (const PlacedScene& placed : scenes_) {
            for (const Clip& clip : placed.scene->clips) {
                const auto [entry, is_new] = known.try_emplace(clip.name, model_.clips.size());
                if (is_new) model_.clips.push_back({clip.name});
                join_clips(model_.clips[entry->second], clip, placed.first_node);
            }
        }
    }

    /// Cuts from the model's own clips, so call it before any of those is replaced.
    [[nodiscard]] Clip cut(const ClipOptions& wanted) const {
        const float fps = wanted.fps.value_or(fps_);
        Clip clip = key_frames_ > 0 ? cut_key_frames(wanted, fps) : cut_curves(wanted, fps);
        clip.name = wanted.name;
        for (const EventOptions& event : wanted.events) {
            check_frames(Vec2{event.frame}, frames_of(clip, fps), clip.name, event.line);
            const float time = std::clamp(event.frame / fps - clip.start, 0.0f, clip.seconds);
            clip.events.push_back({event.name, time});
        }
        std::ranges::stable_sort(clip.events, {}, &ClipEvent::time);
        return clip;
    }

private:
    static Vec2 frames_of(const Clip& clip, float fps) {
        return Vec2{clip.start, clip.start + clip.seconds} * fps;
    }

    void check_frames(Vec2 asked, Vec2 range, const std::string& owner, int line) const {
        if (asked.x >= range.x - frame_slack && asked.y <= range.y + frame_slack) return;
        const Vec2 shown = glm::round(range * 100.0f) / 100.0f;
        throw ContentError{
            {options_.file, line},
            format_text("'{}' has no frame {}; choose from {} to {}", owner,
                        asked.x < range.x - frame_slack ? asked.x : asked.y, shown.x, shown.y)};
    }

    [[nodiscard]] const Clip& source_of(const ClipOptions& wanted) const {
        const std::string& name = wanted.from.empty() ? wanted.name : wanted.from;
        if (const auto found = find_clip(model_, name)) return model_.clips[*found];
        const bool adds_range = wanted.from.empty() && wanted.frames;
        if (adds_range && model_.clips.size() == 1) return model_.clips.front();
        const char* fix = adds_range ? "; name the one to cut it from with 'from'" : "";
        throw ContentError{{options_.file, wanted.line}, no_such_clip(model_, name) + fix};
    }

    [[nodiscard]] Clip key_frames(const FrameRun& run, float fps) const {
        Clip clip{run.name};
        for (const PlacedScene& placed : scenes_) {
            join_clips(clip, key_frame_clip(*placed.scene, run, fps), placed.first_node);
        }
        return clip;
    }

    [[nodiscard]] Clip cut_key_frames(const ClipOptions& wanted, float fps) const {
        if (!wanted.frames) return key_frames(run_of(source_of(wanted)), fps);
        check_frames(*wanted.frames, {0, key_frames_ - 1}, model_.name, wanted.line);
        return key_frames({wanted.name, wanted.frames->x, wanted.frames->y}, fps);
    }

    [[nodiscard]] Clip cut_curves(const ClipOptions& wanted, float fps) const {
        Clip clip = source_of(wanted);
        if (wanted.frames) {
            const Vec2 range{*wanted.frames};
            check_frames(range, frames_of(clip, fps_), clip.name, wanted.line);
            clip.start = range.x / fps_;
            clip.seconds = (range.y - range.x) / fps_;
        }
        stretch(clip, fps_ / fps);
        return clip;
    }

    static void stretch(Clip& clip, float factor) {
        clip.start *= factor;
        clip.loop_seconds = clip.seconds *= factor;
        for (ClipCurve& curve : clip.curves) {
            for (float& time : curve.times) time *= factor;
            if (curve.interpolation != Interpolation::Cubic) continue;
            const std::size_t width = curve.width();
            for (std::size_t i = 0; i < curve.values.size(); ++i) {
                const bool is_tangent = i / width % 3 != 1;
                if (is_tangent) curve.values[i] /= factor;
            }
        }
    }

    Model& model_;
    std::span<const PlacedScene> scenes_;
    const ModelOptions& options_;
    int key_frames_;
    float fps_;
};

/// Gives its place among the model's clips. A clip does not replace one that is only its synonym.
std::size_t add_or_replace(Model& model, Clip clip) {
    const std::optional<std::uint32_t> found = find_clip(model, clip.name);
    const std::string old = found ? model.clips[*found].name : "";
    const std::string spelt = lower_case(old), name = lower_case(clip.name);
    if (found && (spelt == name || spelt.ends_with("|" + name) || spelt.starts_with(name + "_"))) {
        clip.name = old;
        model.clips[*found] = std::move(clip);
        return *found;
    }
    model.clips.push_back(std::move(clip));
    return model.clips.size() - 1;
}

}  // namespace

void add_clips(Model& model, std::span<const PlacedScene> scenes, std::vector<Clip> lent,
               const ModelOptions& options, Problems& problems) {
    ClipCutter cutter{model, scenes, options};
    cutter.add_own_clips();
    for (Clip& clip : lent) add_or_replace(model, std::move(clip));
    std::vector<std::pair<Clip, std::optional<bool>>> cuts;
    for (const ClipOptions& wanted : options.clips) {
        problems.attempt([&] { cuts.emplace_back(cutter.cut(wanted), wanted.in_place); });
    }
    std::map<std::size_t, std::optional<bool>> in_place;
    for (auto& [clip, stated] : cuts) in_place[add_or_replace(model, std::move(clip))] = stated;
    for (std::size_t i = 0; Clip & clip : model.clips) {
        if (in_place[i++].value_or(is_named_as_a_gait(clip.name)))
            take_out_root_motion(model, clip);
    }
}

}  // namespace murk
