#include "bake/level/scenes.hpp"
#include "core/random.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Points on a hilly circle, which a cart at the first and facing -Z follows in order.
std::vector<Vec3> hilly_arc(int count, float radius = 10) {
    std::vector<Vec3> points;
    for (int i = 0; i < count; ++i) {
        const float angle = float(i) * pi / 6;
        points.emplace_back(radius * std::cos(angle), i % 3, -radius * std::sin(angle));
    }
    return points;
}

struct LevelTrack : LevelTest {
    void lay(Primitives rail) {
        context.light = false;
        scene.nodes.clear();
        add("Cart", box(Vec3{0}, Vec3{1}), {{"entity", "cart"}, {"track", "Rail"}},
            moved({10, 0, 0}));
        add("Rail", std::move(rail));
        bake();
    }

    void expect_track(const std::vector<Vec3>& expected, bool looped) const {
        std::vector<Vec3> points = entity("Cart").track.points;
        EXPECT_EQ(entity("Cart").track.looped, looped);
        ASSERT_EQ(points.size(), expected.size());
        if (looped) {
            const auto first = std::ranges::max_element(points, {}, [](Vec3 p) { return p.x; });
            std::rotate(points.begin(), first, points.end());
        }
        for (std::size_t i = 0; i < points.size(); ++i)
            EXPECT_LT(glm::distance(points[i], expected[i]), 1e-4f);
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::uint32_t i = 1; i < items.size(); ++i)
            std::swap(items[i], items[random.below(i + 1)]);
    }

    Random random{7};
};

TEST_F(LevelTrack, EdgesMayComeInAnyOrderAndDirection) {
    for (int trial = 0; trial < 24; ++trial) {
        const int links = 1 + trial / 2;
        const std::vector<Vec3> points = hilly_arc(links + 1);
        Primitives edges;
        for (int i = 0; i < links; ++i) {
            edges.push_back({.positions = {points[i], points[i + 1]}, .edges = {0, 1}});
            shuffle(edges.back().edges);
        }
        shuffle(edges);
        lay(edges);
        expect_track(hilly_arc(std::min(links + 1, 12)), links == 12);
        EXPECT_TRUE(baked.chunks.empty());
    }
}

TEST_F(LevelTrack, ARibbonGivesItsCentreLineHoweverItIsTriangulated) {
    for (int trial = 0; trial < 48; ++trial) {
        const int count = 1 + trial / 4;
        const std::vector<Vec3> inner = hilly_arc(count + 1, 9), outer = hilly_arc(count + 1, 11);
        Primitives quads;
        for (int i = 0; i < count; ++i) {
            quads.push_back({.positions = {inner[i], outer[i], outer[i + 1], inner[i + 1]},
                             .triangles = {0, 1, 2, 0, 2, 3}});
            if (random.below(2)) quads.back().triangles = {0, 1, 3, 1, 2, 3};
        }
        shuffle(quads);
        lay(quads);
        expect_track(hilly_arc(std::min(count + 1, 12)), count == 12);
        EXPECT_EQ(solid().size(), std::size_t(count) * 2);
    }
}

TEST_F(LevelTrack, FaultsAreGivenInBlendersCoordinates) {
    const std::vector<Vec3> points{{0, 0, 0}, {1, 2, -3}, {1.5f, 2, -3}, {9, 0, 0}};
    lay({{.positions = points, .edges = {0, 1, 2, 3}}});
    EXPECT_THAT(messages(),
                AllOf(HasSubstr("error: object 'Rail'"), HasSubstr("broken at (1, 3, 2)")));
    lay({{.positions = points, .edges = {0, 1, 1, 2, 1, 3}}});
    EXPECT_THAT(messages(), HasSubstr("branches at (1, 3, 2)"));
}

TEST_F(LevelTrack, DroppedEdgesNameTheExportOption) {
    lay({});
    EXPECT_THAT(messages(), AllOf(HasSubstr("'Rail'"), HasSubstr("Loose Edges")));
    scene.nodes[1].name = "Rail.001";
    bake();
    EXPECT_THAT(messages(), AllOf(HasSubstr("'Cart'"), HasSubstr("did you mean 'Rail.001'")));
}

}  // namespace
}  // namespace murk::test
