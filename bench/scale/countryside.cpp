#include "scale/countryside.hpp"

#include <array>

#include "core/format.hpp"
#include "core/random.hpp"
#include "scale/glb_writer.hpp"

namespace murk::bench {
namespace {

enum Stuff : int { Grass, Stone, Slate, Wood };

constexpr std::string_view stuffs_and_lights = R"(
    "images":[{"uri":"panel.png"}],"textures":[{"source":0}],
    "materials":[{"name":"grass","pbrMetallicRoughness":{"baseColorTexture":{"index":0}}},
                 {"name":"stone","pbrMetallicRoughness":{"baseColorTexture":{"index":0}}},
                 {"name":"slate"},{"name":"wood"}],
    "extensionsUsed":["KHR_lights_punctual"],
    "extensions":{"KHR_lights_punctual":{"lights":[{"type":"point","intensity":5000},
                                                   {"type":"directional","intensity":700}]}})";

constexpr std::array<std::string_view, 5> furnishings{
    R"("entity":"prop","model":"lantern","solid":true)", R"("entity":"pickup","item":"herb")",
    R"("entity":"emitter","effect":"mist")", R"("entity":"sound","sound":"wind")",
    R"("entity":"trigger","say":"A well.")"};

Vec3 random_paint(Random& random) {
    return Vec3{random.between(0.3f, 0.9f)} * Vec3{1, random.between(0.8f, 1), 0.8f};
}

/// A grid of quads. `place` gives the point for two fractions.
template <class Place>
void add_grid(GlbPrimitive& part, IVec2 quads, Random& random, const Place& place) {
    const auto first = static_cast<std::uint32_t>(part.positions.size());
    const auto row = static_cast<std::uint32_t>(quads.x + 1);
    for (int v = 0; v <= quads.y; ++v) {
        for (int u = 0; u <= quads.x; ++u) {
            const Vec2 at = Vec2{u, v} / Vec2{quads};
            const Triangle near{place(at), place(at + Vec2{0.01f, 0}), place(at + Vec2{0, 0.01f})};
            part.positions.push_back(near.a);
            part.normals.push_back(glm::normalize(near.cross()));
            part.colours.push_back(random_paint(random));
            part.uvs.emplace_back(u, v);
            if (u == quads.x || v == quads.y) continue;
            const std::uint32_t i = first + v * row + u;
            part.indices.insert(part.indices.end(),
                                {i, i + 1, i + row + 1, i, i + row + 1, i + row});
        }
    }
}

void add_panel(GlbPrimitive& part, Vec3 corner, Vec3 across, Vec3 along, IVec2 quads,
               Random& random) {
    add_grid(part, quads, random, [&](Vec2 at) { return corner + across * at.x + along * at.y; });
}

/// Its storeys, ceiling and roof are divided differently, so they meet at T-junctions.
std::array<GlbPrimitive, 2> house(Vec3 half, Random& random) {
    GlbPrimitive walls{Stone}, roof{Slate};
    const std::array<Vec3, 4> corners{
        {{-half.x, 0, half.z}, {half.x, 0, half.z}, {half.x, 0, -half.z}, {-half.x, 0, -half.z}}};
    const Vec3 storey = up * half.y, eaves = storey * 2.0f;
    for (int i = 0; i < 4; ++i) {
        const Vec3 across = corners[(i + 1) % 4] - corners[i];
        add_panel(walls, corners[i], across, storey, {4, 1}, random);
        add_panel(walls, corners[i] + storey, across, storey, {3, 1}, random);
        if (i % 2 == 0) {
            add_panel(roof, corners[i] + eaves, across, {0, 2, -corners[i].z}, {5, 3}, random);
        }
    }
    add_panel(walls, corners[0] + eaves, corners[1] - corners[0], corners[3] - corners[0], {1, 1},
              random);
    return {walls, roof};
}

void add_plot(GlbWriter& glb, const Countryside& land, Vec3 corner, int door, Random& random) {
    const auto on_ground = [&](float x, float z) {
        return corner + Vec3{x, ground_height(corner.x + x, corner.z + z), z};
    };
    const auto add_mesh = [&](std::string_view name, Vec3 at, std::span<const GlbPrimitive> parts) {
        glb.add_node(name, at, format_text(R"("mesh":{})", glb.add_mesh(parts)));
    };
    const auto add_entity = [&](Vec3 at, std::string_view markup) {
        glb.add_node("thing", at, format_text(R"("extras":{{{}}})", markup));
    };
    GlbPrimitive ground{Grass};
    add_grid(ground, {8, 8}, random, [&](Vec2 at) {
        return on_ground(at.y * Countryside::plot_size, at.x * Countryside::plot_size) - corner;
    });
    add_mesh("ground", corner, {&ground, 1});

    const Vec3 half{random.between(3, 5), random.between(2, 3), random.between(2.5f, 4)};
    const Vec3 site = on_ground(random.between(13, 19), random.between(10, 16));
    add_mesh("house", site - up, house(half, random));
    glb.add_node("door", site + Vec3{0, 0, half.z + 0.1f},
                 format_text(R"("mesh":{},"extras":{{"entity":"door"}})", door));
    const bool hostile = random.below(3) == 0 && land.enemies;
    add_entity(on_ground(9, 25), hostile ? R"("entity":"enemy","actor":"skeleton")"
                                         : R"("entity":"npc","model":"skeleton","say":"Hello.")");
    add_entity(on_ground(22, 25), furnishings[random.below(furnishings.size())]);
    if (land.lamps) {
        glb.add_node(
            "lamp", on_ground(16, 23) + up * 3.0f,
            R"("extras":{"flicker":0.3},"extensions":{"KHR_lights_punctual":{"light":0}})");
    }
}

void write_level(const Countryside& land, const Path& file) {
    GlbWriter glb;
    Random random{1};
    GlbPrimitive leaf{Wood};
    add_panel(leaf, {}, {1, 0, 0}, up * 2.0f, {1, 1}, random);
    const int door = glb.add_mesh({&leaf, 1});
    for (int x = -land.plots / 2; x < land.plots / 2; ++x) {
        for (int z = -land.plots / 2; z < land.plots / 2; ++z)
            add_plot(glb, land, Vec3{x, 0, z} * Countryside::plot_size, door, random);
    }
    glb.add_node("start", up * ground_height(0, 0), R"("extras":{"entity":"spawn"})");
    if (land.lamps) {
        glb.add_node("sun", {},
                     R"("rotation":[-0.48,0.36,0,0.8],)"
                     R"("extensions":{"KHR_lights_punctual":{"light":1}})");
    }
    glb.write(file, stuffs_and_lights);
}

}  // namespace

