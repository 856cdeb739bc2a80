#include "game/save/fingerprint.hpp"

#include "game/base/values.hpp"

namespace murk {
namespace {

/// Saves hold this hash, so its formula can never change.
std::uint64_t likeness_of(const std::string& kind, Vec3 at, const Properties& parameters) {
    std::string text = kind + ' ' + as_text(std::vector<double>{at.x, at.y, at.z});
    for (const auto& [key, value] : parameters) text += ' ' + key + '=' + as_text(value);
    return hash_bytes(bytes_of(text));
}

/// A script may hand out the item that any of the maker's own properties names.
std::vector<std::string> items_given(const Properties& parameters, const GameInfo& info) {
    NameSet items;
    for (const auto& [key, value] : parameters) {
        const auto* text = std::get_if<std::string>(&value);
        const bool names_another_thing = key == "key" || key == "sells" || key == "model" ||
                                         key == "script" || key == "actor" || key == "sound";
        if (text != nullptr && !names_another_thing &&
            (key == "item" || info.items.contains(*text)))
            items.insert(*text);
    }
    for (const Properties* sheet :
         {&parameters, &sheet_named(info.actors, get_text(parameters, "actor"))}) {
        for (const std::string& item : get_texts(*sheet, "drop")) items.insert(item);
        for (const std::string& item : inner_names(*sheet, "drops")) items.insert(item);
    }
    return {items.begin(), items.end()};
}

Fingerprint fingerprint_from(const std::string& kind, const Placement& home,
                             const Properties& parameters, const GameInfo& info) {
    return {kind,
            home,
            likeness_of(kind, home.position, parameters),
            get_text(parameters, "script") + get_text(parameters, "actor"),
            items_given(parameters, info),
            get_text(parameters, "key")};
}

void serialize_fingerprint(Archive archive, Fingerprint& fingerprint) {
    archive("kind", fingerprint.kind);
    archive("home", fingerprint.home);
    serialize_bits(archive, "likeness", fingerprint.likeness);
    const auto serialize_unless_empty = [&](std::string_view key, auto& value) {
        if (archive.is_reading() || !value.empty()) archive(key, value);
    };
    serialize_unless_empty("role", fingerprint.role);
    serialize_unless_empty("gives", fingerprint.gives);
    serialize_unless_empty("key", fingerprint.key);
}

}  // namespace

Fingerprint fingerprint_of(const PlacedEntity& placed, const GameInfo& info) {
    return fingerprint_from(placed.kind, placed.placement, placed.parameters, info);
}

void write_fingerprint(Datum& record, Fingerprint fingerprint) {
    if (auto* table = std::get_if<Datum::Table>(&record.value)) {
        for (const char* key : {"role", "gives", "key"}) table->erase(key);
    }
    serialize_fingerprint(Archive::writing(record), fingerprint);
}

Fingerprint read_fingerprint(const Datum& record) {
    Fingerprint fingerprint;
    serialize_fingerprint(Archive::reading(record), fingerprint);
    return fingerprint;
}

bool recover_fingerprint(Fingerprint& saved, const PlacedEntity& placed, const GameInfo& info,
                         const NameSet& items) {
    const auto fits = [&](const Properties& parameters) {
        if (likeness_of(saved.kind, saved.home.position, parameters) != saved.likeness)
            return false;
        saved = fingerprint_from(saved.kind, saved.home, parameters, info);
        return true;
    };
    if (fits(placed.parameters)) return true;
    for (const char* key : {"item", "drop", "key"}) {
        if (!placed.parameters.contains(key)) continue;
        Properties trial = placed.parameters;
        for (const std::string& item : items) {
            trial[key] = item;
            if (fits(trial)) return true;
        }
    }
    return false;
}

bool is_in_same_place(const Fingerprint& a, const Fingerprint& b) {
    constexpr float near = 0.25f;  // metres
    return glm::distance(a.home.position, b.home.position) < near;
}

}  // namespace murk
