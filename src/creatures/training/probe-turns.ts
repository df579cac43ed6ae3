import { clamp } from '@packhunt/core/math';
import type { Gait } from './gait.js';
import type { Lineage } from './lineage.js';
import { indexOfBest, type Session } from './session.js';

const NUDGE = 0.12;
/** Lengths to try for the vector of all `follow` weights. */
const GAINS = [0.15, 0.25, 0.4, 0.6, 0.9, 1.3];

/**
 * Gives a straight gait its first steering. Each muscle is nudged either way, and joins in turns as much as its nudge
 * turned the walk. That takes two runs a muscle, where a blind search takes hundreds.
 */
export async function probeTurns(session: Session, lineage: Lineage, gait: Gait): Promise<Gait> {
  const following = (follow: (site: number) => number): Gait => ({
    ...gait,
    strokes: gait.strokes.map((stroke, site) => ({ ...stroke, follow: follow(site) })),
  });
  const probes = gait.strokes.flatMap((_, nudged) =>
    [1, -1].map((lean) => lineage.creatureOf({ ...following((site) => (site === nudged ? NUDGE : 0)), lean })),
  );
  const marks = await session.run('straight', probes);
  const effects = gait.strokes.map((_, site) => {
    const effect = clamp(marks[2 * site].turnRate - marks[2 * site + 1].turnRate, -1.5, 1.5);
    // The bend muscle has no weight whose sign could change.
    return site === gait.bend ? Math.max(0, effect) : effect;
  });
  const size = Math.sqrt(effects.reduce((sum, effect) => sum + effect * effect, 0)) || 1;
  const steered = GAINS.map((gain) => following((site) => (gain * effects[site]) / size));
  const creatures = steered.map((each) => lineage.creatureOf(each));
  const [first, second] = await Promise.all([session.run('course', creatures), session.run('course', creatures)]);
  return steered[indexOfBest(first.map((score, i) => score + second[i]))];
}
