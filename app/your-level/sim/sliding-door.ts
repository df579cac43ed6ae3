import { distance, subtract, type Vector } from '@packhunt/core/math';
import type { Obstacle, World } from 'packhunt';
import type { Door } from 'packhunt/tactics';
import { DOOR_HEIGHT, type Doorway, leafOf } from '../level.js';

/** It opens for anyone within the first distance of its middle, and shuts once all are past the second, m. */
export const DOOR_REACH = { opens: 1.25, shuts: 1.5 };

/** Shut, it stops sight and light, and muffles sound. */
export class SlidingDoor {
  readonly middle: Vector;
  readonly leaf: Obstacle<'box'>;

  /** A baked floor follows no obstacles, so its door is changed with the leaf. */
  constructor(
    world: World,
    doorway: Doorway,
    private readonly onFloor: Door,
  ) {
    this.leaf = world.obstacles.addBox(leafOf(doorway));
    this.middle = subtract(this.leaf.options.center, { x: 0, y: DOOR_HEIGHT / 2, z: 0 });
  }

  get isOpen(): boolean {
    return this.leaf.options.door === 'open';
  }

  /** Takes where everyone stands, and returns whether it moved. */
  update(feet: Vector[]): boolean {
    const reach = this.isOpen ? DOOR_REACH.shuts : DOOR_REACH.opens;
    const open = feet.some((point) => distance(point, this.middle) < reach);
    this.onFloor.open = open;
    if (open === this.isOpen) return false;
    this.leaf.update({ door: open ? 'open' : 'shut' });
    return true;
  }
}
