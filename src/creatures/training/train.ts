import type { Model } from '../../genetics/model.js';
import { tidyCreature } from '../creature-file.js';
import { type Creature, speciesOf } from '../species.js';
import { GOAL_TIME_LIMIT, type TrialResult } from '../trial.js';
import { evolve } from './evolve.js';
import { indexOfBest, Session, type TrainingOptions } from './session.js';
import { bendCandidates, findSites } from './sites.js';

const MOST_BENDS_TRIED = 24;
const SMOOTHINGS_TRIED = [0, 9];
/** Of the trial's 16. */
const ENOUGH_GOALS = 14;

export interface TrainingResult {
  creature: Creature;
  before: TrialResult;
  after: TrialResult;
}

export const goalsReached = ({ goalSeconds = [] }: TrialResult): number =>
  goalSeconds.filter((seconds) => seconds !== null).length;

/** Whether a trial shows a creature fit to play: it reaches 14 of the 16 goals and is not flung. */
export const isPlayable = (result: TrialResult): boolean => !result.flung && goalsReached(result) >= ENOUGH_GOALS;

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

/**
 * Teaches a body to walk and steer. Its parts and joints stay as they are. It gets a new brain, unless its own does
 * better. Throws an `InputError` if the creature cannot be built; one that learns nothing is a result like any other.
 */
export async function train(given: Creature, options: TrainingOptions): Promise<TrainingResult> {
  const creature = tidyCreature(given);
  const { model } = speciesOf(creature);
  const session = new Session(options);
  const { seed = 1, keepMuscles = false, onProgress } = options;
  const sites = findSites(model, keepMuscles);
  const [[before], own] = await Promise.all([
    session.run('trial', [creature], seed),
    steerAsItIs(session, creature, model),
  ]);
  const evolved = bendCandidates(sites).length > 0 ? await evolve(session, model, { ...creature, sites }) : [];
  const finalists = [...new Map([creature, own, ...evolved].map((each) => [JSON.stringify(each), each])).values()];

  // The winner is chosen on one seed and reported on another, so that the report owes nothing to selection.
  const merits = (await session.run('trial', finalists)).map(merit);
  const winner = finalists[indexOfBest(merits)];
  const [after] = await session.run('trial', [winner], seed);
  onProgress?.({ stage: 'trial', done: 1, score: goalsReached(after) / 16, creature: winner });
  return { creature: winner, before, after };
}
