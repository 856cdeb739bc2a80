// Clips to the near plane and only then snaps. GL would clip afterwards, when a vertex behind the
// eye has already been mirrored and screen-space interpolation has lost its meaning.
layout(triangles) in;
layout(triangle_strip, max_vertices = 4) out;

in vec4 t_clip[];
in vec2 t_uv[];
in vec3 t_colour[];
out vec2 v_uv;
flat out vec4 v_uv_bounds;
out vec4 v_colour_and_fog;

struct Corner {
    vec4 clip;
    vec2 uv;
    vec3 colour;
};

float depth_inside(Corner corner) {
    return corner.clip.z + corner.clip.w;
}

// Always measured from the inside end, so that both triangles on the edge get the same point.
Corner cut(Corner inside, Corner outside) {
    precise float t = depth_inside(inside) / (depth_inside(inside) - depth_inside(outside));
    precise vec4 clip = inside.clip + (outside.clip - inside.clip) * t;
    return Corner(clip, mix(inside.uv, outside.uv, t), mix(inside.colour, outside.colour, t));
}

void emit(Corner corner) {
    v_uv = corner.uv;
    v_uv_bounds = inset_bounds(min(t_uv[0], min(t_uv[1], t_uv[2])), max(t_uv[0], max(t_uv[1], t_uv[2])));
    v_colour_and_fog = vec4(corner.colour, fog_at(corner.clip));
    gl_Position = place_on_screen(corner.clip);
    EmitVertex();
}

void main() {
    Corner a = Corner(t_clip[0], t_uv[0], t_colour[0]);
    Corner b = Corner(t_clip[1], t_uv[1], t_colour[1]);
    Corner c = Corner(t_clip[2], t_uv[2], t_colour[2]);

    // Turn the triangle, keeping its winding, until `a` is inside and `c` is not, if it can be.
    for (int turns = 0; turns < 2; ++turns) {
        if (depth_inside(a) >= 0.0 && depth_inside(c) < 0.0) break;
        Corner first = a;
        a = b;
        b = c;
        c = first;
    }
    if (depth_inside(a) < 0.0) return;

    bool b_inside = depth_inside(b) >= 0.0, c_inside = depth_inside(c) >= 0.0;
    emit(a);
    emit(b_inside ? b : cut(a, b));
    emit(c_inside ? c : cut(a, c));
    if (b_inside && !c_inside) emit(cut(b, c));
}
