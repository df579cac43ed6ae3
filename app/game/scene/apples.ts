import { Color, Vector3 } from 'three';
import { Blobs } from '../../creatures/blobs.js';
import { SKIN } from '../../creatures/paints.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Timeline } from '../timeline.js';

const RIPE = new Color(0xf5282d);
const ROTTEN = new Color(0x7a5230);
const LEAF = new Color(0x3fbf5a);

/** Apples, which shrink and brown as they rot. */
export class Apples extends Blobs {
  constructor() {
    super(SKIN, 14);
  }

  update({ shown, clock }: Timeline): void {
    this.reset();
    for (const { id, position, energy } of shown.apples) {
      const radius = 0.35 + 0.35 * energy;
      const bounce = prefersReducedMotion() ? 0 : 0.35 * Math.abs(Math.sin(clock / 22 + id));
      const at = (x: number, y: number): Vector3 =>
        new Vector3(x, y + 0.5 + bounce, 0).multiplyScalar(radius).add(position);
      const peel = ROTTEN.clone().lerp(RIPE, Math.min(1, 2 * energy));
      for (const side of [-1, 1]) {
        this.put(at(0.12 * side, -0.15), 0.72 * radius, at(0.22 * side, 0.12), 0.85 * radius, peel, peel);
      }
      this.put(at(0, 0.8), 0.08 * radius, at(-0.1, 1.45), 0.1 * radius, ROTTEN, ROTTEN);
      this.put(at(0, 1.15), 0.06 * radius, at(0.55, 1.4), 0.22 * radius, LEAF, LEAF);
    }
  }
}
