// Mesa forgives much that other drivers refuse, so the reference compiler reads each shader too.
#include "core/embedded.hpp"
#include "render/stage.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

struct CompiledShader {
    unsigned type = 0;
    std::string source;
};

std::vector<CompiledShader> compiled_shaders;

unsigned create_shader(unsigned type) {
    compiled_shaders.push_back({type});
    return reinterpret_cast<decltype(&create_shader)>(Window::find_gl_function("glCreateShader"))(
        type);
}

void set_source(unsigned shader, int count, const char* const* texts, const int* lengths) {
    for (int i = 0; i < count; ++i) compiled_shaders.back().source += texts[i];
    reinterpret_cast<decltype(&set_source)>(Window::find_gl_function("glShaderSource"))(
        shader, count, texts, lengths);
}

void* find_spying_function(const char* name) {
    if (name == std::string_view{"glCreateShader"}) return reinterpret_cast<void*>(create_shader);
    if (name == std::string_view{"glShaderSource"}) return reinterpret_cast<void*>(set_source);
    return Window::find_gl_function(name);
}

using Shaders = Drawing;

INSTANTIATE_TEST_SUITE_P(, Shaders, testing::Values(RendererChoice::OpenGl),
                         [](const auto& chosen) { return name_of(chosen.param); });

TEST_P(Shaders, AllPassTheReferenceCompiler) {
    const auto spied = make_gl_renderer(find_spying_function);
    add_patch({10, 10, 4, 4}, white, {}, 10);
    add_polygon({{{-9, -1, 9}}, {{9, -1, 9}}, {{0, -1, -9}}});
    frame.outlines = {{{0, 0, -1}, {1, 0, -1}, white}};
    frame.spots = {{{}, Vec3{1}, 20, 0.6f, 0.5f}};
    frame.look.sky = true;
    frame.look.vhs = 1;
    for (const Composite composite : {Composite::Off, Composite::Yiq, Composite::Ntsc}) {
        frame.look.composite = composite;
        spied->capture(frame, Stage::Screen, window);
    }
    frame.plate = share(Plate{320, 240, std::vector<Rgba8>(320 * 240)});
    window.width = 500;
    for (const float scanlines : {0.0f, 1.0f}) {
        frame.look.scanlines = scanlines;
        spied->capture(frame, Stage::Screen, window);
    }

    for (const EmbeddedFile& file : shader_files()) {
        EXPECT_TRUE(std::ranges::any_of(compiled_shaders,
                                        [&](const CompiledShader& shader) {
                                            return shader.source.find(file.text) !=
                                                   std::string::npos;
                                        }))
            << "nothing here draws with " << file.name;
    }
    // By OpenGL's numbers for the stages.
    const std::map<unsigned, std::string> extensions{
        {0x8b31, "vert"}, {0x8e88, "tesc"}, {0x8e87, "tese"}, {0x8dd9, "geom"}, {0x8b30, "frag"}};
    const ScratchFolder folder;
    std::vector<std::string> files;
    files.reserve(compiled_shaders.size());
    for (const auto& [type, source] : compiled_shaders) {
        const std::string name = std::to_string(files.size()) + "." + extensions.at(type);
        files.push_back(folder.write(name, source).string());
    }
    const Outcome outcome = run_program("glslangValidator", files);
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

}  // namespace
}  // namespace murk::test
