#include "game/save/migration_steps.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "game/base/values.hpp"

namespace murk {

std::string spell_rename(const Rename& rename) {
    return format_text("{}/{}/{}", rename.kind, rename.from, rename.to);
}

NameChanges declared_changes(const GameInfo& info, const NameSet& applied, std::string_view kind,
                             const NameSet& present, std::string_view level) {
    NameChanges steps;
    for (const Rename& rename : info.renames) {
        if (rename.kind == kind && rename.level == level && !applied.contains(spell_rename(rename)))
            steps[rename.from] = rename.to;
    }
    NameChanges changes = steps;
    for (auto& [from, to] : changes) {
        // Counted, since renames may go round in a circle.
        for (std::size_t i = 0; i < steps.size() && !present.contains(to) && steps.contains(to);
             ++i)
            to = steps.at(to);
    }
    return changes;
}

void add_case_changes(NameChanges& changes, const NameSet& old_names, const NameSet& present) {
    std::multimap<std::string, std::string_view> by_lower_case;
    for (const std::string& name : present) {
        if (!old_names.contains(name)) by_lower_case.emplace(lower_case(name), name);
    }
    for (const std::string& name : old_names) {
        const std::string lower = lower_case(name);
        if (!present.contains(name) && by_lower_case.count(lower) == 1)
            changes.emplace(name, by_lower_case.find(lower)->second);
    }
}

std::string changed_name(const NameChanges& changes, std::string_view name) {
    const auto found = changes.find(name);
    return found != changes.end() ? found->second : std::string{name};
}

void rename_text(Datum* text, const NameChanges& changes) {
    if (auto* name = text != nullptr ? std::get_if<std::string>(&text->value) : nullptr)
        *name = changed_name(changes, *name);
}

void rename_keys(Datum* table, const NameChanges& changes) {
    auto* entries = table != nullptr ? std::get_if<Datum::Table>(&table->value) : nullptr;
    if (entries == nullptr) return;
    Datum::Table renamed;
    for (const auto& [from, to] : changes) {
        auto entry = entries->extract(from);
        if (entry && !to.empty()) renamed[to] = std::move(entry.mapped());
    }
    renamed.merge(*entries);
    *entries = std::move(renamed);
}

NameSet keys_of(const Datum& table) {
    NameSet keys;
    for (const auto& [key, value] : table_in(table)) keys.insert(key);
    return keys;
}

}  // namespace murk
