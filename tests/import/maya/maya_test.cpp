#include <nlohmann/json.hpp>

#include "../room/room_fixture.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "import/maya/maya.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Exact = glm::dvec3;

std::string transform(std::string_view name, std::string_view settings = "",
                      std::string_view parent = "") {
    return format_text("createNode transform -n \"{}\"{};\n{}\n", name,
                       parent.empty() ? "" : format_text(" -p \"{}\"", parent), settings);
}

std::string shape(std::string_view type, std::string_view parent, std::string_view settings = "") {
    return format_text("createNode {0} -n \"{1}Shape\" -p \"{1}\";\n{2}\n", type, parent, settings);
}

std::string camera(std::string_view name, std::string_view pose = "", std::string_view lens = "") {
    return transform(name, pose) + shape("camera", name, lens);
}

std::string set(std::string_view key, Exact value) {
    return format_text("\tsetAttr \".{}\" -type \"double3\" {} {}\n\t\t {} ;\n", key, value.x,
                       value.y, value.z);
}

std::string cube(const std::string& name, std::string_view pose = "",
                 std::string_view parent = "") {
    return transform(name, pose, parent) + shape("mesh", name) +
           format_text(R"(createNode polyCube -n "{0}Cube"; setAttr ".w" 2;
connectAttr "{0}Cube.out" "{0}Shape.i";)",
                       name);
}

std::string resolution(int width, int height) {
    return format_text(R"(select -ne :defaultResolution; setAttr -av ".w" {}; setAttr ".h" {};)",
                       width, height);
}

std::vector<std::string> camera_names(const SourceScene& scene) {
    std::vector<std::string> names;
    for (const SourceNode& node : scene.nodes) {
        if (node.camera >= 0) names.push_back(node.name);
    }
    return names;
}

/// A transform that moves a point one step at a time, in Maya's order, with no matrices.
struct Rig {
    Exact t, r, ra, rp, rpt, sp, spt, s, sh;
    int order = 0;

    static Exact turned(Exact p, Exact degrees, std::string_view axes) {
        for (const char axis : axes) {
            const double angle = glm::radians(degrees[axis - 'x']), c = std::cos(angle),
                         s = std::sin(angle);
            if (axis == 'x') p = {p.x, c * p.y - s * p.z, s * p.y + c * p.z};
            if (axis == 'y') p = {c * p.x + s * p.z, p.y, c * p.z - s * p.x};
            if (axis == 'z') p = {c * p.x - s * p.y, s * p.x + c * p.y, p.z};
        }
        return p;
    }
    [[nodiscard]] Exact moved(Exact p) const {
        p = (p - sp) * s;
        p = Exact{p.x + sh.x * p.y + sh.y * p.z, p.y + sh.z * p.z, p.z} + sp + spt;
        p = turned(turned(p - rp, ra, "xyz"), r,
                   std::array{"xyz", "yzx", "zxy", "xzy", "yxz", "zyx"}[order]);
        return p + rp + rpt + t;
    }
    [[nodiscard]] std::string text() const {
        return set("t", t) + set("r", r) + set("ra", ra) + set("rp", rp) + set("rpt", rpt) +
               set("sp", sp) + set("spt", spt) + set("s", s) + set("sh", sh) +
               format_text("setAttr \".ro\" {};", order);
    }
};

Rig random_rig(Random& random, int order) {
    const auto any = [&](double reach) {
        return (Exact{random.unit(), random.unit(), random.unit()} * 2.0 - 1.0) * reach;
    };
    return {any(9),   any(360), any(90), any(2), any(2), any(2), any(2), Exact{0.5 + random.unit()},
            Exact{0}, order};
}

class Maya : public TextScene {
protected:
    Maya() : TextScene{"hall.ma"} {}

