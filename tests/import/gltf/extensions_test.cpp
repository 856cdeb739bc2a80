// What optimisers and asset stores add to glTF.
#include <meshoptimizer.h>
#include <webp/encode.h>

#include <nlohmann/json.hpp>

#include "import/image/image.hpp"
#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct GltfExtensions : testing::Test {
    ScratchFolder scratch;
    GltfBuilder gltf;
    Problems problems;

    void set(const std::string& pointer, const nlohmann::json& value) {
        gltf.edit(
            [=](nlohmann::json& root) { root[nlohmann::json::json_pointer{pointer}] = value; });
    }
    SourceScene read() { return read_scene(gltf.write(scratch / "a.glb"), problems); }

    /// Gives buffer view `view` a file of its own, and no bytes to fall back on.
    void compress(int view, const Bytes& bytes, nlohmann::json details) {
        const std::string number = std::to_string(view), file = number + ".bin";
        scratch.write(file, text_of(bytes));
        set("/buffers/" + std::to_string(view + 1), {{"uri", file}});
        details.update({{"buffer", view + 1}, {"byteLength", bytes.size()}});
        set("/bufferViews/" + number, {{"buffer", 9},
                                       {"byteLength", 999},
                                       {"extensions", {{"EXT_meshopt_compression", details}}}});
    }

    void add_meshopt_floor() {
        gltf.object("Floor").floor({}, {1, 1});
        const std::array<float, 12> floats{0, 0, 0, 2, 0, 0, 2, 0.5f, -3, 0, 0, -3};
        std::array<std::uint32_t, 12> points{};
        meshopt_encodeFilterExp(points.data(), 4, 12, 15, floats.data());
        Bytes bytes(1000);
        bytes.resize(meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), points.data(), 4, 12));
        compress(
            0, bytes,
            {{"mode", "ATTRIBUTES"}, {"filter", "EXPONENTIAL"}, {"count", 4}, {"byteStride", 12}});
        const std::array<unsigned, 6> indices{0, 1, 2, 0, 2, 3};
        bytes.resize(1000);
        bytes.resize(meshopt_encodeIndexBuffer(bytes.data(), bytes.size(), indices.data(), 6));
        compress(1, bytes, {{"mode", "TRIANGLES"}, {"count", 6}, {"byteStride", 4}});
        set("/extensionsRequired", {"EXT_meshopt_compression"});
    }
};

TEST_F(GltfExtensions, MeshoptIsDecompressed) {
    add_meshopt_floor();
    const SourceScene scene = read();
    EXPECT_THAT(scene.meshes.at(0).primitives.at(0).positions,
                ElementsAre(Vec3(0), Vec3(2, 0, 0), Vec3(2, 0.5f, -3), Vec3(0, 0, -3)));
    const std::vector<Triangle> faces = world_triangles(scene);
    ASSERT_EQ(faces.size(), 2u);
    EXPECT_EQ(faces[0].cross().y + faces[1].cross().y, 12);
}

TEST_F(GltfExtensions, WrongMeshoptIsRefused) {
    const std::vector<std::tuple<int, const char*, nlohmann::json, const char*>> faults{
        {0, "byteStride", 6, "'byteStride' of buffer view 0"},
        {0, "filter", "QUATERNION", "'filter'"},
        {0, "count", 2'000'000'000, "too many"},
        {0, "byteLength", 9, "meshopt data is damaged"},
        {1, "count", 5, "'count' of buffer view 1"},
        {1, "mode", "FANS", "'mode'"}};
    for (const auto& [view, key, value, cause] : faults) {
        gltf = {};
        add_meshopt_floor();
        set("/bufferViews/" + std::to_string(view) + "/extensions/EXT_meshopt_compression/" + key,
            value);
        EXPECT_THAT(error_from([&] { read(); }), HasSubstr(cause));
    }
}

TEST_F(GltfExtensions, AWebpTextureKeepsItsPixels) {
    const std::vector<Rgba8> pixels{{255, 0, 0}, {0, 9, 255, 128}};
    std::uint8_t* encoded = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(&pixels[0].r, 2, 1, 8, &encoded);
    const Bytes webp(encoded, encoded + size);
    WebPFree(encoded);
    scratch.write("paint.webp", text_of(webp));
    gltf.material("M").texture(1, 1, {{}});
    gltf.object("A").material("M").floor({}, {1, 1});
    set("/images/0", {{"uri", "paint.webp"}});
    set("/textures/0", {{"extensions", {{"EXT_texture_webp", {{"source", 0}}}}}});
    set("/extensionsRequired", {"EXT_texture_webp"});
    EXPECT_EQ(read().materials.at(0).image->pixels, pixels);
    for (std::size_t kept = 12; kept + 1 < webp.size(); ++kept)
        EXPECT_THAT(error_from([&] { decode_image(ByteView{webp}.first(kept), {}); }),
                    HasSubstr("cut short"));
}

TEST_F(GltfExtensions, AHiddenNodeHidesItsChildrenAndLampsButKeepsItsVolumes) {
    gltf.object("Hidden").box({}, Vec3{1});
    gltf.object("Child").parent("Hidden").box({}, Vec3{1}).light("point", 5);
    gltf.object("Trigger").parent("Hidden").box({}, Vec3{1}).property("entity", "trigger");
    gltf.object("Shown").floor({}, {1, 1});
    set("/nodes/0/extensions/KHR_node_visibility/visible", false);
    set("/nodes/1/extensions/KHR_node_visibility/visible", true);
    const SourceScene scene = read();
    EXPECT_EQ(triangle_count(scene), 12u + 2);
    EXPECT_EQ(scene.nodes.at(1).light, -1);
    EXPECT_FALSE(get_bool(scene.nodes.at(2).properties, "visible", true));
}

TEST_F(GltfExtensions, KeysThatCannotPlayAreNamed) {
    gltf.object("A");
    gltf.clip("blink", {{"A", "scale", {0, 1}, {1, 1, 1, 2, 2, 2}}});
    set("/animations/0/channels/0/target", {{"path", "pointer"}});
    read();
    EXPECT_THAT(describe_all(problems), HasSubstr("clip 'blink': only its keys of position"));
}

}  // namespace
}  // namespace murk::test
