#include "ui/inventory/icons.hpp"

#include <algorithm>

#include "asset/model.hpp"
#include "game/animation/draw_model.hpp"
#include "game/items/item_model.hpp"

namespace murk {
namespace {

float icon_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Returns a textured colour with channels of 0..255, or nothing for a transparent texel.
std::optional<Vec3> icon_shade(const Material& material, Vec2 uv, Vec3 colour) {
    if (material.frames.empty()) return colour;
    const Texture& texture = *material.frames.front();
    const IVec2 size{texture.width, texture.height};
    const auto wrapped = [](float at, Wrap wrap) {
        if (!std::isfinite(at)) return 0.0f;
        if (wrap == Wrap::Mirror) return 1 - std::abs(2 * glm::fract(at / 2) - 1);
        return wrap == Wrap::Clamp ? std::clamp(at, 0.0f, 1.0f) : glm::fract(at);
    };
    const Vec2 within{wrapped(uv.x, material.wrap_u), wrapped(uv.y, material.wrap_v)};
    const IVec2 at = glm::min(IVec2{within * Vec2{size}}, size - 1);
    const Texel texel = texture.texels[at.y * size.x + at.x];
    if (texel == 0) return std::nullopt;
    return glm::min(Vec3{texel & 31, texel >> 5 & 31, texel >> 10 & 31} * colour / 16.0f, 255.0f);
}

/// Draws straight down -Z, with a depth buffer, at several samples to the texel.
class IconCanvas {
public:
    /// The picture is a square `span` metres wide, about `centre`.
    IconCanvas(int side, Vec2 centre, float span)
        : side_(side),
          fineness_(side <= largest_smoothed ? 3 : 1),
          samples_(static_cast<std::size_t>(width()) * width()),
          centre_(centre),
          scale_(static_cast<float>(width()) / span) {}

    [[nodiscard]] Texture paint(const MovingMesh& moving) {
        const Mesh& mesh = moving.mesh;
        for (const Batch& batch : mesh.batches) {
            const auto corner = [&](std::uint32_t i) -> const Vertex& {
                return mesh.vertices[mesh.indices[batch.first_index + i]];
            };
            for (std::uint32_t i = 0; i + 2 < batch.index_count; i += 3)
                add(*moving.materials[batch.material], corner(i), corner(i + 1), corner(i + 2));
        }
        Texture texture{side_, side_};
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) texture.texels.push_back(texel_at({x, y}));
        }
        return texture;
    }

private:
    static constexpr int largest_smoothed = 48;  // texels; a larger picture has one sample to each

    struct Sample {
        Vec3 colour;
        float z = -infinity;
    };

    void add(const Material& material, const Vertex& a, const Vertex& b, const Vertex& c) {
        const Vec2 pa = place_of(a), pb = place_of(b), pc = place_of(c);
        const float area = icon_cross(pb - pa, pc - pa);
        // Y runs down here, so a front face has a negative area.
        if (!std::isnormal(area) || (area > 0 && !material.double_sided)) return;
        const IVec2 low{glm::max(glm::min(pa, glm::min(pb, pc)), 0.0f)};
        const IVec2 high = glm::min(IVec2{glm::max(pa, glm::max(pb, pc))}, width() - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 point = Vec2{x, y} + 0.5f;
                const float u = icon_cross(pb - point, pc - point) / area;
                const float v = icon_cross(pc - point, pa - point) / area, w = 1 - u - v;
                if (std::min({u, v, w}) < -1e-5f) continue;
                Sample& sample = samples_[y * width() + x];
                const float z = u * a.position.z + v * b.position.z + w * c.position.z;
                if (z < sample.z) continue;
                const Vec3 light =
                    u * to_vec3(a.colour) + v * to_vec3(b.colour) + w * to_vec3(c.colour);
                if (const auto colour = icon_shade(material, u * a.uv + v * b.uv + w * c.uv, light))
                    sample = {*colour, z};
            }
        }
    }

    [[nodiscard]] int width() const { return side_ * fineness_; }

    [[nodiscard]] Vec2 place_of(const Vertex& vertex) const {
        return (Vec2{vertex.position} - centre_) * Vec2{scale_, -scale_} + float(width()) / 2;
    }

    [[nodiscard]] Texel texel_at(IVec2 at) const {
        Vec3 sum{0};
        int covered = 0;
        for (int i = 0; i < fineness_ * fineness_; ++i) {
            const IVec2 place = at * fineness_ + IVec2{i % fineness_, i / fineness_};
            const Sample& sample = samples_[place.y * width() + place.x];
            sum += sample.colour;
            covered += sample.z > -infinity ? 1 : 0;
        }
        // A thin edge is kept, a little darker, so that a bowstring or a blade stays whole.
        if (2 * covered < fineness_) return 0;
        const int half = (fineness_ * fineness_ + 1) / 2;
        const glm::ivec3 colour{sum / (8.0f * static_cast<float>(std::max(covered, half)))};
        return static_cast<Texel>(texel_blend_bit | colour.r | colour.g << 5 | colour.b << 10);
    }

    int side_;
    int fineness_;  // samples across a texel
    std::vector<Sample> samples_;
    Vec2 centre_;
    float scale_;
};

}  // namespace

