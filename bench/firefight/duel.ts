// A firefight on any level, against players of our own. It is scored as the tile scene is, by a judge of its own.
import { distance, Random } from '@packhunt/core/math';
import { Crowd, findCover, queryPlaces, Squad } from '@packhunt/core/tactics';

export const RULES = { soldiers: 4, range: 20, speed: 3, step: 1 / 30, stay: 12 };

const above = (point, height) => ({ x: point.x, y: point.y + height, z: point.z });
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** How an agent stands: metres from the floor to its position, and its settings. */
export const BUILDS = {
  plain: { lift: 1, sight: {} },
  feet: { lift: 0, sight: {} },
  person: { lift: 0.9, sight: { eye: { x: 0, y: 0.7, z: 0 } }, body: { radius: 0.3, height: 1.8 } },
};

/** Four armed soldiers with the defaults, who face a player. `step` takes the player's move, and gives their orders. */
export function muster(world, floor, starts, from, { lift, ...senses } = BUILDS.plain) {
  const player = world.add({ team: 'players', position: above(from, lift), body: senses.body });
  const crowd = new Crowd(world, floor);
  const squad = new Squad(world, floor, { crowd });
  const soldiers = starts.map((start) => {
    const forward = { x: from.x - start.x, y: 0, z: from.z - start.z };
    const soldier = world.add({ team: 'soldiers', position: above(start, lift), forward, hearing: {}, ...senses });
    squad.add(soldier, { weapon: { range: RULES.range } });
    return soldier;
  });
  const step = ({ position, shot }) => {
    player.place(above(position, lift));
    if (shot) world.sound({ maker: player, position: player.position, loudness: 10 });
    if (shot?.victim !== undefined) world.hit({ victim: soldiers[shot.victim], attacker: player });
    world.step(RULES.step);
    squad.update(RULES.step);
    crowd.update(RULES.step);
    return soldiers.map((soldier) => ({ position: soldier.position, eye: soldier.eye, ...squad.orderFor(soldier) }));
  };
  return { player, squad, soldiers, step };
}

/** Each gives a function from the time, its place and the soldiers' to where it wants to be. */
export const PLAYERS = {
  /** Holds a spot, and then walks to another, as the tile scene's player does. */
  roamer({ around, random }, start) {
    let [goal, since] = [start, 0];
    return (time, position, soldiers) => {
      if (distance(position, goal) > 0.1) since = time;
      else if (time - since > RULES.stay) {
        const spots = around(position, 8, 15);
        const free = spots.filter((spot) => soldiers.every((soldier) => distance(soldier, spot) > 6));
        goal = (free.length > 0 ? free : spots)[random.index(free.length || spots.length)] ?? goal;
      }
      return goal;
    };
  },
  /** Runs at the nearest soldier for four seconds in every eight. */
  charger: () => (time, position, soldiers) =>
    time % 8 < 4 ? position : soldiers.reduce((a, b) => (distance(b, position) < distance(a, position) ? b : a)),
  /** Takes cover from where they start, and leaves it only to peek for one second in five. */
  camper({ world, floor }, start, soldiers) {
    const cover = findCover(world, floor, { position: start, threats: [above(soldiers[0], 1.6)], within: 8 });
    return (time) => (time % 5 < 1 ? cover?.peek?.position : cover?.position) ?? start;
  },
};

function isNearLine(point, from, to) {
  const [x, z] = [to.x - from.x, to.z - from.z];
  const share = ((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z);
  const isLevel = Math.abs(from.y + share * (to.y - from.y) - point.y) < 0.9;
  return share > 0 && share < 1 && isLevel && apart(point, { x: from.x + share * x, z: from.z + share * z }) < 0.35;
}

/**
 * `level` has a `floor`, its `places`, `newWorld()`, and `isClear(from, to)` as the judge. They start in sight of each other,
 * at least `rise` metres apart in height.
 */
export function duel(level, habit, seed, { build = BUILDS.plain, seconds = 60, rise = 0, watch = () => {} } = {}) {
  const [world, random] = [level.newWorld(), new Random(seed)];
  const { floor, places, isClear } = level;
  const pick = (list) => list[random.index(list.length)];
  const around = (position, least, within) =>
    queryPlaces(world, floor, { position, within, count: Infinity }).places.flatMap((place) =>
      place.walk >= least ? place.position : [],
    );
  let [position, camp] = [undefined, []];
  while (camp.length < RULES.soldiers) {
    position = pick(places);
    const inView = around(position, 14, rise > 0 ? 30 : 18).filter(
      (spot) => Math.abs(spot.y - position.y) >= rise && isClear(above(spot, 1), above(position, 1)),
    );
    camp = inView.length > 0 ? around(pick(inView), 0, 4) : [];
  }
  const starts = Array.from({ length: RULES.soldiers }, () => camp.splice(random.index(camp.length), 1)[0]);
  const scene = muster(world, floor, starts, position, build);
  const wish = habit({ world, floor, around, random }, position, starts);
  const head = build.sight.eye ? 1.6 : Math.max(0.1, build.lift);
  const feetOf = (order) => above(order.position, -build.lift);
  const isInLine = (order) =>
    distance(order.position, position) <= RULES.range &&
    isClear(above(position, head), above(feetOf(order), order.crouch ? 0.8 : head));
  const tally = { intoWalls: 0, pastFriends: 0, mostAttackers: 0, pressure: 0, sitting: 0, rushed: 0, crouching: 0 };
  const [attacks, spans] = [starts.map(() => 0), Array.from({ length: Math.ceil(seconds / 15) }, () => [])];
  const steps = Math.round(seconds / RULES.step);
  let before = starts.map((start) => ({ position: above(start, build.lift) }));
  for (let step = 0; step < steps; step++) {
    const time = step * RULES.step;
    const goal = wish(time, position, before.map(feetOf));
    if (distance(goal, position) > 0.05) position = floor.moveToward(position, goal, RULES.speed * RULES.step);
    const victim = before.findIndex(isInLine);
    const orders = scene.step({ position, shot: step % 30 ? undefined : { victim: victim < 0 ? undefined : victim } });
    watch({ ...scene, world, time, orders });
    const isOnTarget = ({ attackAt }) => attackAt && apart(attackAt, position) <= 1;
    tally.mostAttackers = Math.max(tally.mostAttackers, orders.filter(({ attackAt }) => attackAt).length);
    tally.pressure += orders.some(isOnTarget) / steps;
    tally.rushed += orders.some((order) => distance(feetOf(order), position) < 3) / steps;
    const bearings = spans[Math.floor(time / 15)];
    for (const [i, order] of orders.entries()) {
      const { attackAt, eye, position: own } = order;
      const isStill = apart(own, before[i].position) < 0.5 * RULES.step;
      tally.crouching += +!!order.crouch / steps / orders.length;
      tally.sitting += +(!attackAt && isStill && isInLine(order)) / steps / orders.length;
      if (!attackAt) continue;
      attacks[i]++;
      tally.intoWalls += !isClear(above(eye, 1e-3), above(attackAt, 1e-3));
      tally.pastFriends += orders.some((other) => other !== order && isNearLine(other.position, eye, attackAt));
      if (step % 5 === 0 && isOnTarget(order)) bearings.push(Math.atan2(own.x - position.x, own.z - position.z));
    }
    before = orders;
  }
  const flanked = spans.filter((all) => all.some((a) => all.some((b) => Math.cos(a - b) <= 0.5))).length / spans.length;
  return { ...tally, flanked, leastTurn: Math.min(...attacks) / (attacks.reduce((a, b) => a + b) || 1) };
}
