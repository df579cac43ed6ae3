// Pictures of what a guard senses. Their labels are the library's own answers.
import { type Agent, debugShapes, FogOfWar, type Vector, viewPolygon, type World } from '@packhunt/core';
import { Floor, routeSound } from '@packhunt/core/tactics';
import { at, COLORS, EAST, Picture, type Point, worldOf } from './picture.js';

/** A map of 24 by 9 tiles, with walls at each `[left, top, width, height]`. */
const hallWith = (...walls: number[][]): string[] =>
  Array.from({ length: 9 }, (_, row) =>
    Array.from({ length: 24 }, (_, column) =>
      walls.some(([x, z, width, height]) => column >= x && column < x + width && row >= z && row < z + height)
        ? '#'
        : '.',
    ).join(''),
  );

const DASHED = { 'stroke-dasharray': '2 6' };

function drawSightings(picture: Picture, world: World, guard: Agent, places: Vector[]): void {
  const thieves = places.map((position) => world.add({ team: 'thieves', position }));
  for (const shape of debugShapes(world, { agents: [guard] })) {
    if (shape.kind !== 'line') continue;
    if (shape.role === 'clear-ray') picture.line(shape.points, COLORS.text);
    if (shape.role === 'blocked-ray') picture.line(shape.points, COLORS.text, DASHED);
  }
  picture.walls();
  picture.disc(guard.position, COLORS.guard);
  for (const thief of thieves) {
    picture.disc(thief.position, COLORS.thief);
    picture.label(thief.position, guard.explain(thief).reason);
  }
}

export function sight(): Picture {
  const map = hallWith([10, 2, 2, 2]);
  const [world, picture] = [worldOf(map), new Picture(map)];
  const guard = world.add({ team: 'guards', position: at(1.5, 4.5), forward: EAST, sight: { range: 17, fov: 50 } });
  picture.cone(world, guard);
  drawSightings(picture, world, guard, [at(15, 6), at(15.5, 2.2), at(3.5, 7.2), at(21.5, 4.5)]);
  return picture;
}

export function zones(): Picture {
  const map = [...hallWith(), ...hallWith()].slice(0, 17).map((row) => row.padEnd(40, '.'));
  const [world, picture] = [worldOf(map), new Picture(map)];
  const cones = [
    { range: 20, fov: 40, noticeTime: 2 },
    { range: 8, fov: 170, noticeTime: 0.5 },
    { range: 1.5, fov: 360, noticeTime: 0 },
  ];
  const position = at(11, 8.5);
  for (const [index, sight] of cones.entries()) {
    const guard = world.add({ team: 'guards', position, forward: EAST, sight });
    picture.area(viewPolygon(world, guard, { tolerance: 0.02 }), [COLORS.view, COLORS.wary, COLORS.guard][index], 0.3);
  }
  picture.disc(position, COLORS.guard, 0.45);
  picture.label(at(25, 8.5), 'noticed in 2 s', 0.3);
  picture.label(at(14.7, 4.5), 'in 0.5 s', 0.3);
  picture.label(at(7.3, 8.5), 'at once', 0.3);
  return picture;
}

export function suspicion(): Picture {
  const map = hallWith().slice(0, 7);
  const [world, picture] = [worldOf(map), new Picture(map)];
  const guard = world.add({ team: 'guards', position: at(0, 0), sight: { noticeTime: 2 } });
  const thief = world.add({ team: 'thieves', position: at(0, 5) });
  const plot = (seconds: number, level: number): Point => ({ x: 2.5 + 4 * seconds, z: 5.5 - 4 * level });
  const shown = [
    [0, 1.3],
    [2.8, 5],
  ];
  for (const [from, to] of shown) {
    picture.area([plot(from, 0), plot(from, 1), plot(to, 1), plot(to, 0)], COLORS.thief, 0.14);
    picture.label(plot((from + to) / 2, 0), 'the thief shows', 0.9);
  }
  picture.label(plot(2.05, 0), 'it hides', 0.9);
  picture.label(plot(-0.3, 0), 'empty', 0.2);
  picture.label(plot(-0.3, 1), 'full', 0.2);

  const curve = [plot(0, 0)];
  const marks: [string, Point][] = [];
  for (const name of ['suspicious', 'spotted'] as const) {
    world.on(name, () => marks.push([name, plot(world.time, guard.awareness(thief))]));
  }
  for (let step = 0; step < 50; step++) {
    const middle = (step + 0.5) / 10;
    thief.configure({ visibility: Number(shown.some(([from, to]) => middle > from && middle < to)) });
    world.step(0.1);
    curve.push(plot(world.time, guard.awareness(thief)));
  }
  picture.line(curve, COLORS.view, { 'stroke-width': 3 });
  for (const [name, point] of marks) {
    picture.disc(point, COLORS.text, 0.2);
    picture.label({ ...point, x: point.x - 1 }, name, -0.5);
  }
  return picture;
}

