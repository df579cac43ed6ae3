// Pictures of paths, crowds, searches, cover and fights.
import type { Vector } from '@packhunt/core';
import { type Chance, Crowd, Floor, findCover, findFlankingPath, Squad, type SquadOrder } from '@packhunt/core/tactics';
import { at, COLORS, EAST, Picture, stroke, worldOf } from './picture.js';

const YARD = [
  '........................',
  '......#.......###.......',
  '......#.................',
  '......#...##............',
  '......#...##.......#....',
  '...........#.......#....',
  '...##......#...##..#....',
  '...##..............#....',
  '........................',
];

export function floor(): Picture {
  const picture = new Picture(YARD);
  const ground = Floor.fromObstacles(worldOf(YARD));
  const polygons = ground.islands().flatMap((island) => island.map((corners) => `${picture.trace(corners)}z`));
  const faint = { fill: COLORS.route, 'fill-opacity': 0.12, 'stroke-opacity': 0.3 };
  picture.add('path', { d: polygons.join(''), ...stroke(COLORS.route, 1), ...faint });
  picture.walls();
  const [from, to] = [at(2, 2.5), at(22, 6.5)];
  picture.line(ground.path(from, to) as Vector[], COLORS.text, { 'stroke-width': 3 });
  picture.disc(from, COLORS.guard);
  picture.disc(to, COLORS.text, 0.2);
  return picture;
}

export function crowd(): Picture {
  const map = Array.from({ length: 8 }, (_, row) => `...........${row === 3 || row === 4 ? '..' : '##'}...........`);
  const [world, picture] = [worldOf(map), new Picture(map)];
  const walkers = new Crowd(world, Floor.fromObstacles(world));
  const walks = [1, 3, 5, 7].flatMap((z) =>
    [3, 21].map((x) => {
      const agent = world.add({ team: 'guards', position: at(x, z) });
      walkers.add(agent);
      walkers.goTo(agent, at(24 - x, z));
      return { agent, trail: [agent.position], color: x < 12 ? COLORS.guard : COLORS.route };
    }),
  );
  for (let step = 0; step < 34; step++) {
    walkers.update(0.15);
    for (const { agent, trail } of walks) trail.push(agent.position);
  }
  picture.walls();
  for (const { trail, color } of walks) picture.line(trail, color, { opacity: 0.6 });
  for (const { agent, color } of walks) picture.disc(agent.position, color, 0.3);
  return picture;
}

export function melee(): Picture {
  const map = Array.from({ length: 11 }, (_, row) => `${'.'.repeat(16)}${row === 0 ? '########' : '.......#'}`);
  const [world, picture] = [worldOf(map), new Picture(map)];
  const ground = Floor.fromObstacles(world);
  const walkers = new Crowd(world, ground);
  const packs = [at(6, 5.5), at(22, 2)].map((position, side) => {
    const squad = new Squad(world, ground, { crowd: walkers });
    for (let i = 0; i < 7 + 3 * side; i++) {
      const start = at(position.x - 4 - (i % 2), 2 + 0.7 * i);
      const wolf = world.add({ team: 'wolves', position: start, sight: { range: 7, fov: 360 } });
      squad.add(wolf, { weapon: { range: 1.5 } });
    }
    world.add({ team: 'players', position });
    return { squad, position };
  });
  const trails = walkers.members.map(() => [] as Vector[]);
  for (let step = 0; step < 120; step++) {
    world.step(0.1);
    for (const { squad } of packs) squad.update(0.1);
    walkers.update(0.1);
    if (step >= 100) for (const [i, { position }] of walkers.members.entries()) trails[i].push(position);
  }
  picture.walls();
  for (const trail of trails) picture.line(trail, COLORS.wary, { opacity: 0.4 });
  for (const { squad, position } of packs) {
    picture.disc(position, COLORS.thief, 0.3);
    for (const wolf of squad.members)
      picture.disc(wolf.position, squad.orderFor(wolf)?.state === 'lunge' ? COLORS.guard : COLORS.wary, 0.3);
  }
  return picture;
}

export const MUSEUM = [
  '################################',
  '#.......#.........#......#.....#',
  '#.......#.........#......#.....#',
  '#..##...#...###......##........#',
  '#..##.......###......##........#',
  '#.................#......#.....#',
  '#.......#.........#......#.....#',
  '####..######..#######..#####..##',
  '#..............................#',
  '#..............................#',
  '##..######..######..#######..###',
  '#......#.......#......#........#',
  '#..........##..#...........#...#',
  '#..........##..#...........#...#',
  '#......#..............#........#',
  '################################',
];

/** The places that are likelier than average to hold the target, row by row. */
export function likelyPlaces(chances: readonly Chance[]): Vector[] {
  const cells = new Map<number, number>();
  for (const { position, chance } of chances) {
    const cell = 1000 * Math.floor(position.z) + Math.floor(position.x);
    cells.set(cell, (cells.get(cell) ?? 0) + chance);
  }
  return [...cells]
    .filter(([, chance]) => chance > 1 / cells.size)
    .sort(([a], [b]) => a - b)
    .map(([cell]) => at((cell % 1000) + 0.5, Math.floor(cell / 1000) + 0.5));
}

