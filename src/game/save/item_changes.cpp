#include "game/save/migration_steps.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "game/base/entity_kind.hpp"
#include "game/base/values.hpp"

namespace murk {
namespace {

std::string item_in(const Datum& stack) {
    return std::string{text_in(child_of(stack, "item"))};
}

bool is_pickup(const Datum& record) {
    return text_in(child_of(record, "kind")) == pickup_kind_name;
}

/// Collects, for each item that has gone, the new ones that it may have become.
class Guesses {
public:
    Guesses(NameChanges& changes, const NameSet& known, const GameInfo& info) : changes_(changes) {
        for (const std::string& name : known) {
            if (!info.items.contains(name) && !changes.contains(name)) gone.insert(name);
        }
        for (const auto& [name, sheet] : info.items) {
            if (!known.contains(name)) added.insert(name);
        }
        for (const auto& [from, to] : changes) added.erase(to);
    }

    void add(const std::string& from, const std::string& to) {
        if (!gone.contains(from) || !added.contains(to)) return;
        became_[from].insert(to);
        came_from_[to].insert(from);
    }

    /// Accepts the guesses that have no rival, and forgets the rest.
    void settle() {
        for (const auto& [from, names] : std::exchange(became_, {})) {
            const std::string& to = *names.begin();
            if (names.size() > 1 || came_from_[to].size() > 1) continue;
            changes_[from] = to;
            gone.erase(from);
            added.erase(to);
        }
        came_from_.clear();
    }

