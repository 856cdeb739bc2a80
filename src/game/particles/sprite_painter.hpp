// Turns particles into quads that face the camera.
#pragma once

#include "frame/frame.hpp"
#include "game/particles/effects.hpp"

namespace murk {

/// The screenfuls of mist allowed in a frame. In software, each costs as much as the level.
inline constexpr float most_mist = 1.5f;

struct Particle {
    Vec3 position;
    Vec2 half_size;
    Vec3 colour;         // 0..255, added to the picture
    float presence = 1;  // 0..1, as it fades in and out
    bool mirrored = false;
    Vec3 trail;     // It is stretched by this, with the top of its picture that way.
    int frame = 0;  // of a flip-book
};

/// Draws the particles of one frame.
class SpritePainter {
public:
    explicit SpritePainter(Frame& frame);

    void add(const ParticleStyle& style, Particle particle);
    /// Ends the batch. Call it after each style's particles.
    void flush(const ParticleStyle& style);

private:
    static constexpr std::size_t batch_quads = 128;

    /// `centre` and `half` are in the picture's space, which runs from -1 to 1.
    void ration_mist(Vec2 centre, Vec2 half, Particle& particle);

    Frame& frame_;
    Mat4 offset_to_clip_;
    Vec3 right_, above_;
    float mist_spent_ = 0;
    std::size_t quads_ = 0;
    std::array<Vertex, 4 * batch_quads> vertices_;
};

}  // namespace murk