Texture paint_icon(const Model& model, int side) {
    MovingMesh moving;
    add_portrait(moving, model, portrait_turn(model));
    Aabb box;
    for (const Vertex& vertex : moving.mesh.vertices) box.add(vertex.position);
    const float span = std::max({box.size().x, box.size().y, 1e-6f});
    return IconCanvas{side, Vec2{box.centre()}, span}.paint(moving);
}

std::pair<Ref<Texture>, bool> ModelPictures::get(const Ref<Model>& model, int side, Quat turn) {
    constexpr std::size_t most_kept = 64;
    const auto found = std::ranges::find_if(kept_, [&](const Picture& picture) {
        return picture.model == model && picture.turn == turn && picture.texture->width == side;
    });
    if (found != kept_.end()) {
        std::rotate(found, found + 1, kept_.end());
        return {kept_.back().texture, false};
    }
    if (kept_.size() == most_kept) kept_.erase(kept_.begin());
    MovingMesh moving;
    add_portrait(moving, *model, turn);
    kept_.push_back({model, turn, share(IconCanvas{side, {}, 2}.paint(moving))});
    return {kept_.back().texture, true};
}

void Icons::draw(std::vector<Quad>& quads, const Item& item, IVec2 middle, bool faded) const {
    Ref<Texture>& icon = made_[&item];
    if (!icon) icon = content_.find<Texture>(item.icon);
    const bool is_picture = icon && !item.icon.empty();
    if (!icon) icon = share(paint_icon(*item_model(content_, &item), side));

    const IVec2 source{icon->width, icon->height};
    const int longest = std::max(source.x, source.y);
    // A small picture grows by whole pixels only.
    const IVec2 size = longest > side ? source * side / longest : source * (side / longest);
    quads.push_back({{middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y},
                     to_rgba8(Vec3{faded ? 56.0f : 128.0f}),
                     icon,
                     {0, 0, source.x, source.y},
                     is_picture ? Blend::Average : Blend::Opaque});
}

Quat portrait_turn(const Model& model) {
    Quat turn = broadside(model.bounds);
    const Vec3 size = transform_box(glm::mat4_cast(turn), model.bounds).size();
    // A long model has most room on the diagonal.
    const float roll = size.y > 2.2f * size.x ? -45.0f : size.x > 2.2f * size.y ? 45.0f : 0.0f;
    turn = portable::angle_axis(glm::radians(roll), Vec3{0, 0, 1}) * look_rotation(-18) * turn;
    return look_rotation(0, 14) * turn;
}

void add_portrait(MovingMesh& moving, const Model& model, Quat turn) {
    const ActorLight light{
        .ambient = {0.62f, 0.62f, 0.68f},
        .beams = {{{glm::normalize(Vec3{-0.5f, 0.7f, 0.7f}), {0.76f, 0.7f, 0.6f}},
                   {glm::normalize(Vec3{0.9f, 0.1f, 0.2f}), {0.2f, 0.26f, 0.36f}},
                   {}}}};
    const float scale = 2 / std::max(glm::length(model.bounds.size()), 1e-6f);
    thread_local Pose pose;  // kept, since an item being examined is drawn in every frame
    pose_clip(pose, model, nullptr, 0, false);
    const NodeTransform place{turn * model.bounds.centre() * -scale, turn, Vec3{scale}};
    draw_model(moving, model, pose, place.matrix(), light);
}

}  // namespace murk
