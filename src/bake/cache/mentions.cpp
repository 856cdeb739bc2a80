#include "bake/cache/mentions.hpp"

#include <set>

#include "bake/cache/bake_cache.hpp"
#include "core/text.hpp"

namespace murk {

void add_mentions(const SourceScene& scene, std::vector<std::string>& words) {
    std::set<std::string> all{words.begin(), words.end()};
    const auto add_from = [&](const auto& holders) {
        for (const auto& holder : holders) {
            for (const auto& property : holder.properties)
                all.insert(lower_case(trim(as_text(property.second))));
        }
    };
    add_from(scene.nodes);
    add_from(scene.meshes);
    add_from(scene.lights);
    words.assign(all.begin(), all.end());
}

std::uint64_t meaning_of(const std::vector<std::string>& words, const GameSource& source) {
    std::vector<std::string> files;
    for (const AssetFiles* kind : {&source.scripts, &source.models}) {
        for (const auto& [name, file] : *kind) {
            if (std::ranges::binary_search(words, lower_case(trim(name))))
                files.push_back(file.string());
        }
    }
    return bake_key("meaning", files);
}

}  // namespace murk
