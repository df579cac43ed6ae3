import { World } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { city, pose, SIGHT, seenBy, triangulate } from '../../../bench/senses/city.js';
import { bodyOf, sees } from './brute-force.js';
import { addObstacle, dice } from './random-scene.js';

describe('the city', () => {
  it.each(['mesh', 'boxes'])('gives the brute-force sightings as %s', (form) => {
    const scene = city(400);
    const world = new World();
    if (form === 'mesh') world.obstacles.addMesh(triangulate(scene.boxes));
    else for (const box of scene.boxes) world.obstacles.addBox({ ...box, yaw: (box.yaw * 180) / Math.PI });
    const agents = scene.walkers.map((walker) => world.add({ team: walker.team, ...pose(walker, 0), sight: SIGHT }));
    let sightings = 0;
    for (let tick = 0; tick < 240; tick++) {
      scene.walkers.forEach((walker, i) => {
        agents[i].place(pose(walker, tick).position, pose(walker, tick).forward);
      });
      world.step(1 / 60);
      if (tick % 17) continue;
      const seen = agents.map((agent) => agent.visible.map(({ id }) => id - 1));
      expect(seen).toEqual(agents.map((_, i) => seenBy(scene, i, tick)));
      sightings += seen.flat().length;
    }
    expect(sightings).toBeGreaterThan(10_000);
  });
});

describe('random scenes under adds, moves, teleports and removals', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('match brute force with seed %i', (seed) => {
    const roll = dice(seed);
    const isPlain = seed % 3 === 0;
    const world = new World();
    let agents = [];
    let things = [];
    const addAgent = () => {
      const agent = isPlain ? roll.agent(true) : roll.agent();
      agents.push({ ...agent, handle: world.add(agent), seen: [] });
    };
    const addThing = () => {
      const thing = { ...roll.obstacle(), owner: !isPlain && roll.chance(0.2) ? roll.pick(agents) : undefined };
      things.push({ ...thing, handle: addObstacle(world.obstacles, thing) });
    };
    for (let i = 0; i < 24; i++) addAgent();
    for (let i = 0; i < 30; i++) addThing();

    let sightings = 0;
    for (let step = 0; step < 40; step++) {
      for (const agent of agents) {
        if (roll.chance(0.2)) continue;
        agent.position = roll.chance(0.03) ? roll.place() : roll.near(agent.position, seed % 2 ? 0.1 : 0.6);
        agent.forward = roll.near(agent.forward, 0.3);
        agent.handle.place(agent.position, agent.forward);
      }
      // Calm spells let whatever is kept between steps be used.
      if (step % 10 < 5) {
        for (const thing of things.filter(() => roll.chance(0.1))) {
          const middle = roll.chance(0.2)
            ? roll.place()
            : roll.near(thing.center ?? thing.start ?? thing.position, 0.3);
          const changes = { ...roll.placement(thing.shape, middle), passes: roll.chance(0.2) ? 1 : 0 };
          thing.handle.update(changes);
          Object.assign(thing, changes);
        }
        world.obstacles.remove(roll.pick(things).handle);
        world.remove(roll.pick(agents).handle);
        agents = agents.filter(({ handle }) => !handle.removed);
        things = things.filter(({ handle }) => !handle.removed);
        addAgent();
        addThing();
      }
      world.step(1 / 30);

      const solid = [...things, ...agents.filter(({ body }) => body?.radius).map(bodyOf)];
      for (const viewer of agents) {
        viewer.seen = agents.filter((target) => sees(viewer, target, solid, viewer.seen.includes(target)));
        const expected = viewer.seen.map(({ handle }) => handle.id);
        expect(viewer.handle.visible.map(({ id }) => id)).toEqual(expected);
        const explained = agents.filter(({ handle }) => viewer.handle.explain(handle).seen);
        expect(explained.map(({ handle }) => handle.id)).toEqual(expected);
        sightings += expected.length;
      }
    }
    expect(sightings).toBeGreaterThan(200);
  });
});
