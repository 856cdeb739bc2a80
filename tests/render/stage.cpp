#include "stage.hpp"

#include <algorithm>

namespace murk::test {

Ref<Texture> make_texture(int width, int height, const std::function<int(int x, int y)>& texel) {
    Texture texture{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) texture.texels.push_back(static_cast<Texel>(texel(x, y)));
    }
    return share(std::move(texture));
}

Ref<Texture> grey_texture(int level, Texel flags) {
    return make_texture(1, 1, [&](int, int) { return level * 0x421 | flags; });
}

Drawing::Drawing() {
    frame.look.sky = frame.look.fog = frame.look.dither = false;
    frame.look.composite = Composite::Off;
}

Vec3 Drawing::at_pixel(float x, float y, float depth) const {
    const Vec2 ndc{(x + 0.5f) / 160 - 1, 1 - (y + 0.5f) / 120};
    const Mat4& lens = frame.view.projection;
    return Vec3{ndc.x / lens[0][0], ndc.y / lens[1][1], -1} * depth;
}

void Drawing::add_polygon(const std::vector<Vertex>& corners, Material material) {
    std::vector<std::uint32_t> fan;
    for (std::uint32_t i = 2; i < corners.size(); ++i) fan.insert(fan.end(), {0, i - 1, i});
    frame.moving.add(materials_.emplace_back(std::move(material)), corners, fan);
}

void Drawing::add_patch(Rect pixels, Rgba8 colour, Material material, float depth) {
    std::vector<Vertex> corners;
    for (const IVec2& side : {IVec2{0, 0}, IVec2{0, 1}, IVec2{1, 1}, IVec2{1, 0}}) {
        const Vec2 pixel{pixels.x + side.x * pixels.width, pixels.y + side.y * pixels.height};
        corners.push_back({at_pixel(pixel.x, pixel.y, depth), side, colour});
    }
    add_polygon(corners, std::move(material));
}

void Drawing::show_texture(const Ref<Texture>& texture) {
    frame.quads = {{{0, 0, 320, 240}, {128, 128, 128}, texture, {0, 0, 320, 240}}};
}

Picture Drawing::capture(Stage stage) {
    return renderer_->capture(frame, stage, window);
}

int count_pixels(const Picture& picture, Rgba8 colour) {
    return static_cast<int>(std::ranges::count(picture.pixels, colour));
}

}  // namespace murk::test
