import { add, type Vector } from '@packhunt/core/math';
import { type Design, spineThrough } from './design.js';
import { edited } from './edits.js';

/** A symmetric body in a few figures, m. */
export interface BodyPlan {
  /** The lengths of the spine's sticks, from head to tail. */
  spine: number[];
  /** How far the head is carried above the rest of the spine. */
  headRise?: number;
  /** Each pair: the part of the spine that it grows from, and where its right foot is from there. */
  legs: { hip: number; foot: Vector; friction?: number }[];
}

/** The body that the same pulls by hand would make. */
export function buildPlan({ spine, headRise = 0, legs }: BodyPlan): Design {
  const points = [{ x: 0, y: 0, z: headRise }];
  for (const stick of spine) points.push({ x: points[points.length - 1].x + stick, y: 0, z: 0 });
  return legs.reduce((body, { hip, foot, friction }) => {
    const grown = edited(body, { kind: 'pull', part: hip, to: add(points[hip], foot) });
    return friction === undefined ? grown : edited(grown, { kind: 'grip', part: grown.parts.length - 1, friction });
  }, spineThrough(points));
}
