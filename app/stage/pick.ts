import { type Ray, Vector3 } from 'three';

export type HeightAt = (x: number, z: number) => number;

const FARTHEST = 3000;

/** Where a ray first meets the ground. */
export function pickGround(ray: Ray, heightAt: HeightAt): Vector3 | undefined {
  const point = new Vector3();
  const isUnder = (distance: number): boolean => ray.at(distance, point).y <= heightAt(point.x, point.z);
  for (let near = 0, far = 0.2; near < FARTHEST; near = far, far += 0.2 + far / 300) {
    if (!isUnder(far)) continue;
    while (far - near > 1e-3) {
      const middle = (near + far) / 2;
      if (isUnder(middle)) far = middle;
      else near = middle;
    }
    return ray.at(far, point);
  }
  return undefined;
}
