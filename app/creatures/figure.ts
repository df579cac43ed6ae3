import { clamp, distance, subtract } from '@packhunt/core/math';
import { type Body, type Species, toYUp } from '../../src/creatures/internal.js';
import type { Joint, Model, Part } from '../../src/genetics/internal.js';
import { type Stance, spineOf } from './spine.js';

export interface FigurePart extends Pick<Part, 'shape' | 'radii' | 'orientation' | 'color'> {
  role: 'trunk' | 'limb' | 'foot';
  /** How thick it is drawn, as a radius, m. */
  girth: number;
}

/** How to draw a creature. It comes from the model alone, and is plain data, so that a worker can send it. */
export interface Figure {
  name: string;
  parts: FigurePart[];
  joints: Joint[];
  /** The part that wears the face. */
  head: number;
  /** A sphere about its centre that holds it, m. */
  radius: number;
  /** As grown, lying on the ground at the origin. See `writePose`. */
  restPose: Float32Array;
}

/** Radii for sticks 1 m long, m. */
const GIRTH = { head: 0.52, chest: 0.39, tail: 0.2, hip: 0.25, knee: 0.16, foot: 0.24 };
const USUAL_THICKNESS = 0.2;

const isSolid = ({ parts }: Model): boolean => parts[0].shape !== 'ball';

/** A pose is x, y, z of each part, and then, for a body of solids, each part's turn as a quaternion. */
export function writePose(body: Body, target: Float32Array, offset = 0): void {
  target.set(body.parts, offset);
  if (isSolid(body.species.model)) body.writeTurns(target, offset + body.parts.length);
}

function restPoseOf({ model, center, partRadii }: Species): Float32Array {
  const places = model.parts.map(({ position }) => toYUp(subtract(position, center)));
  const lift = Math.max(...places.map(({ y }, part) => partRadii[part] - y));
  const turns = isSolid(model) ? places.flatMap(() => [0, 0, 0, 1]) : [];
  return Float32Array.from([...places.flatMap(({ x, y, z }) => [x, y + lift, z]), ...turns]);
}

/** Without a walk to go by, the front is where the genotype begins. */
const grownStance = ({ model, center }: Species): Stance =>
  model.parts.map(({ position }) => {
    const { x, y, z } = subtract(position, center);
    return { ahead: -x, aside: y, height: z };
  });

/** Pass the `stance` from `watchStance` to put the head where the creature leads with it. */
export function figureOf(species: Species, stance: Stance = grownStance(species)): Figure {
  const { parts, joints } = species.model;
  const neighbours = parts.map((): number[] => []);
  for (const { from, to } of joints) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const spine = spineOf(neighbours, stance);
  const [head] = spine;
  const lengths = joints.map(({ from, to }) => distance(parts[from].position, parts[to].position));
  const scale = clamp(Math.sqrt(lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 1), 0.55, 1.15);

  const buildOf = (part: number): Pick<FigurePart, 'role' | 'girth'> => {
    const sticks = neighbours[part].length;
    if (part === head) return { role: 'trunk', girth: GIRTH.head };
    const along = spine.indexOf(part) / spine.length;
    if (along > 0) {
      const slimming = (sticks === 1 ? 1 : along * along) * (sticks > 2 ? 0.25 : 1);
      return { role: 'trunk', girth: GIRTH.chest + (GIRTH.tail - GIRTH.chest) * slimming };
    }
    if (sticks === 1) return { role: 'foot', girth: GIRTH.foot };
    return { role: 'limb', girth: sticks > 2 ? GIRTH.hip : GIRTH.knee };
  };

  return {
    name: species.creature.name,
    parts: parts.map(({ shape, radii, orientation, color, thickness }, part) => {
      const { role, girth } = buildOf(part);
      const drawn =
        shape === 'ball'
          ? girth * scale * clamp(Math.sqrt(thickness / USUAL_THICKNESS), 0.7, 1.4)
          : (radii.x + radii.y + radii.z) / 3;
      return { shape, radii, orientation, color, role, girth: drawn };
    }),
    joints,
    head,
    radius: species.radius,
    restPose: restPoseOf(species),
  };
}
