import { distance } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { Playback } from '../../../../app/recording/playback.js';
import { buildLevel } from '../../../../app/your-level/import/build-level.js';
import { DEFAULT_SETTINGS } from '../../../../app/your-level/import/protocol.js';
import { reportOf, statusOf } from '../../../../app/your-level/report.js';
import { Heist } from '../../../../app/your-level/sim/heist.js';
import { DEFAULT_RULES } from '../../../../app/your-level/sim/setup.js';
import { BeliefMap } from '../../../../app/your-level/view/belief-map.js';

const museum = await buildLevel({ file: undefined, settings: DEFAULT_SETTINGS }, () => {});
const begin = (rules = {}, changes = {}) => new Heist({ ...museum, ...changes }, { ...DEFAULT_RULES, ...rules });
const ground = (x, z) => ({ x, y: 0.4, z });

/** Plays for so long, or until `isDone`. Returns whether that came. */
function play(heist, seconds, isDone = () => false, orders = {}) {
  for (const end = heist.world.time + seconds; heist.world.time < end && !heist.outcome && !isDone(); ) {
    heist.step(orders);
  }
  return Boolean(isDone());
}

describe('the museum', () => {
  it('leaves a thief who waits at the start in peace', () => {
    const heist = begin({ guards: 6 });
    expect(play(heist, 45, () => reportOf(heist).mood !== 'unseen')).toBe(false);
  });

  it('has guards who catch a thief who raises the alarm and stands still', () => {
    const heist = begin();
    heist.raiseAlarm();
    play(heist, 60);
    expect(heist.outcome).toMatchObject({ won: false });
  });

  it('has guards who walk their whole rounds, through its doors, and never into each other', () => {
    const heist = begin({ guards: 6 });
    const left = museum.guards.map(({ patrol }) => new Set(patrol));
    let leastGap = Infinity;
    const areDone = () => {
      for (const [i, { feet }] of heist.guards.entries()) {
        for (const stop of left[i]) if (distance(stop, feet) < 1.2) left[i].delete(stop);
        for (const other of heist.guards.slice(0, i)) leastGap = Math.min(leastGap, distance(other.feet, feet));
      }
      return left.every(({ size }) => size === 0);
    };
    expect(play(heist, 70, areDone)).toBe(true);
    expect(leastGap).toBeGreaterThan(0.55);
  });

  it('is won by fetching the gems from both storeys', () => {
    const heist = begin({ guards: 1, canLose: false });
    expect(museum.gems.filter(({ y }) => y > 3)).toHaveLength(1);
    for (const goal of [...museum.gems, museum.start]) {
      expect(heist.outcome).toBeUndefined();
      heist.thief.goal = goal;
      play(heist, 30, () => !heist.thief.goal, { isRunning: true });
    }
    expect(heist.outcome).toEqual({ won: true });
  });

  it('lets the keys climb the stairs, and stops them at the rail and the walls', () => {
    const heist = begin({ guards: 0 }, { start: ground(10.3, 18) });
    const push = (x, z, seconds) => play(heist, seconds, undefined, { way: { x, y: 0, z } });
    push(0, -1, 5);
    expect(heist.thief.feet).toMatchObject({ y: expect.closeTo(3.7, 0), z: expect.closeTo(8.6, 0) });
    push(1, 0, 2.5);
    push(0, 1, 3);
    expect(heist.thief.feet).toMatchObject({ y: expect.closeTo(3.7, 0), z: expect.closeTo(10.6, 0) });
  });

  it('keeps the glow on its own side of a wall and its own storey', () => {
    const { floor } = begin();
    const [position] = floor.places().sort((a, b) => distance(a, ground(10, 7.4)) - distance(b, ground(10, 7.4)));
    const patches = [...new BeliefMap(floor).blur([{ position, chance: 1 }])];
    expect(patches.length).toBeGreaterThan(8);
    expect(patches.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1);
    expect(patches.filter(([{ position }]) => position.z > 8 || position.y > 1)).toEqual([]);
  });
});