    std::string room_for(std::string_view text, double scale = 1) {
        problems = {};
        return maya_to_room(scratch.write("hall.ma", text), scale, problems);
    }
    SourceScene read_imported(std::string_view text, double scale = 1) {
        Problems of_room;
        return read_scene(scratch.write("hall.room", room_for(text, scale)), of_room);
    }
    /// Across and down the 4:3 picture.
    Vec2 degrees_seen(std::string_view lens, std::string_view more = "") {
        const Mat4 projection =
            read(camera("a", "", lens) + std::string{more}).cameras.at(0).projection;
        return glm::degrees(2.0f * glm::atan(1.0f / Vec2{projection[0][0], projection[1][1]}));
    }
};

TEST_F(Maya, RandomRigsProjectAsWorkedOutStepByStepAndSurviveImport) {
    Random random{7};
    for (int i = 0; i < 72; ++i) {
        const Rig outer = random_rig(random, i % 6), inner = random_rig(random, i / 6 % 6);
        const double focal = 15 + 70 * random.unit();
        const glm::dvec2 offset{0.4 * random.unit() - 0.2, 0.4 * random.unit() - 0.2};
        const std::string text =
            transform("rig", outer.text()) + transform("eye", inner.text(), "|rig") +
            shape("camera", "rig|eye",
                  format_text(R"(setAttr ".fl" {}; setAttr ".cap" -type "double2" 1.2 0.7;
                                 setAttr ".hfo" {}; setAttr ".vfo" {};)",
                              focal, offset.x, offset.y));
        const SourceScene direct = read(text), imported = read_imported(text),
                          halved = read_imported(text, 0.5);
        ASSERT_EQ(said(), "");
        for (const Exact& seen : {Exact{0, 0, -5}, Exact{2, -1, -9}, Exact{-3, 2, -20}}) {
            const Vec3 point = outer.moved(inner.moved(seen));
            const glm::dvec2 inches = glm::dvec2{seen} / -seen.z * focal / 25.4 - offset;
            const Vec2 pixel{160 + inches.x / 1.2 * 320, 120 - inches.y / 1.2 * 320};
            EXPECT_THAT(pixel_of(direct, "eye", point), IsWithin(0.01f, pixel));
            EXPECT_THAT(pixel_of(imported, "eye", point), IsWithin(0.01f, pixel));
            EXPECT_THAT(pixel_of(halved, "eye", point / 2.0f), IsWithin(0.01f, pixel));
        }
    }
}

TEST_F(Maya, ACameraThatLooksAlongXSurvivesImport) {
    for (const Exact& angles :
         {Exact{-20, 90, 0}, Exact{30, -90, 10}, Exact{-90, 0, 0}, Exact{-10, 170, 0}}) {
        const Vec3 point = Rig::turned({1, 0.5, -4}, angles, "xyz");
        EXPECT_THAT(pixel_of(read_imported(camera("a", set("r", angles), R"(setAttr ".fl" 18;)")),
                             "a", point),
                    IsWithin(0.01f, Vec2(200, 100)));
    }
}

TEST_F(Maya, TheFilmIsFittedToTheRenderSize) {
    EXPECT_NEAR(degrees_seen(R"(setAttr ".cap" -type "double2" 2 2; setAttr ".fl" 3.3102e+001;)").x,
                75, 0.005);
    EXPECT_NEAR(degrees_seen("").y, 42.18, 0.005);
    const double high[] = {37.85, 42.18, 37.85, 42.18},
                 across_when_wide[] = {54.43, 54.43, 62.73, 62.73};
    for (int fit = 0; fit < 4; ++fit) {
        const std::string lens = format_text("setAttr \".ff\" {};", fit);
        EXPECT_NEAR(degrees_seen(lens, resolution(800, 600)).y, high[fit], 0.005);
        EXPECT_NEAR(degrees_seen(lens, resolution(1920, 1080)).x, across_when_wide[fit], 0.005);
    }
    EXPECT_NEAR(degrees_seen(R"(setAttr ".ff" 2;)",
                             R"(requires maya "2018ff09"; select -ne :defaultResolution;)")
                    .x,
                62.73, 0.005);
}

