import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { above, at, HOUSE, scatteredWalls } from '../tactics/levels.js';
import { flat, hall, judge, stageOf, stageOn, twoRooms } from './stage.js';

/** A floor with a ramp along one side, which leads to a second floor over the first. */
function storeys(features = {}) {
  const quads = [
    [0, 0, 0, 10, 0, 0, 10, 0, 4, 0, 0, 4],
    [0, 0, 4, 2, 0, 4, 2, 0, 6, 0, 0, 6],
    [2, 0, 4.5, 8, 3, 4.5, 8, 3, 6, 2, 0, 6],
    [8, 3, 4, 10, 3, 4, 10, 3, 6, 8, 3, 6],
    [0, 3, 0, 10, 3, 0, 10, 3, 4, 0, 3, 4],
  ];
  const indices = quads.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
  return stageOn(new World(), Floor.fromMesh({ positions: quads.flat(), indices, ...features }));
}

describe('a walker', () => {
  it('speeds up, keeps its speed, and stops on the very spot', () => {
    const { crowd, walker, settle } = stageOf(hall(20, 5));
    const guard = walker(at(1, 2.5));
    expect(crowd.statusOf(guard)).toBe('idle');
    crowd.goTo(guard, at(16, 2.5));
    expect(crowd.statusOf(guard)).toBe('walking');
    const speeds = [];
    expect(settle(10, 1 / 30, () => speeds.push(crowd.velocityOf(guard).x))).toBeLessThan(5.7);
    expect(Math.max(...speeds)).toBeCloseTo(3, 6);
    expect(Math.max(...speeds.map((speed, i) => Math.abs(speed - (speeds[i - 1] ?? 0))))).toBeLessThan(0.7);
    expect(flat(guard.position, at(16, 2.5))).toBeLessThan(1e-3);
    expect(crowd.statusOf(guard)).toBe('arrived');
    expect(guard.forward.x).toBeCloseTo(1);
  });

  it.each([
    [3, 1 / 300],
    [0.3, 1 / 30],
    [3, 1 / 144],
    [3, 1 / 3],
    [30, 1 / 30],
  ])('arrives wherever there is a path, at %d m/s in steps of %d s', (speed, step) => {
    for (let seed = 1; seed <= 2; seed++) {
      const rows = scatteredWalls(seed, 12);
      const { floor, crowd, walker, settle } = stageOf(rows);
      const [places, random] = [floor.places(), new Random(seed)];
      const guard = walker(places[random.index(places.length)], undefined, { speed });
      const { worst, watch } = judge([guard], rows);
      for (let walk = 0; walk < 3; walk++) {
        const goal = places[random.index(places.length)];
        const metres = floor.forBody(0.3).distance(guard.position, goal);
        if (metres === Infinity) continue;
        crowd.goTo(guard, goal);
        expect(settle(3 + (1.5 * metres) / speed, step, watch)).toBeLessThan(Infinity);
        expect(flat(guard.position, goal)).toBeLessThan(0.01);
      }
      expect(worst.wall).toBeGreaterThan(0.29);
      expect(worst.stride).toBeLessThan(1.001 * speed * step);
    }
  });

  it('follows a route of more corners than it keeps', () => {
    const { walker, settle } = stageOf(hall(31, 4, (x, z) => x % 2 === 1 && z !== (x % 4 === 1 ? 3 : 0)));
    const guard = walker(at(0.5, 0.5), at(30.5, 0.5));
    expect(settle(40)).toBeLessThan(Infinity);
    expect(flat(guard.position, at(30.5, 0.5))).toBeLessThan(0.01);
  });

  it('climbs to the storey above it, at the height at which it was added', () => {
    const { crowd, walker, settle } = storeys();
    const guard = walker(at(5, 2, 0.9), at(5, 2, 3));
    expect(settle()).toBeGreaterThan(4);
    expect(guard.position.y).toBeCloseTo(3.9);
    expect(crowd.statusOf(guard)).toBe('arrived');
  });

  it('minds nobody on another storey', () => {
    const { world, walker, settle } = storeys();
    const [below, over] = [walker(at(1, 2), at(9, 2)), walker(at(9, 2, 3), at(1, 2, 3))];
    world.add({ team: 'player', position: at(5, 2.1, 6) });
    settle(10, 1 / 30, () => expect([below.position.z, over.position.z]).toEqual([2, 2]));
  });

  it('keeps its pace, stops short by `within`, and halts when told to', () => {
    const { crowd, walker, settle, run } = stageOf(hall(20, 5));
    const guard = walker(at(1, 2.5));
    crowd.goTo(guard, at(10, 2.5), { pace: 0.5, within: 2 });
    expect(settle()).toBeCloseTo(5, 0);
    expect(guard.position.x).toBeCloseTo(8, 1);
    crowd.goTo(guard, at(19, 2.5));
    run(1);
    crowd.stop(guard);
    const { x } = guard.position;
    run(2, () => expect(crowd.velocityOf(guard).x).toBeGreaterThanOrEqual(0));
    expect(guard.position.x - x).toBeLessThan(0.5);
    expect([crowd.statusOf(guard), crowd.velocityOf(guard).x]).toEqual(['idle', 0]);
  });

  it('faces one way while it walks another, and turns no faster than its rate', () => {
    const { crowd, walker, settle } = stageOf(hall(20, 9));
    const guard = walker(at(1, 8), at(10, 8), { turnRate: 180 });
    crowd.face(guard, at(10, 0));
    let before = guard.forward;
    settle(10, 1 / 30, () => {
      expect(flat(before, guard.forward)).toBeLessThanOrEqual(Math.PI / 30);
      before = guard.forward;
    });
    expect(guard.forward.z).toBeCloseTo(-1, 2);
  });

  it('takes the way that is wide enough for it, or goes as near as it can', () => {
    const { crowd, walker, settle } = stageOf(twoRooms(1, 1));
    const [slim, ogre] = [walker(at(2, 2), at(12, 2)), walker(at(2, 7), at(12, 7), { radius: 0.7 })];
    settle();
    expect([crowd.statusOf(slim), crowd.statusOf(ogre)]).toEqual(['arrived', 'blocked']);
    expect(ogre.position.x).toBeGreaterThan(6.2);
    expect(crowd.explain(ogre).cause).toBe('no-way');
  });

  it('walks a navmesh as it is, unless that says what radius it was made for', () => {
    const statusOn = (features) => {
      const { crowd, walker, settle } = storeys(features);
      const ogre = walker(at(5, 2), at(5, 2, 3), { radius: 1.2 });
      settle();
      return crowd.statusOf(ogre);
    };
    expect([statusOn({}), statusOn({ radius: 0.3 }), statusOn({ radius: 0.8 })]).toEqual([
      'arrived',
      'blocked',
      'arrived',
    ]);
  });

  it('catches a goal that moves in every frame', () => {
    const { floor, crowd, walker, run } = stageOf(HOUSE);
    const guard = walker(at(1.5, 8.5));
    let quarry = at(10.5, 1.5);
    run(14, () => {
      quarry = floor.moveToward(quarry, at(13.5, 8.5), 2 / 30);
      crowd.goTo(guard, quarry);
    });
    expect(flat(guard.position, at(13.5, 8.5))).toBeLessThan(0.02);
  });

  it('goes on from where the game has put it', () => {
    const { crowd, walker, settle, run } = storeys();
    const guard = walker(at(1, 1), at(9, 1));
    run(1);
    guard.teleport(at(1, 1, 3));
    expect(settle()).toBeGreaterThan(5);
    guard.teleport(above(guard.position, 3));
    settle();
    expect([guard.position, crowd.statusOf(guard)]).toEqual([at(9, 1), 'arrived']);
  });

  it.each([1 / 144, 1 / 30, 1 / 5])("steers the game's own controller, which lags, in steps of %d s", (step) => {
    const { floor, crowd, walker, settle } = stageOf(HOUSE);
    const guard = walker(at(1.5, 8.5, 1), at(21.5, 1.5), { moves: false });
    const [body, velocity] = [floor.forBody(0.25), at(0, 0)];
    let position = guard.position;
    settle(20, step, () => {
      expect(guard.position).toEqual(position);
      for (const axis of ['x', 'z'])
        velocity[axis] += (crowd.velocityOf(guard)[axis] - velocity[axis]) * Math.min(1, 15 * step);
      position = above(body.slide(position, at(position.x + velocity.x * step, position.z + velocity.z * step)));
      guard.place(position);
    });
    expect(crowd.statusOf(guard)).toBe('arrived');
    expect(flat(position, at(21.5, 1.5))).toBeLessThan(0.4);
  });
});

