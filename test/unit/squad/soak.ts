// A random level with doors, ledges and two thieves, in which a squad is watched for getting stuck and for dithering.
import { distance, Random } from '@packhunt/core/math';
import { at, block, run, STEP, stage } from './stage.js';

const [WIDTH, DEPTH] = [32, 24];
/** Seconds for which one who is told to walk may stay within a metre, and for which changes of state are counted. */
const STUCK_AFTER = 15;
const WINDOW = 10;

/** Three walls across the yard, each with a door and a gap, and some ledges between them. */
function blocksOf(random) {
  return [8, 16, 24].flatMap((x) => {
    const [door, gap] = [random.between(2, 8), random.between(14, 20)];
    const openedBy = random.next() < 0.5 ? ['guards'] : [];
    const z = random.between(2, 18);
    return [
      block(x, door, x + 0.2, door + 1.5, 3, { door: 'open', openedBy }),
      block(x, 0, x + 0.2, door),
      block(x, door + 1.5, x + 0.2, gap),
      block(x, gap + 2, x + 0.2, DEPTH),
      block(x + 2.5, z, x + 5.5, z + 3, random.between(1, 3)),
    ];
  });
}

export function randomLevel(seed) {
  const random = new Random(seed);
  const scene = stage({ width: WIDTH, depth: DEPTH, blocks: blocksOf(random), giveUpAfter: 20, seed });
  const places = scene.floor.places();
  const [ground, ledges] = [places.filter(({ y }) => y < 0.1), places.filter(({ y }) => y > 0.9)];
  const pick = (list) => list[random.index(list.length)];
  for (let i = 0; i < 5; i++) {
    const patrol = Array.from({ length: 1 + (i % 3) }, () => ({ position: pick(ground), wait: random.index(3) }));
    const { x, z } = patrol[0].position;
    scene.guard(x, z, { sight: { range: 10, noticeTime: 0.3 * (i % 2) } }, { patrol });
  }
  return { ...scene, random, ground, ledges, pick, thieves: [scene.thief(), scene.thief()] };
}

/** Each thief in turn walks, stands, perches on a ledge or is away. Doors open and shut, and things fall over. */
function stir({ world, floor, random, ground, ledges, pick, thieves }, plans) {
  for (const [i, thief] of thieves.entries()) {
    if (world.time >= (plans[i]?.until ?? 0)) {
      const kind = pick(['walk', 'walk', 'stand', 'perch', 'away', 'away', 'away']);
      const start = kind === 'away' ? at(500, 500) : pick(kind === 'perch' ? ledges : ground);
      plans[i] = { until: world.time + random.between(5, 40), goal: kind === 'walk' ? pick(ground) : undefined };
      thief.teleport({ ...start, y: start.y + 1 });
    }
    if (!plans[i].goal) continue;
    const next = floor.moveToward(thief.position, plans[i].goal, 3.5 * STEP);
    if (distance(next, plans[i].goal) < 0.1) plans[i].goal = pick(ground);
    thief.place({ ...next, y: 1 });
  }
  if (random.next() < STEP / 10) pick(floor.doors).open = random.next() < 0.5;
  if (random.next() < STEP / 20) world.sound({ position: { ...pick(ground), y: 1 } });
}

/** Returns who got stuck, the most changes of state that anyone made in 10 s, and the states that came up. */
export function soak(seed, seconds) {
  const scene = randomLevel(seed);
  const { world, squad, crowd, thieves } = scene;
  const records = new Map(squad.members.map((guard) => [guard, { changes: [], spot: guard.position, since: 0 }]));
  const [stuck, states, plans] = [[], new Set(), []];
  let busiest = [];
  squad.on('stateChanged', ({ agent, state }) => {
    const record = records.get(agent);
    record.changes = [...record.changes.filter(({ time }) => world.time - time < WINDOW), { time: world.time, state }];
    if (record.changes.length > busiest.length) busiest = record.changes;
    states.add(state);
  });
  run(scene, seconds, () => {
    stir(scene, plans);
    for (const [guard, record] of records) {
      const { goal, pace, state } = squad.orderFor(guard);
      const isFar = pace > 0 && distance({ ...goal, y: guard.position.y }, guard.position) > 2;
      if (!isFar || distance(guard.position, record.spot) > 1)
        Object.assign(record, { spot: guard.position, since: world.time });
      if (world.time - record.since < STUCK_AFTER) continue;
      stuck.push(`${guard.id} at ${world.time.toFixed(0)} s in ${state}: ${crowd.explain(guard).reason}`);
      record.since = world.time;
    }
  });
  for (const thief of thieves) world.remove(thief);
  run(scene, 70);
  for (const guard of squad.members)
    if (scene.stateOf(guard) !== 'patrol') stuck.push(`${guard.id} ends in ${scene.stateOf(guard)}`);
  return { stuck, busiest: busiest.map(({ time, state }) => `${time.toFixed(1)} ${state}`), states };
}
