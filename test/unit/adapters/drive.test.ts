import { World } from '@packhunt/core';
import { Crowd, Floor } from '@packhunt/core/tactics';
import { addObstacles, drive, follow } from '@packhunt/core/three';
import { BoxGeometry, Group, Mesh, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { at } from '../world/stage.js';

const near = ({ x, y, z }) => at(expect.closeTo(x, 5), expect.closeTo(y, 5), expect.closeTo(z, 5));

function yard() {
  const world = new World();
  const model = new Mesh(new BoxGeometry(1, 2, 1));
  const parent = new Group().add(model);
  const walls = addObstacles(
    world,
    new Group().add(new Mesh(new BoxGeometry(20, 1, 20).translate(0, -0.5, 0)), parent),
  );
  const crowd = new Crowd(world, Floor.fromObstacles(world));
  const agent = world.add({ team: 'guards', position: at(4, 1, 4), forward: at(0, 0, -1) });
  crowd.add(agent);
  return { world, walls, crowd, agent, model, parent };
}

it.each([
  ['a plain object', () => {}, {}],
  ['one with its origin at its feet, which faces +x', () => {}, { offset: at(0.2, 1, 0), forward: at(1, 0, 0) }],
  [
    'one under a parent that is moved, tilted, scaled and mirrored',
    ({ parent, model }) => {
      parent.position.set(3, -2, 1);
      parent.scale.set(-2, 2, 2);
      parent.rotation.set(0.5, 0, 0);
      model.rotation.set(-0.5, 0, 0);
    },
    {},
  ],
  ['one that is modelled with z up', ({ model }) => model.rotateX(-Math.PI / 2), { forward: at(0, -1, 0) }],
  ['one whose matrix is not updated for it', ({ model }) => Object.assign(model, { matrixAutoUpdate: false }), {}],
])('a walker drives %s, so that following that gives the walker back', (_, arrange, options) => {
  const scene = yard();
  const { world, crowd, agent, model } = scene;
  arrange(scene);
  const mirror = new World();
  const shadow = mirror.add({ team: 'guards', position: at(0, 0, 0) });
  drive(world, agent, model, options);
  follow(mirror, shadow, model, options);
  crowd.goTo(agent, at(-5, 0, 6));
  for (let frame = 0; frame < 50; frame++) {
    expect([shadow.position, shadow.forward]).toMatchObject([near(agent.position), near(agent.forward)]);
    crowd.update(0.1);
    mirror.step(0.1);
  }
  expect(agent.position).toMatchObject(near(at(-5, 1, 6)));
});

it('a driven object is no wall, and is let go when it is told to or its agent is removed', () => {
  for (const end of [({ stop }) => stop(), ({ world, agent }) => world.remove(agent)]) {
    const { world, walls, crowd, agent, model } = yard();
    const stop = drive(world, agent, model);
    expect(walls.obstacles).toHaveLength(1);
    crowd.goTo(agent, at(-5, 0, 6));
    end({ stop, world, agent });
    crowd.update(1);
    expect(model.position).toEqual(new Vector3(4, 1, 4));
  }
});

it('an object under a parent that is scaled to nothing is left as it is', () => {
  const { world, agent, model, parent } = yard();
  parent.scale.setScalar(0);
  drive(world, agent, model);
  expect([...model.position, ...model.quaternion]).toEqual([0, 0, 0, 0, 0, 0, 1]);
});