    NameSet gone, added;

private:
    NameChanges& changes_;
    std::map<std::string, NameSet> became_, came_from_;
};

Datum::List take_list(Datum& parent, std::string_view key) {
    Datum* part = find_child(parent, key);
    auto* list = part != nullptr ? std::get_if<Datum::List>(&part->value) : nullptr;
    return list != nullptr ? std::exchange(*list, {}) : Datum::List{};
}

/// Renames dropped items, and moves to `stacks` those whose level or item has gone.
void migrate_spawned(Datum& level, bool level_has_gone, const NameChanges& changes,
                     const GameInfo& info, Datum::List& stacks) {
    Datum* made = find_child(level, "made");
    auto* records = made != nullptr ? std::get_if<Datum::Table>(&made->value) : nullptr;
    if (records == nullptr) return;
    for (auto& [name, record] : *records) {
        for (const char* key : {"item", "drop", "key"})
            rename_text(find_child(make_child(record, "parameters"), key), changes);
    }
    std::erase_if(*records, [&](const auto& named) {
        const std::string item = item_in(child_of(named.second, "parameters"));
        if (!is_pickup(named.second) || (!level_has_gone && info.items.contains(item)))
            return false;
        const Datum& count = child_of(child_of(named.second, "thing"), "count");
        stacks.push_back({Datum::Table{{"item", {item}}, {"count", count}}});
        return true;
    });
}

}  // namespace

Datum describe_items(const GameInfo& info) {
    Datum items{Datum::Table{}};
    for (const auto& [name, sheet] : info.items) {
        std::string text;
        for (const auto& [key, value] : sheet) text += format_text("{}={} ", key, as_text(value));
        std::uint64_t likeness = hash_bytes(bytes_of(text));
        Datum& item = make_child(items, name);
        serialize_bits(Archive::writing(item), "likeness", likeness);
        if (get_bool(sheet, "key", false)) make_child(item, "key").value = true;
    }
    return items;
}

NameSet items_in_save(const Datum& saved) {
    NameSet items;
    const Datum& inventory = child_of(saved, "inventory");
    for (const Datum* stacks : {&child_of(inventory, "carried"), &child_of(inventory, "stored"),
                                &child_of(saved, "unknown_items")}) {
        for (const Datum& stack : list_in(*stacks)) items.insert(item_in(stack));
    }
    for (const auto& [level, state] : table_in(child_of(saved, "levels"))) {
        for (const auto& [name, record] : table_in(child_of(state, "made"))) {
            if (is_pickup(record)) items.insert(item_in(child_of(record, "parameters")));
        }
    }
    return items;
}

void infer_item_changes(NameChanges& changes, const Datum& saved, const GameInfo& info,
                        const std::vector<const EntityMatch*>& matches) {
    const Datum& before = child_of(child_of(saved, "content"), "items");
    const Datum now = describe_items(info);
    NameSet known = items_in_save(saved);
    known.merge(keys_of(before));
    for (const EntityMatch* match : matches) {
        known.insert(match->was.gives.begin(), match->was.gives.end());
        if (!match->was.key.empty()) known.insert(match->was.key);
    }
    add_case_changes(changes, known, keys_of(now));

    const auto is_key = [](const Datum& items, const std::string& name) {
        return !is_empty(child_of(child_of(items, name), "key"));
    };
    Guesses guesses{changes, known, info};
    // First guess: the same lock takes the new item, or it is found in the same place.
    for (const EntityMatch* match : matches) {
        guesses.add(match->was.key, match->now.key);
        if (!is_in_same_place(match->was, match->now)) continue;
        for (const std::string& from : match->was.gives) {
            for (const std::string& to : match->now.gives) {
                if (is_empty(before) || is_key(before, from) == is_key(now, to))
                    guesses.add(from, to);
            }
        }
    }
    guesses.settle();

    // Second guess: nothing but the item's name has changed.
    std::multimap<std::string_view, std::string> by_likeness;
    for (const std::string& to : guesses.added)
        by_likeness.emplace(text_in(child_of(child_of(now, to), "likeness")), to);
    for (const std::string& from : guesses.gone) {
        const std::string_view likeness = text_in(child_of(child_of(before, from), "likeness"));
        auto [alike, end] = by_likeness.equal_range(likeness);
        // Two candidates are enough to make the guess doubtful.
        for (int i = 0; i < 2 && alike != end; ++i, ++alike) guesses.add(from, alike->second);
    }
    guesses.settle();

    // Last guess: one key item has gone and one has come.
    std::erase_if(guesses.gone, [&](const std::string& name) { return !is_key(before, name); });
    std::erase_if(guesses.added, [&](const std::string& name) { return !is_key(now, name); });
    if (guesses.gone.size() == 1 && guesses.added.size() == 1)
        changes[*guesses.gone.begin()] = *guesses.added.begin();
}

void migrate_items(Datum& saved, const NameChanges& changes, const Content& content) {
    const GameInfo& info = content.info();
    Datum& inventory = make_child(saved, "inventory");
    Datum::List carried = take_list(inventory, "carried"), stored = take_list(inventory, "stored");
    std::ranges::move(take_list(saved, "unknown_items"), std::back_inserter(carried));
    for (Datum::List* stacks : {&carried, &stored}) {
        for (Datum& stack : *stacks) rename_text(find_child(stack, "item"), changes);
    }
    for (const std::string& level : keys_of(child_of(saved, "levels"))) {
        migrate_spawned(make_child(make_child(saved, "levels"), level),
                        !content.pack().has(asset_entry<Level>(level)), changes, info, carried);
    }

    Datum::List unknown;
    const auto put_back = [&](std::string_view where, Datum::List& stacks) {
        Datum::List kept;
        for (Datum& stack : stacks)
            (info.items.contains(item_in(stack)) ? kept : unknown).push_back(std::move(stack));
        make_child(inventory, where).value = std::move(kept);
    };
    put_back("carried", carried);
    put_back("stored", stored);
    make_child(saved, "unknown_items") = unknown.empty() ? Datum{} : Datum{std::move(unknown)};

    for (const std::string& slot : keys_of(child_of(inventory, "equipped")))
        rename_text(&make_child(make_child(inventory, "equipped"), slot), changes);
    rename_keys(find_child(make_child(saved, "character"), "magazines"), changes);
    for (const std::string& name : keys_of(child_of(saved, "heroes"))) {
        Datum& hero = make_child(make_child(saved, "heroes"), name);
        Datum::List stacks = take_list(hero, "carried");
        for (Datum& stack : stacks) rename_text(find_child(stack, "item"), changes);
        make_child(hero, "carried").value = std::move(stacks);
        for (const std::string& slot : keys_of(child_of(hero, "equipped")))
            rename_text(&make_child(make_child(hero, "equipped"), slot), changes);
        rename_keys(find_child(make_child(hero, "character"), "magazines"), changes);
    }
}

}  // namespace murk
