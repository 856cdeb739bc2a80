#include "game/picture/door_scene.hpp"

#include "asset/model_camera.hpp"
#include "core/random.hpp"
#include "game/animation/draw_model.hpp"
#include "game/base/ticks.hpp"
#include "game/base/transition.hpp"

namespace murk {
namespace {

constexpr Vec3 leaf_size{1.0f, 2.1f, 0.06f};

/// Paints four upright planks, each with a grain of its own.
Texture door_wood() {
    constexpr int width = 64, height = 128, plank = 16;
    Texture texture{width, height};
    Random speckle{7};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            Random board{static_cast<std::uint64_t>(x / plank + 1)};
            const float waves = board.between(0.04f, 0.09f);
            const float wander = portable::sin(float(y) * waves + board.between(0, 6));
            const float grain =
                portable::sin(float(x) * 1.9f + wander * 2.6f + portable::sin(float(x) * 0.7f));
            float tone =
                board.between(0.85f, 1.05f) + 0.11f * grain + speckle.between(-0.05f, 0.05f);
            if (x % plank == 0) tone *= 0.45f;
            const glm::ivec3 colour{Vec3{13.5f, 9.5f, 6.5f} * tone};
            texture.texels.push_back(static_cast<Texel>(colour.r | colour.g << 5 | colour.b << 10));
        }
    }
    return texture;
}

/// Builds the door's mesh, lit as if by a candle in the player's hand.
struct DoorMeshBuilder {
    Placement leaf;
    float brightness;
    MovingMesh& moving;

    void add_box(const Aabb& box, const Material& material, Vec3 paint) {
        for (int face = 0; face < 6; ++face) add_face(box, face / 2, face % 2, material, paint);
    }

    /// Adds a box with no top or bottom, since those would show as seams in a stack.
    void add_sleeve(const Aabb& box, const Material& material, Vec3 paint) {
        for (const int face : {0, 1, 4, 5}) add_face(box, face / 2, face % 2, material, paint);
    }

    void add_face(const Aabb& box, int axis, int side, const Material& material, Vec3 paint) {
        Vec3 normal{0};
        normal[axis] = side == 0 ? -1 : 1;
        std::array<Vertex, 4> corners;
        for (int i = 0; i < 4; ++i) {
            Vec3 along;
            along[axis] = float(side);
            along[(axis + 2 - side) % 3] = float(i & 1);
            along[(axis + 1 + side) % 3] = float(i >> 1);
            const Vec3 local = glm::mix(box.min, box.max, along);
            const Vec3 point = leaf.to_world(local);
            corners[i] = {.position = point,
                          .uv = Vec2{local.x + local.z, local.y} / Vec2{leaf_size},
                          .colour = to_rgba8(paint * light_on(point, leaf.rotation * normal))};
        }
        moving.add(material, corners, std::array{0U, 1U, 2U, 2U, 1U, 3U});
    }

    [[nodiscard]] Vec3 light_on(Vec3 point, Vec3 normal) const {
        const Vec3 to_candle = Vec3{0.45f, 1.55f, 0.95f} - point;
        const float facing = std::max(glm::dot(normal, glm::normalize(to_candle)), 0.0f);
        return Vec3{1, 0.92f, 0.8f} *
               (brightness * (0.5f + 2 * facing) / (0.8f + length_squared(to_candle)));
    }
};

/// The hinge is on the Y axis, and the front faces +Z.
void add_leaf(DoorMeshBuilder& builder, float latch_drop) {
    static const Material wood{.name = "door", .frames = {share(door_wood())}};
    static const Material metal{.name = "door metal"};
    constexpr Vec3 boards{104}, rails{150}, iron{58, 58, 66}, brass{236, 186, 84};
    constexpr float stile = 0.13f, proud = 0.025f;
    const auto [width, height, thickness] = std::array{leaf_size.x, leaf_size.y, leaf_size.z};

    constexpr int rows = 6;  // The rows give the light some vertices to fall on.
    for (int row = 0; row < rows; ++row) {
        const float low = height * float(row) / rows, high = height * float(row + 1) / rows;
        builder.add_sleeve({{stile, low, -thickness}, {width - stile, high, -proud}}, wood, boards);
        builder.add_sleeve({{0, low, -thickness}, {stile, high, 0}}, wood, rails);
        builder.add_sleeve({{width - stile, low, -thickness}, {width, high, 0}}, wood, rails);
    }
    for (const auto& [low, high] : {std::pair{0.0f, 0.22f}, {0.9f, 1.06f}, {1.95f, height}}) {
        builder.add_box({{stile, low, -proud}, {width - stile, high, 0}}, wood, rails);
    }
    for (const float y : {0.45f, 1.66f}) {
        builder.add_box({{0, y, -proud}, {0.62f, y + 0.06f, 0.012f}}, metal, iron);
        for (const float x : {0.06f, 0.3f, 0.54f}) {
            builder.add_box({{x, y + 0.018f, 0}, {x + 0.025f, y + 0.043f, 0.024f}}, metal,
                            iron * 2.2f);
        }
    }
    builder.add_box({{0.89f, 0.9f, 0}, {0.97f, 1.14f, 0.01f}}, metal, brass * 0.6f);
    builder.add_box({{0.8f, 1.05f - latch_drop, 0}, {0.945f, 1.08f - latch_drop, 0.06f}}, metal,
                    brass);
}