float ground_height(float x, float z) {
    return 4 + 2 * std::sin(x / 37) * std::cos(z / 29) + 0.4f * std::sin(x / 7 + z / 11);
}

Path write_game(const Countryside& land, const Path& folder) {
    const Path hollowmere = "games/hollowmere";
    std::filesystem::remove_all(folder);
    for (const Path borrowed : {"models/skeleton.glb", "models/skeleton.toml", "models/lantern.glb",
                                "models/red_herb.glb", "sounds/wind.ogg"}) {
        std::filesystem::create_directories(folder / borrowed.parent_path());
        std::filesystem::copy_file(hollowmere / borrowed, folder / borrowed);
    }
    std::filesystem::create_directories(folder / "levels");
    std::filesystem::copy_file(hollowmere / "pictures/panel.png", folder / "levels/panel.png");
    // At 4 m the ground is split too, and since that has a budget the larger level would get off
    // lightly.
    std::ofstream{folder / "game.toml"} << "title = \"Countryside\"\n[bake]\nlongest_edge = 6\n";
    std::ofstream{folder / "items.toml"} << "[herb]\nmodel = \"red_herb\"\nheal = 30\n";
    if (land.enemies)
        std::ofstream{folder / "actors.toml"} << "[skeleton]\nmodel = \"skeleton\"\nsight = 6\n";
    Path level = folder / "levels/land.glb";
    write_level(land, level);
    return level;
}

}  // namespace murk::bench
