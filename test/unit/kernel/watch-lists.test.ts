// A viewer keeps its list of who is near for several steps, unless attitudes change. So a world in which they change in
// every step shows what lists must not alter.
import { captureWorld, restoreWorld } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { ENGINES, kernelWorld } from './engines.js';
import { Scene } from './scene.js';
import { recordEvents, toText } from './transcript.js';
import { PLACINGS } from './trial.js';

const add = (a, b) => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z });
const CHANGES = ['configure', 'addAgent', 'removeAgent', 'setAmbient', 'updateThing', 'addThing'];
/** A change of attitudes has everyone choose a target anew, so other events differ. */
const SIGHT_EVENTS = ['suspicious', 'spotted', 'lost'];

function stroll({ pace, unrest, ...options }) {
  const plain = kernelWorld({ seed: options.seed });
  const worlds = [plain, ...ENGINES.map(([, make]) => make({ seed: options.seed }))];
  const takeEvents = worlds.map(recordEvents);
  const scene = new Scene(worlds, { agents: 60, things: 4, lamps: 1, depth: 6, ...options });
  const { pick, chance } = scene.roll;
  const gaits = new Map();
  let sightings = 0;
  for (let step = 0; step < 70; step++) {
    for (const agent of scene.agents) {
      if (!gaits.has(agent) || chance(0.03)) {
        gaits.set(agent, [scene.vector(-pick([0, 0.3, 1]) * pace), scene.roll.vector(-pick([0, 0.02, 0.1]))]);
      }
      const [stride, turn] = gaits.get(agent);
      agent.position = chance(0.002 * unrest) ? scene.place() : add(agent.position, stride);
      agent.forward = add(agent.forward, turn);
      scene.each((_, its) => its(agent).place(agent.position, agent.forward));
    }
    if (chance(0.4 * unrest)) scene[pick(CHANGES)]();
    if (chance(0.03)) scene.setAttitude();
    if (chance(0.2 * unrest)) {
      const [agent, { team }] = [pick(scene.agents), pick(scene.agents)];
      scene.each((_, its) => its(agent).configure({ team }));
    }
    if (chance(0.05)) undoAStep(scene, takeEvents);
    plain.teams.set('cats', 'mice', step % 2 ? 'friend' : 'neutral');
    scene.step(0.125);
    const [expected, ...found] = takeEvents.map((take) => take().filter(({ name }) => SIGHT_EVENTS.includes(name)));
    for (const events of found) expect(toText(events), `step ${step}`).toBe(toText(expected));
    if (step > 0) sightings += expected.filter(({ name }) => name === 'spotted').length;
  }
  return sightings;
}

/** In the step that is undone, somebody is of another team and somebody is gone. */
function undoAStep(scene, takeEvents) {
  const [turncoat, { team }, leaver] = [0, 1, 2].map(() => scene.roll.pick(scene.agents));
  scene.each((world, its) => {
    const frame = captureWorld(world);
    its(turncoat).configure({ team });
    world.remove(its(leaver));
    world.step(0.125);
    restoreWorld(world, frame);
  });
  for (const take of takeEvents) take();
}

// Lists are kept up in other ways when many have somebody near, and when nothing changes but small moves.
it.each([
  { ...PLACINGS[0], seed: 1, span: 70, pace: 0.1, unrest: 1 },
  { ...PLACINGS[2], seed: 2, span: 45, pace: 0.1, unrest: 1 },
  { ...PLACINGS[4], seed: 3, span: 110, pace: 0.06, unrest: 0.1 },
  { ...PLACINGS[6], seed: 4, span: 45, pace: 0.06, unrest: 0.1 },
])('agents who stroll over $span m see the same with watch lists as without, at scale $scale', (scene) =>
  expect(stroll(scene)).toBeGreaterThan(3),
);

const SETUPS = ENGINES.flatMap(([engine, make]) => [
  [engine, 'quiet', make, 0],
  [engine, 'busy', make, 12],
]);

