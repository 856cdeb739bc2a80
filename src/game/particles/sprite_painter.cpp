#include "game/particles/sprite_painter.hpp"

#include <algorithm>

namespace murk {

SpritePainter::SpritePainter(Frame& frame)
    : frame_(frame),
      offset_to_clip_(frame.view.offset_to_clip()),
      right_(frame.view.eye.rotation * Vec3{1, 0, 0}),
      above_(frame.view.eye.rotation * up) {}

void SpritePainter::ration_mist(Vec2 centre, Vec2 half, Particle& particle) {
    // These are screenfuls. A near puff fades out, so the eye never passes through a sheet.
    constexpr float looming = 0.15f, largest = 0.45f;
    particle.presence *= 1 - glm::smoothstep(looming, largest, half.x * half.y);

    // The last puffs that fit are faded and not dropped, so that none pops as the view turns.
    constexpr float last_part = 0.5f;
    const Vec2 seen = glm::min(centre + half, 1.0f) - glm::max(centre - half, -1.0f);
    const float cover = seen.x * seen.y / 4;
    const float room = std::clamp((most_mist - mist_spent_ - cover) / last_part, 0.0f, 1.0f);
    mist_spent_ += cover * std::min(particle.presence * 8, 1.0f);
    particle.presence *= room;
}

void SpritePainter::add(const ParticleStyle& style, Particle particle) {
    const Vec3 offset = particle.position - frame_.view.eye.position;
    const float depth = glm::dot(offset, frame_.view.forward());
    constexpr float nearest = 0.25f, clear = 0.7f;  // metres
    if (depth <= nearest || depth > frame_.draw_distance()) return;
    particle.presence *= glm::smoothstep(nearest, clear, depth);

    const Vec4 clip = offset_to_clip_ * Vec4{offset, 1};
    const Mat4& projection = frame_.view.projection;
    const Vec2 centre = Vec2{clip} / clip.w;
    Vec2 half = particle.half_size * glm::abs(Vec2{projection[0][0], projection[1][1]}) / clip.w;
    const bool has_trail = particle.trail != Vec3{0};
    const float beyond =
        has_trail ? glm::length(particle.trail) * std::abs(projection[1][1]) / clip.w : 0;
    if (std::abs(centre.x) - half.x - beyond >= 1 || std::abs(centre.y) - half.y - beyond >= 1)
        return;
    if (style.veils) ration_mist(centre, half, particle);

    const Material& material = style.material();
    const bool keeps_colour = style.own != nullptr && !fades_by_colour(material.blend);
    if (keeps_colour) {
        // Darkening would not hide it, so it shrinks instead.
        half *= particle.presence;
        particle.half_size *= particle.presence;
    }

    // A particle under a pixel wide would flicker as it snaps, so it dims instead of shrinking.
    const float pixels = std::min(half.x * static_cast<float>(columns_of(frame_.look.aspect)),
                                  half.y * interface_size.y);
    if (pixels <= (keeps_colour ? 0.1f : 0)) return;
    if (pixels < 1) {
        particle.half_size /= pixels;
        particle.presence *= std::sqrt(pixels);
    }

    if (keeps_colour) particle.presence = 1;
    const Rgba8 colour = to_rgba8(particle.colour * (particle.presence * material.neutral() / 255));
    constexpr std::uint8_t faintest = 3;  // any less is lost in the dither
    if (!keeps_colour && std::max({colour.r, colour.g, colour.b}) < faintest) return;

    Vec3 across = right_ * (particle.mirrored ? -particle.half_size.x : particle.half_size.x);
    Vec3 along = above_ * particle.half_size.y;
    if (has_trail) {
        const Vec3 sight = projection[3].w == 0 ? offset : frame_.view.forward();
        const Vec3 side = normalize_or(glm::cross(sight, particle.trail), right_);
        across = side * particle.half_size.x;
        along = normalize_or(glm::cross(side, sight), above_) * particle.half_size.y +
                particle.trail / 2.0f;
    }
    const IVec2 cell{particle.frame % style.frames.x, particle.frame / style.frames.x};
    const Vec2 low = Vec2{cell} / Vec2{style.frames}, high = Vec2{cell + 1} / Vec2{style.frames};
    Vertex* corners = &vertices_[4 * quads_];
    corners[0] = {particle.position - across - along, {low.x, high.y}, colour};
    corners[1] = {particle.position + across - along, high, colour};
    corners[2] = {particle.position + across + along, {high.x, low.y}, colour};
    corners[3] = {particle.position - across + along, low, colour};
    if (++quads_ == batch_quads) flush(style);
}

void SpritePainter::flush(const ParticleStyle& style) {
    static constexpr auto indices = [] {
        constexpr std::array<std::uint32_t, 6> quad{0, 1, 2, 0, 2, 3};
        std::array<std::uint32_t, 6 * batch_quads> all{};
        for (std::uint32_t i = 0; i < all.size(); ++i) all[i] = i / 6 * 4 + quad[i % 6];
        return all;
    }();
    frame_.moving.add(style.material(), std::span{vertices_}.first(4 * quads_),
                      std::span{indices}.first(6 * quads_));
    quads_ = 0;
}

}  // namespace murk
