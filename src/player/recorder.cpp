#include "player/recorder.hpp"

#include <utility>

#include "core/log.hpp"

namespace murk {

Recorder::Recorder(const Path& path, std::string_view heading, OwnActions own)
    : path_(path), own_actions_(own.begin(), own.end()) {
    std::error_code left_to_opening;
    std::filesystem::create_directories(path.parent_path(), left_to_opening);
    file_.open(path, std::ios::binary);
    if (!file_) throw ContentError{{path.string()}, "cannot be written; choose another place"};
    file_ << "# " << heading << '\n';
}

void Recorder::add(const TickInput& input) {
    if (input != run_.input) write_run();
    run_.input = input;
    ++run_.ticks;
}

void Recorder::add(const Assignment& option) {
    write_run();
    run_.options.push_back(option);
}

void Recorder::write_run() {
    if (run_.ticks == 0) return;
    const InputRun ended = std::exchange(run_, {});
    if (!file_ || file_ << format_input_run(ended, own_actions_) << '\n' << std::flush) return;
    log_problem({Severity::Warning,
                 {path_.string()},
                 "cannot be written, so the recording ends here; make room on the disk"});
}

}  // namespace murk
