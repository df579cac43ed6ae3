import { Random } from '@packhunt/core/math';
import { writeModel } from '../genetics/f0/write-model.js';
import { type BodyPlan, buildPlan } from './shaping/body-plan.js';
import { FRICTIONS } from './shaping/edits.js';

interface Family {
  /** Sticks from the head to the last hip. */
  trunk: number;
  /** The least and the most sticks behind that. */
  tail: [least: number, most: number];
  /** For each pair of legs: its hip, and how far back its feet stand, as a fraction of how far out. */
  legs: [hip: number, sweep: number][];
}

/** Chance picks one of these and its proportions. Bodies of wholly random sticks seldom look like animals, or walk. */
// biome-ignore format: a family to a line
const FAMILIES: Record<string, Family> = {
  lizard: { trunk: 3, tail: [1, 2], legs: [[1, -0.2], [3, 0.2]] },
  toad: { trunk: 2, tail: [0, 1], legs: [[1, -0.4], [2, 0.5]] },
  beetle: { trunk: 3, tail: [0, 1], legs: [[1, -0.45], [2, 0], [3, 0.45]] },
  crab: { trunk: 1, tail: [1, 1], legs: [[1, -0.7], [1, 0.7]] },
  tadpole: { trunk: 1, tail: [2, 3], legs: [[1, 0]] },
};

function randomPlan(random: Random): BodyPlan {
  const families = Object.values(FAMILIES);
  const { trunk, tail, legs } = families[random.index(families.length)];
  const stick = random.between(0.75, 1.1);
  const tailSticks = tail[0] + random.index(tail[1] - tail[0] + 1);
  const height = random.between(0.55, 0.95);
  const friction = random.next() < 0.3 ? FRICTIONS.grip : undefined;
  return {
    spine: [
      random.between(0.6, 0.9),
      ...Array.from({ length: trunk - 1 }, () => stick),
      ...Array.from({ length: tailSticks }, () => random.between(0.65, 1)),
    ],
    headRise: random.between(0, 0.4),
    legs: legs.map(([hip, sweep]) => {
      const out = random.between(1.15, 1.6);
      return { hip, foot: { x: out * (sweep + random.between(-0.12, 0.12)), y: out, z: -height }, friction };
    }),
  };
}

/** The f0 genotype of a symmetric body with no brain, for "Surprise me". The same seed gives the same text. */
export const surpriseBody = (seed: number): string => writeModel(buildPlan(randomPlan(new Random(seed))));
