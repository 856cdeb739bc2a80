#include "game/input/recording.hpp"

#include <algorithm>

#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr double longest_run = 24.0 * 60 * 60 * ticks_a_second;

/// A `#` straight after `=` is part of a value: a colour, or a key of a German keyboard.
std::string_view without_comment(std::string_view line) {
    std::size_t mark = line.find('#');
    if (mark != std::string_view::npos && line.substr(0, mark).ends_with('='))
        mark = line.find('#', mark + 1);
    return line.substr(0, mark);
}

/// Splits a line into words, and joins `look = 1.5, 0` into one.
std::vector<std::string> run_words(std::string_view line) {
    std::vector<std::string> words;
    for (const std::string_view word : split_words(line)) {
        const bool continues =
            !words.empty() && (words.back().ends_with('=') || word.starts_with('=') ||
                               (words.back().find('=') != std::string::npos &&
                                (words.back().ends_with(',') || word.starts_with(','))));
        if (!continues) words.emplace_back();
        words.back() += lower_case(word);
    }
    return words;
}

Vec2 read_pair(std::string_view word, double largest, const Place& place) {
    const std::string_view name = word.substr(0, word.find('='));
    const auto numbers = parse_numbers(word.substr(std::min(name.size() + 1, word.size())));
    if (!numbers || numbers->size() != 2) {
        refuse_at(place,
                  "cannot read '{}'; write two numbers, with points for "
                  "decimals, as in {}=0.5,0",
                  word, name);
    }
    if (std::abs(numbers->front()) > largest || std::abs(numbers->back()) > largest) {
        refuse_at(place, "'{}' is too large; keep within {} either way", word, largest);
    }
    return {numbers->front(), numbers->back()};
}

void read_word(TickInput& input, std::string_view word, OwnActions own, const Place& place) {
    const std::string_view name = word.substr(0, word.find('='));
    if (const auto action = action_named(word, own)) {
        input.hold(*action);
    } else if (name == "look") {
        input.look = read_pair(word, 36000, place);
    } else if (name == "move") {
        input.move = read_pair(word, 1, place);
    } else if (name == "pointer") {
        input.pointer = read_pair(word, 1e5, place);
    } else if (word != "wait" && word != "idle") {
        std::vector<std::string> known = all_action_names(own);
        known.insert(known.end(), {"look", "move", "pointer", "wait"});
        refuse_at(place, "'{}' is not an action; {}", word, suggest(word, known));
    }
}

InputRun read_run(const std::vector<std::string>& words, OwnActions own, const Place& place) {
    const auto ticks = parse_number(words.front());
    if (!ticks || *ticks < 0 || *ticks > longest_run || *ticks != std::floor(*ticks)) {
        refuse_at(place,
                  "'{}' is not a number of ticks; start the line with a whole "
                  "number up to {} (a day), as in '90 forward run'",
                  words.front().substr(0, 40), longest_run);
    }
    InputRun run{static_cast<std::uint32_t>(*ticks)};
    for (std::size_t i = 1; i < words.size(); ++i) read_word(run.input, words[i], own, place);
    return run;
}

/// Parses the text that follows the word `option`.
Assignment read_option(std::string_view text, const Place& place) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw ContentError{place, "write KEY=VALUE, as in 'option player.controls=camera'"};
    Assignment option{std::string{trim(text.substr(0, equals))},
                      std::string{trim(text.substr(equals + 1))}};
    // These two are not settings. They say how prompts name keys.
    if (option.key == "device" || option.key.starts_with("keycap.")) return option;
    Settings trial;
    assign(trial, option, place);
    return option;
}

}  // namespace

Recording parse_recording(std::string_view text, const std::string& file, Problems& problems,
                          OwnActions own) {
    constexpr int most_complaints = 20;  // A file with more mistakes than this is not a recording.
    Recording recording;
    Place place{file};
    int complaints = 0;
    std::vector<Assignment> options;
    for (const std::string_view line : split(text, '\n')) {
        ++place.line;
        const std::string_view said = trim(without_comment(line));
        const std::vector<std::string> words = run_words(said);
        if (words.empty()) continue;
        const bool read = problems.attempt([&] {
            require_utf8(said, place);
            if (words.front() == "option")
                return options.push_back(read_option(said.substr(words.front().size()), place));
            recording.push_back(read_run(words, own, place));
            recording.back().options = std::exchange(options, {});
        });
        if (!read && ++complaints == most_complaints) break;
    }
    return recording;
}

std::string format_input_run(const InputRun& run, OwnActions own) {
    const TickInput& input = run.input;
    std::string line;
    for (const auto& [key, value] : run.options) line += format_text("option {}={}\n", key, value);
    line += std::to_string(run.ticks);
    for (std::size_t i = 0; i < action_names.size(); ++i) {
        if (input.holds(static_cast<Action>(i))) line += format_text(" {}", action_names[i]);
    }
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (input.holds(own_action(i))) line += " " + own[i];
    }
    if (input.move != Vec2{0}) line += format_text(" move={},{}", input.move.x, input.move.y);
    if (input.look != Vec2{0}) line += format_text(" look={},{}", input.look.x, input.look.y);
    if (input.pointer) line += format_text(" pointer={},{}", input.pointer->x, input.pointer->y);
    return line;
}

}  // namespace murk
