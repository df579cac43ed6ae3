import type { Random } from '@packhunt/core/math';
import { add, type Vector } from '@packhunt/core/math';
import type { Design } from './design.js';
import { type Edit, edited } from './edits.js';
import { limbAt, neighboursIn } from './limbs.js';
import { Midline } from './midline.js';

/** A body with a change, and a few words for it. */
export interface Variation {
  name: string;
  design: Design;
}

/** A body's parts, by what they seem to be. */
interface Roles {
  spine: number[];
  /** Ends that lie off the midline, one of each pair. */
  feet: number[];
  tail: number;
}

function rolesIn(design: Design): Roles {
  const { parts } = design;
  const midline = Midline.of(design);
  const neighbours = neighboursIn(design);
  const all = [...parts.keys()];
  const spine = all.filter((part) => midline.holds(parts[part].position));
  const feet = all.filter(
    (part) => neighbours[part].length === 1 && !spine.includes(part) && (midline.twinOf(design, part) ?? part) >= part,
  );
  const [tail] = (spine.length > 0 ? spine : all).toSorted((a, b) => parts[b].position.x - parts[a].position.x);
  return { spine, feet, tail };
}

/** The first part of the unbranched limb that ends in `foot`. */
function rootOf(design: Design, foot: number): number {
  const neighbours = neighboursIn(design);
  const leg = [foot];
  for (const part of leg)
    leg.push(...neighbours[part].filter((next) => neighbours[next].length === 2 && !leg.includes(next)));
  return leg[leg.length - 1];
}

/** For each kind of variation, its edits. None but a lone removal renumbers parts, so they can be listed in advance. */
function recipesFor(design: Design, random: Random): Record<string, Edit[]> {
  const { spine, feet, tail } = rolesIn(design);
  const anyOf = (parts: number[]): number[] => (parts.length > 0 ? [parts[random.index(parts.length)]] : []);
  const from = (part: number, offset: Vector): Vector => add(design.parts[part].position, offset);
  const knees = feet.map((foot) => rootOf(design, foot)).filter((root) => !feet.includes(root));
  const midline = Midline.of(design);
  const outward = (part: number): number => Math.sign(design.parts[part].position.y - midline.y);
  const amount = random.between(0.3, 0.55);
  const neighbours = neighboursIn(design);
  const bare = spine.filter((part) => part > 0 && neighbours[part].length <= 2);
  const lowest = Math.min(...design.parts.map(({ position }) => position.z));
  const footFor = (hip: number): Vector => ({
    ...from(hip, { x: random.between(-0.4, 0.4), y: random.between(1.2, 1.5), z: 0 }),
    z: Math.min(lowest, design.parts[hip].position.z - 0.6),
  });
  const lengthen = (parts: number[], metres: number): Edit[] =>
    parts.map((part) => ({ kind: 'lengthen', part, metres }));
  return {
    'More legs': anyOf(bare.length > 0 ? bare : spine).map((part) => ({ kind: 'pull', part, to: footFor(part) })),
    'Fewer legs': anyOf(feet.length > 1 ? feet : []).map((foot) => ({ kind: 'remove', part: rootOf(design, foot) })),
    'Longer legs': lengthen(feet, amount),
    'Shorter legs': lengthen([...knees, ...feet], -0.6 * amount),
    'Wider stance': feet.map((part) => ({
      kind: 'move',
      part,
      to: from(part, { x: 0, y: amount * outward(part), z: 0 }),
    })),
    'Swept back': feet.map((part) => ({ kind: 'move', part, to: from(part, { x: 1.5 * amount, y: 0, z: 0 }) })),
    'Longer body': lengthen(
      spine.filter((part) => limbAt(design, part).anchors.length === 1),
      0.6 * amount,
    ),
    'Longer tail': [{ kind: 'pull', part: tail, to: from(tail, { x: 0.5 + amount, y: 0, z: random.between(0, 0.4) }) }],
  };
}

/** Up to `count` bodies that each differ from this one in another way. Symmetry is kept, and so is the brain. */
export function variationsOf(design: Design, count: number, random: Random): Variation[] {
  return Object.entries(recipesFor(design, random))
    .filter(([, edits]) => edits.length > 0)
    .map(([name, edits]) => ({ name, edits, order: random.next() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ name, edits }) => ({ name, design: edits.reduce((body, edit) => edited(body, edit), design) }))
    .filter((variation) => variation.design !== design);
}
