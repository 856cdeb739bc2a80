#include "import/md2/key_frames.hpp"

#include "core/text.hpp"

namespace murk {
namespace {

struct FrameName {
    std::string_view stem;
    std::string_view digits;
};

FrameName split_frame_name(std::string_view name) {
    const std::size_t stem = name.find_last_not_of("0123456789") + 1;
    return {name.substr(0, stem), name.substr(stem)};
}

/// `run_` and `run.` are `run`.
std::string clip_name_of(std::string_view stem) {
    stem = stem.substr(0, stem.find_last_not_of(" _.-") + 1);
    return std::string{stem.empty() ? "clip" : stem};
}

/// In `death101` and `death201` the first of three digits numbers a variant.
bool has_variant(const FrameName& name) {
    return name.digits.size() == 3 && name.digits[0] != '0';
}

/// Some of Quake II's player models number their three pains and three deaths straight through.
void split_standard_player(std::vector<FrameRun>& runs) {
    const std::array<std::array<FrameRun, 4>, 2> tables{{
        {{{"pain", 54, 65}, {"pain1", 54, 57}, {"pain2", 58, 61}, {"pain3", 62, 65}}},
        {{{"death", 178, 197}, {"death1", 178, 183}, {"death2", 184, 189}, {"death3", 190, 197}}},
    }};
    for (const auto& table : tables) {
        const auto whole = std::ranges::find_if(runs, [&](const FrameRun& run) {
            return FrameRun{lower_case(run.name), run.first, run.last} == table[0];
        });
        if (whole != runs.end()) runs.insert(runs.erase(whole), table.begin() + 1, table.end());
    }
}

}  // namespace

std::vector<FrameRun> group_frames(const std::vector<std::string>& names) {
    std::vector<FrameRun> runs;
    FrameName opening;  // the first frame with the current stem
    for (int i = 0; i < std::ssize(names); ++i) {
        const FrameName frame = split_frame_name(names[i]);
        const bool new_stem = i == 0 || frame.stem != opening.stem;
        if (new_stem) opening = frame;
        std::string name = clip_name_of(frame.stem);
        if (has_variant(opening)) name += frame.digits.substr(0, 1);
        if (new_stem || name != runs.back().name) runs.push_back({name, i});
        runs.back().last = i;
    }
    constexpr std::size_t player_frames = 198;
    if (names.size() == player_frames) split_standard_player(runs);
    ClipNamer namer;
    for (FrameRun& run : runs) run.name = namer.unique(run.name);
    return runs;
}

Clip key_frame_clip(const SourceScene& scene, const FrameRun& run, float frames_per_second) {
    const auto seconds = [&](int frames) { return static_cast<float>(frames) / frames_per_second; };
    const int count = run.last - run.first + 1;
    Clip clip{run.name, seconds(run.first), seconds(count - 1), seconds(count)};
    for (std::uint32_t node = 0; node < scene.nodes.size(); ++node) {
        const auto frames = static_cast<int>(scene.nodes[node].morph_weights.size());
        if (frames == 0) continue;
        ClipCurve& curve = clip.curves.emplace_back(ClipCurve{node, CurveTarget::KeyFrame});
        for (int key = 0; key <= count; ++key) {
            curve.times.push_back(seconds(run.first + key));
            curve.values.push_back(
                static_cast<float>(std::min(run.first + key % count, frames - 1)));
        }
    }
    return clip;
}

FrameRun run_of(const Clip& clip) {
    const std::vector<float>& frames = clip.curves.front().values;
    return {clip.name, static_cast<int>(frames.front()),
            static_cast<int>(std::ranges::max(frames))};
}

}  // namespace murk