export function search(): Picture {
  const [world, picture] = [worldOf(MUSEUM), new Picture(MUSEUM)];
  const ground = Floor.fromObstacles(world);
  const walkers = new Crowd(world, ground);
  const sight = { range: 8, fov: 80 };
  const members = [4, 5.5, 7].map((x) => world.add({ team: 'guards', position: at(x, 9), forward: EAST, sight }));
  const squad = new Squad(world, ground, { members, crowd: walkers });
  const clue = at(16, 9);
  squad.report({ position: clue });
  const trails = members.map(({ position }) => [position]);
  for (let step = 1; step <= 54; step++) {
    world.step(0.1);
    squad.update(0.1);
    walkers.update(0.1);
    if (step % 3 === 0) for (const [i, { position }] of members.entries()) trails[i].push(position);
  }
  picture.add('path', { d: picture.dots(likelyPlaces(squad.chances())), ...stroke(COLORS.belief, 9) });
  for (const member of members) picture.cone(world, member);
  picture.walls();
  for (const trail of trails) picture.line(trail, COLORS.guard, { opacity: 0.6 });
  for (const { position } of members) picture.disc(position, COLORS.guard, 0.4);
  picture.disc(clue, COLORS.text, 0.2);
  picture.label({ ...clue, x: clue.x - 1 }, 'last seen', -0.45);
  return picture;
}

export function lockers(): Picture {
  const map = Array.from({ length: 8 }, (_, row) =>
    row === 0 || row === 7 ? '...#......#......#......' : '.'.repeat(24),
  );
  const [world, picture] = [worldOf(map), new Picture(map)];
  const ground = Floor.fromObstacles(world);
  const walkers = new Crowd(world, ground);
  const spots = [3.5, 10.5, 17.5].flatMap((x) => [at(x, 1.6), at(x, 6.4)]);
  const guard = world.add({ team: 'guards', position: at(1, 4), forward: EAST, sight: {} });
  const hidingSpots = spots.map((position) => ({ position }));
  const squad = new Squad(world, ground, { members: [guard], crowd: walkers, hidingSpots });
  const opened: Vector[] = [];
  squad.on('announced', ({ detail }) => opened.push(spots[detail as number]));
  const clue = at(9, 4);
  squad.report({ position: clue });
  const trail = [guard.position];
  for (let step = 1; opened.length < 4 && step < 450; step++) {
    world.step(0.1);
    squad.update(0.1);
    walkers.update(0.1);
    if (step % 2 === 0) trail.push(guard.position);
  }
  picture.walls();
  picture.line(trail, COLORS.guard, { opacity: 0.6 });
  for (const [index, { x, z }] of opened.entries()) picture.label(at(x, z < 4 ? 0.5 : 7.5), `${index + 1}`, 0.2);
  picture.disc(guard.position, COLORS.guard);
  picture.disc(clue, COLORS.text, 0.2);
  picture.label({ ...clue, x: clue.x - 1 }, 'last seen', -0.5);
  return picture;
}

export function fight(): Picture {
  const [world, picture] = [worldOf(YARD), new Picture(YARD)];
  const ground = Floor.fromObstacles(world);
  const walkers = new Crowd(world, ground);
  const squad = new Squad(world, ground, { crowd: walkers });
  const player = world.add({ team: 'players', position: at(17, 3.5) });
  const soldiers = [2, 4, 8].map((z) =>
    world.add({ team: 'soldiers', position: at(1.5, z), forward: EAST, sight: {} }),
  );
  for (const soldier of soldiers) squad.add(soldier, { weapon: { range: 16 } });
  squad.report({ position: player.position }, { foe: player });
  const trails = soldiers.map(({ position }) => [position]);
  const isWorthShowing = (): boolean => {
    const orders = soldiers.map((soldier) => squad.orderFor(soldier));
    return (
      world.time > 6 && orders.some((order) => order?.attackAt) && orders.some((order) => order?.state === 'cover')
    );
  };
  while (!isWorthShowing() && world.time < 30) {
    world.step(0.1);
    squad.update(0.1);
    walkers.update(0.1);
    for (const [i, { position }] of soldiers.entries()) trails[i].push(position);
  }
  picture.walls();
  for (const trail of trails) picture.line(trail, COLORS.guard, { opacity: 0.5 });
  for (const soldier of soldiers) {
    const { state, attackAt } = squad.orderFor(soldier) as SquadOrder;
    if (attackAt) picture.line([soldier.position, attackAt], COLORS.view);
    picture.disc(soldier.position, COLORS.guard);
    picture.label(soldier.position, state, soldier.position.z > 2 ? -0.6 : 1.1);
  }
  picture.disc(player.position, COLORS.thief);
  return picture;
}

export function places(): Picture {
  const [world, picture] = [worldOf(YARD), new Picture(YARD)];
  const ground = Floor.fromObstacles(world);
  const sight = { range: 16, fov: 60 };
  const threat = world.add({ team: 'thieves', position: at(17.5, 3.5), forward: { x: -1, y: 0, z: 0 }, sight });
  const from = at(8.5, 1);
  const cover = findCover(world, ground, { position: from, threats: [threat] });
  const flank = cover && findFlankingPath(world, ground, { from: cover.position, to: at(22, 7), threats: [threat] });
  if (!cover || !flank) throw new Error('The yard has no cover or no flank');
  picture.cone(world, threat);
  picture.walls();
  picture.line([from, cover.position], COLORS.text, { 'stroke-dasharray': '2 6' });
  picture.line(flank.points, COLORS.route, { 'stroke-width': 3 });
  picture.disc(from, COLORS.guard);
  picture.disc(cover.position, COLORS.text, 0.25);
  picture.disc(threat.position, COLORS.thief);
  picture.label({ ...cover.position, x: cover.position.x - 1.2 }, 'cover', 0.2);
  picture.label(threat.position, 'threat', -0.6);
  picture.label(at(6.7, 6), 'flanking route', -0.6);
  return picture;
}
