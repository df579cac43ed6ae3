import { distance, type Vector } from '@packhunt/core/math';
import type { Model } from '../../genetics/model.js';

/** m. f1's mirror images are not exact. */
const SAME_PLACE = 0.05;

/** The upright plane between a body's left and right. */
export class Midline {
  constructor(readonly y: number) {}

  /** It runs through the first part, unless more parts pair up across the middle of them all. */
  static of(model: Model): Midline {
    const { parts } = model;
    const first = new Midline(parts[0].position.y);
    const middle = new Midline(parts.reduce((sum, { position }) => sum + position.y, 0) / parts.length);
    if (first.holds({ x: 0, y: middle.y, z: 0 })) return first;
    const pairedAcross = (midline: Midline): number =>
      parts.filter((_, part) => midline.twinOf(model, part) !== undefined).length;
    return pairedAcross(middle) > pairedAcross(first) ? middle : first;
  }

  holds({ y }: Vector): boolean {
    return Math.abs(y - this.y) < SAME_PLACE / 2;
  }

  reflect(point: Vector): Vector {
    return { ...point, y: 2 * this.y - point.y };
  }

  /** The part's mirror image, if it has one. On the midline that is the part itself. */
  twinOf({ parts }: Model, part: number): number | undefined {
    if (this.holds(parts[part].position)) return part;
    const image = this.reflect(parts[part].position);
    const twin = parts.findIndex(({ position }) => distance(position, image) < SAME_PLACE);
    return twin < 0 ? undefined : twin;
  }
}
