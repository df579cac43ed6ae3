import type { Model } from '../../genetics/model.js';
import { blame } from '../../input/blame.js';
import { tidyCreature } from '../creature-file.js';
import { type Creature, speciesOf } from '../species.js';
import { GOAL_COUNT, GOAL_TIME_LIMIT, goalsReached, isPlayable, type TrialResult } from '../trial.js';
import { adviceFor } from './advice.js';
import type { Graduate } from './examiner.js';
import { anatomyOf } from './gait.js';
import { inheritGait } from './inherit.js';
import { searchForSetLength, searchUntilGood } from './search.js';
import { indexOfBest, Session, type TrainingOptions } from './session.js';

export { goalsReached, isPlayable };

const MOST_BENDS_TRIED = 24;
const SMOOTHINGS_TRIED = [0, 9];

export interface TrainingResult {
  creature: Creature;
  before: TrialResult;
  after: TrialResult;
  /** If it did not learn enough to play: what went wrong and what to change, in sentences fit to show. */
  advice?: string;
}

function merit(result: TrialResult): number {
  const { goalSeconds = [], flung, speed } = result;
  const spare = goalSeconds.reduce(
    (sum: number, seconds) => sum + 1 - (seconds ?? GOAL_TIME_LIMIT) / GOAL_TIME_LIMIT,
    0,
  );
  return (flung ? 0.25 : 1) * (2 * goalsReached(result) + spare + speed / 100);
}

/** The creature with the brain it came with, steered by whichever of its bend muscles does best. */
async function steerAsItIs(session: Session, creature: Creature, { neurons }: Model): Promise<Creature> {
  const bends = [...neurons.keys()].filter((index) => neurons[index].class === '|').slice(0, MOST_BENDS_TRIED);
  const variants = bends.flatMap((bend) => SMOOTHINGS_TRIED.map((smoothing) => ({ ...creature, bend, smoothing })));
  return variants[indexOfBest(await session.run('course', variants))] ?? creature;
}

/** The winner is chosen on one seed and reported on another, so that the report owes nothing to selection. */
async function chooseAmong(session: Session, candidates: Creature[]): Promise<Graduate> {
  const finalists = [...new Map(candidates.map((each) => [JSON.stringify(each), each])).values()];
  const merits = (await session.run('trial', finalists)).map(merit);
  const creature = finalists[indexOfBest(merits)];
  return { creature, after: await session.trial(creature) };
}

/** Whether `startFrom` has a gait to hand on to a creature. */
export const canInherit = (creature: Creature, startFrom: Creature, keepMuscles = false): boolean =>
  Boolean(inheritGait(speciesOf(startFrom), anatomyOf(speciesOf(creature), keepMuscles)));

/**
 * Teaches a body to walk and steer. Its parts and joints stay as they are. It gets a new brain, unless its own does
 * better. Throws an `InputError` if the creature cannot be built; one that learns nothing is a result like any other.
 */
export async function train(given: Creature, options: TrainingOptions): Promise<TrainingResult> {
  const creature = tidyCreature(given);
  const species = speciesOf(creature);
  const session = new Session(options);
  const { effort, startFrom, keepMuscles = false, onProgress } = options;
  const anatomy = anatomyOf(species, keepMuscles);
  const elder = startFrom && blame('startFrom', () => speciesOf(tidyCreature(startFrom)));
  const heir = (elder && inheritGait(elder, anatomy)) ?? (effort ? undefined : inheritGait(species, anatomy));

  const [before, own] = await Promise.all([session.trial(creature), steerAsItIs(session, creature, species.model)]);
  const { graduate, finalists } = effort
    ? await searchForSetLength(session, anatomy, effort, heir)
    : await searchUntilGood(session, anatomy, [creature, own], heir);
  const { creature: winner, after } = graduate ?? (await chooseAmong(session, [creature, own, ...finalists]));

  const score = goalsReached(after) / GOAL_COUNT;
  onProgress?.({ stage: 'trial', done: 1, score, creature: winner, generation: [winner] });
  const advice = isPlayable(after) ? undefined : adviceFor(anatomy, after, session);
  return { creature: winner, before, after, ...(advice && { advice }) };
}
