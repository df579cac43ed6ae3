import { add, type Vector } from '@packhunt/core/math';
import { defaultValues } from './f0/lines.js';
import { createPart } from './f0/part.js';
import { checkLimit, GenotypeError, quoteCharacter } from './genotype-error.js';
import type { Model } from './model.js';

const STEPS: Record<string, Vector | undefined> = {
  L: { x: -1, y: 0, z: 0 },
  R: { x: 1, y: 0, z: 0 },
  B: { x: 0, y: -1, z: 0 },
  F: { x: 0, y: 1, z: 0 },
  D: { x: 0, y: 0, z: -1 },
  U: { x: 0, y: 0, z: 1 },
};

/** f9 is a walk on the unit grid that leaves sticks behind it. */
export function growF9(text: string, start: number): Model {
  const model: Model = { parts: [], joints: [], neurons: [] };
  const partAtPoint = new Map<string, number>();
  const joined = new Set<string>();

  const visit = (point: Vector, offset: number): number => {
    const key = `${point.x} ${point.y} ${point.z}`;
    const part = partAtPoint.get(key) ?? model.parts.length;
    if (part === model.parts.length) {
      checkLimit('parts', part + 1, text, offset);
      partAtPoint.set(key, part);
      model.parts.push(createPart({ ...defaultValues('p'), ...nudge(point, part) }));
    }
    return part;
  };

  let point = { x: 0, y: 0, z: 0 };
  let from = visit(point, start);
  for (let at = start; at < text.length; at++) {
    const step = STEPS[text[at]];
    if (!step) {
      const reason = `${quoteCharacter(text, at)} is not an f9 step; use L, R, B, F, D and U, with no blank or line break`;
      throw new GenotypeError(reason, text, at);
    }
    point = add(point, step);
    const to = visit(point, at);
    const pair = from < to ? `${from} ${to}` : `${to} ${from}`;
    if (!joined.has(pair)) model.joints.push({ from, to });
    joined.add(pair);
    from = to;
  }
  return model;
}

/** Framsticks moves each part a few millimetres off the grid, so that no body balances perfectly. */
function nudge({ x, y, z }: Vector, part: number): Vector {
  const shift = (value: number, seed: number): number => (value * 1000 + (seed % 10) - 4.5) / 1000;
  return { x: shift(x, part + 1), y: shift(y, 3 * part + 5), z: shift(z, 7 * part + 2) };
}
