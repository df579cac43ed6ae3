// The kernel reuses a verdict for as long as its clearance lasts, and the twin casts every ray in every step.
import { describe, expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { kernelWorld, twinWorld } from './engines.js';
import { Scene } from './scene.js';
import { recordEvents, toText } from './transcript.js';
import { PLACINGS } from './trial.js';

const add = (a, b) => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z });

/** A slow meter sums every step's exposure, so one wrong ray shows in it for good. */
function watchClosely(scene) {
  const view = { range: 30 * scene.scale, fov: 300, verticalFov: null, loseRange: null, zones: [], interval: 0 };
  const meter = { noticeTime: 1e4, calmTime: Infinity, minExposure: 0 };
  const sight = { ...view, ...meter, enabled: true, detects: ['friend', 'neutral', 'foe'] };
  for (const { lights } of scene.worlds) lights.ambient = 1;
  for (const agent of scene.agents) scene.each((_, its) => its(agent).configure({ sight, visibility: 1 }));
}

function walk({ steps, strides, changeChance, ...options }) {
  const worlds = [kernelWorld, twinWorld].map((make) => make({ seed: options.seed }));
  const takeEvents = worlds.map(recordEvents);
  const scene = new Scene(worlds, { ...options, lamps: 0 });
  const { pick, chance } = scene.roll;
  const { vector } = scene;
  watchClosely(scene);
  const levelsIn = (_, its) => scene.agents.flatMap((a) => scene.agents.map((b) => its(a).awareness(its(b))));
  const gaits = new Map();
  let changes = 0;
  let before = [];
  for (let step = 0; step < steps; step++) {
    for (const agent of scene.agents) {
      // Walking straight wears a clearance down as fast as the kernel allows for.
      if (!gaits.has(agent) || chance(0.02)) {
        gaits.set(agent, { stride: vector(-pick(strides)), turn: vector(-pick(strides)) });
      }
      agent.position = add(agent.position, gaits.get(agent).stride);
      agent.forward = add(agent.forward, gaits.get(agent).turn);
      scene.each((_, its) => its(agent).place(agent.position, agent.forward));
    }
    if (chance(changeChance)) {
      const { configure, updateThing, flipTile, addThing, removeThing, addAgent, removeAgent, meddle } = scene;
      pick([configure, updateThing, flipTile, addThing, removeThing, addAgent, removeAgent, meddle]).call(scene);
    }
    scene.step(0.125);
    const [events, twinEvents] = takeEvents.map((take) => toText(take()));
    expect(events, `step ${step}`).toBe(twinEvents);
    const [levels, twinLevels] = scene.each(levelsIn);
    expect(
      levels.findIndex((level, i) => level !== twinLevels[i]),
      `step ${step}`,
    ).toBe(-1);
    changes += levels.filter((level, i) => level !== before[i]).length;
    before = levels;
  }
  return changes;
}

describe('agents see the same with verdicts as without', () => {
  const scenes = PLACINGS.map((placing, i) => ({ ...placing, seed: i + 1, agents: 16, things: 30, steps: 60 }));

  it.each(scenes)('as they walk, at scale $scale, $offset.x m from the origin', (scene) => {
    expect(walk({ ...scene, strides: [0, 0.02, 0.08], changeChance: 0.15 })).toBeGreaterThan(2000);
  });

  it.each(scenes.slice(0, 3))('as they stand still and all else changes, at scale $scale', (scene) => {
    expect(walk({ ...scene, strides: [0], changeChance: 1 })).toBeGreaterThan(1000);
  });
});

it('lets a guard who stands still see through a tile that opens', () => {
  const world = kernelWorld();
  const tiles = world.obstacles.addTiles({
    columns: 1,
    rows: 3,
    tileSize: 1,
    height: 3,
    isSolid: (_, row) => row === 1,
  });
  const guard = world.add({ team: 'guards', position: { x: 0.5, y: 1, z: 0.5 }, sight: {} });
  const thief = world.add({ team: 'thieves', position: { x: 0.5, y: 1, z: 2.5 } });
  for (const isSolid of [true, true, false, false, true]) {
    tiles.setSolid(0, 1, isSolid);
    world.step(0.1);
    expect(guard.sees(thief)).toBe(!isSolid);
  }
});

// When both ends of a ray move the same way, it nears an edge as fast as a clearance allows.
describe.each([
  ['a box', ({ obstacles }) => obstacles.addBox({ center: { x: 0, y: 0, z: 0 }, size: { x: 2, y: 2, z: 0.5 } })],
  ['a sphere', ({ obstacles }) => obstacles.addSphere({ center: { x: 0, y: 0.4, z: 0 }, radius: 0.45 })],
  [
    'a leaning capsule',
    ({ obstacles }) => obstacles.addCapsule({ start: { x: -1, y: 0, z: -1 }, end: { x: 1, y: 1, z: 0 }, radius: 0.3 }),
  ],
  [
    'a stretched triangle',
    ({ obstacles }) =>
      obstacles.addMesh({ positions: [0, 0, 0, 2, 0, 0, 0, 4, 0], scale: { x: 0.5, y: 0.25, z: 0.1 } }),
  ],
])('a guard and a thief who march past %s', (_, addObstacle) => {
  const bodies = [{}, { radius: 0.3, height: 1.8 }, { points: [-0.2, 0, 0.2].map((y) => ({ x: 0.1, y, z: 0 })) }];

  it.each(bodies)('lose and find each other at the very step, with the body %j', (body) => {
    const roll = dice(1);
    const worlds = [kernelWorld(), twinWorld()];
    const pairs = worlds.map((world) => {
      addObstacle(world);
      const position = { x: 0, y: 0, z: 0 };
      const sight = { fov: 360, minExposure: 0.5 };
      return [world.add({ team: 'guards', position, sight }), world.add({ team: 'thieves', position, body })];
    });
    let hidden = 0;
    for (let march = 0; march < 40; march++) {
      const [speed, y, depth] = [roll.number(0.02, 0.1), roll.number(0.1, 0.7), roll.number(0.5, 12)];
      for (let x = -2; x < 2; x += speed) {
        const [sees, twinSees] = pairs.map(([guard, thief], i) => {
          guard.place({ x, y, z: -10 });
          thief.place({ x, y, z: depth });
          worlds[i].step(0.1);
          return guard.sees(thief);
        });
        if (sees !== twinSees) throw new Error(`The kernel says ${sees} at x = ${x} in march ${march}`);
        hidden += +!sees;
      }
    }
    expect(hidden).toBeGreaterThan(200);
  });
});

