// Puts blended triangles in an order in which each is drawn after all that it covers.
//
// No one distance can order a pane against the lake beneath it, so triangles that overlap in the
// picture are compared in pairs, where they overlap. Surfaces that pass through each other are cut
// first. Within what that allows, triangles of one material stay together, to keep draws few.
#pragma once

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

    /// Left, top, and the negatives of right and bottom, from -1 to 1 across the picture.
    using Extent = float __attribute__((vector_size(16)));

    struct Plane {
        Vec3 normal;  // 1 long, or zero for a triangle with no area
        float distance = 0;

        [[nodiscard]] float height_of(Vec3 point) const {
            return glm::dot(normal, point) - distance;
        }
    };

    struct Shape {
        Extent extent;
        std::array<Vec3, 3> corners;  // about the eye
        Plane plane;                  // facing the eye
        float area;
        float depth;  // of its middle
    };

    /// The faces of one batch.
    struct Group {
        std::uint32_t first = 0, end = 0;
        Sum sum = Sum::None;
        float size = 0;
        Extent extent{};
        bool flat = false;
        std::uint32_t largest = 0;  // face
        int cut_count = 0;          // past `most_cuts`, it is not cut at all
        std::array<Plane, most_cuts> cuts;
    };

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

    void measure(const std::vector<Vertex>& vertices);
    [[nodiscard]] Shape shape_of(const Face& face, const std::vector<Vertex>& vertices) const;
    bool compare_all();
    void compare(Group& a, Group& b);
    void compare(Group& a, std::uint32_t i, Group& b, std::uint32_t j);
    [[nodiscard]] std::optional<Vec2> heights_where_overlapping(const Shape& a,
                                                                const Shape& b) const;
    void note_cut(Group& group, const Shape& cutter) const;
    bool cut_all(std::vector<Vertex>& vertices);
    void cut(std::size_t face, const Plane& plane, std::vector<Vertex>& vertices);
    void sort_by_depth();
    void sort_by_links();
    void enqueue(std::uint32_t face);

    Vec3 eye_, forward_;
    Mat4 offset_to_clip_{1};
    bool parallel_ = false;  // the view is orthographic
    float thickness_ = 0;    // metres; surfaces closer than this only touch
    std::int64_t work_left_ = 0;
    std::vector<Face> faces_, sorted_;
    std::vector<Shape> shapes_;  // by face, as are the nodes
    std::vector<Node> nodes_;
    std::vector<Group> groups_;
    std::vector<Link> links_;
    std::vector<Queue> queues_;
    std::vector<std::uint32_t> numbers_;  // of faces; scratch
};

}  // namespace murk
