import { type Agent, turnToward, type Vector, World } from 'packhunt';
import { distance, subtract } from 'packhunt/math';
import { Recorder, type Recording } from 'packhunt/recorder';
import { Floor, routeSound, Squad } from 'packhunt/tactics';

const MAP = [
  '##################',
  '#.....#..........#',
  '#.....#..##..##..#',
  '#........##..##..#',
  '#.....#..........#',
  '###.######.####.##',
  '#................#',
  '#..##...###...#..#',
  '#..##.........#..#',
  '##################',
];
const TILE_SIZE = 2;
const SECONDS_A_STEP = 0.05;
const STEPS = 560;
/** Metres a second. */
const GUARD_SPEED = 2.4;
const THIEF_SPEED = 4;
const DEGREES_A_SECOND = 300;

const tile = (column: number, row: number): Vector => ({
  x: (column + 0.5) * TILE_SIZE,
  y: 0,
  z: (row + 0.5) * TILE_SIZE,
});

function walk(floor: Floor, agent: Agent, goal: Vector, speed: number, lookAt?: Vector): void {
  const { position } = agent;
  const next = floor.moveToward(position, goal, speed * SECONDS_A_STEP);
  const gaze = { ...subtract(lookAt ?? next, position), y: 0 };
  const forward = gaze.x || gaze.z ? turnToward(agent.forward, gaze, DEGREES_A_SECOND * SECONDS_A_STEP) : undefined;
  agent.place(next, forward);
}

/** Half a minute in which a thief throws a stone, is seen all the same, and runs from a squad. */
export function recordSample(): Recording {
  const tiles = {
    columns: MAP[0].length,
    rows: MAP.length,
    tileSize: TILE_SIZE,
    isSolid: (column: number, row: number) => MAP[row][column] === '#',
  };
  const world = new World();
  world.obstacles.addTiles({ ...tiles, height: 2.2, data: 'a wall' });
  const floor = Floor.fromTiles({ ...tiles, spacing: 1 });
  routeSound(world, floor);
  const squad = new Squad(world, floor, { searcherSpeed: GUARD_SPEED, targetSpeed: THIEF_SPEED });
  const sight = { range: 13, fov: 100, noticeTime: 0.5, eye: { x: 0, y: 1.6, z: 0 } };
  const rounds = { Ada: [tile(15, 6), tile(7, 6)], Bo: [tile(8, 1), tile(16, 1)], Cy: [tile(16, 8)] };
  for (const [data, patrol] of Object.entries(rounds)) {
    const senses = { sight, hearing: { range: 14 }, communicator: { range: 25 } };
    squad.add(world.add({ team: 'guards', position: patrol[0], data, ...senses }), { patrol });
  }
  const body = { points: [{ x: 0, y: 1, z: 0 }] };
  const thief = world.add({ team: 'thieves', position: tile(1, 8), data: 'Thief', body });
  const getaway = [tile(1, 6), tile(9, 6), tile(3, 6), tile(3, 3), tile(1, 1)];

  const recorder = new Recorder(world);
  for (let step = 0; step < STEPS; step++) {
    if (getaway.length > 1 && distance(thief.position, getaway[0]) < 0.1) getaway.shift();
    if (step > 160) walk(floor, thief, getaway[0], THIEF_SPEED);
    if (step === 20) world.sound({ position: tile(11, 8), tag: 'stone' });
    world.step(SECONDS_A_STEP);
    if (step === 20) recorder.note(thief, 'Threw a stone');
    squad.update(SECONDS_A_STEP);
    for (const guard of squad.members) {
      const order = squad.orderFor(guard);
      if (order) walk(floor, guard, order.goal, GUARD_SPEED, order.lookAt);
    }
  }
  return recorder.read();
}
