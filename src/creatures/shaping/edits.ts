import { add, clamp, distance, length, scale, subtract, type Vector } from '@packhunt/core/math';
import { LIMITS } from '../../genetics/limits.js';
import type { Part } from '../../genetics/model.js';
import { type Design, plainPart } from './design.js';
import { kneeAxis, squareTo, swingingOrientation, UP, unit } from './hinges.js';
import { limbAt, piecesWithout } from './limbs.js';
import { Midline } from './midline.js';

/** One change by hand. Points are in the model's axes. */
export type Edit = { part: number } & (
  | { kind: 'pull'; to: Vector }
  | { kind: 'move'; to: Vector }
  | { kind: 'lengthen'; metres: number }
  | { kind: 'grip'; friction: number }
  | { kind: 'remove' }
);

export const FRICTIONS = { slide: 0.05, usual: 0.4, grip: 1.5 } as const;
/** m. The longest is a little short of what f0 allows, which leaves room for rounding. */
export const STICK = { shortest: 0.35, longest: 1.95 } as const;
/** A limb that is pulled out farther than `unbent` gets a knee, and none reaches past `longest`, m. */
export const PULL = { unbent: 1.2, longest: 3 } as const;
/** How far a knee stands out from the line between hip and foot, as a fraction of that line. */
const KNEE_RISE = 0.3;
/** Nearer to the midline than this, m, a pair of limbs would overlap. */
const LEAST_OFFSET = 0.2;

/** The point on the way from `origin` through `point` that lies between `least` and `most` from it. */
function withinReach(origin: Vector, point: Vector, least: number, most: number): Vector {
  const span = subtract(point, origin);
  return add(origin, scale(length(span) > 0 ? unit(span) : UP, clamp(length(span), least, most)));
}

/** The parts of a new limb, from its base outward. A leg's knee rises, and a tail is straight. */
function limbPoints(base: Vector, wanted: Vector, midline: Midline): Vector[] {
  const tip = withinReach(base, wanted, STICK.shortest, PULL.longest);
  const span = subtract(tip, base);
  if (length(span) <= PULL.unbent) return [tip];
  const middle = add(base, scale(span, 0.5));
  if (midline.holds(tip)) return [middle, tip];
  // Under a hip there is no up to rise toward, so the knee leans outward too.
  const outward = { ...UP, y: 0.3 * Math.sign(tip.y - midline.y) };
  return [add(middle, scale(unit(squareTo(outward, unit(span))), KNEE_RISE * length(span))), tip];
}

const withPart = (design: Design, index: number, change: Partial<Part>): Design => ({
  ...design,
  parts: design.parts.with(index, { ...design.parts[index], ...change }),
});

function withStick(design: Design, from: number, position: Vector, midline: Midline): Design {
  const { parts, joints } = design;
  const base = parts[from];
  const { orientation, friction } = plainPart(position);
  const grown = {
    ...design,
    parts: [...parts, { ...base, position, orientation, friction }],
    joints: [...joints, { from, to: parts.length }],
  };
  const preferred = midline.holds(base.position) ? undefined : kneeAxis(grown, from);
  return withPart(grown, from, { orientation: swingingOrientation(grown, from, preferred) });
}

function pull(design: Design, part: number, to: Vector, twin: number | undefined, midline: Midline): Design {
  const isSingle = twin === part && Math.abs(to.y - midline.y) < LEAST_OFFSET;
  const points = limbPoints(design.parts[part].position, isSingle ? { ...to, y: midline.y } : to, midline);
  const limbs: [base: number, points: Vector[]][] = [[part, points]];
  if (twin !== undefined && !isSingle) limbs.push([twin, points.map((point) => midline.reflect(point))]);

  let grown = design;
  for (const [base, positions] of limbs) {
    positions.forEach((position, index) => {
      grown = withStick(grown, index === 0 ? base : grown.parts.length - 1, position, midline);
    });
  }
  return grown.parts.length <= LIMITS.parts && grown.joints.length <= LIMITS.joints ? grown : design;
}

/** A stick that came shorter or longer than hand-made ones may stay so, but may not become more so. */
const rangeFor = (metres: number): [least: number, most: number] => [
  Math.min(metres, STICK.shortest),
  Math.max(metres, STICK.longest),
];

function keepsLengths(before: Design, after: Design): boolean {
  const rounding = 1e-12;
  return before.joints.every(({ from, to }) => {
    const [was, is] = [before, after].map(({ parts }) => distance(parts[from].position, parts[to].position));
    const [least, most] = rangeFor(was);
    return is >= least - rounding && is <= most + rounding;
  });
}

