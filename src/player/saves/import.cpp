#include "player/saves/import.hpp"

#include <algorithm>
#include <numeric>

#include "core/bytes.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "game/base/values.hpp"

namespace murk {
namespace {

struct ReadSave {
    std::string name;
    SaveLabel label;
    Datum contents;
};

/// The same for a save and for its import, whose numbering differs.
std::uint64_t hash_of_play(Datum contents) {
    for (const char* key : {"label", "playthrough"}) make_child(contents, key) = {};
    return hash_bytes(bytes_of(encode_save(contents)));
}

/// Reads the file as it would be read from a slot.
std::optional<ReadSave> read_outside_save(const OutsideSave& file,
                                          std::vector<std::string>& report) {
    auto store = std::make_unique<SaveStore>();
    store->write("slot1.save", file.bytes);
    SaveSlots save_slots{std::move(store)};
    std::optional<Datum> contents = save_slots.load(1);
    const SaveSlot& slot = save_slots.slot(1);
    if (contents && slot.label) return ReadSave{file.name, *slot.label, std::move(*contents)};
    report.push_back(file.name + (slot.fault == SaveFault::Newer
                                      ? " needs a newer version of the game."
                                      : " is not a save, or is damaged."));
    return std::nullopt;
}

/// The slot that its name gives, or else the first that is empty.
std::optional<int> slot_for_import(SaveSlots& save_slots, int slots, const std::string& name) {
    std::vector<int> numbers(most_save_slots);
    std::iota(numbers.begin(), numbers.end(), 1);
    // Autosaves would soon be replaced in their own slots, and there are enough to fill the
    // player's.
    if (name.starts_with("auto"))
        std::stable_partition(numbers.begin(), numbers.end(),
                              [&](int number) { return number > slots; });
    std::stable_partition(numbers.begin(), numbers.end(),
                          [&](int number) { return name == format_text("slot{}.save", number); });
    const auto empty =
        std::ranges::find_if(numbers, [&](int number) { return save_slots.slot(number).empty(); });
    return empty == numbers.end() ? std::nullopt : std::optional{*empty};
}

/// `slot1.previous.save` stands in for `slot1.save`, and is of no use beside it.
bool is_spare_copy(const ReadSave& save, const std::vector<ReadSave>& all) {
    constexpr std::string_view ending = ".previous.save";
    if (!save.name.ends_with(ending)) return false;
    const std::string later = save.name.substr(0, save.name.size() - ending.size()) + ".save";
    return std::ranges::count(all, later, &ReadSave::name) > 0;
}

}  // namespace

std::vector<std::string> import_saves(SaveSlots& save_slots, int slots,
                                      const std::vector<OutsideSave>& files) {
    std::vector<std::string> report;
    std::vector<ReadSave> saves;
    for (const OutsideSave& file : files) {
        if (auto save = read_outside_save(file, report)) saves.push_back(std::move(*save));
    }
    std::stable_sort(saves.begin(), saves.end(), [](const ReadSave& a, const ReadSave& b) {
        return a.label.serial < b.label.serial;
    });

    save_slots.refresh();
    std::vector<std::uint64_t> held;
    for (const int number : save_slots.used_slots()) {
        if (auto contents = save_slots.load(number))
            held.push_back(hash_of_play(std::move(*contents)));
    }
    // Each gets a new number, or Continue would mix it up with a playthrough that is here.
    std::map<std::uint64_t, std::uint64_t> playthroughs;
    const auto add = [&](const ReadSave& save) -> std::string {
        if (is_spare_copy(save, saves)) return " is an older copy, and was left out.";
        const std::uint64_t hash = hash_of_play(save.contents);
        if (std::ranges::count(held, hash) > 0) return " is already here.";
        const std::optional<int> number = slot_for_import(save_slots, slots, save.name);
        if (!number) return " was left out, since every slot is in use.";
        std::uint64_t& playthrough = playthroughs[save.label.playthrough];
        const SaveLabel label{save.label.place, save.label.ticks, 0, playthrough};
        if (!Problems{}.attempt([&] {
                playthrough = save_slots.save(*number, save.contents, label).playthrough;
            })) {
            return " could not be added: " + save_slots.failure;
        }
        held.push_back(hash);
        return format_text(" is now in slot {}.", *number);
    };
    for (const ReadSave& save : saves) report.push_back(save.name + add(save));
    return report;
}

}  // namespace murk
