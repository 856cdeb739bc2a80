#include "bake/bake_game.hpp"

#include "bake/cameras.hpp"
#include "bake/enemy/placed_enemies.hpp"
#include "bake/level/bake_level.hpp"
#include "bake/material/texture.hpp"
#include "bake/model/bake_model.hpp"
#include "bake/navigation/bake_navigation.hpp"
#include "bake/references.hpp"
#include "bake/sheets/read_sheets.hpp"
#include "bake/words/string_tables.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/toml_file.hpp"
#include "import/font/font_reader.hpp"
#include "import/image/image.hpp"
#include "import/scene_file.hpp"
#include "import/sound/sound_reader.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

AssetReport report_on(const SourceScene& scene) {
    AssetReport report{scene.file, triangle_count(scene), scene_bounds(scene)};
    for (const Clip& clip : scene.clips) report.clips.push_back(clip.name);
    report.cameras = scene_cameras(scene);
    return report;
}

int font_size_in(const Path& sidecar) {
    int size = 0;
    for (const TomlValue& entry : read_toml_file(sidecar)) {
        const double number = as_number(entry.value).value_or(0);
        if (lower_case(join_keys(entry.keys)) != "size" || number < 4 || number > 128) {
            throw ContentError{{sidecar.string(), entry.line},
                               "a font takes only 'size', in pixels from 4 to 128"};
        }
        size = static_cast<int>(number);
    }
    return size;
}

class GameBaker {
public:
    GameBaker(const BakeRequest& request, Problems& problems)
        : request_(request),
          problems_(problems),
          source_(read_game_source(request.path, problems)) {}

    BakedGame bake() && {
        baked_.inputs = source_.folders;
        if (!source_.is_bare()) baked_.inputs.push_back(source_.settings_file);

        for_each(source_.models, &GameBaker::add_model);
        note_inputs(read_sheets(source_, index_.models, problems_));
        note_inputs(read_string_tables(source_, problems_));
        for_each(wanted_levels(), &GameBaker::add_level_or_neighbour);
        for_each(source_.sounds, &GameBaker::add_sound);
        for_each(source_.fonts, &GameBaker::add_font);
        for_each(source_.pictures, &GameBaker::add_picture);
        for_each(source_.scripts, &GameBaker::add_script);
        problems_.attempt([&] { add_demo(); });
        check_references(source_, index_, problems_);

        baked_.entries[std::string{game_info_entry}] = serialise(source_.info);
        return std::move(baked_);
    }

private:
    void for_each(const AssetFiles& files,
                  void (GameBaker::*add)(const std::string&, const Path&)) {
        for (const auto& named : files) {
            baked_.inputs.push_back(named.second);
            problems_.attempt([&] { (this->*add)(named.first, named.second); });
        }
    }

    void note_inputs(const std::vector<Path>& files) {
        baked_.inputs.insert(baked_.inputs.end(), files.begin(), files.end());
    }

    template <class T>
    void store(const std::string& name, const T& asset) {
        baked_.entries[asset_entry<T>(name)] = serialise(asset);
    }

    [[nodiscard]] Settings settings_for(std::string_view level) const {
        return source_.info.settings_for(level, request_.overrides);
    }

    AssetFiles wanted_levels() {
        if (!request_.only_level) return source_.levels;
        const std::string name =
            request_.only_level->empty() ? settings_for("").first_level : *request_.only_level;
        if (const auto found = source_.levels.find(name); found != source_.levels.end())
            return {*found};
        problems_.error({request_.path.string()},
                        format_text("no level is called '{}'; {}", name,
                                    suggest(name, names_of(source_.levels))));
        return {};
    }

    Path readable_form_of(const Path& file) {
        if (extension_of(file) != ".blend" || !request_.export_blend) return file;
        const ExportedBlend exported =
            request_.export_blend(file, source_.is_bare() ? Path{} : source_.folders.front());
        note_inputs(exported.inputs);
        return exported.scene;
    }

    BakedModel model_in(const Path& file, const BakeSettings& settings) {
        return bake_model_file(file, settings, problems_,
                               {readable_form_of(file), source_.is_bare()});
    }

    Ref<SourceScene> scene_in(const Path& file) {
        SourceScene scene = read_scene(readable_form_of(file), problems_);
        scene.file = file.string();
        note_inputs({scene.companions.begin(), scene.companions.end()});
        return share(std::move(scene));
    }

    /// A bare level may have its models beside it, or be one level of a game.
    [[nodiscard]] std::optional<Path> model_file(const std::string& name) const {
        if (const auto found = source_.models.find(name); found != source_.models.end())
            return found->second;
        if (!source_.is_bare()) return std::nullopt;
        for (const char* folder : {".", "models", "../models"}) {
            for (const char* extension : {".glb", ".gltf", ".blend"}) {
                const Path beside = request_.path.parent_path() / folder;
                if (auto found = find_companion(beside, Path{name}.filename().string() + extension))
                    return found;
            }
        }
        return std::nullopt;
    }

