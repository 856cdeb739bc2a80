#include "bake/bake_game.hpp"

#include <set>

#include "bake/cache/file_cache.hpp"
#include "bake/level/bake_level.hpp"
#include "bake/level/level_file.hpp"
#include "bake/material/screens.hpp"
#include "bake/material/texture.hpp"
#include "bake/model/bake_model.hpp"
#include "bake/model/clips.hpp"
#include "bake/movies.hpp"
#include "bake/names.hpp"
#include "bake/navigation/bake_navigation.hpp"
#include "bake/sheets/read_sheets.hpp"
#include "bake/sheets/reviews.hpp"
#include "bake/words/string_tables.hpp"
#include "core/disk_trail.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/game_folder.hpp"
#include "import/folder/toml_file.hpp"
#include "import/font/font_reader.hpp"
#include "import/image/image.hpp"
#include "import/scene_file.hpp"
#include "import/sound/sound_reader.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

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

/// Only what a level's bake depends on, so that a new walking speed does not light it again.
PlayerSettings body_of(const PlayerSettings& player) {
    return {.height = player.height,
            .radius = player.radius,
            .step = player.step,
            .slope_limit = player.slope_limit,
            .eye_height = player.eye_height};
}

class GameBaker {
public:
    GameBaker(const BakeRequest& request, Problems& problems)
        : request_(request),
          problems_(problems),
          source_(read_game_source(request.path, problems)),
          cache_(request, source_, problems) {}

    BakedGame bake() && {
        const DiskTrail trail;
        std::vector<Assignment>& settings = source_.info.settings;
        settings.insert(settings.begin(), request_.defaults.begin(), request_.defaults.end());
        baked_.inputs = source_.folders;
        if (!source_.is_bare()) baked_.inputs.push_back(source_.settings_file);

        for_each(source_.models, &GameBaker::add_model);
        add_shared_clips();
        note_inputs(read_sheets(source_, index_.models, problems_));
        note_inputs(read_string_tables(source_, problems_));
        for_each(wanted_levels(), &GameBaker::add_level_or_neighbour);
        for_each(source_.sounds, &GameBaker::add_sound);
        for_each(source_.fonts, &GameBaker::add_font);
        for_each(source_.pictures, &GameBaker::add_picture);
        for_each(source_.movies, &GameBaker::add_movie);
        for_each(source_.scripts, &GameBaker::add_script);
        check_movie_names(baked_.scripts, source_.movies, problems_);
        problems_.attempt([&] { add_demo(); });
        baked_.used_files = used_files(trail);
        const bool read_all = !request_.only_level && !problems_.has_errors();
        check_references(source_, index_, problems_);
        warn_of_stray_files(source_, baked_.used_files, read_all, problems_);

        baked_.entries[std::string{game_info_entry}] = to_bytes(source_.info);
        baked_.info = std::move(source_.info);
        return std::move(baked_);
    }

private:
    void for_each(const AssetFiles& files,
                  void (GameBaker::*add)(const std::string&, const Path&)) {
        for (const auto& named : files) {
            baked_.inputs.push_back(named.second);
            problems_.attempt([&] { (this->*add)(named.first, named.second); });
            work_done_ += add == &GameBaker::add_level_or_neighbour ? work_in_a_level : 1;
            cache_.fraction_done = fraction_done();
        }
    }

    [[nodiscard]] double fraction_done() const {
        const std::size_t levels = request_.only_level ? 1 : source_.levels.size();
        return static_cast<double>(work_done_) /
               static_cast<double>(levels * work_in_a_level + source_.models.size() +
                                   source_.sounds.size() + source_.fonts.size() +
                                   source_.pictures.size() + source_.movies.size() +
                                   source_.scripts.size());
    }

    /// Gives back its report.
    AssetReport take(BakedFile made) {
        note_inputs({made.inputs.begin(), made.inputs.end()});
        baked_.entries.merge(made.entries);
        return std::move(made.report);
    }

    template <class T>
    [[nodiscard]] T taken(const std::string& name) const {
        return from_bytes<T>(baked_.entries.at(asset_entry<T>(name)));
    }

    void note_inputs(const std::vector<Path>& files) {
        baked_.inputs.insert(baked_.inputs.end(), files.begin(), files.end());
    }

