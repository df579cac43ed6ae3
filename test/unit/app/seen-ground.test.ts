import { Random } from '@packhunt/core/math';
import { World } from 'packhunt';
import { expect, test } from 'vitest';
import { isOneStorey, sampledArea, visibleArea } from '../../../app/game/hunt/seen-ground.js';
import { addGround } from '../../../src/framsbots/hunt/cover.js';
import { Lookout } from '../../../src/framsbots/hunt/lookout.js';
import { sightOf } from '../../../src/framsbots/hunt/senses.js';
import { huntSettingsOf } from '../../../src/framsbots/hunt/settings.js';
import { groundOf } from '../../../src/framsbots/terrain/ground-of.js';
import { isInside } from '../senses/outlines.js';

const RANGE = 20;
const WALLS = 'm 7 7 5855558 5555555 5575585 5555555 5855855 5555555 8557558';

// On uneven ground the library is asked at the corners of cells, which can miss a sliver of shadow or of light.
test.each([
  { terrain: 'flat', fov: 360, areaOf: visibleArea, mostWrong: 2 },
  { terrain: 'blocks', map: WALLS, fov: 200, areaOf: visibleArea, mostWrong: 2 },
  { terrain: 'blocks', map: WALLS.replace('5575585', '5-75585'), fov: 200, areaOf: sampledArea, mostWrong: 15 },
  { terrain: 'heights', map: 'r*7+0 8 8 3', fov: 360, areaOf: sampledArea, mostWrong: 15 },
])('on $terrain terrain, $areaOf.name shows what enemies see', ({ terrain, map, fov, areaOf, mostWrong }) => {
  const random = new Random(1);
  const ground = groundOf({ size: 60, edge: 'open', terrain, map });
  expect(isOneStorey(ground, 1)).toBe(areaOf === visibleArea);
  const over = (x: number, z: number) => ({ x, y: ground.heightAt(x, z) + 1, z });
  const anywhere = () => over(random.between(-20, 20), random.between(-20, 20));
  const isOnAWall = ({ y }) => areaOf === visibleArea && y > 1;
  const covers = Array.from({ length: 10 }, () => ({ center: anywhere(), radius: 1.6 }));
  const settings = huntSettingsOf({ hunt: { sightRange: RANGE, fov, noticeTime: 0 } });
  const lookout = new Lookout(ground, 1, { settings, covers });
  const world = new World();
  addGround(world.obstacles, ground);
  for (const cover of covers) world.obstacles.addSphere(cover);
  const guard = world.add({ team: 'a', position: anywhere(), sight: sightOf(settings, { sightHold: 1 }) });
  const thief = world.add({ team: 'b', position: anywhere() });

  const counts = { seen: 0, hidden: 0, wrong: 0 };
  for (let stand = 0; stand < 25; stand++) {
    const eye = anywhere();
    if (isOnAWall(eye) || covers.some(({ center }) => Math.hypot(center.x - eye.x, center.z - eye.z) < 1.7)) continue;
    const look = { x: Math.cos(stand), z: Math.sin(stand) };
    const polygons = areaOf(lookout, { eye, look }, settings);
    guard.place(eye, { ...look, y: 0 });
    for (let trial = 0; trial < 60; trial++) {
      const [bearing, away] = [random.between(0, 7), random.between(0.5, RANGE)];
      const spot = over(eye.x + away * Math.cos(bearing), eye.z + away * Math.sin(bearing));
      if (isOnAWall(spot)) continue;
      const isLit = polygons.some((polygon) => isInside(polygon, spot));
      thief.place(spot);
      world.step(0.1);
      counts[guard.sees(thief) !== isLit ? 'wrong' : isLit ? 'seen' : 'hidden']++;
    }
  }
  expect(Math.min(counts.seen, counts.hidden)).toBeGreaterThan(100);
  expect(counts.wrong).toBeLessThanOrEqual(mostWrong);
});