    /// The rooms that a bare room leads to were not asked for, so their faults do not stop it.
    void add_level_or_neighbour(const std::string& name, const Path& file) {
        if (!source_.is_bare() || file == request_.path) return add_level(name, file);
        Problems own = std::exchange(problems_, {});
        problems_.attempt([&] { add_level(name, file); });
        if (problems_.has_errors()) baked_.entries.erase(asset_entry<Level>(name));
        for (const Problem& problem : problems_.all()) own.warn(problem.place, problem.message);
        problems_ = std::move(own);
    }

    void add_level(const std::string& name, const Path& file) {
        const Ref<SourceScene> scene = scene_in(file);
        const std::size_t report = baked_.assets.size();
        baked_.assets.push_back(report_on(*scene));

        const Settings settings = settings_for(name);
        const auto find_model = [this](const std::string& model) {
            const std::optional<Path> found = model_file(model);
            return found ? scene_in(*found) : nullptr;
        };
        BakedLevel baked = bake_level(*scene,
                                      {name,
                                       settings.bake,
                                       settings.player,
                                       find_model,
                                       names_of(source_.models),
                                       names_of(source_.scripts),
                                       request_.light,
                                       {settings.look.width, settings.look.height},
                                       source_.is_bare()},
                                      problems_);

        store(name, baked.level);
        baked_.entries.merge(bake_navigation(baked, source_.info, settings, index_.models,
                                             {file.string()}, problems_));
        review_placed_enemies(baked.level, source_.info.actors, {source_, index_.models},
                              file.string(), problems_);
        for (std::size_t i = 0; i < baked.chunks.size(); ++i) {
            baked_.entries[chunk_entry(name, i)] = serialise(std::exchange(baked.chunks[i], {}));
        }
        for (const PlacedEntity& entity : baked.level.entities) {
            if (entity.name == automatic_spawn_name) continue;
            baked_.assets[report].entities.push_back(
                {entity.kind, entity.name, entity.placement.position});
        }
        index_.entities[name] = std::move(baked.level.entities);

        // A bare file may as well be a model, for `shot` to pose.
        if (source_.is_bare() && (!scene->clips.empty() || !scene->skins.empty())) {
            store(name, model_in(file, settings.bake).model);
        }
    }

    void add_model(const std::string& name, const Path& file) {
        BakedModel baked = model_in(file, settings_for("").bake);
        note_inputs(baked.files);
        baked_.assets.push_back(
            {file.string(), baked.triangles, baked.authored_bounds, clip_names(baked.model)});
        store(name, baked.model);
        index_.models[name] = share(std::move(baked.model));
    }

    void add_sound(const std::string& name, const Path& file) {
        store(name, read_sound(file, problems_));
    }

    void add_font(const std::string& name, const Path& file) {
        FontOptions options{.companions = &baked_.inputs};
        if (const Path sidecar = Path{file}.replace_extension(".toml");
            std::filesystem::exists(sidecar)) {
            baked_.inputs.push_back(sidecar);
            options.size = font_size_in(sidecar);
        }
        store(name, read_font(file, options, problems_));
    }

    void add_picture(const std::string& name, const Path& file) {
        const TextureRecipe recipe{
            .alpha_use = AlphaUse::BlendSome, .cutoff = clear_alpha, .largest_side = 1024};
        store(name, bake_texture(read_image(file), recipe).front());
    }

    void add_script(const std::string& name, const Path& file) {
        // Named from the game's folder, so that the pack is the same wherever that is.
        const Path inside =
            file.lexically_normal().lexically_relative(source_.folders.front().lexically_normal());
        baked_.scripts.push_back({file.string(), read_text_file(file)});
        store(name, Script{inside.generic_string(), baked_.scripts.back().source});
    }

    void add_demo() {
        const std::string name = settings_for("").demo;
        if (name.empty() || source_.is_bare()) return;
        AssetFiles recordings;
        std::error_code missing;
        const Path folder = source_.folders.front() / "replays";
        for (const auto& file : std::filesystem::directory_iterator{folder, missing}) {
            if (extension_of(file) == ".replay") recordings[file.path().stem().string()] = file;
        }
        const auto found = recordings.find(name);
        if (found == recordings.end()) {
            throw ContentError{{source_.settings_file.string(), source_.lines["demo"]},
                               format_text("no .replay file in replays/ is called '{}'; {}", name,
                                           suggest(name, names_of(recordings)))};
        }
        baked_.inputs.push_back(found->second);
        const std::string text = read_text_file(found->second);
        baked_.entries["replays/" + name] = Bytes(text.begin(), text.end());
    }

    const BakeRequest& request_;
    Problems& problems_;
    GameSource source_;
    BakedIndex index_;
    BakedGame baked_;
};

}  // namespace

BakedGame bake_game(const BakeRequest& request, Problems& problems) {
    BakedGame baked;
    problems.attempt([&] { baked = GameBaker{request, problems}.bake(); });
    return baked;
}

}  // namespace murk
