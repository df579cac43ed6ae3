import type { Vector } from 'packhunt';

/** By x and z, for an outline that lies level. */
export function isInside(outline: Vector[], { x, z }: Vector): boolean {
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const [a, b] = [outline[i], outline[j]];
    if (a.z > z !== b.z > z && x < a.x + ((b.x - a.x) * (z - a.z)) / (b.z - a.z)) inside = !inside;
  }
  return inside;
}

export function distanceToEdge(outline: Vector[], { x, z }: Vector): number {
  let nearest = Infinity;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const [a, dx, dz] = [outline[i], outline[j].x - outline[i].x, outline[j].z - outline[i].z];
    const share = Math.max(0, Math.min(1, ((x - a.x) * dx + (z - a.z) * dz) / (dx * dx + dz * dz) || 0));
    nearest = Math.min(nearest, Math.hypot(x - a.x - share * dx, z - a.z - share * dz));
  }
  return nearest;
}
