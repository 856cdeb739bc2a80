// The one description of a key, whether of a setting, a custom property or a TOML table. The
// baker, the game, the Blender add-on and the manual's test all read these.
#pragma once

#include <span>

#include "asset/properties.hpp"

namespace murk {

enum class KeyType { Flag, Number, WholeNumber, Pair, Text, Choice, Colour };

/// The sort of thing that a text names. A clip is one of the `model` beside it, words are shown
/// to the player, and a pattern is a model or an object.
enum class Refers {
    Nothing,
    Words,
    Model,
    Clip,
    Sound,
    Picture,
    Font,
    Script,
    Item,
    Actor,
    Level,
    Spawn,
    Marker,
    Camera,
    Object,
    Mesh,
    Pattern,
    Effect
};

struct KeySpec {
    std::string name;  // one part between dots may be `*`, which stands for any name
    KeyType type = KeyType::Text;
    double low = -1e6, high = 1e6;  // the range of a number
    std::vector<std::string> choices;
    Refers refers = Refers::Nothing;
    bool many = false;  // it takes a list, or a text with commas; a pair takes one number too
    Refers wildcard = Refers::Nothing;   // what its `*` must name
    std::optional<Value> default_value;  // empty if it has none, or other keys decide it
    std::string_view unit, help;
};

using Schema = std::vector<KeySpec>;

/// Stands for a default that is missing, or that the key's reader works out from other keys.
inline constexpr std::nullopt_t no_default = std::nullopt;

KeySpec flag_key(const char* name, std::optional<bool> usual = false, const char* help = "");
KeySpec number_key(const char* name, double low, double high,
                   std::optional<double> usual = no_default, const char* unit = "",
                   const char* help = "");
KeySpec whole_key(const char* name, double low, double high,
                  std::optional<double> usual = no_default, const char* unit = "",
                  const char* help = "");
KeySpec text_key(const char* name, Refers refers = Refers::Nothing, const char* help = "",
                 const char* usual = nullptr);
KeySpec list_key(const char* name, Refers refers, const char* help);
KeySpec choice_key(const char* name, std::vector<std::string> choices, const char* usual = nullptr,
                   const char* help = "");

inline std::vector<std::string> strings_of(std::span<const std::string_view> names) {
    return {names.begin(), names.end()};
}

Schema joined(Schema first, const Schema& second);

/// Finds the key of exactly this name, with any name in place of its `*`, or returns null.
const KeySpec* find_exact_key(const Schema& keys, std::string_view name);
/// Finds a key as a maker may type it in Blender, in any case and with spaces for underscores.
const KeySpec* find_key(const Schema& keys, std::string_view typed);
/// Lists the keys for a suggestion, with the second part of `typed` in place of each `*`.
std::vector<std::string> key_names(const Schema& keys, std::string_view typed = {});

/// Converts `value` to the key's type. Is empty if it has another, or is out of range.
std::optional<Value> typed_value(const KeySpec& key, const Value& value);
/// Describes what `given` should have been, such as "a number from 0 to 1".
std::string expected_value(const KeySpec& key, const Value& given);

/// Reads properties with the defaults of their schema. Both must outlive this object.
struct KeyValues {
    const Schema& keys;
    const Properties& given;

    [[nodiscard]] bool flag(std::string_view name) const;
    [[nodiscard]] float number(std::string_view name) const;
    [[nodiscard]] int whole(std::string_view name) const { return static_cast<int>(number(name)); }
    /// Returns "" for a key that is not given and has no default.
    [[nodiscard]] std::string text(std::string_view name) const;
    /// Uses `special` as the default if `is_special`, for a default that depends on other keys.
    [[nodiscard]] float number(std::string_view name, bool is_special, float special) const {
        return is_special ? get_number(given, name, special) : number(name);
    }
};

}  // namespace murk
