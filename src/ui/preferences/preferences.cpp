#include "ui/preferences/preferences.hpp"

#include <algorithm>

#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "ui/preferences/option_pages.hpp"

namespace murk {
namespace {

constexpr int preferences_format = 1;
constexpr std::string_view keycap_prefix = "keycap.";

/// A `#` begins a comment at the start of the line, or after a space.
std::string_view without_remark(std::string_view line) {
    line = trim(line);
    if (line.starts_with('#') || line.starts_with(';')) return {};
    return trim(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
}

/// Drops the quotes and brackets of someone who is used to TOML, or whose editor curls quotes.
std::string bare_value(std::string_view typed) {
    std::string value{typed};
    for (const std::string_view mark : {"\"", "'", "[", "]", "“", "”", "‘", "’"})
        value = replace_all(value, mark, "");
    return std::string{trim(value)};
}

std::string full_key(std::string_view typed, const std::string& heading) {
    std::string key = lower_case(bare_value(typed));
    if (const std::size_t at = key.find("color"); at != std::string::npos) key.insert(at + 4, "u");
    const bool whole = key.find('.') != std::string::npos || key == "format" || key == "language";
    return whole || heading.empty() ? key : heading + "." + key;
}

void check_format(const std::string& value, const Place& place, Problems& problems) {
    if (parse_number(value) == preferences_format) return;
    problems.warn(place, format_text("the file is of format '{}', and this game knows format {}; "
                                     "what it understands is used, and the rest is kept",
                                     value, preferences_format));
}

}  // namespace

Preferences::Preferences() {
    Problems none;
    *this = Preferences{"", "", none};
}

Preferences::Preferences(std::string_view text, const std::string& file, Problems& problems) {
    constexpr int most_complaints = 20;  // past that it is surely some other kind of file
    if (trim(text).empty()) text = "# The options that you have changed. Delete a line to undo it.";
    if (text.ends_with('\n')) text.remove_suffix(1);

    Place place{file};
    std::string heading;
    int complaints = 0;
    for (const std::string_view whole : split(text, '\n')) {
        ++place.line;
        Line& line = lines_.emplace_back(Line{std::string{whole}});
        const std::string_view said = without_remark(whole);
        const std::size_t equals = said.find('=');
        if (said.empty()) continue;
        if (equals == said.npos && said.starts_with('[') && said.ends_with(']')) {
            heading = lower_case(bare_value(said));
            continue;
        }
        try {
            require_utf8(said, place);
            if (equals == said.npos)
                throw ContentError{place, "write KEY = VALUE, as in look.dither = false"};
            line.option = {full_key(said.substr(0, equals), heading),
                           bare_value(said.substr(equals + 1))};
            if (line.option.key == "format") {
                check_format(line.option.value, place, problems);
            } else {
                check_option(line.option, place);
                line.usable = true;
            }
        } catch (const ContentError& failure) {
            if (++complaints <= most_complaints)
                problems.warn(place, "this line is ignored: " + failure.problem().message);
        }
    }
    if (std::ranges::none_of(lines_,
                             [](const Line& line) { return line.option.key == "format"; })) {
        lines_.insert(lines_.begin(),
                      {format_text("format = {}", preferences_format), {"format", ""}});
    }
}

std::vector<Assignment> Preferences::chosen() const {
    std::vector<Assignment> options;
    for (const Line& line : lines_) {
        if (line.usable) options.push_back(line.option);
    }
    return options;
}

std::string Preferences::text() const {
    std::string whole;
    for (const Line& line : lines_) whole += line.text + '\n';
    return whole;
}

void Preferences::set(const Assignment& option) {
    if (option.key == "device") {
        device = option.value == "pad" ? Device::Pad : Device::Keyboard;
    } else if (option.key.starts_with(keycap_prefix)) {
        keycaps[option.key.substr(keycap_prefix.size())] = option.value;
    } else {
        // The new line replaces the first one with its key.
        const auto has_key = [&](const Line& line) { return line.option.key == option.key; };
        const std::ptrdiff_t index = std::ranges::find_if(lines_, has_key) - lines_.begin();
        forget(option.key);
        lines_.insert(
            lines_.begin() + index,
            {std::string{trim(format_text("{} = {}", option.key, option.value))}, option, true});
    }
}

void Preferences::forget(std::string_view key) {
    std::erase_if(lines_, [&](const Line& line) { return line.option.key == key; });
}

Preferences Preferences::for_demo() const {
    Preferences passive;
    for (const Assignment& option : chosen()) {
        if (is_presentation_option(option)) passive.set(option);
    }
    return passive;
}

void check_option(const Assignment& option, const Place& place) {
    const std::vector<std::string> keys = option_keys();
    if (!is_binding_key(option.key) && std::ranges::count(keys, option.key) == 0) {
        const auto nearest = nearest_name(option.key, keys);
        refuse_at(place, "no option is called '{}'{}", option.key.substr(0, 60),
                  nearest ? "; did you mean '" + *nearest + "'?" : "");
    }
    Settings trial;
    assign(trial, option, place);
}

bool is_presentation_option(const Assignment& option) {
    const std::string_view table = split(option.key, '.').front();
    return table == "look" || table == "sound" || table == "window";
}

}  // namespace murk
