#include "software/rasteriser.hpp"

namespace murk::software {
namespace {

/// Blocks. With many more, what is queued would hide too little of what follows.
constexpr std::size_t queue_length = 128;

/// From a triangle's first corner to a block, in every lane.
std::array<Floats, 2> offset_of(const Block& block, const DepthPlane& depth) {
    const Floats offset = widen<0>(as<Words>(Uints{load<std::uint32_t>(&block)})) - depth.corner;
    return {lane<0>(offset), lane<1>(offset)};
}

}  // namespace

void Rasteriser::begin(const PassConstants& constants) {
    blocks_.resize(target_.nearness.size() / 8 + queue_length);
    dither_ = Dither{constants};
    const Rgba8 fog = to_rgba8(Vec3{constants.fog_colour});
    fog_colour_ = colours(fog.r, fog.g, fog.b);
    affine_ = constants.affine != 0;
    dissolving_fog_ = constants.dissolving_fog;
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < std::ssize(dissolving_[y]); ++x) {
            const float share = (static_cast<float>(dither_cell(x, y)) + 0.5f) / 8;
            dissolving_[y][x] = dissolving_fog_ + (1 - dissolving_fog_) * share;
        }
    }
}

void Rasteriser::use(MaterialState state) {
    if (sampler_.texels != nullptr && state == state_) return;
    flush();
    state_ = std::move(state);
    sampler_ = Sampler{state_};
}

void Rasteriser::end() {
    flush();
    state_ = {};
    sampler_ = {};
}

[[gnu::noinline, gnu::flatten]] void Rasteriser::fill(const ScreenVertex& a, const ScreenVertex& b,
                                                      const ScreenVertex& c) {
    if (a.row == b.row && b.row == c.row) return;
    if (max(a.place, max(b.place, c.place))[0] <= 0 ||
        min(a.place, min(b.place, c.place))[0] >= static_cast<float>(target_.size.x)) {
        return;
    }
    const Shape shape{a, b, c};
    if (state_.double_sided ? shape.area() == 0 : shape.area() >= 0) return;
    const DepthPlane depth{shape, state_.decal};
    Block* const first = &blocks_[block_count_];
    const std::span<const Block> blocks{first,
                                        find_blocks(shape, depth, target_, triangle_count_, first)};
    if (blocks.empty()) return;

    const Mapping mapping{shape, sampler_};
    const float fog = max(a.colour, max(b.colour, c.colour))[3];
    if (!affine_ || fog > dissolving_fog_ ||
        !FixedPointInterpolator::can_address(mapping, sampler_)) {
        flush();
        return shade_with_floats(blocks, depth, {shape, mapping, sampler_, affine_});
    }
    Queued& queued = triangles_[triangle_count_++];
    queued.depth = depth;
    queued.interpolator.prepare(shape, mapping, sampler_);
    block_count_ += blocks.size();
    fogged_ |= fog > 0;
    if (block_count_ >= queue_length || triangle_count_ == std::ssize(triangles_)) flush();
}

/// The texels are found in a loop of their own, which shortens the chain of work that waits for
/// each.
[[gnu::noinline, gnu::flatten]] void Rasteriser::flush() {
    const Planes planes{target_};
    constexpr std::size_t run = 64;
    std::array<std::array<std::uint16_t, 8>, run> texels;
    for (std::size_t first = 0; first < block_count_; first += run) {
        const std::span<const Block> blocks{&blocks_[first], std::min(run, block_count_ - first)};
        if (sampler_.is_blank) {
            for (std::size_t i = 0; i < blocks.size(); ++i)
                store(&texels[i], words(*sampler_.texels));
        } else {
            for (std::size_t i = 0; i < blocks.size(); ++i) {
                const Queued& triangle = triangles_[blocks[i].triangle];
                const auto [x, y] = offset_of(blocks[i], triangle.depth);
                planes.prefetch_colour(target_.index(blocks[i].x, blocks[i].y));
                store(&texels[i], triangle.interpolator.texel_indices(x, y, sampler_));
            }
            for (std::size_t i = 0; i < blocks.size(); ++i)
                store(&texels[i], gather(sampler_.texels, texels[i]));
        }
        const auto shade_all = [&]<bool blends, bool fogged>() {
            for (std::size_t i = 0; i < blocks.size(); ++i) {
                const Queued& triangle = triangles_[blocks[i].triangle];
                const auto [x, y] = offset_of(blocks[i], triangle.depth);
                shade<blends, fogged>(blocks[i], triangle.depth,
                                      triangle.interpolator.at(x, y, load<Words>(&texels[i])),
                                      planes);
            }
        };
        if (state_.blend != Blend::Opaque) {
            fogged_ ? shade_all.operator()<true, true>() : shade_all.operator()<true, false>();
        } else {
            fogged_ ? shade_all.operator()<false, true>() : shade_all.operator()<false, false>();
        }
    }
    block_count_ = 0;
    triangle_count_ = 0;
    fogged_ = false;
}

[[gnu::noinline, gnu::flatten]] void Rasteriser::shade_with_floats(
    std::span<const Block> blocks, const DepthPlane& depth, const FloatInterpolator& interpolator) {
    const Planes planes{target_};
    for (const Block& block : blocks) {
        const auto [x, y] = offset_of(block, depth);
        const Fragments fragments = interpolator.at(x, y, &dissolving_[block.y & 3][block.x & 3]);
        if (state_.blend != Blend::Opaque) {
            shade<true, true>(block, depth, fragments, planes);
        } else {
            shade<false, true>(block, depth, fragments, planes);
        }
    }
}

template <bool blends, bool fogged>
void Rasteriser::shade(Block block, const DepthPlane& depth, const Fragments& fragments,
                       const Planes& planes) const {
    const int at = target_.index(block.x, block.y);
    const auto [x, y] = offset_of(block, depth);
    const Floats start = depth.nearness.at(x, y);
    const Floats first = start + depth.first, second = start + depth.second;
    // Depth is tested again, for each pixel, and against what was ahead in the queue.
    const Words mask =
        first_lanes(block.count) & planes.passes(at, first, second) & not_holes(fragments.texels);
    const Words blending = blends ? marked_to_blend(fragments.texels) : Words{};

    Colours colour = modulate(fragments.texels, fragments.colour);
    if constexpr (fogged) {
        // What is added to the picture or taken from it must fade to nothing, not to the fog.
        const Words tinted = state_.blend > Blend::Average ? ~blending : ~Words{};
        colour =
            mix(colour, {fog_colour_.r & tinted, fog_colour_.g & tinted, fog_colour_.b & tinted},
                fragments.fog);
    }
    colour = dither_.reduce(colour, dither_phase(block.x, block.y));
    if constexpr (blends) {
        colour = blend(state_.blend, planes.read(at), colour, blending, dither_.kept());
    } else {
        planes.write_nearness(at, first, second, mask);
    }
    planes.write(at, colour, mask);
}

}  // namespace murk::software
