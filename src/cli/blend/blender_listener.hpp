// Follows what blender/murk/report.py prints, and shows the progress.
#pragma once

#include <cstdlib>
#include <nlohmann/json_fwd.hpp>

#include "cli/blend/run_blender.hpp"
#include "platform/progress_bar.hpp"
#include "platform/system.hpp"

namespace murk {

class BlenderListener {
public:
    explicit BlenderListener(const BlenderJob& job);

    void hear(std::string_view line);
    /// Our script reports before it opens the file.
    [[nodiscard]] bool has_heard_script() const { return heard_script_; }
    /// All but the GLB. Throws a ContentError if the export did not come to its end.
    BlenderOutput finish(int status);

private:
    void take_report(const nlohmann::json& report);
    [[nodiscard]] std::string why_unfinished(int status) const;

    const BlenderJob& job_;
    bool echoes_ = !environment_variable("MURK_BLENDER_LOG").empty();
    ProgressBar progress_{ProgressBar::Pace::Slow};
    BlenderOutput output_;
    std::optional<Problem> error_;
    std::string version_;
    std::string last_line_;
    int plates_done_ = 0;
    int plates_ = 0;
    bool finished_ = false;
    bool heard_script_ = false;
};

}  // namespace murk