describe('a guard', () => {
  /** It keeps its post, and looks along `way`. */
  function facing(post, way, start) {
    return begin({ guards: 1 }, { start, guards: [{ position: post, forward: way, patrol: [] }] });
  }
  const WEST = { x: -1, y: 0, z: 0 };
  const NORTH = { x: 0, y: 0, z: -1 };

  it('catches a thief under a lamp, and misses one who has put it out', () => {
    const [lit, dark] = [0, 1].map(() => facing(ground(26, 22.6), WEST, ground(19, 23.2)));
    dark.switchLamp();
    play(lit, 6);
    expect(lit.outcome).toEqual({ won: false, captor: 'Ash' });
    expect(play(dark, 1.4, () => dark.guards[0].agent.awareness(dark.thief.agent) > 0)).toBe(false);
  });

  it('sees through a door only once the thief has opened it', () => {
    const heist = facing(ground(17.5, 24.5), NORTH, ground(17.5, 18));
    const isSeen = () => reportOf(heist).mood === 'seen';
    expect(play(heist, 2, isSeen)).toBe(false);
    heist.thief.goal = ground(17.5, 20.2);
    expect(play(heist, 3, isSeen)).toBe(true);
  });

  it('hears running behind it, but not sneaking', () => {
    const moods = [false, true].map((isRunning) => {
      const heist = facing(ground(6, 23), WEST, ground(9, 23));
      play(heist, 0.7, undefined, { way: { x: 1, y: 0, z: 0 }, isRunning });
      return reportOf(heist).mood;
    });
    expect(moods).toEqual(['unseen', 'noticed']);
  });

  it('goes to where a stone fell', () => {
    const heist = facing(ground(15, 23), NORTH, ground(2, 27));
    heist.thief.agent.place(heist.thief.agent.position, { x: 1, y: 0, z: 0 });
    heist.throwStone();
    const { to } = heist.thrown;
    expect(play(heist, 10, () => distance(heist.guards[0].feet, to) < 2)).toBe(true);
    expect(heist.guards[0].order.state).toBe('investigate');
  });
});

describe('the recording', () => {
  it('opens at the moment when the thief was found, and plays as the game did', () => {
    const heist = begin();
    heist.thief.goal = ground(17.5, 15.6);
    expect(heist.finding).toBeUndefined();
    play(heist, 30);
    const { moment, chosen } = new Playback(heist.recorder.read(), heist.finding).state.get();
    const recording = heist.recorder.read();
    const hasIt = [moment.step - 1, moment.step].map((step) => {
      const { world } = recording.atStep(step);
      return world.get(chosen).target?.id === heist.thief.agent.id;
    });
    expect(hasIt).toEqual([false, true]);
    expect(recording.at(recording.end).isExact).toBe(true);
  });

  it('keeps half a minute, and forgets a finding that is older', () => {
    const heist = begin(
      { guards: 1, canLose: false },
      { start: ground(19, 23.2), guards: [{ position: ground(23, 22.6), forward: { x: -1, y: 0, z: 0 }, patrol: [] }] },
    );
    play(heist, 5, () => heist.finding);
    expect(reportOf(heist).questions).toEqual(['found']);
    heist.thief.agent.visibility = 0;
    heist.thief.agent.teleport({ x: 2, y: 4.5, z: 2 });
    play(heist, 40);
    const { start, end } = heist.recorder.read();
    expect(end - start).toBeGreaterThanOrEqual(30);
    expect(reportOf(heist).questions).toEqual([]);
  });
});

it('says how it ended, and no longer that the thief is seen', () => {
  const seen = { ...reportOf(begin()), mood: 'seen' };
  const outcomes = [undefined, { won: false, captor: 'Ash' }, { won: true }];
  expect(outcomes.map((outcome) => statusOf({ ...seen, outcome }, false, false))).toEqual([
    'Seen! Run and hide',
    'Caught',
    'Got away',
  ]);
});
