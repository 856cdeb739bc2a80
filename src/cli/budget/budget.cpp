#include "cli/budget/budget.hpp"

#include <set>

#include "asset/sound.hpp"
#include "bake/room/bake_room.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

std::string model_name_of(const PlacedEntity& entity, const GameInfo& info) {
    const Properties& own = entity.parameters;
    const Properties& sheet = is_a(entity, enemy_kind)
                                  ? sheet_named(info.actors, get_text(own, "actor"))
                                  : sheet_named(info.items, get_text(own, "item"));
    return get_text(own, "model", get_text(sheet, "model"));
}

LevelContents contents_of(const Content& content, const std::string& name) {
    LevelContents contents{content.get<Level>(name), content.info().settings_for(name, {})};
    for (std::size_t i = 0; i < contents.level->chunks.size(); ++i)
        contents.chunks.push_back(content.chunk(*contents.level, i));
    for (const PlacedEntity& entity : contents.level->entities) {
        if (Ref<Model> model = content.find<Model>(model_name_of(entity, content.info())))
            contents.figures.emplace_back(&entity, std::move(model));
    }
    if (contents.level->fixed_cameras || contents.settings.player.view == PlayerView::Follow)
        contents.hero = content.find<Model>(contents.settings.player.model);
    return contents;
}

std::size_t video_bytes_of(const Texture& texture) {
    const std::size_t bits = texture.palette_size == 0 ? 16 : texture.palette_size == 16 ? 4 : 8;
    return (texture.texels.size() * bits + 7) / 8 + texture.palette_size * sizeof(Texel);
}

std::size_t texture_bytes_of(const LevelContents& contents) {
    // By content: models that share an image would share it on the console.
    std::set<std::uint64_t> seen;
    std::size_t bytes = 0;
    const auto add = [&](const Material& material) {
        for (const Ref<Texture>& frame : material.frames) {
            if (seen.insert(hash_bytes(to_bytes(frame))).second) bytes += video_bytes_of(*frame);
        }
    };
    const Level& level = *contents.level;
    if (is_wholly_plated(level)) {
        for (const PlacedEntity& entity : level.entities) {
            for (const Batch& batch : entity.mesh.batches) add(level.materials[batch.material]);
        }
    } else {
        std::ranges::for_each(level.materials, add);
    }
    for (const auto& [entity, model] : contents.figures)
        std::ranges::for_each(model->materials, add);
    if (contents.hero) std::ranges::for_each(contents.hero->materials, add);

    std::size_t plate = 0;  // one at a time
    for (const Camera& camera : level.cameras) {
        if (camera.plate) plate = std::max(plate, camera.plate->pixels.size() * sizeof(Texel));
    }
    return bytes + plate;
}

std::size_t sound_bytes_of(const Content& content) {
    constexpr float longest_held = 10;  // seconds; anything longer would be played from the disc
    constexpr std::size_t block_samples = 28, block_bytes = 16;  // of the console's ADPCM
    std::size_t bytes = 0;
    for (const std::string& name : content.names<Sound>()) {
        const Ref<Sound> sound = content.get<Sound>(name);
        if (sound->seconds() > longest_held) continue;
        bytes +=
            (sound->frames + block_samples - 1) / block_samples * block_bytes * sound->channels;
    }
    return bytes;
}

}  // namespace

Budgets measure_budgets(const Content& content) {
    Budgets budgets{.sound_bytes = sound_bytes_of(content)};
    for (const std::string& name : content.names<Level>()) {
        const LevelContents contents = contents_of(content, name);
        const LookSettings& look = contents.settings.look;
        const std::size_t frame_buffers = 2 * sizeof(Texel) * look.width * look.height;
        budgets.levels.push_back(
            {name, busiest_view(contents), texture_bytes_of(contents),
             console_video_bytes - std::min(frame_buffers, console_video_bytes)});
    }
    return budgets;
}

}  // namespace murk