it('finds and loses thieves at the very step that they drift out from behind a bent quad, or through it', () => {
  const roll = dice(2);
  const worlds = [kernelWorld(), twinWorld()];
  const takeEvents = worlds.map(recordEvents);
  const marches = Array.from({ length: 200 }, (_, i) => {
    const middle = { x: 100 * i, y: 0, z: 0 };
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => add(middle, add({ x, y, z: 0 }, roll.vector(-0.7))));
    const positions = corners.flatMap(({ x, y, z }) => [x, y, z]);
    // Each triangle starts at any corner, so that the hinge may be any of its edges.
    const indices = [...roll.pick(['012', '120', '201']), ...roll.pick(['023', '230', '302'])].map(Number);
    const ends = [-10, roll.pick([0.5, 5])].map((z) => add(middle, add({ x: 0, y: 0, z }, roll.vector(-0.4))));
    const agents = worlds.map((world) => {
      world.obstacles.addMesh({ positions, indices });
      return ends.map((position, team) => world.add({ team: `${team}`, position, sight: { fov: 360 } }));
    });
    return { ends, agents, stride: roll.vector(-0.04) };
  });
  let changes = 0;
  for (let step = 0; step < 50; step++) {
    for (const march of marches) {
      march.ends = march.ends.map((end) => add(end, march.stride));
      for (const pair of march.agents) for (const i of [0, 1]) pair[i].place(march.ends[i]);
    }
    for (const world of worlds) world.step(0.1);
    const [events, twinEvents] = takeEvents.map((take) => take());
    expect(toText(events), `step ${step}`).toBe(toText(twinEvents));
    if (step > 0) changes += events.length;
  }
  expect(changes).toBeGreaterThan(300);
});

it.each([
  [1, {}],
  [2, {}],
  [3, { radius: 0.3, height: 1 }],
  [4, { radius: 0.3, height: 1 }],
])('loses sight at the very step that a mover comes between, with seed %d and the body %j', (seed, body) => {
  const roll = dice(seed);
  const worlds = [kernelWorld(), twinWorld()];
  const takeEvents = worlds.map(recordEvents);
  const spot = () => ({ ...roll.vector(-20), y: 0 });
  const gait = (pace) => ({ ...roll.vector(-pace), y: 0 });
  const addCrate = (center = spot()) => ({
    center,
    handles: worlds.map(({ obstacles }) => obstacles.addBox({ center, size: { x: 1, y: 1, z: 1 } })),
  });
  const crates = Array.from({ length: 12 }, () => addCrate());
  const agents = Array.from({ length: 24 }, (_, i) => {
    const options = { team: `${i % 2}`, position: spot(), sight: { fov: 200, minExposure: 0.9 }, body };
    return { ...options, stride: gait(roll.pick([0, 0.03])), handles: worlds.map((world) => world.add(options)) };
  });
  let changes = 0;
  for (let step = 0; step < 90; step++) {
    const pace = step % 30 === 0 ? roll.pick([0, 0.03, 0.1]) : undefined;
    if (roll.chance(0.03)) crates.push(addCrate());
    for (const crate of crates) {
      if (pace !== undefined || !crate.stride) crate.stride = gait(pace ?? 0);
      // Some moves come in two halves, with a ray between.
      for (let half = step % 2; half < 2; half++) {
        crate.center = roll.chance(0.001) ? spot() : add(crate.center, crate.stride);
        for (const handle of crate.handles) handle.update({ center: crate.center });
        if (half === 0) worlds[0].hasLineOfSight(spot(), spot());
      }
    }
    if (step % 20 === 10) {
      const [crate, owner] = [roll.pick(crates), roll.pick(agents)];
      for (const i of [0, 1]) crate.handles[i].update({ owner: owner.handles[i] });
    }
    for (const agent of agents) {
      agent.position = add(agent.position, agent.stride);
      for (const handle of agent.handles) handle.place(agent.position);
    }
    for (const world of worlds) world.step(0.1);
    const [events, twinEvents] = takeEvents.map((take) => take());
    expect(toText(events), `step ${step}`).toBe(toText(twinEvents));
    if (step > 0) changes += events.length;
  }
  expect(changes).toBeGreaterThan(50);
});

it("is blinded by a shield at the very step that it becomes another's", () => {
  const world = kernelWorld();
  const at = (z) => ({ x: 0, y: 0, z });
  const [guard, thief, other] = [0, 10, 50].map((z) => world.add({ team: `${z}`, position: at(z), sight: {} }));
  const [shield] = [5, 60].map((z) => world.obstacles.addSphere({ center: at(z), radius: 1, owner: other }));
  for (const owner of [guard, guard, guard, other, other, null]) {
    if (owner !== shield.options.owner) shield.update({ owner });
    world.step(0.1);
    expect(guard.sees(thief)).toBe(owner === guard);
  }
});
