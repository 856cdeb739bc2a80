#include "player/options.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "player/outcome.hpp"

namespace murk {
namespace {

Assignment read_override(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        throw CLI::ValidationError{
            format_text("'{}' should be KEY=VALUE, as in look.dither=false", text)};
    }
    std::string_view value = trim(std::string_view{text}.substr(equals + 1));
    // Written as game.toml would have it.
    if (value.size() >= 2 && value.front() == '"' && value.back() == '"')
        value = value.substr(1, value.size() - 2);
    Assignment assignment{text.substr(0, equals), std::string{value}};
    try {
        Settings trial;
        assign(trial, assignment);
    } catch (const ContentError& failure) {
        throw CLI::ValidationError{failure.problem().message};
    }
    return assignment;
}

std::pair<double, double> read_ticks(const std::string& text) {
    const std::vector<double> ticks = parse_numbers(text).value_or(std::vector<double>{});
    if (ticks.size() != 2 || ticks[0] > ticks[1])
        throw CLI::ValidationError{format_text("'{}' should be FIRST,LAST, as in 600,900", text)};
    return {ticks[0], ticks[1]};
}

}  // namespace

CLI::Option* add_number_option(CLI::App& app, const std::string& name, const std::string& form,
                               const std::string& help, Vec2 limits,
                               std::function<void(float)> store) {
    return add_numbers_option(
        app, name, form, help, [name, limits, store = std::move(store)](Vec3 numbers) {
            if (numbers.x < limits.x || numbers.x > limits.y) {
                throw CLI::ValidationError{
                    name, format_text("should be from {} to {}", limits.x, limits.y)};
            }
            store(numbers.x);
        });
}

CLI::Option* add_numbers_option(CLI::App& app, const std::string& name, const std::string& form,
                                const std::string& help, std::function<void(Vec3)> store) {
    const auto read = [name, form, store = std::move(store)](const std::string& text) {
        constexpr double largest = 1e7;
        std::vector<double> numbers = parse_numbers(text).value_or(std::vector<double>{});
        if (numbers.size() != split(form, ',').size() ||
            std::ranges::any_of(numbers,
                                [](double number) { return std::abs(number) > largest; })) {
            throw CLI::ValidationError{
                name, format_text(
                          "'{}' should be {}: numbers under ten million, with points for decimals",
                          text, form)};
        }
        numbers.resize(3);
        store({numbers[0], numbers[1], numbers[2]});
    };
    return app.add_option_function<std::string>(name, read, help)->type_name(form);
}

void add_set_option(CLI::App& app, std::vector<Assignment>& overrides) {
    app.add_option("--set",
                   "Override a setting of game.toml, such as look.dither=false; may be repeated")
        ->type_name("KEY=VALUE")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each([&](const std::string& text) { overrides.push_back(read_override(text)); });
}

void add_start_options(CLI::App& app, Start& start) {
    app.add_option("--level", start.level, "Start in this level, with no title screen")
        ->type_name("NAME");
    add_numbers_option(app, "--player", "X,Y,Z", "Start with the feet here (metres, +Y up)",
                       [&](Vec3 feet) { start.position = feet; });
    add_numbers_option(app, "--yaw", "DEG",
                       "Start facing this way: 0 is along -Z, and positive turns left",
                       [&](Vec3 numbers) { start.yaw = numbers.x; });
    add_set_option(app, start.overrides);
}

void add_record_option(CLI::App& app, Path& record) {
    app.add_option("--record", record, "Write the inputs to this file, to be replayed")
        ->type_name("FILE");
}

void add_replay_options(CLI::App& app, ReplayOptions& options, CLI::Option* inputs) {
    app.add_option("--trace", options.trace, "Write the state after each tick as a line of JSON")
        ->type_name("OUT.jsonl")
        ->needs(inputs);
    app.add_option("--shots", options.shots, "Save pictures in this folder, named by tick")
        ->type_name("DIR")
        ->needs(inputs);
    app.add_option("--video", options.video, "Write a .gif or .mp4, through ffmpeg")
        ->type_name("OUT")
        ->needs(inputs);
    app.add_option("--every", options.every,
                   "Ticks between pictures (60 for --shots, 2 for --video)")
        ->type_name("TICKS")
        ->check(CLI::Range(1, 1 << 30).description(""))
        ->needs(inputs);
    app.add_option("--during", "Take pictures only from one tick to another; may be repeated")
        ->type_name("FIRST,LAST")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each([&](const std::string& text) { options.during.push_back(read_ticks(text)); })
        ->needs(inputs);
    app.add_option("--saves", options.saves,
                   "Load and keep saved games in this folder, not in memory")
        ->type_name("DIR")
        ->needs(inputs);
}

std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& failure) {
        const auto chosen = app.get_subcommands();
        log_problem({.message = failure.what()});
        log_line(format_text("Try '{}{} --help'.", app.get_name(),
                             chosen.empty() ? "" : " " + chosen.front()->get_name()));
        return BadUsage;
    }
}

}  // namespace murk
