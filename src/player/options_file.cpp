#include "player/options_file.hpp"

#include "core/log.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

void warn_of(const ContentError& failure, std::string_view outcome) {
    Problem problem = failure.problem();
    problem.severity = Severity::Warning;
    problem.message.insert(0, outcome);
    log_problem(problem);
}

}  // namespace

OptionsFile::OptionsFile(Path path) : path_(std::move(path)) {
    std::error_code missing;
    try {
        Problems problems;
        if (std::filesystem::exists(path_, missing))
            preferences = {read_text_file(path_), path_.string(), problems};
        for (const Problem& problem : problems.all()) log_problem(problem);
    } catch (const ContentError& failure) {
        warn_of(failure, "options will be neither read nor kept: ");
        path_.clear();  // what could not be read must not be written over
    }
    written_ = preferences.text();
}

bool OptionsFile::write_changes() {
    std::string text = preferences.text();
    if (text == written_) return true;
    written_ = std::move(text);
    try {
        if (path_.empty()) return std::exchange(has_failed_, true);
        write_file(path_, bytes_of(written_));
        return true;
    } catch (const ContentError& failure) {
        if (!has_failed_) warn_of(failure, "options are not being kept: ");
        return std::exchange(has_failed_, true);
    }
}

}  // namespace murk
