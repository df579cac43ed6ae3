import RAPIER from '@dimforge/rapier3d-compat';
import { World } from '@packhunt/core';
import { World2D } from '@packhunt/core/2d';
import { rapierRaycast } from '@packhunt/core/rapier';
import { describe, expect, it } from 'vitest';
import { ENGINES } from '../kernel/engines.js';
import { CUBE } from '../kernel/scene.js';
import { at, ORIGIN, pane, wallAt } from '../world/stage.js';

const AHEAD = at(0, 0, 5);

/** A lamp at the origin, which gives half its light to `AHEAD`. */
function night(world, options = {}) {
  world.lights.ambient = 0;
  world.lights.add({ position: ORIGIN, range: 10, ...options });
  return world;
}

const cube = (size, z = 0) =>
  CUBE.indices.flatMap((i) =>
    [0, 1, 2].map((axis) => size * (CUBE.positions[3 * i + axis] - 0.5) + (axis === 2 ? z : 0)),
  );
const box =
  (size, center = ORIGIN) =>
  (set) =>
    set.addBox({ center, size });
const mesh =
  (positions, placement = {}) =>
  (set) =>
    set.addMesh({ positions, ...placement });

const LANTERNS = {
  box: box(at(0.3, 0.5, 0.3)),
  globe: (set) => set.addSphere({ center: at(0, 0.1, 0), radius: 0.3 }),
  post: (set) => set.addCapsule({ start: at(0, -3, 0), end: ORIGIN, radius: 0.2 }),
  'mesh in centimetres': mesh(cube(40), { scale: at(0.01, 0.01, 0.01), yaw: 30 }),
  'part of a level': mesh([...cube(40, 40), ...cube(0.4)]),
  'frame of loose panes': (set) => [0, 90, 180, 270].map((yaw) => set.addMesh({ ...pane(0.15, 0.15), yaw })),
};

const SHADES = {
  'a room round it': box(at(3, 3, 3)),
  'a room that is a small mesh scaled up': mesh(cube(0.1), { scale: at(30, 30, 30) }),
  'a wall that it is set into': box(at(4, 4, 0.2)),
  'a sheet just beside it': (set) => set.addMesh(pane(0.05)),
  'a crate beside it': box(at(0.5, 0.5, 0.5), at(0, 0, 0.45)),
  'a wall of the same mesh as its lantern': mesh([...cube(0.4), ...cube(2, 1.25)]),
};

describe.each(ENGINES)('a lamp, in %s,', (_, makeWorld) => {
  it.each(Object.keys(LANTERNS))('shines out of a lantern that is a %s, which still stops sight', (name) => {
    const world = night(makeWorld());
    LANTERNS[name](world.obstacles);
    const thief = world.add({ team: 'thieves', position: AHEAD });
    expect([world.lights.at(AHEAD), thief.light]).toEqual([0.5, 0.5]);
    expect(world.hasLineOfSight(at(0, 0, -5), AHEAD)).toBe(false);
    world.obstacles.addBox(wallAt(0.9));
    expect(thief.light).toBe(0);
  });

  it.each(Object.keys(SHADES))('does not shine through %s', (name) => {
    const world = night(makeWorld());
    SHADES[name](world.obstacles);
    expect(world.lights.at(AHEAD)).toBe(0);
  });

  it("is shaded by another lamp's lantern, and by its own if told that it has none", () => {
    const world = night(night(makeWorld(), { position: at(0, 0, -2) }), { lanternSize: 0 });
    LANTERNS.box(world.obstacles);
    expect(world.lights.at(AHEAD)).toBe(0);
  });

  it('lights a thing that is an obstacle', () => {
    const world = night(makeWorld());
    LANTERNS.box(world.obstacles);
    const guard = world.add({ team: 'guards', position: at(2, 0, -1), sight: {} });
    const door = world.things.add({ position: AHEAD, state: 'shut', obstacle: world.obstacles.addBox(wallAt(5)) });
    door.state = 'broken';
    for (let i = 0; i < 20; i++) world.step(0.1);
    expect(door.stateKnownTo(guard)).toBe('broken');
  });
});

it("shines out of a lantern in the game's own physics, but not through a wall beside it", async () => {
  await RAPIER.init();
  const lightWith = (...colliders) => {
    const physics = new RAPIER.World(ORIGIN);
    for (const collider of colliders) physics.createCollider(collider);
    physics.step();
    return night(new World({ raycast: rapierRaycast(physics) })).lights.at(AHEAD);
  };
  const lantern = RAPIER.ColliderDesc.cuboid(0.15, 0.2, 0.15);
  const wall = RAPIER.ColliderDesc.cuboid(3, 3, 0.05).setTranslation(0, 0, 0.3);
  expect([lightWith(lantern), lightWith(wall), lightWith(lantern, wall)]).toEqual([0.5, 0, 0]);
});

it('shines out of a small 2D shape, measured in the units of the game', () => {
  const lightIn = (radius) => {
    const world = new World2D({ unitsPerMetre: 32 });
    world.lights.ambient = 0;
    const lamp = world.lights.add({ position: { x: 0, y: 0 }, range: 320 });
    expect(lamp.options.lanternSize).toBe(32);
    world.obstacles.addCircle({ center: { x: 0, y: 0 }, radius });
    return world.lights.at({ x: 160, y: 0 });
  };
  expect([8, 40].map(lightIn)).toEqual([0.5, 0]);
});
