#include "probe/probe.hpp"

#include "probe/explored.hpp"

namespace murk::probing {
namespace {

ProbedLevel summarise(const Explored& level) {
    // Stands that share a column of the grid count once unless the player fits between them.
    std::set<std::array<int, 3>> cells;
    const float cell = level.survey.cell;
    for (const Stand* stand : level.reached_stands()) {
        const Vec3 size{cell, 2 * level.site->settings.radii.y, cell};
        const glm::ivec3 at = glm::floor(stand->feet() / size + up * 0.3f);
        cells.insert({at.x, at.y, at.z});
    }
    return {level.name(), cells.size() * cell * cell, level.survey.ticks, level.survey.complete};
}

}  // namespace

ProbeReport probe_game(const Content& content, const ProbeOptions& options) {
    const ScriptNames scripts{content};
    const std::vector<std::string> names =
        options.level.empty() ? content.names<Level>() : std::vector{options.level};
    std::vector<Explored> levels;
    for (const std::string& name : names) {
        const auto show = [&](double done) {
            if (options.show_progress)
                options.show_progress(name, (levels.size() + done) / names.size());
        };
        auto site = std::make_unique<Site>(content, name, scripts);
        show(0);
        Survey survey = survey_level(*site, options.ticks, options.seed, show);
        levels.push_back({std::move(site), std::move(survey)});
    }

    const std::vector<Finding> unreachable =
        follow_progression(levels, scripts, options.level.empty());
    ProbeReport report;
    for (Explored& level : levels) {
        report.levels.push_back(summarise(level));
        for (const auto& some :
             {find_holes(level), find_traps(level), find_unseen(level), unreachable}) {
            for (const Finding& finding : some) {
                if (finding.level == level.name()) report.findings.push_back(finding);
            }
        }
    }
    if (options.map) report.map = draw_probe_map(levels, report.findings);
    return report;
}

}  // namespace murk::probing
