#include "cli/blend/blender_listener.hpp"

#include <nlohmann/json.hpp>

#include "cli/blend/export_folder.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/process.hpp"

namespace murk {
namespace {

constexpr std::string_view report_prefix = "@murk ";

/// From a line of Cycles' that ends like `Sample 3/12`.
std::optional<double> samples_done_in(std::string_view line) {
    constexpr std::string_view label = "| Sample ";
    const std::size_t at = line.rfind(label);
    if (at == std::string_view::npos) return std::nullopt;
    const std::vector<std::string_view> counts = split(line.substr(at + label.size()), '/');
    const auto done = parse_number(counts.front()), total = parse_number(counts.back());
    return done && total && *total > 0 ? std::optional{*done / *total} : std::nullopt;
}

}  // namespace

BlenderListener::BlenderListener(const BlenderJob& job) : job_(job) {
    progress_.begin(format_text("{}: exporting with Blender", job.shown_name));
    progress_.show(0);
}

void BlenderListener::hear(std::string_view line) {
    if (echoes_) log_line(line);
    if (line.starts_with(report_prefix)) {
        const auto json = nlohmann::json::parse(line.substr(report_prefix.size()), {}, false);
        if (json.is_object()) take_report(json);
    } else if (const std::optional<double> samples = samples_done_in(line)) {
        if (plates_ > 0) progress_.show((plates_done_ + *samples) / plates_);
    } else if (!trim(line).empty()) {
        last_line_ = trim(line);
    }
}

BlenderOutput BlenderListener::finish(int status) {
    if (error_) throw ContentError{error_->place, error_->message};
    // Once all is written, how Blender shuts down does not matter.
    if (!finished_) throw ContentError{{job_.shown_name}, why_unfinished(status)};
    return std::move(output_);
}

void BlenderListener::take_report(const nlohmann::json& report) {
    const auto text = [&](const char* key) { return report.value(key, std::string{}); };
    const std::string kind = text("kind");
    heard_script_ = true;
    if (kind == "started") {
        version_ = text("version");
    } else if (kind == "source") {
        const Path file = text("path");
        output_.sources.push_back({{file, hash_of_file(file)}, report.value("relative", true)});
    } else if (kind == "warning") {
        output_.warnings.push_back({Severity::Warning, {"", 0, text("object")}, text("message")});
    } else if (kind == "error") {
        error_ = {Severity::Error, {job_.shown_name, 0, text("object")}, text("message")};
    } else if (kind == "bake") {
        progress_.begin(format_text("{}: baking material '{}'", job_.shown_name, text("material")));
        progress_.show(0);
    } else if (kind == "sketch") {
        progress_.begin(format_text("{}: finding what changes in the view of camera '{}'",
                                    job_.shown_name, text("camera")));
        progress_.show(0);
    } else if (kind == "render") {
        for (const std::string& name : report.value("pictures", std::vector<std::string>{}))
            note_unfinished_plate(job_.plate_folder, name);
        plates_done_ = report.value("done", 0);
        plates_ = report.value("total", 1);
        progress_.begin(format_text("{}: rendering camera '{}' ({} of {})", job_.shown_name,
                                    text("camera"), plates_done_ + 1, plates_));
        progress_.show(static_cast<double>(plates_done_) / plates_);
    } else if (kind == "finished") {
        for (const std::string& name : report.value("pictures", std::vector<std::string>{}))
            output_.pictures.emplace_back(name);
        finished_ = true;
    }
}

std::string BlenderListener::why_unfinished(int status) const {
    const std::string how = describe_exit(status);
    if (version_.empty()) {
        return format_text(
            "{} did not start as Blender should ({}{}{:.200}); set MURK_BLENDER to Blender "
            "3.4 or later",
            job_.blender.string(), how, last_line_.empty() ? "" : ": ", last_line_);
    }
    return format_text(
        "Blender {} crashed or was stopped ({}); {}. MURK_BLENDER_LOG=1 shows its messages",
        version_, how,
        plates_ > 0 ? "it may be short of memory, and finished plates are kept for another try"
                    : "the file may be damaged or from a newer Blender, so try opening it");
}

}  // namespace murk
