import { describe, expect, it } from 'vitest';
import { at, HOUSE } from '../tactics/levels.js';
import { flat, hall, judge, stageOf, twoRooms } from './stage.js';

const block = (count, left, columns = 3) =>
  Array.from({ length: count }, (_, i) => at(left + (i % columns), 1.5 + Math.floor(i / columns)));

describe('walkers who meet', () => {
  it('pass each other in the open without slowing or touching', () => {
    const { walker, settle } = stageOf(hall(20, 9));
    const { worst, watch } = judge([walker(at(2, 4), at(17, 4)), walker(at(17, 4), at(2, 4))]);
    expect(settle(10, 1 / 30, watch)).toBeLessThan(5.9);
    expect(worst.apart).toBeGreaterThan(0.6);
  });

  it.each([
    ['a door', 2, 1, 15, 30],
    ['a narrow door', 1, 1, 6, 60],
    ['a single-file corridor', 1, 10, 9, 30],
    ['a single-file corridor', 1, 6, 4, 144],
  ])('change rooms through %s (%d by %d m), %d each way at %d frames a second', (_, gap, thickness, each, rate) => {
    const rows = twoRooms(gap, thickness);
    const { crowd, walker, settle } = stageOf(rows);
    const [west, east] = [block(each, 1.5), block(each, 10.5 + thickness)];
    const agents = west.flatMap((spot, i) => [walker(spot, east[i]), walker(east[i], spot)]);
    const { worst, watch } = judge(agents, rows);
    expect(settle(30, 1 / rate, watch)).toBeLessThan(25);
    expect(agents.filter((agent) => crowd.statusOf(agent) !== 'arrived')).toEqual([]);
    expect(worst.apart).toBeGreaterThan(0.45);
    expect(worst.wall).toBeGreaterThan(0.29);
    expect(worst.stride).toBeLessThan((1.21 * 3) / rate);
  });

  it('step out of a doorway when idle, and go back', () => {
    const { crowd, walker, run } = stageOf(twoRooms(1, 1));
    const [porter, guard] = [walker(at(7.5, 4.5)), walker(at(2, 4.5), at(13, 4.5))];
    const told = new Set();
    run(11, () => told.add(`${crowd.statusOf(porter)}: ${crowd.explain(porter).reason}`));
    expect(told).toEqual(new Set(['idle: It has no goal', `idle: Making way for agent ${guard.id}`]));
    expect(crowd.statusOf(guard)).toBe('arrived');
    expect(flat(porter.position, at(7.5, 4.5))).toBeLessThan(0.01);
  });

  it.each([
    ['a dead end', hall(12, 9, (x, z) => x >= 7 && z !== 4), 11.5],
    ['a corridor', twoRooms(1, 8), 11.5],
  ])('change places in %s, where they are in the wrong order', (_, rows, deepest) => {
    const { walker, run } = stageOf(rows);
    const [first, second] = [walker(at(9.5, 4.5), at(9.5, 4.5)), walker(at(2, 4.5), at(deepest, 4.5))];
    run(25);
    expect(flat(first.position, at(9.5, 4.5))).toBeLessThan(0.4);
    expect(flat(second.position, at(deepest, 4.5))).toBeLessThan(0.4);
  });

  it('make way for one with a higher priority', () => {
    const { crowd, walker, settle } = stageOf(twoRooms(1, 8));
    walker(at(7.5, 4.5), at(20, 4.5));
    const captain = walker(at(14.5, 4.5), at(2, 4.5), { priority: 1 });
    settle(20, 1 / 30, () => expect(crowd.explain(captain).cause).not.toBe('giving-way'));
    expect(crowd.statusOf(captain)).toBe('arrived');
  });

  it('get by each other whatever their sizes and speeds', () => {
    const { walker, settle } = stageOf(hall(24, 12));
    const kinds = [{ radius: 1.5, speed: 1.5 }, ...Array(9).fill({ radius: 0.12, speed: 4 }), { speed: 1 }];
    const agents = kinds.map((kind, i) =>
      i ? walker(at(20, 3 + i / 2), at(1, 3 + i / 2), kind) : walker(at(5, 6), at(17, 6), kind),
    );
    const gapToGiant = (agent, i) =>
      i ? flat(agent.position, agents[0].position) - 1.5 - (kinds[i].radius ?? 0.3) : 0;
    expect(settle(30, 1 / 30, () => expect(Math.min(...agents.map(gapToGiant))).toBeGreaterThan(-0.06))).toBeLessThan(
      25,
    );
  });

  it('gather round a goal that they share, and come to rest', () => {
    const { crowd, walker, settle, run } = stageOf(HOUSE);
    const agents = block(27, 1.5, 9).map((spot) => walker(spot, at(19.5, 7.5)));
    expect(settle()).toBeLessThan(20);
    run(3);
    const { worst, watch } = judge(agents, HOUSE);
    run(2, watch);
    expect(agents.filter((agent) => crowd.statusOf(agent) !== 'arrived')).toEqual([]);
    expect(Math.max(...agents.map(({ position }) => flat(position, at(19.5, 7.5))))).toBeLessThan(4);
    expect(worst.apart).toBeGreaterThan(0.58);
    expect(worst.stride).toBeLessThan(0.002);
  });

  it.each([0, 2])('gather on all sides of it, though they all come from one (within %d m)', (within) => {
    const { crowd, walker, settle } = stageOf(hall(24, 14));
    const goal = at(16, 7);
    const agents = block(40, 1.5, 4).map((spot) => walker(spot));
    for (const agent of agents) crowd.goTo(agent, goal, { within });
    expect(settle()).toBeLessThan(20);
    expect(agents.filter(({ position }) => position.x > goal.x).length).toBeGreaterThan(13);
    expect(Math.max(...agents.map(({ position }) => flat(position, goal)))).toBeLessThan(3.2 + within / 2);
  });

  it('fill the slots of rings, the inner ones last', () => {
    const { walker, settle } = stageOf(hall(24, 14));
    const slots = [3, 2, 1].flatMap((ring) =>
      Array.from({ length: 7 * ring }, (_, i) => (2 * Math.PI * i) / 7 / ring).map((angle) =>
        at(17 + ring * Math.cos(angle), 7 + ring * Math.sin(angle)),
      ),
    );
    const agents = block(42, 1.5, 4).map((spot, i) => walker(spot, slots[i]));
    expect(settle()).toBeLessThan(20);
    expect(Math.max(...agents.map(({ position }, i) => flat(position, slots[i])))).toBeLessThan(0.4);
  });
});

