import { distance, length, scale, subtract, type Vector } from '@packhunt/core/math';
import type { Model, Part } from '../genetics/model.js';
import { InputError } from '../input/input-error.js';
import { isMuscle } from './brain.js';

/** MuJoCo's XML reader stops at a nesting depth of 500, and long chains are slow well before that. */
const MAX_CHAIN = 200;
/** Shorter sticks have no direction to speak of, m. */
export const SHORTEST_STICK = 1e-4;

export interface Hinge {
  kind: 'bend' | 'twist';
  axis: Vector;
  /** The muscles that drive it, by neuron index. */
  muscles: number[];
}

/** Sticks with no muscle between them, merged into one rigid body. */
export interface Link {
  /** Where it turns on its parent. */
  pivot: Vector;
  hinges: Hinge[];
  parts: number[];
  sticks: number[];
  children: Link[];
  /** Its position in `Skeleton.links`. */
  index: number;
}

/** A model as a tree of rigid links. Positions are the model's own. */
export interface Skeleton {
  /** Parents before children; the first is the root. */
  links: Link[];
  /** By part: the link that carries it. */
  linkOfPart: Link[];
  /** By part, kg. */
  masses: number[];
  /** Loops that the tree leaves open: `link` is pinned to `part`. */
  pins: { link: Link; part: number }[];
}

const VOLUME_OF_UNIT = { ellipsoid: (4 / 3) * Math.PI, cuboid: 8, cylinder: 2 * Math.PI };

function massOf({ shape, radii, density }: Part, sticks: number): number {
  if (shape === 'ball') return Math.max(1, sticks);
  return Math.max(0.1, density * VOLUME_OF_UNIT[shape] * radii.x * radii.y * radii.z);
}

function hingesByJoint({ parts, joints, neurons }: Model): Hinge[][] {
  const muscles = joints.map((): Record<string, number[]> => ({ '|': [], '@': [] }));
  neurons.forEach((neuron, index) => {
    if (isMuscle(neuron) && neuron.joint !== undefined) muscles[neuron.joint][neuron.class].push(index);
  });
  return joints.map(({ from, to }, joint) => {
    const span = subtract(parts[to].position, parts[from].position);
    const along = length(span) < SHORTEST_STICK ? parts[from].orientation.x : scale(span, 1 / length(span));
    const hinges: Hinge[] = [
      { kind: 'bend', axis: parts[from].orientation.z, muscles: muscles[joint]['|'] },
      { kind: 'twist', axis: along, muscles: muscles[joint]['@'] },
    ];
    return hinges.filter((hinge) => hinge.muscles.length > 0);
  });
}

/** The same hinges, for when the tree reaches a stick from its far end. */
const reversed = (hinges: Hinge[]): Hinge[] =>
  hinges.toReversed().map((hinge) => ({ ...hinge, axis: scale(hinge.axis, -1) }));

/** The part nearest the middle. Growing the tree from there keeps its chains short, and so cheap. */
function centralPart({ parts }: Model): number {
  const middle = { x: 0, y: 0, z: 0 };
  for (const { position } of parts) {
    for (const axis of ['x', 'y', 'z'] as const) middle[axis] += position[axis] / parts.length;
  }
  const away = parts.map((part) => distance(part.position, middle));
  return away.indexOf(Math.min(...away));
}

export function buildSkeleton(model: Model): Skeleton {
  const { parts, joints } = model;
  if (parts.length === 0) throw new InputError('it has no parts, so there is no body to build');
  const hinges = hingesByJoint(model);
  const jointsAt = parts.map((): number[] => []);
  joints.forEach(({ from, to }, joint) => {
    jointsAt[from].push(joint);
    jointsAt[to].push(joint);
  });

  const links: Link[] = [];
  const depths: number[] = [];
  const linkOfPart: Link[] = new Array(parts.length);
  const pins: Skeleton['pins'] = [];
  const newLink = (pivot: Vector, turning: Hinge[], parent?: Link): Link => {
    const link: Link = { pivot, hinges: turning, parts: [], sticks: [], children: [], index: links.length };
    const depth = parent ? depths[parent.index] + 1 : 0;
    if (depth > MAX_CHAIN) throw new InputError(`it has a chain of more than ${MAX_CHAIN} muscled sticks, the limit`);
    links.push(link);
    depths.push(depth);
    parent?.children.push(link);
    return link;
  };

  const start = centralPart(model);
  const reached = [start];
  const built = new Set<number>();
  linkOfPart[start] = newLink(parts[start].position, []);
  for (const part of reached) {
    const here = linkOfPart[part];
    here.parts.push(part);
    for (const joint of jointsAt[part].filter((index) => !built.has(index))) {
      built.add(joint);
      const { from, to } = joints[joint];
      const other = from === part ? to : from;
      if (linkOfPart[other]) {
        // The stick closes a loop. It hangs from its first part like any other, and its tip is pinned.
        const base = linkOfPart[from];
        const spansLinks = base !== linkOfPart[to];
        const link = spansLinks && hinges[joint].length ? newLink(parts[from].position, hinges[joint], base) : base;
        link.sticks.push(joint);
        if (spansLinks) pins.push({ link, part: to });
        continue;
      }
      const turning = from === part ? hinges[joint] : reversed(hinges[joint]);
      linkOfPart[other] = turning.length ? newLink(parts[from].position, turning, here) : here;
      linkOfPart[to].sticks.push(joint);
      reached.push(other);
    }
  }
  return { links, linkOfPart, pins, masses: parts.map((part, index) => massOf(part, jointsAt[index].length)) };
}
