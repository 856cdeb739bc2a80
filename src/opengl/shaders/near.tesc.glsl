// Splits each edge until its pieces are no longer than `warp` times their distance from the eye.
layout(vertices = 3) out;

in Point corner[];
out Point patch_corner[];

const float most_pieces = 24.0;

float pieces(float span, float range) {
    return warp > 0.0 ? clamp(ceil(span / (warp * max(range, 1e-3))), 1.0, most_pieces) : 1.0;
}

// Gives the same answer, to the bit, for (a, b) and (b, a): both triangles on an edge must agree.
float edge_pieces(vec3 a, vec3 b) {
    precise vec3 middle = (a + b) * 0.5;
    precise vec3 reach = (b - a) * 0.5;
    precise float squared = dot(reach, reach);
    precise vec3 nearest = middle - reach * clamp(dot(middle, reach) / max(squared, 1e-20), -1.0, 1.0);
    precise float count = pieces(2.0 * sqrt(squared), length(nearest));
    return count;
}

// The eye can be much nearer to the middle of a face than to any of its edges.
float face_pieces(vec3 a, vec3 b, vec3 c) {
    vec3 normal = cross(b - a, c - a);
    bool over_face = dot(cross(a, b), normal) > 0.0 && dot(cross(b, c), normal) > 0.0 &&
                     dot(cross(c, a), normal) > 0.0;
    if (!over_face) return 1.0;
    float longest = max(distance(a, b), max(distance(b, c), distance(c, a)));
    return pieces(longest, abs(dot(a, normal)) / length(normal));
}

// How far outside each side of the picture a point is, with a margin for snapping.
vec4 beyond_sides(vec3 offset) {
    vec4 clip = project(offset);
    return vec4(clip.xy, -clip.xy) - clip.w * 1.02;
}

void main() {
    patch_corner[gl_InvocationID] = corner[gl_InvocationID];
    if (gl_InvocationID != 0) return;

    vec3 a = corner[0].offset, b = corner[1].offset, c = corner[2].offset;
    bool unseen = any(greaterThan(min(beyond_sides(a), min(beyond_sides(b), beyond_sides(c))), vec4(0.0)));
    vec3 outer = vec3(edge_pieces(b, c), edge_pieces(c, a), edge_pieces(a, b));
    gl_TessLevelOuter[0] = unseen ? 0.0 : outer.x;
    gl_TessLevelOuter[1] = outer.y;
    gl_TessLevelOuter[2] = outer.z;
    gl_TessLevelInner[0] = max(max(outer.x, outer.y), max(outer.z, face_pieces(a, b, c)));
}
