#include <nlohmann/json.hpp>

#include "cli/budget/budget.hpp"
#include "cli/commands.hpp"
#include "cli/compare/differences.hpp"
#include "core/choice.hpp"
#include "core/log.hpp"

namespace murk {
namespace {

using Json = nlohmann::ordered_json;

/// The shortest decimal that gives the float back, where a plain conversion would add noise.
Json json_numbers(std::span<const float> numbers) {
    Json list = Json::array();
    for (const float number : numbers)
        list.push_back(parse_number(format_text("{}", number)).value_or(0));
    return list;
}

Json json_point(const Vec3& point) {
    return json_numbers({&point.x, 3});
}

Json problem_json(const Problem& problem) {
    const Place& place = problem.place;
    return {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
            {"file", place.file},
            {"line", place.line > 0 ? Json(place.line) : Json()},
            {"object", place.object.empty() ? Json() : Json(place.object)},
            {"message", problem.message}};
}

std::string plate_text(const PlateReport& plate) {
    std::string text =
        format_text("\n  plate of '{}': {}x{}", plate.camera, plate.size.x, plate.size.y);
    if (plate.pan != Vec2{0})
        text += format_text(", pans {:.0f} by {:.0f} degrees", plate.pan.x, plate.pan.y);
    if (!plate.flags.empty()) text += ", changes with " + quoted_list(plate.flags);
    if (plate.loop_pictures > 0) text += format_text(", loops {} pictures", plate.loop_pictures);
    return text;
}

Json asset_json(const AssetReport& asset) {
    Json entities = Json::array(), cameras = Json::array(), plates = Json::array();
    for (const PlateReport& plate : asset.plates) {
        plates.push_back({{"camera", plate.camera},
                          {"size", {plate.size.x, plate.size.y}},
                          {"pan", json_numbers({&plate.pan.x, 2})},
                          {"flags", plate.flags},
                          {"loop_pictures", plate.loop_pictures}});
    }
    for (const auto& [kind, name, position] : asset.entities) {
        entities.push_back({{"kind", kind}, {"name", name}, {"pos", json_point(position)}});
    }
    for (const Camera& camera : asset.cameras) {
        const Mat4 matrix = camera.view_projection();
        cameras.push_back(
            {{"name", camera.name}, {"view_projection", json_numbers({&matrix[0].x, 16})}});
    }
    return {
        {"file", asset.file},
        {"triangles", asset.triangles},
        {"bounds", {{"min", json_point(asset.bounds.min)}, {"max", json_point(asset.bounds.max)}}},
        {"scale", json_numbers({&asset.scale, 1}).front()},
        {"clips", asset.clips},
        {"entities", entities},
        {"cameras", cameras},
        {"plates", plates}};
}

Json budgets_json(const Budgets& budgets) {
    Json levels = Json::array();
    for (const auto& [level, view, texture_bytes, console_texture_bytes] : budgets.levels) {
        levels.push_back({{"level", level},
                          {"triangles_in_view", view.triangles},
                          {"console_triangles", console_triangles},
                          {"camera", view.camera.empty() ? Json() : Json(view.camera)},
                          {"eye", json_point(view.eye)},
                          {"yaw", json_numbers({&view.yaw, 1}).front()},
                          {"texture_bytes", texture_bytes},
                          {"console_texture_bytes", console_texture_bytes}});
    }
    return {{"levels", levels},
            {"sound_bytes", budgets.sound_bytes},
            {"console_sound_bytes", console_sound_bytes}};
}

std::string report_json(const BakedGame& baked, const std::optional<Budgets>& budgets,
                        const Problems& problems) {
    Json report{{"problems", Json::array()}, {"assets", Json::array()}};
    for (const Problem& problem : problems.all())
        report["problems"].push_back(problem_json(problem));
    for (const AssetReport& asset : baked.assets) report["assets"].push_back(asset_json(asset));
    report["movies"] = Json::array();
    for (const auto& [file, size, seconds, bytes] : baked.movies) {
        report["movies"].push_back({{"file", file},
                                    {"width", size.x},
                                    {"height", size.y},
                                    {"seconds", seconds},
                                    {"bytes", bytes}});
    }
    report["budgets"] = budgets ? budgets_json(*budgets) : Json();
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return format_text("{} {}", count, count == 1 ? one : many);
}

std::string size_text(const Vec3& size) {
    return format_text("{:.3g} x {:.3g} x {:.3g}", size.x, size.y, size.z);
}

std::string budgets_text(const Budgets& budgets) {
    const auto kilobytes = [](std::size_t bytes, std::size_t console) {
        return format_text("{} of {} KB", (bytes + 1023) / 1024, console / 1024);
    };
    std::string text = "Beside the real console, whose limits Murk does not have:\n";
    for (const auto& [level, view, texture_bytes, console_texture_bytes] : budgets.levels) {
        const std::string from = view.camera.empty()
                                     ? format_text("--eye={:.1f},{:.1f},{:.1f} --look={},0",
                                                   view.eye.x, view.eye.y, view.eye.z, view.yaw)
                                     : "--camera " + view.camera;
        text += format_text("  {}: textures {}, triangles in view {} of {} ({})\n", level,
                            kilobytes(texture_bytes, console_texture_bytes), view.triangles,
                            console_triangles, from);
    }
    if (budgets.sound_bytes == 0) return text;
    return text + format_text("  every short sound at once: {}\n",
                              kilobytes(budgets.sound_bytes, console_sound_bytes));
}

std::string report_text(const BakedGame& baked, const std::optional<Budgets>& budgets,
                        const Problems& problems) {
    std::string text;
    for (const AssetReport& asset : baked.assets) {
        const Vec3 size = glm::max(asset.bounds.size(), 0.0f);
        text += format_text("{}: {}, {} m", asset.file,
                            counted(asset.triangles, "triangle", "triangles"),
                            size_text(size * asset.scale));
        if (asset.scale != 1) text += format_text(" ({} in the file's units)", size_text(size));
        if (!asset.entities.empty())
            text += ", " + counted(asset.entities.size(), "entity", "entities");
        if (!asset.clips.empty()) text += "\n  clips: " + quoted_list(asset.clips);
        if (!asset.cameras.empty())
            text += "\n  cameras: " + quoted_list(names_among(asset.cameras));
        for (const PlateReport& plate : asset.plates) text += plate_text(plate);
        text += '\n';
    }
    for (const auto& [file, size, seconds, bytes] : baked.movies) {
        const double kilobytes = static_cast<double>(bytes) / 1000;
        text += format_text("{}: {:.1f} s at {} x {}, {:.0f} KB ({:.0f} KB a second)\n", file,
                            seconds, size.x, size.y, kilobytes, kilobytes / seconds);
    }
    if (budgets) text += budgets_text(*budgets);
    const std::size_t errors =
        std::ranges::count(problems.all(), Severity::Error, &Problem::severity);
    return text + format_text("{}, {}\n", counted(errors, "error", "errors"),
                              counted(problems.all().size() - errors, "warning", "warnings"));
}

}  // namespace

Command define_check(CLI::App& app) {
    struct Options {
        Path path;
        bool json = false;
        Path compare;
    };
    const auto options = std::make_shared<Options>();
    app.description("List what a game holds and everything that is wrong with it");
    app.footer("Example: murk check level.glb --json");
    add_path_argument(app, options->path);
    app.add_flag("--json", options->json, "Print the problems, assets and budgets as JSON");
    app.add_option("--compare", options->compare,
                   "Write Blender's picture of each .blend, .fbx and .obj beside Murk's into this "
                   "folder, and name the objects that differ")
        ->type_name("DIR");

    return [options] {
        Problems problems;
        const BakedGame baked =
            bake_and_check({.path = options->path, .light = false}, {}, problems);
        check_whole_game(options->path, baked, problems);
        if (!options->compare.empty() && !problems.has_errors())
            compare_game(options->path, options->compare, problems);
        for (const Problem& problem : problems.all()) log_problem(problem);
        std::optional<Budgets> budgets;
        if (!problems.has_errors()) budgets = measure_budgets(playable(baked, options->path));
        std::fputs((options->json ? report_json : report_text)(baked, budgets, problems).c_str(),
                   stdout);
        return problems.has_errors() ? BadContent : Fine;
    };
}

}  // namespace murk
