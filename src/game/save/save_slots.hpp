// A game's saves, by slot. This code reads no clock and no disk.
#pragma once

#include <functional>
#include <memory>

#include "game/save/save_file.hpp"

namespace murk {

/// The player's own slots count up from 1, and earlier autosaves down from -1.
inline constexpr int autosave_slot = 0;
inline constexpr int most_save_slots = 99;

/// Stores the save files. This base class keeps them in memory.
class SaveStore {
public:
    SaveStore() = default;
    SaveStore(const SaveStore&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    virtual ~SaveStore() = default;

    /// Is empty if there is no such file. Throws a ContentError if the file cannot be read.
    [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const;
    /// Writes the whole file or nothing. Throws a ContentError.
    virtual void write(const std::string& name, const std::string& contents);
    /// Runs `work` while no other copy of the game writes here.
    virtual void exclusively(const std::function<void()>& work) { work(); }

private:
    std::map<std::string, std::string> files_;
};

/// The summary of a save that the player is shown.
struct SaveLabel {
    std::string place;
    std::uint64_t ticks = 0;        // of play
    std::uint64_t serial = 0;       // highest in the newest save
    std::uint64_t playthrough = 0;  // see Game::playthrough
};

struct SaveSlot {
    /// The fault of the slot's last save. If there is a label too, the previous save stands in.
    SaveFault fault = SaveFault::Missing;
    std::optional<SaveLabel> label;  // if anything can be loaded

    [[nodiscard]] bool empty() const { return fault == SaveFault::Missing && !label; }
};

class SaveSlots {
public:
    explicit SaveSlots(std::unique_ptr<SaveStore> store = std::make_unique<SaveStore>())
        : store_(std::move(store)) {}

    /// Describes a slot as of the first query, or the last `refresh`, save or load.
    const SaveSlot& slot(int number);
    /// Looks for what another copy of the game has saved.
    void refresh();
    /// Lists the slots that are not empty, the newest save first.
    std::vector<int> used_slots();
    /// Returns the slot of the newest save that can be loaded and passes any `wanted` test.
    std::optional<int> newest(const std::function<bool(const SaveLabel&)>& wanted = {});

    /// Saves, and keeps the slot's previous save as a fallback. Returns the label as written, with
    /// a new playthrough if it had none. After a ContentError the slot loads the old save or the
    /// new. It also throws if another copy has saved in a player's slot since `slot` read it.
    SaveLabel save(int number, Datum snapshot, SaveLabel label);
    /// Is empty if neither the slot's last save nor the one before can be read; `slot` says why.
    std::optional<Datum> load(int number);

    /// Lists every file name that the slots could use.
    static std::vector<std::string> file_names();

    std::string failure;  // why the last save failed, in a few words; empty if it did not

private:
    struct KnownSlot {
        SaveSlot slot;
        std::uint64_t file_hash = 0;
    };

    std::optional<Datum> read(int number, int depth = save_label_depth);
    /// Returns true if the slot has changed since it was last read.
    bool refresh(int number);
    void write(int number, const std::string& file, const SaveLabel& label);
    /// Picks a slot for the autosave that `label` replaces, unless all slots hold better saves.
    std::optional<int> place_for_earlier_autosave(const SaveLabel& label);
    [[nodiscard]] DecodedSave decode(const std::string& name, int depth) const;
    [[nodiscard]] std::uint64_t hash_of(int number) const;
    std::uint64_t highest_serial();

    std::unique_ptr<SaveStore> store_;
    std::map<int, KnownSlot> known_;
    std::uint64_t serial_seen_ = 0;  // the highest when this copy last saved or loaded
};

}  // namespace murk
