#include "game/camera/shot.hpp"
#include "bake/level/bake_level.hpp"
#include "bake/model/posing.hpp"
#include "cli/commands.hpp"
#include "core/choice.hpp"
#include "game/animation/draw_model.hpp"
#include "game/camera/camera.hpp"
#include "game/camera/follow.hpp"
#include "game/frame_builder.hpp"
#include "game/spawning/conditions.hpp"
#include "import/image/image.hpp"
#include "player/offscreen_renderer.hpp"
#include "player/png.hpp"

namespace murk {
namespace {

struct ShotView {
    std::optional<Vec3> eye;
    std::optional<Vec2> look;  // yaw and pitch
    std::optional<float> fov;
    std::string camera;
    std::string clip;
    float seconds = 0;
    std::vector<std::string> flags;
};

/// From the front and a little above and aside, as near as shows all of `bounds`.
View framing(const Aabb& bounds, const ShotView& asked) {
    const Vec2 look = asked.look.value_or(Vec2{25, -20});
    const Quat rotation = look_rotation(look.x, look.y);
    const float radius = std::max(glm::length(bounds.size()) / 2, 1e-3f);
    const Mat4 projection = perspective(asked.fov.value_or(60), radius / 50);
    constexpr float margin = 1.08f;
    float distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 side = Vec3{corner & 1, corner >> 1 & 1, corner >> 2} - 0.5f;
        const Vec3 seen = glm::conjugate(rotation) * (bounds.size() * side);
        distance = std::max({distance, seen.z + radius / 10,
                             seen.z + margin * std::abs(seen.x) * projection[0][0],
                             seen.z + margin * std::abs(seen.y) * projection[1][1]});
    }
    return {{bounds.centre() + rotation * Vec3{0, 0, distance}, rotation}, projection};
}

const Camera& camera_named(const Level& level, const ShotView& asked, const Path& path) {
    const auto found = std::ranges::find(level.cameras, asked.camera, &Camera::name);
    if (found != level.cameras.end()) return *found;
    throw ContentError{{path.string()},
                       format_text("no camera is called '{}'; {}", asked.camera,
                                   suggest(asked.camera, names_among(level.cameras)))};
}

/// The player's view, changed in whatever ways were asked for.
View adjusted(const World& world, const ShotView& asked) {
    View view{world.eye.now, asked.fov ? perspective(*asked.fov) : world.projection};
    if (asked.eye)
        view = {{*asked.eye}, perspective(asked.fov.value_or(world.settings.player.fov))};
    if (asked.look) view.eye.rotation = look_rotation(asked.look->x, asked.look->y);
    return view;
}

/// A plate is shown only through its own camera, unchanged.
void choose_view(World& world, const ShotView& asked, const Path& path) {
    if (!asked.camera.empty()) {
        const Camera& camera = camera_named(*world.level, asked, path);
        const float start = camera.keys.empty() ? 0 : camera.keys.front().seconds;
        cut_to_level_camera(world, camera, start + asked.seconds);
    }
    if (is_following(world) && !asked.eye) {
        // The camera goes round the player, and still keeps clear of walls.
        const FollowCamera& follow = world.follow;
        if (asked.look) turn_follow_camera(world, *asked.look - Vec2{follow.yaw, follow.pitch});
        if (asked.fov) world.settings.player.fov = *asked.fov;
        return update_camera(world);
    }
    if (asked.eye) world.registry.remove<Figure>(world.player);
    if (asked.eye || asked.look || asked.fov) world.scripted_view = adjusted(world, asked);
}

bool is_beside(Vec3 eye, const Aabb& bounds) {
    return !bounds.contains({eye.x, bounds.min.y, eye.z});
}

bool sets_fog(const Start& start) {
    return std::ranges::any_of(start.overrides, [](const Assignment& assignment) {
        return lower_case(assignment.key).starts_with("look.fog");
    });
}

/// Whether skins and shape keys make up enough of a bare file for it to be a figure, and not a
/// level that has one in it.
bool is_figure(const Model& model) {
    Model deforming = model;
    std::erase_if(deforming.parts, [](const ModelPart& part) {
        return part.skin < 0 && part.shape->targets.empty();
    });
    return !deforming.parts.empty() &&
           3 * glm::length(rest_bounds(deforming).size()) >= glm::length(model.bounds.size());
}

bool has_keyed_scenery(const Level& level) {
    return std::ranges::any_of(level.entities, [&](const PlacedEntity& entity) {
        return is_keyed_scenery(entity, level.name);
    });
}

/// Draws a bare model alone, posed and under a key light and a fill.
void show_model(const Model& model, const ShotView& asked, const Path& path, Frame& frame) {
    const Clip* clip = nullptr;
    if (!asked.clip.empty() || (asked.seconds > 0 && !model.clips.empty())) {
        const auto found = asked.clip.empty() ? 0 : find_clip(model, asked.clip);
        if (!found) throw ContentError{{path.string()}, no_such_clip(model, asked.clip)};
        clip = &model.clips[*found];
    }
    Pose pose;
    pose_clip(pose, model, clip, asked.seconds, clip != nullptr && asked.seconds > clip->seconds);
    const ActorLight light{Vec3{0.5f},
                           {{{glm::normalize(Vec3{0.3f, 0.7f, 0.65f}), Vec3{0.65f}},
                             {glm::normalize(Vec3{-0.8f, 0.2f, -0.5f}), Vec3{0.25f}}}}};
    frame.clear();
    draw_model(frame.moving, model, pose, Mat4{1}, light);
}

/// Sets up the moment and the view that were asked for. The frame points into `game`, and `path` is
/// for messages.
Frame shot_frame(Game& game, const Start& start, const ShotView& view, const Path& path) {
    const Content& content = game.content();
    World& world = game.world();
    // With no spawn of its own, a bare file may be a thing to look at rather than a place.
    const bool is_bare = !content.info().has_title_screen;
    const bool is_thing =
        is_bare && !world.level->fixed_cameras && world.find(automatic_spawn_name) != no_entity;
    Ref<Model> model = is_bare ? content.find<Model>(world.level->name) : nullptr;
    if (model && view.clip.empty()) {
        // Something turning in a level does not make a model of it.
        const bool is_posed = view.seconds > 0 && !has_keyed_scenery(*world.level);
        if (!is_thing || start.position || (!is_figure(*model) && !is_posed)) model = nullptr;
    }
    if (!view.clip.empty() && !model) {
        throw ContentError{{path.string()},
                           "this has no clips for --clip to pose; name an animated model's file"};
    }

    const Aabb bounds = model ? model->bounds : world.level->bounds;
    const bool is_exhibit = is_thing || model;
    const bool is_framed = is_exhibit && !view.eye && view.camera.empty() && !start.position &&
                           !start.yaw && !bounds.empty();
    if (is_framed) {
        world.scripted_view =
            framing(model ? bounds.grown(Vec3{glm::length(bounds.size()) * 0.05f}) : bounds, view);
    } else {
        choose_view(world, view, path);
    }
    if (!is_following(world)) cut_camera(world);
    const bool from_outside =
        is_framed || (is_exhibit && is_beside(world.eye.now.position, bounds));
    if (from_outside && !sets_fog(start)) world.settings.look.fog = false;
    stream_chunks(world);
    for (int tick = 0; tick < std::lround(view.seconds * ticks_a_second); ++tick) game.tick({});
    Frame frame;
    FrameBuilder{}.build(game, 1, frame);
    if (model) show_model(*model, view, path, frame);
    return frame;
}

}  // namespace

