#include "opengl/triangle_buffer.hpp"

#include <algorithm>

namespace murk {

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
