#include "software/software_renderer.hpp"

#include <cassert>

#include "software/painters.hpp"
#include "software/plate_painter.hpp"
#include "software/signal.hpp"
#include "software/spot_painter.hpp"
#include "software/triangle_painter.hpp"
#include "software/tube.hpp"

namespace murk::software {
namespace {

Picture blank_picture(IVec2 size) {
    return {size.x, size.y, std::vector<Rgba8>(static_cast<std::size_t>(size.x) * size.y)};
}

class SoftwareRenderer final : public Renderer {
public:
    explicit SoftwareRenderer(std::function<PixelBuffer()> window) : window_(std::move(window)) {}

private:
    void begin(const Frame& frame, const PassConstants& /*world*/) override {
        picture_.resize({frame.look.width, frame.look.height});
        transmitted_ = false;
    }

    void set_size(IVec2 size) override { picture_.resize(size); }

    void copy_to(const std::shared_ptr<Texture>& texture, IVec2 size, Coverage coverage) override {
        const Planes planes{picture_};
        for (int y = 0; y < size.y; y += strip_rows) {
            const int rows = std::min(strip_rows, size.y - y), pitch = texture->width;
            Texel* const top = &texture->texels[static_cast<std::size_t>(y) * pitch];
            for (int x = 0; x < size.x; x += block_columns) {
                const int at = picture_.index(x, y);
                const auto [r, g, b] = planes.read(at);
                const Words colour = r >> 3 | g >> 3 << 5 | b >> 3 << 10;
                Words texels = colour | texel_blend_bit;
                if (coverage == Coverage::Added) {
                    texels = select(uncovered(at), texels, max(colour, words(1)));
                } else if (coverage == Coverage::Holes) {
                    texels &= ~uncovered(at);
                }
                const int right = std::min(x + 1, size.x - 1);
                unrolled<strip_rows>([&](int row) {
                    if (row >= rows) return;
                    top[row * pitch + right] = texels[strip_rows + row];
                    top[row * pitch + x] = texels[row];
                });
            }
        }
    }

    void clear(Rgba8 colour, const PassConstants& constants) override {
        const Words kept = Dither{constants}.kept();
        const Colours stored{words(colour.r) & kept, words(colour.g) & kept,
                             words(colour.b) & kept};
        const Planes planes{picture_};
        for (int at = 0, end = picture_.value_count(); at < end; at += block_pixels)
            planes.write(at, stored);
        clear_depth();
    }

    void clear_depth() override {
        float* at = picture_.nearness.data();
        for (const float* end = at + picture_.value_count(); at < end; at += block_pixels) {
            store(at, floats(nothing_drawn));
            store(at + 4, floats(nothing_drawn));
        }
    }

    void clear_colour() override {
        const Planes planes{picture_};
        for (int at = 0, end = picture_.value_count(); at < end; at += block_pixels)
            planes.write(at, {});
        backdrop_.resize(picture_.size);
        std::copy_n(picture_.nearness.begin(), picture_.value_count(), backdrop_.nearness.begin());
    }

    void remember_plate() override { backdrop_ = picture_; }

    void restore_plate(const Frame& /*frame*/, std::span<const PlacedShadow> /*shadows*/,
                       const PassConstants& /*constants*/) override {
        const Planes planes{picture_}, plate{backdrop_};
        for (int at = 0, end = picture_.value_count(); at < end; at += block_pixels)
            planes.write(at, plate.read(at), uncovered(at));
    }

    /// A mask of the block's pixels that still have the depth of `backdrop_`.
    Words uncovered(int at) {
        const float* before = &backdrop_.nearness[at];
        return Planes{picture_}.passes(at, simd::load<Floats>(before),
                                       simd::load<Floats>(before + 4));
    }

    void draw_plate(const Frame& frame, std::span<const PlacedShadow> shadows,
                    const PassConstants& constants) override {
        plates_.draw(frame, shadows, constants, picture_);
    }

    void draw_surfaces(const Pass& pass) override { triangles_.draw(pass); }

    void draw_spot(const SpotPlan& spot, const Pass& paint, const PassConstants& world) override {
        spots().draw(spot, paint, world, picture_);
    }

    void draw_lit(const Pass& opaque, const SpotPlan& spot, const Pass& /*paint*/) override {
        spots().draw_lit(opaque, spot, triangles_, picture_);
    }

    void draw_sky(const Pass& pass, const Mat4& clip_to_offset) override {
        draw_sky_gradient(pass.constants, clip_to_offset, picture_);
        triangles_.draw(pass, true);
    }

    void draw_lines(const Mesh& ends, bool tests_depth, const PassConstants& constants) override {
        for (std::size_t i = 0; i < ends.vertices.size(); i += 2)
            draw_line(ends.vertices[i], ends.vertices[i + 1], tests_depth, constants, picture_);
    }

    void draw_quads(std::span<const Quad> quads, int margin,
                    const PassConstants& constants) override {
        quads_.draw(quads, margin, constants, transmitted_, picture_);
    }

    void transmit(const SignalPlan& signal) override {
        signal_.transmit(picture_, signal);
        transmitted_ = true;
    }

    void show(const TubePlan& tube) override {
        const PixelBuffer pixels = window_();
        assert(pixels.size == tube.window);
        tube_.show(picture_, tube, pixels);
    }

    Picture read_picture() override {
        Picture picture = blank_picture(picture_.size);
        PackedPicture packed;
        packed.pack(picture_, false);
        for (int y = 0; y < picture.height; ++y) {
            std::memcpy(static_cast<void*>(&picture.pixels[y * picture.width]), packed.row(y),
                        sizeof(Rgba8) * picture.width);
        }
        return picture;
    }

    Picture read_screen(const TubePlan& tube) override {
        Picture picture = blank_picture(tube.window);
        tube_.show(picture_, tube,
                   {reinterpret_cast<std::uint8_t*>(picture.pixels.data()), tube.window,
                    sizeof(Rgba8) * picture.width});
        return picture;
    }

    SpotPainter& spots() {
        if (!spots_) spots_ = std::make_unique<SpotPainter>();
        return *spots_;
    }

    std::function<PixelBuffer()> window_;
    Framebuffer picture_;
    Framebuffer backdrop_;  // the picture before anything that moves was drawn
    bool transmitted_ = false;
    TrianglePainter triangles_{picture_};
    std::unique_ptr<SpotPainter> spots_;  // is made when first needed, as its buffers are large
    PlatePainter plates_;
    QuadPainter quads_;
    Signal signal_;
    Tube tube_;
};

}  // namespace
}  // namespace murk::software

namespace murk {

std::unique_ptr<Renderer> make_software_renderer(std::function<PixelBuffer()> window) {
    return std::make_unique<software::SoftwareRenderer>(std::move(window));
}

}  // namespace murk
