#include "software/rasteriser.hpp"

#include <bit>
#include <optional>

namespace murk::software {
namespace {

/// Blocks that are listed before they are shaded. One strip more must fit.
constexpr std::size_t block_run = 64;

float most_fog_in(const ScreenVertex* vertices, std::span<const Corners> triangles) {
    Floats most{};
    for (const auto& [a, b, c] : triangles)
        most = max(most, max(vertices[a].colour, max(vertices[b].colour, vertices[c].colour)));
    return most[3];
}

void write_opaque(const Block& block, Words number, const Planes& planes, std::uint16_t* numbers) {
    planes.write_nearness(block.at, block.left, block.right, block.mask);
    // A later triangle has a higher number.
    store(numbers + block.at, max(number & block.mask, load<Words>(numbers + block.at)));
}

}  // namespace

void Rasteriser::begin(const PassConstants& constants, const PaintLayer* paint) {
    paint_ = paint;
    scanner_.begin(target_.size);
    visible_.begin();
    blocks_.resize(block_run + target_.columns / block_columns);
    shader_ = PixelShader{constants};
    picture_size_ = floats({constants.picture_size, 0, 0});
    affine_ = constants.affine != 0;
    dissolving_fog_ = constants.dissolving_fog;
    for (int i = 0; i < 16; ++i) {
        const float share = (static_cast<float>(dither_cell(i / 4, i % 4)) + 0.5f) / 8;
        most_fog_[i / 8][i % 8] = dissolving_fog_ + (1 - dissolving_fog_) * share;
    }
}

void Rasteriser::use(const MaterialState& state) {
    if (sampler_.texels != nullptr && state == state_) return;
    state_ = state;
    sampler_ = Sampler{state_};
}

void Rasteriser::end() {
    visible_.resolve(shader_, paint_);
    state_ = {};
    sampler_ = {};
}

void Rasteriser::fill(const ScreenVertex* vertices, std::span<const Corners> triangles,
                      std::uint64_t painted) {
    const bool blends = state_.blend != Blend::Opaque;
    while (!triangles.empty()) {
        const auto some = triangles.first(std::min(triangles.size(), Scanner::most_triangles));
        triangles = triangles.subspan(some.size());
        if (blends || !visible_.has_room_for(some.size())) visible_.resolve(shader_, paint_);
        const Scanned scanned{vertices, some, scanner_.scan(vertices, some, state_), painted};
        painted = std::rotr(painted, Scanner::most_triangles);
        // Both ways give a solid triangle the same pixels.
        if (blends || state_.has_holes || most_fog_in(vertices, some) > dissolving_fog_) {
            fill_each(scanned);
        } else {
            fill_solid(scanned);
        }
    }
}

Shape Rasteriser::shape_of(const Scanned& scanned, int triangle) const {
    const auto& [a, b, c] = scanned.triangles[triangle];
    Shape shape{scanned.vertices[a], scanned.vertices[b], scanned.vertices[c],
                scanner_.area(triangle)};
    shape.is_painted = (scanned.painted >> triangle & 1) != 0;
    return shape;
}

MURK_INNER_LOOP void Rasteriser::fill_solid(const Scanned& scanned) {
    const Planes planes{target_};
    const IVec2 widths{target_.size.x, target_.columns};
    std::uint16_t* const numbers = visible_.numbers();

    // Only triangles that pass the depth test somewhere use up a number. Each is listed by its
    // first strip to pass.
    std::array<const Strip*, Scanner::most_triangles + 1> shown;
    int count = 0, last_shown = -1;
    const int first_number = visible_.next_number();
    for (const Strip& strip : scanned.strips) {
        const int is_new = strip.triangle != last_shown ? 1 : 0;
        const Words number = words(first_number + count - 1 + is_new);
        Words passed{};
        for_each_block(strip, planes, widths, [&](const Block& block) {
            write_opaque(block, number, planes, numbers);
            passed |= block.mask;
        });
        const int adds = is_new & (any(passed) ? 1 : 0);
        shown[count] = &strip;
        count += adds;
        last_shown += (strip.triangle - last_shown) & -adds;
    }

    for (const Strip* strip : std::span{shown}.first(count)) {
        const int triangle = strip->triangle;
        const Shape shape = shape_of(scanned, triangle);
        const Mapping mapping{shape, sampler_};
        const Words number = words(visible_.next_number());
        AffineInterpolator interpolator;
        if (affine_ && interpolator.prepare(shape, mapping, sampler_, picture_size_)) {
            if (shape.is_painted) interpolator.prepare_paint(shape, picture_size_);
            visible_.add(interpolator);
            continue;
        }
        visible_.add({});
        const Strip* const end = scanned.strips.data() + scanned.strips.size();
        for (; strip != end && strip->triangle == triangle; ++strip) {
            Block* next = blocks_.data();
            for_each_block(*strip, planes, widths, [&](Block block) {
                block.mask = as<Words>(load<Words>(numbers + block.at) == number);
                *next = block;
                next += any(block.mask) ? 1 : 0;
            });
            shade_general(shape, mapping, {blocks_.data(), next});
        }
    }
}

MURK_INNER_LOOP void Rasteriser::fill_each(const Scanned& scanned) {
    const Planes planes{target_};
    const IVec2 widths{target_.size.x, target_.columns};
    Block* const first = blocks_.data();
    Block* next = first;
    for (auto strip = scanned.strips.begin(); strip != scanned.strips.end(); ++strip) {
        for_each_block(*strip, planes, widths, [&](const Block& block) {
            *next = block;
            next += any(block.mask) ? 1 : 0;
        });
        const bool is_last =
            strip + 1 == scanned.strips.end() || strip[1].triangle != strip->triangle;
        if (is_last ? next == first : next < first + block_run) continue;
        fill_blocks(shape_of(scanned, strip->triangle), {first, next});
        next = first;
    }
}

MURK_INNER_LOOP void Rasteriser::fill_blocks(const Shape& shape, std::span<const Block> blocks) {
    const Mapping mapping{shape, sampler_};
    AffineInterpolator triangle;
    if (!affine_ || max(shape.a.colour, max(shape.b.colour, shape.c.colour))[3] > dissolving_fog_ ||
        !triangle.prepare(shape, mapping, sampler_, picture_size_))
        return shade_general(shape, mapping, blocks);

    const Planes planes{target_};
    const auto each_with_texels = [&](auto&& work) {
        std::array<TexelOffsets, block_run> offsets;
        for (; !blocks.empty(); blocks = blocks.subspan(std::min(block_run, blocks.size()))) {
            const std::size_t count = std::min(block_run, blocks.size());
            for (std::size_t i = 0; i < count; ++i)
                offsets[i] = AffineInterpolator::offsets(triangle, {blocks[i].x, blocks[i].y});
            for (std::size_t i = 0; i < count; ++i) {
                const Words texels = AffineInterpolator::fetch(triangle, offsets[i]);
                work(blocks[i], texels, blocks[i].mask & not_holes(texels));
            }
        }
    };
    if (const Blend mode = state_.blend; mode != Blend::Opaque) {
        return each_with_texels([&](const Block& block, Words texels, Words mask) {
            const Shades shades = AffineInterpolator::shades(triangle, {block.x, block.y});
            planes.write(
                block.at,
                shader_.shade_and_blend(texels, shades, block.at, mode, planes.read(block.at)),
                mask);
        });
    }
    if (!visible_.has_room_for(1)) visible_.resolve(shader_, paint_);
    std::uint16_t* const numbers = visible_.numbers();
    const Words number = words(visible_.next_number());
    if (shape.is_painted) triangle.prepare_paint(shape, picture_size_);
    visible_.add(triangle);
    each_with_texels([&](Block block, Words, Words mask) {
        block.mask = mask;
        write_opaque(block, number, planes, numbers);
    });
}

MURK_INNER_LOOP void Rasteriser::shade_general(const Shape& shape, const Mapping& mapping,
                                               std::span<const Block> blocks) {
    const Planes planes{target_};
    std::uint16_t* const numbers = visible_.numbers();
    const GeneralInterpolator triangle{shape, mapping, sampler_, affine_};
    std::optional<GeneralInterpolator> painted;
    if (shape.is_painted) painted.emplace(shape, mapping, sampler_, affine_, &ScreenVertex::paint);
    for (const Block& block : blocks) {
        const std::ptrdiff_t at = block.at;
        const auto [texels, shades] =
            triangle.at({block.x, block.y}, most_fog_[dither_half(at)].data());
        const Words mask = block.mask & not_holes(texels);
        if (state_.blend != Blend::Opaque) {
            planes.write(at,
                         shader_.shade_and_blend(texels, shades, at, state_.blend, planes.read(at)),
                         mask);
            continue;
        }
        store(numbers + at, load<Words>(numbers + at) & ~mask);
        planes.write_nearness(at, block.left, block.right, mask);
        planes.write(at, shader_.shade(texels, shades, at), mask);
        if (paint_ == nullptr) continue;
        const Colours paint =
            painted ? painted->at({block.x, block.y}, most_fog_[0].data()).shades.colour
                    : Colours{};
        paint_->planes.write(at, faded(modulate(texels, paint), shades.fog), mask);
    }
}

}  // namespace murk::software