    /// The trail has all that Murk read itself, and the inputs add what Blender read.
    [[nodiscard]] std::vector<Path> used_files(const DiskTrail& trail) const {
        std::set<Path> files;
        for (const Path& input : baked_.inputs) {
            if (!missing_.contains(input) && !is_folder(input)) files.insert(input);
        }
        for (const DiskAnswer& answer : trail.answers()) {
            if (answer.kind == DiskAnswer::Kind::File && answer.hash != 0)
                files.emplace(answer.path);
        }
        return {files.begin(), files.end()};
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

    ExportedBlend readable_form_of(const Path& file) {
        if (!needs_blender(file) || !request_.export_blend) return {file};
        // An export has a record of its own, and reads files that do not last.
        const DiskTrail unseen{DiskTrail::Reach::Private};
        ExportedBlend exported =
            request_.export_blend(file, source_.is_bare() ? Path{} : source_.folders.front());
        note_inputs(exported.inputs);
        missing_.insert(exported.missing.begin(), exported.missing.end());
        return exported;
    }

    /// A bare level may have its models beside it, or be one level of a game.
    [[nodiscard]] std::optional<Path> model_file(const std::string& name) const {
        if (const auto found = source_.models.find(name); found != source_.models.end())
            return found->second;
        if (!source_.is_bare()) return std::nullopt;
        for (const char* folder : {".", "models", "../models"}) {
            for (const char* extension : {".glb", ".gltf", ".blend", ".fbx", ".obj"}) {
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

    BakedFile level_in(const std::string& name, const Path& file, const Settings& settings) {
        const Path readable = readable_form_of(file).scene;
        LevelContext context{name,
                             settings.bake,
                             body_of(settings.player),
                             {},
                             names_of(source_.models),
                             names_of(source_.scripts),
                             request_.light,
                             {settings.look.width, settings.look.height},
                             settings.look.aspect,
                             source_.is_bare()};
        const auto key = [&] {
            // Only these decide the automatic spawn, what is seen from a spawn, and what is in the
            // way.
            const PlayerSettings& player = context.player;
            const std::vector<float> body{player.eye_height, player.height, player.radius,
                                          player.step, player.slope_limit};
            return cache_.key_for("level", file, readable.string(), name, context.bake, body,
                                  context.light, context.picture_size, context.aspect,
                                  context.draft);
        };
        if (request_.draft) {
            if (std::optional<BakedFile> finished = cache_.recall(key()))
                return std::move(*finished);
            context.draft = baked_.is_draft = true;
        }
        return cache_.recall_or_make(key(), file, [&](BakedFile& made) {
            made = bake_level_file(
                file, readable, context,
                [&](const std::string& model) { return model_file(model); },
                [&](const Path& part) { return readable_form_of(part); }, problems_);
        });
    }

    void add_navigation(const Level& level, std::uint64_t ground, const Path& file,
                        const Settings& settings) {
        const std::uint64_t key = cache_.key_for("navigation", file, ground,
                                                 navigation_key(level, source_.info, settings));
        if (request_.draft) {
            std::optional<BakedFile> known = cache_.recall(key);
            baked_.is_draft |= !known;
            if (known) take(std::move(*known));
            return;
        }
        take(cache_.recall_or_make(key, file, [&](BakedFile& made) {
            made.entries = bake_navigation(level, baked_.entries, source_.info, settings,
                                           {file.string()}, problems_);
        }));
    }

    void add_level(const std::string& name, const Path& file) {
        const Settings settings = settings_for(name);
        BakedFile made = level_in(name, file, settings);
        const std::uint64_t ground = made.ground;
        baked_.assets.push_back(take(std::move(made)));

        auto level = taken<Level>(name);
        add_navigation(level, ground, file, settings);
        review_placed_enemies(level, source_.info.actors, {source_, index_.models}, file.string(),
                              problems_);
        std::set<std::string> placed;  // models
        for (PlacedEntity& entity : level.entities) {
            if (is_keyed_scenery(entity, name)) entity.parameters.clear();  // it names no file
            const auto model = index_.models.find(get_text(entity.parameters, "model"));
            if (model == index_.models.end() || !placed.insert(model->first).second) continue;
            check_screen_cameras(model->second->materials, level, Severity::Error,
                                 source_.models.at(model->first).string(), problems_);
        }
        index_.entities[name] = std::move(level.entities);
    }

    void add_model(const std::string& name, const Path& file) {
        const Path readable = readable_form_of(file).scene;
        const BakeSettings settings = settings_for("").bake;
        const std::uint64_t key = cache_.key_for("model", file, readable.string(), settings);
        baked_.assets.push_back(take(cache_.recall_or_make(key, file, [&](BakedFile& made) {
            const auto export_part = [&](const Path& part) {
                return depend_on(part, readable_form_of(part), made);
            };
            const BakedModel baked =
                bake_model_file(file, settings, problems_, {readable, false, export_part});
            made.note_inputs(baked.files);
            made.report = {file.string(), baked.triangles, baked.authored_bounds,
                           clip_names(baked.model)};
            made.report.scale = baked.scale;
            made.store(name, baked.model);
        })));
        index_.models[name] = share(taken<Model>(name));
    }

    void add_shared_clips() {
        for (const std::string& name : share_clips(index_.models, source_.models, problems_)) {
            const Model& model = *index_.models.at(name);
            baked_.entries[asset_entry<Model>(name)] = to_bytes(model);
            std::ranges::find(baked_.assets, source_.models.at(name).string(), &AssetReport::file)
                ->clips = clip_names(model);
        }
    }

    void add_sound(const std::string& name, const Path& file) {
        take(cache_.recall_or_make(cache_.key_for("sound", file), file, [&](BakedFile& made) {
            made.store(name, read_sound(file, problems_));
        }));
    }

    void add_font(const std::string& name, const Path& file) {
        std::vector<Path> companions;
        FontOptions options{.companions = &companions};
        if (const auto sidecar =
                find_companion(file.parent_path(), file.stem().string() + ".toml")) {
            baked_.inputs.push_back(*sidecar);
            options.size = font_size_in(*sidecar);
        }
        take(cache_.recall_or_make(cache_.key_for("font", file, options.size), file,
                                   [&](BakedFile& made) {
                                       made.store(name, read_font(file, options, problems_));
                                       made.note_inputs(companions);
                                   }));
    }

    void add_picture(const std::string& name, const Path& file) {
        const TextureRecipe recipe{
            .alpha_use = AlphaUse::BlendSome, .cutoff = clear_alpha, .largest_side = 1024};
        take(cache_.recall_or_make(cache_.key_for("picture", file), file, [&](BakedFile& made) {
            made.store(name, bake_texture(read_image(file), recipe).front());
        }));
    }

    void add_movie(const std::string& name, const Path& file) {
        Path converted = file;
        if (request_.export_movie) {
            // As with a .blend, this goes by game.toml and not by --set.
            const DiskTrail unseen{DiskTrail::Reach::Private};
            converted = request_.export_movie(file, source_.folders.front(),
                                              source_.info.settings_for("", {}).look.aspect);
        }
        add_converted_movie(name, file, converted, baked_);
    }

    void add_script(const std::string& name, const Path& file) {
        // Named from the game's folder, so that the pack is the same wherever that is.
        const Path inside =
            file.lexically_normal().lexically_relative(source_.folders.front().lexically_normal());
        baked_.scripts.push_back({file.string(), read_script_file(file)});
        baked_.entries[asset_entry<Script>(name)] =
            to_bytes(Script{inside.generic_string(), baked_.scripts.back().source});
    }

    void add_demo() {
        const std::string name = settings_for("").demo;
        if (name.empty() || source_.is_bare()) return;
        AssetFiles recordings;
        for (const Path& folder : folder_contents(source_.folders.front())) {
            if (lower_case(folder.filename().string()) != "replays") continue;
            for (const Path& file : visible_files_below(folder)) {
                if (extension_of(file) != ".replay") continue;
                if (file.parent_path() == folder) recordings.erase(asset_name(file));
                recordings.emplace(asset_name(file), file);
            }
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

    static constexpr std::size_t work_in_a_level = 100;  // beside that in any other file

    const BakeRequest& request_;
    Problems& problems_;
    GameSource source_;
    FileCache cache_;
    BakedIndex index_;
    BakedGame baked_;
    std::set<Path> missing_;  // inputs that Blender did not find
    std::size_t work_done_ = 0;
};

}  // namespace

BakedGame bake_game(const BakeRequest& request, Problems& problems) {
    BakedGame baked;
    problems.attempt([&] { baked = GameBaker{request, problems}.bake(); });
    return baked;
}

}  // namespace murk
