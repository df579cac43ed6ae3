import * as space from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { Random } from '@packhunt/core/math';
import * as tactics from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';

const EVENTS = `spotted lost suspicious calmed entered left heard hit forgotten targetChanged signalSent signalReceived
  noticed reported`.split(/\s+/);

/** How one scene, written in metres, is told to a `World`, and how its answers are read. */
const inSpace = {
  library: { ...space, ...tactics },
  world: () => new space.World({ seed: 5 }),
  length: (metres) => metres,
  point: (x, y) => ({ x, y: 1, z: y }),
  step: (x, y) => ({ x, y: 0, z: y }),
  offset: (ahead, aside) => ({ x: -aside, y: 0, z: ahead }),
  heading: (radians) => ({ x: Math.cos(radians), y: 0, z: Math.sin(radians) }),
  headingField: 'forward',
  read: ({ x, z }) => [x, z],
  tall: { height: 4 },
  addWalls({ obstacles }, { box, disc, corners }, material) {
    const size = { x: box.width, y: 9, z: box.height };
    obstacles.addBox({ center: this.point(box.x, box.y), size, yaw: (-box.turn * 180) / Math.PI, ...material });
    const [start, end] = [-5, 5].map((y) => ({ x: disc.x, y, z: disc.y }));
    obstacles.addCapsule({ start, end, radius: disc.radius, ...material });
    const sheet = ([ax, az], [bx, bz]) => [ax, -2, az, bx, -2, bz, bx, 5, bz, ax, -2, az, bx, 5, bz, ax, 5, az];
    obstacles.addMesh({ positions: sheet(corners[0], corners[1]), ...material });
    const sides = [2, 3, 4].flatMap((i) => sheet(corners[i], corners[i === 4 ? 2 : i + 1]));
    obstacles.addMesh({ positions: sides, ...material });
  },
};

/** The same for a `World2D`. */
const inPlane = (scale) => ({
  library: flat,
  world: () => new flat.World2D({ seed: 5, unitsPerMetre: scale }),
  length: (metres) => metres * scale,
  point: (x, y) => ({ x: x * scale, y: y * scale }),
  step: (x, y) => ({ x: x * scale, y: y * scale }),
  offset: (ahead, aside) => ({ x: ahead * scale, y: aside * scale }),
  heading: (radians) => radians,
  headingField: 'rotation',
  read: ({ x, y, ...rest }) => [x / scale, y / scale, ...Object.keys(rest)],
  tall: {},
  addWalls({ obstacles }, { box, disc, corners }, material) {
    const size = this.step(box.width, box.height);
    obstacles.addRectangle({ center: this.point(box.x, box.y), size, rotation: box.turn, ...material });
    obstacles.addCircle({ center: this.point(disc.x, disc.y), radius: disc.radius * scale, ...material });
    const [from, to, ...points] = corners.map(([x, y]) => this.point(x, y));
    obstacles.addSegment({ from, to, ...material });
    obstacles.addPolygon({ points, ...material });
  },
});

/** An event or an answer as text, in metres. Sentences are left out, since they quote the world's own units. */
function tell(face, value) {
  const rounded = (number) => Math.round(number * 1e4) / 1e4 + 0;
  return JSON.stringify(value, function (key, item) {
    const raw = this[key];
    if (key === 'text') return undefined;
    if (typeof raw === 'number') return rounded(['distance', 'walk'].includes(key) ? raw / face.length(1) : raw);
    if (typeof raw !== 'object' || !raw) return item;
    if ('removed' in raw) return `#${raw.id}`;
    if (!('x' in raw)) return item;
    return face.read(raw).map((part) => (key === 'direction' ? part * face.length(1) : part));
  });
}

