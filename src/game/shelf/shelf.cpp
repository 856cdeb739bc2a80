#include "game/shelf/shelf.hpp"

#include "core/format.hpp"
#include "core/problem.hpp"

namespace murk {
namespace {

constexpr int most_slots = 99;

std::string slot_file(int number, bool previous = false) {
    return (number == autosave_slot ? "auto" : format_text("slot{}", number)) +
           (previous ? ".previous.save" : ".save");
}

void keep_label(Ledger ledger, SaveLabel& label) {
    const std::optional<Ledger> inner = ledger.entry("label");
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

const SaveSlot& SaveShelf::slot(int number) {
    if (!known_.contains(number)) load(number);
    return known_[number];
}

std::optional<int> SaveShelf::newest(int slots) {
    std::optional<int> best;
    std::uint64_t highest = 0;
    for (int number = 0; number <= slots; ++number) {
        const std::optional<SaveLabel>& label = slot(number).label;
        if (!label || (best && label->serial <= highest)) continue;
        best = number;
        highest = label->serial;
    }
    return best;
}

void SaveShelf::save(int number, Datum snapshot, SaveLabel label) {
    const std::optional<int> last = newest(most_slots);
    label.serial = (last ? slot(*last).label.value_or(SaveLabel{}).serial : 0) + 1;
    keep_label(Ledger::writing(snapshot), label);
    failure.clear();
    try {
        write(number, encode_save(snapshot));
    } catch (const ContentError& error) {
        const std::string& message = error.problem().message;
        failure = slot_file(number) + " " + message.substr(0, message.find(';'));
        throw;
    }
}

void SaveShelf::write(int number, const std::string& file) {
    const std::string name = slot_file(number);
    if (decode_save(file).fault != SaveFault::None)
        throw ContentError{{name}, "would be too large; remove some entities"};

    known_.erase(number);
    // Copied and not renamed, so that the slot is never without a save. A damaged one must not
    // take the place of a good one.
    std::optional<std::string> held;
    Problems{}.attempt([&] { held = store_->read(name); });
    if (held && decode_save(*held).fault != SaveFault::Damaged)
        store_->write(slot_file(number, true), *held);
    store_->write(name, file);
}

std::optional<Datum> SaveShelf::load(int number) {
    DecodedSave found = decode(slot_file(number));
    SaveSlot& state = known_[number] = {found.fault};
    if (found.fault != SaveFault::None) found = decode(slot_file(number, true));
    if (found.fault != SaveFault::None) {
        if (state.fault == SaveFault::Missing) state.fault = found.fault;
        return std::nullopt;
    }
    keep_label(Ledger::reading(found.contents), state.label.emplace());
    return std::move(found.contents);
}

std::vector<std::string> SaveShelf::file_names() {
    std::vector<std::string> names;
    for (int number = 0; number <= most_slots; ++number)
        names.insert(names.end(), {slot_file(number), slot_file(number, true)});
    return names;
}

DecodedSave SaveShelf::decode(const std::string& name) const {
    try {
        const std::optional<std::string> file = store_->read(name);
        return file ? decode_save(*file) : DecodedSave{SaveFault::Missing};
    } catch (const ContentError&) {
        return {SaveFault::Damaged};
    }
}

}  // namespace murk
