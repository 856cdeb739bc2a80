#include <set>

#include "bake/geometry/surface.hpp"
#include "bake/material/material_baker.hpp"
#include "core/random.hpp"
#include "import/image/image.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

SourceMaterial with_row(std::vector<Rgba8> pixels, AlphaMode mode = AlphaMode::Opaque) {
    SourceMaterial source{"Paint"};
    source.image = share(Image{"row", int(pixels.size()), 1, std::move(pixels)});
    source.alpha_mode = mode;
    return source;
}

struct MaterialTest : testing::Test {
    BakedMaterial bake(const SourceMaterial& source, const MaterialUse& use = {}) {
        return MaterialBaker{settings, problems}.bake(source, use, "level.glb");
    }
    std::vector<Texel> texels(const SourceMaterial& source) {
        return bake(source).material.frames.at(0)->texels;
    }

    BakeSettings settings;
    Problems problems;
};

TEST_F(MaterialTest, PaintIsTheEncodedProductScaledForTheConsole) {
    EXPECT_EQ(to_rgba8(bake(with_row({{}})).paint(Vec3{0.5f})).r, 94);
    EXPECT_EQ(to_rgba8(bake({}).paint(Vec3{0.216f})).r, 128);
    EXPECT_EQ(to_rgba8(bake({"", Vec4{0.432f}}).paint(Vec3{0.5f})).r, 128);
}

TEST_F(MaterialTest, BlackIsNeverAHole) {
    EXPECT_THAT(texels(with_row({{255, 128, 8}, {0, 0, 0}, {7, 7, 7, 0}})),
                ElementsAre(0x061f, 0x8000, 0x8000));
    EXPECT_THAT(texels(with_row({{0, 0, 0}, {0, 0, 0, 128}, {9, 9, 9, 0}}, AlphaMode::Blend)),
                ElementsAre(0x0400, 0x8000, 0));
}

TEST_F(MaterialTest, CutsOutAtTheCutoff) {
    SourceMaterial source = with_row({{8, 0, 0, 60}, {8, 0, 0, 70}}, AlphaMode::Mask);
    source.alpha_cutoff = 0.25f;
    EXPECT_THAT(texels(source), ElementsAre(0, 1));
}

TEST_F(MaterialTest, AlphaBlendWithNothingHalfTransparentIsACutOut) {
    const SourceMaterial source = with_row({{8, 0, 0, 0}, {8, 0, 0, 255}}, AlphaMode::Blend);
    EXPECT_EQ(bake(source).material.blend, Blend::Opaque);
    EXPECT_THAT(texels(source), ElementsAre(0, 1));
}

TEST_F(MaterialTest, AddingBlendsEveryTexelAndFadesByAlpha) {
    SourceMaterial source = with_row({{255, 0, 0, 255}, {255, 0, 0, 128}}, AlphaMode::Blend);
    source.properties["Blend"] = " ADD";
    EXPECT_EQ(bake(source).material.blend, Blend::Add);
    EXPECT_THAT(texels(source), ElementsAre(0x8000 | 31, 0x8000 | 16));
}

TEST_F(MaterialTest, ShrinksByAreaWithoutTheColourOfClearPixels) {
    settings.texture_size = 2;
    EXPECT_THAT(texels(with_row({{240, 0, 0}, {0, 0, 0}, {120, 0, 0}})), ElementsAre(20, 10));
    const Rgba8 red{255, 0, 0}, clear{0, 255, 0, 0};
    EXPECT_THAT(texels(with_row({red, red, clear, red, clear, clear}, AlphaMode::Mask)),
                ElementsAre(31, 0));
}

TEST_F(MaterialTest, APaletteKeepsWhatFitsAndCountsTheHole) {
    std::vector<Rgba8> pixels(16);
    for (int i = 0; i < 16; ++i) pixels[i].r = std::uint8_t(i * 16);
    const std::vector<Texel> direct = texels(with_row(pixels));
    settings.palette = 16;
    EXPECT_EQ(texels(with_row(pixels)), direct);

    pixels.push_back({0, 0, 0, 0});
    const std::vector<Texel> reduced = texels(with_row(pixels, AlphaMode::Mask));
    EXPECT_EQ(std::set(reduced.begin(), reduced.end()).size(), 16u);
    EXPECT_EQ(std::ranges::count(reduced, 0), 1);
    EXPECT_EQ(reduced.back(), 0);
}

