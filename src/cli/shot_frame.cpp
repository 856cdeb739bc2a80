#include "cli/shot_frame.hpp"

#include "bake/level/keyed_scenery.hpp"
#include "bake/model/posing.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "game/animation/draw_model.hpp"
#include "game/camera/camera.hpp"
#include "game/figure/figure.hpp"
#include "game/frame_builder.hpp"

namespace murk {
namespace {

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
    std::vector<std::string> names;
    for (const Camera& camera : level.cameras) {
        if (camera.name == asked.camera) return camera;
        names.push_back(camera.name);
    }
    throw ContentError{
        {path.string()},
        format_text("no camera is called '{}'; {}", asked.camera, suggest(asked.camera, names))};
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
        world.scripted_camera = &camera_named(*world.level, asked, path);
        cut_camera(world);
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

}  // namespace

ShotFrame::ShotFrame(const Content& content, const Start& start, const ShotView& view,
                     const Path& path)
    : game_(content, start) {
    World& world = game_.world();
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
    cut_camera(world);
    const bool from_outside =
        is_framed || (is_exhibit && is_beside(world.eye.now.position, bounds));
    if (from_outside && !sets_fog(start)) world.settings.look.fog = false;
    stream_chunks(world);
    for (int tick = 0; tick < std::lround(view.seconds * ticks_a_second); ++tick) game_.tick({});
    FrameBuilder{}.build(game_, 1, frame_);
    if (model) show_model(*model, view, path, frame_);
}

}  // namespace murk