function skirmish(face, seed) {
  const { length, point, step, offset, heading } = face;
  const random = new Random(seed);
  const number = (low, high) => random.between(low, high);
  const place = () => point(number(0, 30), number(0, 30));
  const world = face.world();
  const story = [];
  for (const name of EVENTS) world.on(name, (event) => story.push(`${name} ${tell(face, event)}`));

  const isSolid = () => random.next() < 0.05;
  const tiles = world.obstacles.addTiles({ columns: 20, rows: 20, tileSize: length(1.5), isSolid, ...face.tall });
  for (const material of [{}, { passes: 0.5, passesSound: 0.8 }]) {
    const box = { x: number(0, 30), y: number(0, 30), width: number(1, 8), height: 1, turn: number(-3, 3) };
    const disc = { x: number(0, 30), y: number(0, 30), radius: number(0.5, 2) };
    const corners = Array.from({ length: 5 }, () => [box.y + number(-5, 5), box.x + number(-5, 5)]);
    face.addWalls(world, { box, disc, corners }, material);
  }
  world.lights.ambient = 0.4;
  world.lights.add({ position: place(), range: length(14) });
  const torch = world.lights.add({ position: place(), range: length(20), direction: heading(1) });
  const things = [1, 2, 3].map(() =>
    world.things.add({ position: place(), state: 0, range: length(16), points: [step(0.5, 0), step(0, -1)] }),
  );

  const tuned = () => ({
    body: { radius: length(0.4), points: [offset(0, 0), offset(0.2, 0.35)] },
    sight: {
      range: length(number(10, 20)),
      darkRange: length(3),
      eye: offset(0.3, 0.1),
      zones: [{ range: length(4), fov: 300 }],
      noticeTime: 0.5,
      calmTime: 0.5,
      motionGain: 0.2 / length(1),
    },
    hearing: { range: length(12) },
    proximity: { range: length(3) },
    communicator: { range: length(20), signalSpeed: length(15), signalReach: length(0.5) },
    sensors: [{ source: 'smell', range: length(5), detect: (_, other) => other.id % 3 === 0 && other.position }],
    targeting: { score: ({ distance }) => -Math.abs(distance - length(6)) },
  });
  const usual = { sight: {}, hearing: {}, proximity: {}, communicator: {} };
  const walkers = Array.from({ length: 12 }, (_, i) => {
    const [x, y, turn] = [number(0, 30), number(0, 30), number(-3, 3)];
    const pose = { position: point(x, y), [face.headingField]: heading(turn) };
    const agent = world.add({ team: `team ${i % 2}`, memory: { span: 1 }, ...pose, ...(i < 6 ? tuned() : usual) });
    return { x, y, turn, agent };
  });

  for (let tick = 0; tick < 50; tick++) {
    for (const walker of walkers) {
      walker.turn += number(-0.6, 0.6);
      walker.x += 0.5 * Math.cos(walker.turn);
      walker.y += 0.5 * Math.sin(walker.turn);
      walker.agent.place(point(walker.x, walker.y), heading(walker.turn));
    }
    const [one, other] = [tick % 12, (tick + 5) % 12].map((i) => walkers[i].agent);
    if (tick % 3 === 0) world.sound({ position: one.position, maker: one });
    if (tick % 11 === 0) world.hit({ victim: one, attacker: other });
    if (tick % 7 === 0) things[tick % 3].state = tick;
    tiles.setSolid(random.index(20), random.index(20), true);
    torch.update({ direction: heading(tick / 5) });
    world.step(0.1);
    const { reason, distance, light } = one.explain(other);
    const hit = world.raycast(one.position, other.position, { ignore: one });
    const answers = [reason, { distance }, light, one.recall(other), one.velocity, one.eye, one.discovery, hit];
    story.push(
      tell(face, [...answers, one.explain(things[0]).reason, world.signals, world.within(place(), length(7))]),
    );
  }
  return story;
}

const MAP = ['............', '.####..####.', '.#........#.', '.####..####.', '............'];

function hunt(face) {
  const { length, point, step, library } = face;
  const world = face.world();
  const tiles = { columns: 12, rows: 5, tileSize: length(2), isSolid: (column, row) => MAP[row][column] === '#' };
  world.obstacles.addTiles({ ...tiles, ...face.tall });
  const floor = library.Floor.fromTiles({ ...tiles, ...(library === flat && { unitsPerMetre: length(1) }) });
  library.routeSound(world, floor);
  const senses = { team: 'guards', [face.headingField]: face.heading(0), sight: { range: length(12) }, hearing: {} };
  const guards = [1, 9].map((y) => world.add({ position: point(1, y), ...senses }));
  const thief = world.add({ team: 'thieves', position: point(11, 1) });
  const squad = new library.Squad(world, floor, { members: guards, searcherSpeed: length(5) });
  const fog = new library.FogOfWar(world, { team: guards, columns: 12, rows: 5, tileSize: length(2) });
  const story = [];
  squad.on('stateChanged', (event) => story.push(tell(face, event)));
  for (let tick = 0; tick < 60; tick++) {
    if (tick === 2) thief.teleport(point(5, 5));
    if (tick === 9) world.sound({ position: thief.position });
    world.step(0.1);
    squad.update(0.1);
    for (const guard of guards) {
      const order = squad.orderFor(guard);
      const [from, to] = [guard.position, floor.path(guard.position, order.goal)[1] ?? order.goal].map(face.read);
      const way = [to[0] - from[0], to[1] - from[1]];
      const share = Math.min(1, 0.5 / Math.hypot(...way));
      guard.place(point(from[0] + way[0] * share, from[1] + way[1] * share), share < 1 ? step(...way) : undefined);
      story.push(tell(face, [order, guard.noise]));
    }
    fog.update();
    story.push(fog.visible.join(''));
  }
  const position = point(13, 1);
  const { walk, position: cover } = library.findCover(world, floor, { position, threats: [point(21, 1)] });
  const distance = floor.distance(position, thief.position);
  return [...story, tell(face, [cover, { walk, distance }, library.viewPolygon(world, guards[0])])];
}

describe('a 2D scene and its 3D twin', () => {
  const seeds = [1, 2, 3];
  const stories = seeds.map((seed) => skirmish(inSpace, seed));

  it('meet every kind of event', () => {
    const met = new Set(stories.flat().map((line) => line.split(' ')[0]));
    expect(EVENTS.filter((name) => !met.has(name))).toEqual([]);
  });

  it.each([1, 32, 50])('give the same events and answers at %d units to the metre', (scale) => {
    expect(seeds.map((seed) => skirmish(inPlane(scale), seed))).toEqual(stories);
  });

  it.each([1, 32])('give a squad the same orders, fog and cover at %d units to the metre', (scale) => {
    const story = hunt(inSpace);
    expect(story.join()).toMatch(/"chase".*"search"/);
    expect(hunt(inPlane(scale))).toEqual(story);
  });
});