TEST_F(MaterialTest, APaletteFindsClustersOfColour) {
    Random random{1};
    std::vector<Rgba8> pixels;
    for (int i = 0; i < 256; ++i) {
        const auto near = [&](int centre) { return std::uint8_t(centre + random.below(24)); };
        pixels.push_back({near(i % 2 * 200), near(i / 2 % 4 * 70), near(i / 8 % 2 * 200)});
    }
    settings.palette = 16;
    const std::vector<Texel> reduced = texels(with_row(pixels));
    EXPECT_LE(std::set(reduced.begin(), reduced.end()).size(), 16u);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        EXPECT_NEAR(reduced[i] & 31, pixels[i].r >> 3, 2);
        EXPECT_NEAR((reduced[i] >> 5) & 31, pixels[i].g >> 3, 2);
        EXPECT_NEAR((reduced[i] >> 10) & 31, pixels[i].b >> 3, 2);
    }
}

TEST_F(MaterialTest, SplitsAFlipBook) {
    SourceMaterial source = with_row({{8, 0, 0}, {16, 0, 0}, {24, 0, 0}, {32, 0, 0}});
    source.properties = {{"frames", 4.0}, {"fps", "10"}};
    const Material material = bake(source, {{{"frames", 2.0}}}).material;
    ASSERT_EQ(material.frames.size(), 2u);
    EXPECT_THAT(material.frames[1]->texels, ElementsAre(3, 4));
    EXPECT_EQ(material.frames_per_second, 10);
}

TEST_F(MaterialTest, ClampsOnlyWhereNothingRepeatsOrScrolls) {
    SourceMaterial source = with_row({{}});
    const MaterialUse use{{}, {0, 0}, {1, 2}};
    EXPECT_EQ(bake(source, use).material.wrap_u, Wrap::Clamp);
    EXPECT_EQ(bake(source, use).material.wrap_v, Wrap::Repeat);
    source.properties["scroll"] = "[0.5, 0]";
    EXPECT_EQ(bake(source, use).material.wrap_u, Wrap::Repeat);
}

TEST_F(MaterialTest, MaterialsThatShareAnImageShareATexture) {
    MaterialBaker baker{settings, problems};
    const SourceMaterial first = with_row({{1, 2, 3}});
    SourceMaterial second = first;
    second.alpha_mode = AlphaMode::Mask;
    const Ref<Texture> texture = baker.bake(first, {}, "").material.frames.at(0);
    EXPECT_THAT(baker.bake(second, {}, "").material.frames, ElementsAre(texture));
}

TEST_F(MaterialTest, StrongEmissionIsUnlitAndFaintEmissionGlows) {
    SourceMaterial source;
    source.emission = {10, 2.16f, 0};
    EXPECT_TRUE(bake(source).material.unlit);
    EXPECT_EQ(to_rgba8(bake(source).paint()), (Rgba8{255, 128, 0}));
    source.emission = {0.216f, 0, 0};
    EXPECT_FALSE(bake(source).material.unlit);
    EXPECT_EQ(to_rgba8(bake(source).shade(Vec3{255}, Vec3{0})), (Rgba8{128, 0, 0}));
}

TEST_F(MaterialTest, AnEmissionImageAddsToTheBaseColour) {
    SourceMaterial source{"House", {0.216f, 0.216f, 0, 1}};
    source.emission = Vec3{1};
    source.emission_image = with_row({{0, 0, 0}, {128, 0, 255}}).image;
    const BakedMaterial house = bake(source);
    ASSERT_TRUE(house.next_layer);
    const Material& glow = house.next_layer->material;
    EXPECT_FALSE(house.material.unlit);
    EXPECT_TRUE(glow.unlit && glow.blend == Blend::Add && glow.second_pass);
    EXPECT_THAT(glow.frames.at(0)->texels, ElementsAre(0x8000, 0x8000 | 16 | 31 << 10));
    EXPECT_EQ(house.next_layer->paint(Vec3{0}), house.next_layer->paint());
    // Linear 0.216 twice over is 176 encoded, of which the glow gives 128.
    EXPECT_THAT(house.material.frames.at(0)->texels,
                ElementsAre(16 | 16 << 5, testing::AnyOf(5 | 16 << 5, 6 | 16 << 5)));
}

