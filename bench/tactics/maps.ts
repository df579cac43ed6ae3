// Maps and thieves that the search was not tuned on, in the form that the hide-and-seek scene takes.
import { Random } from '@packhunt/core/math';

const SIZE = 56;
const grid = (isOpen) => Array.from({ length: SIZE }, (_, z) => Array.from({ length: SIZE }, (_, x) => isOpen(x, z)));

/** Long racks with cross aisles: many loops, and nowhere to corner anyone. */
const warehouse = () => grid((x, z) => x % 5 < 3 || z % 14 < 3 || z > SIZE - 3);

/** Rooms of many sizes, by splitting, with a door or two in each wall. */
function offices(random) {
  const open = grid(() => true);
  const split = (low, high) => {
    const axis = high[0] - low[0] > high[1] - low[1] ? 0 : 1;
    const [length, breadth] = [high[axis] - low[axis], high[1 - axis] - low[1 - axis]];
    if (length < 12) return;
    // Walls lie on even lines and doors on odd ones, so no wall ends in a door.
    const wall = (low[axis] + 5 + random.index(length - 9)) & ~1;
    const doors = [0, 1].map(() => (low[1 - axis] + random.index(breadth - 1)) | 1);
    for (let i = low[1 - axis]; i < high[1 - axis]; i++) open[axis ? wall : i][axis ? i : wall] = doors.includes(i);
    split(low, high.with(axis, wall));
    split(low.with(axis, wall + 1), high);
  };
  split([0, 0], [SIZE, SIZE]);
  return open;
}

/** Noise, smoothed by majority. */
function caves(random) {
  let open = grid(() => random.next() < 0.56);
  for (let pass = 0; pass < 4; pass++) {
    const before = open;
    open = grid((x, z) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].filter((dz) => before[z + dz]?.[x + dx])).length >= 5);
  }
  return open;
}

export const ownMaps = (scene) =>
  Object.entries({ warehouse, offices, caves }).map(([name, make]) => {
    const rows = make(new Random(5)).map((row) => row.map((isOpen) => (isOpen ? '.' : '@')).join(''));
    return { name, map: scene.readMap(['type octile', `height ${SIZE}`, `width ${SIZE}`, 'map', ...rows].join('\n')) };
  });

export function ownThieves({ escapes, distancesFrom, isClear, centerOf, linksOf, RULES }) {
  const within = (map, tile, least, most) => {
    const metres = distancesFrom(map, tile);
    return map.tiles.filter((other) => metres[other] >= least && metres[other] <= most);
  };
  /** A nook a few steps off that cannot be seen from where the thief stands, if there is one. */
  function nookNear({ map, thief, random }) {
    const near = within(map, thief.tile, 3, 12);
    const hidden = near.filter((tile) => !isClear(map, thief.position, centerOf(map, tile)));
    const tries = Array.from({ length: 6 }, () => random.pick(hidden.length > 0 ? hidden : near));
    return tries.reduce((a, b) => (linksOf(map)[b].length < linksOf(map)[a].length ? b : a));
  }
  return {
    'never rests': (round) => {
      let goal = round.thief.tile;
      return () => {
        if (round.thief.tile === goal)
          goal = round.random.pick(escapes(round, 10, 40)) ?? round.random.pick(within(round.map, goal, 5, 20));
        return goal;
      };
    },
    'hides close by': (round) => {
      const nook = nookNear(round);
      return () => nook;
    },
    'doubles back': (round) => {
      const nook = nookNear(round);
      const post = round.guards[0].tile;
      let seconds = 0;
      return () => {
        seconds += RULES.step;
        return seconds < 12 ? nook : post;
      };
    },
  };
}
