#include "bake/room/panning.hpp"

#include "core/format.hpp"
#include "frame/view.hpp"

namespace murk {
namespace {

std::optional<PlatePan> stated_pan(const Properties& extras, const Place& place) {
    if (!extras.contains("pan_lens")) return std::nullopt;
    const auto numbers = [&](const char* key, std::size_t count) {
        const auto found = extras.find(key);
        const auto list = found != extras.end() ? as_numbers(found->second) : std::nullopt;
        const auto fits = [](double number) { return std::abs(number) <= 720; };
        if (list && list->size() == count && std::ranges::all_of(*list, fits)) return *list;
        throw ContentError{place,
                           format_text("'{}' must be {} numbers; export it again", key, count)};
    };
    const std::vector<double> lens = numbers("pan_lens", 9), limits = numbers("pan_limits", 4);
    PlatePan pan;
    for (int i = 0; i < 9; ++i) pan.lens[i / 3][i % 3] = static_cast<float>(lens[i]);
    const Vec2 low{limits[0], limits[2]}, high{limits[1], limits[3]};
    pan.middle = (low + high) / 2.0f;
    pan.reach = glm::abs(high - low) / 2.0f;
    return pan;
}

/// Tests whether the view stays on the plate all round the edge of a range of angles.
bool stays_on_plate(const PlatePan& pan, Vec2 reach, Vec2 half_view) {
    constexpr int steps = 9;
    for (int i = 0; i < steps * steps * 4; ++i) {
        const Vec2 share = Vec2{i / 4 % steps, i / 4 / steps} * (2.0f / (steps - 1)) - 1.0f;
        const Vec2 angles = pan.middle + reach * share;
        const Vec2 corner = half_view * Vec2{i % 2 * 2 - 1, i / 2 % 2 * 2 - 1};
        const Vec3 seen =
            Mat3{pan.lens} * (pan.axes * look_rotation(angles.x, angles.y) * Vec3{corner, -1});
        constexpr float margin = 0.002f;
        if (!(std::min(seen.x, seen.y) > margin * seen.z &&
              std::max(seen.x, seen.y) < (1 - margin) * seen.z))
            return false;
    }
    return true;
}

}  // namespace

Panning plan_panning(const SourceCamera& source, int columns, Camera& camera, const Place& place) {
    const IVec2 size{source.plate.picture->width, source.plate.picture->height};
    if (const auto stated = stated_pan(source.properties, place)) return {*stated, size};

    // The picture spans the lens's width, and is centred on its height.
    const Mat4& lens = source.projection;
    const float tallness = picture_aspect * static_cast<float>(size.y) / static_cast<float>(size.x);
    const auto column = [&](int i) {
        return Vec3{(lens[i].w + lens[i].x) / 2, (lens[i].w - lens[i].y / tallness) / 2, lens[i].w};
    };
    const Mat3 whole =
        Mat3{column(0), column(1), column(2)} * glm::mat3_cast(glm::conjugate(camera.eye.rotation));
    // Turning about the picture's own axes, and not the upright, reaches furthest along it.
    const Quat axes = camera.eye.rotation;
    const Vec3 centre = glm::conjugate(axes) * (glm::inverse(whole) * Vec3{0.5f, 0.5f, 1});
    PlatePan pan{Mat4{whole}, {yaw_of(centre), pitch_of(centre)}, {}, axes};

    // These are tangents of half the angles.
    const float shape = static_cast<float>(columns) / 240;
    const float widest = std::min(1 / lens[0][0], shape * tallness / lens[1][1]);
    const float fov = get_number(source.properties, "pan_fov", 0);
    const float across =
        fov > 0 && fov < 180 ? portable::tan(glm::radians(fov) / 2) : widest * 2 / 3;
    const Vec2 half_view{across, across / shape};
    if (!stays_on_plate(pan, {}, half_view)) {
        throw ContentError{
            place,
            format_text("its view is wider than the plate that it pans over; give it a field "
                        "of view under {:.0f} degrees",
                        glm::degrees(2 * portable::atan(widest * 0.95f)))};
    }
    camera.projection[0] = {1 / (half_view.y * picture_aspect), 0, 0, 0};
    camera.projection[1] = {0, 1 / half_view.y, 0, 0};
    camera.projection[2].x = camera.projection[2].y = 0;

    const auto most_of = [&](Vec2 reach) {
        float share = 0;
        for (int halvings = 1; halvings <= 12; ++halvings) {
            const float more = share + 1 / static_cast<float>(1 << halvings);
            if (stays_on_plate(pan, reach * more, half_view)) share = more;
        }
        return reach * share;
    };
    pan.reach = most_of(most_of({90, 0}) + most_of({0, 90}));
    // Two of its pixels to one of the view's is as fine as can be seen.
    const float wanted = 2 * static_cast<float>(columns) / (across * lens[0][0]);
    const float scale = std::min(wanted / static_cast<float>(size.x), 1.0f);
    return {pan, glm::max(IVec2{Vec2{size} * scale + 0.5f}, 1)};
}

}  // namespace murk
