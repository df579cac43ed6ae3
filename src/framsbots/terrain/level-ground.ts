import type { Ground, Spot } from '../../creatures/ground.js';

/** A rise or drop of more than this within a metre is a wall, m. */
export const HIGHEST_STEP = 0.45;
const SAMPLES = [-1, -0.5, 0, 0.5, 1];

/** From the lowest to the highest ground in a square that reaches `reach` to each side of a spot, m. */
function roughness(ground: Ground, { x, z }: Spot, reach: number): number {
  const heights = SAMPLES.flatMap((u) => SAMPLES.map((v) => ground.heightAt(x + u * reach, z + v * reach)));
  return Math.max(...heights) - Math.min(...heights);
}

/** Whether a creature of this radius stands there at ease: no step under it, and no steep slope. */
export const isLevelGround = (ground: Ground, spot: Spot, radius: number): boolean =>
  roughness(ground, spot, radius) <= (ground.hills ? 0.3 * radius : 0.05);
