// Biters and one foe in a yard, and what is measured of them.
import { distance, Random } from '@packhunt/core/math';
import { at, stage } from './stage.js';

const flat = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** `count` biters who look toward a foe from `from`. Without a `crowd`, each is moved as its order says. */
export function melee({
  count = 7,
  range = 1.5,
  seed = 1,
  foeAt = [15, 15],
  from = [5, 15],
  spread = 3,
  ...more
} = {}) {
  const { foeBody, body, walksItself = false, ...options } = more;
  const scene = stage({ depth: 30, ...options, ...(walksItself && { crowd: undefined }) });
  const random = new Random(seed);
  const foe = scene.world.add({ team: 'thieves', position: at(...foeAt, 1), body: foeBody });
  const places = scene.floor.places().filter((place) => distance(place, at(...from)) <= spread);
  const biters = Array.from({ length: count }, () => {
    const [{ x, z }] = places.splice(random.index(places.length), 1);
    const forward = at(foeAt[0] - x, foeAt[1] - z);
    return scene.guard(x, z, { sight: {}, forward, body }, { weapon: { range } });
  });
  const bites = new Map();
  scene.squad.on('attacked', ({ agent }) => bites.set(agent, (bites.get(agent) ?? 0) + 1));
  return { ...scene, foe, biters, bites, walksItself };
}

function obey({ squad, floor }, seconds) {
  for (const member of squad.members) {
    const { goal, lookAt, pace } = squad.orderFor(member);
    const { x, y, z } = floor.moveToward(member.position, goal, 3 * pace * seconds);
    member.place({ x, y: y + 1, z }, at(lookAt.x - x, lookAt.z - z));
  }
}

export function play(scene, seconds, step = 0.1, eachStep = () => {}) {
  for (let i = 0; i < Math.round(seconds / step); i++) {
    scene.world.step(step);
    scene.squad.update(step);
    if (scene.walksItself) obey(scene, step);
    else scene.crowd.update(step);
    eachStep(step);
  }
}

/** Walks the foe toward a point. */
export const walker =
  ({ floor, foe }, goal, speed) =>
  (seconds) => {
    const next = floor.moveToward(foe.position, goal, speed * seconds);
    foe.place({ ...next, y: next.y + 1 });
  };

/** Degrees. */
export function widestGap({ foe: { position: foe }, biters }) {
  const bearings = biters.map(({ position: { x, z } }) => Math.atan2(z - foe.z, x - foe.x)).sort((a, b) => a - b);
  return (
    Math.max(...bearings.map((each, i) => (bearings[i + 1] ?? bearings[0] + 2 * Math.PI) - each)) * (180 / Math.PI)
  );
}

export const nearestOf = ({ foe, biters }) => Math.min(...biters.map(({ position }) => flat(position, foe.position)));
