// A game's saves, by slot. It sees no clock and no disk.
#pragma once

#include <functional>
#include <memory>

#include "game/shelf/save_file.hpp"

namespace murk {

/// The player's own slots count up from 1, and earlier autosaves down from -1.
inline constexpr int autosave_slot = 0;
inline constexpr int most_save_slots = 99;

/// Where the files are. This one keeps them in memory.
class SaveStore {
public:
    SaveStore() = default;
    SaveStore(const SaveStore&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    virtual ~SaveStore() = default;

    /// Empty if there is no such file. Throws a ContentError if it cannot be read.
    [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const;
    /// All or nothing. Throws a ContentError.
    virtual void write(const std::string& name, const std::string& contents);
    /// Runs `work` while no other copy of the game writes here.
    virtual void exclusively(const std::function<void()>& work) { work(); }

private:
    std::map<std::string, std::string> files_;
};

/// What the player is shown of a save.
struct SaveLabel {
    std::string place;
    std::uint64_t ticks = 0;        // of play
    std::uint64_t serial = 0;       // highest in the newest
    std::uint64_t playthrough = 0;  // see Game::playthrough
};

struct SaveSlot {
    /// Of the slot's last save. With a fault and a label, the one before it stands in.
    SaveFault fault = SaveFault::Missing;
    std::optional<SaveLabel> label;  // if anything can be loaded

    [[nodiscard]] bool empty() const { return fault == SaveFault::Missing && !label; }
};

class SaveShelf {
public:
    explicit SaveShelf(std::unique_ptr<SaveStore> store = std::make_unique<SaveStore>())
        : store_(std::move(store)) {}

    /// As it was when it was first asked about, or at the last `refresh`, save or load.
    const SaveSlot& slot(int number);
    /// Looks for what another copy of the game has saved.
    void refresh();
    /// The slots that are not empty, the newest save first.
    std::vector<int> used_slots();
    /// Among the saves that can be loaded and, if there is a test, pass it.
    std::optional<int> newest(const std::function<bool(const SaveLabel&)>& wanted = {});

    /// Keeps what the slot held, to fall back on. Gives the label as it was written, with a new
    /// playthrough if it had none. Throws a ContentError, and the slot then loads either that or
    /// this. It does so too if another copy has saved in a player's slot since `slot` described it.
    SaveLabel save(int number, Datum snapshot, SaveLabel label);
    /// Empty if neither the slot's last save nor the one before can be read; `slot` says why.
    std::optional<Datum> load(int number);

    /// Every file that the shelf could hold.
    static std::vector<std::string> file_names();

    std::string failure;  // why the last save failed, in a few words; empty if it did not

private:
    struct KnownSlot {
        SaveSlot slot;
        std::uint64_t file_hash = 0;
    };

    using Decoder = DecodedSave (*)(std::string_view file);

    std::optional<Datum> read(int number, Decoder decoder = decode_save_label);
    /// True if it has changed since it was last read.
    bool refresh(int number);
    void write(int number, const std::string& file, const SaveLabel& label);
    /// Where the autosave that `label` replaces goes. Empty if all that is there is worth more.
    std::optional<int> place_for_earlier_autosave(const SaveLabel& label);
    [[nodiscard]] DecodedSave decode(const std::string& name, Decoder decoder) const;
    [[nodiscard]] std::uint64_t hash_of(int number) const;
    std::uint64_t highest_serial();

    std::unique_ptr<SaveStore> store_;
    std::map<int, KnownSlot> known_;
    std::uint64_t serial_seen_ = 0;  // the highest when this copy last saved or loaded
};

}  // namespace murk
