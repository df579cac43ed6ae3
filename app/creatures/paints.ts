/** For `Blobs`. The detail's `x` is how many stripes cross the back, and `y` how pale the belly is. */
export const SKIN = /* glsl */ `
  float up = normalize(vOutward).y;
  float wave = abs(fract(vAlong * vDetail.x) - 0.5);
  float width = 0.3 * (up - 0.15);
  float stripe = step(0.5, vDetail.x) * smoothstep(width + 0.03, width - 0.03, wave);
  vec3 back = vTint.rgb * mix(vec3(1), vec3(0.68, 0.45, 0.62), stripe);
  diffuseColor.rgb = mix(back, vec3(1, 0.88, 0.7), vDetail.y * smoothstep(0.05, -0.3, up));`;

/**
 * For `Blobs`, tinted as the eyelid. The detail is the way it looks and how far it is open, from 0 to 1, or -1 for a
 * cross. The tint's `w` slants the lid.
 */
export const EYE = /* glsl */ `
  vec3 n = normalize(vOutward);
  // As in a cartoon, eyes lean toward the viewer, so that they show from above and from the side.
  vec3 gaze = normalize(normalize(vDetail.xyz) + 0.7 * vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z));
  vec3 across = normalize(cross(gaze, vec3(0, 1, 0)));
  vec2 spot = vec2(dot(n, across), dot(n, cross(across, gaze)));
  float front = step(0.0, dot(n, gaze));
  float soft = 0.02 + length(fwidth(n)) * 0.5;
  vec3 ink = vec3(0.02, 0.012, 0.05);
  if (vDetail.w < 0.0) {
    float cross = smoothstep(0.2 + soft, 0.2 - soft, abs(abs(spot.x) - abs(spot.y))) * step(length(spot), 0.75);
    diffuseColor.rgb = mix(vec3(1), ink, cross * front);
  } else {
    float pupil = smoothstep(0.56 + soft, 0.56 - soft, length(spot));
    float spark = smoothstep(0.17 + soft, 0.17 - soft, distance(spot, vec2(0.2, 0.22)));
    vec3 ball = mix(vec3(1.15), ink, pupil * front * (1.0 - spark));
    float lid = spot.y + vTint.w * spot.x - 0.9 * min(0.0, dot(n, gaze)) - mix(-1.0, 1.1, vDetail.w);
    ball = mix(ball, ink, smoothstep(-0.13 - soft, -0.13 + soft, lid));
    diffuseColor.rgb = mix(ball, vTint.rgb, smoothstep(-soft, soft, lid));
  }`;