TEST_F(Maya, FollowsAnAimAndReadsRadians) {
    const SourceScene aimed =
        read(R"(createNode lookAt -n "rig";)" + transform("a", set("t", {1, 5, 2}), "rig") +
             shape("camera", "a") + transform("aim", set("t", {-3, 0, 7}), "rig") +
             R"(connectAttr "aim.tx" "rig.tg[0].ttx"; connectAttr "rig.crx" "a.rx";)");
    EXPECT_THAT(pixel_of(aimed, "a", {-3, 0, 7}), IsWithin(0.01f, Vec2(160, 120)));
    EXPECT_NEAR(pixel_of(aimed, "a", {-3, 1, 7}).x, 160, 0.01);
    EXPECT_EQ(said(), "");
    const SourceScene turned =
        read("currentUnit -l meter -a radian;" + camera("a", R"(setAttr ".rotateY" 1.5707963;)"));
    EXPECT_THAT(pixel_of(turned, "a", {-4, 0, 0}), IsWithin(0.01f, Vec2(160, 120)));
}

TEST_F(Maya, WarnsOfWhatARoomCannotCarry) {
    const std::string text =
        camera("plan", "", R"(setAttr ".o" yes;)") +
        camera("wide", set("s", {2, 1, 1}), R"(setAttr ".lsr" 2;)") + transform("dolly") +
        transform("moving", "", "dolly") + shape("camera", "moving") +
        R"(createNode animCurveTL -n "keys"; setAttr -s 2 ".ktv[0:1]" 1 7 24 9; connectAttr "keys.o" "dolly.ty";)";
    const SourceScene scene = read_imported(text);
    EXPECT_THAT(camera_names(scene), ElementsAre("wide", "moving"));
    EXPECT_EQ(node_called(scene, "moving").world[3].y, 7);
    EXPECT_THAT(said(),
                AllOf(HasSubstr(":1: warning: object 'plan': this camera is orthographic"),
                      HasSubstr("'wide': this camera is stretched"), HasSubstr("lens squeeze"),
                      HasSubstr("'moving': this camera is animated")));
}

TEST_F(Maya, SuggestsAScaleForASceneInCentimetres) {
    const std::string text = camera("a", set("t", {0, 250, 600}));
    room_for(text);
    EXPECT_THAT(said(), HasSubstr("--scale 0.01"));
    EXPECT_THAT(room_for(text, 0.01), HasSubstr("camera 0 0 0 0 2.5 6 "));
    EXPECT_EQ(said(), "");
}

TEST_F(Maya, TheEditorsViewCountsOnlyWhenItIsAlone) {
    const std::string editor =
        R"(createNode transform -s -n "persp"; createNode camera -s -n "p" -p "persp";
createNode transform -s -n "top"; createNode camera -s -n "t" -p "top"; setAttr ".o" yes;)";
    EXPECT_THAT(camera_names(read(editor)), ElementsAre("persp"));
    EXPECT_THAT(camera_names(read(editor + camera("a") + camera("A"))), ElementsAre("a", "A_2"));
}