/// What the console shows of a texel under this paint and in full light, from 0 to 255.
Vec3 sum_of_layers(const BakedMaterial& baked, std::size_t texel, Vec3 paint) {
    Vec3 sum{0};
    for (const BakedMaterial* layer = &baked; layer; layer = layer->next_layer.get()) {
        const Texel t = layer->material.frames.at(0)->texels.at(texel);
        sum += Vec3{t & 31, t >> 5 & 31, t >> 10 & 31} / 31.0f * layer->paint(paint) / 128.0f;
    }
    return glm::min(sum, 1.0f) * 255.0f;
}

TEST_F(MaterialTest, AGlowImageAddsAsLightDoesUnderAnyPaint) {
    std::vector<Rgba8> glows;
    for (int level = 0; level < 256; level += 15) glows.push_back(to_rgba8(Vec3{float(level)}));
    SourceMaterial source{"House", {1, 0.5f, 0.1f, 1}};
    source.emission = Vec3{1};
    source.emission_image = with_row(glows).image;
    MaterialUse use;
    use.least_paint = 0;
    const BakedMaterial house = bake(source, use);
    float worst = 0;
    for (const float paint : {0.0f, 0.02f, 0.05f, 0.1f, 0.2f, 0.4f, 0.7f, 1.0f}) {
        for (std::size_t i = 0; i < glows.size(); ++i) {
            // The console multiplies a texture and paint as they are encoded.
            const Vec3 base = srgb_encode(Vec3{source.base_colour}) * srgb_encode(paint);
            const Vec3 light = srgb_decode(base) + srgb_decode(to_vec3(glows[i]) / 255.0f);
            const Vec3 error =
                sum_of_layers(house, i, Vec3{paint}) - srgb_encode(glm::min(light, 1.0f)) * 255.0f;
            worst = std::max(worst, largest_of(glm::abs(error)));
        }
    }
    EXPECT_LT(worst, 16);  // a step of 15-bit colour is 8
}

TEST_F(MaterialTest, PaintDimsAStrongGlowOnlyOnABlackBase) {
    SourceMaterial source = with_row({{255, 255, 255}});
    source.emission = Vec3{1};
    source.emission_image = source.image;
    EXPECT_EQ(to_rgba8(bake(source).paint(Vec3{0})), (Rgba8{128, 128, 128}));
    source.image = nullptr;
    source.base_colour = {0, 0, 0, 1};
    EXPECT_EQ(to_rgba8(bake(source).paint(Vec3{0})), (Rgba8{0, 0, 0}));
}

/// A row of tiles with these edges, each with its own blue and with noise in red and green.
struct Atlas {
    SourceMaterial source;
    SourcePrimitive faces;  // a triangle across each tile

    Atlas(const std::vector<int>& edges, Random& random) {
        Image image{"atlas", edges.back(), 8};
        image.pixels.resize(std::size_t(image.width) * 8);
        for (std::size_t tile = 0; tile + 1 < edges.size(); ++tile) {
            for (int i = edges[tile] * 8; i < edges[tile + 1] * 8; ++i) {
                image.pixels[i % 8 * image.width + i / 8] = {std::uint8_t(random.below(256)),
                                                             std::uint8_t(random.below(256)),
                                                             std::uint8_t(tile * 7 % 32 * 8 + 4)};
            }
            for (const IVec2& corner : {IVec2{0, 0}, IVec2{1, 0}, IVec2{1, 1}}) {
                faces.triangles.push_back(std::uint32_t(faces.positions.size()));
                faces.positions.emplace_back(corner, tile);
                faces.uvs.emplace_back(float(edges[tile + corner.x]) / float(image.width),
                                       corner.y);
            }
        }
        source.image = share(std::move(image));
    }
};

