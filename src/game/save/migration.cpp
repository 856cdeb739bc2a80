#include "game/save/migration.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "game/base/json.hpp"
#include "game/base/values.hpp"
#include "game/save/migration_steps.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

NameSet as_set(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

/// Calls `visit` on `datum` and then on everything inside it.
template <class Visit>
void visit_all(Datum& datum, const Visit& visit) {
    visit(datum);
    if (auto* table = std::get_if<Datum::Table>(&datum.value)) {
        for (auto& [key, inner] : *table) visit_all(inner, visit);
    } else if (auto* list = std::get_if<Datum::List>(&datum.value)) {
        for (Datum& inner : *list) visit_all(inner, visit);
    }
}

/// Renames entity references in a level's state. A spawned entity's properties are left alone.
void rename_references(Datum& datum, const NameChanges& changes) {
    if (auto* list = std::get_if<Datum::List>(&datum.value)) {
        for (Datum& inner : *list) rename_references(inner, changes);
    } else if (auto* table = std::get_if<Datum::Table>(&datum.value)) {
        for (auto& [key, inner] : *table) {
            if (std::ranges::count(entity_keys, key) > 0) rename_text(&inner, changes);
            if (key != "parameters") rename_references(inner, changes);
        }
    }
}

class Migration {
public:
    Migration(Datum& saved, const Content& content, Datum now)
        : saved_(saved),
          content_(content),
          info_(content.info()),
          before_(child_of(saved, "content")),
          now_(std::move(now)) {
        for (const Datum& rename : list_in(child_of(before_, "renames")))
            applied_.emplace(text_in(rename));
    }

    void run() {
        rename_levels();
        for (const std::string& name : keys_of(levels())) match_level(name);
        std::vector<const EntityMatch*> matches;
        for (const auto& [name, level] : changed_levels_) {
            for (const EntityMatch& match : level.matches) matches.push_back(&match);
        }
        items_ = declared_changes(info_, applied_, "items", as_set(names_of(info_.items)));
        infer_item_changes(items_, saved_, info_, matches);
        migrate_items(saved_, items_, content_);
        held_items_ = items_in_save(saved_);
        for (const auto& [name, level] : changed_levels_) rename_entities(name, level);
        rename_in_script_data();
        rename_the_rest();
        make_child(saved_, "content") = now_;
    }

private:
    struct ChangedLevel {
        std::vector<EntityMatch> matches;
        NameSet all_names;
    };

    Datum& levels() { return make_child(saved_, "levels"); }
    Datum& script_levels() { return make_child(make_child(saved_, "scripts"), "levels"); }

    void rename_levels() {
        const NameSet present = keys_of(child_of(now_, "levels"));
        NameSet known = keys_of(levels());
        known.merge(keys_of(child_of(before_, "levels")));
        levels_ = declared_changes(info_, applied_, "levels", present);
        add_case_changes(levels_, known, present);

        NameSet added;
        std::ranges::set_difference(present, known, std::inserter(added, added.end()));
        for (const auto& [from, to] : levels_) added.erase(to);
        for (const auto& [name, state] : table_in(levels())) {
            if (present.contains(name) || levels_.contains(name)) continue;
            if (const std::optional<std::string> alike = most_alike(state, added)) {
                levels_[name] = *alike;
                added.erase(*alike);
            }
        }
        rename_keys(&levels(), levels_);
        rename_keys(&script_levels(), levels_);
        rename_keys(find_child(make_child(saved_, "story"), "trails"), levels_);
        rename_text(find_child(saved_, "level"), levels_);
        rename_text(find_child(make_child(saved_, "character"), "last_level"), levels_);
    }

    /// Finds the level that has over half of the saved level's entities, if no other has as many.
    [[nodiscard]] std::optional<std::string> most_alike(const Datum& state,
                                                        const NameSet& candidates) const {
        std::optional<std::string> best;
        float highest = 0.5f;
        for (const std::string& name : candidates) {
            const float share = resemblance(child_of(state, "placed"), *content_.get<Level>(name),
                                            info_, !is_empty(before_));
            content_.release_unused();
            if (share == highest) best.reset();
            if (share > highest) best = name;
            highest = std::max(highest, share);
        }
        return best;
    }

    void match_level(const std::string& name) {
        const auto is_as_it_was = [&](const Datum& was, const Datum& now, std::string_view key) {
            return text_in(child_of(was, key)) == text_in(child_of(now, key));
        };
        if (is_as_it_was(before_, now_, "rules") &&
            is_as_it_was(child_of(before_, "levels"), child_of(now_, "levels"), name)) {
            return;
        }
        const Ref<Level> level = content_.find<Level>(name);
        if (!level) return;
        ChangedLevel& changed = changed_levels_[name];
        for (const PlacedEntity& placed : level->entities) changed.all_names.insert(placed.name);
        changed.matches =
            match_entities(child_of(child_of(levels(), name), "placed"), *level, info_,
                           declared_changes(info_, applied_, "entities", changed.all_names, name));
        // A save with no `content` entry has only the likenesses to go by.
        if (is_empty(before_)) {
            NameSet items = items_in_save(saved_);
            items.merge(as_set(names_of(info_.items)));
            for (EntityMatch& match : changed.matches) {
                match.was_is_whole =
                    recover_fingerprint(match.was, level->entities[match.index], info_, items);
            }
        }
        content_.release_unused();
    }

    /// Is true if the name or the place now belongs to something that the player has yet to get.
    [[nodiscard]] bool is_another_thing(const EntityMatch& match) const {
        const bool moved = !is_in_same_place(match.was, match.now);
        if (match.was_is_whole && moved && match.was.role != match.now.role) return true;
        NameSet had = match.was_is_whole ? NameSet{} : held_items_;
        for (const std::string& item : match.was.gives) had.insert(changed_name(items_, item));
        return std::ranges::any_of(match.now.gives, [&](const std::string& item) {
            const bool is_key = get_bool(sheet_named(info_.items, item), "key", false);
            const bool is_new =
                !is_empty(before_) && is_empty(child_of(child_of(before_, "items"), item));
            return !had.contains(item) &&
                   (match.now.kind == pickup_kind_name || is_key || (moved && is_new));
        });
    }

    void rename_entities(const std::string& name, const ChangedLevel& level) {
        Datum& state = make_child(levels(), name);
        Datum& placed = make_child(state, "placed");
        // An empty name stands for an entity that has gone.
        NameChanges& changes = entities_[name];
        for (const std::string& saved_name : keys_of(placed)) changes[saved_name] = "";
        for (const EntityMatch& match : level.matches) {
            if (is_another_thing(match)) continue;
            changes[match.saved_name] = match.name;
            // Loading uses the old home to tell whether the maker has moved the entity.
            Fingerprint fingerprint = match.now;
            fingerprint.home = match.was.home;
            write_fingerprint(make_child(placed, match.saved_name), std::move(fingerprint));
        }
        NameSet taken = keys_of(child_of(state, "made"));
        for (const std::string& spawned : keys_of(child_of(state, "made"))) {
            if (!level.all_names.contains(spawned)) continue;
            std::string& free = changes[spawned] = spawned;
            for (int i = 2; taken.contains(free) || level.all_names.contains(free); ++i)
                free = format_text("{}#{}", spawned, i);
            taken.insert(free);
        }
        std::erase_if(changes, [](const auto& change) { return change.first == change.second; });
        rename_keys(&placed, changes);
        rename_keys(find_child(state, "made"), changes);
        rename_keys(find_child(script_levels(), name), changes);
        // An event whose entity has gone is dropped as it is read, but only if it still names one.
        NameChanges references = changes;
        for (auto& [from, to] : references) to = to.empty() ? "(removed)" : to;
        rename_references(state, references);
    }

    void rename_in_script_data() {
        visit_all(make_child(saved_, "scripts"), [&](Datum& value) {
            if (text_in(child_of(value, "kind")).empty()) return;
            rename_text(find_child(value, "level"), levels_);
            const auto level = entities_.find(std::string{text_in(child_of(value, "level"))});
            if (level == entities_.end()) return;
            std::string name = changed_name(level->second, text_in(child_of(value, "entity")));
            const std::string_view key = name.empty() ? "level" : "entity";
            make_child(value, key).value = std::move(name);
        });
    }

    void rename_the_rest() {
        rename_keys(find_child(saved_, "flags"), declared_changes(info_, applied_, "flags", {}));

        std::vector<Datum*> quests, actors;
        visit_all(make_child(make_child(saved_, "story"), "quests"),
                  [&](Datum& quest) { quests.push_back(find_child(quest, "name")); });
        visit_all(levels(), [&](Datum& record) {
            Datum* parameters = find_child(record, "parameters");
            if (parameters == nullptr) return;
            actors.push_back(find_child(*parameters, "actor"));
            rename_text(find_child(*parameters, "level"), levels_);
        });
        rename_sheets(quests, "quests", info_.quests);
        rename_sheets(actors, "actors", info_.actors);
    }

    void rename_sheets(std::vector<Datum*> names, std::string_view kind, const Sheets& sheets) {
        std::erase(names, nullptr);
        const NameSet present = as_set(names_of(sheets));
        NameSet known;
        for (const Datum* name : names) known.emplace(text_in(*name));
        NameChanges changes = declared_changes(info_, applied_, kind, present);
        add_case_changes(changes, known, present);
        for (Datum* name : names) rename_text(name, changes);
    }

    Datum& saved_;
    const Content& content_;
    const GameInfo& info_;
    const Datum before_, now_;  // from `describe_content`
    NameSet applied_;           // the declared renames that the save has been through
    NameSet held_items_;
    NameChanges levels_, items_;
    std::map<std::string, NameChanges> entities_;  // by level
    std::map<std::string, ChangedLevel> changed_levels_;
};

}  // namespace

Datum describe_content(const Content& content) {
    Datum description;
    const Archive levels = Archive::writing(make_child(description, "levels"));
    for (const std::string& name : content.names<Level>()) {
        std::uint64_t checksum = content.pack().checksum(asset_entry<Level>(name));
        serialize_bits(levels, name, checksum);
    }
    make_child(description, "items") = describe_items(content.info());
    std::uint64_t rules = content.pack().checksum(game_info_entry);
    serialize_bits(Archive::writing(description), "rules", rules);
    std::vector<std::string> renames;
    for (const Rename& rename : content.info().renames) renames.push_back(spell_rename(rename));
    Archive::writing(description)("renames", renames);
    return description;
}

void migrate_save(Datum& saved, const Content& content) {
    Datum now = describe_content(content);
    if (write_json(now) != write_json(child_of(saved, "content")))
        Migration{saved, content, std::move(now)}.run();
}

}  // namespace murk
