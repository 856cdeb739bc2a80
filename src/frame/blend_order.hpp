// Puts blended triangles in an order in which each is drawn after all that it covers.
//
// No one distance can order a pane against the lake beneath it, so triangles that overlap in the
// picture are compared in pairs, where they overlap. Surfaces that pass through each other are cut
// first. Within what that allows, triangles of one material stay together, to keep draws few.
#pragma once

#include "core/simd.hpp"
#include "frame/texel_kinds.hpp"
#include "frame/view.hpp"
#include "frame/visible_batch.hpp"

namespace murk {

class BlendOrder {
public:
    struct Face {
        std::array<std::uint32_t, 3> indices;
        const Material* material;
        bool near;
        bool hidden;
    };

    BlendOrder();

    void begin(const View& view);
    /// Adds the triangles of a batch that may be seen. Call it from far to near.
    void add(const VisibleBatch& visible, TexelKinds texels, std::span<const std::uint32_t> far,
             std::span<const std::uint32_t> near);
    /// `vertices` are those that the indices name, and cutting adds to them. The result is good
    /// until the next `begin`.
    std::span<const Face> sort(std::vector<Vertex>& vertices);

private:
    static constexpr int most_cuts = 4;

    /// Layers of one such kind give the same sum in any order.
    enum class Sum : std::uint8_t { None, Adds, Subtracts };

    using Floats = simd::Floats;

    struct Plane {
        Vec3 normal;  // 1 long, or zero for a triangle with no area
        float distance = 0;

        [[nodiscard]] float height_of(Vec3 point) const {
            return glm::dot(normal, point) - distance;
        }
    };

    struct Shape {
        /// The x, y, z and constant of four planes: three through its edges and the eye, facing
        /// inwards, and its own, facing the eye.
        std::array<Floats, 4> planes;
        std::array<Vec3, 3> corners;  // about the eye
        float area;
        bool in_front;  // All three corners are in front of the eye.

        [[nodiscard]] Plane plane() const {
            return {{planes[0][3], planes[1][3], planes[2][3]}, -planes[3][3]};
        }
        /// For each corner of `other`, how far inside each edge it is, and then how high.
        [[nodiscard]] std::array<Floats, 3> locate(const Shape& other) const;
    };

    /// The faces of one batch.
    struct Group {
        std::uint32_t first = 0, end = 0;
        Sum sum = Sum::None;
        bool hidden = false;
        Aabb bounds;
        Floats extent{};
        bool flat = false;
        std::uint32_t largest = 0;  // face
        int cut_count = 0;          // past `most_cuts`, it is not cut at all
        std::array<Plane, most_cuts> cuts;

        [[nodiscard]] bool commutes_with(const Group& other) const {
            return sum != Sum::None && sum == other.sum;
        }
    };

    enum class Goal { FindCuts, Link };

    struct Node {
        std::uint32_t first_link;  // to the faces that cover this one
        std::uint32_t waiting_for;
        std::uint32_t queue;
        std::uint32_t next_in_queue;
    };
    struct Link {
        std::uint32_t face, next;
    };
    /// Faces that could be drawn now, and in one draw.
    struct Queue {
        const Material* material;
        bool near;
        std::uint32_t first, last;
    };

    [[nodiscard]] bool any_order_is_right() const;
    void measure(Group& group, const std::vector<Vertex>& vertices);
    void measure(const Face& face, const std::vector<Vertex>& vertices);
    void compare_all(Goal goal);
    void compare(Group& a, Group& b, Goal goal);
    [[nodiscard]] bool lies_in(const Plane& plane, const Shape& shape) const;
    bool find_cut(Group& a, const Shape& of_a, Group& b, const Shape& of_b) const;
    void link(std::uint32_t i, std::uint32_t j);
    void cut(Group& group, std::vector<Vertex>& vertices);
    void cut(std::size_t face, const Plane& plane, std::vector<Vertex>& vertices);
    void list_faces();
    void sort_by_depth();
    void sort_by_links();
    void enqueue(std::uint32_t face);

    Vec3 eye_, forward_;
    Mat4 offset_to_clip_{1};
    bool parallel_ = false;  // the view is orthographic
    float thickness_ = 0;    // metres; surfaces closer than this only touch
    std::int64_t work_left_ = 0;
    std::vector<Face> faces_;  // A group that is cut leaves its old ones here, unused.
    std::vector<Face> sorted_;
    // These three are by face. An extent is the least x, y, -x and -y in the picture.
    std::vector<Shape> shapes_;
    std::vector<Floats> extents_;
    std::vector<Node> nodes_;
    std::vector<Group> groups_;
    std::vector<Link> links_;
    std::vector<Queue> queues_;
    std::vector<std::uint32_t> numbers_;  // of faces; scratch
};

}  // namespace murk
