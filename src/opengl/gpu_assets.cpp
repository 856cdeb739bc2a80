#include "opengl/gpu_assets.hpp"

#include <algorithm>

namespace murk {

GpuMesh::GpuMesh() {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    const auto describe = [](GLuint location, GLint count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type == GL_BYTE, sizeof(Vertex),
                              gl::buffer_offset(offset));
    };
    describe(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describe(1, 2, GL_FLOAT, offsetof(Vertex, uv));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    describe(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, paint));
    describe(4, 4, GL_BYTE, offsetof(Vertex, normal));
}

void GpuMesh::upload(const Mesh& mesh) {
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{mesh.vertices}.size_bytes()),
                 mesh.vertices.data(), GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                 static_cast<GLsizeiptr>(std::span{mesh.indices}.size_bytes()), mesh.indices.data(),
                 GL_STREAM_DRAW);
}

// Mesa compiles a shader again for sides that are not powers of two. The padding is never read.
GpuTexture::GpuTexture(const Texture& texture)
    : name(gl::make_texture(
          {std::bit_ceil<unsigned>(texture.width), std::bit_ceil<unsigned>(texture.height)},
          GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, nullptr)),
      size(texture.width, texture.height),
      has_opaque_texels(std::ranges::any_of(
          texture.texels, [](Texel texel) { return texel != 0 && texel < texel_blend_bit; })) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, texture.width, texture.height, GL_RED_INTEGER,
                    GL_UNSIGNED_SHORT, texture.texels.data());
}

GpuPlate::GpuPlate(const Plate& plate)
    : colour(gl::make_texture({plate.width, plate.height}, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE,
                              plate.pixels.data())),
      source(plate),
      revision(plate.revision) {
    if (plate.depth.empty()) return;
    depth = gl::make_texture({plate.width, plate.height}, GL_R32F, GL_RED, GL_FLOAT,
                             finite_depth({0, plate.height}));
}

void GpuPlate::update() {
    if (revision == source.revision) return;
    const bool is_next = std::exchange(revision, source.revision) + 1 == source.revision;
    const IVec2 rows = is_next ? source.changed_rows : IVec2{0, source.height};
    const auto upload = [&](GLuint texture, GLenum format, GLenum type, const void* values) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.x, source.width, rows.y - rows.x, format, type,
                        values);
    };
    upload(colour, GL_RGBA, GL_UNSIGNED_BYTE, &source.pixels[std::size_t(rows.x) * source.width]);
    if (depth) upload(*depth, GL_RED, GL_FLOAT, finite_depth(rows));
}

const float* GpuPlate::finite_depth(IVec2 rows) {
    const auto start = [&](int row) {
        return source.depth.begin() + std::ptrdiff_t{row} * source.width;
    };
    metres_.assign(start(rows.x), start(rows.y));
    for (float& one : metres_) one = std::min(one, furthest_plate_depth);
    return metres_.data();
}

const GpuTexture& GpuAssets::texture(const Ref<Texture>& original) {
    if (!original) return untextured_;
    return textures_.try_emplace(original.get(), original).first->second.copy;
}

GpuPlate& GpuAssets::plate(const Ref<Plate>& original) {
    GpuPlate& plate = plates_.try_emplace(original.get(), original).first->second.copy;
    plate.update();
    return plate;
}

void GpuAssets::drop_unwanted(std::span<const Camera> cameras, const Ref<Plate>& shown) {
    const auto is_orphan = [](const auto& entry) { return entry.second.original.expired(); };
    std::erase_if(textures_, is_orphan);
    std::erase_if(plates_, [&](const auto& entry) {
        const auto has_it = [&](const Camera& camera) { return camera.plate.get() == entry.first; };
        return is_orphan(entry) ||
               (entry.first != shown.get() && std::ranges::none_of(cameras, has_it));
    });
}

TriangleBuffer::TriangleBuffer() {
    gpu_mesh_.bind();
    glBindBuffer(GL_ARRAY_BUFFER, gpu_bounds_);
    glEnableVertexAttribArray(5);
    glVertexAttribPointer(5, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void TriangleBuffer::upload(const Mesh& mesh) {
    const Vec4 unused{1, 1, 0, 0};
    mesh_.vertices = mesh.vertices;
    mesh_.indices = mesh.indices;
    bounds_.assign(mesh.vertices.size(), unused);
    for (auto first = mesh_.indices.begin(); first != mesh_.indices.end(); first += 3) {
        const auto end = first + 3;
        const Vec2 a = mesh.vertices[first[0]].uv, b = mesh.vertices[first[1]].uv,
                   c = mesh.vertices[first[2]].uv;
        const Vec4 bounds{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
        auto holder = std::find_if(first, end, [&](std::uint32_t index) {
            return bounds_[index] == bounds || bounds_[index] == unused;
        });
        if (holder == end) {
            holder = first;
            mesh_.vertices.push_back(mesh.vertices[*holder]);
            *holder = static_cast<std::uint32_t>(bounds_.size());
            bounds_.emplace_back();
        }
        bounds_[*holder] = bounds;
        std::rotate(first, holder + 1, end);
    }
    gpu_mesh_.upload(mesh_);
    glBindBuffer(GL_ARRAY_BUFFER, gpu_bounds_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{bounds_}.size_bytes()),
                 bounds_.data(), GL_STREAM_DRAW);
}

}  // namespace murk
