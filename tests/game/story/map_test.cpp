#include "core/random.hpp"
#include "game/progress/progress.hpp"
#include "theatre/theatre.hpp"
#include "ui/map/map_layout.hpp"

namespace murk::test {
namespace {

class Maps : public Theatre {
protected:
    MapLayout survey(const std::vector<Vec3>& marks) {
        content.emplace(bake());
        return survey_map(*content, content->get<Level>("main"), marks);
    }
};

TEST_F(Maps, ShowOnlyWhatCanBeWalkedToWithoutADoor) {
    level.object("West").box({-20, 0, -2.2f}, {-1, 3, -2});
    level.object("East").box({1, 0, -2.2f}, {20, 3, -2});
    level.object("Door").box({-1, 0, -2.2f}, {1, 3, -2}).property("entity", "door");
    level.object("Candle").at({0, 0, -5}).property("entity", "save_point");
    const MapLayout near = survey({{0, 0, 0}});
    for (const Tile& tile : near.tiles) ASSERT_GT(near.place_of(tile).z, -2);
    // A circle of 8 m, less the segment beyond the wall.
    const float segment = 64 * std::acos(0.25f) - 2 * std::sqrt(60.0f);
    EXPECT_NEAR(static_cast<float>(near.tiles.size()) * near.tile_size * near.tile_size,
                64 * 3.1416f - segment, 8);
    ASSERT_EQ(near.landmarks.size(), 1);
    EXPECT_EQ(near.landmarks[0].entity->name, "Door");
    EXPECT_EQ(survey({{0, 0, 0}, {0, 0, -3}}).landmarks.size(), 2);
}

TEST_F(Maps, NeitherMarkNorStopAtADoorThatAScriptRemoved) {
    level.object("West").box({-20, 0, -2.2f}, {-1, 3, -2});
    level.object("East").box({1, 0, -2.2f}, {20, 3, -2});
    level.object("Gate").box({-1, 0, -2.2f}, {1, 3, -2}).property("entity", "door");
    begin_with("murk.wait(1) murk.find('Gate'):remove()");
    play("10\n1 map\n1");
    EXPECT_TRUE(shows("Door"));
    play("1 map\n90\n1 map\n1");
    EXPECT_EQ(screen(), "map");
    EXPECT_FALSE(shows("Door"));
    const MapLayout plan = survey_map(*content, world().level, std::array{Vec3{0}}, &world());
    EXPECT_TRUE(std::ranges::any_of(plan.tiles,
                                    [&](const Tile& tile) { return plan.place_of(tile).z < -3; }));
}

TEST_F(Maps, KeepFloorsAboveOneAnotherApart) {
    level.object("Loft").box({-3, 3.8f, -3}, {3, 4, 3});
    EXPECT_THAT(survey({{0, 0, 0}}).storeys, testing::IsEmpty());
    const MapLayout both = survey({{0, 0, 0}, {0, 4, 0}});
    EXPECT_THAT(both.storeys, testing::ElementsAre(0, 4));
    const auto upstairs =
        std::ranges::count_if(both.tiles, [](const Tile& tile) { return tile.height > 3; });
    EXPECT_EQ(static_cast<float>(upstairs) * both.tile_size * both.tile_size, 36);
}

TEST_F(Maps, ShowAPlaceOutOfDoorsFromAboveAndItsRoomsAsAPlan) {
    level.material("Tiles").colour({0.6f, 0.05f, 0.05f, 1});
    level.material("Water").colour({0.05f, 0.1f, 0.7f, 1});
    level.object("Roof").material("Tiles").box({3, 3, -3}, {9, 3.5f, 3});
    level.object("Pond").material("Water").floor({-6, -2}, {-2, 2}, 0.05f);
    const MapLayout plan = survey({{0, 0, 0}});
    const AerialView::Cell roof = plan.aerial.at({6, 0}), pond = plan.aerial.at({-4, 0});
    EXPECT_NEAR(roof.height, 3.5f, 0.01f);
    EXPECT_GT(roof.colour.r, 2 * roof.colour.b);
    EXPECT_GT(pond.colour.b, 2 * pond.colour.r);
    EXPECT_EQ(plan.aerial.at({15, 15}).shown, 0);
    for (const Tile& tile : plan.tiles) {
        const Vec3 at = plan.place_of(tile);
        ASSERT_EQ(!tile.is_outdoors, at.x > 4 && at.x < 8 && std::abs(at.z) < 2) << at.x;
    }
    EXPECT_TRUE(survey({{6, 0, 0}}).aerial.empty());
}

TEST_F(Maps, PageThroughTheLevelsVisited) {
    add_cellar();
    game_toml = "[levels.main]\nplace = 'Yard'\n[levels.cellar]\nplace = 'Vault'";
    begin_with("murk.wait(1) murk.travel('cellar')");
    play("10\n1 map\n1 right\n1");
    EXPECT_TRUE(shows("Yard"));
    play("1 map\n150\n1 map\n1");
    EXPECT_TRUE(shows("Vault"));
    play("1 right\n1");
    EXPECT_TRUE(shows("Yard"));
}

TEST(Trails, SurviveASaveInAFewBytesAMarkAndCarryOnTheSame) {
    Trail walked, loaded;
    Random random{7};
    Vec3 feet{-3000, 12, 40};
    const auto stray = [&] { return static_cast<float>(random.next() % 200) / 100 - 0.9f; };
    for (int i = 0; i < 2000; ++i) walked.visit(feet += Vec3{stray(), stray() / 8, -stray()});
    Datum saved;
    serialize(Archive::writing(saved), walked);
    serialize(Archive::reading(saved), loaded);
    EXPECT_GT(walked.marks().size(), 100);
    EXPECT_EQ(loaded.marks(), walked.marks());
    EXPECT_LT(std::get<std::string>(saved.value).size(), 4 * walked.marks().size());

    serialize(Archive::reading(Datum{std::string{"CAE__________!"}}), loaded);
    EXPECT_THAT(loaded.marks(), testing::ElementsAre(Vec3{0.25f, 0, 0.5f}));
}

}  // namespace
}  // namespace murk::test