describe('doors and links', () => {
  const door = { from: at(7.5, 4), to: at(7.5, 5), open: false };

  it('wait at a locked door, and go on when it opens', () => {
    const { floor, crowd, walker, settle, run } = stageOf(twoRooms(1, 1), { doors: [door] });
    const guard = walker(at(2, 2), at(12, 4.5));
    const heard = [];
    for (const event of ['arrived', 'blocked', 'reachedDoor']) crowd.on(event, () => heard.push(event));
    settle();
    run(2);
    expect(guard.position.x).toBeGreaterThan(6.5);
    expect(guard.position.x).toBeLessThan(7.3);
    floor.doors[0].open = true;
    run(4);
    expect(heard).toEqual(['blocked', 'arrived']);
  });

  it('never pass a door that shuts in their face', () => {
    const { floor, crowd, walker, run } = stageOf(twoRooms(1, 1), { doors: [{ ...door, open: true }] });
    const guard = walker(at(2, 4.5), at(12, 4.5));
    run(5, () => {
      floor.doors[0].open &&= guard.position.x < 7;
    });
    expect(guard.position.x).toBeLessThan(7.5);
    expect(crowd.statusOf(guard)).toBe('blocked');
  });

  it('open a door that they may, once its animation is over', () => {
    const { floor, crowd, walker, settle, run } = stageOf(twoRooms(1, 1), {
      doors: [{ ...door, blocksWalking: false }],
    });
    const guard = walker(at(6, 1), at(9, 1));
    const reached = [];
    crowd.on('reachedDoor', ({ agent, door }) => {
      reached.push(door);
      crowd.pause(agent);
    });
    run(4);
    expect([reached, floor.doors[0].open, crowd.explain(guard).cause]).toEqual([[floor.doors[0]], false, 'paused']);
    expect(flat(guard.position, at(7.5, 4.5))).toBeLessThan(0.8);
    crowd.resume(guard);
    settle();
    expect([reached.length, floor.doors[0].open, crowd.statusOf(guard)]).toEqual([1, true, 'arrived']);
  });

  const ladder = { from: at(1, 1), to: at(1, 1.5, 3), metres: 4 };

  it('take a ladder in turns, both ways', () => {
    const { crowd, walker, settle } = storeys({ links: [ladder] });
    const up = [1, 2, 3].map((z) => walker(at(3, z), at(4, z, 3)));
    const down = [1, 2, 3].map((z) => walker(at(3, z, 3), at(4, z)));
    let crossings = 0;
    crowd.on('reachedLink', () => crossings++);
    const isOnIt = (agent) => crowd.explain(agent).cause === 'link';
    expect(settle(20, 1 / 30, () => expect(up.some(isOnIt) && down.some(isOnIt)).toBe(false))).toBeLessThan(15);
    expect([crossings, ...[...up, ...down].map(({ position }) => position.y)]).toEqual([6, 3, 3, 3, 0, 0, 0]);
  });

  it('let the game carry them over a link', () => {
    const { crowd, walker, settle, run } = storeys({ links: [ladder] });
    const guard = walker(at(3, 1, 1), at(4, 1, 3));
    const events = [];
    crowd.on('reachedLink', (event) => {
      events.push(event);
      crowd.pause(guard);
    });
    crowd.update(5);
    expect(events).toEqual([{ agent: guard, link: 0, from: ladder.from, to: ladder.to }]);
    for (const position of [at(1, 1, 2.5), above(ladder.to)]) {
      guard.place(position);
      run(0.5);
      expect(guard.position).toEqual(position);
    }
    crowd.resume(guard);
    expect(settle()).toBeLessThan(2);
    expect(guard.position).toEqual(at(4, 1, 4));
  });
});