void show_own_door(const Model& model, float ticks, float length, Pose& pose, Frame& frame) {
    pose_clip(pose, model, &model.clips.front(), ticks * tick_seconds, false);
    // With no camera, the eye starts where it sees all of the front, and closes in.
    const Aabb& box = model.bounds;
    const float distance = 1.15f * std::max(box.size().y, 0.75f * box.size().x) *
                           (1 - 0.7f * glm::smoothstep(0.4f, 1.2f, ticks / length));
    View view{{{box.centre().x, box.centre().y, box.max.z + distance}}};
    if (const auto camera = find_node(model, model_camera_node)) {
        view = {bone_placement(model, pose, model_camera_node),
                perspective(2 * glm::degrees(portable::atan(model.nodes[*camera].rest.scale.y)))};
    }
    frame.view = widened(view, frame.look.aspect);

    constexpr float fade_ticks = 11;
    const Vec3 candle =
        Vec3{1, 0.92f, 0.8f} * glm::smoothstep(0.0f, fade_ticks, std::min(ticks, length - ticks));
    ActorLight light{candle * 0.3f};
    light.beams[0] = {view.eye.rotation * glm::normalize(Vec3{0.4f, 0.3f, 1}), candle * 0.75f};
    draw_model(frame.moving, model, pose, Mat4{1}, light);
}

}  // namespace

Ref<Model> load_door(const Content& content, std::string_view name) {
    const Ref<Model> found = content.find<Model>(name);
    if (!found) return nullptr;
    Model door = *found;
    door.name = name;
    if (const auto open = find_clip(door, "open")) door.clips = {found->clips[*open]};
    // Blender gives the leaf and the camera an action each, which its timeline plays together.
    Clip all;
    float end = 0;
    for (const Clip& clip : door.clips) {
        all.start = &clip == door.clips.data() ? clip.start : std::min(all.start, clip.start);
        end = std::max(end, clip.start + clip.seconds);
        all.curves.insert(all.curves.end(), clip.curves.begin(), clip.curves.end());
    }
    all.seconds = all.loop_seconds = end - all.start;
    door.clips = {std::move(all)};
    return share(std::move(door));
}

int door_scene_ticks(const Model* model) {
    constexpr float shortest = 0.5f, longest = 10;  // seconds
    const float seconds = model != nullptr ? model->clips.front().seconds : 0;
    return seconds > 0 ? whole_ticks(std::clamp(seconds, shortest, longest))
                       : door_transition_ticks;
}

void show_door(const Model* model, float ticks, Pose& pose, Frame& frame) {
    const auto length = static_cast<float>(door_scene_ticks(model));
    const float progress = ticks / length;
    const auto during = [progress](float from, float to) {
        return glm::smoothstep(from, to, progress);
    };
    frame.look.sky = frame.look.fog = false;
    frame.look.background = Rgba8{};
    if (model != nullptr) return show_own_door(*model, ticks, length, pose, frame);
    frame.view = widened(
        {{{0, 1.2f, 2.5f - 0.25f * progress - 1.5f * during(0.45f, 1.2f)}, look_rotation(0, -3)}},
        frame.look.aspect);
    const Placement leaf{{-leaf_size.x / 2, 0, 0}, look_rotation(82 * during(0.25f, 0.95f))};
    DoorMeshBuilder builder{leaf, during(0, 0.15f) - during(0.8f, 1), frame.moving};
    add_leaf(builder, 0.025f * (during(0.12f, 0.22f) - during(0.35f, 0.45f)));
}

}  // namespace murk
