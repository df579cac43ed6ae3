import { dot, length, subtract, type Vector } from '@packhunt/core/math';
import type { Model } from '../../genetics/model.js';

/** Sticks that point further apart than this cosine, about 70 degrees, are taken for different limbs. */
const LEAST_LIKENESS = 0.35;

/** A stick as seen from one of its ends. */
interface Spoke {
  joint: number;
  farPart: number;
  span: Vector;
}

export const cosineBetween = (a: Vector, b: Vector): number => dot(a, b) / (length(a) * length(b) || 1);

function spokesByPart({ parts, joints }: Model): Spoke[][] {
  const spokes = parts.map((): Spoke[] => []);
  joints.forEach(({ from, to }, joint) => {
    spokes[from].push({ joint, farPart: to, span: subtract(parts[to].position, parts[from].position) });
    spokes[to].push({ joint, farPart: from, span: subtract(parts[from].position, parts[to].position) });
  });
  return spokes;
}

/** Walks both bodies outward from a pair of parts, and at each part pairs off the sticks that point most alike. */
function matchFrom(
  before: Spoke[][],
  after: Spoke[][],
  start: [number, number],
): { pairs: Map<number, number>; likeness: number } {
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  const reached = [start];
  let likeness = 0;
  for (const [oldPart, newPart] of reached) {
    for (const spoke of after[newPart]) {
      if (pairs.has(spoke.joint)) continue;
      const old = mostAlike(spoke, before[oldPart], (joint) => taken.has(joint));
      // Each must be the other's first choice, or a new limb could take the place of an old one beside it.
      if (!old || mostAlike(old, after[newPart], (joint) => pairs.has(joint)) !== spoke) continue;
      pairs.set(spoke.joint, old.joint);
      taken.add(old.joint);
      reached.push([old.farPart, spoke.farPart]);
      likeness += cosineBetween(old.span, spoke.span);
    }
  }
  return { pairs, likeness };
}

function mostAlike({ span }: Spoke, others: Spoke[], isTaken: (joint: number) => boolean): Spoke | undefined {
  let best: Spoke | undefined;
  let bestLikeness = LEAST_LIKENESS;
  for (const other of others) {
    const likeness = cosineBetween(span, other.span);
    if (likeness > bestLikeness && !isTaken(other.joint)) [best, bestLikeness] = [other, likeness];
  }
  return best;
}

/**
 * For each stick of a changed body, the stick that it was before, if any. It goes by how sticks join and point, since an
 * edit renumbers them and moves all that hangs from a longer one. `anchor` is an old part that is likely to remain.
 */
export function matchJoints(before: Model, after: Model, anchor: number): Map<number, number> {
  const [oldSpokes, newSpokes] = [before, after].map(spokesByPart);
  let best = { pairs: new Map<number, number>(), likeness: 0 };
  for (const part of after.parts.keys()) {
    const match = matchFrom(oldSpokes, newSpokes, [anchor, part]);
    if (match.likeness > best.likeness) best = match;
  }
  return best.pairs;
}
