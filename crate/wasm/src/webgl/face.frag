#version 300 es
precision highp float;

const float TURN = 6.2831853;
// The page's blue, since white would be lost on pale walls.
const vec3 SELECTED = vec3(0.28, 0.39, 0.94);

uniform sampler2D picture;
// The height above the eye at which faces end.
uniform float cut;
// The plane of the window that is looked through, from the eye. Faces begin at it.
uniform vec4 threshold;
uniform bool isSky;
uniform bool hasSoftAlpha;
uniform float opacity;

in vec3 fromEye;
in vec2 texel;
in vec4 colour;
in vec3 rim;
in float selected;

out vec4 pixel;

void main() {
  vec4 paint = texture(picture, texel);
  // Edges are a pixel wide, and fade on faces that they would fill.
  vec3 perPixel = max(fwidth(rim), 1e-6);
  vec3 edges = clamp(1.0 + selected - rim / perPixel, 0.0, 1.0) * clamp(0.12 / perPixel, 0.0, 1.0);
  float edge = max(edges.x, max(edges.y, edges.z));

  if (dot(threshold, vec4(fromEye, 1.0)) < 0.0) discard;
  if (isSky) {
    float slope = fromEye.y / max(length(fromEye.xz), 1e-3);
    vec2 place = vec2(atan(fromEye.z, fromEye.x) / TURN, clamp(0.5 - slope * texel.y, 0.002, 0.998));
    pixel = vec4(textureLod(picture, place, 0.0).rgb * colour.rgb, 1.0);
    return;
  }
  if (paint.a < (hasSoftAlpha ? 0.01 : 0.5) || fromEye.y > cut) discard;
  // The picture is premultiplied, so that clear pixels lend no colour to their neighbours.
  vec3 face = paint.rgb / paint.a * colour.rgb;
  face = mix(face * (1.0 - 0.65 * edge * colour.a), SELECTED, selected * (0.22 + 0.78 * edge));
  float alpha = colour.a * (hasSoftAlpha ? paint.a : 1.0);
  pixel = vec4(face, opacity * mix(alpha, 1.0, 0.5 * edge + 0.2 * selected));
}
