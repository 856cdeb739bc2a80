// A game's saves, by slot. It sees no clock and no disk.
#pragma once

#include <memory>

#include "game/shelf/save_file.hpp"

namespace murk {

/// The player's own slots count from 1.
inline constexpr int autosave_slot = 0;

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

private:
    std::map<std::string, std::string> files_;
};

/// What the player is shown of a save.
struct SaveLabel {
    std::string place;
    std::uint64_t ticks = 0;   // of play
    std::uint64_t serial = 0;  // highest in the newest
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

    /// As it was when last saved, loaded or first asked about.
    const SaveSlot& slot(int number);
    /// Among the autosave and the first `slots`.
    std::optional<int> newest(int slots);

    /// Keeps what the slot held, to fall back on. Throws a ContentError, and the slot then loads
    /// either that or this.
    void save(int number, Datum snapshot, SaveLabel label);
    /// Empty if neither the slot's last save nor the one before can be read; `slot` says why.
    std::optional<Datum> load(int number);

    /// Every file that the shelf could hold.
    static std::vector<std::string> file_names();

    std::string failure;  // why the last save failed, in a few words; empty if it did not

private:
    void write(int number, const std::string& file);
    [[nodiscard]] DecodedSave decode(const std::string& name) const;

    std::unique_ptr<SaveStore> store_;
    std::map<int, SaveSlot> known_;
};

}  // namespace murk