describe.each(SETUPS)('in %s and a %s world, a guard who has stood for a while', (_, __, make, brawlers) => {
  // Away from the origin, where rows that were never written would put an agent.
  const at = (x, z) => ({ x, y: 100, z });

  function watch({ team = 'thieves', position = at(0, 10), sight }) {
    const world = make();
    const guard = world.add({ team: 'guards', position: at(0, 0), sight: { range: 20, ...sight } });
    const other = world.add({ team, position });
    // These put the guard in another part of the agent tree than its foes.
    for (let i = 0; i < 30; i++) world.add({ team: 'guards', position: at(-1 - i, 0), sight: { range: 20 } });
    for (let i = 0; i < 30; i++) world.add({ team: 'thieves', position: at(22 + i, 0) });
    for (let i = 0; i < brawlers; i++) {
      world.add({ team: `gang ${i}`, position: at(i % 2 ? 500 : -500, i), sight: { fov: 360 } });
      world.add({ team: `gang ${i}`, position: at(i % 2 ? 501 : -501, i), sight: { fov: 360 } });
    }
    for (let step = 0; step < 3; step++) world.step(0.1);
    return { world, guard, other };
  }

  const allRound = { fov: 360 };

  it.each([
    [
      'one who changes sides',
      { team: 'guards', position: at(19, 0), sight: allRound },
      ({ other }) => other.configure({ team: 'thieves' }),
    ],
    ['a new foe', { team: 'guards' }, ({ guard }) => guard.configure({ team: 'rebels' })],
    ['farther as its range grows', { sight: { range: 5 } }, ({ guard }) => guard.configure({ sight: { range: 20 } })],
    ['friends when told to', { team: 'guards' }, ({ guard }) => guard.configure({ sight: { detects: ['friend'] } })],
    ['one to whom it turns', { position: at(10, -5) }, ({ guard }) => guard.place(at(0, 0), { x: 2, y: 0, z: -1 })],
    ['one to whom it steps', { position: at(20.5, 0), sight: allRound }, ({ guard }) => guard.place(at(1, 0))],
    ['one who steps up', { position: at(0, 21) }, ({ other }) => other.place(at(0, 19))],
    ['one who teleports', { position: at(0, 90) }, ({ other }) => other.teleport(at(0, 19))],
    ['one who edges up', { position: at(20.05, 0), sight: allRound }, ({ other }) => other.place(at(19.95, 0))],
  ])('at once sees %s', (_, options, change) => {
    const { world, guard, other } = watch(options);
    expect(guard.sees(other)).toBe(false);
    change({ guard, other });
    world.step(0.1);
    expect(guard.sees(other)).toBe(true);
  });

  it.each([
    ['is removed', ({ world, other }) => world.remove(other)],
    ['is sent off and removed', ({ world, other }) => [other.place(at(60, 0)), world.remove(other)]],
    [
      'gives its slot to a friend',
      ({ world, other }) => [world.remove(other), world.add({ team: 'guards', position: at(19, 0) })],
    ],
  ])('sees nobody where a foe stood who %s', (_, change) => {
    const { world, guard, other } = watch({ position: at(19, 0), sight: allRound });
    expect(guard.visible).toEqual([other]);
    change({ world, other });
    world.step(0.1);
    expect(guard.visible).toEqual([]);
  });

  it('at once sees a newcomer', () => {
    const { world, guard } = watch({ position: at(30, 1), sight: allRound });
    const newcomer = world.add({ team: 'thieves', position: at(19, 0) });
    world.step(0.1);
    expect(guard.visible).toEqual([newcomer]);
  });

  it('sees one who comes back after a step of no time', () => {
    const { world, guard, other } = watch({ position: at(19.9, 0), sight: allRound });
    for (const [x, seconds] of [
      [21.5, 0],
      [19.9, 0.1],
    ]) {
      other.place(at(x, 0));
      world.step(seconds);
      expect(guard.sees(other)).toBe(x < 20);
    }
  });

  it.each([0.05, 0.1])('sees a foe at the very step that it comes in range, as both walk %d m a step', (stride) => {
    for (let gap = 21.21; gap < 23; gap += 0.2) {
      const { world, guard, other } = watch({ position: at(gap, 0), sight: allRound });
      for (let walked = 0; walked < 1.7; walked += stride) {
        guard.place(at(walked, 0));
        other.place(at(gap - walked, 0));
        world.step(0.1);
        expect(guard.sees(other), `after ${walked} of ${gap} m`).toBe(gap - 2 * walked < 20);
      }
    }
  });

  it('keeps a foe in sight as the two stroll past other guards', () => {
    const { world, guard, other } = watch({ position: at(19, 0), sight: allRound });
    for (let x = 0; x > -25; x -= 0.1) {
      guard.place(at(x, 0));
      other.place(at(x + 19, 0));
      world.step(0.1);
      expect(guard.sees(other), `at ${x} m`).toBe(true);
    }
  });
});

describe.each(ENGINES)('in %s, the boxes of a crowd that marches', (_, make) => {
  const place = (i, x) => ({ x: x + 5 * (i % 10), y: 0, z: 5 * Math.floor(i / 10) });

  it.each([
    ['straight on', undefined],
    ['and is asked about elsewhere between steps', 100],
  ])('%s hold all its agents', (_, detour) => {
    const world = make();
    const agents = Array.from({ length: 100 }, (_, i) => world.add({ team: 'crowd', position: place(i, 0) }));
    const placeAll = (x) => agents.map((agent, i) => agent.place(place(i, x)));
    for (let x = 0; x < 0.5; x += 0.02) {
      if (detour) {
        placeAll(detour);
        expect(world.within(place(0, detour), 1)).toEqual([agents[0]]);
      }
      placeAll(x);
      world.step(0.1);
      expect(agents.filter((agent, i) => world.within(place(i, x), 0.001)[0] !== agent)).toEqual([]);
    }
  });
});
