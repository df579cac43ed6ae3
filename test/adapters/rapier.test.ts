import RAPIER from '@dimforge/rapier3d-compat';
import { rapierRaycast } from '@packhunt/core/rapier';
import { beforeAll, describe, expect, it } from 'vitest';
import { at, ORIGIN, pane, stage, wallAt } from '../world/stage.js';

beforeAll(() => RAPIER.init());

function withRapier(options = {}, guardOptions = {}) {
  const physics = new RAPIER.World(ORIGIN);
  const facts = new Map();
  const raycast = rapierRaycast(physics, { describe: (collider) => facts.get(collider.handle), ...options });
  const add = (description, z, fact) => {
    const collider = physics.createCollider(description.setTranslation(0, 0, z));
    facts.set(collider.handle, fact);
    physics.step();
    return collider;
  };
  return { ...stage(guardOptions, {}, { raycast }), physics, add };
}

const slab = () => RAPIER.ColliderDesc.cuboid(2, 2, 0.2);

describe('Rapier', () => {
  it.each([0, 1000])('does not hide feet behind the floor that they stand on, %i m from the origin', (x) => {
    const { physics, guard, seesAt } = withRapier({}, { position: at(x, 1.7, 0) });
    physics.createCollider(RAPIER.ColliderDesc.cuboid(50, 0.5, 50).setTranslation(x, -0.5, 0));
    physics.step();
    for (let z = 3; z < 29; z += 0.13) expect(seesAt(at(x + z / 7, 0, z))).toBe(true);
    expect(seesAt(at(x, -0.1, 9))).toBe(false);
    expect(guard.visible).toEqual([]);
  });

  it('lets no bullet slip through a thin wall between two rays laid end to end', () => {
    const { world, physics } = withRapier();
    const { positions, indices } = pane(1000);
    physics.createCollider(RAPIER.ColliderDesc.trimesh(new Float32Array(positions), new Uint32Array(indices)));
    physics.step();
    for (const z of [999.995, 1000, 1000.001, 1000.005]) {
      const hit = world.raycast(at(1, 0, z - 1), at(1, 0, z)) ?? world.raycast(at(1, 0, z), at(1, 0, z + 1));
      expect(hit?.point.z).toBeCloseTo(1000, 3);
    }
  });

  it('says whose body was hit', () => {
    const { guard, thief, add, seesAt } = withRapier();
    add(RAPIER.ColliderDesc.ball(0.5), 0, { owner: guard });
    add(slab(), 0.8, { owner: guard });
    add(RAPIER.ColliderDesc.ball(0.4), 5, { owner: thief });
    const shield = add(slab(), 3, { owner: thief });
    add(slab(), 4);
    expect(seesAt()).toBe(true);
    expect(guard.explain(thief).rays[0].hit).toMatchObject({ owner: thief, distance: expect.closeTo(2.8) });
    expect(guard.explain(thief).rays[0].hit.data).toBe(shield);
    add(slab(), 2);
    expect(seesAt()).toBe(false);
  });

  it.each(['ball', 'cuboid', 'capsule'])('blocks an eye inside a %s, but not from someone in there too', (shape) => {
    const { add, seesAt } = withRapier();
    add(RAPIER.ColliderDesc[shape](1, 1, 1), 0);
    expect([at(0, 0, 5), at(0, 0, 0.5), ORIGIN].map(seesAt)).toEqual([false, true, true]);
  });

  it("filters by collision groups, with the sensor's layers", () => {
    const { guard, add, seesAt } = withRapier({ memberships: 0b1 }, { sight: { layers: 0b01 } });
    const wall = add(slab().setCollisionGroups(0x0002_ffff), 2);
    expect(seesAt()).toBe(true);
    guard.configure({ sight: { layers: 0b10 } });
    expect(seesAt()).toBe(false);
    wall.setCollisionGroups(0x0002_fffe);
    expect(seesAt()).toBe(true);
  });

  it.each([
    [false, 1],
    [true, 0.5],
  ])('with sensors %s leaves %d of sight through a smoke sensor', (sensors, exposure) => {
    const { guard, thief, add } = withRapier({ sensors });
    add(slab().setSensor(true), 2, { passes: 0.5 });
    expect(guard.explain(thief).exposure).toBe(exposure);
  });

  it('sees a move only after its own step', () => {
    const { physics, add, seesAt } = withRapier();
    add(slab(), 50).setTranslation(at(0, 0, 2));
    expect(seesAt()).toBe(true);
    physics.step();
    expect(seesAt()).toBe(false);
  });
});

describe("a user's ray test", () => {
  it('may give the nearest hit, and says whose body it was', () => {
    let answer = null;
    const queries = [];
    const { world, guard, thief, seesAt } = stage({}, {}, { raycast: (query) => queries.push(query) && answer });
    expect(seesAt()).toBe(true);
    expect(queries[0]).toEqual({ from: ORIGIN, to: at(0, 0, 5), layers: -1, ignore: guard });
    answer = { distance: 2 };
    expect(seesAt()).toBe(false);
    answer = { distance: 6 };
    expect(seesAt()).toBe(true);
    answer = { distance: 3, owner: thief };
    world.obstacles.addBox(wallAt(4));
    expect(seesAt()).toBe(true);
    world.obstacles.addBox(wallAt(2));
    expect(seesAt()).toBe(false);
  });

  it('is told when its answer cannot be used', () => {
    const careless = stage({}, {}, { raycast: ({ ignore }) => ({ distance: 0.5, owner: ignore }) });
    expect(careless.seesAt).toThrow('raycast must skip what `ignore` owns');
    expect(stage({}, {}, { raycast: () => true }).seesAt).toThrow('raycast result must be an object, not true');
  });
});
