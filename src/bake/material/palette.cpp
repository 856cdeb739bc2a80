// Splits the colours into boxes by variance, then settles the boxes' means by k-means.
#include "bake/material/texture.hpp"

#include <algorithm>
#include <span>

namespace murk {
namespace {

/// The eye forgives errors in blue most. Blending counts as a channel that is never worth mixing.
constexpr Vec4 channel_weights{3, 4, 2, 4096};

struct Swatch {
    Texel texel = 0;
    Vec4 point;
    float weight = 0;
};

struct ColourBox {
    std::span<Swatch> swatches;
    Vec4 mean;
    int widest_axis = 0;
    float error = 0;
};

bool is_black(Texel texel) {
    return (texel & ~texel_blend_bit) == 0;
}

std::vector<Swatch> count_swatches(const Texture& texture) {
    std::vector<std::uint32_t> counts(0x10000);
    for (const Texel texel : texture.texels) ++counts[texel];
    // Where only black has the top bit, the bit merely keeps black from being a hole.
    const bool blends = std::ranges::any_of(
        texture.texels, [](Texel texel) { return (texel & texel_blend_bit) && !is_black(texel); });
    std::vector<Swatch> swatches;
    for (std::uint32_t t = 1; t < counts.size(); ++t) {
        if (counts[t] == 0) continue;
        const Vec4 channels{t & 31, (t >> 5) & 31, (t >> 10) & 31, blends ? t >> 15 : 0};
        // Counting less than in full saves small, distinct details from a large plain background.
        const float count = float(counts[t]);
        swatches.push_back(
            {Texel(t), channels * channel_weights, std::sqrt(count * std::sqrt(count))});
    }
    return swatches;
}

ColourBox box_around(std::span<Swatch> swatches) {
    glm::dvec4 sum{0};
    double weight = 0;
    for (const Swatch& swatch : swatches) {
        sum += glm::dvec4{swatch.point} * double(swatch.weight);
        weight += swatch.weight;
    }
    ColourBox box{swatches, Vec4{sum / weight}};
    Vec4 spread{0};
    for (const Swatch& swatch : swatches) {
        spread += (swatch.point - box.mean) * (swatch.point - box.mean) * swatch.weight;
    }
    for (int axis = 1; axis < 4; ++axis) {
        if (spread[axis] > spread[box.widest_axis]) box.widest_axis = axis;
    }
    box.error = swatches.size() > 1 ? spread.x + spread.y + spread.z + spread.w : 0;
    return box;
}

std::vector<Vec4> split_into_means(std::vector<Swatch>& swatches, std::size_t count) {
    std::vector<ColourBox> boxes{box_around(swatches)};
    while (boxes.size() < count) {
        const auto worst = std::ranges::max_element(boxes, {}, &ColourBox::error);
        const ColourBox& box = *worst;
        const auto upper = std::stable_partition(
            box.swatches.begin(), box.swatches.end(),
            [&](const Swatch& s) { return s.point[box.widest_axis] < box.mean[box.widest_axis]; });
        if (upper == box.swatches.begin() || upper == box.swatches.end()) break;
        const ColourBox upper_half = box_around({upper, box.swatches.end()});
        *worst = box_around({box.swatches.begin(), upper});
        boxes.push_back(upper_half);
    }
    std::vector<Vec4> means;
    means.reserve(boxes.size());
    for (const ColourBox& box : boxes) means.push_back(box.mean);
    return means;
}

std::size_t nearest_mean(const std::vector<Vec4>& means, Vec4 point) {
    std::size_t nearest = 0;
    float least = infinity;
    for (std::size_t i = 0; i < means.size(); ++i) {
        const float squared = glm::dot(means[i] - point, means[i] - point);
        if (squared < least) {
            least = squared;
            nearest = i;
        }
    }
    return nearest;
}

void settle_means(std::vector<Vec4>& means, const std::vector<Swatch>& swatches) {
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Vec4> sums(means.size());
        std::vector<float> weights(means.size());
        for (const Swatch& swatch : swatches) {
            const std::size_t i = nearest_mean(means, swatch.point);
            sums[i] += swatch.point * swatch.weight;
            weights[i] += swatch.weight;
        }
        for (std::size_t i = 0; i < means.size(); ++i) {
            if (weights[i] > 0) means[i] = sums[i] / weights[i];
        }
    }
    for (Vec4& mean : means) mean = glm::round(mean / channel_weights) * channel_weights;
}

}  // namespace

void reduce_to_palette(Texture& texture, int size) {
    texture.palette_size = size;
    if (size == 0) return;
    std::vector<Swatch> swatches = count_swatches(texture);
    const bool has_hole = std::ranges::count(texture.texels, Texel{0}) > 0;
    const std::size_t room = std::size_t(size) - (has_hole ? 1 : 0);
    if (swatches.size() <= room) return;

    std::vector<Vec4> means = split_into_means(swatches, room);
    settle_means(means, swatches);
    const bool blends = std::ranges::any_of(means, [](Vec4 mean) { return mean.w > 0; });
    const Texel solid_black = blends ? Texel{1 << 10} : texel_blend_bit;
    std::vector<Texel> replacement(0x10000);
    for (const Swatch& swatch : swatches) {
        const glm::ivec4 c{means[nearest_mean(means, swatch.point)] / channel_weights};
        const auto texel = Texel(c.r | c.g << 5 | c.b << 10 | c.a << 15);
        replacement[swatch.texel] = texel == 0 ? solid_black : texel;
    }
    for (Texel& texel : texture.texels) texel = replacement[texel];
}

}  // namespace murk
