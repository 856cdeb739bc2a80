// Vertex, in asset/mesh.hpp.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec3 a_colour;  // 0..255
layout(location = 3) in vec3 a_paint;
layout(location = 4) in vec3 a_normal;
layout(location = 5) in vec4 a_uv_bounds;  // see TriangleBuffer

uniform vec2 u_scroll;
