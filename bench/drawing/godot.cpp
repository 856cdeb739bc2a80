#include "drawing/godot.hpp"

#include "platform/files.hpp"
#include "render/pass.hpp"
#include "watched.hpp"

namespace murk::bench {
namespace {

/// Raw and little-endian, as godot.gd reads them.
template <class T>
void append_all(Bytes& to, std::span<const T> values) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(values.data());
    to.insert(to.end(), first, first + values.size_bytes());
}
template <class... T>
void append(Bytes& to, const T&... values) {
    (append_all(to, std::span{&values, 1}), ...);
}

}  // namespace

void GodotScene::add(const Frame& frame) {
    for (const StillMesh& chunk : frame.still) {
        if (!chunks_.insert(chunk.mesh).second) continue;
        for (const Batch& batch : chunk.mesh->batches)
            add_batch(*chunk.mesh, batch, chunk.materials[batch.material]);
    }
    if (view_count_++ == 0) {
        plate_ = frame.plate;
        for (const MovingMesh* layer : {&frame.moving, &frame.foremost}) {
            for (const Batch& batch : layer->mesh.batches)
                add_batch(layer->mesh, batch, *layer->materials[batch.material]);
        }
    }
    const Quat& turn = frame.view.eye.rotation;
    const float fov = glm::degrees(2 * std::atan(1 / frame.view.projection[1][1]));
    append(views_, frame.view.eye.position, turn.x, turn.y, turn.z, turn.w, fov,
           std::min(frame.draw_distance(), 1000.0f));
}

void GodotScene::add_batch(const Mesh& mesh, const Batch& batch, const Material& material) {
    std::map<std::uint32_t, std::int32_t> renumbered;
    Bytes positions, uvs, colours, indices;
    for (std::uint32_t i = 0; i < batch.index_count; ++i) {
        // Godot's front faces are clockwise.
        const std::uint32_t index = mesh.indices[batch.first_index + i / 3 * 3 + 2 - i % 3];
        const auto [entry, is_new] = renumbered.try_emplace(index, std::ssize(renumbered));
        append(indices, entry->second);
        if (!is_new) continue;
        const Vertex& vertex = mesh.vertices[index];
        append(positions, vertex.position);
        append(uvs, vertex.uv);
        append(colours, Vec4{to_vec3(vertex.colour) / 128.0f, 1});
    }
    append(batches_, number_of(material));
    for (const Bytes* part : {&positions, &uvs, &colours, &indices}) {
        append(batches_, static_cast<std::int32_t>(part->size()));
        append_all<std::uint8_t>(batches_, *part);
    }
    ++batch_count_;
}

std::int32_t GodotScene::number_of(const Material& material) {
    const auto [entry, is_new] = numbers_.try_emplace(&material, std::ssize(numbers_));
    if (!is_new) return entry->second;
    const Texture& texture = material.frames.empty() ? blank_texture() : *material.frames.front();
    append(materials_, texture.width, texture.height);
    for (const Texel t : texture.texels) {
        Rgba8 pixel = to_rgba8(Vec3{t & 31, t >> 5 & 31, t >> 10 & 31} * 8.0f);
        pixel.a = t == 0 ? 0 : 255;
        append(materials_, pixel);
    }
    append(materials_, std::int32_t{material.double_sided});
    return entry->second;
}

std::optional<double> GodotScene::measure(IVec2 window) const {
    const char* godot = std::getenv("MURK_GODOT");
    if (godot == nullptr) return std::nullopt;

    Bytes scene;
    const Plate plate = plate_ ? *plate_ : Plate{};
    append(scene, plate.width, plate.height);
    append_all<Rgba8>(scene, plate.pixels);
    for (const auto& [count, bytes] :
         {std::pair{static_cast<std::int32_t>(numbers_.size()), &materials_},
          {batch_count_, &batches_},
          {view_count_, &views_}}) {
        append(scene, count);
        append_all<std::uint8_t>(scene, *bytes);
    }
    const Path project = bench_home / "godot-project";
    write_file(project / "scene.bin", scene);
    for (const char* name : {"project.godot", "godot.gd"})
        write_file(project / name, read_file(Path{"bench/drawing"} / name));

    Watched watched{{godot, "--path", project.string(), "--script", "godot.gd", "--audio-driver",
                     "Dummy", "--resolution", format_text("{}x{}", window.x, window.y)}};
    watched.wait();
    const double before = watched.cpu_milliseconds();
    watched.wait();
    return (watched.cpu_milliseconds() - before) / view_count_;
}

}  // namespace murk::bench
