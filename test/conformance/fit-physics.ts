// Searches around the present physics for figures under which more published creatures walk and steer:
// npm run fit-physics -- FOLDER [ROUNDS] [SPREAD] [SEED]. It prints each round's centre and best, and changes no file.

import { Random } from '@packhunt/core/math';
import { loadEngine } from '../../src/creatures/engine.js';
import { PHYSICS, type Physics } from '../../src/creatures/physics.js';
import { type Creature, speciesOf } from '../../src/creatures/species.js';
import { CmaEs } from '../../src/creatures/training/cma-es.js';
import { GOAL_DISTANCE, goalRing, runToGoal, runUnsteered } from '../../src/creatures/trial.js';
import { readPublishedCreatures, WALKING_SPEED } from './published-creatures.js';

/** The figures to fit, each with the size of a step in its logarithm. The rest are documented or hardly matter. */
const STEPS = {
  gravity: 0.15,
  friction: 0.2,
  mostFriction: 0.25,
  grip: 0.5,
  contactSoftness: 0.15,
  stiffness: 0.3,
  strength: 0.2,
  leastPower: 0.5,
  armature: 0.35,
  hingeDrag: 0.25,
  muscleSpeed: 0.3,
  bendRange: 0.1,
  touchReach: 0.3,
  touchPressure: 0.8,
} satisfies Partial<Physics>;
/** How many walkers one steered creature is worth. */
const STEERING_WEIGHT = 8;

const [folder, rounds = '30', spread = '0.5', seed = '1'] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run fit-physics -- FOLDER [ROUNDS] [SPREAD] [SEED]');
const { steered, walkers } = readPublishedCreatures(folder);
const engine = await loadEngine();
const names = Object.keys(STEPS) as (keyof typeof STEPS)[];

function physicsAt(point: number[]): Physics {
  const figures = names.map((name, i) => [name, +(PHYSICS[name] * Math.exp(STEPS[name] * point[i])).toPrecision(3)]);
  return { ...PHYSICS, ...Object.fromEntries(figures) };
}

function steering(creature: Creature, physics: Physics, round: number): number {
  const species = speciesOf(creature, physics);
  const runs = goalRing(round, 4).map((run) => runToGoal(engine, species, run.seed, run.goal));
  const marks = runs.map(({ seconds, left, flung }) =>
    flung ? 0 : seconds === null ? 0.6 * Math.max(0, 1 - left / GOAL_DISTANCE) : 1.1 - seconds / 300,
  );
  return marks.reduce((sum, mark) => sum + mark) / marks.length;
}

/** Nearly a count of those that walk, but with a slope for the search to climb. Being flung earns nothing. */
function walking(creature: Creature, physics: Physics, round: number): number {
  const { speed, flung } = runUnsteered(engine, speciesOf(creature, physics), round);
  return flung ? 0 : Math.min(1, speed / (1.2 * WALKING_SPEED)) ** 3;
}

function score(physics: Physics, round: number): number {
  const marks = [
    ...steered.map((creature) => STEERING_WEIGHT * steering(creature, physics, round)),
    ...walkers.map((creature) => walking(creature, physics, round)),
  ];
  return marks.reduce((sum, mark) => sum + mark);
}

const search = new CmaEs({ start: names.map(() => 0), spread: +spread, population: 20, random: new Random(+seed) });
for (let round = 1; round <= +rounds; round++) {
  const samples = search.ask().map(physicsAt);
  const scores = samples.map((physics) => score(physics, round));
  search.tell(scores);
  const top = Math.max(...scores);
  console.log(JSON.stringify({ round, top, best: samples[scores.indexOf(top)], centre: physicsAt(search.mean) }));
}
