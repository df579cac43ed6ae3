import { type Frame, followDelta, frameAt } from '../frames.js';
import type { IgnoredParameters } from '../ignored.js';
import type { Joint, Model, Part } from '../model.js';
import { growNeurons, type PlacedBracket, type Site } from './neurons.js';
import { scan } from './scan.js';
import { fade, modify, STARTING_TRAITS, sixDigits, type Traits } from './traits.js';

/** Framsticks' value, a little short of 45 degrees. */
const ROLL_STEP = 0.7853;

/** A growing end of the body. Each arm of a group starts from a copy. */
interface Shoot {
  /** The part to grow from. */
  tip: number;
  traits: Traits;
  roll: number;
  turn: number;
  /** Arms in the innermost group. */
  arms: number;
  sticksInArm: number;
}

export interface F1Growth {
  model: Model;
  /** For each stick, the offset just past its `X`, and what a bracket written there would get. */
  sticks: { end: number; site: Site }[];
  brackets: PlacedBracket[];
}

export function growF1(text: string, start: number, ignored?: IgnoredParameters): F1Growth {
  const parts: Part[] = [];
  const joints: Joint[] = [];
  const densities: number[] = [];
  const sticks: F1Growth['sticks'] = [];
  const brackets: PlacedBracket[] = [];
  const forks: { stem: Shoot; arms: number; arm: number }[] = [];
  let shoot: Shoot = { tip: 0, traits: { ...STARTING_TRAITS }, roll: 0, turn: 0, arms: 1, sticksInArm: 0 };
  let power = STARTING_TRAITS.power;

  const site = (): Site => ({ stick: joints.length - 1, power, range: shoot.sticksInArm < 2 ? 1 / shoot.arms : 1 });

  for (const gene of scan(text, start)) {
    switch (gene.kind) {
      case 'modifier':
        if (gene.letter === 'R') shoot.roll += ROLL_STEP;
        else if (gene.letter === 'r') shoot.roll -= ROLL_STEP;
        else modify(shoot.traits, gene.letter);
        break;
      case 'stick':
        power = shoot.traits.power;
        densities.push(1 / shoot.traits.weight);
        growStick(shoot, parts, joints);
        sticks.push({ end: gene.end, site: site() });
        break;
      case 'bracket':
        brackets.push({ ...gene, site: site() });
        break;
      case 'group':
        forks.push({ stem: shoot, arms: gene.arms, arm: 1 });
        shoot = startArm(shoot, 1, gene.arms);
        break;
      case 'nextArm': {
        const fork = forks[forks.length - 1];
        shoot = startArm(fork.stem, ++fork.arm, fork.arms);
        break;
      }
      case 'groupEnd':
        forks.pop();
        break;
    }
  }

  averageDensities(parts, joints, densities);
  return { model: { parts, joints, neurons: growNeurons(text, brackets, ignored) }, sticks, brackets };
}

function growStick(shoot: Shoot, parts: Part[], joints: Joint[]): void {
  const { traits } = shoot;
  if (parts.length === 0) parts.push(createPart(frameAt({ x: 0, y: 0, z: 0 }), traits));
  const angles = { x: sixDigits(shoot.roll), y: 0, z: sixDigits(shoot.turn) };
  const frame = followDelta(parts[shoot.tip], angles, { x: sixDigits(traits.length), y: 0, z: 0 });
  joints.push({ from: shoot.tip, to: parts.length });
  shoot.tip = parts.length;
  parts.push(createPart(frame, traits));

  fade(traits);
  shoot.roll = traits.twist;
  shoot.turn = traits.curve;
  shoot.sticksInArm++;
}

/** Arms, counted from 1, share the full turn evenly with the stick they grow from. */
function startArm({ tip, traits, roll, turn }: Shoot, arm: number, arms: number): Shoot {
  const spread = arm * ((2 * Math.PI) / (arms + 1)) - Math.PI;
  return {
    tip,
    traits: { ...traits },
    roll: roll + traits.twist,
    turn: turn + spread + traits.curve,
    arms,
    sticksInArm: 0,
  };
}

function createPart(frame: Frame, { friction, red, green, blue, thickness }: Traits): Part {
  const radii = { x: 1, y: 1, z: 1 };
  return { ...frame, shape: 'ball', radii, friction, density: 0, color: [red, green, blue], thickness };
}

/** A part's density is the mean over the sticks that meet in it. */
function averageDensities(parts: Part[], joints: Joint[], densities: number[]): void {
  const counts = parts.map(() => 0);
  for (const [stick, { from, to }] of joints.entries()) {
    for (const end of [from, to]) parts[end].density += (densities[stick] - parts[end].density) / ++counts[end];
  }
}