describe("agents who are not the crowd's", () => {
  it.each([
    ['in the open', hall(20, 9), at(8, 4.5, 1)],
    ['beside a wall', hall(20, 9, (_, z) => z > 4), at(8, 4.4)],
    ['at a corner', hall(20, 9, (x, z) => x > 6 && x < 9 && z < 6), at(6.8, 6.3)],
  ])('are gone round %s, untouched', (_, rows, position) => {
    const { world, crowd, walker, settle } = stageOf(rows);
    const [player, guard] = [world.add({ team: 'player', position }), walker(at(2, 4.5), at(15, 4.5))];
    const { worst, watch } = judge([player, guard]);
    expect(settle(10, 1 / 30, watch)).toBeLessThan(6.5);
    expect([crowd.statusOf(guard), player.position]).toEqual(['arrived', position]);
    expect(worst.apart).toBeGreaterThan(0.59);
  });

  it('block the only doorway for as long as they stand in it', () => {
    const { world, crowd, walker, run } = stageOf(twoRooms(1, 1));
    const [player, guard] = [world.add({ team: 'player', position: at(7.5, 4.5) }), walker(at(2, 2), at(13, 4.5))];
    run(5);
    run(3, () => expect(crowd.explain(guard)).toMatchObject({ status: 'blocked', cause: 'held-up', blocker: player }));
    player.place(at(10, 8));
    run(3);
    expect(crowd.statusOf(guard)).toBe('arrived');
  });

  const threeWays = (gap, thickness) =>
    hall(14 + thickness, 16, (x, z) => x >= 7 && x < 7 + thickness && (z < 4 || z >= 4 + gap) && z !== 9 && z !== 14);

  it.each([
    ['a doorway', 1, 1, [at(7.5, 4.5)], 1],
    ['the mouth of one', 1, 1, [at(6.8, 4.5)], 1],
    ['a corridor', 1, 8, [at(11, 4.5)], 1],
    ['a wide door between them', 2, 1, [at(7.5, 4.55), at(7.5, 5.45)], 3],
    ['two doorways', 1, 1, [at(7.5, 4.5), at(7.5, 9.5)], 1],
    ['a doorway before a throng', 1, 1, [at(7.5, 4.5)], 18],
  ])('send walkers another way when they fill %s', (_, gap, thickness, positions, count) => {
    const { world, crowd, walker, run } = stageOf(threeWays(gap, thickness));
    for (const position of positions) world.add({ team: 'player', position });
    const agents = block(count, 1.5).map((spot) => walker(spot, at(12 + thickness, 4.5)));
    run(22);
    expect(agents.map((agent) => crowd.statusOf(agent))).toEqual(Array(count).fill('arrived'));
    expect(Math.min(...agents.map(({ position }) => position.x))).toBeGreaterThan(7 + thickness);
  });

  it('send nobody another way from a door that they only half fill, however thick the throng', () => {
    const { world, walker, settle } = stageOf(threeWays(2, 1));
    world.add({ team: 'player', position: at(7.5, 4.5) });
    const [west, east] = [block(15, 1.5), block(15, 11.5)];
    const agents = west.flatMap((spot, i) => [walker(spot, east[i]), walker(east[i], spot)]);
    const isInOtherDoor = ({ position: { x, z } }) => Math.abs(x - 7.5) < 0.3 && z > 8;
    expect(settle(40, 1 / 30, () => expect(agents.some(isInOtherDoor)).toBe(false))).toBeLessThan(40);
  });

  it('are not gone round once they have left the doorway, nor by those who come for them', () => {
    const { world, crowd, walker, run } = stageOf(threeWays(1, 1));
    const player = world.add({ team: 'player', position: at(7.5, 4.5) });
    const [guard, chaser] = [walker(at(2, 4.5), at(13, 4.5)), walker(at(2, 2))];
    run(9);
    expect(crowd.statusOf(guard)).toBe('arrived');
    crowd.goTo(chaser, at(7.6, 4.5));
    run(4);
    expect(flat(chaser.position, at(6.9, 4.5))).toBeLessThan(0.4);
    crowd.remove(chaser);
    for (const agent of [player, chaser]) agent.place(at(1, 14));
    crowd.goTo(guard, at(2, 4.5));
    run(4.5);
    expect(crowd.statusOf(guard)).toBe('arrived');
  });

  it('are surrounded, and not stood on, when they are the goal', () => {
    const { world, crowd, walker, settle } = stageOf(hall(20, 9));
    const player = world.add({ team: 'player', position: at(12, 4) });
    const agents = block(6, 1.5).map((spot) => walker(spot, player.position));
    const { worst, watch } = judge([player, ...agents]);
    expect(settle(10, 1 / 30, watch)).toBeLessThan(8);
    expect(agents.map((agent) => crowd.explain(agent).cause)).toEqual(Array(6).fill('gathered'));
    expect(Math.max(...agents.map(({ position }) => flat(position, player.position)))).toBeLessThan(1.6);
    expect(worst.apart).toBeGreaterThan(0.55);
  });

  it('are walked through if their team is ignored', () => {
    const { world, crowd, walker, settle } = stageOf(twoRooms(1, 1), {}, { ignoredTeams: ['dead'] });
    world.add({ team: 'dead', position: at(7.5, 4.5) });
    const guard = walker(at(2, 2), at(13, 4.5));
    settle();
    expect(crowd.statusOf(guard)).toBe('arrived');
  });
});