TEST_F(Maya, BoxesComeFromCubesVerticesAndInstances) {
    Random random{3};
    Rig rig = random_rig(random, 4);
    rig.s = {1, -2, 3};
    rig.sh = {0.3, -0.2, 0.5};
    Aabb turned;
    for (int i = 0; i < 8; ++i)
        turned.add(Vec3{rig.moved((Exact{i & 1, i >> 1 & 1, i >> 2} - 0.5) * Exact{2, 1, 1})});
    const SourceScene scene = read_imported(
        camera("a") + cube("bbox1", rig.text()) + transform("wall_collision") +
        shape("mesh", "wall_collision", R"(setAttr -s 4 ".vt"; setAttr ".vt[0:1]" 0 0 0 4 0 0;
            setAttr ".vt[2:3]" 0 0 1 4 0 1; setAttr ".pt[3]" -type "float3" 0 3 0;)") +
        transform("box2", set("t", {10, 0, 0})) +
        R"(parent -s -nc -r -add "|wall_collision|wall_collisionShape" "box2";)" +
        transform("bbox3") + shape("mesh", "bbox3") + cube("sky_box") + transform("bbox4") +
        shape("mesh", "bbox4") +
        R"(createNode transformGeometry -n "frozen"; setAttr ".txf" -type "matrix" 3 0 0 0 0 1 0 0 0 0 1 0 5 6 7 1;
           connectAttr "bbox1Cube.out" "frozen.ig"; connectAttr "frozen.og" "bbox3Shape.i";
           createNode transformGeometry -n "ring"; connectAttr "ring.og" "ring.ig"; connectAttr "ring.og" "bbox4Shape.i";)");
    EXPECT_THAT(box_of(scene, "bbox 1").min, IsWithin(1e-4f, turned.min));
    EXPECT_THAT(box_of(scene, "bbox 1").max, IsWithin(1e-4f, turned.max));
    EXPECT_EQ(box_of(scene, "bbox 2").max, Vec3(4, 3, 1));
    EXPECT_EQ(box_of(scene, "bbox 3").max, Vec3(14, 3, 1));
    EXPECT_EQ(box_of(scene, "bbox 4").max, Vec3(8, 6.5, 7.5));
    EXPECT_EQ(std::ranges::count(scene.nodes, "bbox 5", &SourceNode::name), 0);
    EXPECT_EQ(problems.all().size(), 2);
    EXPECT_THAT(said(), AllOf(HasSubstr("'bbox1': it is not a box along the axes"),
                              HasSubstr("'bbox4': its shape cannot")));
}

TEST_F(Maya, NamesGroupsAndSetsMakeTriggersSpawnsAndExits) {
    const std::string room = room_for(
        camera("hall", set("t", {0, 2, 0})) +
        camera("camera2", set("t", {0, 2, 0}) + set("r", {0, 180, 0})) + cube("trigger_Hall_2") +
        cube("trigger2", set("t", {0, 1, 0})) + transform("triggers") +
        cube("box1", set("t", {0, 0, 9}), "triggers") + cube("pCube1", set("t", {5, 0, 0})) +
        transform("playerSpawn", set("t", {1, 0, 2}) + set("r", {0, 90, 0})) +
        transform("spawn_from_cellar") + transform("exit_cellar__from_hall") +
        shape("locator", "exit_cellar__from_hall", set("lp", {3, 0, 4})) +
        transform("attic", set("t", {7, 0, 0})) + transform("exitLight") +
        shape("pointLight", "exitLight") +
        R"(createNode objectSet -n "bboxSet"; createNode objectSet -n "inner"; createNode objectSet -n "exits";
           connectAttr "inner.msg" "bboxSet.dnsm" -na; connectAttr "bboxSet.msg" "inner.dnsm" -na;
           connectAttr "pCube1Shape.iog" "inner.dsm" -na; connectAttr "attic.iog" "exits.dsm" -na;)");
    for (const char* line :
         {"bbox 4 -0.5 -0.5 6 0.5 0.5\n\n", "bg hall hall\n",
          "trigger -1 -0.5 -0.5 1 0.5 0.5 hall\n", "trigger -1 0.5 -0.5 1 1.5 0.5 camera2\n",
          "trigger -1 -0.5 8.5 1 0.5 9.5 camera2\n", "spawn 1 0 2\n", "entry start 1 0 2 90\n",
          "entry from_cellar 0 0 0 0\n", "portal 3 0 4 cellar from_hall\n", "exit 7 0 0 attic\n"}) {
        EXPECT_THAT(room, HasSubstr(line));
    }
    EXPECT_THAT(room, Not(HasSubstr("Light")));
    EXPECT_EQ(problems.all().size(), 1);
    EXPECT_THAT(said(), HasSubstr("'box1': this trigger names no camera"));
}

TEST_F(Maya, StringsAndCommentsMayHoldAnything) {
    const SourceScene scene =
        read(R"(// a "quote; createNode
fileInfo "a" ("b;\" // c" + "\\"); /* ; " */)" +
             camera("café", R"(setAttr -l on -k off ".tx" -2.5e-001 ; setAttr -av ".ty";)"));
    EXPECT_EQ(node_called(scene, "café").world[3], Vec4(-0.25, 0, 0, 1));
    EXPECT_EQ(node_called(scene, "café").line, 2);
}

