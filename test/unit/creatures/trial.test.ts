import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES, toMjcf, trial } from '../../../src/creatures/index.js';
import { PHYSICS } from '../../../src/creatures/physics.js';
import { speciesOf } from '../../../src/creatures/species.js';
import { goalRing, runUnsteered } from '../../../src/creatures/trial.js';
import { creatureOf, engine, LOOP, SOLIDS } from './creatures.js';

describe('the trial', () => {
  it.each(BUILT_IN_CREATURES)('is passed by $name', (creature) => {
    const { flung, goalSeconds } = trial(engine, creature, { seed: 2026 });
    expect(flung).toBe(false);
    expect(goalSeconds).toHaveLength(16);
    expect(goalSeconds.filter((seconds) => seconds !== null && seconds <= 30).length).toBeGreaterThanOrEqual(15);
  });

  it('has no goals without a bend muscle, and misses all with one that does nothing', () => {
    expect(trial(engine, creatureOf('XX[|]'))).not.toHaveProperty('goalSeconds');
    expect(trial(engine, creatureOf('XX[|]', { bend: 0 })).goalSeconds).toEqual(new Array(16).fill(null));
  });

  it('calls a creature flung when all of it leaves the ground', () => {
    const onTheMoon = speciesOf(BUILT_IN_CREATURES[0], { ...PHYSICS, gravity: 0.5 });
    expect(runUnsteered(engine, onTheMoon, 1).flung).toBe(true);
  });

  it('spaces its goals evenly, 20 m away, on a ring that the seed turns', () => {
    const goals = goalRing(5).map(({ goal }) => goal);
    goals.forEach((goal, index) => {
      const next = goals[(index + 1) % 16];
      expect(Math.hypot(goal.x, goal.z)).toBeCloseTo(20, 6);
      expect(Math.hypot(goal.x - next.x, goal.z - next.z)).toBeCloseTo(40 * Math.sin(Math.PI / 16), 6);
    });
    expect(goalRing(6)[0].goal).not.toEqual(goals[0]);
  });
});

describe('an MJCF export', () => {
  const load = (creature, read) => {
    const model = engine.MjModel.from_xml_string(toMjcf(creature));
    try {
      return read(model);
    } finally {
      model.delete();
    }
  };

  it.each([...BUILT_IN_CREATURES, creatureOf(LOOP), creatureOf(SOLIDS)])('of $name loads in MuJoCo', (creature) => {
    const muscles = speciesOf(creature).model.neurons.filter((neuron) => '|@'.includes(neuron.class));
    expect(load(creature, (model) => model.nu)).toBe(muscles.length);
  });

  it.each(['"/><body>', '<img onerror=x>&amp;\u0000', '蜘蛛'])('keeps the name %j as text', (name) => {
    expect(load(creatureOf('XX', { name }), (model) => model.nbody)).toBe(2);
    expect(toMjcf(creatureOf('XX', { name }))).not.toMatch(/<body>|<img/);
  });
});
