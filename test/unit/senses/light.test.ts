import { describe, expect, it } from 'vitest';
import { at, ORIGIN, stage, wallAt } from '../world/stage.js';

function night(...options) {
  const scene = stage(...options);
  scene.world.lights.ambient = 0;
  return { ...scene, lights: scene.world.lights };
}

describe('a lamp', () => {
  it('falls evenly to nothing at its range, and adds to other light up to 1', () => {
    const { lights } = night();
    lights.add({ position: ORIGIN, range: 8 });
    const along = () => [0, 2, 6, 8, 9].map((z) => lights.at(at(0, 0, z)));
    expect(along()).toEqual([1, 0.75, 0.25, 0, 0]);
    lights.ambient = 0.125;
    lights.add({ position: at(0, 0, 8), range: 4, intensity: 0.5 });
    expect(along()).toEqual([1, 0.875, 0.625, 0.625, 0.5]);
  });

  it('moves, switches and goes at once', () => {
    const { lights, seesAt } = night();
    const lamp = lights.add({ position: at(0, 0, -20), range: 10 });
    const changes = [{}, { position: at(0, 1, 20) }, { enabled: false }, { enabled: true }];
    const seesAfter = (change) => {
      lamp.update(change);
      return seesAt(at(0, 0, 20));
    };
    expect(changes.map(seesAfter)).toEqual([false, true, false, true]);
    expect([lights.remove(lamp), lights.remove(lamp), seesAt()]).toEqual([true, false, false]);
  });

  it('shines as a spotlight within its beam, and fades at the rim', () => {
    const { lights } = night();
    lights.add({ position: ORIGIN, range: 10, direction: at(0, 0, 3), angle: 90, penumbra: 0.5 });
    const aside = (degrees) => at(5 * Math.sin((degrees * Math.PI) / 180), 0, 5 * Math.cos((degrees * Math.PI) / 180));
    const [ahead, inner, rim, outside, behind] = [0, 22, 35, 46, 180].map((degrees) => lights.at(aside(degrees)));
    expect([ahead, inner, rim, outside, behind]).toEqual([0.5, expect.closeTo(0.5), expect.closeTo(0.258), 0, 0]);
  });

  it("is shadowed by obstacles on its layers and by one's own ray test, but not by bodies", () => {
    const raycast = ({ to }) => (to.x > 1 ? { distance: 1, passes: 0.25 } : undefined);
    for (const options of [{}, { raycast }]) {
      const { world, lights } = night({}, { position: at(0, 0, 2), body: { radius: 1 } }, options);
      const lamp = lights.add({ position: ORIGIN, range: 10 });
      const wall = world.obstacles.addBox(wallAt(4, { layers: 2 }));
      expect(lights.at(at(0, 0, 5))).toBe(0);
      wall.update({ passes: 0.5 });
      expect(lights.at(at(0, 0, 5))).toBe(0.25);
      lamp.update({ layers: 1 });
      expect([lights.at(at(0, 0, 5)), lights.at(at(5, 0, 0))]).toEqual([0.5, options.raycast ? 0.125 : 0.5]);
    }
  });

  it('lights a room from the very surface of its wall', () => {
    const { world, lights } = night();
    world.obstacles.addBox(wallAt(-0.5));
    lights.add({ position: ORIGIN, range: 10 });
    expect([lights.at(at(0, 0, 5)), lights.at(at(0, 0, -5))]).toEqual([0.5, 0]);
  });
});

describe('darkness', () => {
  it.each([
    [0, 2],
    [0.25, 9],
    [0.5, 16],
    [1, 30],
  ])('at light %d ends sight at %d m', (light, range) => {
    const { lights, guard, seesAt } = night();
    lights.ambient = light;
    const places = [at(0, 0, range), at(0, 0, range + 0.01)];
    expect(places.map((place) => seesAt(place))).toEqual([true, false]);
    expect(places.map((place) => guard.canSee(place))).toEqual([true, false]);
  });

  it('goes by the light on the target, not on the viewer', () => {
    const { world, lights, guard, thief } = night({}, { position: at(0, 0, 15), forward: at(0, 0, -1), sight: {} });
    lights.add({ position: at(0, 1, 0), range: 8 });
    world.step(0.1);
    expect([guard.sees(thief), thief.sees(guard)]).toEqual([false, true]);
    expect(guard.explain(thief)).toMatchObject({
      reason: 'too-dark',
      light: 0,
      text: 'Too dark: 15 m away, and in 0% light sight ends at 2 m.',
    });
  });

  it('slows the meter, except for eyes that see in the dark', () => {
    const meter = (ambient, sight) => {
      const { lights, guard, thief, run } = night({ sight: { noticeTime: 2, ...sight } });
      lights.ambient = ambient;
      run(1);
      return guard.awareness(thief);
    };
    expect(meter(1)).toBeCloseTo(0.5);
    expect(meter(0.5, { darkRange: 0, darkRate: 0.2 })).toBeCloseTo(0.3);
    expect(meter(0, { darkRange: Infinity })).toBeCloseTo(0.5);
  });

  it("gives way to the light that a game sets, until it is handed back or the agent's slot is reused", () => {
    const { world, thief, seesAt } = stage({}, { position: at(0, 0, 20) });
    const seesIn = (light) => {
      thief.light = light;
      return seesAt();
    };
    expect([0.5, 0.7, 0, undefined, 0].map(seesIn)).toEqual([false, true, false, true, false]);
    world.remove(thief);
    expect(world.add({ team: 'thieves', position: ORIGIN }).light).toBe(1);
  });
});
