import { FieldOfView, HearingSensor, HitSensor, Obstacles, RangeSensor, RaycastSensor } from '@packhunt/core';
import { expect, it } from 'vitest';
import { at, ORIGIN, wallAt } from '../world/stage.js';

const me = { position: ORIGIN };

it('RangeSensor tells who entered and left', () => {
  const sensor = new RangeSensor({ range: 5 });
  const [a, b] = [{ position: at(0, 0, -5) }, { position: at(6, 0, 0) }];
  expect(sensor.update(ORIGIN, [a, b])).toEqual({ inside: [a], entered: [a], left: [] });
  sensor.configure({ range: 7 });
  expect(sensor.update(ORIGIN, new Set([b]))).toEqual({ inside: [b], entered: [b], left: [a] });
});

it('FieldOfView tells who is in front, about any up', () => {
  const view = new FieldOfView({ fov: 120 });
  expect(view.contains(me, at(0, 400, 400))).toBe(true);
  view.configure({ verticalFov: 60 });
  expect(view.contains(me, at(0, 4, 4))).toBe(false);
  expect(view.contains({ ...me, up: at(1, 0, 0) }, at(0, 4, 4))).toBe(true);
  expect(view.contains({ ...me, forward: at(0, 1, 0) }, at(0, 4, 0))).toBe(true);
});

it('RaycastSensor answers at once with the blocker and the point', () => {
  const obstacles = new Obstacles();
  const sensor = new RaycastSensor({ obstacles });
  const target = { position: at(0, 0, 10) };
  obstacles.addSphere({ center: ORIGIN, radius: 1, owner: me });
  expect(sensor.look(me, target).visible).toBe(true);
  const wall = obstacles.addBox(wallAt(5));
  expect(sensor.look(me, target)).toMatchObject({ visible: false, blocker: { obstacle: wall, point: at(0, 0, 4.5) } });
  sensor.configure({ eye: at(0, 9, 0) });
  expect(sensor.look(me, { ...target, points: [ORIGIN, at(0, -9, 0)] }).exposure).toBe(0.5);
});

it('HitSensor tells who and from where', () => {
  const sensor = new HitSensor();
  const attacker = { position: at(0, 0, -30) };
  sensor.hit({ victim: me, attacker });
  attacker.position.x = 9;
  expect(sensor.last).toEqual({ attacker, position: at(0, 0, -30), direction: at(0, 0, -1), distance: 30 });
});

it('HearingSensor is muffled by walls', () => {
  const obstacles = new Obstacles();
  const sensor = new HearingSensor({ range: 10, obstacles });
  expect(sensor.listen(me, { position: at(0, 0, 7.5) })).toEqual({ heard: true, volume: 0.25 });
  obstacles.addBox(wallAt(5));
  expect(sensor.listen(me, { position: at(0, 0, 7.5) })).toEqual({ heard: false, volume: 0 });
});
