#include "game/save/save_slots.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"

namespace murk {
namespace {

constexpr int oldest_autosave_slot = -6;

std::string slot_file(int number, bool previous = false) {
    const std::string stem = number > autosave_slot    ? format_text("slot{}", number)
                             : number == autosave_slot ? "auto"
                                                       : format_text("auto{}", 1 - number);
    return stem + (previous ? ".previous.save" : ".save");
}

void serialize_label(Archive archive, SaveLabel& label) {
    archive("playthrough", label.playthrough);
    const std::optional<Archive> inner = archive.entry("label");
    if (!inner) return;
    (*inner)("place", label.place);
    (*inner)("ticks", label.ticks);
    (*inner)("serial", label.serial);
}

}  // namespace

std::optional<std::string> SaveStore::read(const std::string& name) const {
    const auto found = files_.find(name);
    return found == files_.end() ? std::nullopt : std::optional{found->second};
}

void SaveStore::write(const std::string& name, const std::string& contents) {
    files_[name] = contents;
}

const SaveSlot& SaveSlots::slot(int number) {
    if (!known_.contains(number)) read(number);
    return known_[number].slot;
}

void SaveSlots::refresh() {
    for (int number = oldest_autosave_slot; number <= most_save_slots; ++number) refresh(number);
}

bool SaveSlots::refresh(int number) {
    const auto known = known_.find(number);
    if (known == known_.end() || known->second.file_hash == hash_of(number)) return false;
    read(number);
    return true;
}

std::vector<int> SaveSlots::used_slots() {
    std::vector<int> used;
    for (int number = most_save_slots; number >= oldest_autosave_slot; --number) {
        if (!slot(number).empty()) used.push_back(number);
    }
    std::ranges::stable_sort(used, std::greater{}, [&](int number) {
        return slot(number).label.value_or(SaveLabel{}).serial;
    });
    return used;
}

std::optional<int> SaveSlots::newest(const std::function<bool(const SaveLabel&)>& wanted) {
    for (const int number : used_slots()) {
        const std::optional<SaveLabel>& label = slot(number).label;
        if (label && (!wanted || wanted(*label))) return number;
    }
    return std::nullopt;
}

SaveLabel SaveSlots::save(int number, Datum snapshot, SaveLabel label) {
    failure.clear();
    try {
        store_->exclusively([&] {
            if (refresh(number) && number != autosave_slot) {
                throw ContentError{{slot_file(number)},
                                   "was just saved by another copy of the game"};
            }
            refresh();
            label.serial = highest_serial() + 1;
            // Two copies that began from one save split, so that each keeps its own autosave.
            const auto is_from_other_copy = [&](const SaveLabel& other) {
                return other.playthrough == label.playthrough && other.serial > serial_seen_;
            };
            if (label.playthrough == 0 || newest(is_from_other_copy))
                label.playthrough = label.serial;
            serialize_label(Archive::writing(snapshot), label);
            const std::string file = encode_save(std::exchange(snapshot, {}));
            write(number, file, label);
        });
    } catch (const ContentError& error) {
        const std::string& message = error.problem().message;
        failure = slot_file(number) + " " + message.substr(0, message.find(';'));
        throw;
    }
    serial_seen_ = label.serial;
    return label;
}

void SaveSlots::write(int number, const std::string& file, const SaveLabel& label) {
    const std::string name = slot_file(number);
    if (decode_save(file, save_label_depth).fault != SaveFault::None)
        throw ContentError{{name}, "would be too large; remove some entities"};

    const SaveFault fault = slot(number).fault;
    const std::optional<int> earlier =
        number == autosave_slot ? place_for_earlier_autosave(label) : std::nullopt;
    known_.erase(number);
    // The old save is copied and not renamed, so that the slot is never without one. A damaged save
    // must not replace a good one.
    if (fault == SaveFault::None || fault == SaveFault::Newer) {
        const std::string held = store_->read(name).value_or("");
        if (earlier) {
            known_.erase(*earlier);
            store_->write(slot_file(*earlier), held);
        }
        store_->write(slot_file(number, true), held);
    }
    store_->write(name, file);
}

std::optional<int> SaveSlots::place_for_earlier_autosave(const SaveLabel& label) {
    std::map<std::uint64_t, SaveLabel> most{{label.playthrough, label}};
    for (int number = oldest_autosave_slot; number <= autosave_slot; ++number) {
        const std::optional<SaveLabel>& held = slot(number).label;
        if (!held) continue;
        SaveLabel& so_far = most[held->playthrough];
        so_far.ticks = std::max(so_far.ticks, held->ticks);
        so_far.serial = std::max(so_far.serial, held->serial);
    }
    // Each playthrough's furthest and newest saves are evicted last, the shortest game's first.
    const auto worth = [&](int number) -> std::pair<int, std::uint64_t> {
        const SaveSlot& held = slot(number);
        if (held.fault == SaveFault::Newer) return {3, 0};
        if (!held.label) return {0, -number};
        const SaveLabel& own = *held.label;
        const SaveLabel& best = most[own.playthrough];
        if (own.ticks < best.ticks && own.serial < best.serial) return {1, own.serial};
        return {2, own.ticks};
    };
    int cheapest = autosave_slot;
    for (int number = oldest_autosave_slot; number < autosave_slot; ++number) {
        if (worth(number) < worth(cheapest)) cheapest = number;
    }
    return cheapest != autosave_slot ? std::optional{cheapest} : std::nullopt;
}

std::optional<Datum> SaveSlots::load(int number) {
    refresh();
    serial_seen_ = highest_serial();
    return read(number, deepest_json);
}

std::optional<Datum> SaveSlots::read(int number, int depth) {
    KnownSlot& known = known_[number] = {.file_hash = hash_of(number)};
    DecodedSave found = decode(slot_file(number), depth);
    known.slot.fault = found.fault;
    if (found.fault != SaveFault::None) found = decode(slot_file(number, true), depth);
    if (found.fault != SaveFault::None) {
        if (known.slot.fault == SaveFault::Missing) known.slot.fault = found.fault;
        return std::nullopt;
    }
    known.slot.label = SaveLabel{.playthrough = first_playthrough};
    serialize_label(Archive::reading(found.contents), *known.slot.label);
    return std::move(found.contents);
}

std::vector<std::string> SaveSlots::file_names() {
    std::vector<std::string> names;
    for (int number = oldest_autosave_slot; number <= most_save_slots; ++number) {
        names.push_back(slot_file(number));
        if (number >= autosave_slot) names.push_back(slot_file(number, true));
    }
    return names;
}

std::uint64_t SaveSlots::hash_of(int number) const {
    std::optional<std::string> file;
    Problems{}.attempt([&] { file = store_->read(slot_file(number)); });
    return file ? hash_bytes(bytes_of(*file)) : 0;
}

std::uint64_t SaveSlots::highest_serial() {
    const std::optional<int> last = newest();
    return last ? slot(*last).label.value_or(SaveLabel{}).serial : 0;
}

DecodedSave SaveSlots::decode(const std::string& name, int depth) const {
    try {
        const std::optional<std::string> file = store_->read(name);
        return file ? decode_save(*file, depth) : DecodedSave{SaveFault::Missing};
    } catch (const ContentError&) {
        return {SaveFault::Damaged};
    }
}

}  // namespace murk