export function light(): Picture {
  const map = hallWith([19, 1, 1, 2]);
  const [world, picture] = [worldOf(map), new Picture(map)];
  world.lights.ambient = 0.1;
  const lamp = world.lights.add({ position: at(17, 4), range: 6, intensity: 1.2 });
  const guard = world.add({ team: 'guards', position: at(1.5, 4.5), forward: EAST, sight: { range: 22, fov: 50 } });
  // The lamp's light, in rings that the walls cut.
  const probe = world.add({ team: 'guards', position: lamp.options.position, sight: { fov: 360 } });
  for (let range = 1; range <= lamp.options.range; range++) {
    picture.area(viewPolygon(world, probe, { light: 1, range, tolerance: 0.03 }), '#ffe2b0', 0.07);
  }
  picture.disc(lamp.options.position, COLORS.text, 0.2);
  picture.cone(world, guard);
  drawSightings(picture, world, guard, [at(16, 5.5), at(8.5, 2.2)]);
  return picture;
}

export function hearing(): Picture {
  const map = hallWith([11, 0, 1, 6], [11, 8, 1, 1]);
  const [world, picture] = [worldOf(map, 0), new Picture(map)];
  const floor = Floor.fromObstacles(world);
  routeSound(world, floor);
  const guard = world.add({ team: 'guards', position: at(5, 2), hearing: {}, sight: { range: 9, fov: 40 } });
  world.sound({ position: at(18, 2) });
  world.step(0.1);
  const { position, from = position } = guard.noise as NonNullable<Agent['noise']>;
  guard.place(guard.position, { x: from.x - guard.position.x, y: 0, z: from.z - guard.position.z });
  picture.cone(world, guard);
  picture.line(floor.path(position, guard.position) as Vector[], COLORS.route, DASHED);
  picture.walls();
  picture.disc(guard.position, COLORS.guard);
  for (const point of [position, from]) picture.disc(point, COLORS.route, 0.25);
  picture.label(position, 'noise.position', -0.6);
  picture.label(from, 'noise.from');
  return picture;
}

export function fog(): Picture {
  const coarse = hallWith([5, 0, 1, 6], [10, 3, 1, 6], [11, 3, 4, 1], [18, 0, 1, 3], [18, 5, 1, 4]);
  const map = coarse.flatMap((row) => Array(2).fill(row.replace(/./g, '$&$&')));
  const [world, picture] = [worldOf(map), new Picture(map)];
  const route = Floor.fromObstacles(world).forBody(1.2);
  const scout = world.add({ team: 'scouts', position: at(3, 3), sight: { range: 10, fov: 360 } });
  const war = new FogOfWar(world, { team: 'scouts', columns: 48, rows: 18 });
  const trail = [scout.position];
  for (let step = 0; step < 23; step++) {
    scout.place({ ...route.moveToward(scout.position, at(34, 4), 2), y: 1 });
    war.update();
    trail.push(scout.position);
  }
  picture.tiles((column, row) => war.visible[48 * row + column] > 0, { fill: COLORS.view, opacity: 0.25 });
  picture.walls();
  picture.tiles((column, row) => !war.explored[48 * row + column], { fill: '#000' });
  picture.line(trail, COLORS.route, DASHED);
  picture.disc(scout.position, COLORS.thief, 0.6);
  picture.label(at(29, 2), 'visible', 0);
  picture.label(at(5, 16), 'explored', 0);
  picture.label(at(42, 15.5), 'unknown', 0);
  return picture;
}
