#pragma once

#include "bake/bake_game.hpp"
#include "bake/cache/bake_cache.hpp"
#include "import/folder/game_folder.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// The result of baking one file, which is what the store keeps.
struct BakedFile {
    PackEntries entries;
    AssetReport report;
    std::vector<std::string> inputs;
    std::vector<std::string> mentions;  // by a level, of what may be scripts and models
    std::uint64_t meaning = 0;          // a hash of the files that those name
    std::uint64_t ground = 0;           // a hash of a level's solid chunks

    template <class T>
    void store(const std::string& name, const T& asset) {
        entries[asset_entry<T>(name)] = to_bytes(asset);
    }

    void note_inputs(const std::vector<Path>& files) {
        for (const Path& file : files) inputs.push_back(file.string());
    }
};

/// Adds every value in the scene's markup, since any might be a name. `words` is kept in order.
void add_mentions(const SourceScene& scene, std::vector<std::string>& words);

/// Bakes a game's files through the request's store, if it has one.
class FileCache {
public:
    FileCache(const BakeRequest& request, const GameSource& source, Problems& problems)
        : request_(request), source_(source), problems_(problems) {}

    /// Messages name a file as it was given, so the key has both that and where it is.
    template <class... Parts>
    [[nodiscard]] std::uint64_t key_for(const std::string& kind, const Path& file,
                                        const Parts&... parts) const {
        std::error_code unknown;
        return bake_key(kind, file.string(), std::filesystem::absolute(file, unknown).string(),
                        source_.is_bare(), parts...);
    }

    /// Nothing if something that the bake read has changed. Gives its warnings again.
    std::optional<BakedFile> recall(std::uint64_t key);
    /// Keeps what `recipe` makes, unless it lists an error.
    BakedFile recall_or_make(std::uint64_t key, const Path& file,
                             const std::function<void(BakedFile&)>& recipe);

    double fraction_done = 0;  // of the game, for the request's `on_bake`

private:
    const BakeRequest& request_;
    const GameSource& source_;
    Problems& problems_;
};

}  // namespace murk
