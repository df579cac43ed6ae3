import {
  type Creature,
  type Engine,
  Habitat,
  type Species,
  speciesOf,
  TICKS_PER_SECOND,
  watchHabit,
  yawToFace,
} from '../../../src/creatures/internal.js';
import { type Figure, figureOf, writePose } from '../../creatures/figure.js';
import { watchStance } from '../../creatures/stance.js';

export const HEAT_SECONDS = 5;
export const POSES_PER_SECOND = 50;
/** Runners that can be steered aim here, m along +x. None gets so far. */
const GOAL = { x: 60, z: 0 };

export interface Entry {
  /** They have one body, and differ in their brains. */
  runners: Creature[];
  /** Until they have learned to steer, they are only pointed down the lane. */
  areSteered: boolean;
}

export interface Run {
  figure: Figure;
  /** From the start to the end of the heat, both included. See `writePose`. */
  poses: Float32Array[];
  /** With each pose: how far along +x it has come, m. */
  distances: number[];
}

function runAlone(engine: Engine, species: Species, isSteered: boolean): Run {
  const figure = figureOf(species, watchStance(engine, species));
  const yaw = yawToFace(watchHabit(engine, species), GOAL);
  const habitat = new Habitat(engine, { placements: [{ species, spot: { x: 0, z: 0 }, yaw }], seed: 1 });
  try {
    const [walker] = habitat.walkers;
    if (isSteered) walker.goal = GOAL;
    const run: Run = { figure, poses: [], distances: [] };
    while (run.poses.length <= HEAT_SECONDS * POSES_PER_SECOND) {
      const pose = new Float32Array(figure.restPose.length);
      writePose(walker.body, pose);
      run.poses.push(pose);
      run.distances.push(walker.position.x);
      for (let tick = 0; tick < TICKS_PER_SECOND / POSES_PER_SECOND; tick++) habitat.step();
    }
    return run;
  } finally {
    habitat.dispose();
  }
}

/** Records a short race along +x. Each runs on ground of its own, so none can trip another. It needs a worker. */
export const runHeat = (engine: Engine, { runners, areSteered }: Entry): Run[] =>
  runners.map((creature) => runAlone(engine, speciesOf(creature), areSteered));
