import { Random } from '@packhunt/core/math';
import { World } from 'packhunt';
import { expect, test } from 'vitest';
import { traceSightLine } from '../../app/game/hunt/sight-line.js';
import { addGround } from '../../src/framsbots/hunt/cover.js';
import { groundOf } from '../../src/framsbots/terrain/ground-of.js';

const RANGE = 20;

test.each([
  ['flat', undefined],
  ['blocks', 'm 7 7 5855558 5555555 5-75585 5555555 5855455 555|555 8556558'],
  ['heights', 'r*7+0 8 8 3'],
])('on %s terrain, cones show what enemies see', (terrain, map) => {
  const random = new Random(1);
  const ground = groundOf({ size: 60, edge: 'open', terrain, map });
  const over = (x: number, z: number) => ({ x, y: ground.heightAt(x, z) + 1, z });
  const anywhere = () => over(random.between(-20, 20), random.between(-20, 20));
  const covers = Array.from({ length: 10 }, () => ({ center: anywhere(), radius: 1.6 }));
  const world = new World();
  addGround(world.obstacles, ground);
  for (const cover of covers) world.obstacles.addSphere(cover);
  const guard = world.add({ team: 'a', position: anywhere(), sight: { range: 2 * RANGE, fov: 360 } });
  const thief = world.add({ team: 'b', position: anywhere() });

  const counts = { seen: 0, hidden: 0, wrong: 0 };
  for (let trial = 0; trial < 3000; trial++) {
    const eye = anywhere();
    if (covers.some(({ center }) => Math.hypot(center.x - eye.x, center.z - eye.z) < 1.7)) continue;
    const [bearing, away] = [random.between(0, 7), random.between(0.5, RANGE)];
    const way = { x: Math.cos(bearing), z: Math.sin(bearing) };
    const spot = over(eye.x + away * way.x, eye.z + away * way.z);
    const stretches = traceSightLine(eye, way, RANGE, { heightAt: ground.heightAt, covers, eyeHeight: 1 });
    const isLit = stretches.some(({ near, far }) => near <= away && away <= far);
    guard.place(eye);
    thief.place(spot);
    world.step(0.1);
    counts[guard.sees(thief) !== isLit ? 'wrong' : isLit ? 'seen' : 'hidden']++;
  }
  expect(Math.min(counts.seen, counts.hidden)).toBeGreaterThan(300);
  // The ground is sampled in steps, which can miss the very corner of a block.
  expect(counts.wrong).toBeLessThan(30);
});