describe('misuse', () => {
  it('is refused by name, and changes nothing', () => {
    const { world, crowd, walker, settle } = stageOf(hall(9, 9));
    const guard = walker(at(1, 1), at(5, 5));
    const outsider = world.add({ team: 'player', position: at(8, 8) });
    expect(() => crowd.goTo(guard, at(Number.NaN, 1))).toThrow('point.x must be');
    expect(() => crowd.goTo(guard, at(1, 1), { pace: -1 })).toThrow('pace must be');
    expect(() => crowd.goTo(guard, at(1, 1), { speed: 1 })).toThrow('speed is not known');
    expect(() => crowd.goTo(outsider, at(1, 1))).toThrow('agent is not in this crowd');
    expect(() => crowd.add(guard, { radius: 0 })).toThrow('radius must be');
    expect(() => crowd.add(new World().add({ team: 'a', position: at(1, 1) }))).toThrow('another world');
    expect(() => crowd.update(Number.NaN)).toThrow('seconds must be');
    crowd.update(0);
    settle();
    expect(flat(guard.position, at(5, 5))).toBeLessThan(0.01);
  });

  it('leaves a walker who is off the floor where it is, and says so', () => {
    const { crowd, walker, settle, run } = stageOf(hall(9, 9));
    const guard = walker(at(-9, 1), at(5, 5));
    run(1);
    expect([guard.position, crowd.explain(guard)]).toMatchObject([
      at(-9, 1),
      { status: 'blocked', cause: 'off-floor' },
    ]);
    guard.place(at(-1, 1));
    const { worst, watch } = judge([guard]);
    settle(10, 1 / 30, watch);
    expect(flat(guard.position, at(5, 5))).toBeLessThan(0.01);
    expect(worst.stride).toBeLessThan(0.13);
  });

  it('parts twenty who were added on one spot', () => {
    const { walker, run } = stageOf(hall(9, 9));
    const agents = Array.from({ length: 20 }, () => walker(at(4, 4)));
    run(4);
    const { worst, watch } = judge(agents);
    run(1, watch);
    expect(worst.apart).toBeGreaterThan(0.58);
    expect(worst.stride).toBeLessThan(0.002);
  });

  it('walks a step of 5 s as it would in frames', () => {
    const [one, other] = [5, 1 / 24].map((step) => {
      const { crowd, walker } = stageOf(HOUSE);
      const guard = walker(at(1.5, 8.5), at(21.5, 1.5));
      for (let frame = 0; frame < Math.round(5 / step); frame++) crowd.update(step);
      return guard.position;
    });
    expect(flat(one, at(1.5, 8.5))).toBeGreaterThan(10);
    expect(flat(one, other)).toBeLessThan(1e-6);
  });

  it('lets listeners remove walkers or throw, and the rest walk on', () => {
    const { world, crowd, walker, settle } = stageOf(hall(12, 9));
    const agents = [2, 4, 6, 8].map((z) => walker(at(1, z), at(2 + z, z)));
    crowd.on('arrived', ({ agent }) => agent === agents[0] && crowd.update(1));
    crowd.on('arrived', ({ agent }) => (agent === agents[0] ? world.remove(agent) : crowd.remove(agents[2])));
    expect(settle).toThrow('cannot update');
    settle();
    expect(crowd.members).toEqual([agents[1], agents[3]]);
    expect([agents[2].position.x < 7, agents[3].position.x]).toEqual([true, 10]);
  });
});
