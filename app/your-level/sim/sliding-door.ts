import { add, distance, scale, type Vector } from '@packhunt/core/math';
import type { Obstacle, World } from 'packhunt';
import type { Doorway } from '../level.js';

export const DOOR_HEIGHT = 2.4;
/** It opens for anyone within the first distance of its middle, and shuts once all are past the second, m. */
const [OPENS_WITHIN, SHUTS_BEYOND] = [1.25, 1.5];

/** Shut, it stops sight and light, and muffles sound. */
export class SlidingDoor {
  readonly middle: Vector;
  readonly width: number;
  /** Degrees about y, from lying along x. */
  readonly yaw: number;
  private readonly leaf: Obstacle<'box'>;

  constructor(world: World, { from, to }: Doorway) {
    this.middle = scale(add(from, to), 0.5);
    this.width = distance(from, to);
    this.yaw = (Math.atan2(from.z - to.z, to.x - from.x) * 180) / Math.PI;
    this.leaf = world.obstacles.addBox({
      center: add(this.middle, { x: 0, y: DOOR_HEIGHT / 2, z: 0 }),
      size: { x: this.width, y: DOOR_HEIGHT, z: 0.12 },
      yaw: this.yaw,
      passesSound: 0,
      door: 'shut',
      openedBy: 'anyone',
    });
  }

  get isOpen(): boolean {
    return this.leaf.options.door === 'open';
  }

  /** Takes where everyone stands, and returns whether it moved. */
  update(feet: Vector[]): boolean {
    const reach = this.isOpen ? SHUTS_BEYOND : OPENS_WITHIN;
    const open = feet.some((point) => distance(point, this.middle) < reach);
    if (open === this.isOpen) return false;
    this.leaf.update({ door: open ? 'open' : 'shut' });
    return true;
  }
}
