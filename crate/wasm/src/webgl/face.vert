#version 300 es
layout(location = 0) in vec4 positionAndSideways;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 colourIn;
layout(location = 3) in vec3 rimIn;
layout(location = 4) in uvec2 owners;

uniform mat4 placement;
uniform mat3 toView;
uniform vec3 eye;
uniform vec3 sideways;
// The scale across and up, and the depth at which drawing begins.
uniform vec3 lens;
// The selected object, and the owner of the whole part if it has one.
uniform uvec2 chosen;

out vec3 fromEye;
out vec2 texel;
out vec4 colour;
out vec3 rim;
out float selected;

void main() {
  fromEye = (placement * vec4(positionAndSideways.xyz, 1.0)).xyz - eye + sideways * positionAndSideways.w;
  vec3 seen = toView * fromEye;
  gl_Position = vec4(seen.xy * lens.xy, seen.z - 2.0 * lens.z, seen.z);
  texel = texelIn;
  colour = colourIn;
  rim = rimIn;
  uvec2 own = chosen.y == 0u ? owners : chosen.yy;
  selected = float(chosen.x != 0u && (own.x == chosen.x || own.y == chosen.x));
}
