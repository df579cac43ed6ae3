/** Where a body is looked at, as the docs state it. */
export function offsetsOf(body) {
  const { points, radius = 0, height = 2 * radius } = body ?? {};
  if (points || radius + height === 0) return points;
  const inside = (extent, share) => Math.max(share * extent, extent - 0.2);
  const count = radius > 1 ? 6 : radius > 0 ? 4 : 0;
  const ring = Array.from({ length: count }, (_, i) => ({
    x: inside(radius, 0.8) * Math.cos((2 * Math.PI * i) / count),
    y: 0,
    z: inside(radius, 0.8) * Math.sin((2 * Math.PI * i) / count),
  }));
  const heights = height > 0 ? [0, inside(height / 2, 0.9), -0.35 * height] : [0];
  return [...heights.map((y) => ({ x: 0, y, z: 0 })), ...ring];
}