function move(design: Design, part: number, to: Vector, twin: number | undefined, midline: Midline): Design {
  const { position } = design.parts[part];
  const limb = limbAt(design, part);
  const twinLimb = twin === undefined ? undefined : limbAt(design, twin);
  let goal = twin === part ? { ...to, y: position.y } : to;
  if (twin !== undefined && twin !== part) {
    const side = Math.sign(position.y - midline.y);
    const least = Math.min(LEAST_OFFSET, Math.abs(position.y - midline.y));
    goal = { ...to, y: midline.y + side * Math.max(least, side * (to.y - midline.y)) };
  }
  for (const anchor of limb.anchors.map((index) => design.parts[index].position)) {
    goal = withinReach(anchor, goal, ...rangeFor(distance(anchor, position)));
  }

  // With several anchors, obeying one can overstretch another. Then it goes part of the way.
  for (let fraction = 1; fraction > 0.01; fraction *= 0.7) {
    const shift = scale(subtract(goal, position), fraction);
    const parts = design.parts.map((each, index) => {
      if (limb.parts.has(index)) return { ...each, position: add(each.position, shift) };
      return twinLimb?.parts.has(index) ? { ...each, position: add(each.position, { ...shift, y: -shift.y }) } : each;
    });
    const moved = { ...design, parts };
    if (!keepsLengths(design, moved)) continue;
    const pivots = new Set([part, twin ?? part, ...limb.anchors, ...(twinLimb?.anchors ?? [])]);
    const reaimed = (each: Part, index: number): Part =>
      pivots.has(index) ? { ...each, orientation: swingingOrientation(moved, index) } : each;
    return { ...moved, parts: parts.map(reaimed) };
  }
  return design;
}

/** Where a part would be if the stick that leads to it were longer. */
function lengthened(design: Design, part: number, metres: number): Vector {
  const { position } = design.parts[part];
  const anchor = design.parts[limbAt(design, part).anchors[0] ?? part].position;
  const was = distance(anchor, position);
  const wanted = clamp(was + metres, ...rangeFor(was));
  return withinReach(anchor, position, wanted, wanted);
}

/** By old index: the new index of each item that stays. */
function renumbering<Item>(items: readonly Item[], stays: (item: Item, index: number) => boolean): Map<number, number> {
  const kept = [...items.keys()].filter((index) => stays(items[index], index));
  return new Map(kept.map((old, index) => [old, index]));
}

/** Only these parts, with the sticks between them, and the brain less the neurons that sat on the others. */
function restrictedTo(design: Design, kept: Set<number>): Design {
  const parts = renumbering(design.parts, (_, part) => kept.has(part));
  const joints = renumbering(design.joints, ({ from, to }) => kept.has(from) && kept.has(to));
  const neurons = renumbering(
    design.neurons,
    ({ part, joint }) => (part === undefined || parts.has(part)) && (joint === undefined || joints.has(joint)),
  );
  const newIndex = (numbers: Map<number, number>, old: number): number => numbers.get(old) as number;
  return {
    parts: design.parts.filter((_, part) => parts.has(part)),
    joints: design.joints
      .filter((_, joint) => joints.has(joint))
      .map(({ from, to }) => ({ from: newIndex(parts, from), to: newIndex(parts, to) })),
    neurons: design.neurons
      .filter((_, neuron) => neurons.has(neuron))
      .map((neuron) => ({
        ...neuron,
        ...(neuron.part !== undefined && { part: newIndex(parts, neuron.part) }),
        ...(neuron.joint !== undefined && { joint: newIndex(joints, neuron.joint) }),
        inputs: neuron.inputs
          .filter(({ from }) => neurons.has(from))
          .map(({ from, weight }) => ({ from: newIndex(neurons, from), weight })),
      })),
    bend: neurons.get(design.bend ?? -1),
  };
}

/** The largest piece stays, and must have a stick. */
function remove(design: Design, part: number, twin: number | undefined): Design {
  const [rest] = piecesWithout(design, part);
  if (!rest || rest.size < 2) return design;
  const cut = restrictedTo(design, rest);
  return twin !== undefined && rest.has(twin) ? remove(cut, cut.parts.indexOf(design.parts[twin]), undefined) : cut;
}

/**
 * The design after an edit, held to what a genotype allows. If nothing can be done, it is the very same design.
 * With `mirrored`, a part's twin changes with it, and a limb pulled sideways from the midline comes as a pair.
 */
export function edited(design: Design, edit: Edit, mirrored = true): Design {
  const { part } = edit;
  const midline = Midline.of(design);
  const twin = mirrored ? midline.twinOf(design, part) : undefined;
  switch (edit.kind) {
    case 'pull':
      return pull(design, part, edit.to, twin, midline);
    case 'move':
      return move(design, part, edit.to, twin, midline);
    case 'lengthen':
      return move(design, part, lengthened(design, part, edit.metres), twin, midline);
    case 'grip':
      return withPart(withPart(design, part, { friction: edit.friction }), twin ?? part, { friction: edit.friction });
    case 'remove':
      return remove(design, part, twin);
  }
}