Command define_shot(CLI::App& app) {
    struct Options {
        Path path;
        Path output;
        Start start;
        ShotView view;
        std::string stage = "screen";
    };
    const auto options = std::make_shared<Options>();
    ShotView& view = options->view;
    app.description("Draw one picture, with no window");
    app.footer(
        "With no view given, it is the player's; a bare file with no spawn is framed whole.\n\n"
        "Example: murk shot level.glb -o view.png --eye=-3,1.7,2 --look=90,-10");
    add_path_argument(app, options->path);
    app.add_option("-o,--output", options->output, "The picture to write")
        ->type_name("OUT.png")
        ->check([](const std::string& name) {
            const bool misleads = is_image_file(name) && extension_of(name) != ".png";
            return misleads ? "pictures are PNG, so name a .png file" : "";
        })
        ->required();
    CLI::Option* eye = add_numbers_option(app, "--eye", "X,Y,Z", "Look from here (metres, +Y up)",
                                          [&](Vec3 place) { view.eye = place; });
    CLI::Option* look =
        add_numbers_option(app, "--look", "YAW,PITCH",
                           "Look this way (degrees): 0,0 is along -Z; positive is left and up",
                           [&](Vec3 angles) { view.look = Vec2{angles}; });
    add_number_option(app, "--fov", "DEG", "Vertical field of view (60)", {1, 179},
                      [&](float degrees) { view.fov = degrees; });
    app.add_option("--camera", view.camera, "Look through this camera of the level")
        ->type_name("NAME")
        ->excludes(eye)
        ->excludes(look);
    app.add_option("--clip", view.clip, "Pose a bare model with this clip")->type_name("NAME");
    add_number_option(app, "--time", "SECONDS", "The moment in the clip, or in the level, to show",
                      {0, 3600}, [&](float seconds) { view.seconds = seconds; });
    app.add_option("--flag", view.flags, "Set this flag first; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_option("--stage", options->stage,
                   "scene: before the TV; composite: after its signal pass; screen (default): as "
                   "in the window")
        ->type_name("STAGE")
        ->check(CLI::IsMember({"scene", "composite", "screen"}).description(""));
    add_start_options(app, options->start);

    return [options] {
        const Start& start = options->start;
        const Content content =
            load_game({options->path, start.overrides, start.level}, {options->output});
        Game game{content, start};
        for (const std::string& flag : options->view.flags) game.flags[flag] = true;
        apply_conditions(game.world(), game.flags);
        const Frame frame = shot_frame(game, start, options->view, options->path);

        OffscreenRenderer renderer{game.settings().window.renderer};
        const Stage stage = options->stage == "scene"       ? Stage::Scene
                            : options->stage == "composite" ? Stage::Composite
                                                            : Stage::Screen;
        write_png(options->output, renderer.capture(frame, stage, game.settings().window));
        return Fine;
    };
}

}  // namespace murk