TEST_F(Maya, ReadsTheCodePageThatItDeclaresAndGuessesAtNoOther) {
    const std::string western = "//Maya\n//Codeset: 1252\n", japanese = "//Maya\n//Codeset: 932\n";
    EXPECT_THAT(room_for(western + camera("caf\xe9\x80")), HasSubstr("café€"));
    EXPECT_THAT(room_for(western + camera("café")), HasSubstr("café"));
    EXPECT_THAT(room_for(japanese + transform("\x94\xa0") + camera("plain")), HasSubstr("plain"));
    EXPECT_THAT(error_from([&] { room_for(japanese + camera("\x94\xa0")); }),
                HasSubstr("hall.ma:3: error: this text is not UTF-8"));
}

TEST_F(Maya, NamesWhatIsWrongWithABadFile) {
    const std::pair<std::string, const char*> cases[] = {
        {"FOR8....Maya", "Maya binary"},
        {"hello", "no Maya nodes"},
        {transform("a", "", "b") + transform("b", "", "a"), ":1: error: the parent of 'a' is 'b'"},
        {transform("a", "", "a"), "the parent of 'a' is 'a'"},
        {camera("a", R"(setAttr ".tx" 1,5;)"), ":2: error: object 'a': '.t' holds '1,5'"},
        {camera("a", R"(setAttr ".tx" -nan;)"), "not a number"},
        {camera("a", R"(setAttr ".ro" 99;)"), "rotate order"},
        {camera("a", set("s", {0, 0, 0})), "no direction"},
        {camera("a", set("t", {1e300, 0, 0})), "over a million"},
        {camera("a", "", R"(setAttr ".fl" 0;)"), "sees nothing"},
        {camera("a") + resolution(0, 0), "render size"},
        {camera("a") + "setAttr \".tx", ":5: error: this command never ends"}};
    for (const auto& [text, cause] : cases) {
        read(text);
        EXPECT_TRUE(problems.has_errors()) << text;
        EXPECT_THAT(said(), HasSubstr(cause));
    }
}

TEST_F(Maya, SurvivesCutsHugeCountsAndDeepTrees) {
    const std::string whole =
        camera("a", set("t", {1, 2, 3})) + cube("bbox1") + transform("spawn") +
        R"(setAttr -s 99999999999 "bbox1Shape.pt[18446744073709551615:9]" 0 0 0 0 0 0; parent -add "a" "aShape";)";
    for (std::size_t size = 1; size < whole.size(); ++size) {
        const std::string_view text = std::string_view{whole}.substr(0, size);
        read(text);
        EXPECT_EQ(problems.has_errors(), text[text.find_last_not_of(" \t\n")] != ';') << text;
    }
    std::string deep = transform("n0");
    for (int i = 0; i < 30'000; ++i)
        deep += transform(format_text("n{}", i + 1), R"(setAttr ".tx" 1;)", format_text("n{}", i));
    EXPECT_EQ(node_called(read(deep + shape("camera", "n30000")), "n30000").world[3].x, 30'000);
}

TEST_F(Maya, TheCorpusListsItsCamerasAndImportsThem) {
    SKIP_WITHOUT_CORPUS();
    const auto files =
        nlohmann::json::parse(read_text_file(corpus_folder() / "expected.json"))["maya"];
    ASSERT_FALSE(files.empty());
    for (const auto& [file, expected] : files.items()) {
        std::vector<std::string> own, perspective;
        for (const auto& entry : expected["cameras"]) {
            if (entry["startup"] == true) continue;
            own.push_back(entry["transform"]);
            if (entry["orthographic"] == false) perspective.push_back(entry["transform"]);
        }
        const std::string text = read_text_file(corpus_folder() / file);
        EXPECT_EQ(camera_names(read(text)), own);
        EXPECT_EQ(camera_names(read_imported(text)), perspective);
        EXPECT_THAT(said(), HasSubstr("is animated"));
    }
}

}  // namespace
}  // namespace murk::test