TEST_F(MaterialTest, ShrinkingAndPalettesNeverMixTheTilesOfAnAtlas) {
    Random random{3};
    for (int round = 0; round < 40; ++round) {
        std::vector<int> edges{0};
        while (edges.size() < 20) edges.push_back(edges.back() + 10 + int(random.below(20)));
        const Atlas atlas{edges, random};
        settings.texture_size = round % 4 == 0 ? 1024 : 64 + int(random.below(200));
        settings.palette = round % 2 == 0 ? 16 : 0;
        MaterialUse use;
        use.add(atlas.faces);
        const BakedMaterial baked = bake(atlas.source, use);
        const Texture& texture = *baked.material.frames.at(0);
        for (std::size_t tile = 0; tile + 1 < edges.size(); ++tile) {
            const float left = baked.fit_uv(atlas.faces.uvs[tile * 3]).x * float(texture.width);
            const float right =
                baked.fit_uv(atlas.faces.uvs[tile * 3 + 1]).x * float(texture.width);
            std::set<Texel> colours;
            for (int x = int(left + 1e-3f); float(x) < right - 1e-3f; ++x) {
                for (int y = 0; y < texture.height; ++y)
                    colours.insert(texture.texels[y * texture.width + x]);
            }
            ASSERT_FALSE(colours.empty());
            for (const Texel texel : colours) ASSERT_EQ(texel >> 10 & 31, tile * 7 % 32) << round;
            EXPECT_TRUE(settings.palette == 0 || colours.size() <= 16);
        }
    }
}

TEST_F(MaterialTest, NamesTheMaterialAndTheFix) {
    SourceMaterial source{"Water"};
    source.properties = {{"blend", "ad"}, {"scrol", 1.0}, {"frames", 0.0}, {"uuid", "f00"}};
    bake(source);
    EXPECT_EQ(problems.all().size(), 3u);
    EXPECT_THAT(test::describe_all(problems),
                testing::AllOf(HasSubstr("'Water'"), HasSubstr("did you mean 'add'"),
                               HasSubstr("did you mean 'scroll'"), HasSubstr("from 1 to 256")));
}

TEST_F(MaterialTest, ALargeImageIsDecodedOnceForItsMaterialsAndThenLetGo) {
    std::vector<Rgba8> pixels(300 * 300, {255, 0, 0});
    pixels.back() = {0, 255, 0, 100};
    const Bytes png = test::png_bytes(300, 300, pixels);
    Image later = decode_image_later(png, {});
    EXPECT_TRUE(later.pixels.empty());
    int decodes = 0;
    later.decode = [&decodes, decode = later.decode] { return ++decodes, decode(); };
    SourceMaterial held{.image = share(decode_image(png, {})), .alpha_mode = AlphaMode::Blend};
    SourceMaterial deferred = held, other = held;
    deferred.image = share(later);
    other.image = share(later);

    MaterialBaker baker{settings, problems};
    for (const SourceMaterial* source : {&deferred, &other, &deferred}) {
        const Material baked = baker.bake(*source, {}, "level.glb").material;
        EXPECT_EQ(baked.blend, Blend::Average);
        EXPECT_EQ(baked.frames.at(0)->texels, texels(held));
    }
    EXPECT_EQ(decodes, 2);
    deferred.alpha_mode = AlphaMode::Opaque;
    baker.bake(deferred, {}, "level.glb");
    EXPECT_EQ(decodes, 3);
}

TEST_F(MaterialTest, AChequerStandsInForALargeImageThatIsDamaged) {
    Bytes png = test::png_bytes(300, 300, std::vector<Rgba8>(300 * 300));
    png.resize(png.size() / 2);
    Image later = decode_image_later(png, {});
    later.name = "wall.png";
    EXPECT_EQ(texels({.image = share(later)}), texels({.image = placeholder_image()}));
    EXPECT_THAT(test::describe_all(problems), HasSubstr("stands in for the texture 'wall.png'"));
}

}  // namespace
}  // namespace murk
