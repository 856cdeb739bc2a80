#include "asset/schema/particle_keys.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

KeySpec one_or_two(KeySpec key) {
    key.type = KeyType::Pair;
    key.many = true;
    return key;
}

}  // namespace

const Schema& particle_keys() {
    static const Schema keys{
        text_key("picture", Refers::Picture, "A file in pictures/"),
        whole_key("frames", 1, 64, 1, "", "The frames across the picture"),
        whole_key("rows", 1, 64, 1, "", "The frames down the picture"),
        number_key("fps", 0, 60, 0, "", "Frames a second; 0 plays them once in a life"),
        choice_key("shape", {"flame", "speck", "cloud", "drop"}, "cloud", "With no picture"),
        choice_key("blend", {"opaque", "average", "add", "subtract", "quarter"}, "add",
                   "How it joins what is behind it"),
        flag_key("glow", false, "It ignores the level's light"),
        {.name = "colour",
         .type = KeyType::Colour,
         .many = true,
         .default_value = std::string{"#ffffff"},
         .help = "At birth, in middle age and at death"},
        one_or_two(number_key("size", 0, 50, 0.2, "m", "The width at birth and at death")),
        one_or_two(number_key("speed", 0, 100, 1, "m/s", "The least and the most at birth")),
        number_key("spread", 0, 180, 20, "°", "How far from the emitter's up it may set off"),
        number_key("gravity", -100, 100, 0, "m/s²", "Below 0, it rises"),
        number_key("sway", 0, 10, 0, "m", "How far it weaves by the end of its life"),
        number_key("streak", 0, 1, 0, "s", "Stretches it over this much of its flight"),
        number_key("life", 0.02, 12, 1, "s", "How long it lasts"),
        number_key("fade_in", 0, 1, 0.1, "", "The share of its life in which it appears"),
        number_key("fade_out", 0, 1, 0.5, "", "The share of its life in which it goes"),
        number_key("rate", 0, 10'000, 10, "", "How many an emitter makes in a second"),
        whole_key("burst", 1, most_particles, 12, "", "How many one puff has"),
    };
    return keys;
}

KeySpec effect_key(const char* name, const char* usual, const char* help) {
    KeySpec key = text_key(name, Refers::Effect, help, usual);
    key.choices = strings_of(built_in_effects);
    return key;
}

bool is_same_effect(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, lower, lower);
}

std::string fault_in_effect(const Sheets& own, std::string_view name) {
    for (const std::string_view known : built_in_effects) {
        if (is_same_effect(known, name)) return "";
    }
    for (const auto& [known, sheet] : own) {
        if (is_same_effect(known, name)) return "";
    }
    std::vector<std::string> names = names_of(own);
    for (const std::string_view known : built_in_effects) names.emplace_back(known);
    return format_text("no effect is called '{}', built in or in particles.toml; {}", name,
                       suggest(name, names));
}

}  // namespace murk
