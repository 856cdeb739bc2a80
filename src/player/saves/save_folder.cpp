#include "player/saves/save_folder.hpp"

#include "platform/files.hpp"
#include "player/user_folder.hpp"

namespace murk {
namespace {

class FolderStore : public SaveStore {
public:
    explicit FolderStore(Path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
        const Path path = folder_ / name;
        std::error_code error;
        const auto type = std::filesystem::status(path, error).type();
        if (folder_.empty() || type == std::filesystem::file_type::not_found) return std::nullopt;
        if (std::filesystem::file_size(path, error) > largest_save)
            throw ContentError{{path.string()}, "cannot be read as a save"};
        return std::string{text_of(read_file(path))};
    }

    void write(const std::string& name, const std::string& contents) override {
        if (folder_.empty())
            throw ContentError{{name}, "has no folder to go in; set HOME or XDG_DATA_HOME"};
        if (locked_) remove_drafts(folder_ / name);
        write_file(folder_ / name, bytes_of(contents));
    }

    void exclusively(const std::function<void()>& work) override {
        const FolderLock lock{folder_};
        locked_ = lock.is_held();
        work();
    }

private:
    Path folder_;
    bool locked_ = false;  // in the last call of `exclusively`
};

Path folder_beside(Path recording) {
    return recording += ".saves";
}

/// A save that cannot be read is treated as missing.
void copy_saves(const SaveStore& from, SaveStore& to) {
    for (const std::string& name : SaveSlots::file_names()) {
        std::optional<std::string> file;
        Problems{}.attempt([&] { file = from.read(name); });
        if (file) to.write(name, *file);
    }
}

}  // namespace

SaveSlots saves_in(const Path& folder) {
    return SaveSlots{std::make_unique<FolderStore>(folder)};
}

SaveSlots live_saves(const Content& content, const Start& start, const Path& record) {
    const Path folder = user_folder(UserFolder::Data, content, start);
    std::error_code error;
    const Path beside = folder_beside(record);
    const bool is_device =
        std::filesystem::exists(record, error) && !std::filesystem::is_regular_file(record, error);
    if (!record.empty() && !is_device && !std::filesystem::equivalent(folder, beside, error)) {
        // This removes the saves of an earlier recording of the same name.
        for (const std::string& name : SaveSlots::file_names())
            std::filesystem::remove(beside / name, error);
        FolderStore copy{beside};
        copy_saves(FolderStore{folder}, copy);
    }
    return saves_in(folder);
}

SaveSlots saves_of_recording(const Path& recording) {
    auto memory = std::make_unique<SaveStore>();
    if (!recording.empty()) copy_saves(FolderStore{folder_beside(recording)}, *memory);
    return SaveSlots{std::move(memory)};
}

}  // namespace murk
